"""The question queue, model backends, model set-up and embeddings. Knows no town."""
