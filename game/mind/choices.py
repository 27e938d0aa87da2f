"""A choice of yes or no about someone. The model goes by character, and the engine adds how they feel."""

from collections.abc import Iterator

from game.base.words import as_sentence
from game.llm.question import Priority, Reply
from game.mind import opinions
from game.mind.query import Choice, Filed, due_in
from game.mind.resident import Mind
from game.questions.instincts import Guess
from game.questions.reading import is_certain
from game.world.clock import Tick

BAR = (0.3, 0.7)  # a yes needs the odds and the leaning together to pass a bar that is drawn between these
FIRM = 0.3  # how far a bare yes or no moves the odds from even
BEARING = 0.25  # the likeness from which a concern of their own is brought to mind
TEMPER = 2  # with no model, how much it counts that their traits are nearer to one answer than to the other


class Dilemma(Choice[bool]):
    table = "weigh"
    verb: str  # of what is chosen, or answered. The pack's [tempers] may say what sort of person would
    leaning: float  # what their feelings add to the odds of a yes
    is_slight: bool = False  # little hangs on it, so at light depth it is not worth the model's time

    def put(self, mind: Mind, other: str, deed: str, minutes: float = 0, urgent: bool = False) -> None:
        """Asks whether they do a deed that concerns someone: "forgive Ben"."""
        text = self.wording(
            mind,
            name=mind.persona.first_name,
            traits=mind.traits,
            about=as_sentence(mind.persona.about[:200]),
            notes=" ".join(dict.fromkeys(self.notes(mind, other, deed))),
            deed=deed[:300],
        )
        priority = Priority.VISITOR if urgent else Priority.BACKGROUND
        bar = self._bar(mind, due_in(mind, minutes))
        # Their feelings may leave character no say.
        is_settled = not bar - 1 < self.leaning <= bar or (self.is_slight and not mind.deep)
        self.ask(mind, self.prompt(mind, text), minutes, priority, guess=Guess({}, settled=is_settled))

    def notes(self, mind: Mind, other: str, deed: str) -> Iterator[str]:
        """What they have in mind as they choose."""
        if other in mind.bonds:
            yield opinions.tie_in_words(mind, other, mind.first_name_of(other))
        elif other:
            yield self.wording(mind, "stranger")
        yield from (each.text[:160] for each in opinions.on_their_mind(mind, other))
        for memory, _ in mind.recall(deed, 1, lambda each: each.is_own_affair, asked=True):
            if mind.likeness(deed, memory.text) >= BEARING:
                yield memory.text[:200]
        if (mood := mind.relationships.mood) != "calm":
            yield mind.language.text("sheet.mood.text", mood=mind.language[f"moods.{mood}"])

    def read(self, mind: Mind, question: Filed, reply: Reply) -> bool:
        chances = self.odds(mind, question, reply)
        if is_certain(chances):  # a bare yes or no must leave room for how they feel
            return self._passes(mind, question, 0.5 + (FIRM if chances["yes"] > 0.5 else -FIRM))
        # The odds are drawn apart, so that chance seldom overrules a clear verdict.
        yes, no = chances["yes"] ** 2, chances["no"] ** 2
        return self._passes(mind, question, yes / (yes + no))

    def fall_back(self, mind: Mind, question: Filed) -> bool:
        return self._passes(mind, question, 0.5 + TEMPER * temper(mind, self.verb))

    def _passes(self, mind: Mind, question: Filed, odds: float) -> bool:
        return min(max(odds, 0), 1) + self.leaning > self._bar(mind, question.due)

    def _bar(self, mind: Mind, due: Tick) -> float:
        return BAR[0] + (BAR[1] - BAR[0]) * mind.chance(self.verb, due)


def temper(mind: Mind, verb: str, traits: str | None = None) -> float:
    """How far some traits, by default their own, incline someone to a verb. Below 0 they are against it."""
    would, would_not = mind.language["tempers"].get(verb, ("", ""))
    traits = mind.traits if traits is None else traits
    return mind.likeness(traits, would) - mind.likeness(traits, would_not) if would and traits else 0
