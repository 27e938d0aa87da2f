"""A favour, from the asking to its end. Each of its tasks is checked against events."""

from dataclasses import replace
from typing import Any

from game.behaviours.gatherings.announced import Announced
from game.behaviours.gatherings.invitations import INVITE
from game.behaviours.quarrels import APOLOGISE, clear_conscience
from game.behaviours.wants import quests
from game.behaviours.wants.quests import HELPED, LET_DOWN
from game.dialogue.act import Act, Heard
from game.dialogue.calls import CallOn
from game.dialogue.talk import last_verb, queue_reply
from game.dialogue.verb import Verb
from game.dialogue.verbs import ACCEPT, DECLINE, EXCUSE, TELL
from game.mind import opinions
from game.mind.importance import remember
from game.mind.resident import Mind
from game.plots.favours import needs, tasks
from game.plots.favours.favour import Favour, Favours
from game.plots.mystery.case import Case
from game.sim.arrival import Stay
from game.sim.hooks import EVERY_MINUTE, on
from game.sim.simulation import Simulation
from game.world.clock import DAY, HOUR, MINUTE
from game.world.events import (
    VISITOR,
    BondChanged,
    Event,
    FavourChanged,
    Gave,
    Intended,
    ObjectChanged,
    Outcome,
    Said,
    Verdict,
)
from game.world.pockets import MONEY
from game.world.tasks import FavourStatus, Task
from game.world.town import distance
from game.world.world import World

WAITING, MOST = 1, 4  # favours that wait to be asked, and that are under way in all
EVERY = 90 * MINUTE  # one more resident may think of the visitor
NEAREST = 6  # of whom only so many are considered, with some luck in who counts as near
PATIENCE = 6 * HOUR  # for which they wait for the chance to ask
AGAIN = 3 * DAY  # before the same thing is asked again


class Volunteer(Verb):
    def reconsider(self, mind: Mind, text: str, is_certain: bool) -> Verb:
        """A line that names someone else is about that person's need."""
        return TELL if set(mind.commons.named_in(text)) - {mind.name} else self


REQUEST = Verb("request", exact=True, confirms=(ACCEPT, DECLINE))
VOLUNTEER = Volunteer("volunteer", weight=3)
REWARD = Verb("reward", exact=True)


def offer(mind: Mind, favour: Favour) -> None:
    """They will ask when they next meet the visitor."""
    call = CallOn.towards(
        mind, VISITOR, says=REQUEST, fact=favour.plea, roams=False, end=min(favour.end, mind.now + PATIENCE)
    )
    call.take_on(mind)
    favour.id = call.event or 0
    mind.commons.state(Favours).recent.append(favour)


@EVERY_MINUTE.add
def keep_up(sim: Simulation) -> None:
    """Ends the favours whose time is up or that someone else has seen to, and sometimes finds a new one."""
    favours = sim.state(Favours)
    for favour in favours.recent:
        if favour.status == "unasked":
            _think_again(sim.minds[favour.asker], favour)
        moot = any(_is_moot(sim.world, task) for task in favour.tasks)
        if favour.is_open and (moot or sim.tick >= favour.end):
            undone = any(not task.done for task in favour.tasks if task.kind != "report")
            broken = favour.status == "promised" and undone and not moot
            _end(sim.minds[favour.asker], favour, "failed" if broken else "lapsed")
    favours.recent = [each for each in favours.recent if sim.tick < each.end + AGAIN]
    is_due = sim.tick % EVERY == 0 and sim.state(Stay).has_begun and VISITOR in sim.world.bodies
    if is_due and not favours.paused and not _has_enough_to_do(sim):
        _think_of_one(sim, favours.recent)


def _has_enough_to_do(sim: Simulation) -> bool:
    """Whether the visitor is on a case, or is hosting a gathering now or within the hour."""
    own = (each for each in sim.state(Announced).occasions if each.host == VISITOR)
    is_hosting = any(each.start - HOUR <= sim.tick < each.end for each in own)
    return is_hosting or bool(sim.state(Case).unsolved(sim.tick))


