"""What comes of the player's whispers, in a line each."""

from game.language.window import tr
from game.mind.goals import Spread
from game.ui.news.deeds import addressed, voice
from game.ui.scene import Scene
from game.world.events import BondChanged, Event, Intended


def topic(name: str) -> str:
    """Of the notice, so that later word of a whisper replaces the earlier."""
    return f"whisper to {name}"


class Whispers:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._settled: set[int] = set()  # the whispers whose resolve has been told

    def result(self, event: Event) -> str:
        """Empty unless the event is the first resolve that came of a whisper, or comes before that."""
        if not isinstance(event, Intended | BondChanged):
            return ""
        whisper = self._scene.prompt_of(event)
        if whisper is None or whisper.id in self._settled or not self._scene.is_own_whisper(whisper):
            return ""
        if isinstance(event, BondChanged):
            return tr("{who} now feels differently about {name}.", who=event.who, name=addressed(event.to[0]))
        if event.verb == Spread.name:
            return tr("{who} keeps the thought in mind, and may talk about it.", who=event.who)
        self._settled.add(whisper.id)
        return voice(self._scene).sentence(event)
