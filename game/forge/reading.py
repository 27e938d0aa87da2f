"""The model as critic. In one chat it is shown the goal, a week of play and each deed, and judges each."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.base.words import overlap
from game.forge.adviser import Adviser
from game.forge.flaws import Flaw
from game.language.pack import Language
from game.venture.expressions import names_in
from game.venture.model import Action, Venture, figure
from game.venture.policies import at_random
from game.venture.rollouts import rollout

SURE = 0.6  # the odds from which it counts as a fault
STRAY = 0.2  # a deed from another story is senseless too, so the odds are shared, and less will show it
WEEK = 7
SOUND = "sound"


@dataclass(frozen=True)
class Exhibit:
    """One part of a design, as the critic is shown it."""

    text: str
    faults: tuple[str, ...]  # that it could have
    action: Action | None = None


def exhibits(language: Language, sentence: str, venture: Venture) -> Iterator[Exhibit]:
    def titles(names: list[str]) -> str:
        return (
            ", ".join(each.title for each in venture.shown if each.name in names)
            or language["critic.nothing"]
        )

    goal, reward = (titles(list(names_in(each))) for each in (venture.goal, venture.reward))
    text = language.text("critic.goal", story=sentence, goal=goal, reward=reward)
    yield Exhibit(text, () if goal == reward else ("misrewarded",))
    week = rollout(replace(venture, days=WEEK), at_random, 1).values
    levels = (
        f"{each.title} {figure(each.start)} to {figure(round(week[each.name][-1, 0]))}"
        for each in venture.shown
    )
    yield Exhibit(language.text("critic.play", levels=", ".join(levels)), ("missing",))
    for action in venture.actions:
        deed = next(choice.text for choice in venture.choices if choice.action is action)
        gains, uses = map(titles, _results(action))
        yield Exhibit(
            language.text("critic.deed", deed=deed, gains=gains, uses=uses), ("senseless", "drift"), action
        )


def verdict(language: Language, fault: str, subject: str = "") -> str:
    """As the critic says it."""
    return ": ".join(filter(None, [language["critic.labels"][fault], subject]))


def read(sentence: str, venture: Venture, adviser: Adviser) -> Iterator[Flaw]:
    chat: list[str] = []
    for exhibit in exhibits(adviser.language, sentence, venture):
        chat.append(exhibit.text)
        fault, subject = _judged(sentence, exhibit, chat, adviser)
        chat.append(verdict(adviser.language, fault, subject))
        if flaw := _flaw(fault, subject, exhibit.action, venture):
            yield flaw


def _judged(sentence: str, exhibit: Exhibit, chat: list[str], adviser: Adviser) -> tuple[str, str]:
    """The verdict on the last exhibit in the chat, and what it is about."""

    def subject_of(fault: str) -> str:
        return adviser.go_on("critic", chat, f"{verdict(adviser.language, fault)}:")

    if "missing" in exhibit.faults:
        # A small model seldom sees what is absent. So it must name something, and code checks the claim.
        means = (each.strip() for each in subject_of("missing").split(",") if overlap(each, sentence))
        absent = next((each for each in means if not overlap(each, exhibit.text)), "")
        return ("missing" if absent else SOUND), absent
    fault = _likeliest(adviser.weigh("critic", chat, (SOUND, *exhibit.faults))) if exhibit.faults else SOUND
    return fault, subject_of(fault) if fault == "senseless" else ""


def _likeliest(odds: dict[str, float]) -> str:
    if 1 - odds[SOUND] < SURE:
        return SOUND
    return "drift" if odds.get("drift", 0) >= STRAY else max(odds, key=odds.__getitem__)


def _flaw(fault: str, subject: str, action: Action | None, venture: Venture) -> Flaw | None:
    if fault == "misrewarded":
        paid = next(
            (each for each in venture.shown if each.name in names_in(venture.reward)), venture.variables[0]
        )
        return Flaw("misrewarded", f"The reward pays for {paid.title} instead.", 20, paid.name)
    if fault == "missing":
        return missing(subject)
    if fault == "drift" and action:
        return drifting(action)
    moved = [venture.named[name] for names in _results(action) for name in names] if action else []
    if fault == "senseless" and action and moved:
        variable = max(moved, key=lambda each: overlap(subject, each.title))
        return senseless(action, variable.name, venture)
    return None


def missing(label: str) -> Flaw:
    return Flaw("missing", f"Nothing keeps track of {label}.", 9, label)


def drifting(action: Action) -> Flaw:
    return Flaw("drift", f"To {action.text} has nothing to do with the story.", 8, action.name)


def senseless(action: Action, variable: str, venture: Venture) -> Flaw:
    way = "gain" if variable in _results(action)[0] else "use up"
    return Flaw(
        "senseless",
        f"To {action.text} would not {way} {venture.named[variable].title}.",
        7,
        action.name,
        variable,
    )


def _results(action: Action) -> tuple[list[str], list[str]]:
    """What it gains, and what it uses up. An amount that subtracts from a parameter may go either way."""
    sure = [
        each for each in action.effects if not any(f"{name} -" in each.amount for name in action.parameters)
    ]
    gains, losses = ([each.variable for each in sure if each.op == op] for op in ("+=", "-="))
    return gains, [*action.cost, *losses]
