"""Small pictures, and which of them stands for an activity."""

import re
from functools import lru_cache

import pygame

from game.folders import ASSETS

# Uses are free words, so each icon lists how such words begin. The first that fits is taken.
_STEMS = {
    "sleep": "sleep nap doz",
    "wash": "wash shower bath brush toilet shav",
    "cook": "cook bak brew prepar",
    "drink": "drink coffee tea\\b sip",
    "eat": "eat din[ie] lunch breakfast snack order",
    "fix": "fix repair mend build",
    "shop": "shop buy brows",
    "talk": "talk chat meet visit teach lectur gossip debat argu",
    "music": "music sing piano guitar compos perform rehears",
    "paint": "paint sketch draw animat",
    "computer": "comput cod[ei] program stream laptop typing",
    "photo": "photo film",
    "write": "writ edit grad[ei] journal scribbl marking",
    "read": "read stud[yi] research learn",
    "garden": "garden plant weed water tend feed",
    "exercise": "exercis run jog train lift stretch yoga",
    "clean": "clean tid[yi] sweep mop",
    "party": "part[yi] celebrat danc decorat host gather mingl",
    "play": "play gam[ei]",
    "wait": "wait queu",
    "work": "work serv sell stock",
    "rest": "sit rest relax watch listen",
}
_PATTERNS = {name: re.compile(rf"\b({'|'.join(stems.split())})") for name, stems in _STEMS.items()}
_VAGUE = ("work", "rest", "play", None)


@lru_cache(maxsize=512)
def activity_icon(use: str, text: str = "") -> str | None:
    """By its use; where that says little ("working"), by the words of the activity."""

    def first(words: str) -> str | None:
        return next((name for name, pattern in _PATTERNS.items() if pattern.search(words.lower())), None)

    by_use = first(use)
    return (first(text) or by_use) if by_use in _VAGUE else by_use


@lru_cache(maxsize=256)
def icon(name: str, zoom: int = 1) -> pygame.Surface:
    picture = pygame.image.load(ASSETS / "icons" / f"{name}.png").convert_alpha()
    return pygame.transform.scale(picture, (12 * zoom, 12 * zoom))
