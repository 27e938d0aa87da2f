"""Running a venture: choosing the day's action, and remembering how it went."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.base.words import as_sentence
from game.llm.question import Priority, Prompt, Question, Recalled, Reply
from game.mind.memory.importance import remember
from game.mind.planning import aims, intentions
from game.mind.prompting.kind import Kind, odds
from game.mind.resident import Mind

MINUTES = 5  # in which to make up one's mind
MEMORIES = 2
OPTIONS_ROOM = 1200  # characters of the prompt, as is the next
STATE_ROOM = 600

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
        DECIDE.text(
            mind,
            "helpful" if each.helps else "option",
            word=each.word.capitalize(),
            text=each.ways[0]["text"],
            helps=each.helps,
        )
        for each in options
    ]
    text = "\n".join(
        [
            DECIDE.text(mind, "options"),
            *(line[: OPTIONS_ROOM // len(lines)] for line in lines),
            DECIDE.text(mind, "goal", aim=aim),
            *(DECIDE.text(mind, "memory", text=memory.text[:200]) for memory, _ in recalled),
            state[-STATE_ROOM:],
        ]
    )
    ways = {each.word.capitalize(): each.ways for each in options}
    _ask(mind, DECIDE.primer(mind).choose(text, tuple(ways)), day, ways, [scores for _, scores in recalled])


def stop_deliberating(mind: Mind) -> None:
    """The day has been decided some other way, so an answer that is on its way will be stale."""
    pending = mind.commons.books.desk.pending
    for question in list(pending.values()):
        if question.kind == DECIDE.name:
            pending[question.id] = replace(question, about={**question.about, "ways": {}})


def announce(mind: Mind, news: str, source: int) -> None:
    """Said afresh, it takes the place of its last telling, and crowds out no other aim."""
    for aim in mind.intending("spread"):
        if aim.text == news:
            intentions.end(mind, aim, "done")
    aims.have_thought(mind, news, source)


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
        names = mind.language[self.name][{2: "two", 3: "three"}.get(len(ways), "many")]
        sizes = dict(zip(names, ways, strict=False))
        lines = [
            self.text(
                mind,
                "costly" if way["price"] else "option",
                word=size,
                text=way["text"][:80],
                price=way["price"][:40],
            )
            for size, way in sizes.items()
        ]
        turns = (*question.prompt.turns, answer, "\n".join([self.text(mind, "options"), *lines]))
        prompt = replace(question.prompt, turns=turns, labels=tuple(sizes))
        _ask(mind, prompt, day, {size: [way] for size, way in sizes.items()}, question.recalled)


DECIDE = Decide()
