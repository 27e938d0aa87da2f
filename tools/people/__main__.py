from collections.abc import Callable
from functools import partial

import pygame

from game.base.folders import ASSETS
from tools.people import large, small
from tools.people.ink import KEYS, Drawing, grid, mirrored, moved, painted

SPRITES = ASSETS / "sprites"


def save(name: str, frame: Callable[[int, int], Drawing], portrait: Drawing) -> None:
    sheet = moved(portrait, 80, 0)
    for row, view in enumerate((small.FRONT, small.SIDE, small.SIDE, small.BACK)):
        for pose in range(5):
            drawing = frame(view, pose)
            sheet |= moved(mirrored(drawing, 16) if row == 2 else drawing, pose * 16, row * 24)
    path = SPRITES / f"{name}.png"
    path.parent.mkdir(exist_ok=True)
    pygame.image.save(painted(sheet, (128, 96)), path)


def worn(views: small.Views, view: int, pose: int) -> Drawing:
    return small.sunk(views[view], pose)


def eyes(views: small.Views, view: int, pose: int) -> Drawing:
    return worn(small.SHUT_EYES if pose == small.ASLEEP else views, view, pose)


def main() -> None:
    pygame.image.save(painted(grid(" ".join(KEYS)), (4, len(KEYS))), SPRITES / "keys.png")
    save("body", partial(worn, small.HEAD), large.BODY)
    for kind in ("trousers", "shorts", "skirt"):
        save(f"legs/{kind}", partial(small.legs, kind), {})
    for kind in small.TOPS:
        save(f"top/{kind}", partial(small.top, kind), large.TOPS[kind])
    for kind, views in small.EYES.items():
        save(f"eyes/{kind}", partial(eyes, views), large.EYES[kind])
    for kind, features in large.EXPRESSIONS.items():
        save(f"expressions/{kind}", lambda view, pose: {}, features)
    for key, figures, portraits in (
        ("hair", small.HAIR, large.HAIR),
        ("face", small.FACES, large.FACES),
        ("glasses", small.GLASSES, large.GLASSES),
        ("hat", small.HATS, large.HATS),
        ("neck", small.NECKS, large.NECKS),
    ):
        for kind, views in figures.items():
            save(f"{key}/{kind}", partial(worn, views), portraits[kind])


if __name__ == "__main__":
    main()
