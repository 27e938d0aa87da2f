"""A talk with one resident, in a town that holds only the people in their life, with nothing saved."""

from dataclasses import replace

from game.content.content import Content, Scenario
from game.llm.embedding import Embedder
from game.llm.queue import QuestionQueue
from game.rulebook import RULEBOOK
from game.sim.runner import Runner
from game.sim.simulation import Simulation
from game.world.clock import HOUR, MINUTE, midnight
from game.world.commands import Approach, Arrive, Command, Say
from game.world.events import Event, Said
from game.world.town import building

_PATIENCE = 10 * MINUTE  # for a reply, on the game's clock


class Chat:
    """The words take the same road as in the window, so the resident answers as they would there."""

    def __init__(self, content: Content, name: str, queue: QuestionQueue, embedder: Embedder) -> None:
        self.name = name
        start = midnight(content.scenario.start) + content.cast[name].wakes + HOUR
        # A resident's sheet tells only of housemates and friends who are in town.
        home, known = building(content.cast[name].home), content.cast[name].knows
        cast = {
            who: each for who, each in content.cast.items() if who in known or building(each.home) == home
        }
        town = replace(content, cast=cast, scenario=Scenario(start=start))
        self._runner = Runner(Simulation.start(town, RULEBOOK, embedder), queue)
        self._runner.extras = cast.keys() - {name}
        self._events: list[Event] = []
        self._runner.readers.append(lambda page: self._events.extend(page.events))
        self._runner.run_until(start + MINUTE)
        self._runner.send(Arrive())

    def greeting(self) -> str | None:
        return self._answer_to(Approach(self.name))

    def say(self, text: str) -> str | None:
        """Their reply, if they give one."""
        return self._answer_to(Say(self.name, text))

    def _answer_to(self, command: Command) -> str | None:
        self._events.clear()
        self._runner.send(command)
        for _ in range(_PATIENCE):
            for event in self._events:
                if isinstance(event, Said) and event.who == self.name:
                    self._runner.expect(self.name)
                    return event.text
            self._runner.run_until(self._runner.sim.tick + 1)
        return None
