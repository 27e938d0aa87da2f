"""Tiled maps, residents and scenarios, read into plain data: a `content.Content`.

`load` is the way in, and `review` is `check`. Both read a `draft`, in this order:

- the files: `shelf` finds a town, `charter` is its town.toml, and `folder` reads inside it
- the words: `language`
- the map: `tiled`, then `marks` and `layout` for places and objects, and `scenery` for the art
- the people: `residents`, with `routine` and `likeness`
- the story: `scenario`, with `story` and `venture`
- whether it can be lived in: `survey`, `living` and `invitations`

What people type is read by `encoding`, `toml`, `table`, `values`, `names`, `times` and `hours`. A reader
raises ValueError with the cure, and `problems` gives that its file and line.
"""
