"""From what someone means to do, to the next few minutes.

`intentions` are what they have taken on, and `aims` makes them out of a thought. `day` asks the model about
their time off, `schedule` lays work, meals and gatherings over that, and `steps` picks objects. `errands` and
`reacting` break into the plan.
"""
