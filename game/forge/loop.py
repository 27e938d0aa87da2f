"""The forge: a first draft, and then rounds in which one flaw is mended and the result is scored."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from game.base.errors import BadInput, ModelError
from game.base.text import one_line
from game.base.words import keywords
from game.content.loading.draft import open_scenario
from game.content.reading.folder import Folder
from game.content.reading.names import fold_key
from game.content.reading.problems import Faulty, Findings
from game.forge import designer, mending, rebalancing, restaging
from game.forge.adviser import Adviser, Spent, Stumped, needed
from game.forge.brief import read_brief
from game.forge.casting import Casting
from game.forge.critic import Critic, Verdict
from game.forge.draft import Draft
from game.forge.flaws import Flaw
from game.forge.planner import Outline, outline
from game.forge.story import design_story
from game.forge.workshop import Workshop
from game.store.files import write_file
from game.venture.model import Venture

ROUNDS = 6
BRIEF = 120  # tokens of a design
IN_WORDS = ("missing", "senseless", "drift", "unmoved")  # the flaws that the designer is asked to mend
LONGEST = 300  # characters in a sentence or a criticism; every prompt has to hold it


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
        self._fixes: dict[tuple[str, str, str], Iterator[Draft | None]] = {}  # those left, by flaw

        adviser.language = critic.town.language
        casting = Casting(critic.town, critic.embedder)
        plan = outline(sentence, casting, adviser)
        draft = Draft(design_story(plan, casting))
        if plan.those("attempts"):
            venture = _first_venture(plan, casting, adviser)
            adviser.note("designer", "Fitting the sizes by playing it.")
            draft = draft.with_venture(rebalancing.fit(venture, critic))
        adviser.note("critic", "Checking and playing the first draft.")
        try:
            self.first = critic.judge(draft, plan, adviser, 1)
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
        """One round, on the worst flaw that has a fix left. False if there is none, or no round."""
        for flaw in self.verdict.flaws if self._left > 0 else ():
            fixes = self._fixes.setdefault((flaw.kind, flaw.subject, flaw.variable), self._fixes_for(flaw))
            with self._within_budget():
                if draft := next((each for each in fixes if each and each != self.draft), None):
                    self._left -= 1
                    self._weigh(draft, "critic", flaw.text)
                    return True
        return False

    def criticise(self, wish: str) -> None:
        """Makes the change that a person asks for, and keeps it whatever it scores, if it passes `check`."""
        wish = checked(wish, "criticism")
        with self._within_budget():
            if (draft := mending.mend(self._shop, wish)) and draft != self.draft:
                self._weigh(draft, "person", wish)
            else:
                self.adviser.note("designer", f'Nothing could be made of "{wish}".')

    def adopt(self, file: Path) -> bool:
        """Goes on from the file that was last written, if it was edited. Raises Faulty, with its lines."""
        if not file.is_file() or file.read_bytes() == self._written:
            return False
        content, edited = self._shop.critic.check(file), file.read_bytes()
        table, _ = open_scenario(file, Folder(file.parent), {}, Findings())
        assert table
        story = {fold_key(key): table.get(key, lambda value: value, None) for key in table}
        story.pop("venture", None)
        try:
            typed = file.read_text("utf-8")
        except UnicodeError:  # `check` reads other encodings too; it is then written afresh
            typed = ""
        self._weigh(Draft(story, content.scenario.venture, typed), "person", "an edit of the draft")
        self._written = edited
        return True

    def write(self, file: Path) -> None:
        write_file(file, text := self.draft.text.encode())
        self._written = text

    def _fixes_for(self, flaw: Flaw) -> Iterator[Draft | None]:
        if flaw.kind in IN_WORDS:
            yield mending.fix(self._shop, flaw)
        elif self.draft.venture:
            yield from rebalancing.fixes(self._shop, flaw)
        yield from restaging.fixes(self._shop, flaw)

    @contextmanager
    def _within_budget(self) -> Iterator[None]:
        try:
            yield
        except Spent as spent:  # what needs no model can still be mended
            self.adviser.note("critic", spent.cause)

    def _weigh(self, draft: Draft, by: Literal["critic", "person"], about: str, read: bool = True) -> None:
        """Keeps a draft that scores better on fresh seeds. A person's is kept even if it cannot be read."""
        shop, head = self._shop, f"Round {len(self.rounds) + 1}"
        try:
            old, new = (
                shop.critic.judge(each, shop.plan, self.adviser if read else None, len(self.rounds) + 2)
                for each in (shop.draft, draft)
            )
        except ModelError as error:
            if by == "critic" or not read:
                raise
            self.adviser.note("critic", f"{error.cause} {head} is scored by play alone.")
            self._weigh(draft, by, about, read=False)
            return
        except Faulty as faulty:
            self.rounds.append(Round(by, about, None, False))
            self.adviser.note("critic", f"{head} is rolled back: {faulty.problems[0].message}")
            return
        kept = by == "person" or new.score > old.score
        self.rounds.append(Round(by, about, new.score, kept))
        if not kept:
            self.adviser.note(
                "critic", f"{head} scores {new.score:.0f} against {old.score:.0f}, and is rolled back."
            )
            return
        shop.draft, shop.verdict = draft, new
        # Pending fixes were made for the old draft. Only a person's change lets a flaw be tried afresh.
        self._fixes = dict.fromkeys(self._fixes if by == "critic" else (), iter(()))
        self._report(head)

    def _report(self, head: str = "The first draft") -> None:
        verdict = self.verdict
        self.adviser.note("critic", f"{head} scores {verdict.score:.0f}. {verdict.summary}")
        for flaw in verdict.flaws:
            self.adviser.note("critic", f"Flaw: {flaw.text}")


def _first_venture(plan: Outline, casting: Casting, adviser: Adviser) -> Venture:
    written = adviser.write("design", partial(read_brief, plan.sentence), BRIEF, story=plan.sentence)
    brief, hours = needed(written, "design the venture"), casting.hours_kept(plan.lead, plan.place)
    adviser.note(
        "designer", f"To get {brief.measure} up to {brief.target:,} in {brief.days} days: {brief.work.text}."
    )
    for need in brief.needs:
        adviser.note("designer", f"For more {need.label}: {need.deed.text}.")
    return designer.in_town(designer.design_venture(brief, hours), brief, plan, is_shop=hours is not None)


def checked(typed: str, what: str = "sentence") -> str:
    text = one_line(typed[: 10 * LONGEST])
    if len(text) > LONGEST:
        raise BadInput(f"The {what} is over the limit of {LONGEST} characters. Shorten it.")
    if not keywords(text):
        raise BadInput(f"The {what} says nothing. Write a few words, in quotes.")
    return text
