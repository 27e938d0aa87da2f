"""Understanding a typed state, once for the whole town."""

from collections.abc import Mapping
from typing import Any

from game.base.errors import BadInput
from game.base.text import MAX_STATE, one_line
from game.language.natures import nature, offered
from game.llm.question import Priority
from game.mind.judgement import Sorting
from game.mind.query import Filed
from game.mind.resident import Mind
from game.questions.instincts import Odds, likeliest
from game.sim.hooks import SETTLED, on
from game.sim.simulation import Simulation
from game.sim.visitor import checked_thing, checked_words
from game.world.commands import SetState
from game.world.conditions import Condition
from game.world.events import VISITOR
from game.world.town import Address, short_name

ALARMING = 0.5  # the odds that the urgent natures need together


@on(SetState)
def set_state(sim: Simulation, command: SetState) -> None:
    thing, state = checked_thing(sim, command.object), checked_words(command.state, MAX_STATE)
    who = VISITOR if VISITOR in sim.world.bodies else ""  # with no visitor in town, it is nobody's doing
    if not command.nature:
        sim.world.set_state(thing, state, who, unsettling=True)
    elif command.nature in (natures := offered(sim.language)):
        sim.world.set_condition(
            thing, state, who, Condition(nature(sim.language, command.nature), sim.tick, thing)
        )
    else:
        raise BadInput(
            f"{one_line(command.nature[:MAX_STATE])!r} is not a nature. Choose from {', '.join(natures)}."
        )


@SETTLED.add
def judge_new_states(sim: Simulation) -> None:
    """Any mind can ask, since the answer is the town's."""
    world = sim.world
    for thing in world.state.unsettled:
        if thing not in world.state.conditions and not Judge.is_asked_by(
            mind := next(iter(sim.minds.values()))
        ):
            text = Judge.wording(mind, "state", thing=short_name(thing), state=world.states[thing])
            Judge(thing=thing, state=world.states[thing]).put(mind, text, priority=Priority.EMERGENCY)


class Judge(Sorting[str]):
    name = "judge"
    head = "nature"
    thing: Address
    state: str

    @classmethod
    def sorts(cls, mind: Mind) -> Mapping[str, Any]:
        return offered(mind.language)

    def gist(self, mind: Mind, text: str) -> str:
        return text.split(self.wording(mind, "state", thing="", state=""), 1)[-1]

    def holds(self, mind: Mind) -> bool:
        world = mind.world.state
        unknown = self.thing in world.unsettled and self.thing not in world.conditions
        return unknown and world.states[self.thing] == self.state

    def decide(self, mind: Mind, odds: Odds) -> str:
        urgent = {name: share for name, share in odds.items() if nature(mind.language, name).urgent}
        calm = {name: share for name, share in odds.items() if name not in urgent}
        return likeliest(urgent if sum(urgent.values()) >= ALARMING else calm, "plain")

    def use(self, mind: Mind, question: Filed, answer: str) -> None:
        mind.world.set_condition(
            self.thing, self.state, "", Condition(nature(mind.language, answer), mind.now, self.thing)
        )
