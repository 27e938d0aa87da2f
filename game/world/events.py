"""What happened. The window, the save, the replay and the reports all read these.

Beside the common fields, each kind carries these details (`start`, `end` and `until` are ticks):

| kind | fields | details |
|---|---|---|
| arrive | who (the visitor), text (their chosen name) | role |
| depart | who (the visitor) | |
| move | who | path: tiles; they are on `path[i]` at `tick + i`, then stay, until their next move |
| enter, leave | who, place | |
| rule | place, who (if changed in play) | open, capacity, private, forbids, members (who belongs there) |
| refuse | who, place, text ("closed", "full", "private" or "forbidden") | |
| wait | who, place (at whose door they queue) | |
| usher | who, place (which they are shown out of) | |
| knock | who, place, to (who is in and awake) | |
| admit | who, place, to (who may come in) | until |
| rebuff | who, place, to (who was not let in) | |
| act | who, place, object, text ("making breakfast") | use ("cooking"), until, call, memories |
| object | who, place, object, text (the new state) | |
| alarm | who, place, object, text (the state that made them drop everything) | call |
| talk | who (began it), place, to (all its speakers; again when one joins) | talk |
| say | who, place, to (all who heard), text | talk, call, listener, move, story, memories |
| part | place, to (its speakers) | talk |
| whisper | to, text | story |
| plan | who | blocks: [{start, end, text, place}], the whole day as it now stands; call |
| promise, withdraw, decline | who, place, text (the occasion) | start, end, source, host, story, reason |
| bond | who, to (one person), text (what they are to `who`) | warmth: -1 to 1; new: just met |
| summary | who, text (how they now see themselves) | |
| decide | who (a venture's owner, or the visitor), text ("order supplies") | day, choice, call, estimated |
| books | who (the owner), place, text (changes) | day, values, inputs, reward, told, outcome, estimated |
| standing | who (its owner), text (today's choice, if made) | standing: a `Standing`; player: who decides |
| revise | | version: of the content that holds from here on |
"""

from dataclasses import dataclass, field
from typing import Any

from game.world.clock import Tick
from game.world.town import Address

VISITOR = "visitor"


@dataclass(frozen=True, slots=True)
class Event:
    id: int
    tick: Tick
    kind: str
    who: str = ""
    place: Address = ""
    object: Address = ""
    to: tuple[str, ...] = ()
    text: str = ""
    details: dict[str, Any] = field(default_factory=dict)  # JSON values only
