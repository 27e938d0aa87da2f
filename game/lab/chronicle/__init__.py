"""The stories in a run's events, each told in a few true lines. No model is asked.

- `history` indexes the events, and keeps track of those that a story has already used.
- `patterns` has one function for each kind of story, which gathers the events that share its roles.
- `narrator` joins their sentences. `tale` is the result, and says how much it takes to make a story.
"""

from collections.abc import Iterable, Sequence

from game.lab.chronicle.history import History, in_order
from game.lab.chronicle.narrator import Narrator
from game.lab.chronicle.patterns import PATTERNS
from game.lab.chronicle.tale import Passage, Tale, is_story
from game.mind.memory.record import Memory
from game.world.events import Event

__all__ = ["Passage", "Tale", "chronicle"]


def chronicle(events: Sequence[Event], memories: Iterable[Memory] = ()) -> list[Tale]:
    """In the order in which they began. Given only some of a run's events, it tells of those alone."""
    history, tales = History(events, memories), []
    for kind, pattern in PATTERNS.items():
        for title, episodes in list(pattern(history)):
            used = in_order(event for episode in episodes for event in episode)
            if is_story(used):
                history.used.update(event.id for event in used)
                tales.append(Tale(kind, title, Narrator(history).tell(episodes), tuple(used)))
    return sorted(tales, key=lambda tale: tale.events[0].id)
