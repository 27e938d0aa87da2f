"""Every verb, once: what it changes in a listener, and what it calls for. Its words are in the pack."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Literal

from game.language.pack import Language


@dataclass(frozen=True)
class Feeling:
    """What something does to an opinion. Each runs from -1 to 1."""

    liking: float = 0.0
    trust: float = 0.0
    attraction: float = 0.0
    days: float = 7  # in which half of it fades


@dataclass(frozen=True)
class Verb:
    name: str
    news: bool = False  # it carries a fact, which the listener keeps and may pass on
    errand: bool = False  # it asks for something to be done, which is weighed and then intended
    needs: str = ""  # the part of the act without which that cannot be done
    feeling: Feeling | None = None
    answer: str = ""  # the verb that a resident answers it with; with none, the floor is open
    otherwise: str = ""  # with this, the listener chooses between `answer` and it
    weight: float = 2  # the importance of having heard it, until that is rated
    manner: Literal["plain", "hushed", "angry", "courting"] = "plain"  # which decides who else takes note
    final: bool = False  # the talk ends on it
    exact: bool = False  # it gives the player directions, evidence or a price, so the model may not reword it


_VERBS = (
    # Telling
    Verb("tell", news=True, answer="remark", weight=5),
    Verb("gossip", news=True, answer="remark", weight=5),
    Verb("wish", news=True, answer="remark", weight=4),
    Verb("complain", news=True, answer="remark", weight=5),
    Verb(
        "confide",
        news=True,
        answer="reassure",
        feeling=Feeling(0.05, 0.15, days=14),
        weight=6,
        manner="hushed",
    ),
    Verb("betray", news=True, answer="remark", weight=7, manner="hushed"),
    Verb("warn", answer="deny", feeling=Feeling(0.05, 0.1), weight=7, manner="hushed"),
    Verb("shout", news=True, weight=7),
    Verb("introduce", news=True, answer="introduce", weight=3),
    Verb("ask", answer="update"),
    Verb("greet", exact=True),
    Verb("reminisce"),
    Verb("unclear"),
    # Asking for something
    Verb("invite", news=True, answer="accept", weight=6),
    Verb("cancel", news=True, answer="remark", weight=6),
    Verb("canvass", news=True, answer="support", otherwise="oppose", weight=6),
    Verb("relay", news=True, errand=True, needs="person", answer="remark", weight=5),
    Verb("follow", errand=True),
    Verb("help", errand=True, answer="accept"),
    Verb("lead", errand=True, needs="venue"),
    Verb("go", errand=True, needs="venue"),
    Verb("dismiss"),
    Verb("volunteer", weight=3),
    Verb("order", weight=3),
    Verb("request", exact=True),
    # Moving someone
    Verb("chat", feeling=Feeling(0.04, 0.02, days=14)),
    Verb("praise", answer="thank", feeling=Feeling(0.1, days=3), weight=4),
    Verb("give", weight=5),
    Verb("flirt", answer="requite", otherwise="reject", weight=6, manner="courting"),
    Verb("confess", answer="requite", otherwise="reject", weight=9, manner="courting"),
    Verb(
        "insult",
        answer="retort",
        otherwise="bristle",
        feeling=Feeling(-0.45, -0.15, -0.2, days=4),
        weight=7,
        manner="angry",
    ),
    Verb("confront", answer="apologise", otherwise="defy", weight=7, manner="angry"),
    Verb("apologise", answer="forgive", otherwise="rebuff", weight=6),
    # A mystery
    Verb("inquire", weight=4),
    Verb("accuse", weight=8),
    *(Verb(name, exact=True) for name in ("alibi", "testify", "withhold", "challenge", "own_up")),
    # Answering
    *(
        Verb(name, exact=True)
        for name in ("show", "quote", "sell", "query", "excuse", "reward", "delight", "shrug")
    ),
    Verb("requite", feeling=Feeling(0.1, attraction=0.15), weight=7),
    Verb("reject", feeling=Feeling(-0.1, attraction=-0.35, days=10), weight=7, final=True),
    Verb("forgive", feeling=Feeling(0.15, 0.05), weight=6),
    Verb("rebuff", feeling=Feeling(-0.1, days=3), weight=6, final=True),
    Verb("retort", feeling=Feeling(-0.25, -0.05, days=4), weight=6, final=True),
    Verb("defy", feeling=Feeling(-0.2, -0.1, days=4), weight=6, final=True),
    Verb("support", feeling=Feeling(0.1, 0.05), weight=5),
    Verb("oppose", feeling=Feeling(-0.08, days=3), weight=5),
    Verb("bristle", final=True),
    Verb("update", answer="remark"),
    *map(Verb, ("remark", "scoff", "knew", "doubt", "deny", "probe", "resent", "thank", "reassure")),
    *map(Verb, ("accept", "confirm", "decline", "answer", "part")),
)
VERBS = {verb.name: verb for verb in _VERBS}

# What can be intended, besides an errand.
CALLS = (  # finding someone, to say it to them
    *("relay", "tell", "confide", "betray", "warn", "deny", "invite", "bring"),
    *("praise", "flirt", "confess", "insult", "confront", "apologise"),
    *("show", "request"),  # to the visitor alone
)
APPOINTMENTS = ("attend", "prepare")  # being somewhere at a time
PROJECTS = ("quit", "campaign", "pursue", "avoid")  # which shape the days that follow
INTENDED = (*CALLS, *APPOINTMENTS, *PROJECTS, "spread")


def open_verbs(language: Language, plots: Collection[str] = ()) -> dict[str, Any]:
    """The pack's entries for what a typed line may be taken as, in a story with these plots."""
    return {name: verb for name, verb in language["verbs"].items() if verb.get("when", "") in ("", *plots)}
