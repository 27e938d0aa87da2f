"""Parties, and meetings of two.

- `attending` is the goal of being at one, and what comes of it.
- `reading` finds one in free text, and `arranging` finds a time and a place for one.
- `announced` is those that the visitor knows of.
- `news` is hearing of one, or of a change. `invitations` is asking others, and `hosting` thinking one up.
"""
