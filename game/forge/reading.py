"""The model as critic. It reads a design one part at a time, and then the way that it plays."""

from collections.abc import Iterator

from game.base.words import listing
from game.forge.adviser import Adviser
from game.forge.factors import label_of
from game.forge.flaws import Flaw
from game.forge.playtest import Playtest
from game.venture.expressions import names_in
from game.venture.model import Action, Venture, figure

SURE = 0.6  # the odds from which it counts as a fault
DAYS_SHOWN = 8


def read(sentence: str, test: Playtest, adviser: Adviser) -> Iterator[Flaw]:
    def doubts(name: str, text: str, sound: str, faulty: str) -> bool:
        return adviser.weigh(name, text, (sound, faulty))[faulty] >= SURE

    venture = test.venture
    for each in venture.shown:
        paid = each.name in names_in(venture.reward) and f"-change({each.name}" not in venture.reward.replace(
            " ", ""
        )
        if paid and doubts(
            "pays", f"Story: {sentence}\nThe game pays for: more {each.title}", "Right", "Wrong"
        ):
            yield Flaw(
                "misrewarded", f"The reward pays for {each.title}, which is not the point.", 20, each.name
            )
    for action in venture.actions:
        if doubts("fits", f"Story: {sentence}\nDeed: {_text(action, venture)}", "Related", "Unrelated"):
            yield Flaw("drift", f"To {action.text} has nothing to do with the story.", 8, action.name)
    for action in venture.actions:
        for name, result in _results(action, venture).items():
            if doubts("sense", f"Deed: {_text(action, venture)}\nResult: {result}", "Sensible", "Nonsense"):
                yield Flaw("senseless", f"To {action.text} would not give {result}.", 7, action.name, name)
    # A model can always think of one more thing, so it is asked only where the play shows a gap.
    if test.monotony:
        tracked = [each.title for each in venture.shown]
        asked = f"Story: {sentence}\nTracked: {', '.join(tracked)}\nFound: {test.monotony}"
        asked += f"\nDays: {_days(test)}\nMissing:"
        if label := adviser.write("missing", asked, lambda text: label_of(text, tracked)):
            yield Flaw("missing", f"{test.monotony} Nothing keeps track of {label}.", 9, label)


def _text(action: Action, venture: Venture) -> str:
    return next(choice.text for choice in venture.choices if choice.action is action)


def _results(action: Action, venture: Venture) -> dict[str, str]:
    """By variable. An amount that subtracts from a parameter may go either way, and is left out."""
    ways = dict.fromkeys(action.cost, "less")
    for each in action.effects:
        if each.op in ("+=", "-=") and not any(f"{name} -" in each.amount for name in action.parameters):
            ways[each.variable] = "more" if each.op == "+=" else "less"
    return {each.name: f"{ways[each.name]} {each.title}" for each in venture.shown if each.name in ways}


def _days(test: Playtest) -> str:
    """The middle of one episode of good play."""
    venture, runs = test.venture, test.best
    end = min(venture.days, venture.days // 2 + DAYS_SHOWN // 2)
    picks = [venture.choices[max(pick, 0)].text for pick in runs.chosen[:end, 0][-DAYS_SHOWN:]]
    doings = listing([f"{text} x{picks.count(text)}" for text in dict.fromkeys(picks)])
    levels = (f"{each.title} {figure(float(runs.values[each.name][end, 0]))}" for each in venture.shown)
    return f"{doings}, after which {', '.join(levels)}"
