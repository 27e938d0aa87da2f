"""A scripted model for the forge, and ventures with known flaws."""

from game.forge import casting, designer, factors, planner, rebalancing, story, wishes
from game.llm.question import Reply
from game.venture.model import Action, Effect, Variable, Venture

DEEDS = {
    "loaves sold": "open a stall at the quay",
    "freshness": "buy better flour",
    "goodwill": "greet every customer",
    "energy": "take the afternoon off",
    "weather": "watch the forecast",
}
BAKERY = {
    planner.REASONED: "It takes weeks: project",
    planner.OUTRIGHT: "long",
    planner.TOPIC: "bakery",
    planner.TITLE: "Daily bread",
    planner.AMBITION: " make the bakery thrive.",
    casting.DOER: "Tiago",
    factors.UNIT: " loaves sold",
    factors.COUNTED_IN: "loaves",
    factors.WANTED: "Selling many is good",
    factors.LEVERS: "freshness, Freshness, goodwill",
    factors.DEED: lambda asked: f" {DEEDS[asked.rpartition(': ')[2]]}.",
    designer.PRICE: lambda asked: "Paid" if "buy" in asked else "Free",
    designer.SETBACK: "The oven went out.",
    designer.TRADE: "not",
    rebalancing.WORN: "energy",
    wishes.WISHED_FACTOR: "weather",
}
PARTY = {
    planner.REASONED: "Guests come: gathering",
    planner.OUTRIGHT: "social",
    planner.TOPIC: "birthday",
    casting.DOER: "Unknown",
    casting.SETTING: "The Heron Inn",
    story.OCCASION: "a birthday party for Otto",
}


class Oracle:
    """Answers by primer, with a text or a function of what was asked. To the rest it says nothing."""

    name, parallel = "oracle", 1

    def __init__(self, script):
        self.script, self.prompts = dict(script), []

    def ask(self, question, on_text=None):
        prompt = question.prompt
        self.prompts.append(prompt)
        asked = prompt.turns[-1]
        known = (each for each in self.script if each.system in (prompt.system, asked.rpartition("\n")[2]))
        answer = self.script.get(next(known, None), "")
        return Reply(answer(asked) if callable(answer) else answer, prompt_tokens=100, reply_tokens=5)


def stall(**changes):
    """Sound: stock has to be made before it can be sold."""
    fields = {
        "variables": (Variable("sold", 0, 0, 1000), Variable("stock", 0, 0, 100)),
        "actions": (
            Action("make", "make stock", (Effect("stock", "+=", "10"),)),
            Action("sell", "sell the stock", (Effect("sold", "+=", "1 * stock"), Effect("stock", "=", "0"))),
        ),
        "reward": "change(sold)",
        "goal": "sold >= 90",
        "days": 12,
    }
    return Venture("The stall", "Tiago Duarte", **fields | changes)
