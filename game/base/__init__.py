"""What every package may use: errors, folders, settings, and plain text."""
