"""What comes of the player's whispers, in a line each."""

from game.language.window import tr
from game.ui.news.deeds import addressed, aim
from game.ui.play.scene import Scene
from game.world.events import Event


def topic(name: str) -> str:
    """Of the notice, so that later word of a whisper replaces the earlier."""
    return f"whisper to {name}"


class Whispers:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._settled: set[int] = set()  # the whispers whose resolve has been told

    def result(self, event: Event) -> str:
        """Empty unless the event is the first resolve that came of a whisper, or comes before that."""
        whisper = self._whisper_behind(event) if event.kind in ("intend", "bond") else None
        if whisper is None or whisper.id in self._settled:
            return ""
        if event.kind == "bond":
            return tr("{who} now feels differently about {name}.", who=event.who, name=addressed(event.to[0]))
        if event.details["verb"] == "spread":
            return tr("{who} keeps the thought in mind, and may talk about it.", who=event.who)
        self._settled.add(whisper.id)
        return tr("{who} resolves to {aim}.", who=event.who, aim=aim(self._scene, event))

    def _whisper_behind(self, event: Event) -> Event | None:
        scene = self._scene
        memory = scene.memories.get(event.details.get("memory") or 0)
        source = scene.event(event.details.get("source") or (memory and memory.source) or 0)
        return source if source and scene.is_own_whisper(source) else None
