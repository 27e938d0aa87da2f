"""What the keys do. A player's own choices are kept by name, since SDL's key codes may change."""

from collections.abc import Mapping
from string import ascii_lowercase, digits, punctuation

import pygame

# action: its usual key, and what it does
ACTIONS = {
    "up": ("w", "Walk up"),
    "left": ("a", "Walk left"),
    "down": ("s", "Walk down"),
    "right": ("d", "Walk right"),
    "act": ("e", "Talk, knock or use"),
    "next": ("x", "Walk to what is next"),
    "nearby": ("q", "Change things nearby"),
    "knock": ("k", "Knock"),
    "mind": ("i", "Look into a mind"),
    "whisper": ("v", "Be an inner voice"),
    "find": ("f", "Find a resident"),
    "journal": ("j", "Journal and goals"),
    "rumours": ("r", "Rumour map"),
    "gazette": ("g", "Gazette"),
    "chronicle": ("h", "Chronicle"),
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
    "tour": ("t", "Tour a replay's talks"),
    "back": ("[", "Ten minutes back"),
    "on": ("]", "Ten minutes on"),
    "hour back": ("page up", "An hour back"),
    "hour on": ("page down", "An hour on"),
    "start": ("home", "A replay's start"),
    "end": ("end", "A replay's end"),
}
ARROWS = {pygame.K_UP: "up", pygame.K_LEFT: "left", pygame.K_DOWN: "down", pygame.K_RIGHT: "right"}
HEADINGS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
RESERVED = (pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_F11, pygame.K_LSHIFT, pygame.K_RSHIFT, *ARROWS)
SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_META | pygame.KMOD_ALT  # with these, a key is meant for the system

# Unless they are given to something else. On many layouts "=" needs Shift.
_SPARE = {"+": "zoom in", "[+]": "zoom in", "[-]": "zoom out"}
_SCANCODES = 512  # as many as SDL has
# What an American keyboard has in each position. The letters' scancodes run in alphabetical order.
_AMERICAN = dict(enumerate(ascii_lowercase, pygame.KSCAN_A)) | {
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "=",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
}


def latin(event: pygame.Event) -> int:
    """A key of another alphabet, such as Cyrillic, has no name in pygame, and so counts by its position."""
    key: int = event.key
    there = None if pygame.key.name(key) else _AMERICAN.get(event.scancode)
    return ord(there) if there else key


def keyboard() -> dict[int, str]:
    """What this keyboard has in each position, by scancode."""
    # Pygame does not tell, but this class, which is indexed by key, looks up the key's position.
    position_of = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
    return {position_of[ord(name)]: name for name in ascii_lowercase + digits + punctuation}


def usual_keys(layout: Mapping[int, str]) -> dict[str, str]:
    """Walking goes by position, as does a key that the layout lacks. The rest go by their letters."""
    usual = {action: name for action, (name, _) in ACTIONS.items()}
    lacking = set(_AMERICAN.values()) - {name for position, name in layout.items() if position}
    there = {name: layout[position] for position, name in _AMERICAN.items() if position in layout}
    for action, (name, _) in ACTIONS.items():
        if name in there and there[name] not in _SPARE and (action in HEADINGS or name in lacking):
            if other := next((each for each in usual if usual[each] == there[name]), None):
                usual[other] = usual[action]
            usual[action] = there[name]
    return usual


class Keys:
    def __init__(self, chosen: dict[str, str], layout: Mapping[int, str]) -> None:
        self.chosen = chosen
        self._usual = usual_keys(layout)
        # An action whose usual key the player has taken gets one that they have freed.
        taken = {action: chosen[action] for action in ACTIONS if chosen.get(action)}
        freed = [self._usual[action] for action in taken if self._usual[action] not in taken.values()]
        ousted = [each for each in ACTIONS if each not in taken and self._usual[each] in taken.values()]
        self._usual.update(zip(ousted, freed, strict=False))

    def name(self, action: str) -> str:
        return self.chosen.get(action) or self._usual[action]

    def label(self, action: str) -> str:
        return self.name(action).title()

    def action(self, key: int) -> str | None:
        return ARROWS.get(key) or self._bound(key) or _SPARE.get(pygame.key.name(key))

    def bind(self, action: str, key: int) -> bool:
        """An action that had the key gets the one that is given up, so none is left without."""
        if key in RESERVED or not pygame.key.name(key):
            return False
        if other := self._bound(key):
            self.chosen[other] = self.name(action)
        self.chosen[action] = pygame.key.name(key)
        return True

    def _bound(self, key: int) -> str | None:
        name = pygame.key.name(key)
        return next((action for action in ACTIONS if self.name(action) == name), None)
