"""Thinking things over. `insights` and `thoughts` lead to `impressions`, and those to `resolves`."""
