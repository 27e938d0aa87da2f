"""An event in plain words."""

from game.lab.resolves import purpose, was_asked
from game.lab.wording import capitalised
from game.ui import phrases
from game.ui.scene import Scene
from game.words import as_sentence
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
            return f"Dropped everything: the {short_name(event.object)} is {text}"
        case "object":
            return f"The {short_name(event.object)} is {text}"
        case "decide":
            return f"Decided to {text}"
        case "intend":
            wish = "Wants" if details["verb"] == "spread" else "Agreed" if was_asked(event) else "Resolved"
            return f"{wish} to {aim(scene, event)}"
        case "outcome":
            return f"{_ENDINGS[details['result']]} {aim(scene, event)}"
        case "promise" if (intention := scene.intention_of(event)) and intention.to:
            return f"Arranged to {aim(scene, intention)}"
        case "promise":
            return f"Decided to go to {place}: {text}"
        case "decline" | "withdraw":
            return f"Decided {'not to go' if event.kind == 'decline' else 'against it after all'}: {text}"
        case "refuse":
            return f"Was turned away from {place}: {text}"
        case "notice":
            return f"Noticed: {text}"
        case "mood":
            return f"Began to feel {text}"
        case "bond":
            return as_sentence(details.get("reason") or text)
    return capitalised(text)


def aim(scene: Scene, event: Event) -> str:
    """What an intention is, or was, to follow "to"."""
    if event.kind == "intend" and event.details["verb"] == "attend":
        when = phrases.day_and_time(event.details.get("start", event.tick), scene.tick)
        what = f"meet {addressed(event.to[0])}" if event.to else f"go to {event.text}"
        return f"{what} at {phrases.brief(event.place)}, {when}"
    persona = scene.content.cast.get(event.who)
    return purpose(event, persona.pronoun if persona else "they")


def addressed(name: str) -> str:
    return "you" if name == VISITOR else name
