"""Tiled maps, residents and scenarios, read into plain data: a `content.Content`.

`load` is the way in, and `review` is `check`. Both read a `draft`, in this order:

- `shelf` finds a town, `charter` is its town.toml, and `language` its words
- `map`: places, objects and art
- `cast`: the residents
- `scenario`: the story

What people type is read by `reading`. A reader raises ValueError with the cure, and `reading.problems` gives
that its file and line.
"""
