"""The options that commands share. `game.store.opening` turns them into a game."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from game.world.clock import Tick

_TOWN = "Town options"
_MODEL = "Model options"

Town = Annotated[
    str | None, Option("--town", metavar="DIR|NAME", help="The town to start in.", rich_help_panel=_TOWN)
]
Scenario = Annotated[
    str | None,
    Option(
        "--scenario",
        metavar="FILE|NAME",
        help="The story to start with. With --load, adds its future events.",
        rich_help_panel=_TOWN,
    ),
]
Seed = Annotated[
    int | None,
    Option("--seed", metavar="N", help="Fixes every random draw; 0 by default.", rich_help_panel=_TOWN),
]
Norms = Annotated[
    Literal["on", "off"] | None,
    Option(
        "--norms",
        metavar="on|off",
        case_sensitive=False,
        help="Whether hours, capacities and privacy hold; on by default.",
        rich_help_panel=_TOWN,
    ),
]
Load = Annotated[
    Path | None,
    Option(
        "--load",
        metavar="SAVE",
        help="Go on with a save: in place, unless --save names another file.",
        rich_help_panel=_TOWN,
    ),
]
Save = Annotated[
    Path | None, Option("--save", metavar="FILE", help="Where the game is saved.", rich_help_panel=_TOWN)
]
BuiltInFaculties = Annotated[
    bool,
    Option(
        "--built-in-faculties",
        help="Use the game's own retrieval, reflection and planner in a save that was made with a script's.",
        rich_help_panel=_TOWN,
    ),
]

Model = Annotated[
    str | None,
    Option(
        "--model", metavar="NAME|none", help="The model that residents think with.", rich_help_panel=_MODEL
    ),
]
Host = Annotated[
    str | None,
    Option(
        "--host",
        metavar="URL",
        help="The model's server; by default OLLAMA_HOST, then the local one.",
        rich_help_panel=_MODEL,
    ),
]
Depth = Annotated[
    Literal["light", "full"] | None,
    Option(
        "--depth",
        metavar="light|full",
        case_sensitive=False,
        help="How much residents think; by default the save's, else by the model's speed.",
        rich_help_panel=_MODEL,
    ),
]
Answers = Annotated[
    Path | None,
    Option(
        "--answers",
        metavar="SAVE",
        help="Reuse that run's recorded answers, and fail where it has none.",
        rich_help_panel=_MODEL,
    ),
]
PlainTalk = Annotated[
    bool,
    Option(
        "--plain-talk",
        help="Save time: the model makes every choice, but all that is said stays in plain words.",
        rich_help_panel=_MODEL,
    ),
]

SaveFile = Annotated[Path, Argument(metavar="SAVE", help="A saved game.")]
At = Annotated[
    str | None,
    Option("--at", metavar="TIME", help="A moment of the save, like 2023-02-14T17:00; by default its last."),
]
Force = Annotated[bool, Option("--force", help="Write over an existing file.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object.")]


def moment(at: str | None) -> Tick | None:
    """What `--at` names."""
    from game.lab.typed import time_given

    return None if at is None else time_given(at)
