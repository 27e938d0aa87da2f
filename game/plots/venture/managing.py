"""Running a venture: choosing the day's action, and remembering how it went."""

from dataclasses import dataclass, replace

from game.base.words import as_sentence
from game.llm.question import Reply
from game.mind.goals import Spread
from game.mind.importance import remember
from game.mind.query import Filed, Query
from game.mind.reflection import thoughts
from game.mind.resident import Mind
from game.questions.reading import odds
from game.world.events import Decided

MINUTES = 5  # in which to make up one's mind
MEMORIES = 2
OPTIONS_ROOM = 1200  # characters of the prompt, as is the next
STATE_ROOM = 600


@dataclass(frozen=True)
class Way:
    """One size of an action."""

    choice: str
    text: str
    price: str


@dataclass(frozen=True)
class Option:
    """A legal action."""

    word: str
    helps: str  # what it gives more of
    ways: list[Way]  # the smallest first


def deliberate(mind: Mind, day: int, subject: str, aim: str, state: str, options: list[Option]) -> None:
    pressing = state.rpartition("\n")[2]
    recalled = mind.recall(f"{subject}. {pressing}", MEMORIES)
    lines = [
        Deliberation.wording(
            mind,
            "helpful" if each.helps else "option",
            word=each.word.capitalize(),
            text=each.ways[0].text,
            helps=each.helps,
        )
        for each in options
    ]
    text = "\n".join(
        [
            Deliberation.wording(mind, "options"),
            *(line[: OPTIONS_ROOM // len(lines)] for line in lines),
            Deliberation.wording(mind, "goal", aim=aim),
            *(Deliberation.wording(mind, "memory", text=memory.text[:200]) for memory, _ in recalled),
            state[-STATE_ROOM:],
        ]
    )
    ways = {each.word.capitalize(): each.ways for each in options}
    prompt = Deliberation.primer(mind).choose(text, labels=tuple(ways))
    Deliberation(day=day, ways=ways).ask(mind, prompt, MINUTES, recalled=[scores for _, scores in recalled])


def stop_deliberating(mind: Mind) -> None:
    """The day has been decided some other way, so an answer that is on its way will be stale."""
    for question in mind.commons.shared.pending.for_model.values():
        if isinstance(question.query, Deliberation):
            question.query.ways = {}


def announce(mind: Mind, news: str, source: int) -> None:
    """Gives them news to pass round. It replaces its last telling, so as to crowd out no other aim."""
    for aim in mind.agenda.open(Spread):
        if aim.text == news:
            aim.finish(mind)
    thoughts.have_thought(mind, news, source)


def take_stock(mind: Mind, text: str, source: int, momentous: bool = False) -> None:
    """Has them remember how a day went. A momentous thing is news to tell."""
    text = as_sentence(text)
    remember(mind, "observation", text, 8 if momentous else 5, source=source, gist=text if momentous else "")


class Deliberation(Query[str]):
    """First the action; then, if it has parameters, how much."""

    name = "decide"
    day: int
    ways: dict[str, list[Way]]  # by label

    def holds(self, mind: Mind) -> bool:
        return bool(self.ways)

    def read(self, mind: Mind, question: Filed, reply: Reply) -> str:
        """Drawn by the model's odds: its first choice alone would be much the same every day."""
        draw, chances = mind.chance("decide"), odds(question, reply)
        for label, chance in chances.items():
            if (draw := draw - chance) < 0:
                return label
        return max(chances, key=chances.__getitem__)

    def fall_back(self, mind: Mind, question: Filed) -> str:
        return mind.pick("decide", question.prompt.labels)

    def use(self, mind: Mind, question: Filed, answer: str) -> None:
        ways = self.ways[answer]
        if len(ways) == 1:
            mind.world.emit(
                Decided(mind.name, text=ways[0].text, day=self.day, choice=ways[0].choice, call=question.id)
            )
            return
        names = mind.language[self.name][{2: "two", 3: "three"}.get(len(ways), "many")]
        sizes = dict(zip(names, ways, strict=False))
        lines = [
            self.wording(
                mind,
                "costly" if way.price else "option",
                word=size,
                text=way.text[:80],
                price=way.price[:40],
            )
            for size, way in sizes.items()
        ]
        turns = (*question.prompt.turns, answer, "\n".join([self.wording(mind, "options"), *lines]))
        prompt = replace(question.prompt, turns=turns, labels=tuple(sizes))
        sizing = Deliberation(day=self.day, ways={size: [way] for size, way in sizes.items()})
        sizing.ask(mind, prompt, MINUTES, recalled=question.recalled)
