"""The kinds of story. Each pattern gathers events that share its roles: a pair, a secret, an object."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import groupby
from typing import TypeVar

from game.behaviours.canvassing import CANVASS, OPPOSE, SUPPORT
from game.behaviours.compliments import PRAISE
from game.behaviours.gatherings.invitations import INVITE
from game.behaviours.gossip import COMPLAIN, GOSSIP
from game.behaviours.hearsay import WARN
from game.behaviours.messages import RELAY
from game.behaviours.quarrels import APOLOGISE, BRISTLE, CONFRONT, DEFY, FORGIVE, INSULT, REBUFF, RETORT
from game.behaviours.secrets import BETRAY, CONFIDE
from game.dialogue.verbs import ACCEPT, DECLINE, DENY, TELL
from game.lab.chronicle.history import Feeling, History, candidate_of, in_order, listener, verb
from game.lab.chronicle.tale import Episode, occasion
from game.language.window import tr
from game.narration.wording import capitalised
from game.plots.mystery.inquiry import ACCUSE, ALIBI, INQUIRE, TESTIFY, WITHHOLD
from game.world.clock import DAY
from game.world.events import (
    Alarmed,
    CaseOpened,
    CrimeDone,
    E,
    Event,
    FavourChanged,
    Intended,
    Noticed,
    ObjectChanged,
    Said,
    Verdict,
    Voted,
    VotesCounted,
    of_kind,
)
from game.world.town import building, short_name

LULL = 3 * DAY  # after which what passes between the same people is a new story
QUARRELLING = (
    INSULT.name,
    CONFRONT.name,
    RETORT.name,
    BRISTLE.name,
    DEFY.name,
    APOLOGISE.name,
    FORGIVE.name,
    REBUFF.name,
)
COURTING = ("flirt", "confess", "requite", "reject")
TELLING = (TELL.name, GOSSIP.name, COMPLAIN.name, RELAY.name)

Draft = tuple[str, list[Episode]]  # with its title
Key = TypeVar("Key", bound=Hashable)


def cases(history: History) -> Iterator[Draft]:
    for case in history.of(CaseOpened):
        verdicts = history.of(Verdict)
        charges = [each for line in history.lines(ACCUSE.name) for each in history.answer(line, BRISTLE.name)]
        history.used.update(each.id for each in charges)  # or the wrongly accused would seem to be feuding
        inquiries = history.lines(INQUIRE.name, ALIBI.name, TESTIFY.name, WITHHOLD.name)
        episodes: list[Episode] = [history.of(CrimeDone), [case], inquiries, *([each] for each in verdicts)]
        solved = any(each.result == "guilty" for each in verdicts)
        title = tr("The case of {name}'s loss", name=history.name(case.who)) + (
            tr(", solved") if solved else ""
        )
        yield title, [each for each in episodes if each]


def campaigns(history: History) -> Iterator[Draft]:
    results = history.of(VotesCounted)
    for name, pleas in _grouped(history.lines(CANVASS.name), candidate_of).items():
        answers = [each for plea in pleas for each in history.answer(plea, SUPPORT.name, OPPOSE.name)]
        counts = [each for each in results if name in each.votes]
        votes = [each for each in history.of(Voted) if each.to == (name,)]
        won = next(
            (tr(" is elected {text}", text=each.text) for each in counts if each.who == name),
            tr("'s campaign"),
        )
        episodes: list[Episode] = [in_order(pleas + answers), votes, counts]
        yield capitalised(history.name(name) + won), [each for each in episodes if each]


def favours(history: History) -> Iterator[Draft]:
    for steps in _grouped(history.of(FavourChanged), lambda each: each.request).values():
        asker, status = history.name(steps[0].who), steps[-1].status
        if status in ("done", "failed"):
            title = (
                tr("A favour for {asker}", asker=asker)
                if status == "done"
                else tr("{asker} is let down", asker=asker)
            )
            yield title, [steps[:-1], steps[-1:]]


def rescues(history: History) -> Iterator[Draft]:
    """An object goes wrong, someone raises the alarm, and someone puts it right."""
    resolves = {each.id: each.source for each in history.of(Intended)}
    thanks = _grouped(history.lines(PRAISE.name), lambda line: resolves.get(line.intention or 0))
    for thing, changes in _grouped(
        in_order([*history.of(ObjectChanged), *history.of(Alarmed)]), lambda each: each.object
    ).items():
        trouble: list[Event] = []
        alarms: list[Event] = []
        for event in changes:
            if isinstance(event, Alarmed):
                if all(each.who != event.who for each in alarms):
                    alarms.append(event)
            elif trouble and event.text == trouble[0].text:
                continue  # logged again, now that it is understood
            elif event.who and trouble and (alarms or event.id in thanks):
                title = tr(
                    "The {thing} at {place} is {text}",
                    thing=short_name(thing),
                    place=building(thing),
                    text=trouble[0].text,
                )
                episodes: list[Episode] = [
                    trouble,
                    alarms,
                    [event],
                    *([line] for line in thanks.get(event.id, ())),
                ]
                yield title, [each for each in episodes if each]
                trouble, alarms = [], []
            else:
                trouble, alarms = [event], []


def secrets(history: History) -> Iterator[Draft]:
    warnings, rows = _grouped(history.lines(WARN.name), _story), _rows_by_story(history)
    for story, tellings in _grouped(history.lines(CONFIDE.name, BETRAY.name), _story).items():
        for thread in _threads([*tellings, *warnings.get(story, ()), *rows.get(story, ())] if story else []):
            first = thread[0]
            owner = first.who if verb(first) == CONFIDE.name else first.person
            whose = tr("{name}'s secret", name=history.name(owner)) if owner else tr("a secret")
            out = any(verb(line) == BETRAY.name for line in thread)
            if verb(first) in (CONFIDE.name, BETRAY.name):
                yield capitalised(whose + (tr(" gets out") if out else "")), _by_occasion(thread)


def lies(history: History) -> Iterator[Draft]:
    """A claim is disputed. Nothing records whether it was true, unless someone has seen for themselves."""
    told = _grouped(history.lines(*TELLING), _story)
    story_of = {line.id: story for story, lines in told.items() for line in lines}

    def doubted(feeling: Feeling) -> int | None:
        memory = history.memory(feeling)
        return story_of.get(memory.source or 0) if memory else None

    disputes, rows = _grouped(history.lines(WARN.name, DENY.name), _story), _rows_by_story(history)
    findings = _grouped(history.feelings("lie", "contradiction"), doubted)
    for story, tellings in told.items():
        sequel = [*disputes.get(story, ()), *rows.get(story, ()), *findings.get(story, ())]
        if story and sequel:
            teller, subject = history.name(tellings[0].who), tellings[0].person
            if any(isinstance(each, Noticed) for each in sequel):
                title = tr("{teller}'s tale proves false", teller=teller)
            else:
                title = tr("What {teller} said", teller=teller) + (
                    tr(" of {name}", name=history.name(subject)) if subject else ""
                )
            yield capitalised(title), _by_occasion([*tellings, *sequel])


def courtships(history: History) -> Iterator[Draft]:
    invitations = [line for line in history.lines(INVITE.name) if not line.public]
    answers = [each for line in invitations for each in history.answer(line, ACCEPT.name, DECLINE.name)]
    events = [*history.lines(*COURTING), *invitations, *answers, *_meetings(history)]
    for pair in _grouped(events, _pair).values():
        for thread in _threads(pair):
            if suits := [line for line in of_kind(thread, Said) if line.verb in ("flirt", "confess")]:
                yield _courtship_title(history, suits, thread), _by_occasion(thread)


def _courtship_title(history: History, suits: list[Said], thread: Episode) -> str:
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
        if start := next((line for line in thread if verb(line) in (INSULT.name, CONFRONT.name)), None):
            outcome = "make it up" if verb(thread[-1]) == FORGIVE.name else "fall out"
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


def _quarrels(history: History) -> Iterator[list[Said]]:
    def sides(line: Said) -> frozenset[str]:
        move = history.prompt(line) if verb(line) in (FORGIVE.name, REBUFF.name) else None
        return frozenset((history.principal(move or line), listener(move or line)))

    for lines in _grouped(history.lines(*QUARRELLING), sides).values():
        yield from _threads(lines)


def _rows_by_story(history: History) -> dict[int | None, list[Said]]:
    """The quarrels that began over a piece of news."""
    rows: defaultdict[int | None, list[Said]] = defaultdict(list)
    for thread in _quarrels(history):
        if verb(thread[0]) == CONFRONT.name:
            rows[_story(thread[0])] += thread
    return rows


def _meetings(history: History) -> list[Feeling]:
    """How meetings of two went. Both remember a good one, which is told once."""
    felt = _grouped(history.feelings("date", "stood_up"), lambda each: (_pair(each), each.tick // DAY))
    return [feelings[0] for feelings in felt.values()]


def _story(line: Said) -> int | None:
    return line.story


def _pair(event: Event) -> frozenset[str]:
    return frozenset((event.who, listener(event)))


def _grouped(events: Iterable[E], key: Callable[[E], Key]) -> dict[Key, list[E]]:
    groups: dict[Key, list[E]] = {}
    for event in events:
        groups.setdefault(key(event), []).append(event)
    return groups


def _threads(events: Iterable[E]) -> list[list[E]]:
    """In order, and cut at each lull."""
    threads: list[list[E]] = []
    for event in in_order(events):
        if not threads or event.tick - threads[-1][-1].tick > LULL:
            threads.append([])
        threads[-1].append(event)
    return threads


def _by_occasion(events: Iterable[Event]) -> list[Episode]:
    return [list(episode) for _, episode in groupby(in_order(events), occasion)]
