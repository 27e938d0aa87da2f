"""Every verb, once: what it changes in a listener, and what it calls for. Its words are in the pack."""

from dataclasses import dataclass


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
    weight: float = 2  # the importance of having heard it, until that is rated


_VERBS = (
    # Telling
    Verb("tell", news=True, answer="remark", weight=5),
    Verb("gossip", news=True, answer="remark", weight=5),
    Verb("wish", news=True, answer="remark", weight=4),
    Verb("complain", news=True, answer="remark", weight=5),
    Verb("confide", news=True, answer="remark", feeling=Feeling(0.05, 0.15, days=14), weight=6),
    Verb("introduce", news=True, answer="introduce", weight=3),
    Verb("ask", answer="update"),
    # Asking for something
    Verb("invite", news=True, answer="accept", weight=6),
    Verb("cancel", news=True, answer="remark", weight=6),
    Verb("relay", news=True, errand=True, needs="person", answer="remark", weight=5),
    Verb("follow", errand=True),
    Verb("help", errand=True),
    Verb("lead", errand=True, needs="venue"),
    Verb("go", errand=True, needs="venue"),
    Verb("order"),
    # Moving someone
    Verb("chat", feeling=Feeling(0.04, 0.02, days=14)),
    Verb("praise", feeling=Feeling(0.1, days=3), weight=4),
    Verb("give", feeling=Feeling(0.15, 0.03), weight=5),
    Verb("flirt", feeling=Feeling(0.03, attraction=0.15, days=4), weight=6),
    Verb("insult", feeling=Feeling(-0.45, -0.15, -0.2, days=4), weight=7),
    Verb("apologise", weight=5),
    # Answering
    *map(Verb, ("remark", "scoff", "knew", "accept", "confirm", "decline", "answer", "part")),
    Verb("update", answer="remark"),
)
VERBS = {verb.name: verb for verb in _VERBS}
