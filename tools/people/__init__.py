"""Draws the parts from which the game puts people together: `python -m tools.people`."""
