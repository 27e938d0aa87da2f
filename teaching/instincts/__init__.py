"""Teaching the small encoder that makes the game's quick judgements."""
