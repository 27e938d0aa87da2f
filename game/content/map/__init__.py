"""A Tiled map, made into places, objects and pictures."""
