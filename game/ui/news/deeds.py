"""Events as the window tells them, to a player who is "you"."""

from game.base.words import as_sentence, capitalised
from game.language.window import tr
from game.narration.voice import Voice
from game.ui.news import phrases
from game.ui.scene import Scene
from game.world.events import VISITOR, Acted, BondChanged, Event, Said, Whispered


def voice(scene: Scene) -> Voice:
    def pronoun(who: str) -> str:
        return scene.content.cast[who].pronoun if who in scene.content.cast else "they"

    return Voice(addressed, time=lambda tick: phrases.day_and_time(tick, scene.tick), pronoun=pronoun)


def deed(scene: Scene, event: Event) -> str:
    """A row in a list of deeds. An event that has words of its own is given in those."""
    match event:
        case Said() | Whispered():
            return f"“{event.text}”"
        case Acted():
            return capitalised(event.text)
        case BondChanged():
            return as_sentence(event.reason or event.text)
    return capitalised(voice(scene).clause(event) or event.text)


def addressed(name: str) -> str:
    return tr("you") if name == VISITOR else name
