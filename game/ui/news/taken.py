"""How a line of the visitor's was taken, as the player reads it."""

from game.language.pronouns import PRONOUNS
from game.language.window import tr
from game.mind.social.verbs import VERBS
from game.ui.news import phrases
from game.ui.play.scene import Scene
from game.world.events import Event

_MISSING = {"venue": "no place named", "person": "nobody named"}


def taken(scene: Scene, line: Event) -> str:
    """The verb, then its person, place and time. Empty for a line of an old save, which has no verb."""
    details, verbs = line.details, scene.content.language["verbs"]
    if (verb := details.get("verb", "")) not in verbs:
        return ""
    listener = scene.content.cast.get(details.get("listener", ""))
    _, them, *_ = PRONOUNS[listener.pronoun if listener else "they"]
    parts = [
        verbs[verb]["taken"].format(them=tr(them)),
        details.get("what"),
        details.get("person"),
        phrases.brief(details.get("venue", "")),
        details.get("start") and phrases.day_and_time(details["start"], scene.tick),
    ]
    # What was not made out is the likeliest reason for a puzzling answer.
    if verb == "invite" and not details.get("start"):
        parts.append("no place and time made out")
    elif not details.get(VERBS[verb].needs):
        parts.append(_MISSING.get(VERBS[verb].needs))
    return "  ·  ".join(tr(part) for part in parts if part)
