"""Favours that residents ask of the visitor. `needs` is what they could ask, and `progress` follows each."""
