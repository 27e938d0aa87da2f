"""TrueSkill-style ratings of the interview's conditions, from people's rankings."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from openskill.models import ThurstoneMostellerFull

from game.lab.reports.tables import Table

Ranking = dict[str, int]  # by condition; 1 is the most believable, and ties are allowed


@dataclass(frozen=True)
class Rating:
    condition: str
    mu: float  # all begin at 25
    sigma: float
    rankings: int


def rate(rankings: Sequence[Ranking]) -> list[Rating]:
    """The best first."""
    model = ThurstoneMostellerFull(tau=0)  # unlike a player, a condition does not change between games
    players = {condition: model.rating() for ranking in rankings for condition in ranking}
    for ranking in rankings:
        after = model.rate([[players[each]] for each in ranking], ranks=[float(n) for n in ranking.values()])
        players.update((condition, team[0]) for condition, team in zip(ranking, after, strict=True))
    found = (
        Rating(condition, player.mu, player.sigma, sum(condition in ranking for ranking in rankings))
        for condition, player in players.items()
    )
    return sorted(found, key=lambda rating: -rating.mu)


def rating_table(ratings: Iterable[Rating]) -> Table:
    rows = [(each.condition, f"{each.mu:.2f}", f"{each.sigma:.2f}", str(each.rankings)) for each in ratings]
    return Table(("Condition", "Rating", "Uncertainty", "Rankings"), rows)
