"""Running a venture: choosing the day's action, and remembering how it went."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.llm.question import Priority, Prompt, Question, Recalled, Reply
from game.mind import hearing
from game.mind.asking import RARE, Kind, Primer, odds
from game.mind.importance import remember
from game.mind.mind import Mind
from game.words import as_sentence

PRIMER = Primer(
    f"{RARE} pick the option that mends what is short, or else helps the goal. One word.",
    (
        (
            "Options:\nSing: play a show, for more fans\nMend: fix the van, for more van\nWait: do nothing\n"
            "Goal: 100 fans.\nI remember: We broke down.\nNow: fans 20, van 1.\n"
            "I am running out of van, so I need more van first.",
            "Mend",
        ),
        (
            "Options:\nNap: lie in, for more strength\nSow: plant beans, for more crops\nWait: do nothing\n"
            "Goal: 50 crops.\nNow: crops 12, strength 9.\nPlenty of: strength.",
            "Sow",
        ),
    ),
)
MINUTES = 5  # in which to make up one's mind
MEMORIES = 2
OPTIONS_ROOM = 1200  # characters of the prompt, as is the next
STATE_ROOM = 600
_SIZES = {2: ("Small", "Large"), 3: ("Small", "Medium", "Large")}
_PLACES = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth")

Ways = list[
    dict[str, str]
]  # of doing one action, smallest first; each has a `choice`, a `text` and a `price`


@dataclass(frozen=True)
class Option:
    """A legal action."""

    word: str
    helps: str  # what it gives more of
    ways: Ways


def deliberate(mind: Mind, day: int, subject: str, aim: str, state: str, options: list[Option]) -> None:
    pressing = state.rpartition("\n")[2]
    recalled = mind.recall(f"{subject}. {pressing}", MEMORIES)
    lines = [
        f"{each.word.capitalize()}: {each.ways[0]['text']}{each.helps and ', for more ' + each.helps}"
        for each in options
    ]
    text = "\n".join(
        [
            "Options:",
            *(line[: OPTIONS_ROOM // len(lines)] for line in lines),
            f"Goal: {aim}",
            *(f"I remember: {memory.text[:200]}" for memory, _ in recalled),
            state[-STATE_ROOM:],
        ]
    )
    ways = {each.word.capitalize(): each.ways for each in options}
    _ask(mind, PRIMER.choose(text, tuple(ways)), day, ways, [scores for _, scores in recalled])


def stop_deliberating(mind: Mind) -> None:
    """The day has been decided some other way, so an answer that is on its way will be stale."""
    pending = mind.commons.books.desk.pending
    for question in list(pending.values()):
        if question.kind == DECIDE.name:
            pending[question.id] = replace(question, about={**question.about, "ways": {}})


def announce(mind: Mind, news: str, source: int) -> None:
    """Said afresh, it takes the place of its last telling, and crowds out no other aim."""
    mind.state.aims = [aim.id for aim in mind.aims if aim.text != news]
    hearing.take_to_heart(mind, news, source)


def take_stock(mind: Mind, text: str, source: int, momentous: bool = False) -> None:
    """A momentous thing is news to tell."""
    text = as_sentence(text)
    remember(mind, "observation", text, 8 if momentous else 5, "", source=source, gist=text * momentous)


def _ask(mind: Mind, prompt: Prompt, day: int, ways: dict[str, Ways], recalled: Sequence[Recalled]) -> None:
    mind.ask(DECIDE, prompt, MINUTES, Priority.BACKGROUND, recalled, day=day, ways=ways)


class Decide(Kind[str]):
    """First the action; then, if it has parameters, how much."""

    name = "decide"

    def holds(self, mind: Mind, question: Question) -> bool:
        return bool(question.about["ways"])

    def read(self, mind: Mind, question: Question, reply: Reply) -> str:
        """Drawn by the model's odds: its first choice alone would be much the same every day."""
        draw, chances = mind.chance("decide"), odds(question, reply)
        for label, chance in chances.items():
            if (draw := draw - chance) < 0:
                return label
        return max(chances, key=chances.__getitem__)

    def fall_back(self, mind: Mind, question: Question) -> str:
        return mind.pick("decide", question.prompt.labels)

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        day, ways = question.about["day"], question.about["ways"][answer]
        if len(ways) == 1:
            choice, text = ways[0]["choice"], ways[0]["text"]
            mind.world.emit("decide", mind.name, text=text, day=day, choice=choice, call=question.id)
            return
        sizes = dict(zip(_SIZES.get(len(ways), _PLACES), ways, strict=False))
        lines = [
            f"{size}: {way['text'][:80]}{way['price'] and ', paying ' + way['price'][:40]}"
            for size, way in sizes.items()
        ]
        turns = (*question.prompt.turns, answer, "\n".join(["Options:", *lines]))
        prompt = replace(question.prompt, turns=turns, labels=tuple(sizes))
        _ask(mind, prompt, day, {size: [way] for size, way in sizes.items()}, question.recalled)


DECIDE = Decide()
