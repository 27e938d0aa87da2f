"""A run's events, indexed for the patterns to search."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from game.base.words import given_name
from game.mind.memory.record import Memory
from game.world.events import VISITOR, Event


class History:
    def __init__(self, events: Sequence[Event], memories: Iterable[Memory]) -> None:
        self.used: set[int] = set()  # the events that are already in a story
        self._memories = {memory.id: memory for memory in memories}
        self._kinds: defaultdict[str, list[Event]] = defaultdict(list)
        for event in events:
            self._kinds[event.kind].append(event)
        self._kinds["say"] = _as_meant(self._kinds["say"])
        self._answers = _answers(self._kinds["say"])
        self._prompts = {
            self._answers[line.id].id: line for line in self.of("say") if line.id in self._answers
        }
        self._visitor = next((each.text for each in reversed(self._kinds["arrive"])), "the visitor")
        self._namesakes = Counter(given_name(self.name(who)) for who in {each.who for each in events})
        self._apologies = {
            (request.who, task["person"])
            for request in self._kinds["request"]
            for task in request.details["tasks"]
            if task["kind"] == "apology"
        }

    def of(self, *kinds: str) -> list[Event]:
        """Those that no story has used, in order."""
        return in_order(each for kind in kinds for each in self._kinds[kind] if each.id not in self.used)

    def lines(self, *verbs: str) -> list[Event]:
        return [line for line in self.of("say") if verb(line) in verbs]

    def feelings(self, *causes: str) -> list[Event]:
        return [each for each in self.of("bond", "notice") if each.details.get("cause") in causes]

    def answer(self, line: Event, *verbs: str) -> list[Event]:
        """What its listener said back, if that had one of these verbs."""
        answer = self._answers.get(line.id)
        return [answer] if answer and verb(answer) in verbs else []

    def prompt(self, answer: Event) -> Event | None:
        """The line that this one answers."""
        return self._prompts.get(answer.id)

    def memory(self, feeling: Event) -> Memory | None:
        return self._memories.get(feeling.details.get("memory") or 0)

    def principal(self, line: Event) -> str:
        """For whom a line is spoken: the visitor may be carrying someone's apology."""
        person = line.details.get("person", "")
        carried = (line.who, verb(line)) == (VISITOR, "apologise")
        return person if carried and (person, listener(line)) in self._apologies else line.who

    def name(self, who: str) -> str:
        return self._visitor if who == VISITOR else who

    def short_name(self, who: str) -> str:
        first = given_name(self.name(who))
        return first if who != VISITOR and self._namesakes[first] < 2 else self.name(who)


def verb(event: Event) -> str:
    """Empty in a save of format 1, and for anything but a line."""
    return str(event.details.get("verb", "")) if event.kind == "say" else ""


def listener(event: Event) -> str:
    """To whom a line was spoken, or whom a feeling is about."""
    return str(event.details.get("listener") or next(iter(event.to), ""))


def candidate_of(plea: Event) -> str:
    """Only the visitor canvasses for others."""
    return str(plea.details.get("person", VISITOR)) if plea.who == VISITOR else plea.who


def in_order(events: Iterable[Event]) -> list[Event]:
    return [event for _, event in sorted({event.id: event for event in events}.items())]


def _as_meant(lines: list[Event]) -> list[Event]:
    """Without the visitor's lines that were taken wrongly, and the answers that those got."""
    slips = [(line.details["corrects"], line) for line in lines if line.details.get("corrects")]

    def is_void(line: Event) -> bool:
        talk = line.details.get("talk")
        return any(
            first <= line.id < again.id and talk == again.details.get("talk") for first, again in slips
        )

    return [line for line in lines if not is_void(line)]


def _answers(lines: list[Event]) -> dict[int, Event]:
    answers, unanswered = {}, dict[object, Event]()
    for line in lines:
        talk = line.details.get("talk")
        if asked := unanswered.pop((talk, listener(line), line.who), None):
            answers[asked.id] = line
        unanswered[talk, line.who, listener(line)] = line
    return answers
