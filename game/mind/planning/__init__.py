"""From what someone means to do, to the next few minutes.

`day` asks the model about their time off, `schedule` lays work, meals and goals over that, and `steps` picks
objects. `engagements` are the goals that take up time, and `visits` those that send them to find someone.
"""
