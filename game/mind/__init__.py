"""One resident's mind.

    free text -> understand -> ACT -> remember -> feel -> intend -> plan -> do -> ACT -> word -> speech

`resident.Mind` holds the state, and the folders hold what works on it: `memory`, `planning`, `social`, and
`prompting`, through which every question goes to the model. All wording is in `assets/languages`.
"""
