"""What the critic can find wrong."""

from dataclasses import dataclass
from typing import Literal

Fault = Literal[
    # What the model finds.
    "missing",  # the sentence names a means that is not tracked
    "senseless",  # a deed could not have one of its results
    "misrewarded",  # the reward is not what the story is for
    "drift",  # a deed has nothing to do with the sentence
    # What playing finds.
    "unreachable",  # the best play wins too seldom
    "trivial",  # thoughtless play wins too often
    "dominant",  # one repeated action earns most of what good play gains
    "aimless",  # so does random play
    "unmoved",  # nothing moves a variable
    "unused",  # good play never takes an action
    "overdrawn",  # bills take money that is not there
    "short-sighted",  # play for the reward loses where play for the goal wins
    "misjudged",  # far more or fewer visitors come than the estimate
    "unheard",  # too few hear the story
    "unattended",  # too few come
    "remote",  # word never reaches the person in the goal
]


@dataclass(frozen=True)
class Flaw:
    kind: Fault
    text: str  # what was seen
    penalty: float  # points off a hundred; more for a worse case, so that half a cure counts
    subject: str = ""  # the action, variable, input or resident concerned
    variable: str = ""  # which the action moves senselessly
