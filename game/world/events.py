"""What happened. The window, the save, the replay and the reports all read these.

Beside the common fields, each kind carries these details (`start`, `end` and `until` are ticks):

| kind | fields | details |
|---|---|---|
| arrive | who (the visitor), text (their chosen name) | role |
| depart | who (the visitor) | |
| move | who | path: tiles; they are on `path[i]` at `tick + i`, then stay, until their next move |
| enter, leave | who, place | |
| rule | place, who (if changed in play) | open, capacity, private, forbids, members, dangerous |
| refuse | who, place, text ("closed", "full", "private", "dangerous" or "forbidden") | |
| wait | who, place (at whose door they queue) | |
| usher | who, place (which they are shown out of) | |
| knock | who, place, to (who is in and awake) | |
| admit | who, place, to (who may come in) | until |
| rebuff | who, place, to (who was not let in) | |
| act | who, place, object, text ("making breakfast") | use ("cooking"), until, call, memories |
| object | who, place, object, text (the new state) | usable, nature: once it is understood |
| alarm | who, place, object, text (the state that made them drop everything) | call |
| talk | who (began it), place, to (all its speakers; again when one joins) | talk |
| say | who, place, to (all who heard), text | talk, verb, call, move, memories, corrects; the `Act`'s |
| reword | who, text (the model's words for a line that was first said plainly) | line (its `say`), call |
| part | place, to (its speakers) | talk |
| whisper | to, text | story |
| plan | who | blocks: [{start, end, text, place}], the whole day as it now stands; call |
| promise, withdraw, decline | who, place, to, text (the occasion) | start, end, source, host, story, reason |
| intend | who, place, to (whom it is for), text ("go to the park") | verb, source, memory, start |
| outcome | who, text | intention, verb, result, reason, source |
| bond | who, to (one), text (their tie to `who`) | warmth, trust, attraction, reason, cause, memory, new |
| notice | who, place, to (whom it concerns), text (what they saw) | cause, memory |
| mood | who, text ("hurt") | |
| give | who, place, to | item ("money", or a thing), amount |
| lodge | who (the visitor), place, object (their bed) | |
| request | who (asks the visitor), text; again at each change | request (its id), status, tasks, end, pay |
| crime | who (the culprit), place, object, to (the victim), text (the motive) | item |
| case | who (the victim), place, text (what they have found) | start, end: when it was done; until |
| verdict | who (was accused), text | result ("guilty" or "innocent") |
| vote | who, to (their candidate, if any) | reason |
| result | who (the winner, unless it is a tie), text (the office) | votes, by candidate |
| summary | who, text (how they now see themselves) | |
| decide | who (a venture's owner, or the visitor), text ("order supplies") | day, choice, call, estimated |
| books | who (the owner), place, text (changes) | day, values, inputs, reward, told, outcome, estimated |
| standing | who (its owner), text (today's choice, if made) | standing: a `Standing`; player: who decides |
| revise | | version: of the content that holds from here on |

A `say` carries those of its act's fields that are not empty, and a `call` only if the model worded it.
An outcome is done, dropped or refused. A refused request has no `intention`, and its `source` is the asking.
A request is asked, promised, declined, done, failed or lapsed, and its tasks are `sim.life.state.Task`s.
A bond's feelings run from -1 to 1, and it is `new` when they have just met.
"""

from dataclasses import dataclass, field, replace
from typing import Any

from game.world.clock import Tick
from game.world.town import Address

VISITOR = "visitor"

_PROMISE = ("start", "end", "source", "host", "story", "reason")
# The table above as data, by which a situation's misspelt kind or field is caught.
DETAILS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("depart", "enter", "leave", "refuse", "wait", "usher", "knock", "rebuff"), ()),
    **dict.fromkeys(("summary", "mood", "lodge"), ()),
    "object": ("usable", "nature"),
    **dict.fromkeys(("promise", "withdraw", "decline"), _PROMISE),
    "arrive": ("role",),
    "move": ("path",),
    "rule": ("open", "capacity", "private", "forbids", "members", "dangerous"),
    "admit": ("until",),
    "act": ("use", "until", "call", "memories"),
    "alarm": ("call",),
    "talk": ("talk",),
    "say": (
        *("talk", "verb", "call", "move", "memories", "corrects", "listener", "fact", "story", "person"),
        *("teller", "venue", "start", "end", "what", "host", "public", "reason", "introduces", "slant"),
        *("intention", "item", "count", "unsure"),
    ),
    "reword": ("line", "call"),
    "part": ("talk",),
    "whisper": ("story",),
    "plan": ("blocks", "call"),
    "intend": ("verb", "source", "memory", "start"),
    "outcome": ("intention", "verb", "result", "reason", "source"),
    "bond": ("warmth", "trust", "attraction", "reason", "cause", "memory", "new"),
    "notice": ("cause", "memory"),
    "decide": ("day", "choice", "call", "estimated"),
    "books": ("day", "values", "inputs", "reward", "told", "outcome", "estimated"),
    "standing": ("standing", "player"),
    "revise": ("version",),
    "give": ("item", "amount"),
    "request": ("request", "status", "tasks", "end", "pay"),
    "crime": ("item",),
    "case": ("start", "end", "until"),
    "verdict": ("result",),
    "vote": ("reason",),
    "result": ("votes",),
}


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


def reworded(line: Event, words: Event) -> Event:
    """A `say`, as it reads once its `reword` has come."""
    return replace(line, text=words.text, details=line.details | {"call": words.details["call"]})
