"""Events, numbers, names and times in words, for everything that tells of a town."""
