"""A venture: a decision process as data, and ways to play it out. It knows no town, model or file."""
