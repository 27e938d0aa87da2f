"""The window. Only this package draws."""
