"""Teaching the game's own model: lessons in plain text go in, and an adapter comes out."""
