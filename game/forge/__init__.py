"""A scenario from a sentence. `loop` runs the three roles, which consult the model through `adviser`.

The planner is `planner`, `casting` and `factors`. The designer is `story`, `designer` and `mechanisms`.
The critic is `critic`, with `playtest`, `rehearsal` and `reading`. It is answered in `rebalancing` and
`restaging`, and a player's criticism in `wishes`.
"""
