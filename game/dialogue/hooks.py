"""The moments in a talk at which behaviours join in. Add a function with `@HOOK.add`."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.base.plugins import Hook
from game.dialogue.act import Act, Heard
from game.dialogue.talk import Line, Talk
from game.mind.resident import Mind
from game.world.events import Said

PRESSING = 9.0  # the keenness from which a topic is worth stopping someone for


@dataclass(frozen=True)
class Topic:
    """Something that a resident might bring up."""

    keenness: float  # about 5 for ordinary news
    act: Act
    openly: bool = False  # it may be said in front of those whom it names


@dataclass(frozen=True)
class Decision:
    """What a reply to the visitor has to do."""

    act: Act
    cue: str = ""  # as it is put to the model
    plain: str = ""  # in plain words, unless they depend on what the resident knows


# What they might bring up with a listener.
TOPICS = Hook[[Mind, str], Iterable[Topic]]()
# How they might take up another resident's line, in place of a bare remark.
RESPONSES = Hook[[Mind, Talk, Line], Iterable[Topic]]()
# They have taken in a line, whether or not it was meant for them.
HEARS = Hook[[Mind, Heard], None]()
# They have taken in a line that was meant for them, and its verb has had its effect.
ADDRESSED = Hook[[Mind, Heard], None]()
# They have said a line. The last argument is their memory of doing so, if they keep one.
SPEAKS = Hook[[Mind, Act, Said, int | None], None]()
# What the reply to a line of the visitor's has to do, if a behaviour has a say in that.
REPLIES = Hook[[Mind, Line], Decision | None]()
# More that they could tell the visitor of their day, as a key under [sheet] and its fields.
FACTS = Hook[[Mind], Iterable[tuple[str, dict[str, str]]]]()
