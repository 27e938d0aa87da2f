"""Files as people save and type them, read within limits, with each fault at its place."""
