"""A vote. Each resident backs the candidate whom they think best of, and remembers why."""

from collections import Counter
from math import inf

from game.base.words import closed_up
from game.behaviours.canvassing import CANVASS, STAND, Campaign, Race
from game.behaviours.wants import finding, quests
from game.mind import opinions, places
from game.mind.goals import stop_spreading
from game.mind.importance import remember
from game.mind.reflection import thoughts
from game.mind.resident import Mind
from game.mind.state import State
from game.sim.hooks import ADOPTED, EVERY_MINUTE, FOUNDED, on
from game.sim.simulation import Simulation
from game.world.clock import MINUTE
from game.world.events import VISITOR, Intended, Said, Voted, VotesCounted

WORTH_A_VOTE = 0.2  # the regard below which they stay at home. A new acquaintance has 0.15
TRUST = 0.5  # how much trust counts towards it, beside liking
IN_OFFICE = 0.5  # the most of their promise that the winner gets done in a day


class Ballot(State):
    name = "ballot"
    standing: int | None = None  # the line with which the visitor became a candidate
    counted: bool = False


@FOUNDED.add
def announce(sim: Simulation) -> None:
    if not (election := sim.scenario.election):
        return
    language = sim.language
    about = {
        "office": election.office,
        "day": language.weekday(election.at),
        "time": language.time(election.at),
    }
    for mind in sim.minds.values():
        remember(mind, "seed", language.text("election.coming", **about), 6)
        if mind.name in election.candidates:
            pledge = language.text("election.pledge", deed=_promise(mind))
            text = closed_up(f"{language.text('election.standing', **about)} {pledge}")
            STAND.follow(mind, remember(mind, "seed", text, thoughts.IMPORTANCE, gist=text), [])


@ADOPTED.add
def name_the_candidates(sim: Simulation) -> None:
    sim.state(Race).candidates = sim.scenario.election.candidates if sim.scenario.election else ()


@on(Intended, Said)
def note_who_stands(sim: Simulation, event: Intended | Said) -> None:
    if not (election := sim.scenario.election) or (ballot := sim.state(Ballot)).counted:
        return
    if isinstance(event, Intended) and event.verb == Campaign.name:
        for campaign in sim.minds[event.who].agenda.open(Campaign):
            campaign.end = max(campaign.end, election.at + MINUTE)
    elif isinstance(event, Said) and event.who == VISITOR:
        if event.corrects == ballot.standing:
            ballot.standing = None
        if event.verb == CANVASS.name and not event.person:
            ballot.standing = ballot.standing or event.id


@EVERY_MINUTE.add
def count(sim: Simulation) -> None:
    if (
        not (election := sim.scenario.election)
        or sim.tick < election.at
        or (ballot := sim.state(Ballot)).counted
    ):
        return
    ballot.counted = True
    candidates = [
        name for name, mind in sim.minds.items() if name in election.candidates or mind.agenda.open(Campaign)
    ]
    candidates += [VISITOR] if ballot.standing else []
    votes = Counter(dict.fromkeys(candidates, 0))
    votes.update(filter(None, [_vote(mind, candidates) for mind in sim.minds.values()]))
    leaders = [name for name, count in votes.items() if count == max(votes.values())]
    winner = leaders[0] if len(leaders) == 1 else ""
    event = sim.world.emit(VotesCounted(winner, text=election.office, votes=dict(votes.most_common())))
    name = sim.commons.shared.visitor_name if winner == VISITOR else winner
    text = sim.language.text("election.won" if winner else "election.tied", name=name, office=election.office)
    for mind in sim.minds.values():
        remember(mind, "observation", text, 7, source=event.id)
        for campaign in mind.agenda.open(Campaign):
            stop_spreading(mind, campaign.memory)
            campaign.finish(mind)
    if winner in sim.minds:
        mind = sim.minds[winner]
        want = finding.come_to_want(mind, sim.language.text("election.duty", deed=_promise(mind)))
        quests.begin(mind, want, event.id, pace=IN_OFFICE)


def _promise(mind: Mind) -> str:
    """What they would do in office, which is the same whenever they are asked."""
    promises, venues = mind.language["election.promises"], places.venues(mind) or [""]
    promise: str = max(
        promises, key=lambda each: mind.likeness(mind.persona.about, each) + 0.2 * mind.chance(each, 0)
    )
    return promise.format(place=mind.language.place(venues[int(mind.chance("promise", 0) * len(venues))]))


def _vote(mind: Mind, candidates: list[str]) -> str:
    def regard(name: str) -> float:
        return inf if name == mind.name else mind.warmth(name) + TRUST * mind.trust(name)

    choice = max((name for name in candidates if regard(name) >= WORTH_A_VOTE), key=regard, default="")
    reason = _why(mind, choice)
    event = mind.world.emit(Voted(mind.name, to=(choice,) if choice else (), text=reason, reason=reason))
    text = mind.language.text(
        "election.voted" if choice else "election.abstained", name=mind.name_of(choice), why=reason
    )
    remember(mind, "observation", text, 7, source=event.id, gist=text if choice != mind.name else "")
    return choice


def _why(mind: Mind, choice: str) -> str:
    """The strongest reason in the candidate's favour that they would say aloud."""
    if not choice or choice == mind.name:
        return str(mind.language["election.own" if choice else "election.nobody"])
    bond = mind.bonds[choice]
    reasons = opinions.sayable(bond.reasons)
    best = max(reasons, key=lambda each: (each.liking + TRUST * each.trust) * each.left(mind.now))
    return opinions.tie_in_words(mind, choice, mind.first_name_of(choice)) if best is bond.tie else best.text
