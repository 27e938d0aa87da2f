"""What can be counted from a run's events and calls."""
