"""What the simulation tells the visitor's life: that the story has begun, the time, and each event."""

from game.content.content import Scenario
from game.mind.commons import Commons
from game.mind.planning import doors
from game.mind.resident import Mind
from game.sim.life import crime, election, favours, inquiry, welcome
from game.sim.life.state import LifeState
from game.world.events import VISITOR, Event


class TownLife:
    def __init__(self, commons: Commons, minds: dict[str, Mind], scenario: Scenario) -> None:
        self._commons, self._world, self._minds = commons, commons.world, minds
        self.state = LifeState()
        self.adopt(scenario)

    def adopt(self, scenario: Scenario) -> None:
        """Called again when its file has been edited."""
        self.scenario = scenario
        self._commons.candidates = scenario.election.candidates if scenario.election else ()

    def begin(self) -> None:
        self._world.state.pockets = self.scenario.pockets
        if self.scenario.election:
            election.announce(self.scenario.election, self._minds)

    def host(self) -> Mind:
        """Near whom the visitor arrives."""
        found = self.state.crime and self.state.crime.found
        return (
            self._minds[self.state.crime.victim] if self.state.crime and found else welcome.guide(self._minds)
        )

    def settle_in(self, host: Mind) -> None:
        first, self.state.stays = not self.state.stays, True
        welcome.lodge(self.state, self._minds, host)
        if first and not self.scenario.has_goals and not host.body.asleep:
            welcome.begin_tour(self.state, host)
        elif first and self.state.crime:  # the victim wants to be asked, wherever they are
            self._world.admit(host.name, VISITOR, self._world.place_of(host.name), host.now + doors.STAY)

    def pass_a_minute(self) -> None:
        state, scenario = self.state, self.scenario
        if scenario.mystery:
            crime.pass_a_minute(state, scenario.mystery, scenario.start, self._minds)
        if scenario.election and not state.counted and self._world.now >= scenario.election.at:
            election.count(state, scenario.election, self._minds)
        favours.pass_a_minute(state, self._minds)

    def notice(self, event: Event) -> None:
        state, scenario = self.state, self.scenario
        if state.tour:
            welcome.notice(state, state.tour, self._minds, event)
        if state.favours:
            favours.notice(state, self._minds, event)
        if scenario.election and not state.counted:
            election.notice(state, scenario.election, self._minds, event)
        if (event.kind, event.who) == ("say", VISITOR):
            if scenario.mystery and state.crime and state.crime.found:
                inquiry.hear(state, state.crime, scenario.mystery, self._minds, event)
            if event.details["verb"] == "volunteer":
                favours.volunteer(state, self._minds[event.details["listener"]])
