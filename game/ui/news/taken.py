"""How a line of the visitor's was taken, as the player reads it."""

from game.behaviours.gatherings.invitations import INVITE
from game.dialogue.verb import Verb
from game.language.pronouns import PRONOUNS
from game.language.window import tr
from game.plots.mystery.verdicts import ACCUSE
from game.rulebook import RULEBOOK
from game.ui.news import phrases
from game.ui.scene import Scene
from game.world.events import Said

_MISSING = {"venue": "no place named", "person": "nobody named"}


def taken(scene: Scene, line: Said) -> str:
    """The verb, then its person, place and time. Empty if the language has no words for the verb."""
    verbs = scene.content.language["verbs"]
    if line.verb not in verbs:
        return ""
    listener = scene.content.cast.get(line.listener)
    _, them, *_ = PRONOUNS[listener.pronoun if listener else "they"]
    parts = [
        verbs[line.verb]["taken"].format(them=tr(them)),
        line.what,
        line.person if line.verb != ACCUSE.name else "",  # which may be the victim
        phrases.brief(line.venue),
        phrases.day_and_time(line.start, scene.tick) if line.start else "",
    ]
    # What was not made out is the likeliest reason for a puzzling answer.
    needs = RULEBOOK.instances(Verb)[line.verb].needs
    if line.verb == INVITE.name and not line.start:
        parts.append("no place and time made out")
    elif needs in _MISSING and not getattr(line, needs):
        parts.append(_MISSING[needs])
    return "  ·  ".join(tr(part) for part in parts if part)
