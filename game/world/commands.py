"""Everything that a player can do to the town. A scenario's events are the same commands, with a time."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from game.world.clock import Tick
from game.world.town import Address, Rules, Tile


@dataclass(frozen=True)
class Arrive:
    """The visitor comes to town: on `tile`, else near someone who is awake. Said again, it renames them."""

    name: str = "Visitor"
    role: str = ""  # "a reporter"
    tile: Tile | None = None
    kind: Literal["arrive"] = "arrive"
    stays: bool = (
        False  # they are given a bed and, in a story with no goal, a tour; people bring them requests
    )


@dataclass(frozen=True)
class Depart:
    kind: Literal["depart"] = "depart"


@dataclass(frozen=True)
class Walk:
    """One step onto a neighbouring tile. A norm may refuse it."""

    tile: Tile
    kind: Literal["walk"] = "walk"


@dataclass(frozen=True)
class Knock:
    place: Address
    kind: Literal["knock"] = "knock"


@dataclass(frozen=True)
class Use:
    object: Address
    kind: Literal["use"] = "use"


@dataclass(frozen=True)
class Approach:
    """Opens a talk: the resident stops and waits for the visitor until `Farewell`."""

    to: str
    kind: Literal["approach"] = "approach"


@dataclass(frozen=True)
class Say:
    """`to` is reached wherever they are, and replies. With `aloud`, the whole room hears it too."""

    to: str
    text: str
    aloud: bool = False
    verb: str = ""  # what the words are meant to do; by default, the listener works that out
    kind: Literal["say"] = "say"


@dataclass(frozen=True)
class Correct:
    """The visitor's last line to `to` was taken wrongly, and is heard again with this verb."""

    to: str
    verb: str
    kind: Literal["correct"] = "correct"


@dataclass(frozen=True)
class Farewell:
    kind: Literal["farewell"] = "farewell"


@dataclass(frozen=True)
class Whisper:
    """The inner voice: the resident takes it for their own thought."""

    to: str
    text: str
    kind: Literal["whisper"] = "whisper"


@dataclass(frozen=True)
class SetState:
    object: Address
    state: str
    kind: Literal["state"] = "state"
    nature: str = ""  # how it is to be taken; by default, the model says


@dataclass(frozen=True)
class SetRules:
    place: Address
    rules: Rules
    kind: Literal["rules"] = "rules"


@dataclass(frozen=True)
class Manage:
    """The player takes the scenario's venture over, or hands it back to its owner."""

    player: bool
    kind: Literal["manage"] = "manage"


@dataclass(frozen=True)
class Decide:
    """The venture's action for today, by its name and settings: "promote 30"."""

    choice: str
    kind: Literal["decide"] = "decide"


@dataclass(frozen=True)
class Skip:
    """The venture runs on for so many days on estimated inputs, going round the choices of `plan`."""

    days: int
    plan: tuple[str, ...] = ()
    kind: Literal["skip"] = "skip"


Command = Annotated[
    Arrive
    | Depart
    | Walk
    | Knock
    | Use
    | Approach
    | Say
    | Correct
    | Farewell
    | Whisper
    | SetState
    | SetRules
    | Manage
    | Decide
    | Skip,
    Field(discriminator="kind"),
]


@dataclass(frozen=True)
class Happening:
    at: Tick
    command: Command
