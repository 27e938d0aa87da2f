"""What happened. The window, the save, the replay and the reports all read these.

An export gives each event's `kind` and fields. It leaves out most fields that have their default values.
"""

from collections.abc import Iterable
from dataclasses import KW_ONLY, Field, asdict, dataclass, fields, is_dataclass, replace
from typing import Any, ClassVar, Literal, TypeVar, dataclass_transform

from game.world.clock import Tick
from game.world.tasks import FavourStatus, Task
from game.world.town import Address, Tile

VISITOR = "visitor"

KINDS: dict[str, type["Event"]] = {}  # each class enters itself


@dataclass_transform(frozen_default=True, kw_only_default=True)
@dataclass(frozen=True)
class Event:
    """The fields that all kinds share. The world fills in `id` and `tick` as it emits one."""

    kind: ClassVar[str]

    who: str = ""
    place: Address = ""
    object: Address = ""
    to: tuple[str, ...] = ()
    text: str = ""
    _: KW_ONLY
    id: int = 0
    tick: Tick = 0

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True)(cls)
        if "kind" in vars(cls):
            KINDS[cls.kind] = cls


E = TypeVar("E", bound=Event)

_SHARED = len(fields(Event))


def of_kind(events: Iterable[Event], kind: type[E]) -> list[E]:
    return [event for event in events if isinstance(event, kind)]


def own_fields(kind: type[Event]) -> tuple[Field[Any], ...]:
    """Those that it has beside the shared ones."""
    return fields(kind)[_SHARED:]


def details_of(event: Event) -> dict[str, Any]:
    """Its own fields as JSON values, apart from those that have their defaults."""
    values = ((field, getattr(event, field.name)) for field in own_fields(type(event)))
    return {field.name: _plain(value) for field, value in values if value != field.default}


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    return asdict(value) if is_dataclass(value) and not isinstance(value, type) else value


# Places and doors


class Moved(Event):
    """A walk begins."""

    kind = "move"
    path: tuple[Tile, ...]  # they are on `path[i]` at `tick + i`, and then stay until their next move


class Entered(Event):
    """`who` comes into a building or a room, or starts in it."""

    kind = "enter"


class Left(Event):
    """`who` leaves a building or a room."""

    kind = "leave"


class RulesPosted(Event):
    """A place's rules, at the start and when they change. `who` changed them in play."""

    kind = "rule"
    open: str | None
    capacity: int | None
    private: bool
    forbids: tuple[str, ...]
    members: tuple[str, ...]
    dangerous: bool = False


class Refused(Event):
    """A rule stops `who`. `text` is closed, full, private, dangerous or forbidden."""

    kind = "refuse"


class Queued(Event):
    """`who` queues at a door."""

    kind = "wait"


class Ushered(Event):
    """`who` is shown out of a place."""

    kind = "usher"


class Knocked(Event):
    """`who` knocks at a private door. `to` are in, and awake."""

    kind = "knock"


class Admitted(Event):
    """`who` lets `to` in."""

    kind = "admit"
    until: Tick


class Rebuffed(Event):
    """`who` keeps `to` out."""

    kind = "rebuff"


# Activities and objects


class Acted(Event):
    """An activity begins, such as "making breakfast"."""

    kind = "act"
    use: str  # its verb: "cooking"
    until: Tick | None = None
    call: int | None = None
    memories: tuple[int, ...] = ()
    intention: int | None = None  # the `intend` event that it serves


class ObjectChanged(Event):
    """An object's state becomes `text`. A typed state is logged as it is typed, and again once understood."""

    kind = "object"
    usable: bool | None = None
    nature: str = ""


class Alarmed(Event):
    """An object's state, `text`, makes `who` drop everything."""

    kind = "alarm"


# Talk


class TalkBegan(Event):
    """`who` begins a conversation between `to`."""

    kind = "talk"
    talk: int


class TalkEnded(Event):
    """A conversation between `to` ends."""

    kind = "part"
    talk: int


class Said(Event):
    """A line is spoken, and `to` hear it. Its other fields say what it does, whatever its words."""

    kind = "say"
    talk: int
    verb: str = ""
    subject: int | None = None  # the same for the lines of a talk that are about one thing
    listener: str = ""  # to whom it is addressed
    call: int | None = None  # only if the model worded it
    memories: tuple[int, ...] = ()
    chosen: bool = False  # the player picked the verb
    corrects: int | None = None  # the same line, when it was taken wrongly
    introduces: bool = False  # the speaker gives their name first
    intention: int | None = None  # the `intend` event in which the speaker decided to say it
    fact: str = ""  # the news that it carries
    story: int | None = None  # shared by every telling of that news
    person: str = ""  # whom it is about, or for
    teller: str = ""  # who told the speaker
    slant: int = 0  # -1 if the fact speaks ill of `person`, and 1 if well
    venue: Address = ""  # the place that is asked for, or that of a gathering
    start: Tick | None = None
    end: Tick | None = None
    what: str = ""  # the gathering, or the request that is answered
    host: str = ""
    public: bool = False
    reason: str = ""  # why the speaker refuses
    why: str = ""  # that reason's key in the language pack
    item: str = ""  # what is ordered or given
    count: int = 0
    unsure: bool = False  # it has to be confirmed


class Reworded(Event):
    """The model has worded a line that was first said in its fixed wording. `text` is the new wording."""

    kind = "reword"
    line: int  # that `say` event
    call: int

    def applied_to(self, line: Said) -> Said:
        return replace(line, text=self.text, call=self.call)


class Whispered(Event):
    """The player speaks as the inner voice of `to`."""

    kind = "whisper"
    story: int


# Minds


