"""Other people's towns and characters, turned into ordinary files.

A town: `checkout` reads either form, `cast` and `furnishing` guess what it leaves unsaid, and `town`
writes it out.
A character: `card` reads it, and `newcomer` writes the file and moves them in. Both use `retelling`.
"""
