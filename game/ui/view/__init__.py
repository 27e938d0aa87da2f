"""The town on screen: map, people, weather of the hour, bubbles. Draws a Scene and knows no input."""
