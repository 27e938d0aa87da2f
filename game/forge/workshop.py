"""What the planner and the designer have to hand when they answer a criticism."""

from dataclasses import dataclass

from game.forge.adviser import Adviser
from game.forge.casting import Casting
from game.forge.critic import Critic, Verdict
from game.forge.draft import Draft
from game.forge.planner import Outline
from game.venture.model import Venture


@dataclass
class Workshop:
    plan: Outline
    adviser: Adviser
    casting: Casting
    critic: Critic
    draft: Draft
    verdict: Verdict  # on that draft
    sized_by_hand: bool = False  # a person has said how hard it should be

    @property
    def venture(self) -> Venture:
        assert self.draft.venture
        return self.draft.venture

    def tell(self, change: str) -> None:
        self.adviser.note("designer", change)
