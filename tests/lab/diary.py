"""Records written by hand, for measures to be checked against."""

from game.content.content import DEFAULT_START
from game.lab.reports.report import measure
from game.mind.memory.record import Memory
from game.sim.records import Call, Page
from game.store.reading import SaveInfo
from game.world.clock import DAY, HOUR, MINUTE, midnight
from game.world.events import VISITOR
from game.world.town import lineage
from tests.events import RSVPS, make
from tests.towns import draw, peopled, resident


def at(time, day=0):
    hour, minute = map(int, time.split(":"))
    return midnight(DEFAULT_START) + day * DAY + hour * HOUR + minute * MINUTE


class Diary:
    def __init__(self):
        self.now, self.events, self.memories, self.calls = DEFAULT_START, [], [], []

    def at(self, time, day=0):
        self.now = at(time, day)
        return self

    def page(self):
        return Page(self.now, events=self.events, memories=self.memories, calls=self.calls)

    def add(self, kind, who="", place="", *, object="", to=(), text="", **details):
        self.events.append(
            make(len(self.events) + 1, self.now, kind, who, place, object, to, text, **details)
        )
        return self

    def rule(self, place, who="", open=None, capacity=None, private=False, forbids=(), members=()):
        rules = {"open": open, "capacity": capacity, "private": private, "forbids": tuple(forbids)}
        return self.add("rule", who, place, members=tuple(members), **rules)

    def enter(self, who, place):
        for address in lineage(place):
            self.add("enter", who, address)
        return self

    def leave(self, who, place):
        for address in reversed(lineage(place)):
            self.add("leave", who, address)
        return self

    def remember(self, who, kind, text, **fields):
        self.memories.append(Memory(len(self.memories) + 1, who, self.now, kind, text, 5, **fields))
        return len(self.memories)

    def seed(self, who, text):
        return self.remember(who, "seed", text, story=len(self.memories) + 1)

    def tell(self, teller, hearer, text, story=None, **details):
        """Gives the story, which is a new one unless it is named."""
        story = story or len(self.memories) + 1
        self.add("say", teller, to=(hearer,), text=text, story=story, listener=hearer, **details)
        if hearer != VISITOR:
            heard = {"source": len(self.events), "speaker": teller, "story": story, "gist": text}
            self.remember(hearer, "heard", f"{teller} said: {text}", **heard)
        return story

    def decide(self, answer, who, host, story=None, reason="", place="Cafe", hours=("17:00", "19:00"), day=0):
        start, end = (at(time, day) for time in hours)
        kind, terms = RSVPS[answer]
        terms = terms | {"start": start, "end": end, "host": host, "story": story}
        if reason:
            terms["reason"] = reason
        return self.add(kind, who, place, text="a party", **terms)

    def call(self, kind, source="model", **fields):
        self.calls.append(Call(len(self.calls) + 1, self.now, "Ann", kind, source, "", "", **fields))
        return len(self.calls)


def report(diary, seeds=(), about=""):
    cast = (resident(name, "Home") for name in ("Ann", "Bob", "Cy"))
    info = SaveInfo("Drawn", "", 0, "none", "light", True, "hashed", DEFAULT_START, diary.now)
    return measure(info, peopled(draw("h", h="Home"), *cast, seeds=seeds), diary.page(), about)
