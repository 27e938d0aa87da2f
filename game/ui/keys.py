"""What the keys do. A player's own choices are kept by name, since SDL's key codes may change."""

import pygame

# action: its usual key, and what it does
ACTIONS = {
    "up": ("w", "Walk up"),
    "left": ("a", "Walk left"),
    "down": ("s", "Walk down"),
    "right": ("d", "Walk right"),
    "act": ("e", "Talk, knock or use"),
    "nearby": ("q", "Change things nearby"),
    "knock": ("k", "Knock"),
    "mind": ("i", "Look into a mind"),
    "whisper": ("v", "Be an inner voice"),
    "find": ("f", "Find a resident"),
    "journal": ("j", "Journal and goals"),
    "rumours": ("r", "Rumour map"),
    "gazette": ("g", "Gazette"),
    "venture": ("c", "The venture's books"),
    "pause": ("space", "Pause"),
    "slower": (",", "Slower"),
    "faster": (".", "Faster"),
    "night": ("n", "Skip the night"),
    "observe": ("o", "Observer mode"),
    "zoom out": ("-", "Zoom out"),
    "zoom in": ("=", "Zoom in"),
    "roofs": ("b", "Lift all roofs"),
    "minimap": ("m", "Minimap"),
    "help": ("f1", "Help"),
    "debug": ("f3", "Model's queue"),
    "save": ("f5", "Save a copy"),
    "mute": ("f8", "Mute"),
}
ARROWS = {pygame.K_UP: "up", pygame.K_LEFT: "left", pygame.K_DOWN: "down", pygame.K_RIGHT: "right"}
HEADINGS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
RESERVED = (pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_F11, pygame.K_LSHIFT, pygame.K_RSHIFT, *ARROWS)


class Keys:
    def __init__(self, chosen: dict[str, str]) -> None:
        self.chosen = chosen

    def name(self, action: str) -> str:
        return self.chosen.get(action) or ACTIONS[action][0]

    def label(self, action: str) -> str:
        return self.name(action).title()

    def action(self, key: int) -> str | None:
        name = pygame.key.name(key)
        return ARROWS.get(key) or next((action for action in ACTIONS if self.name(action) == name), None)

    def bind(self, action: str, key: int) -> bool:
        """An action that had the key gets the one that is given up, so none is left without."""
        if key in RESERVED or not pygame.key.name(key):
            return False
        if other := self.action(key):
            self.chosen[other] = self.name(action)
        self.chosen[action] = pygame.key.name(key)
        return True
