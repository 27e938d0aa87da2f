"""Checking a town: its files, and the situations that say what has to happen in it."""
