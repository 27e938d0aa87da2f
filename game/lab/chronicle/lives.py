"""Stories of one person's life: a want that was met or given up, and a job that was left."""

from collections.abc import Iterator

from game.base.words import capitalised
from game.behaviours.wants.asking import APPEAL, OFFER, REFER, WISH
from game.behaviours.work import WITHIN, Quit
from game.lab.chronicle.grouping import by_occasion, pair_of
from game.lab.chronicle.history import History
from game.lab.chronicle.tale import Draft
from game.lab.chronicle.ties import meetings
from game.language.window import tr
from game.world.events import Event, Happened, Hired, Intended, WantChanged
from game.world.town import building


def quests(history: History) -> Iterator[Draft]:
    changes = {each.id: each for each in history.of(WantChanged)}
    wishes, appeals, met = history.lines(WISH.name), history.lines(APPEAL.name), meetings(history)
    for end in changes.values():
        if end.result == "begun" or (start := changes.get(end.source or 0)) is None:
            continue
        asked = [
            (line, history.answer(line, OFFER.name, REFER.name))
            for line in wishes
            if line.story == start.story
        ]
        asked += [(line, history.answer(line, OFFER.name)) for line in appeals if line.who == end.who]
        events: list[Event] = [each for line, answers in asked if answers for each in (line, *answers)]
        events += [each for each in met if pair_of(each) == {end.who, *end.to}]
        during = [each for each in events if start.tick <= each.tick <= end.tick]
        title = "{name} manages to {deed}" if end.result == "met" else "{name} gives up trying to {deed}"
        episodes = [[start], *by_occasion(during), [end]]
        yield "want", capitalised(tr(title, name=history.name(end.who), deed=end.deed)), episodes


def careers(history: History) -> Iterator[Draft]:
    for left in (each for each in history.of(Intended) if each.verb == Quit.name):
        setbacks = (each for each in history.of(Happened) if each.at_work and each.fortune < 0)
        causes = [each for each in setbacks if each.who == left.who and 0 <= left.tick - each.tick < WITHIN]
        successors = [each for each in history.of(Hired) if each.to == (left.who,) and each.id > left.id]
        title = tr("{name} leaves {place}", name=history.name(left.who), place=building(left.place))
        yield "job", title, by_occasion([*causes, left, *successors[:1]])
