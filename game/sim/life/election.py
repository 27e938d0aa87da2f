"""A vote. Each resident backs the candidate whom they think best of, and remembers why."""

from collections import Counter

from game.content.scenario.plots import Election
from game.mind.memory.importance import remember
from game.mind.planning import aims, intentions
from game.mind.resident import Mind
from game.sim.life.state import LifeState
from game.world.clock import MINUTE
from game.world.events import VISITOR, Event

WORTH_A_VOTE = 0.2  # the regard below which they stay at home. A new acquaintance has 0.15


def announce(election: Election, minds: dict[str, Mind]) -> None:
    for mind in minds.values():
        day, time = mind.language.weekday(election.at), mind.language.time(election.at)
        about = {"office": election.office, "day": day, "time": time}
        remember(mind, "seed", mind.language.text("election.coming", **about), 6, "")
        if mind.name in election.candidates:
            aims.stand_for_office(mind, mind.language.text("election.standing", **about))


def notice(state: LifeState, election: Election, minds: dict[str, Mind], event: Event) -> None:
    """Keeps track of who is standing."""
    details = event.details
    if (event.kind, details.get("verb")) == ("intend", "campaign"):
        for campaign in minds[event.who].intending("campaign"):
            campaign.end = max(campaign.end, election.at + MINUTE)
    elif (event.kind, event.who) == ("say", VISITOR):
        if details.get("corrects") == state.standing:
            state.standing = None
        if details["verb"] == "canvass" and "person" not in details:
            state.standing = state.standing or event.id


def count(state: LifeState, election: Election, minds: dict[str, Mind]) -> None:
    state.counted = True
    candidates = [
        name for name, mind in minds.items() if name in election.candidates or mind.intending("campaign")
    ]
    candidates += [VISITOR] * bool(state.standing)
    votes = Counter(dict.fromkeys(candidates, 0))
    votes.update(filter(None, [_vote(mind, candidates) for mind in minds.values()]))
    leaders = [name for name, count in votes.items() if count == max(votes.values())]
    winner = leaders[0] if len(leaders) == 1 else ""
    world = next(iter(minds.values())).world
    event = world.emit("result", winner, text=election.office, votes=dict(votes.most_common()))
    for mind in minds.values():
        name = mind.commons.books.visitor_name if winner == VISITOR else winner
        text = mind.language.text(
            "election.won" if winner else "election.tied", name=name, office=election.office
        )
        remember(mind, "observation", text, 7, "", source=event.id)
        for campaign in mind.intending("campaign"):
            for aim in [each for each in mind.intending("spread") if each.memory == campaign.memory]:
                intentions.end(mind, aim, "done")
            intentions.end(mind, campaign, "done")


def _vote(mind: Mind, candidates: list[str]) -> str:
    def regard(name: str) -> float:
        return 9 if name == mind.name else mind.warmth(name) + 0.5 * mind.trust(name)

    say = mind.language.text
    choice = max((name for name in candidates if regard(name) >= WORTH_A_VOTE), key=regard, default="")
    reason = _why(mind, choice)
    event = mind.world.emit("vote", mind.name, to=(choice,) if choice else (), text=reason, reason=reason)
    text = say("election.voted" if choice else "election.abstained", name=mind.name_of(choice), why=reason)
    remember(mind, "observation", text, 7, "", source=event.id, gist=text if choice != mind.name else "")
    return choice


def _why(mind: Mind, choice: str) -> str:
    """The strongest reason in the candidate's favour."""
    if not choice or choice == mind.name:
        return str(mind.language["election.own" if choice else "election.nobody"])
    bond = mind.state.bonds[choice]
    best = max(bond.reasons, key=lambda each: (each.liking + 0.5 * each.trust) * each.left(mind.now))
    tie = mind.language.text(
        "memories.tie", name=mind.first_name_of(choice), relation=bond.relation.rstrip(".")
    )
    return tie if best.kind == "tie" else best.text
