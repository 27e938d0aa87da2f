"""The window itself: its loop, keys and sound, and the work that it waits for on threads."""
