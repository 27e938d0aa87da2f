"""Words, kept apart from the minds that use them.

`pack` reads the prompts, wordings and word lists in `assets/languages`. `dates` and `pronouns` are the
grammar that has to be code, and `speech` tells the spoken part of a model's reply from the rest.
"""
