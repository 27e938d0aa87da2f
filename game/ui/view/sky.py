"""The colour of the hour, by which all that is outdoors is multiplied."""

from itertools import pairwise

import pygame

from game.world.clock import DAY, HOUR

NOON, NIGHT = (255, 255, 255), (90, 100, 164)
SKY = (  # by the hour
    (0.0, NIGHT),
    (4.75, NIGHT),
    (5.6, (168, 146, 186)),
    (6.3, (248, 220, 212)),
    (7.2, (255, 242, 224)),
    (8.5, NOON),
    (16.0, NOON),
    (17.5, (255, 240, 214)),
    (18.5, (238, 200, 190)),
    (19.3, (160, 138, 184)),
    (20.3, NIGHT),
    (24.0, NIGHT),
)


def sky(tick: float) -> pygame.Color:
    hour = tick % DAY / HOUR
    (start, first), (end, last) = next(span for span in pairwise(SKY) if hour <= span[1][0])
    return pygame.Color(first).lerp(last, (hour - start) / (end - start))


def darkness(tick: float) -> float:
    """0 by day, 1 at night."""
    return (NOON[1] - sky(tick).g) / (NOON[1] - NIGHT[1])
