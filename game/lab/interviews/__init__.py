"""Questions put to residents, and the marking of their answers."""
