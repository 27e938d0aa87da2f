"""The memory stream and its records."""
