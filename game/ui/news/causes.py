"""The chain from a deed back to what was seen or heard."""

from collections.abc import Iterable, Iterator

from game.mind.memory.record import Memory
from game.ui.play.scene import Scene
from game.world.events import Event

Cause = Event | Memory

_DEEPEST = 7  # insights can rest on insights without end


def chain(scene: Scene, deed: Event, recalled: Iterable[int] = ()) -> list[tuple[int, Cause]]:
    """Each cause once, with its depth, under what it led to. It ends at what someone else did."""
    found: dict[tuple[type, int], tuple[int, Cause]] = {}

    def follow(causes: Iterable[Cause | None], depth: int) -> None:
        for cause in causes:
            if cause and (key := (type(cause), cause.id)) not in found:
                found[key] = depth, cause
                if cause.who == deed.who and depth < _DEEPEST:
                    follow(_behind(scene, cause), depth + 1)

    follow(_behind(scene, deed), 0)
    follow(map(scene.memories.get, [*recalled, *(deed.details.get("memories") or ())]), 0)
    return list(found.values())


def _behind(scene: Scene, effect: Cause) -> Iterator[Cause | None]:
    if isinstance(effect, Memory):
        yield from map(scene.memories.get, effect.evidence)
        yield scene.event(effect.source or 0)
    elif effect.kind == "mood":  # it is announced straight after the feeling that changed it
        felt = scene.event(effect.id - 1)
        if felt and (felt.kind, felt.who, felt.tick) == ("bond", effect.who, effect.tick):
            yield felt
    else:
        yield scene.intention_of(effect)
        yield scene.memories.get(effect.details.get("memory") or 0)
        yield scene.event(effect.details.get("source") or 0)
