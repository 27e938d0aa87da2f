"""Places, objects, the clock, routes, norms and events. Knows no mind, model or window."""
