"""The forge: a first draft, and then rounds in which one flaw is mended and the result is scored."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from game.base.errors import BadInput
from game.base.text import one_line
from game.base.words import keywords
from game.content.draft import open_scenario
from game.content.reading.folder import Folder
from game.content.reading.names import fold_key
from game.content.reading.problems import Faulty, Findings
from game.forge import rebalancing, restaging
from game.forge.adviser import Adviser, Spent, Stumped
from game.forge.casting import Casting
from game.forge.critic import Critic, Verdict
from game.forge.designer import design_venture
from game.forge.draft import Draft
from game.forge.factors import name_factors
from game.forge.flaws import Fault
from game.forge.planner import outline
from game.forge.story import design_story
from game.forge.wishes import grant
from game.forge.workshop import Remedy, Workshop
from game.store.files import writing

ROUNDS = 6
LONGEST = 300  # characters in a sentence or a criticism; every prompt has to hold it

# Tried in order, while the flaw lasts.
REMEDIES: dict[Fault, tuple[Remedy, ...]] = {
    "unreachable": (rebalancing.resize,),
    "trivial": (rebalancing.resize, rebalancing.add_strain),
    "dominant": (rebalancing.add_strain, rebalancing.ration),
    "aimless": (rebalancing.add_strain,),
    "unmoved": (rebalancing.add_action,),
    "unused": (rebalancing.strengthen,),
    "overdrawn": (rebalancing.guard_bills,),
    "short-sighted": (rebalancing.reward_the_goal,),
    "misjudged": (rebalancing.measure_input,),
    "unheard": (restaging.add_teller, restaging.start_sooner, partial(restaging.add_teller, rank=1)),
    "unattended": (
        restaging.stay_open,
        restaging.retime,
        restaging.relocate,
        restaging.add_teller,
        restaging.start_sooner,
    ),
    "remote": (restaging.retarget,),
}


@dataclass(frozen=True)
class Round:
    by: Literal["critic", "person"]
    about: str
    score: float | None  # None if it did not pass `check`
    kept: bool


class Forge:
    def __init__(self, sentence: str, critic: Critic, adviser: Adviser, rounds: int = ROUNDS) -> None:
        """Makes the first draft, which passes `check`. Raises Stumped if it cannot."""
        self.adviser, self.rounds = adviser, list[Round]()
        self._left, self._written = rounds, b""
        self._tried: set[tuple[Fault, str, int]] = set()

        casting = Casting(critic.town, adviser, critic.embedder)
        plan = outline(sentence, casting, adviser)
        draft = Draft(design_story(plan, critic.town.town, casting, adviser))
        if plan.kind == "project":
            factors, aim = name_factors(sentence, adviser), draft.story["memory"][0]["text"]
            public = casting.place_in(sentence) in casting.venues
            draft = draft.running(design_venture(plan, factors, aim, public, adviser))
        adviser.note("critic", "Checking and playing the first draft.")
        try:
            self.first = critic.judge(draft, plan.kind == "gathering")
        except Faulty as faulty:
            raise Stumped(f"The draft does not pass `check`: {faulty.problems[0].message}") from None
        self._shop = Workshop(plan, adviser, casting, critic, draft, self.first)
        self._report()

    @property
    def draft(self) -> Draft:
        return self._shop.draft

    @property
    def verdict(self) -> Verdict:
        return self._shop.verdict

    def refine(self) -> bool:
        """One round, on the worst flaw that has a remedy left. False if there is none, or no round."""
        for flaw in self.verdict.flaws if self._left > 0 else ():
            for index, remedy in enumerate(REMEDIES[flaw.kind]):
                if (key := (flaw.kind, flaw.subject, index)) not in self._tried:
                    self._tried.add(key)
                    if draft := self._attempt(partial(remedy, self._shop, flaw)):
                        self._left -= 1
                        self._weigh(draft, "critic", flaw.text)
                        return True
        return False

    def criticise(self, wish: str) -> None:
        """What a person asks for is kept whatever it scores, if it passes `check`."""
        wish = checked(wish, "criticism")
        if draft := self._attempt(lambda: grant(self._shop, wish)):
            self._weigh(draft, "person", wish)
        else:
            self.adviser.note("designer", f'Nothing could be made of "{wish}".')

    def adopt(self, file: Path) -> bool:
        """Goes on from the file that was last written, if it was edited. Raises Faulty, with its lines."""
        if not file.is_file() or file.read_bytes() == self._written:
            return False
        content, self._written = self._shop.critic.check(file), file.read_bytes()
        table, _ = open_scenario(file, Folder(file.parent), {}, Findings())
        assert table
        story = {fold_key(key): table.get(key, lambda value: value, None) for key in table}
        story.pop("venture", None)
        try:
            typed = file.read_text("utf-8")
        except UnicodeError:  # `check` reads other encodings too; it is then written afresh
            typed = ""
        self._weigh(Draft(story, content.scenario.venture, typed), "person", "an edit of the draft")
        return True

    def write(self, file: Path) -> None:
        unfinished, self._written = file.with_name(f".{file.name}.partial"), self.draft.text.encode()
        with writing(file):
            file.parent.mkdir(parents=True, exist_ok=True)
            try:
                unfinished.write_bytes(self._written)
                unfinished.replace(file)
            finally:
                unfinished.unlink(missing_ok=True)

    def _attempt(self, change: Callable[[], Draft | None]) -> Draft | None:
        try:
            draft = change()
        except Spent as spent:  # what needs no model can still be mended
            self.adviser.note("critic", spent.cause)
            return None
        return None if draft == self.draft else draft

    def _weigh(self, draft: Draft, by: Literal["critic", "person"], about: str) -> None:
        shop, head = self._shop, f"Round {len(self.rounds) + 1}"
        try:
            verdict = shop.critic.judge(draft, shop.plan.kind == "gathering")
        except Faulty as faulty:
            self.rounds.append(Round(by, about, None, False))
            self.adviser.note("critic", f"{head} is rolled back: {faulty.problems[0].message}")
            return
        kept = by == "person" or verdict.score > shop.verdict.score
        self.rounds.append(Round(by, about, verdict.score, kept))
        if not kept:
            self.adviser.note("critic", f"{head} scores {verdict.score:.0f}, no better, and is rolled back.")
            return
        shop.draft, shop.verdict = draft, verdict
        self._tried.clear()  # what failed on another draft may work on this one
        self._report(head)

    def _report(self, head: str = "The first draft") -> None:
        verdict = self.verdict
        self.adviser.note("critic", f"{head} scores {verdict.score:.0f}. {verdict.summary}")
        for flaw in verdict.flaws:
            self.adviser.note("critic", f"Flaw: {flaw.text}")


def checked(typed: str, what: str = "sentence") -> str:
    text = one_line(typed[: 10 * LONGEST])
    if len(text) > LONGEST:
        raise BadInput(f"The {what} is over the limit of {LONGEST} characters. Shorten it.")
    if not keywords(text):
        raise BadInput(f"The {what} says nothing. Write a few words, in quotes.")
    return text