def _think_again(asker: Mind, favour: Favour) -> None:
    """Nobody sends for help from someone who is standing by."""
    if favour.tasks[0].kind == "recruit" and needs.is_at_hand(asker, favour.tasks[0].person):
        for call in (each for each in asker.agenda.open(CallOn) if each.event == favour.id):
            call.drop_with(asker, None)


def _is_moot(world: World, task: Task) -> bool:
    repair = task.kind in ("mend", "bring") and bool(task.thing) and not task.done
    return repair and task.thing not in world.state.unsettled


def _think_of_one(sim: Simulation, recent: list[Favour]) -> None:
    """Offers the most pressing need of someone nearby, and for choice not of a sort that is under way."""
    live = [each for each in recent if each.is_open or each.status == "unasked"]
    if len(live) >= MOST or sum(each.status == "unasked" for each in live) >= WAITING:
        return
    here = sim.world.bodies[VISITOR].tile
    busy = {each.asker for each in recent if each in live or each.status == "declined"}
    asked = {each.matter for each in recent}
    free = [mind for mind in sim.minds.values() if not mind.body.asleep and mind.name not in busy]
    free.sort(key=lambda mind: (distance(mind.body.tile, here) + 10) * (0.5 + mind.chance("near")))

    def keenness(mind: Mind, urge: float, favour: Favour) -> float:
        alike = sum(each.tasks[0].kind == favour.tasks[0].kind for each in recent[-3:])
        shut_in = bool(mind.world.norms.barred(VISITOR, mind.place, mind.now))
        return urge - 0.5 * alike - shut_in - distance(mind.body.tile, here) / 100 + 0.3 * mind.chance("need")

    if found := [
        (mind, *need) for mind in free[:NEAREST] for need in needs.of(mind) if need[1].matter not in asked
    ]:
        mind, _, favour = max(found, key=lambda each: keenness(*each))
        offer(mind, favour)


@on(Outcome, Verdict, Said, BondChanged, Intended, Gave, ObjectChanged)
def follow(sim: Simulation, event: Event) -> None:
    for favour in sim.state(Favours).recent:
        asker = sim.minds[favour.asker]
        match event:
            case Outcome() if favour.status == "unasked" and event.intention == favour.id:
                _asked(asker, favour, heard=event.result == "done")
            case Verdict(who=favour.asker) if favour.is_open:
                _end(asker, favour, "lapsed")  # nobody wants a favour of their accuser
            case Said() if favour.is_open and _is_an_answer(asker, event):
                agreed = event.verb == ACCEPT.name
                queue_reply(asker, EXCUSE, asker.language["favours.agreed" if agreed else "favours.declined"])
                _publish(asker, favour, "promised" if agreed else "declined")
            case _ if favour.is_open:
                _tick_off(sim, favour, event)


@on(Said)
def take_up_an_offer(sim: Simulation, line: Said) -> None:
    """The visitor has offered to help."""
    if line.verb != VOLUNTEER.name:
        return
    mind, recent = sim.minds[line.listener], sim.state(Favours).recent
    theirs = [each for each in recent if each.asker == mind.name]
    found = [need for need in needs.of(mind) if all(need[1].matter != each.matter for each in recent)]
    if any(each.is_open for each in theirs):
        answer = "still"
    elif any(each.status == "unasked" for each in theirs):
        answer = "in_need"
    elif found:
        offer(mind, max(found, key=lambda need: need[0])[1])
        answer = "in_need"
    else:
        answer = "content"
    queue_reply(mind, EXCUSE, mind.language[f"favours.{answer}"])


