"""What people are seen to feel: the look on a portrait, and a hop or a shake in the town."""

import math
from dataclasses import dataclass

from game.behaviours.quarrels import APOLOGISE
from game.behaviours.trade import DELIGHT
from game.dialogue.verb import Manner, Verb
from game.rulebook import RULEBOOK
from game.ui.scene import Scene
from game.ui.view.wardrobe import Expression
from game.world.clock import MINUTE, Tick
from game.world.events import Alarmed, Event, Happened, Said, TalkEnded, WantChanged

LINGERS = 15 * MINUTE  # for which a face shows what has just happened, rather than the mood
PLEASING, WOUNDING = 0.08, -0.1  # the liking that a line has to gain or cost before it shows
GESTURE = 3.5  # seconds for which an emote is shown
STORMING = 6.0  # the same for anger, which has to last until they have walked off
MOVEMENT = 0.9  # seconds of hopping or shaking, at the start of a gesture

Faces = tuple[Expression | None, Expression | None]  # the speaker's and the listener's

_MOODS = {
    "calm": Expression.CALM,
    "cheerful": Expression.CHEERFUL,
    "smitten": Expression.SMITTEN,
    "ashamed": Expression.ASHAMED,
}
# These verbs carry no feeling of their own, since the listener has yet to decide how to take them.
_PLAINLY_FELT = {APOLOGISE: Expression.ASHAMED, DELIGHT: Expression.CHEERFUL}
_EMOTES = {
    Expression.CHEERFUL: "smile",
    Expression.HURT: "tear",
    Expression.ANGRY: "anger",
    Expression.SMITTEN: "heart",
    Expression.ASHAMED: "blush",
    Expression.STARTLED: "alarm",
}


@dataclass
class Gesture:
    expression: Expression
    age: float = 0.0

    @property
    def emote(self) -> str:
        return _EMOTES[self.expression]

    @property
    def is_over(self) -> bool:
        return self.age >= (STORMING if self.expression is Expression.ANGRY else GESTURE)

    @property
    def is_sour(self) -> bool:
        return self.expression in (Expression.ANGRY, Expression.HURT)

    def jolt(self, facing: tuple[int, int], walking: bool) -> tuple[int, int]:
        """How far it moves a figure, right and down, in the sprite's pixels."""
        if self.expression is Expression.ANGRY and walking:  # they stamp
            return 0, -round(3 * abs(math.sin(self.age * 14)))
        part = min(self.age / MOVEMENT, 1)
        match self.expression:
            case Expression.STARTLED:
                return 0, -round(7 * _hops(min(2 * part, 1), 1))
            case Expression.CHEERFUL | Expression.SMITTEN:
                return 0, -round(3 * _hops(part, 3))
            case Expression.ANGRY:
                return round(1.4 * math.sin(part * 6 * math.tau)), 0
            case Expression.HURT:
                back = -round(4 * _hops(math.sqrt(part), 1))
                return facing[0] * back, facing[1] * back
        return 0, round(_hops(part, 1))  # they hang their head


class Feelings:
    def __init__(self, scene: Scene) -> None:
        self.gestures: dict[str, Gesture] = {}
        self._scene = scene
        self._latest: dict[str, tuple[Expression, Tick]] = {}

    def expression(self, name: str) -> Expression:
        person = self._scene.person(name)
        if person.alarm:
            return Expression.STARTLED
        if name in self._latest and self._scene.tick - self._latest[name][1] < LINGERS:
            return self._latest[name][0]
        return self.mood(name)

    def mood(self, name: str) -> Expression:
        """Any mood that has no face of its own is a sour one."""
        language, mood = self._scene.content.language, self._scene.person(name).mood
        return _MOODS.get(language.mood_called(mood.text), Expression.HURT) if mood else Expression.CALM

    def note(self, event: Event) -> None:
        """A line changes faces at once, but its gestures wait for `act_out`, to keep time with its bubble."""
        match event:
            case Said():
                self._latest.pop(event.listener, None)
                self._latest |= {name: (face, event.tick) for name, face in _faces_in(event).items()}
            case Alarmed():
                self._feel(event, Expression.STARTLED)
            case Happened():
                self._feel(event, Expression.CHEERFUL if event.fortune > 0 else Expression.HURT)
            case WantChanged(result="met"):
                self._feel(event, Expression.CHEERFUL)
            case TalkEnded():
                angry = (name for name in event.to if self.expression(name) is Expression.ANGRY)
                self.gestures |= {name: Gesture(Expression.ANGRY) for name in angry}

    def act_out(self, line: Said) -> None:
        self.gestures |= {name: Gesture(face) for name, face in _faces_in(line).items()}

    def update(self, seconds: float) -> None:
        for gesture in self.gestures.values():
            gesture.age += seconds
        self.gestures = {name: gesture for name, gesture in self.gestures.items() if not gesture.is_over}

    def _feel(self, event: Event, expression: Expression) -> None:
        self._latest[event.who] = expression, event.tick
        self.gestures[event.who] = Gesture(expression)


def _faces_in(line: Said) -> dict[str, Expression]:
    verb = RULEBOOK.instances(Verb).get(line.verb)
    faces = zip((line.who, line.listener), _faces(verb) if verb else (None, None), strict=True)
    return {name: face for name, face in faces if name and face}


def _faces(verb: Verb) -> Faces:
    liking, attraction = (verb.feeling.liking, verb.feeling.attraction) if verb.feeling else (0.0, 0.0)
    if verb.manner is Manner.ANGRY:
        return Expression.ANGRY, Expression.HURT if liking <= WOUNDING else Expression.STARTLED
    if verb.manner is Manner.COURTING or attraction > 0:
        return Expression.SMITTEN, Expression.SMITTEN if attraction > 0 else None
    if verb.final:  # to turn down an advance is awkward, and any other last word is an angry one
        speaker = Expression.ASHAMED if attraction < 0 else Expression.ANGRY
        return speaker, Expression.HURT if liking <= WOUNDING else None
    if liking <= WOUNDING:
        return None, Expression.HURT
    if liking >= PLEASING:
        return Expression.CHEERFUL, Expression.CHEERFUL
    return _PLAINLY_FELT.get(verb), None


def _hops(part: float, count: int) -> float:
    """A height from 0 to 1, this far through so many hops."""
    return abs(math.sin(part * count * math.pi))
