"""What the store and its migrations both need of a stored record: its frame, and how to read an old event."""
