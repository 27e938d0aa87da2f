"""The stories in a run's events, each told in a few true lines. No model is asked.

- `history` indexes the events, and keeps track of those that a story has already used.
- `affairs`, `rumours`, `ties` and `lives` have the patterns, which gather the events of one story.
- `narrator` joins their sentences. `tale` is the result, and says how much it takes to make a story.
"""

from collections.abc import Iterable, Sequence

from game.lab.chronicle import affairs, lives, rumours, ties
from game.lab.chronicle.history import History, in_order
from game.lab.chronicle.narrator import Narrator
from game.lab.chronicle.tale import Passage, Tale, is_story
from game.mind.memory.record import Memory
from game.world.events import Event

__all__ = ["Passage", "Tale", "chronicle"]

# An event goes into the first story that takes it, so the narrower kinds come first.
PATTERNS = (
    affairs.cases,
    affairs.campaigns,
    affairs.favours,
    affairs.rescues,
    rumours.secrets,
    rumours.lies,
    ties.ties,
    lives.quests,
    lives.careers,
)


def chronicle(events: Sequence[Event], memories: Iterable[Memory] = ()) -> list[Tale]:
    """In the order in which they began. Given only some of a run's events, it tells of those alone."""
    history, tales = History(events, memories), []
    for pattern in PATTERNS:
        for kind, title, episodes in list(pattern(history)):
            used = in_order(event for episode in episodes for event in episode)
            if is_story(used):
                history.used.update(event.id for event in used)
                tales.append(Tale(kind, title, Narrator(history).tell(episodes), tuple(used)))
    return sorted(tales, key=lambda tale: tale.events[0].id)
