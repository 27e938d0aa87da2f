"""Why the culprit did it, and why anyone lied. Their own lives come first, and then the pack's stock."""

from collections.abc import Iterator
from typing import NamedTuple

from game.base.words import as_sentence
from game.mind import opinions, ties
from game.mind.mentions import people_in
from game.mind.resident import Mind
from game.plots.mystery.case import Crime
from game.world.town import Address, building

# How much each sort of motive adds to a temptation. Its words are under [crime.reasons].
PULL = {"spite": 0.7, "notice": 0.3, "money": 0.3, "envy": 0, "greed": 0}
SPITEFUL = ("spite", "notice", "envy")  # which spoiling something would satisfy


class Motive(NamedTuple):
    pull: float
    text: str
    is_spite: bool


def motive(culprit: Mind, victim: str) -> Motive:
    """A grudge if they have one. Otherwise any that they could have."""
    grudge = _grudge(culprit, victim)
    sort, why = ("spite", grudge) if grudge else culprit.pick("motive", list(_reasons(culprit, victim)))
    wording = culprit.pick("confession", culprit.language[f"crime.reasons.{sort}"])
    text = culprit.language.filled(wording, why=as_sentence(why), victim=victim)
    return Motive(PULL[sort], text, sort in SPITEFUL)


def excuses(mind: Mind, crime: Crime, place: Address) -> Iterator[str]:
    """Why they might have kept quiet about being at a place, the best first. Guilt has no part in it."""
    say, is_home = mind.language.text, place == building(mind.persona.home)
    if place == crime.whereabouts[mind.name]:
        partners = ties.tied(mind, mind.persona, "partners")
        for name, there in crime.whereabouts.items():
            if there == place and name not in partners and mind.attraction(name) >= opinions.DRAWN:
                yield say("inquiry.hiding.meeting", person=name)
        if grudge := _grudge(mind, crime.victim):
            yield say("inquiry.hiding.grudge", why=grudge)
    sort = "scene" if place == crime.place else "home" if is_home else "elsewhere"
    yield from sorted(mind.language[f"inquiry.hiding.{sort}"], key=lambda each: crime.chance(mind, each))


def _reasons(mind: Mind, victim: str) -> Iterator[tuple[str, str]]:
    """Each with its sort. A secret or a want counts only if it has to do with the victim or with money."""
    for each in (*mind.persona.secrets, *mind.wants):
        if victim in people_in(mind, each):
            yield "notice", each
        elif mind.language.mentions("crime.money", each):
            yield "money", each
    yield from (("envy", ""), ("greed", ""))


def _grudge(mind: Mind, who: str) -> str:
    if grudges := opinions.grudges(mind, who):
        return grudges[0].text
    return opinions.tie_in_words(mind, who, who) if mind.warmth(who) < 0 else ""
