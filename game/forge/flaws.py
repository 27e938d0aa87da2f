"""What the critic can find wrong."""

from dataclasses import dataclass
from typing import Literal

Fault = Literal[
    # What the model finds.
    "missing",
    "senseless",
    "misrewarded",
    "drift",
    # What playing finds.
    "unreachable",
    "trivial",
    "dominant",
    "aimless",
    "unmoved",
    "unused",
    "overdrawn",
    "short-sighted",
    "misjudged",
    "unheard",
    "unattended",
    "remote",
]


@dataclass(frozen=True)
class Flaw:
    kind: Fault
    text: str  # what was seen
    penalty: float  # points off a hundred; more for a worse case, so that half a cure counts
    subject: str = ""  # the action, variable, input or resident concerned
    variable: str = ""  # which the action moves senselessly
