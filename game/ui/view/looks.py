"""What someone wears: what their file says, and the rest drawn from their name."""

import random
import re
import tomllib
from functools import cache

import pygame

from game.base.folders import ASSETS

SPRITES = ASSETS / "sprites"
PARTS = ("legs", "top", "eyes", "neck", "face", "hair", "glasses", "hat")  # in the order of painting
DYES = ("skin", "hair_colour", "top_colour", "trim_colour", "legs_colour")  # the rows of keys.png

Look = dict[str, str]

VISITOR_LOOK: Look = {
    "hair": "short",
    "eyes": "bright",
    "top": "coat",
    "legs": "trousers",
    "neck": "scarf",
    "face": "none",
    "glasses": "none",
    "hat": "cap",
    "skin": "tan",
    "hair_colour": "chestnut",
    "top_colour": "yellow",
    "trim_colour": "red",
    "legs_colour": "navy",
}

_ODDS = {"neck": 0.25, "face": 0.2, "glasses": 0.25, "hat": 0.25}  # of wearing one at all
_BRIGHT = ("red", "orange", "yellow", "green", "teal", "blue", "navy", "purple", "pink", "cream")
_LIKELY = {
    "skin": ("pale", "fair", "tan", "olive", "brown", "dark"),
    "hair_colour": ("black", "black", "chestnut", "chestnut", "auburn", "ginger", "blond", "grey"),
    "top_colour": _BRIGHT,
    "trim_colour": _BRIGHT,
    "legs_colour": ("denim", "charcoal", "khaki", "navy", "chestnut"),
}


def look_of(name: str, given: Look) -> Look:
    look = {}
    for key in (*PARTS, *DYES):
        dice = random.Random(f"{name}:{key}")  # by key, so that choosing a hat leaves the rest alone
        value = given.get(key, "").strip().lower()
        if key in DYES:
            known = value in _named_colours() or re.fullmatch("#[0-9a-f]{6}", value)
            look[key] = value if known else dice.choice(_LIKELY[key])
        elif value in styles(key) or (value == "none" and key in _ODDS):
            look[key] = value
        else:
            look[key] = dice.choice(styles(key)) if dice.random() < _ODDS.get(key, 1) else "none"
    return look


@cache
def styles(part: str) -> list[str]:
    return sorted(file.stem for file in (SPRITES / part).glob("*.png"))


def colour(value: str) -> pygame.Color:
    return pygame.Color(_named_colours().get(value, value))


@cache
def _named_colours() -> dict[str, str]:
    return tomllib.loads((SPRITES / "colours.toml").read_text(encoding="utf-8-sig"))
