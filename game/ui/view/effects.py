"""What an object's state looks like, chosen from its words."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

import pygame

from game.ui.scene import Scene
from game.ui.view.camera import Camera, bounds
from game.ui.view.icons import icon
from game.ui.view.looks import SPRITES
from game.ui.view.roofs import Roofs
from game.world.town import Thing

Effect = Literal["fire", "smoke", "leak", "bunting", "sparkle", "steam", "odd"]

_WORDS: dict[Effect, str] = {
    "fire": r"a?fire|fiery|burning|a?blaz\w+|a?flam(e|es|ing)|alight|ignit\w+|inferno",
    "smoke": r"smok\w+|smou?lder\w*|burn(t|ed)|charred|scorched|spark(s|ing)|overheat\w+|fumes|explod\w+",
    "leak": r"leak\w*|flood\w*|overflow\w*|drip\w*|burst\w*|spill\w*|spray\w*|gush\w*|soak\w+|wet|puddles?",
    "bunting": r"decorat\w+|festive|balloons?|bunting|streamers|garlands?|ribbons?|banners?|adorned",
    "sparkle": r"polished|spark(ling|ly)|shin(y|ing)|gleaming|spotless|glow\w*|glitter\w*|magic\w*|enchanted",
    "steam": r"steam\w*|boil\w+|brewing|simmering|bubbling|hot",
}
# A clause that denies its trouble or says that it is over: "no longer leaking", "the fire is out".
_OVER = re.compile(
    r"\b(no|not|never|without|stopped|extinguished|doused|fixed|mended|repaired|was)\b"
    r"|n['’]t\b|\b(put|is|went) out\b"
)
_USUAL = re.compile(
    r"in use|idle|fine|normal|ok(ay)?|off|working|clean|tidy|dry|safe|full|(re)?stocked|made|"
)
_FRAMES = 6
_MOST = 6  # tiles of one object that show its effect


@lru_cache(maxsize=1024)
def effect_of(state: str, usual: str = "idle") -> Effect | None:
    state = state.lower().strip(" .!")
    if state == usual.lower() or _USUAL.fullmatch(state):
        return None
    clauses = [clause for clause in re.split(r"[,;.]|\b(?:and|but)\b", state) if not _OVER.search(clause)]
    for effect, words in _WORDS.items():
        if any(re.search(rf"\b({words})\b", clause) for clause in clauses):
            return effect
    # "Not working" is still worth a marker, where "not leaking" is not.
    mended = re.search(rf"\b({'|'.join(_WORDS.values())}|extinguished|fixed|mended|repaired)\b", state)
    return None if mended and not clauses else "odd"


def afflicted(scene: Scene, camera: Camera) -> Iterator[tuple[Thing, Effect]]:
    """The objects on screen that have something to show."""
    visible, things = camera.visible().inflate(8, 8), scene.content.town.things
    for address, state in scene.states.items():
        thing = things.get(address)
        if thing and thing.tiles and visible.collidepoint(thing.tiles[0]):
            if state == "in use" and {"cook", "wash"} & {*thing.uses}:
                yield thing, "steam"
            elif effect := effect_of(state, thing.state):
                yield thing, effect


def draw_on_objects(
    surface: pygame.Surface, camera: Camera, shown: list[tuple[Thing, Effect]], seconds: float
) -> None:
    zoom = camera.zoom
    for thing, effect in shown:
        for index, tile in enumerate(thing.tiles[:: math.ceil(len(thing.tiles) / _MOST)]):
            x, y = camera.to_screen(tile)
            if effect in ("fire", "leak", "bunting"):
                frame = int(seconds * (4 if effect == "bunting" else 11) + index * 2) % _FRAMES
                rise = {"fire": 21, "leak": 11, "bunting": 18}[effect]
                surface.blit(_frames(effect, zoom)[frame], (x - 8 * zoom, y - rise * zoom))
            elif effect == "sparkle":
                for twinkle in range(2):
                    count, part = divmod(seconds * 1.3 + twinkle / 2 + index * 0.3, 1)
                    right, down = 6 * math.sin(count * 2.4 + twinkle * 3), 5 * math.cos(count * 1.7 + twinkle)
                    star = icon("sparkle", max(round(zoom * math.sin(part * math.pi)), 1))
                    surface.blit(star, star.get_rect(center=(x + right * zoom, y + (down - 3) * zoom)))


def draw_in_the_air(
    surface: pygame.Surface, camera: Camera, shown: list[tuple[Thing, Effect]], roofs: Roofs, seconds: float
) -> None:
    """Smoke rises through a roof, so that a fire can be seen from the street."""
    zoom = camera.zoom
    for thing, effect in shown:
        x, y = camera.area(bounds(thing.tiles)).midtop
        hidden = roofs.hides(thing.tiles[0])
        if effect in ("fire", "smoke") or (effect == "steam" and not hidden):
            puffs, rise, shade = (
                (3, 14, 250) if effect == "steam" else (7, 44, 84 if effect == "fire" else 130)
            )
            for puff in range(puffs):
                part = (seconds * 0.42 + puff / puffs) % 1
                radius = round(2 + part * rise / 7)
                cloud = _puff(radius, shade + puff % 3 * 2, round((1 - part) * 8) * 24, zoom)
                right = math.sin(puff * 2.4 + part * 4) * (2 + part * 4) + part * rise / 6
                up = part * rise + (10 if effect == "fire" else -3)
                surface.blit(cloud, cloud.get_rect(center=(x + right * zoom, y - up * zoom)))
        elif effect == "odd" and not hidden:
            marker = icon("odd", max(zoom - 1, 1))
            surface.blit(marker, marker.get_rect(midbottom=(x, y + (2 + math.sin(seconds * 3)) * zoom)))


@lru_cache(maxsize=8)
def _frames(effect: str, zoom: int) -> list[pygame.Surface]:
    picture = pygame.image.load(SPRITES / "effects" / f"{effect}.png").convert_alpha()
    sheet = pygame.transform.scale(picture, (_FRAMES * 16 * zoom, 24 * zoom))
    return [sheet.subsurface(frame * 16 * zoom, 0, 16 * zoom, 24 * zoom) for frame in range(_FRAMES)]


@lru_cache(maxsize=256)
def _puff(radius: int, shade: int, alpha: int, zoom: int) -> pygame.Surface:
    puff = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    pygame.draw.circle(puff, (shade - 22, shade - 26, shade - 16, alpha), (radius, radius), radius)
    pygame.draw.circle(puff, (shade, shade - 4, shade, alpha), (radius - 1, radius - 1), radius - 1)
    return pygame.transform.scale_by(puff, zoom)
