"""The visitor's life in town. `town_life` shows each part the clock and the events, and `state` is saved.

- `opening` plays a new story up to a good moment to arrive. `welcome` finds a bed and gives the tour.
- `needs` is what residents could ask of the visitor, and `favours` follows each request to its end.
- `crime` lets something be taken or spoiled, and `inquiry` is how people answer questions about it.
- `election` counts the votes.

Buying and giving are in `mind.social.trade`. The words are in the pack's `life.toml`.
"""
