"""Why the culprit did it, and why an innocent would lie. Both come out of their own lives."""

from collections.abc import Iterator
from typing import NamedTuple

from game.base.words import as_sentence
from game.mind import opinions, ties
from game.mind.mentions import people_in
from game.mind.resident import Mind
from game.plots.mystery.case import Crime

# How much each sort of motive adds to a temptation. Its words are under [crime.reasons].
PULL = {"spite": 0.7, "notice": 0.6, "money": 0.3, "silence": 0.1, "want": 0.05}


class Motive(NamedTuple):
    pull: float
    text: str
    is_spite: bool = False


def motive(culprit: Mind, victim: str) -> Motive:
    """The strongest that they have. The pack's stock is for someone whose file gives them none."""
    for sort, why in _reasons(culprit, victim):
        text = culprit.language.text(f"crime.reasons.{sort}", why=as_sentence(why), victim=victim)
        return Motive(PULL[sort], text, sort == "spite")
    return Motive(0, culprit.pick("motive", culprit.language["crime.motives"]).format(victim=victim))


def something_to_hide(mind: Mind, crime: Crime) -> str:
    """Why they would lie although they are innocent, as they put it in the end. Empty if they would not."""
    say, place = mind.language.text, crime.whereabouts[mind.name]
    partners = ties.tied(mind, mind.persona, "partners")
    for name, there in crime.whereabouts.items():
        if there == place and name not in partners and mind.attraction(name) >= opinions.DRAWN:
            return say("inquiry.hiding.meeting", person=name)
    if grudge := _grudge(mind, crime.victim):
        return say("inquiry.hiding.grudge", why=grudge)
    secrets = mind.persona.secrets
    return say("inquiry.hiding.secret", why=as_sentence(secrets[0])) if secrets else ""


def _reasons(mind: Mind, victim: str) -> Iterator[tuple[str, str]]:
    """Each with its sort, the strongest first."""
    secrets, wants = mind.persona.secrets, mind.wants
    if grudge := _grudge(mind, victim):
        yield "spite", grudge
    yield from (("notice", each) for each in (*secrets, *wants) if victim in people_in(mind, each))
    yield from (("money", each) for each in (*secrets, *wants) if mind.language.mentions("crime.money", each))
    yield from (("silence", each) for each in secrets)
    yield from (("want", each) for each in wants)


def _grudge(mind: Mind, who: str) -> str:
    if grudges := opinions.grudges(mind, who):
        return grudges[0].text
    return opinions.tie_in_words(mind, who, who) if mind.warmth(who) < 0 else ""
