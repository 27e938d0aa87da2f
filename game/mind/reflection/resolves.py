"""Making up one's mind to do something about someone."""

from dataclasses import replace

from game.base.plugins import Hook
from game.mind import opinions
from game.mind.choices import Dilemma
from game.mind.goals import AnyGoal, Goal
from game.mind.hooks import URGES, Urge
from game.mind.planning.visits import Visit
from game.mind.query import Filed
from game.mind.reflection import pacing
from game.mind.resident import Mind
from game.world.clock import DAY

KEEN = 0.3  # the least keenness for which an urge is weighed
EVEN = 0.4  # the keenness that leans neither way
WHIM, FRESH = 0.2, 0.15  # the most that chance adds to an urge, and what a cause of the last half day does
AT_ONCE = 2  # visits to make, after which they think up no more
MINUTES = 5  # that making up their mind takes


def weigh(mind: Mind, goal: Goal, leaning: float, other: str = "", is_big: bool = False) -> None:
    """Asks whether they take a goal on. `other` is whom the choice is about, if not the goal's `to`."""
    Resolve(verb=goal.verb, leaning=leaning, goal=goal, is_big=is_big).consider(mind, other)


def act_on(mind: Mind, goal: Goal, is_big: bool) -> None:
    goal.take_on(mind)
    if is_big:
        pacing.note_big_moment(mind)


def deed_of(mind: Mind, goal: Goal, other: str = "") -> str:
    """The goal in the words in which it is put to the model."""
    names = {"name": mind.first_name_of(goal.to), "other": mind.first_name_of(other or goal.to)}
    return str(mind.language["dilemmas.own"].get(goal.verb, "").format(**names) or goal.text)


def most_on_mind(mind: Mind) -> str:
    """The one towards whom they are keenest to do something."""
    keenness = {who: urge.keenness for who in mind.bonds if (urge := _strongest(mind, who))}
    return max(keenness, key=keenness.__getitem__, default="")


def think_of(mind: Mind, who: str, insight: int | None = None, other_than: str = "") -> None:
    """Weighs their strongest urge towards someone."""
    if len(mind.agenda.open(Visit)) < AT_ONCE and (urge := _strongest(mind, who, other_than)):
        goal, leaning = urge.goal, urge.keenness - EVEN
        if insight and not urge.keeps_memory:
            goal.memory = insight
        Resolve(
            verb=goal.verb,
            leaning=leaning,
            goal=goal,
            insight=insight,
            is_big=urge.is_big,
            is_slight=urge.is_slight,
            first=not other_than,
        ).consider(mind)


def _strongest(mind: Mind, who: str, other_than: str = "") -> Urge | None:
    lately = any(mind.now - each.tick < DAY / 2 for each in opinions.on_their_mind(mind, who) if each.days)

    def as_felt_today(urge: Urge) -> Urge:
        whim = WHIM * mind.chance(f"{urge.goal.verb} {who}", mind.now // DAY)
        whim += pacing.restlessness(mind) if urge.is_big else 0
        return replace(urge, keenness=urge.keenness + whim + (FRESH if lately else 0))

    felt = URGES.joined(mind, who) if who in mind.bonds else []
    urges = (each for each in felt if not each.is_big or pacing.is_time(mind))
    new = (
        as_felt_today(each)
        for each in urges
        if each.goal.verb != other_than and not mind.agenda.has_had(each.goal)
    )
    return max((each for each in new if each.keenness >= KEEN), key=lambda each: each.keenness, default=None)


class Resolve(Dilemma):
    name = "resolve"
    goal: AnyGoal
    insight: int | None = None
    is_big: bool = False
    first: bool = False  # if they decide against it, they weigh their next strongest urge

    def consider(self, mind: Mind, other: str = "") -> None:
        goal, other = self.goal, other or self.goal.to
        if goal.to in mind.bonds and not mind.agenda.has_had(goal) and not DEFERS_CHOICE.first(mind, self):
            self.put(mind, other, deed_of(mind, goal, other), MINUTES)

    def holds(self, mind: Mind) -> bool:
        standing = self.goal.memory is None or self.goal.memory in mind.stream
        return standing and (not self.is_big or pacing.is_time(mind)) and not mind.agenda.has_had(self.goal)

    def use(self, mind: Mind, question: Filed, answer: bool) -> None:
        if answer:
            act_on(mind, self.goal, self.is_big)
        elif self.first:  # someone too shy to flirt may still ask to meet
            think_of(mind, self.goal.to, self.insight, self.verb)


# They are about to make up their mind. True means that they will do so later, in some other way.
DEFERS_CHOICE = Hook[[Mind, Resolve], bool]()
