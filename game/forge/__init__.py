"""A scenario from a sentence. `loop` runs the three roles, which consult the model through `adviser`.

The planner is `planner` and `casting`. The designer is `story`, and for a venture `brief`, `designer` and
`mechanisms`. The critic is `critic`, with `playtest`, `rehearsal` and `reading`. What playing finds is
fixed in `rebalancing` and `restaging`, and what a reader or the player finds in `mending`.
"""
