"""A scripted model for the forge, and a venture to plant flaws in."""

from game.language.pack import language
from game.llm.question import Reply
from game.venture.model import Action, Effect, Variable, Venture

TRYING = "Tiago attempts: I am trying to make the bakery thrive."
DESIGN = """goal: loaves sold | 0 | 400
work: open a stall at the quay
supply: flour | buy better flour
goodwill: goodwill | greet every customer"""


def outlined(*lines, topic="bakery"):
    return {"outline": "\n".join(["title: Daily bread", f"topic: {topic}", *lines])}


BAKERY = outlined(TRYING) | {"design": DESIGN}
PARTY = outlined("Someone hosts: a birthday party for Otto | evening", "where: inn", topic="birthday")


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
        known = (name for name in self.script if prompt.system == language()[name]["heading"])
        answer = self.script.get(next(known, None), "")
        text = answer(prompt.turns[-1]) if callable(answer) else answer
        return Reply(text.removeprefix(prompt.opening), prompt_tokens=len(str(prompt)) // 4, reply_tokens=5)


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
