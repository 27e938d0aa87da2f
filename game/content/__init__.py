"""Tiled maps, residents and scenarios, read into plain data."""
