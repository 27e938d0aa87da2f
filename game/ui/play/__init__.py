"""A town on show, and what the player can do in it."""
