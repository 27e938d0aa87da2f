"""A scripted model for the forge, and a venture to plant flaws in."""

from game.language.pack import language
from game.llm.question import Reply
from game.venture.model import Action, Effect, Variable, Venture

DEEDS = {
    "flour": "buy better flour",
    "goodwill": "greet every customer",
    "energy": "take the afternoon off",
    "weather": "watch the forecast",
}
KINDS = {
    "flour": "Material",
    "energy": "Stamina",
    "savings": "Cash",
    "an oven": "Tool",
    "oven": "Tool",
}
BAKERY = {
    "sort": "It takes weeks: project",
    "topic": "bakery",
    "title": "Daily bread",
    "memory": " make the bakery thrive.",
    "doer": "Tiago",
    "unit": " loaves sold",
    "counted_in": lambda asked: "sacks" if asked == "flour" else "loaves",
    "needs": "flour, Flour, goodwill",
    "kind": lambda asked: KINDS.get(asked, "People"),
    "work": " open a stall at the quay.",
    "deed": lambda asked: f" {DEEDS.get(asked.rpartition(': ')[2], 'sell bread from a cart')}.",
    "missing": " energy",
    "wished_factor": "weather",
}
PARTY = {
    "sort": "Guests come: gathering",
    "topic": "birthday",
    "doer": "Unknown",
    "setting": "The Heron Inn",
    "occasion": "a birthday party for Otto",
}


class Oracle:
    """Answers by the question's name, with a text or a function of what was asked, or else says nothing."""

    name, parallel = "oracle", 1

    def __init__(self, script):
        self.script, self.prompts = dict(script), []

    def prime(self, prompts):
        pass

    def ask(self, question, on_text=None):
        prompt = question.prompt
        self.prompts.append(prompt)
        known = (name for name in self.script if prompt.system.endswith(language()["forge"][name]["system"]))
        answer = self.script.get(next(known, None), "")
        return Reply(
            answer(prompt.turns[-1]) if callable(answer) else answer, prompt_tokens=100, reply_tokens=5
        )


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
