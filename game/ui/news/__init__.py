"""What the player knows and is told, from the events and in plain words."""
