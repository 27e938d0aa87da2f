"""Intentions and their outcomes in words, for the window and the trace alike."""

from game.language.pack import every_language
from game.language.pronouns import third_person
from game.language.window import tr
from game.mind.planning.errands import ERRANDS
from game.world.events import Event


def purpose(event: Event, pronoun: str = "they") -> str:
    """What an `intend` or an `outcome` is about, to follow "means to"."""
    match event.details.get("verb"):
        case "spread":
            return tr("talk about this: “{text}”", text=event.text)
        case "attend":
            return tr("be at {text}", text=event.text)
    return third_person(event.text, "", pronoun)


def was_asked(intention: Event) -> bool:
    verb = intention.details.get("verb")
    return verb in ERRANDS or (verb == "prepare" and bool(intention.to))


def is_echo(event: Event) -> bool:
    """Whether a `promise`, a `decline` or a `withdraw` says the same, with the place and the time."""
    details = event.details
    if event.kind not in ("intend", "outcome") or details.get("verb") != "attend":
        return False
    return details.get("result") != "done" and all(
        details.get("reason") != each["reasons.missed"] for each in every_language()
    )
