"""The kinds of story. Each pattern gathers events that share its roles: a pair, a secret, an object."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import groupby
from typing import TypeVar

from game.lab.chronicle.history import History, candidate_of, in_order, listener, verb
from game.lab.chronicle.tale import occasion
from game.lab.reports.wording import capitalised
from game.language.window import tr
from game.world.clock import DAY
from game.world.events import Event
from game.world.town import building, short_name

LULL = 3 * DAY  # after which what passes between the same people is a new story
QUARRELLING = ("insult", "confront", "retort", "bristle", "defy", "apologise", "forgive", "rebuff")
COURTING = ("flirt", "confess", "requite", "reject")
TELLING = ("tell", "gossip", "complain", "relay")

Episode = list[Event]  # what is told in one passage
Draft = tuple[str, list[Episode]]  # with its title
Key = TypeVar("Key", bound=Hashable)


def cases(history: History) -> Iterator[Draft]:
    for case in history.of("case"):
        verdicts = history.of("verdict")
        charges = [each for line in history.lines("accuse") for each in history.answer(line, "bristle")]
        history.used.update(each.id for each in charges)  # or the wrongly accused would seem to be feuding
        inquiries = history.lines("inquire", "alibi", "testify", "withhold")
        episodes = [history.of("crime"), [case], inquiries, *([each] for each in verdicts)]
        solved = any(each.details["result"] == "guilty" for each in verdicts)
        title = tr("The case of {name}'s loss", name=history.name(case.who)) + (
            tr(", solved") if solved else ""
        )
        yield title, [each for each in episodes if each]


def campaigns(history: History) -> Iterator[Draft]:
    results = history.of("result")
    for name, pleas in _grouped(history.lines("canvass"), candidate_of).items():
        answers = [each for plea in pleas for each in history.answer(plea, "support", "oppose")]
        counts = [each for each in results if name in each.details["votes"]]
        votes = [each for each in history.of("vote") if each.to == (name,)]
        won = next(
            (tr(" is elected {text}", text=each.text) for each in counts if each.who == name),
            tr("'s campaign"),
        )
        episodes = [in_order(pleas + answers), votes, counts]
        yield capitalised(history.name(name) + won), [each for each in episodes if each]


def favours(history: History) -> Iterator[Draft]:
    for steps in _grouped(history.of("request"), lambda each: each.details["request"]).values():
        asker, status = history.name(steps[0].who), steps[-1].details["status"]
        if status in ("done", "failed"):
            title = (
                tr("A favour for {asker}", asker=asker)
                if status == "done"
                else tr("{asker} is let down", asker=asker)
            )
            yield title, [steps[:-1], steps[-1:]]


def rescues(history: History) -> Iterator[Draft]:
    """An object goes wrong, someone raises the alarm, and someone puts it right."""
    resolves = {each.id: each.details.get("source") for each in history.of("intend")}
    thanks = _grouped(history.lines("praise"), lambda line: resolves.get(line.details.get("intention", 0)))
    for thing, changes in _grouped(history.of("object", "alarm"), lambda each: each.object).items():
        trouble: list[Event] = []
        alarms: list[Event] = []
        for event in changes:
            if event.kind == "alarm":
                alarms += [event] * all(each.who != event.who for each in alarms)
            elif trouble and event.text == trouble[0].text:
                continue  # logged again, now that it is understood
            elif event.who and trouble and (alarms or event.id in thanks):
                title = tr(
                    "The {thing} at {place} is {text}",
                    thing=short_name(thing),
                    place=building(thing),
                    text=trouble[0].text,
                )
                episodes = [trouble, alarms, [event], *([line] for line in thanks.get(event.id, ()))]
                yield title, [each for each in episodes if each]
                trouble, alarms = [], []
            else:
                trouble, alarms = [event], []


def secrets(history: History) -> Iterator[Draft]:
    warnings, rows = _grouped(history.lines("warn"), _story), _rows_by_story(history)
    for story, tellings in _grouped(history.lines("confide", "betray"), _story).items():
        for thread in _threads([*tellings, *warnings.get(story, ()), *rows.get(story, ())] if story else []):
            first = thread[0]
            owner = first.who if verb(first) == "confide" else first.details.get("person")
            whose = tr("{name}'s secret", name=history.name(owner)) if owner else tr("a secret")
            out = any(verb(line) == "betray" for line in thread)
            if verb(first) in ("confide", "betray"):
                yield capitalised(whose + (tr(" gets out") if out else "")), _by_occasion(thread)


def lies(history: History) -> Iterator[Draft]:
    """A claim is disputed. Nothing records whether it was true, unless someone has seen for themselves."""
    told = _grouped(history.lines(*TELLING), _story)
    story_of = {line.id: story for story, lines in told.items() for line in lines}

    def doubted(feeling: Event) -> int | None:
        memory = history.memory(feeling)
        return story_of.get(memory.source or 0) if memory else None

    disputes, rows = _grouped(history.lines("warn", "deny"), _story), _rows_by_story(history)
    findings = _grouped(history.feelings("lie", "contradiction"), doubted)
    for story, tellings in told.items():
        sequel = [*disputes.get(story, ()), *rows.get(story, ()), *findings.get(story, ())]
        if story and sequel:
            teller, subject = history.name(tellings[0].who), tellings[0].details.get("person")
            if any(each.kind == "notice" for each in sequel):
                title = tr("{teller}'s tale proves false", teller=teller)
            else:
                title = tr("What {teller} said", teller=teller) + (
                    tr(" of {name}", name=history.name(subject)) if subject else ""
                )
            yield capitalised(title), _by_occasion([*tellings, *sequel])


def courtships(history: History) -> Iterator[Draft]:
    invitations = [line for line in history.lines("invite") if not line.details.get("public")]
    answers = [each for line in invitations for each in history.answer(line, "accept", "decline")]
    events = [*history.lines(*COURTING), *invitations, *answers, *_meetings(history)]
    for pair in _grouped(events, _pair).values():
        for thread in _threads(pair):
            if suits := [line for line in thread if verb(line) in ("flirt", "confess")]:
                yield _courtship_title(history, suits, thread), _by_occasion(thread)


def _courtship_title(history: History, suits: list[Event], thread: list[Event]) -> str:
    suitor, loved = history.name(suits[0].who), history.name(listener(suits[0]))
    ends = [line for line in thread if verb(line) in ("requite", "reject")]
    if ends and verb(ends[-1]) == "reject":
        return capitalised(
            tr(
                "{name} turns {other} down",
                name=history.name(ends[-1].who),
                other=history.name(listener(ends[-1])),
            )
        )
    if any(history.answer(line, "requite") for line in suits if verb(line) == "confess"):
        return capitalised(tr("{suitor} and {loved} fall in love", suitor=suitor, loved=loved))
    return capitalised(tr("{suitor} courts {loved}", suitor=suitor, loved=loved))


def feuds(history: History) -> Iterator[Draft]:
    for thread in _quarrels(history):
        if start := next((line for line in thread if verb(line) in ("insult", "confront")), None):
            outcome = "make it up" if verb(thread[-1]) == "forgive" else "fall out"
            title = tr(
                "{name} and {other} {outcome}",
                name=history.name(start.who),
                other=history.name(listener(start)),
                outcome=outcome,
            )
            yield capitalised(title), _by_occasion(thread)


# An event goes into the first story that takes it, so the narrower kinds come first.
PATTERNS: dict[str, Callable[[History], Iterator[Draft]]] = {
    "case": cases,
    "campaign": campaigns,
    "favour": favours,
    "rescue": rescues,
    "secret": secrets,
    "lie": lies,
    "courtship": courtships,
    "feud": feuds,
}


def _quarrels(history: History) -> Iterator[list[Event]]:
    def sides(line: Event) -> frozenset[str]:
        move = history.prompt(line) if verb(line) in ("forgive", "rebuff") else None
        return frozenset((history.principal(move or line), listener(move or line)))

    for lines in _grouped(history.lines(*QUARRELLING), sides).values():
        yield from _threads(lines)


def _rows_by_story(history: History) -> dict[int | None, list[Event]]:
    """The quarrels that began over a piece of news."""
    rows: defaultdict[int | None, list[Event]] = defaultdict(list)
    for thread in _quarrels(history):
        if verb(thread[0]) == "confront":
            rows[_story(thread[0])] += thread
    return rows


def _meetings(history: History) -> list[Event]:
    """How meetings of two went. Both remember a good one, which is told once."""
    felt = _grouped(history.feelings("date", "stood_up"), lambda each: (_pair(each), each.tick // DAY))
    return [feelings[0] for feelings in felt.values()]


def _story(line: Event) -> int | None:
    return line.details.get("story")


def _pair(event: Event) -> frozenset[str]:
    return frozenset((event.who, listener(event)))


def _grouped(events: Iterable[Event], key: Callable[[Event], Key]) -> dict[Key, list[Event]]:
    groups: dict[Key, list[Event]] = {}
    for event in events:
        groups.setdefault(key(event), []).append(event)
    return groups


def _threads(events: Iterable[Event]) -> list[list[Event]]:
    """In order, and cut at each lull."""
    threads: list[list[Event]] = []
    for event in in_order(events):
        if not threads or event.tick - threads[-1][-1].tick > LULL:
            threads.append([])
        threads[-1].append(event)
    return threads


def _by_occasion(events: Iterable[Event]) -> list[Episode]:
    return [list(episode) for _, episode in groupby(in_order(events), occasion)]
