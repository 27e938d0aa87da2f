"""Reacting to an object's state: is it urgent, a chore or nothing, and what is to be done about it?"""

import re

from game.llm.question import Priority, Question, Reply
from game.mind.memory import places
from game.mind.memory.importance import remember
from game.mind.planning.steps import doing, step_for
from game.mind.prompting.kind import Choice, Kind, Unusable
from game.mind.resident import Mind
from game.mind.state import Step
from game.text import one_line
from game.words import overlap
from game.world.clock import HOUR
from game.world.town import Address, building, parent, short_name, within

MINUTES = 5  # that mending takes


def consider(mind: Mind, thing: Address) -> None:
    state = mind.world.states[thing]
    text = mind.language.text("memories.state", **_facts(thing, state))
    remember(mind, "observation", text, 5, gist=text)
    prompt = JUDGE.prompt(mind, JUDGE.text(mind, **_facts(thing, state)))
    mind.ask(JUDGE, prompt, 0, Priority.EMERGENCY, thing=thing, state=state)


def look_into(mind: Mind, report: str, memory: int) -> None:
    """Told how something of theirs is, they check on it: at once, if it is in this building."""
    town, here = mind.world.town, building(mind.world.place_of(mind.name))
    own = (building(place) for place in (here, mind.persona.home, mind.persona.work) if place)
    rooms = (room for place in own for room in town.rooms(place) if mind.world.norms.belongs(mind.name, room))
    for thing in (thing.address for room in rooms for thing in town.things_in(room)):
        if overlap(short_name(thing), report) == 1:
            mind.state.claims[thing] = memory
            text = doing(mind, "checking", thing=short_name(thing))
            step = Step(text, "checking", parent(thing), thing, 2, essential=True)
            if within(thing, here) and step not in mind.state.steps:
                mind.state.steps.insert(0, step)
                mind.state.until = mind.state.until and mind.now
            return


def set_to_work(mind: Mind, thing: Address) -> None:
    """They have reached the object. If someone is already at it, they only lend a hand."""
    if not _in_hand(mind, thing):
        state = mind.world.states[thing]
        text, opening = REMEDY.text(mind, **_facts(thing, state)), REMEDY.text(mind, "opening")
        prompt = REMEDY.primer(mind).write(text, opening=opening, tokens=36, temperature=0.3)
        mind.ask(REMEDY, prompt, MINUTES - 1, thing=thing, state=state)


def look_again(mind: Mind, thing: Address) -> None:
    """They have done with it. If it changed under their hands, it is a new trouble."""
    if thing in mind.world.state.unsettled and not _in_hand(mind, thing):
        mind.state.believed.pop(thing, None)


def _in_hand(mind: Mind, thing: Address) -> bool:
    about = {"thing": thing, "state": mind.world.states[thing]}
    pending = mind.commons.books.desk.pending.values()
    return any(question.kind == REMEDY.name and question.about == about for question in pending)


def chore_steps(mind: Mind) -> list[Step]:
    """What to do about something faulty of their own, if this is a time for it."""
    block = mind.state.block
    if block is None or block.kind not in ("free", "work") or mind.now >= block.end:
        return []
    for thing in mind.state.faulty:
        if thing not in mind.world.state.unsettled or not mind.world.norms.belongs(mind.name, parent(thing)):
            continue
        bare = "store" in places.needs_met(mind.world.town.things[thing])
        if bare and block.kind == "free" and (shopping := _shopping(mind)):
            return [shopping, _mending(mind, thing, "restocking")]
        if not bare and within(thing, building(block.place)):
            return [_mending(mind, thing, "mending")]
    return []


def _shopping(mind: Mind) -> Step | None:
    for venue in places.venues(mind):
        if all(
            places.things_for(mind, venue, "groceries", "shopping", mind.now + wait) for wait in (0, HOUR)
        ):
            return step_for(mind, venue, "groceries", doing(mind, "shopping"), "shopping", 10, essential=True)
    return None


def _mending(mind: Mind, thing: Address, how: str) -> Step:
    text = doing(mind, how, thing=short_name(thing))
    return Step(text, "fixing", parent(thing), thing, MINUTES, essential=True)


def _facts(thing: Address, state: str) -> dict[str, str]:
    return {"thing": short_name(thing), "place": places.place_name(building(parent(thing))), "state": state}


class _AboutAState(Kind[str]):
    def holds(self, mind: Mind, question: Question) -> bool:
        return bool(mind.world.states.get(question.about["thing"]) == question.about["state"])


class Judge(_AboutAState, Choice[str]):
    name = "judge"
    reusable = True

    def read(self, mind: Mind, question: Question, reply: Reply) -> str:
        return self.likeliest(mind, question, reply)

    def fall_back(self, mind: Mind, question: Question) -> str:
        state = question.about["state"]
        return next(
            (each for each in ("urgent", "chore") if mind.language.mentions(f"words.{each}", state)), "fine"
        )

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        thing, state = question.about["thing"], mind.state
        if answer == "chore" and thing not in state.faulty:
            state.faulty.append(thing)
        if answer == "urgent" and not any(
            step and step.thing == thing and step.use == "fixing" for step in (state.step, *state.steps)
        ):
            state.steps.insert(0, _mending(mind, thing, "rescuing"))
            state.unreflected += mind.tuning.reflection_threshold  # something to think over at once
            mind.world.emit(
                "alarm", mind.name, parent(thing), thing, text=question.about["state"], call=question.id
            )


class Remedy(_AboutAState):
    name = "remedy"

    def read(self, mind: Mind, question: Question, reply: Reply) -> str:
        text = one_line(question.prompt.opening + reply.text)
        found = re.match(mind.language["remedy.pattern"], text)
        if found is None:
            raise Unusable("it does not say what was done and how the object is now")
        after = found[2]
        unchanged = overlap(question.about["state"], after) == 1 or mind.language.mentions(
            "words.urgent", after
        )
        if unchanged and not mind.language.mentions_exactly("words.negations", after):
            raise Unusable("the trouble is still there")
        return f"{found[1]}\n{after}"

    def fall_back(self, mind: Mind, question: Question) -> str:
        deed = mind.language["memories.dealt"]
        return f"{deed}\n{mind.world.town.things[question.about['thing']].state}"

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        thing, (deed, after) = question.about["thing"], answer.split("\n")
        event = mind.world.set_state(thing, after, mind.name)
        text = mind.language.text("memories.mended", **_facts(thing, question.about["state"]))
        remember(mind, "observation", f"{text} {deed}", 7, text, gist=text, source=event.id)


JUDGE = Judge()
REMEDY = Remedy()
