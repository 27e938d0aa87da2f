"""A request, from the asking to its end. Each of its tasks is checked against events."""

from dataclasses import asdict, replace

from game.mind.memory.importance import remember
from game.mind.planning import intentions
from game.mind.resident import Mind
from game.mind.social import moves, opinions
from game.mind.social.acts import Act
from game.mind.social.verbs import VERBS
from game.sim.life import needs
from game.sim.life.state import Favour, LifeState, Status, Task
from game.world.clock import DAY, HOUR, MINUTE
from game.world.events import VISITOR, Event
from game.world.pockets import MONEY
from game.world.town import distance

WAITING, MOST = 2, 5  # requests that wait to be asked, and that are under way in all
EVERY = 20 * MINUTE  # one more resident may think of the visitor
NEAREST = 6  # of whom only so many are considered, with some luck in who counts as near
PATIENCE = 6 * HOUR  # for which they wait for the chance to ask
AGAIN = 3 * DAY  # before the same thing is asked again


def offer(state: LifeState, mind: Mind, favour: Favour) -> None:
    """They will ask when they next meet the visitor."""
    call = moves.call(mind, "request", VISITOR, fact=favour.plea)
    call.end = min(favour.end, mind.now + PATIENCE)
    intentions.take_on(mind, call)
    favour.id = call.event or 0
    state.favours.append(favour)


def volunteer(state: LifeState, mind: Mind) -> None:
    """The visitor has offered to help."""
    theirs = [each for each in state.favours if each.asker == mind.name]
    found = [need for need in needs.of(mind) if all(need[1].title != each.title for each in state.favours)]
    if any(each.is_open for each in theirs):
        answer = "still"
    elif any(each.status == "unasked" for each in theirs):
        answer = "in_need"
    elif found:
        offer(state, mind, max(found, key=lambda need: need[0])[1])
        answer = "in_need"
    else:
        answer = "content"
    mind.owe("excuse", mind.language[f"favours.{answer}"])


def pass_a_minute(state: LifeState, minds: dict[str, Mind]) -> None:
    world = next(iter(minds.values())).world
    for favour in state.favours:
        mended = any(_is_moot(minds[favour.asker], task) for task in favour.tasks)
        if favour.is_open and (mended or world.now >= favour.end):
            undone = any(not task.done for task in favour.tasks if task.kind != "report")
            broken = favour.status == "promised" and undone and not mended
            _end(minds[favour.asker], favour, "failed" if broken else "lapsed")
    state.favours = [each for each in state.favours if world.now < each.end + AGAIN]
    if state.stays and world.now % EVERY == 0 and VISITOR in world.bodies and not state.tour:
        _think_of_one(state, minds)


def _is_moot(mind: Mind, task: Task) -> bool:
    """Someone else has seen to it."""
    repair = task.kind in ("mend", "bring") and bool(task.thing) and not task.done
    return repair and task.thing not in mind.world.state.unsettled


def _think_of_one(state: LifeState, minds: dict[str, Mind]) -> None:
    """The most pressing need of someone nearby, and for choice not of a sort that is under way."""
    live = [each for each in state.favours if each.is_open or each.status == "unasked"]
    if len(live) >= MOST or sum(each.status == "unasked" for each in live) >= WAITING:
        return
    here = next(iter(minds.values())).world.bodies[VISITOR].tile
    busy, asked = {each.asker for each in live}, {each.title for each in state.favours}
    free = [mind for mind in minds.values() if not mind.body.asleep and mind.name not in busy]
    free.sort(key=lambda mind: (distance(mind.body.tile, here) + 10) * (0.5 + mind.chance("near")))

    def keenness(mind: Mind, urge: float, favour: Favour) -> float:
        alike = sum(each.tasks[0].kind == favour.tasks[0].kind for each in state.favours[-3:])
        shut_in = bool(mind.world.norms.barred(VISITOR, mind.world.place_of(mind.name), mind.now))
        return urge - 0.5 * alike - shut_in - distance(mind.body.tile, here) / 100 + 0.3 * mind.chance("need")

    found = [
        (mind, *need) for mind in free[:NEAREST] for need in needs.of(mind) if need[1].title not in asked
    ]
    if found:
        mind, _, favour = max(found, key=lambda each: keenness(*each))
        offer(state, mind, favour)


def notice(state: LifeState, minds: dict[str, Mind], event: Event) -> None:
    for favour in state.favours:
        asker = minds[favour.asker]
        if (
            favour.status == "unasked"
            and event.kind == "outcome"
            and event.details.get("intention") == favour.id
        ):
            _asked(asker, favour, event.details["result"] == "done")
        elif favour.is_open and (event.kind, event.who) == ("verdict", favour.asker):
            _end(asker, favour, "lapsed")  # nobody wants a favour of their accuser
        elif favour.is_open:
            _follow(asker, favour, minds, event)