@dataclass(frozen=True)
class PlannedBlock:
    start: Tick
    end: Tick
    text: str
    place: Address


class Planned(Event):
    """A day's plan is made or changed."""

    kind = "plan"
    blocks: tuple[PlannedBlock, ...]  # the whole day, as it now stands
    call: int | None = None


class GoalEvent(Event):
    """`to` is whom a goal concerns. Only a gathering has an `end`, a `host` and a `story` here."""

    verb: str
    source: int | None = None  # the event that led to it
    start: Tick | None = None
    end: Tick | None = None
    host: str = ""
    story: int | None = None


class Intended(GoalEvent):
    """`who` decides to do something."""

    kind = "intend"
    memory: int | None = None


class Outcome(GoalEvent):
    """An intention ends, or `who` refuses a request."""

    kind = "outcome"
    result: Literal["done", "dropped", "refused"]
    intention: int | None = None  # its `intend` event, which a refusal lacks
    reason: str = ""


class BondChanged(Event):
    """What `who` thinks of `to` changes. `text` is what `to` is to them."""

    kind = "bond"
    warmth: float  # liking. Each of the three runs from -1 to 1
    trust: float
    attraction: float
    reason: str
    new: bool  # the two have just met
    cause: str = ""  # a verb, or tie, slander, hearsay, lie, insight and so on
    memory: int | None = None  # the one behind `reason`


class TieChanged(Event):
    """`who` and `to` become, or cease to be, `text`: friends, couple, parted or estranged."""

    kind = "tie"
    result: Literal["begun", "ended"]
    source: int  # the line that did it


class WantChanged(Event):
    """`who` sets about the want `text`, gets it or gives it up. `to` is whoever helped."""

    kind = "want"
    result: Literal["begun", "met", "abandoned"]
    deed: str  # the want, to follow "to": "mend her bicycle"
    story: int
    source: int | None = None  # what led to it; at its end, the event in which it began


class Happened(Event):
    """Something new happens to `who`."""

    kind = "happening"
    story: int
    fortune: int  # 1 if it is good for them, and -1 if bad
    at_work: bool = False


class Hired(Event):
    """`who` takes the job at `place` that `to` has left."""

    kind = "hire"


class Noticed(Event):
    """`who` sees something that matters about `to`."""

    kind = "notice"
    cause: str  # absent, witness or contradiction
    memory: int


class MoodChanged(Event):
    """The mood of `who` becomes `text`."""

    kind = "mood"


class SummaryChanged(Event):
    """How `who` sees themselves becomes `text`."""

    kind = "summary"


# The visitor's life


class Arrived(Event):
    """The visitor comes to town. `text` is their name."""

    kind = "arrive"
    role: str


class Departed(Event):
    """The visitor leaves town."""

    kind = "depart"


class Lodged(Event):
    """The visitor is given a bed, which is `object`."""

    kind = "lodge"


class Gave(Event):
    """Money or an item passes from `who` to `to`."""

    kind = "give"
    item: str  # its name, or "money"
    amount: int


class FavourChanged(Event):
    """`who` asks the visitor a favour. It comes again at each change."""

    kind = "request"
    request: int  # the favour's id
    status: FavourStatus
    tasks: tuple[Task, ...]
    end: Tick
    pay: int


# Plots


class CrimeDone(Event):
    """In a mystery, `who` wrongs `to`. `text` is the motive."""

    kind = "crime"
    item: str  # what was taken or spoiled


class CaseOpened(Event):
    """The victim discovers the crime."""

    kind = "case"
    start: Tick  # it was done between this and `end`
    end: Tick
    until: Tick  # the visitor's deadline


class Suspected(Event):
    """The victim tells the visitor that it was one of `to`."""

    kind = "suspects"


class Stated(Event):
    """`who` tells the visitor that they were at `place`, and saw `to`. `text` is why they said otherwise."""

    kind = "statement"
    guarded: bool = False  # they will not say whom they saw
    signs: tuple[str, ...] = ()  # what the visitor notices on a suspect


class Examined(Event):
    """The visitor searches an object at the scene. `text` is the trace that they find, if any."""

    kind = "examine"
    more: bool  # there are traces left to find


class Verdict(Event):
    """`who` has been accused. To the visitor, a culprit who denies it looks like an innocent."""

    kind = "verdict"
    result: Literal["guilty", "innocent", "unproven"]
    reward: int = 0  # in coins


class Voted(Event):
    """In an election, `who` votes for `to`, or for nobody."""

    kind = "vote"
    reason: str


class VotesCounted(Event):
    """The votes for the office `text` are counted. `who` is the winner, unless it is a tie."""

    kind = "result"
    votes: dict[str, int]  # by candidate


class Decided(Event):
    """A venture's owner, or the visitor, picks the day's action."""

    kind = "decide"
    day: int
    choice: str
    call: int | None = None
    estimated: bool = False  # the player skipped the day


class BooksClosed(Event):
    """A venture's day is closed. `text` says what changed."""

    kind = "books"
    day: int
    values: dict[str, float]
    inputs: dict[str, float]
    reward: float
    told: tuple[str, ...]  # the texts of the day's effects
    outcome: str  # open, won or lost
    estimated: bool


class StandingChanged(Event):
    """A venture's state changes. `text` is today's choice, once it is made."""

    kind = "standing"
    standing: dict[str, Any]  # a `venture.standing.Standing`, as plain data
    player: bool  # the player decides


class Revised(Event):
    """An edit of the map or the residents takes effect."""

    kind = "revise"
    version: int  # of the content that holds from here on


DETAILS = {name: tuple(field.name for field in own_fields(kind)) for name, kind in KINDS.items()}
