"""Stories of something that was said: a secret, and a claim that is disputed."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import chain

from game.base.words import capitalised
from game.behaviours.gossip import COMPLAIN, GOSSIP
from game.behaviours.hearsay import WARN
from game.behaviours.messages import RELAY
from game.behaviours.quarrels import CONFRONT
from game.behaviours.secrets import BETRAY, CONFIDE
from game.dialogue.verbs import DENY, TELL
from game.lab.chronicle.grouping import by_occasion, grouped, story_of, threads
from game.lab.chronicle.history import Feeling, History, verb
from game.lab.chronicle.tale import Draft
from game.lab.chronicle.ties import QUARRELLING, sides
from game.language.window import tr
from game.world.events import (
    Noticed,
    Said,
)

TELLING = (TELL.name, GOSSIP.name, COMPLAIN.name, RELAY.name)


def secrets(history: History) -> Iterator[Draft]:
    warnings, rows = grouped(history.lines(WARN.name), story_of), _rows_by_story(history)
    for story, tellings in grouped(history.lines(CONFIDE.name, BETRAY.name), story_of).items():
        for thread in threads([*tellings, *warnings.get(story, ()), *rows.get(story, ())] if story else []):
            first = thread[0]
            owner = first.who if verb(first) == CONFIDE.name else first.person
            whose = tr("{name}'s secret", name=history.name(owner)) if owner else tr("a secret")
            out = any(verb(line) == BETRAY.name for line in thread)
            if verb(first) in (CONFIDE.name, BETRAY.name):
                yield "secret", capitalised(whose + (tr(" gets out") if out else "")), by_occasion(thread)


def lies(history: History) -> Iterator[Draft]:
    """A claim is disputed. It is called false once someone has seen for themselves."""
    told = grouped(history.lines(*TELLING), story_of)
    stories = {line.id: story for story, lines in told.items() for line in lines}

    def doubted(feeling: Feeling) -> int | None:
        memory = history.memory(feeling)
        return stories.get(memory.source or 0) if memory else None

    disputes, rows = grouped(history.lines(WARN.name, DENY.name), story_of), _rows_by_story(history)
    findings = grouped(history.feelings("lie", "contradiction"), doubted)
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
            yield "lie", capitalised(title), by_occasion([*tellings, *sequel])


def _rows_by_story(history: History) -> dict[int | None, list[Said]]:
    """The quarrels that began over a piece of news."""
    rows: defaultdict[int | None, list[Said]] = defaultdict(list)
    quarrels = grouped(history.lines(*QUARRELLING), partial(sides, history)).values()
    for thread in chain.from_iterable(map(threads, quarrels)):
        if verb(thread[0]) == CONFRONT.name:
            rows[story_of(thread[0])] += thread
    return rows
