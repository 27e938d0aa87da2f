"""What a story sets going round the visitor. Each plot owns its verbs and its state.

Their words are in the pack's `life.toml`. `opening` plays a new story up to the visitor's arrival.
"""
