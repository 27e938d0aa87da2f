"""A choice of yes or no about someone. The model goes by character, and the engine adds how they feel."""

from game.base.words import as_sentence
from game.llm.question import Priority, Question, Reply
from game.mind.prompting.kind import Choice, is_certain
from game.mind.resident import Mind
from game.mind.social import opinions

BAR = (0.3, 0.7)  # a yes needs the odds and the leaning together to pass a bar that is drawn between these
FIRM = 0.3  # how far a bare yes or no moves the odds from even
BEARING = 0.25  # the likeness from which a concern of their own is brought to mind
TEMPER = 2  # with no model, how much it counts that their traits are nearer to one answer than to the other


class Dilemma(Choice[bool]):
    table = "weigh"

    def put(
        self,
        mind: Mind,
        verb: str,
        other: str,
        deed: str,
        leaning: float,
        /,
        minutes: float = 0,
        urgent: bool = False,
        **about: object,
    ) -> None:
        """Asks whether they do a deed: "forgive Ben"."""
        say, reasons = mind.language.text, opinions.on_their_mind(mind, other)
        bond = mind.state.bonds.get(other)
        tie = bond and say("memories.tie", name=mind.first_name_of(other), relation=bond.relation.rstrip("."))
        notes = [tie or self.text(mind, "stranger"), *(each.text[:160] for each in reasons)]
        for memory, _ in mind.recall(
            deed, 1, lambda each: each.kind == "seed" and bool(each.gist), asked=True
        ):
            if mind.likeness(deed, memory.text) >= BEARING:
                notes.append(memory.text[:200])
        if mind.state.mood != "calm":
            notes.append(say("sheet.mood.text", mood=say(f"moods.{mind.state.mood}")))
        text = self.text(
            mind,
            name=mind.persona.first_name,
            traits=mind.traits,
            about=as_sentence(mind.persona.about[:200]),
            notes=" ".join(dict.fromkeys(notes)),
            deed=deed[:300],
        )
        priority = Priority.VISITOR if urgent else Priority.BACKGROUND
        mind.ask(self, self.prompt(mind, text), minutes, priority, (), verb=verb, leaning=leaning, **about)

    def read(self, mind: Mind, question: Question, reply: Reply) -> bool:
        chances = self.odds(mind, question, reply)
        if is_certain(chances):  # a bare yes or no must leave room for how they feel
            return _passes(mind, question, 0.5 + (FIRM if chances["yes"] > 0.5 else -FIRM))
        return _passes(mind, question, chances["yes"])

    def fall_back(self, mind: Mind, question: Question) -> bool:
        return _passes(mind, question, 0.5 + TEMPER * temper(mind, question.about["verb"]))


def temper(mind: Mind, verb: str) -> float:
    """How much nearer their traits are to those of someone who would than of someone who would not."""
    would, would_not = mind.language["tempers"].get(verb, ("", ""))
    return mind.likeness(mind.traits, would) - mind.likeness(mind.traits, would_not) if would else 0


def _passes(mind: Mind, question: Question, odds: float) -> bool:
    drawn = mind.chance(question.about["verb"], question.due)
    return bool(odds + question.about["leaning"] > BAR[0] + (BAR[1] - BAR[0]) * drawn)
