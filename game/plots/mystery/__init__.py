"""A mystery. `crime` lets something be taken or spoiled, and `inquiry` is how people answer about it."""
