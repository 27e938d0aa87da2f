"""Where one run of a venture stands, as plain data for a save."""

from dataclasses import dataclass, field, replace

from game.venture.model import Operator, Venture


@dataclass(frozen=True)
class Coming:
    """A delayed effect that is on its way."""

    day: int
    variable: str
    op: Operator
    amount: float
    text: str = ""


@dataclass(frozen=True)
class Standing:
    values: dict[str, float]
    morning: dict[str, float]  # the values as last night left them
    day: int = 1  # the one in progress
    coming: tuple[Coming, ...] = ()
    ready: dict[str, int] = field(default_factory=dict)  # the day on which each action's cooldown is over
    score: float = 0.0  # the discounted rewards so far
    won_on: int = 0
    ruined: bool = False

    @classmethod
    def first(cls, venture: Venture) -> "Standing":
        values = {variable.name: variable.start for variable in venture.variables}
        return cls(values, dict(values))

    def fitted(self, venture: Venture) -> "Standing":
        """To a venture that has been edited."""

        def fit(values: dict[str, float]) -> dict[str, float]:
            return {
                each.name: min(max(values.get(each.name, each.start), each.min), each.max)
                for each in venture.variables
            }

        coming = tuple(each for each in self.coming if each.variable in venture.named)
        return replace(self, values=fit(self.values), morning=fit(self.morning), coming=coming)

    def is_over(self, venture: Venture) -> bool:
        return self.ruined or self.day > venture.days

    def outcome(self, venture: Venture) -> str:
        """Either "open", "won" or "lost". A venture that has been won goes on, and stays won."""
        return "won" if self.won_on else "lost" if self.is_over(venture) else "open"
