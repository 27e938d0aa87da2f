"""Saves.

`opening` turns options into a `play.Playthrough`, whose runner (`saving`) hands each page to the `writer`.
`reading` looks into a save, `resume` brings its town back, and `fork` branches it. Beneath them, `archive`
is the tables, `codec` and `pack` the records, `schema` the format, and `access` and `files` the disk.
`migrations` brings older saves up to date, and `records` is what it shares with the rest.
"""
