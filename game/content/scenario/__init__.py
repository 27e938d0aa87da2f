"""Scenarios and situations: how a story starts, and what is asked of it."""
