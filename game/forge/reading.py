"""The model as critic. It reads a design one part at a time, and then the way that it plays."""

from collections.abc import Iterator

from game.base.words import listing, overlap
from game.forge.adviser import Adviser
from game.forge.designer import COSTS
from game.forge.factors import kind_of, label_of, labels_in
from game.forge.flaws import Flaw
from game.forge.playtest import Playtest
from game.language.amounts import is_time
from game.venture.expressions import names_in
from game.venture.model import Action, Venture, figure

SURE = 0.85  # the odds from which it counts as a fault
DAYS_SHOWN = 8
_FITS, _GIVES = ("Helpful", "Irrelevant"), ("Gives", "Only")


def read(sentence: str, test: Playtest, adviser: Adviser) -> Iterator[Flaw]:
    yield from _of_reward(sentence, test.venture, adviser)
    for action in test.venture.actions:
        yield from _of_action(sentence, action, test.venture, adviser)
    yield from _of_omissions(sentence, test, adviser)


def _of_reward(sentence: str, venture: Venture, adviser: Adviser) -> Iterator[Flaw]:
    titles = [each.title for each in venture.shown]
    paid = [each for each in venture.shown if each.name in names_in(venture.reward)]
    astray = not any(each.name in names_in(venture.goal) for each in paid)
    if paid and (astray or not any(overlap(each.title, sentence) for each in paid)):
        measure = adviser.choose("pays", f"Story: {sentence}\nTracked: {', '.join(titles)}", titles)
        # The model often picks a means for the end, so the goal or the sentence has to bear it out.
        if measure not in (each.title for each in paid) and (astray or overlap(measure, sentence) == 1):
            yield Flaw("misrewarded", f"The reward pays for {paid[0].title} instead.", 20, paid[0].name)


def _of_action(sentence: str, action: Action, venture: Venture, adviser: Adviser) -> Iterator[Flaw]:
    deed = next(choice.text for choice in venture.choices if choice.action is action)
    for name, way in _results(action, venture).items():
        title = venture.named[name].title
        absurd = adviser.weigh("sense", f"If I {deed}, I {way} {title}.", ("Plausible", "Absurd"))["Absurd"]
        # A deed that does bring what the story needs has not drifted, however far from it that sounds.
        asked = f"Story: {sentence}\nDeed: {deed}, for more {title}"
        if absurd >= 0.5 and way == "gain" and adviser.weigh("fits", asked, _FITS)["Irrelevant"] >= SURE:
            yield Flaw("drift", f"To {action.text} has nothing to do with the story.", 8, action.name)
        brings = f"Deed: {deed}\nFor: {title}"
        if absurd >= SURE or (way == "gain" and adviser.weigh("gives", brings, _GIVES)["Only"] >= SURE):
            yield Flaw("senseless", f"To {action.text} would not {way} {title}.", 7, action.name, name)


def _of_omissions(sentence: str, test: Playtest, adviser: Adviser) -> Iterator[Flaw]:
    """A model can always think of one more thing, so the sentence or the play has to show a gap."""
    tracked = [each.title for each in test.venture.shown]
    for label in adviser.write("means", sentence, lambda text: labels_in(text, tracked)) or ():
        named = overlap(label, sentence) == 1 and not (overlap(label, " ".join(tracked)) or is_time(label))
        if named and kind_of(label, adviser) in ("supply", "energy", "skill"):  # and so is no place or prize
            yield Flaw("missing", f"Nothing keeps track of {label}, which the story names.", 9, label)
    free = (each.text for each in test.venture.actions if not each.cost and len(each.effects) == 1)
    purchase = next((text for text in free if adviser.weigh("cost", text, COSTS)["Money"] >= SURE), "")
    if purchase and not any(kind_of(title, adviser) == "money" for title in tracked):
        yield Flaw("missing", f"To {purchase} costs nothing.", 9, adviser.language["forge.purse"])
    if test.monotony:
        asked = f"Story: {sentence}\nTracked: {', '.join(tracked)}\nFound: {test.monotony}"
        asked, short = f"{asked}\nDays: {_days(test)}", adviser.language["forge.missing.opening"]
        if lack := adviser.write(
            "missing", asked, lambda text: label_of(text.removeprefix(short), tracked), short
        ):
            yield Flaw("missing", f"{test.monotony} Nothing keeps track of {lack}.", 9, lack)


def _results(action: Action, venture: Venture) -> dict[str, str]:
    """By variable. An amount that subtracts from a parameter may go either way, and is left out."""
    ways = dict.fromkeys(action.cost, "use up")
    for each in action.effects:
        if each.op in ("+=", "-=") and not any(f"{name} -" in each.amount for name in action.parameters):
            ways[each.variable] = "gain" if each.op == "+=" else "use up"
    return {each.name: ways[each.name] for each in venture.shown if each.name in ways}


def _days(test: Playtest) -> str:
    """The middle of one episode of good play."""
    venture, runs = test.venture, test.best
    end = min(venture.days, venture.days // 2 + DAYS_SHOWN // 2)
    picks = [venture.choices[max(pick, 0)].text for pick in runs.chosen[:end, 0][-DAYS_SHOWN:]]
    doings = listing([f"{text} x{picks.count(text)}" for text in dict.fromkeys(picks)])
    levels = (f"{each.title} {figure(float(runs.values[each.name][end, 0]))}" for each in venture.shown)
    return f"{doings}, after which {', '.join(levels)}"
