"""Other people's towns and characters, turned into ordinary files.

A town: `checkout` reads either form, `cast` and `furnishing` guess what it leaves unsaid, and `town`
writes it out.
A card or a lorebook: `card_file` opens it, `markup` and `parts` take its text apart, and `statements` gives
the sentences that pass `screening`. Of those, `card` makes a resident, whom `newcomer` moves in, and
`lorebook` makes knowledge.
Prose about a `subject`, from either: `profile` reads who they are, and `retelling` makes their memories.
"""
