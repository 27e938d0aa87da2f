"""A tiny village, and a way to play it with scripted answers."""

from dataclasses import replace
from datetime import datetime

import pytest

from game.lab.measures.gatherings import rsvps
from game.llm.embedding import HashedWords, MiniLM, has_runtime
from game.llm.question import Reply
from game.mind.persona import Habit
from game.rulebook import RULEBOOK
from game.sim.records import Answer
from game.sim.simulation import Simulation
from game.world.clock import HOUR, MINUTE, tick_of
from game.world.commands import Farewell, Say, Whisper
from tests.towns import draw, peopled, resident, rules

needs_runtime = pytest.mark.skipif(not has_runtime(), reason="onnxruntime has no build for this Python")

PICTURE = """
    #########.#########.#######
    #AaaaS#W#.#BbbbO#V#.#Zkk#U#
    #aaaaF#w#.#bbbbb#v#.#kkk#u#
    #Taaaaaa#.#Dbbbbbb#.#ccccc#
    ###a#####.###b#####.#YYccX#
    ....................###c###
    ===========================
    @.ppppNNpp.................
    ..pppppppp.................
"""
LEGEND = {
    "a": "Rose Cottage",
    "A": "Rose Cottage:bed",
    "S": "Rose Cottage:stove",
    "F": "Rose Cottage:fridge",
    "T": "Rose Cottage:table",
    "w": "Rose Cottage:bathroom",
    "W": "Rose Cottage:bathroom:shower",
    "b": "Ivy House",
    "B": "Ivy House:bed",
    "O": "Ivy House:stove",
    "D": "Ivy House:table",
    "v": "Ivy House:bathroom",
    "V": "Ivy House:bathroom:shower",
    "c": "Corner Cafe",
    "X": ("Corner Cafe:counter", ["order food", "serve customers", "buy groceries"]),
    "Y": "Corner Cafe:table",
    "k": "Corner Cafe:kitchen",
    "Z": "Corner Cafe:kitchen:stove",
    "u": "Corner Cafe:bathroom",
    "U": "Corner Cafe:bathroom:toilet",
    "p": "Mill Park",
    "N": "Mill Park:bench",
}
RULES = {
    "Rose Cottage": rules(private=True),
    "Ivy House": rules(private=True),
    "Corner Cafe": rules(open="08:00-20:00", capacity=3),
    "Corner Cafe:bathroom": rules(capacity=1, forbids=["eating"]),
}
TOWN = draw(PICTURE, RULES, **LEGEND)

ANN = resident("Ann Lee", "Rose Cottage", work="Corner Cafe", knows={"Bo Diaz": "my friend"})
BO = resident(
    "Bo Diaz",
    "Ivy House",
    knows={"Ann Lee": "my friend", "Cy Diaz": "my brother"},
    memories=("I am building a kite from old maps.", "Secretly, I cannot read."),
)
CY = resident("Cy Diaz", "Ivy House", knows={"Bo Diaz": "my brother"}, memories=("I grew a giant marrow.",))
COFFEE = (Habit(10 * HOUR, "drink coffee", 12 * HOUR, "Corner Cafe"),)  # a routine that meets Ann at work


def at(clock, day=13):
    hour, minute = map(int, clock.split(":"))
    return tick_of(datetime(2023, 2, day, hour, minute))


def only(*verbs):
    """A script for a choice of yes or no, which says yes to these verbs."""
    return lambda question: "Likely" if question.query.verb in verbs else "Unlikely"


def reply_to(question, text):
    """A label comes with odds, as from a real server."""
    labels = question.prompt.labels
    if text not in labels or len(labels) < 2:
        return Reply(text)
    return Reply(text, {label: 0.994 if label == text else 0.006 / (len(labels) - 1) for label in labels})


class Village:
    """`script` gives, by kind of question, a reply's text or a function of the question. Others fall back.

    With `instincts`, the shipped encoder judges first. `check` stands in for the check on meaning.
    """

    def __init__(
        self,
        *cast,
        start="09:00",
        day=13,
        seeds=(),
        script=None,
        depth="light",
        town=TOWN,
        seed=0,
        instincts=False,
        check=lambda source, wording: True,
        rulebook=RULEBOOK,
        **scenario,
    ):
        content = peopled(town, *(cast or (ANN, BO, CY)), seeds=seeds, start=at(start, day), **scenario)
        self.sim = Simulation.start(
            content, rulebook, MiniLM() if instincts else HashedWords(), depth=depth, seed=seed
        )
        self.script, self.check = dict(script or {}), check
        self.events, self.calls, self.memories = [], [], {}
        self.wait(minutes=0)

    def mind(self, first_name):
        return next(mind for name, mind in self.sim.minds.items() if name.startswith(first_name))

    def do(self, command):
        self.sim.apply(command)
        self.wait(minutes=0)

    def tell(self, who, text, verb="tell", **options):
        """The visitor says one line and leaves. Returns the reply."""
        name = self.mind(who).name
        self.do(Say(name, text, verb=verb, **options))
        self.wait(minutes=1)
        self.do(Farewell())
        return self.happened("say", name)[-1]

    def whisper(self, who, text, aim):
        """`aim` is the key in aims.toml of what the thought is taken for."""
        self.script["aim"] = self.sim.commons.language["aims"][aim]["label"]
        self.do(Whisper(self.mind(who).name, text))
        self.wait(minutes=1)
        del self.script["aim"]

    def wait(self, hours=0, minutes=0):
        self.until(self.sim.tick + hours * HOUR + minutes * MINUTE)

    def until(self, tick):
        sim = self.sim
        while True:
            if due := [question for question in sim.pending.values() if question.due <= sim.tick]:
                sim.apply(Answer(due[0].id, self._reply(due[0])))
            elif sim.tick < tick:
                sim.step()
            else:
                break
        page = sim.turn_page()
        self.events += page.events
        self.calls += page.calls
        self.memories.update({memory.id: memory for memory in page.memories})

    def _reply(self, question):
        text = self.script.get(question.kind)
        if (text := text(question) if callable(text) else text) is None:
            return None
        faithful = self.check(question.keeping, question.prompt.opening + text) if question.keeping else None
        return replace(reply_to(question, text), faithful=faithful)

    def happened(self, kind, who=""):
        if answer := {"promise": "yes", "decline": "no", "withdraw": "withdrew"}.get(kind):
            given = (each.event for each in rsvps(self.events) if each.answer == answer)
            return [event for event in given if event.who.startswith(who)]
        return [event for event in self.events if event.kind == kind and event.who.startswith(who)]

    def with_verb(self, kind, who, *verbs):
        return [event for event in self.happened(kind, who) if event.verb in verbs]

    def said(self, who, *verbs):
        return self.with_verb("say", who, *verbs)

    def intended(self, who, *verbs):
        return self.with_verb("intend", who, *verbs)

    def results(self, who, *verbs):
        return [event.result for event in self.with_verb("outcome", who, *verbs)]

    def causes(self, who, towards):
        """Of each change in an opinion, other than small talk."""
        changes = (event for event in self.happened("bond", who) if event.to[0].startswith(towards))
        return [cause for event in changes if (cause := event.cause) not in ("", "tie", "chat")]

    def remembered(self, who, kind=None):
        mine = (memory for memory in self.memories.values() if memory.who.startswith(who))
        return [memory for memory in mine if kind in (None, memory.kind)]
