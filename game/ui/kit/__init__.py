"""The widgets. They are immediate: one call draws a widget and returns what the player did to it."""
