"""The engine. `simulation` is the tick, `runner` paces it, and behaviours join in through `hooks`."""
