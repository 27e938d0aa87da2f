"""What residents do, a file or a folder to each behaviour. `game/rulebook.py` lists those in play."""
