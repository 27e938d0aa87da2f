"""The circle of suspects, and the story that each tells. For each lie, someone in the case knows better."""

from collections.abc import Mapping

from game.mind import ties
from game.mind.resident import Mind
from game.plots.mystery import motives
from game.plots.mystery.case import Crime, Story, Suspect
from game.world.events import VISITOR
from game.world.town import OUTDOORS, Address, building

FEWEST, MOST = 4, 6  # suspects, where the town has so many
MOST_LIARS = 3  # besides the culprit


def round_up(crime: Crime, minds: Mapping[str, Mind]) -> dict[str, Suspect]:
    """Empty if nobody could contradict the culprit."""
    circle = _Circle(crime, minds)
    if not circle.add_culprit():
        return {}
    circle.add_liars()
    circle.fill_up()
    return dict(sorted(circle.suspects.items()))


class _Circle:
    def __init__(self, crime: Crime, minds: Mapping[str, Mind]) -> None:
        self.suspects: dict[str, Suspect] = {}
        self._crime, self._minds, self._where = crime, minds, crime.whereabouts
        self._culprit = minds[crime.culprit]
        adults = (name for name in self._where if name in minds and not ties.is_minor(self._culprit, name))
        self._people = sorted(adults, key=lambda name: crime.chance(minds[name], "suspect"))
        self._spoken_for = {crime.victim, crime.culprit}  # who cannot be made innocent liars

    def add_culprit(self) -> bool:
        """Once caught out, they fall back on having been at home, and only then on the truth."""
        culprit, scene = self._culprit, self._crime.place
        if not (lie := self._refutable_lie(culprit)):
            return False
        stories, home = [Story(lie)], building(culprit.persona.home)
        if home not in (lie, scene):
            stories.append(self._admission(culprit, home))
        self.suspects[culprit.name] = Suspect([*stories, self._admission(culprit, scene)])
        return True

    def add_liars(self) -> None:
        """Someone who tells the truth has to have seen each, so that their real story can be checked."""
        wanted = 1 + int(self._crime.chance(self._culprit, "liars") * MOST_LIARS)
        for name in self._people:
            mind, place = self._minds[name], self._where[name]
            at_work = place == building(mind.persona.work or "")
            company = [each for each in self._witnesses(name) if self._where[each] == place]
            if not wanted or name in self._spoken_for or at_work or not company:
                continue
            if lie := self._refutable_lie(mind):
                self.suspects[name] = Suspect([Story(lie), self._admission(mind, place)])
                self._spoken_for.add(company[0])
                wanted -= 1

    def fill_up(self) -> None:
        """With those who were at the scene, and then those who know the victim."""
        crime = self._crime
        size = FEWEST + int(crime.chance(self._culprit, "circle") * (MOST - FEWEST + 1))
        rest = [name for name in self._people if name not in (*self.suspects, crime.victim)]
        rest.sort(
            key=lambda name: (self._where[name] != crime.place, crime.victim not in self._minds[name].bonds)
        )
        for name in rest[: max(0, size - len(self.suspects))]:
            self.suspects[name] = Suspect([Story(self._where[name])])

    def _refutable_lie(self, liar: Mind) -> Address:
        """Where they claim to have been. A witness who knows better joins the circle, if there is room."""
        for name in self._witnesses(liar.name):
            is_new = name not in (*self.suspects, self._crime.victim)
            if len(self.suspects) + 1 + is_new <= MOST and (lie := self._lie_known_to(liar, name)):
                self._spoken_for.add(name)
                if is_new:
                    self.suspects[name] = Suspect([Story(self._where[name])])
                return lie
        return ""

    def _lie_known_to(self, liar: Mind, witness: str) -> Address:
        """One who saw them can refute any story. Another can refute only a claim to have been with them."""
        world, truth, there = liar.world, self._where[liar.name], self._where[witness]
        public = [
            each for each in world.town.buildings if not world.norms.barred(VISITOR, each, self._crime.tick)
        ]
        habitual = (building(habit.place) for habit in liar.persona.routine if habit.place)
        plausible = [*(each for each in habitual if each in public), building(liar.persona.home), *public]
        lies = (each for each in plausible if each not in (truth, self._crime.place))
        return next((each for each in lies if there in (truth, each)), "")

    def _witnesses(self, of: str) -> list[str]:
        """Those who will say truly whom they saw. A victim who was at the scene noticed nobody."""
        crime = self._crime
        liars = [name for name, suspect in self.suspects.items() if suspect.is_lying]
        unseeing = [crime.victim] if self._where[crime.victim] == crime.place else []
        return [
            name
            for name in self._people
            if name not in (of, *liars, *unseeing) and self._where[name] != OUTDOORS
        ]

    def _admission(self, liar: Mind, place: Address) -> Story:
        """With an excuse that nobody else gives, if there is one."""
        given = {story.excuse for each in self.suspects.values() for story in each.stories}
        return Story(place, min(motives.excuses(liar, self._crime, place), key=given.__contains__))