def _asked(asker: Mind, favour: Favour, heard: bool) -> None:
    if not heard:
        favour.status = "lapsed"
        return
    world = asker.world
    for task in favour.tasks:
        task.done = task.kind == "buy" and task.item in world.state.pockets.items
        if task.kind == "mend" and VISITOR in world.bodies and task.place in world.rules:
            world.admit(asker.name, VISITOR, task.place, favour.end)
            if asker.state.step and asker.state.step.thing == task.thing:
                asker.interrupt()
    text = asker.language.text("favours.memory", name=asker.name_of(VISITOR), plea=favour.plea)
    remember(
        asker,
        "observation",
        text,
        5,
        "",
        source=favour.id,
        people=(VISITOR,) * (VISITOR in asker.state.bonds),
    )
    _publish(asker, favour, "asked")


def _follow(asker: Mind, favour: Favour, minds: dict[str, Mind], event: Event) -> None:
    to_asker = (event.kind, event.who, event.details.get("listener")) == ("say", VISITOR, asker.name)
    if to_asker and event.details["verb"] in ("accept", "decline") and not _has_just_invited(asker):
        agreed = event.details["verb"] == "accept"
        asker.owe("excuse", asker.language["favours.agreed" if agreed else "favours.declined"])
        _publish(asker, favour, "promised" if agreed else "declined")
        return
    last = favour.tasks[-1]
    ready = last.kind == "bring" or all(task.done for task in favour.tasks[:-1])
    for task in favour.tasks if ready else favour.tasks[:-1]:
        if not task.done and _does(task, favour, minds, event):
            task.done = True
            if task.kind == "apology":
                _deliver_apology(asker, minds[task.person], event)
            if task is last:
                _reward(asker, favour)
            else:
                _publish(asker, favour, favour.status)


def _has_just_invited(asker: Mind) -> bool:
    """Then a yes or a no is the answer to that."""
    talk = asker.commons.talk_of(asker.name)
    return talk is not None and talk.last_verb_of(asker.name) == "invite"


def _does(task: Task, favour: Favour, minds: dict[str, Mind], event: Event) -> bool:
    details, asker = event.details, minds[favour.asker]
    verb = details["verb"] if (event.kind, event.who) == ("say", VISITOR) else ""
    to_them = bool(verb) and details.get("listener") == task.person
    match task.kind:
        case "talk":
            return to_them
        case "report":
            return to_them and verb in ("tell", "chat")
        case "ask":
            return bool(verb) and (VERBS[verb].errand or verb == "invite")
        case "apology":
            sorry = verb == "apologise" or asker.language.mentions("words.sorry", event.text)
            return to_them and sorry and details.get("person") == asker.name
        case "word" if (event.kind, event.who, event.to) == ("bond", task.person, (asker.name,)):
            heard = minds[task.person].stream.get(details.get("memory"))
            return details.get("cause") == "credit" and heard is not None and heard.speaker == VISITOR
        case "guest" if (
            event.kind == "promise" and details["start"] == favour.start and event.who != asker.name
        ):
            return any(
                each.asker == VISITOR and each.start == favour.start for each in minds[event.who].gatherings
            )
        case "buy" | "bring" if event.kind == "give":
            return details["item"] == task.item and event.to == (task.person or VISITOR,)
        case "change" if (event.kind, event.who) == ("object", VISITOR):
            return "usable" not in details or "nature" in details
        case "mend" if (event.kind, event.who, event.object) == ("object", VISITOR, task.thing):
            return bool(details.get("usable")) and task.thing not in asker.world.state.unsettled
    return False


def _deliver_apology(asker: Mind, wronged: Mind, line: Event) -> None:
    """Whether to forgive is still for them to say."""
    if heard := next((each for each in wronged.stream.memories[::-1] if each.source == line.id), None):
        moves.respond(wronged, replace(Act.of(line), verb="apologise", who=asker.name), heard)


def _reward(asker: Mind, favour: Favour) -> None:
    world = asker.world
    for task in favour.tasks:
        task.done = True
        if task.kind == "bring" and (condition := world.state.conditions.get(task.thing)):
            condition.nature = replace(condition.nature, supplies="")  # they have what the repair needs
        elif task.kind == "apology":
            moves.make_amends(asker, task.person)
    world.give(asker.name, VISITOR, MONEY, favour.pay)
    asker.owe("reward")
    _end(asker, favour, "done")


def _end(asker: Mind, favour: Favour, status: Status) -> None:
    if status in ("done", "failed"):
        text = asker.language.text(f"favours.{status}", name=asker.name_of(VISITOR))
        slant = 1 if status == "done" else -1
        memory = remember(
            asker, "observation", text, 6, "", source=favour.id, gist=text, about=VISITOR, slant=slant
        )
        opinions.feel(asker, VISITOR, "helped" if status == "done" else "let_down", memory.id)
    _publish(asker, favour, status)


def _publish(asker: Mind, favour: Favour, status: Status) -> None:
    favour.status = status
    for task in favour.tasks:
        if task.kind == "mend" and (condition := asker.world.state.conditions.get(task.thing)):
            condition.hands = [VISITOR] if favour.is_open else []  # so that nobody does it in their place
    asker.world.emit(
        "request",
        asker.name,
        to=(VISITOR,),
        text=favour.title,
        request=favour.id,
        status=status,
        tasks=[asdict(task) for task in favour.tasks],
        end=favour.end,
        pay=favour.pay,
    )
