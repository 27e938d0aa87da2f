"""An event in plain words."""

from game.base.words import as_sentence
from game.lab.measures.resolves import purpose, was_asked
from game.lab.reports.wording import capitalised
from game.language.window import tr
from game.ui.news import phrases
from game.ui.play.scene import Scene
from game.world.events import VISITOR, Event
from game.world.town import short_name

_ENDINGS = {"done": "Managed to", "dropped": "Gave up the plan to", "refused": "Refused to"}


def deed(scene: Scene, event: Event) -> str:
    """What happened, without who did it. Empty if the event has no words."""
    place, text, details = phrases.brief(event.place), event.text, event.details
    match event.kind:
        case "say" | "whisper":
            return f"“{text}”"
        case "plan":
            return "Planned the day"
        case "alarm":
            return tr("Dropped everything: the {thing} is {text}", thing=short_name(event.object), text=text)
        case "object":
            return tr("The {thing} is {text}", thing=short_name(event.object), text=text)
        case "decide":
            return tr("Decided to {text}", text=text)
        case "intend":
            wish = "Wants" if details["verb"] == "spread" else "Agreed" if was_asked(event) else "Resolved"
            return tr("{wish} to {aim}", wish=wish, aim=aim(scene, event))
        case "outcome":
            return f"{tr(_ENDINGS[details['result']])} {aim(scene, event)}"
        case "promise" if (intention := scene.intention_of(event)) and intention.to:
            return tr("Arranged to {aim}", aim=aim(scene, intention))
        case "promise":
            return tr("Decided to go to {place}: {text}", place=place, text=text)
        case "decline" | "withdraw":
            return tr(
                "Decided {what}: {text}",
                what="not to go" if event.kind == "decline" else "against it after all",
                text=text,
            )
        case "refuse":
            return tr("Was turned away from {place}: {text}", place=place, text=text)
        case "notice":
            return tr("Noticed: {text}", text=text)
        case "mood":
            return tr("Began to feel {text}", text=text)
        case "bond":
            return as_sentence(details.get("reason") or text)
    return capitalised(text)


def aim(scene: Scene, event: Event) -> str:
    """What an intention is, or was, to follow "to"."""
    if event.kind == "intend" and event.details["verb"] == "attend":
        when = phrases.day_and_time(event.details.get("start", event.tick), scene.tick)
        what = (
            tr("meet {name}", name=addressed(event.to[0]))
            if event.to
            else tr("go to {text}", text=event.text)
        )
        return tr("{what} at {place}, {when}", what=what, place=phrases.brief(event.place), when=when)
    persona = scene.content.cast.get(event.who)
    return purpose(event, persona.pronoun if persona else "they")


def addressed(name: str) -> str:
    return "you" if name == VISITOR else name
