"""Reacting to an object's state: is it urgent, a chore or nothing, and what is to be done about it?"""

import re

from game.llm.question import Priority, Question, Reply
from game.mind import spatial
from game.mind.asking import RARE, Kind, Primer, Unusable, likeliest
from game.mind.importance import remember
from game.mind.mind import Mind
from game.mind.state import Step
from game.mind.steps import step_for
from game.text import one_line
from game.words import as_sentence, keywords, overlap
from game.world.clock import HOUR
from game.world.town import Address, building, parent, short_name, within

JUDGING = Primer(
    "Judge the object: Urgent (danger or damage spreading now), Chore (needs seeing to later) or Fine.",
    (
        ("The curtain is smoking.", "Urgent"),
        ("The floor is freshly waxed.", "Fine"),
        ("The clock is broken.", "Chore"),
        ("The pipe is spraying water.", "Urgent"),
        ("The shelf is painted blue.", "Fine"),
        ("The biscuit tin is empty.", "Chore"),
        ("The vase is full of tulips.", "Fine"),
    ),
)
MENDING = Primer(
    f"{RARE} say how you deal with it, and how it is afterwards.",
    (
        ("The curtain is smoking.", "I douse it with a bucket of water. Now the curtain is damp."),
        ("The pipe is spraying water.", "I shut the valve and tape the crack. Now the pipe is patched."),
        ("The clock is broken.", "I fit a new spring. Now the clock is ticking."),
    ),
)
VERDICTS = ("Urgent", "Chore", "Fine")
MINUTES = 5  # that mending takes

# With no model, these words decide.
_URGENT = keywords("fire burn flames smoke smoking leak flood overflow spark explode gas blazing")
_CHORES = keywords("broken empty dirty clogged jammed cracked blocked")


def consider(mind: Mind, thing: Address) -> None:
    state = mind.world.states[thing]
    text = as_sentence(_sighting(thing, state))
    remember(mind, "observation", text, 5, gist=text)
    prompt = JUDGING.choose(_statement(thing, state), VERDICTS)
    mind.ask(JUDGE, prompt, 0, Priority.EMERGENCY, thing=thing, state=state)


def look_into(mind: Mind, report: str) -> None:
    """Told how something of theirs in this building is, they go and see for themselves."""
    town, here = mind.world.town, building(mind.world.place_of(mind.name))
    rooms = (room for room in town.rooms(here) if mind.world.norms.belongs(mind.name, room))
    for thing in (thing.address for room in rooms for thing in town.things_in(room)):
        if re.search(
            rf"\b(?:the|your) {re.escape(short_name(thing))}(?: is| are|['’]s)\b", report, re.IGNORECASE
        ):
            step = Step(
                f"checking the {short_name(thing)}", "checking", parent(thing), thing, 2, essential=True
            )
            if step not in mind.state.steps:
                mind.state.steps.insert(0, step)
                mind.state.until = mind.state.until and mind.now
            return


def set_to_work(mind: Mind, thing: Address) -> None:
    """They have reached the object. If someone is already at it, they only lend a hand."""
    if not _in_hand(mind, thing):
        state = mind.world.states[thing]
        prompt = MENDING.write(_statement(thing, state), opening="I", tokens=36, temperature=0.3)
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
        bare = "store" in spatial.needs_met(mind.world.town.things[thing])
        if bare and block.kind == "free" and (shopping := _shopping(mind)):
            return [shopping, _mending(thing, f"restocking the {short_name(thing)}")]
        if not bare and within(thing, building(block.place)):
            return [_mending(thing, f"seeing to the {short_name(thing)}")]
    return []


def _shopping(mind: Mind) -> Step | None:
    for venue in spatial.venues(mind):
        if all(
            spatial.things_for(mind, venue, "groceries", "shopping", mind.now + wait) for wait in (0, HOUR)
        ):
            return step_for(mind, venue, "groceries", "buying groceries", "shopping", 10, essential=True)
    return None


def _mending(thing: Address, text: str) -> Step:
    return Step(text, "fixing", parent(thing), thing, MINUTES, essential=True)


def _sighting(thing: Address, state: str) -> str:
    return f"The {short_name(thing)} at {spatial.place_name(building(parent(thing)))} was {state}"


def _statement(thing: Address, state: str) -> str:
    return f"The {short_name(thing)} is {state}."


class _AboutAState(Kind[str]):
    def holds(self, mind: Mind, question: Question) -> bool:
        return bool(mind.world.states.get(question.about["thing"]) == question.about["state"])


class Judge(_AboutAState):
    name = "judge"
    reusable = True

    def read(self, mind: Mind, question: Question, reply: Reply) -> str:
        return likeliest(question, reply)

    def fall_back(self, mind: Mind, question: Question) -> str:
        said = keywords(question.about["state"])
        return "Urgent" if said & _URGENT else "Chore" if said & _CHORES else "Fine"

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        thing, state = question.about["thing"], mind.state
        if answer == "Chore" and thing not in state.faulty:
            state.faulty.append(thing)
        if answer == "Urgent" and not any(
            step and step.thing == thing and step.use == "fixing" for step in (state.step, *state.steps)
        ):
            state.steps.insert(0, _mending(thing, f"dealing with the {short_name(thing)}"))
            state.stirred += mind.tuning.reflection_threshold  # something to think over at once
            mind.world.emit(
                "alarm", mind.name, parent(thing), thing, text=question.about["state"], call=question.id
            )


class Remedy(_AboutAState):
    name = "remedy"

    def read(self, mind: Mind, question: Question, reply: Reply) -> str:
        text = one_line(question.prompt.opening + reply.text)
        found = re.match(r"(I [^.]{3,120}\.)[^.]*?\bNow .{1,60}? (?:is|are) ([^.]{2,60})\.", text)
        if found is None:
            raise Unusable("it does not say what was done and how the object is now")
        after = found[2]
        unchanged = overlap(question.about["state"], after) == 1 or keywords(after) & _URGENT
        if unchanged and not re.search(r"\b(?:not|no longer|free)\b", after):
            raise Unusable("the trouble is still there")
        return f"{found[1]}\n{after}"

    def fall_back(self, mind: Mind, question: Question) -> str:
        return f"I dealt with it.\n{mind.world.town.things[question.about['thing']].state}"

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        thing, (deed, after) = question.about["thing"], answer.split("\n")
        event = mind.world.set_state(thing, after, mind.name)
        text = f"{_sighting(thing, question.about['state'])}, and I dealt with it."
        remember(mind, "observation", f"{text} {deed}", 7, text, gist=text, source=event.id)


JUDGE = Judge()
REMEDY = Remedy()
