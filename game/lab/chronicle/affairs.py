"""Stories of the town's affairs: a case, a campaign, a favour and a rescue."""

from collections.abc import Iterator

from game.base.words import capitalised
from game.behaviours.canvassing import CANVASS, OPPOSE, SUPPORT
from game.behaviours.compliments import PRAISE
from game.behaviours.quarrels import BRISTLE
from game.lab.chronicle.grouping import grouped
from game.lab.chronicle.history import History, candidate_of, in_order
from game.lab.chronicle.tale import Draft, Episode
from game.language.window import tr
from game.plots.mystery.inquiry import QUESTIONING
from game.plots.mystery.verdicts import ACCUSE
from game.world.events import (
    Alarmed,
    CaseOpened,
    CrimeDone,
    Event,
    FavourChanged,
    Intended,
    ObjectChanged,
    Verdict,
    Voted,
    VotesCounted,
)
from game.world.town import building, short_name


def cases(history: History) -> Iterator[Draft]:
    for case in history.of(CaseOpened):
        verdicts = history.of(Verdict)
        charges = [each for line in history.lines(ACCUSE.name) for each in history.answer(line, BRISTLE.name)]
        history.used.update(each.id for each in charges)  # or the wrongly accused would seem to be feuding
        inquiries = history.lines(*(verb.name for verb in QUESTIONING))
        episodes: list[Episode] = [history.of(CrimeDone), [case], inquiries, *([each] for each in verdicts)]
        solved = any(each.result == "guilty" for each in verdicts)
        title = tr("The case of {name}'s loss", name=history.name(case.who)) + (
            tr(", solved") if solved else ""
        )
        yield "case", title, [each for each in episodes if each]


def campaigns(history: History) -> Iterator[Draft]:
    results = history.of(VotesCounted)
    for name, pleas in grouped(history.lines(CANVASS.name), candidate_of).items():
        answers = [each for plea in pleas for each in history.answer(plea, SUPPORT.name, OPPOSE.name)]
        counts = [each for each in results if name in each.votes]
        votes = [each for each in history.of(Voted) if each.to == (name,)]
        won = next(
            (tr(" is elected {text}", text=each.text) for each in counts if each.who == name),
            tr("'s campaign"),
        )
        episodes: list[Episode] = [in_order(pleas + answers), votes, counts]
        yield "campaign", capitalised(history.name(name) + won), [each for each in episodes if each]


def favours(history: History) -> Iterator[Draft]:
    for steps in grouped(history.of(FavourChanged), lambda each: each.request).values():
        asker, status = history.name(steps[0].who), steps[-1].status
        if status in ("done", "failed"):
            title = (
                tr("A favour for {asker}", asker=asker)
                if status == "done"
                else tr("{asker} is let down", asker=asker)
            )
            yield "favour", title, [steps[:-1], steps[-1:]]


def rescues(history: History) -> Iterator[Draft]:
    """An object goes wrong, someone raises the alarm, and someone puts it right."""
    resolves = {each.id: each.source for each in history.of(Intended)}
    thanks = grouped(history.lines(PRAISE.name), lambda line: resolves.get(line.intention or 0))
    for thing, changes in grouped(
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
                yield "rescue", title, [each for each in episodes if each]
                trouble, alarms = [], []
            else:
                trouble, alarms = [event], []
