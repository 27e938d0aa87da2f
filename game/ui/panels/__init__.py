"""Everything that opens over a screen, one panel a file."""
