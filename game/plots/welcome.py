"""An arrival: a walk round town with a guide, and a first errand."""

from dataclasses import field

from game.base.words import listing
from game.behaviours import escort, trade
from game.behaviours.escort import Lead
from game.dialogue.calls import CallOn
from game.dialogue.talk import talk_of
from game.dialogue.verb import AnyVerb, Verb
from game.mind import opinions, places
from game.mind.activity import Step
from game.mind.planning import schedule
from game.mind.planning.visits import go_up_to
from game.mind.resident import Mind
from game.mind.state import State
from game.plots.favours import needs
from game.plots.favours.favour import Favours
from game.plots.favours.progress import offer
from game.sim.arrival import Stay
from game.sim.hooks import HOST, MOVES_IN, on
from game.sim.simulation import Simulation
from game.world.clock import HOUR, MINUTE, Tick
from game.world.events import VISITOR, Outcome
from game.world.town import Address, building, distance, short_name

SHOW = Verb("show", exact=True, greets=True)


class Tour(State):
    name = "tour"
    guide: str = ""  # nobody, unless one is under way
    stops: list[Address] = field(default_factory=list)  # still to come


class Show(CallOn):
    name = "show"
    says: AnyVerb = SHOW

    def next_step(self, mind: Mind) -> Step | None:
        """Before the first stop, a guide comes out to meet the newcomer."""
        return (
            go_up_to(mind, self)
            if self.to in mind.world.bodies and not self.place
            else super().next_step(mind)
        )


@HOST.add
def guide(sim: Simulation) -> Mind:
    """The most welcoming of those who are up and can be spared. Best if they have a seat to sleep on."""

    def fitness(mind: Mind) -> tuple[bool, bool, float]:
        welcoming = mind.likeness(mind.traits, mind.language["welcome.traits"])
        at_home = 0.3 if places.things_for(mind, building(mind.persona.home), "sit", "sleeping") else 0
        free = not schedule.is_serving(mind) and not talk_of(mind)
        return not mind.body.asleep, free, welcoming + at_home + 0.1 * mind.chance("guide", 0)

    return max(sim.minds.values(), key=fitness)


@MOVES_IN.add
def welcome(sim: Simulation, host: Mind, is_first: bool) -> None:
    if is_first and not sim.scenario.has_goals and not host.body.asleep:
        _begin_tour(sim, host)


@on(Outcome)
def go_on_with_the_tour(sim: Simulation, outcome: Outcome) -> None:
    """Each thing that the guide has shown leads to the next stop, and each stop to something to show."""
    tour = sim.state(Tour)
    if outcome.who != tour.guide or outcome.verb not in (Show.name, Lead.name):
        return
    guide = sim.minds[tour.guide]
    tour.stops = [stop for stop in tour.stops if stop in sim.world.rules]
    if outcome.result != "done" or not tour.stops:  # it is over, or the visitor has gone their own way
        tour.guide, tour.stops, sim.state(Favours).paused = "", [], False
        offer(guide, needs.first_errand(guide, sim.minds))
    elif outcome.verb == Lead.name:
        stop = tour.stops.pop(0)
        _show(guide, _about(guide, stop, sim.state(Stay).bed), stop, escort.STAY * MINUTE)
    else:
        place = tour.stops[0]
        text = guide.language.text("intentions.lead", name=guide.first_name_of(VISITOR), place=place)
        Lead(text=text, to=VISITOR, place=place, start=guide.now, end=guide.now + Lead.time_allowed).take_on(
            guide
        )
        guide.activity.interrupt()


def _begin_tour(sim: Simulation, guide: Mind) -> None:
    world, tour, bed = sim.world, sim.state(Tour), sim.state(Stay).bed

    def is_open(place: Address) -> bool:
        return not any(world.norms.barred(guide.name, place, guide.now + wait) for wait in (0, HOUR))

    def dullness(place: Address) -> tuple[bool, bool, int]:
        away = distance(world.town.places[place].tiles[0], guide.body.tile)
        return world.is_in(guide.name, place), not world.town.wares(place), away

    sights = sorted(filter(is_open, places.venues(guide)), key=dullness)[:1]
    tour.guide, tour.stops = guide.name, [*sights, *filter(is_open, [building(bed)] if bed else [])]
    sim.state(Favours).paused = True
    opinions.meet_visitor(guide)
    greeting = sim.language.text(
        "welcome.greeting", me=guide.name, name=guide.name_of(VISITOR), town=world.town.name
    )
    _show(guide, " ".join([*guide.persona.sayings[:1], greeting]), "", HOUR)
    guide.activity.interrupt()
    world.halt(guide.body)


def _show(guide: Mind, words: str, place: Address, patience: Tick) -> None:
    Show.towards(guide, VISITOR, fact=words, place=place, end=guide.now + patience, roams=False).take_on(
        guide
    )


def _about(guide: Mind, stop: Address, bed: Address) -> str:
    say, wares = guide.language.text, guide.world.town.wares(stop)
    if stop == building(bed):
        own = stop == building(guide.persona.home)
        return say(
            "welcome.bed", place=guide.language["welcome.my_home"] if own else stop, thing=short_name(bed)
        )
    keepers = guide.world.norms.staff(stop)[:2]
    if wares and keepers:
        return say(
            "welcome.shop", place=stop, keepers=listing(keepers), wares=trade.price_list(guide, wares[:2])
        )
    return say("welcome.place", place=stop)
