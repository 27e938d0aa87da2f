"""The prompt of a talk with the visitor, which grows by a turn for each of the resident's lines.

It starts with a short core. The rest of the sheet is dealt out a few facts a turn, and the server reads
those while the player reads and types. Only a fact that bears on a line has to be read after it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.base.words import is_unspaced
from game.dialogue import sheet
from game.dialogue.sheet import Hidden
from game.dialogue.talk import Talk
from game.llm.question import Prompt
from game.mind.resident import Mind
from game.questions import speech
from game.world.events import VISITOR

# In tokens.
AHEAD = 75  # of facts that are dealt out before a line, so that a slow machine has read them when it is sent
NOTES = 55  # of facts that may follow a line, and so hold up its reply
ROOM = 1250  # of earlier turns, past which only the last few are kept
WHOLE = 1650  # of a prompt, which leaves room for another model's coaching and for the reply
KEPT = 3  # turns
TOPICAL = 0.35  # the likeness to what was just said, from which a fact is dealt out first


@dataclass(frozen=True)
class Transcript:
    """All that the model has been shown of a talk, and what it will be shown before the next line."""

    core: str
    turns: tuple[str, ...] = ()
    ahead: tuple[str, ...] = ()
    since: int = 0  # the event from which it holds what was said

    def has(self, fact: str) -> bool:
        return any(fact.rstrip(".。") in text for text in (self.core, *self.turns, *self.ahead))

    def prompt(
        self, mind: Mind, typed: str = "", notes: Sequence[str] = (), cues: Sequence[str] = ()
    ) -> Prompt:
        turn = speech.chat_turn(
            mind.language, self.ahead, mind.commons.shared.visitor_name, typed, notes, cues
        )
        turns = (*self.turns, turn)
        while len(turns) > 1 and sum(map(tokens, (self.core, *turns))) > WHOLE:  # only after very long lines
            turns = turns[2:]
        return speech.chat(mind.language, self.core, turns)


def core(mind: Mind) -> str:
    return speech.chat_core(mind.language, mind.voice, [fact.text for fact in sheet.core(mind)])


def transcript(mind: Mind, talk: Talk) -> Transcript:
    """What the model has been shown of a talk. A line that has yet to be answered is left out."""
    exchanges: list[tuple[int, str, str]] = []
    typed, since = "", 0
    for line in talk.lines:
        since = since or line.event
        if line.act.speaker == VISITOR:
            typed = line.text
            continue
        unworded = speech.chat_turn(mind.language, (), mind.commons.shared.visitor_name, typed)
        exchanges.append((since, line.prompted or unworded, line.text))
        typed, since = "", 0
        if sum(tokens(asked + said) for _, asked, said in exchanges) > ROOM:
            del exchanges[:-KEPT]  # many at once, since each cut makes the server read the rest again
    turns = tuple(text for _, *texts in exchanges for text in texts)
    return Transcript(
        talk.core or core(mind), turns, tuple(talk.ahead), exchanges[0][0] if exchanges else since
    )


def settled(mind: Mind, talk: Talk) -> Transcript:
    """The transcript, with its core fixed for the rest of the talk."""
    talk.core = talk.core or core(mind)
    return transcript(mind, talk)


def whole(mind: Mind, hide: Hidden) -> Transcript:
    """A transcript with all of the sheet at once, for questions that nobody is waiting on."""
    return Transcript(core(mind), ahead=tuple(fact.text for fact in sheet.facts(mind, hide)))


def deal(mind: Mind, talk: Talk) -> None:
    """Picks the facts to show before the visitor's next line. Their first has to wait for the core alone."""
    talk.ahead = []
    shown = settled(mind, talk)
    if talk.lines_of(VISITOR):
        said = " ".join(line.text for line in talk.lines[-2:])
        unread = [fact for fact in sheet.facts(mind, since=shown.since) if not shown.has(fact.text)]
        # Their own life comes early, because a line finds the other facts by itself more surely.
        unread.sort(key=lambda fact: (-max(mind.likeness(said, fact.text), TOPICAL), not fact.is_own_affair))
        talk.ahead = within(AHEAD, (fact.text for fact in unread))


def within(budget: int, facts: Iterable[str]) -> list[str]:
    """The first, and as many more as fit into so many tokens."""
    kept: list[str] = []
    for fact in facts:
        if not kept or tokens("".join(kept) + fact) <= budget:
            kept.append(fact)
    return kept


def tokens(text: str) -> float:
    """Roughly how many a text has. A token is a character of Chinese, or about four letters."""
    return len(text) if is_unspaced(text) else len(text.encode()) / 3.8
