"""The chain from a deed back to what was seen or heard."""

from collections.abc import Iterable, Iterator

from game.mind.memory.record import Memory
from game.ui.scene import Scene
from game.world.events import Acted, BondChanged, Event, Intended, MoodChanged, Noticed, Outcome, Said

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
    in_mind = deed.memories if isinstance(deed, Acted | Said) else ()
    follow(map(scene.memories.get, [*recalled, *in_mind]), 0)
    return list(found.values())


def _behind(scene: Scene, effect: Cause) -> Iterator[Cause | None]:
    match effect:
        case Memory():
            yield from map(scene.memories.get, effect.evidence)
            yield scene.event(effect.source or 0)
        case MoodChanged():  # it is announced straight after the feeling that changed it
            felt = scene.event(effect.id - 1)
            if isinstance(felt, BondChanged) and (felt.who, felt.tick) == (effect.who, effect.tick):
                yield felt
        case Acted() | Said():
            yield scene.intention_of(effect)
        case Intended():
            yield scene.memories.get(effect.memory or 0)
            yield scene.event(effect.source or 0)
        case Outcome():
            yield scene.intention_of(effect)
            yield scene.event(effect.source or 0)
        case BondChanged() | Noticed():
            yield scene.memories.get(effect.memory or 0)
