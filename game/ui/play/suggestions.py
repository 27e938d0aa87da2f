"""Words to start from, for a player who is facing an empty field."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.behaviours import trade
from game.behaviours.quarrels import CONFRONT
from game.language.pack import Language
from game.language.window import tr
from game.narration.wording import shortened
from game.plots.mystery.inquiry import INQUIRE
from game.plots.mystery.verdicts import ACCUSE
from game.plots.reckoning.calling import SUSPECT
from game.ui.news import agenda, knowledge, phrases
from game.ui.news.notes import Notes
from game.ui.play.visit import Visit
from game.world.clock import DAY, HOUR, Tick, midnight
from game.world.events import VISITOR
from game.world.pockets import Ware
from game.world.town import Address, Thing, building, distance, parent

_LONGEST_LABEL = 44
_ANY_STATES = ("on fire", "broken", "leaking", "polished", "decorated", "dirty", "empty")


@dataclass(frozen=True)
class Opener:
    words: str  # which may have blanks to fill
    verb: str  # so that it needs no guessing
    label: str = ""
    due: bool = False  # the story is waiting for it
    is_whole: bool = False  # it has a label but no blanks, whatever braces a name brings into it


def openers(visit: Visit, name: str) -> dict[str, Opener]:
    """By their labels, the most to the point first."""
    met = any(line.listener == name and line.who == VISITOR for line in visit.diary.lines)
    found = list(_due(visit, name))
    if wares(visit, name):
        found.append(_button(visit, "order", due=False))
    if not (met or found):
        found.append(Opener(tr("Hello, I'm {label}.", label=visit.scene.person(VISITOR).label), "chat"))
    questions = ["What are you up to?", "Any news?", "Who told you that?" if met else "What are your plans?"]
    found += [Opener(tr(each), "ask") for each in questions]
    return {each.label or shortened(each.words, _LONGEST_LABEL): each for each in found}


def _due(visit: Visit, name: str) -> Iterator[Opener]:
    scene, requests = visit.scene, agenda.open_requests(visit.scene)
    talk = visit.runner.sim.talks.by_speaker.get(name)
    last = talk.lines[-1].act.verb if talk and talk.lines else None
    if last and (answers := scene.content.language["answers"].get(last.name)):
        yield Opener(answers[0], "accept", due=True)
        yield Opener(answers[1], "decline", due=True)
    elif last in (CONFRONT, SUSPECT):
        yield from (_button(visit, verb) for verb in ("admit", "disown", "apologise"))
    elif any(each.who == name and each.status == "asked" for each in requests):
        yield from (_button(visit, "accept"), _button(visit, "decline"))
    elif visit.diary.awaits_answer(name):
        yield Opener(tr("Yes, I'll be there."), "accept", due=True)
        yield Opener(tr("Sorry, I can't."), "decline", due=True)
    for request in requests:
        for task in agenda.due_tasks(request):
            sold = task.kind != "buy" or any(ware.name == task.item for ware in wares(visit, name))
            if task.say and sold and (task.person == name or not (task.person or name == request.who)):
                yield Opener(task.say, task.verb, due=True)
    if knowledge.is_case_open(scene):
        yield from _on_the_case(visit, name)
    if scene.content.scenario.election and not scene.count:
        yield _button(visit, "canvass", due=name not in knowledge.pledges(scene))


def _on_the_case(visit: Visit, name: str) -> Iterator[Opener]:
    """Whatever bears on their story is offered, for it or against it, so that none gives the answer away."""
    notes, case = Notes.of(visit.scene), visit.scene.case
    if case and name == case.who:
        yield _button(visit, INQUIRE.name, due=not notes.suspects)
        if notes.suspects:
            yield Opener(notes.language["inquiry.name_culprit"], INQUIRE.name, tr("Name the culprit…"))
        return
    story = notes.statements.get(name)
    if not story or story.guarded:
        yield _button(visit, INQUIRE.name)
    if story and name in notes.suspects:
        yield _button(visit, ACCUSE.name, due=False)
    for word in notes.words_about(name):
        label = tr("{name} says…", name=phrases.first_name(word.who))
        yield Opener(notes.putting_word(word, name), INQUIRE.name, label, is_whole=True)
    if story and notes.traces and name in notes.suspects:
        yield Opener(notes.putting_traces(), INQUIRE.name, tr("The traces…"), is_whole=True)


def _button(visit: Visit, verb: str, due: bool = True) -> Opener:
    entry = visit.runner.sim.commons.language["verbs"][verb]
    return Opener(entry["words"], verb, entry["button"], due)


def wares(visit: Visit, name: str) -> list[Ware]:
    return trade.on_sale(visit.runner.sim.minds[name])


def states(thing: Thing) -> list[str]:
    return list(dict.fromkeys([*map(tr, _ANY_STATES), thing.state]))


def thoughts(visit: Visit, name: str) -> list[str]:
    others = [person.name for person in visit.residents() if person.name != name]
    talk = [tr("I should talk to {name}.", name=phrases.first_name(other)) for other in others[:1]]
    party = [
        tr("I am hosting a party at {place} tomorrow at 6pm.", place=place)
        for place in meeting_places(visit)[:1]
    ]
    return [*party, tr("I want to change my life."), *talk]


def times(language: Language, now: Tick) -> list[str]:
    """For a meeting: soon, or on the hour in the waking part of the next three days."""
    hours = (midnight(now) + day * DAY + hour * HOUR for day in range(3) for hour in range(8, 22))
    later = ((language.day(at, now), language.time(at)) for at in hours if at > now)
    return [
        language["occasions.soon"],
        *(language.text("occasions.moment", day=day, start=at) for day, at in later),
    ]


def meeting_places(visit: Visit) -> list[Address]:
    """Those that never close first, and then the nearest."""
    scene, here = visit.scene, visit.centre()
    town = scene.content.town
    homes = {building(persona.home) for persona in scene.content.cast.values()}
    public = [place for place in town.places.values() if place.tiles and not parent(place.address)]
    public = [
        place for place in public if place.address not in homes and not scene.rules(place.address).private
    ]
    public.sort(
        key=lambda place: (scene.rules(place.address).open is not None, distance(place.tiles[0], here))
    )
    return [place.address for place in public]
