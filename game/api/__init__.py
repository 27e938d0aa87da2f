"""The game for Python scripts. `game` exports it."""