def _is_an_answer(asker: Mind, line: Said) -> bool:
    """A yes or a no is to the favour, unless they have just given an invitation."""
    to_them = (line.who, line.listener) == (VISITOR, asker.name)
    return to_them and line.verb in (ACCEPT.name, DECLINE.name) and last_verb(asker) is not INVITE


def _asked(asker: Mind, favour: Favour, heard: bool) -> None:
    if not heard:
        favour.status = "lapsed"
        return
    world = asker.world
    favour.tasks = [
        replace(task, done=task.kind == "buy" and task.item in world.state.pockets.items)
        for task in favour.tasks
    ]
    for task in favour.tasks:
        if task.kind == "mend" and VISITOR in world.bodies and task.place in world.rules:
            world.admit(asker.name, VISITOR, task.place, favour.end)
            if asker.activity.step and asker.activity.step.thing == task.thing:
                asker.activity.interrupt()
    text = asker.language.text("favours.memory", name=asker.name_of(VISITOR), plea=favour.plea)
    remember(asker, "observation", text, 5, source=favour.id, people=asker.known(VISITOR))
    _publish(asker, favour, "asked")


def _tick_off(sim: Simulation, favour: Favour, event: Event) -> None:
    asker, (*earlier, last) = sim.minds[favour.asker], favour.tasks
    ready = last.kind == "bring" or all(task.done for task in earlier)
    for index, task in enumerate(earlier):
        if not task.done and tasks.is_done_by(sim, favour, task, event):
            favour.tasks[index] = replace(task, done=True)
            if task.kind == "recruit" and (quest := quests.unaided(asker)):
                opinions.know_of(asker, task.person)
                quests.turn_to(asker, quest, task.person)
            if task.kind == "apology" and isinstance(event, Said):
                _deliver_apology(asker, sim.minds[task.person], event)
            _publish(asker, favour, favour.status)
    if ready and not last.done and tasks.is_done_by(sim, favour, last, event):
        _reward(asker, favour)


def _deliver_apology(asker: Mind, wronged: Mind, line: Said) -> None:
    """Whether to forgive is still for them to say."""
    if memory := next((each for each in wronged.stream.memories[::-1] if each.source == line.id), None):
        APOLOGISE.respond(wronged, Heard(Act(APOLOGISE, asker.name, wronged.name), line, memory))


def _reward(asker: Mind, favour: Favour) -> None:
    world = asker.world
    favour.tasks = [replace(task, done=True) for task in favour.tasks]
    for task in favour.tasks:
        if task.kind == "bring" and (condition := world.state.conditions.get(task.thing)):
            condition.nature = replace(condition.nature, supplies="")  # they have what the repair needs
        elif task.kind == "apology":
            clear_conscience(asker, task.person)
    world.give(asker.name, VISITOR, MONEY, favour.pay)
    queue_reply(asker, REWARD)
    _end(asker, favour, "done")


def _end(asker: Mind, favour: Favour, status: FavourStatus) -> None:
    if status in ("done", "failed"):
        text = asker.language.text(f"favours.{status}", name=asker.name_of(VISITOR))
        slant, feeling = (1, HELPED) if status == "done" else (-1, LET_DOWN)
        memory = remember(
            asker, "observation", text, 6, source=favour.id, gist=text, about=VISITOR, slant=slant
        )
        opinions.feel(asker, VISITOR, feeling, memory.id)
    _publish(asker, favour, status)


def _publish(asker: Mind, favour: Favour, status: FavourStatus) -> None:
    favour.status = status
    for task in favour.tasks:
        if task.kind == "mend" and (condition := asker.world.state.conditions.get(task.thing)):
            condition.hands = [VISITOR] if favour.is_open else []  # so that nobody does it in their place
    terms: dict[str, Any] = {
        "request": favour.id,
        "tasks": tuple(favour.tasks),
        "end": favour.end,
        "pay": favour.pay,
    }
    asker.world.emit(FavourChanged(asker.name, to=(VISITOR,), text=favour.title, status=status, **terms))
