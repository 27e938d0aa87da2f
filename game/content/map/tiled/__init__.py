"""The adapter in front of pytmx: whatever Tiled saves becomes the one plain form that pytmx reads rightly."""
