"""A run's events, indexed for the patterns to search."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from game.base.words import given_name
from game.behaviours.quarrels import APOLOGISE
from game.mind.memory.record import Memory
from game.world.events import VISITOR, Arrived, BondChanged, E, Event, FavourChanged, Noticed, Said, of_kind

Feeling = BondChanged | Noticed


class History:
    def __init__(self, events: Sequence[Event], memories: Iterable[Memory]) -> None:
        self.used: set[int] = set()  # the events that are already in a story
        self._memories = {memory.id: memory for memory in memories}
        self._kinds: defaultdict[type[Event], list[Event]] = defaultdict(list)
        for event in events:
            self._kinds[type(event)].append(event)
        self._kinds[Said] = [*_as_meant(self.of(Said))]
        self._answers = _answers(self.of(Said))
        self._prompts = {
            self._answers[line.id].id: line for line in self.of(Said) if line.id in self._answers
        }
        self._visitor = next((each.text for each in reversed(self.of(Arrived))), "the visitor")
        self._namesakes = Counter(given_name(self.name(who)) for who in {each.who for each in events})
        self._apologies = {
            (favour.who, task.person)
            for favour in self.of(FavourChanged)
            for task in favour.tasks
            if task.kind == "apology"
        }

    def of(self, kind: type[E]) -> list[E]:
        """Those that no story has used, in order."""
        return [each for each in of_kind(self._kinds[kind], kind) if each.id not in self.used]

    def lines(self, *verbs: str) -> list[Said]:
        return [line for line in self.of(Said) if line.verb in verbs]

    def feelings(self, *causes: str) -> list[Feeling]:
        felt: list[Feeling] = [*self.of(BondChanged), *self.of(Noticed)]
        return in_order(each for each in felt if each.cause in causes)

    def answer(self, line: Event, *verbs: str) -> list[Said]:
        """What its listener said back, if that had one of these verbs."""
        answer = self._answers.get(line.id)
        return [answer] if answer and answer.verb in verbs else []

    def prompt(self, answer: Said) -> Said | None:
        """The line that this one answers."""
        return self._prompts.get(answer.id)

    def memory(self, feeling: Feeling) -> Memory | None:
        return self._memories.get(feeling.memory or 0)

    def principal(self, line: Event) -> str:
        """For whom a line is spoken: the visitor may be carrying someone's apology."""
        if isinstance(line, Said) and (line.who, line.verb) == (VISITOR, APOLOGISE.name):
            return line.person if (line.person, listener(line)) in self._apologies else line.who
        return line.who

    def name(self, who: str) -> str:
        return self._visitor if who == VISITOR else who

    def short_name(self, who: str) -> str:
        first = given_name(self.name(who))
        return first if who != VISITOR and self._namesakes[first] < 2 else self.name(who)


def verb(event: Event) -> str:
    """Empty for anything but a line."""
    return event.verb if isinstance(event, Said) else ""


def listener(event: Event) -> str:
    """To whom a line was spoken, or whom a feeling is about."""
    if isinstance(event, Said) and event.listener:
        return event.listener
    return next(iter(event.to), "")


def candidate_of(plea: Said) -> str:
    """Only the visitor canvasses for others."""
    return (plea.person or VISITOR) if plea.who == VISITOR else plea.who


def in_order(events: Iterable[E]) -> list[E]:
    return [event for _, event in sorted({event.id: event for event in events}.items())]


def _as_meant(lines: list[Said]) -> list[Said]:
    """Without the visitor's lines that were taken wrongly, and the answers that those got."""
    slips = [(line.corrects, line) for line in lines if line.corrects]

    def is_void(line: Said) -> bool:
        return any(first <= line.id < again.id and line.talk == again.talk for first, again in slips)

    return [line for line in lines if not is_void(line)]


def _answers(lines: list[Said]) -> dict[int, Said]:
    answers: dict[int, Said] = {}
    unanswered: dict[tuple[int, str, str], Said] = {}
    for line in lines:
        if asked := unanswered.pop((line.talk, listener(line), line.who), None):
            answers[asked.id] = line
        unanswered[line.talk, line.who, listener(line)] = line
    return answers
