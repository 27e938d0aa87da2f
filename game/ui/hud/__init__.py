"""What stays on show around the edges of the town."""
