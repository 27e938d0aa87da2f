"""Work: being missed there, leaving after too many setbacks, going back, and taking a job that was left."""

from dataclasses import field, replace

from game.behaviours.happenings import Fortunes
from game.behaviours.pursuits import change_life
from game.mind.choices import Dilemma
from game.mind.hooks import EVENING, LOOKS
from game.mind.importance import amend, notice, remember
from game.mind.memory.record import Memory
from game.mind.planning import schedule
from game.mind.planning.engagements import Project
from game.mind.query import Filed
from game.mind.reflection import pacing, resolves, thoughts
from game.mind.reflection.thoughts import Aim
from game.mind.resident import Mind
from game.mind.state import State
from game.sim.hooks import ADOPTED, RESTORED, on
from game.sim.simulation import Simulation
from game.world.clock import DAY, HOUR, Tick, midnight
from game.world.events import Happened, Hired
from game.world.town import Address, building, within

MISSED_AFTER = HOUR
SETBACKS, WITHIN = 2, 14 * DAY  # after so many in so long, they think of leaving
ATTACHMENT = 0.1  # the leaning against any change of work
VACANT = 2 * DAY  # before word has got round that a job is going
WORKING_AGES = range(18, 66)


class Quit(Project):
    name = "quit"
    leaves_work = True
    lasts = 365 * DAY

    def after_ending(self, mind: Mind) -> None:
        _put_in_job(mind)


class Colleagues(State):
    name = "colleagues"
    missing: dict[str, Tick] = field(default_factory=dict)  # since when each has been waited for


class Career(State):
    name = "career"
    setbacks: list[Tick] = field(default_factory=list)
    took_over_from: str = ""  # whose job they now have, in place of what their file says


class Vacancies(State):
    name = "vacancies"
    since: dict[str, Tick] = field(default_factory=dict)  # by whoever left
    filled: list[str] = field(default_factory=list)  # those whose job has gone to someone else


def _quit(mind: Mind, thought: Memory) -> None:
    if mind.persona.work:
        change_life(mind, Quit, amend(mind, thought, secret=False))  # an empty place cannot be hidden
        _put_in_job(mind)
        jobs, rules = mind.commons.state(Vacancies), mind.world.rules[building(mind.persona.work)]
        if not (rules.private or mind.state(Career).took_over_from or mind.name in jobs.filled):
            jobs.since.setdefault(mind.name, mind.now)


def _resume(mind: Mind, thought: Memory) -> None:
    for goal in mind.agenda.open(Quit):
        goal.drop(mind, "reconsidered")
    mind.commons.state(Vacancies).since.pop(mind.name, None)


QUIT = Aim("quit", _quit)
RESUME = Aim("resume", _resume)


@LOOKS.add
def miss_colleagues(mind: Mind) -> None:
    """They notice that a colleague has not come to work: once a day, or once only if that one has quit."""
    block = mind.activity.block
    if not block or block.kind != "work" or not within(mind.place, work := building(block.place)):
        return
    missing, today, cast = mind.state(Colleagues).missing, midnight(mind.now), mind.commons.cast
    for name in (name for name in mind.bonds if name in cast and within(cast[name].work or "", work)):
        shift, has_quit = schedule.usual_shift(mind, cast[name], today), not mind.world.bodies[name].work
        if mind.world.is_in(name, work):
            missing[name] = max(today + DAY - 1, missing.get(name, 0) if has_quit else 0)
        elif shift and building(shift.place) == work and shift.start <= mind.now < shift.end:
            if missing.get(name, 0) < today:
                missing[name] = mind.now
            elif mind.now - missing[name] >= MISSED_AFTER:
                missing[name] = today + (Quit.lasts if has_quit else DAY) - 1
                text = mind.language.text("sights.absent", name=name, place=work)
                notice(mind, "absent", name, text, gist=text)


@on(Happened)
def lose_heart(sim: Simulation, happening: Happened) -> None:
    mind = sim.minds[happening.who]
    if happening.at_work and happening.fortune < 0 and mind.persona.work:
        career = mind.state(Career)
        career.setbacks = [*(tick for tick in career.setbacks if sim.tick - tick < WITHIN), sim.tick]
        if len(career.setbacks) >= SETBACKS and schedule.is_serving(mind) and pacing.is_time(mind):
            ChangeWork(verb=Quit.name, leaning=-ATTACHMENT).pose(mind, mind.persona.work)


@EVENING.add
def look_for_work(mind: Mind) -> None:
    is_free = not mind.persona.work and (mind.persona.age or WORKING_AGES[0]) in WORKING_AGES
    for name, since in mind.commons.state(Vacancies).since.items() if is_free else ():
        if mind.now - since >= VACANT and (place := mind.commons.cast[name].work):
            ChangeWork(verb="apply", leaning=-ATTACHMENT, left_by=name).pose(mind, place)


@RESTORED.add
@ADOPTED.add
def put_in_their_jobs(sim: Simulation) -> None:
    for mind in sim.minds.values():
        _put_in_job(mind)


def _put_in_job(mind: Mind) -> None:
    """Brings their hours, their plans and the lists of staff into line with the job that they now have."""
    old = mind.commons.cast.get(mind.state(Career).took_over_from)
    if old and old.work:
        mind.persona = replace(
            mind.persona, work=old.work, shift=old.shift, days_off=old.days_off, other_shifts=old.other_shifts
        )
        mind.commons.cast = {**mind.commons.cast, mind.name: mind.persona}
    world, before = mind.world, mind.body.work
    mind.body.work = "" if schedule.has_quit(mind) else mind.persona.work or ""
    if mind.body.work != before:
        world.survey(world.town)
        for room in (*world.town.rooms(building(before)), *world.town.rooms(building(mind.body.work))):
            world.post_rules(room)  # who belongs there has changed
        schedule.rearrange_days_ahead(mind)


class ChangeWork(Dilemma):
    """Whether they leave their job, or take one that somebody else has left."""

    name = "career"
    left_by: str = ""

    def pose(self, mind: Mind, place: Address) -> None:
        self.put(
            mind, "", mind.language.text(f"work.{self.verb}.deed", place=building(place)), resolves.MINUTES
        )

    def holds(self, mind: Mind) -> bool:
        if self.left_by:
            return self.left_by in mind.commons.state(Vacancies).since and not mind.persona.work
        return bool(mind.persona.work) and not mind.agenda.has_left_work

    def use(self, mind: Mind, question: Filed, answer: bool) -> None:
        place = mind.commons.cast[self.left_by or mind.name].work
        if not (answer and place):
            return
        text = mind.language.text(f"work.{self.verb}.news", place=building(place))
        if self.left_by:
            self._start(mind, place, text)
        else:
            pacing.note_big_moment(mind)
            QUIT.follow(mind, remember(mind, "seed", text, thoughts.IMPORTANCE, gist=text), [])

    def _start(self, mind: Mind, place: Address, news: str) -> None:
        del mind.commons.state(Vacancies).since[self.left_by]
        mind.commons.state(Vacancies).filled.append(self.left_by)
        mind.state(Career).took_over_from = self.left_by
        _put_in_job(mind)
        event = mind.world.emit(Hired(mind.name, place, to=(self.left_by,)))
        memory = remember(mind, "observation", news, thoughts.IMPORTANCE, gist=news, source=event.id)
        mind.commons.state(Fortunes).note(memory.id, 1)
