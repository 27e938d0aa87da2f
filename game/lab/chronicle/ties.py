"""Stories of what two people are to each other. Those that share a lover or a jealousy are told as one."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import combinations

from game.base.words import capitalised
from game.behaviours.friendship import BEFRIEND, DEMUR, WELCOME
from game.behaviours.gatherings.attending import DATE, STOOD_UP
from game.behaviours.gatherings.invitations import INVITE
from game.behaviours.quarrels import (
    APOLOGISE,
    BRISTLE,
    CONFRONT,
    DEFY,
    FORGIVE,
    INSULT,
    REBUFF,
    RETORT,
    SNEER,
    STUNG,
)
from game.behaviours.romance import CONFESS, FLIRT, JEALOUSY, LEAVE, REJECT, REQUITE
from game.behaviours.secrets import BROACH, RECOIL, TAKE_HEART
from game.dialogue.verbs import ACCEPT, DECLINE
from game.lab.chronicle.grouping import LULL, by_occasion, grouped, pair_of, threads
from game.lab.chronicle.history import Feeling, History, listener
from game.lab.chronicle.tale import Draft
from game.language.window import tr
from game.mind.standings import COUPLE, ESTRANGED
from game.narration.wording import listed
from game.world.clock import DAY
from game.world.events import Event, Said, TieChanged

QUARRELLING = tuple(
    each.name for each in (SNEER, STUNG, INSULT, CONFRONT, RETORT, BRISTLE, DEFY, APOLOGISE, FORGIVE, REBUFF)
)
OFFENDING = tuple(each.name for each in (SNEER, INSULT, CONFRONT))
COURTING = tuple(each.name for each in (FLIRT, CONFESS, REQUITE, REJECT, LEAVE))
BEFRIENDING = tuple(each.name for each in (BEFRIEND, WELCOME, DEMUR, BROACH, TAKE_HEART, RECOIL))
LINKED = 7 * DAY  # within which one thing between people may have led to another
# How a story is headed, by what two have become or by a verb. `name` said the line that settled it.
TITLES = {
    COUPLE.name: "{other} and {name} fall in love",
    ESTRANGED.name: "{other} and {name} stop speaking",
    FLIRT.name: "{name} courts {other}",
    REQUITE.name: "{other} courts {name}",
    REJECT.name: "{name} turns {other} down",
    LEAVE.name: "{name} leaves {other}",
    WELCOME.name: "{other} and {name} become friends",
    DEMUR.name: "{other} wants a friend in {name}",
    TAKE_HEART.name: "{other} and {name} clear the air",
    RECOIL.name: "A secret comes between {other} and {name}",
    SNEER.name: "{name} and {other} fall out",
    INSULT.name: "{name} and {other} fall out",
    CONFRONT.name: "{name} and {other} fall out",
    FORGIVE.name: "{other} and {name} make it up",
}


@dataclass(frozen=True)
class Thread:
    """What has passed between two people, with no long silence in it."""

    people: frozenset[str]
    lines: list[Said]

    @property
    def kind(self) -> str:
        """Empty for a mere apology."""
        verbs = {line.verb for line in self.lines}
        if not verbs.isdisjoint(COURTING):
            return "courtship"
        if not verbs.isdisjoint(OFFENDING):
            return "feud"
        return "" if verbs.isdisjoint(BEFRIENDING) else "friendship"

    def is_near(self, other: "Thread") -> bool:
        starts, ends = zip(
            *((each.lines[0].tick, each.lines[-1].tick) for each in (self, other)), strict=True
        )
        return bool(max(starts) - min(ends) <= LINKED)


def ties(history: History) -> Iterator[Draft]:
    pairs = grouped(history.lines(*QUARRELLING, *COURTING, *BEFRIENDING), partial(sides, history))
    found = [Thread(people, each) for people, lines in pairs.items() for each in threads(lines, LINKED)]
    for group in _joined(history, [each for each in found if each.kind]):
        events = [event for thread in group for event in (*thread.lines, *_meetings_in(history, thread))]
        if len(group) == 1:
            yield group[0].kind, capitalised(_title(history, group[0])), by_occasion(events)
        else:
            names = map(history.name, sorted(frozenset.union(*(each.people for each in group))))
            yield (
                "triangle",
                tr("A love triangle: {names}", names=listed(list(names))),
                by_occasion(events),
            )


def sides(history: History, line: Said) -> frozenset[str]:
    """Between whom a line passes, though the visitor may be carrying it."""
    move = history.prompt(line) if line.verb in (FORGIVE.name, REBUFF.name) else None
    return frozenset((history.principal(move or line), listener(move or line)))


def meetings(history: History) -> list[Feeling]:
    """How meetings of two went. Both remember a good one, which is told once."""
    felt = grouped(history.feelings(DATE.name, STOOD_UP.name), lambda each: (pair_of(each), each.tick // DAY))
    return [feelings[0] for feelings in felt.values()]


def _joined(history: History, found: list[Thread]) -> list[list[Thread]]:
    rivals = {pair_of(each) for each in history.feelings(JEALOUSY.name)}

    def is_of_love(thread: Thread) -> bool:
        return thread.kind == "courtship" or (thread.kind == "feud" and thread.people in rivals)

    groups = {id(each): [each] for each in found}
    for one, other in combinations(filter(is_of_love, found), 2):
        whole = groups[id(one)] + groups[id(other)]
        is_triangle = len(frozenset.union(*(each.people for each in whole))) == 3
        if is_triangle and one.is_near(other) and groups[id(one)] is not groups[id(other)]:
            groups |= dict.fromkeys(map(id, whole), whole)
    return list({id(group): group for group in groups.values()}.values())


def _meetings_in(history: History, thread: Thread) -> list[Event]:
    """Those that led up to it or came of it, and the first asking."""
    since = thread.lines[0].tick - LULL
    until = thread.lines[-1].tick + (LULL if thread.kind == "courtship" else 0)

    def belongs(event: Event) -> bool:
        return thread.kind != "feud" and pair_of(event) == thread.people and since <= event.tick <= until

    asked = [line for line in history.lines(INVITE.name) if not line.public and belongs(line)][:1]
    answers = [each for line in asked for each in history.answer(line, ACCEPT.name, DECLINE.name)]
    return [*asked, *answers, *filter(belongs, meetings(history))]


def _title(history: History, thread: Thread) -> str:
    """By the last lasting change that it brought, or else by its last turn."""
    changed = {each.source: each.text for each in history.of(TieChanged) if each.result == "begun"}
    turns = [line for line in thread.lines if line.id in changed or line.verb in TITLES] or thread.lines
    if all(line.verb in OFFENDING and line.id not in changed for line in turns):
        turns = turns[:1]  # whoever began it is named first
    last = max(turns, key=lambda line: (line.id in changed or line.verb == FORGIVE.name, line.id))
    title = TITLES.get(changed.get(last.id, "")) or TITLES.get(last.verb, TITLES[FLIRT.name])
    other = next(iter(thread.people - {history.principal(last)}), listener(last))
    return tr(title, name=history.name(history.principal(last)), other=history.name(other))
