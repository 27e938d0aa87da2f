"""The village, with wares on its counter, and a visitor who has come to stay."""

from dataclasses import replace

from game.dialogue.greetings import OPENERS
from game.world.commands import Approach, Arrive, Farewell, Say
from game.world.events import VISITOR
from game.world.pockets import Ware
from tests.village import TOWN, Village

COUNTER = "Corner Cafe:counter"
WARES = (Ware("coffee", 3), Ware("kite string", 5), Ware("gold cake", 99))
SHOP = replace(TOWN, things=TOWN.things | {COUNTER: replace(TOWN.things[COUNTER], sells=WARES)})
QUIET = {"resolve": "Unlikely", "plan": " read at home"}


class Street(Village):
    def __init__(self, *cast, script=None, stays=False, **options):
        super().__init__(*cast, town=SHOP, script=QUIET | (script or {}), **options)
        self.wait(minutes=20)
        self.do(Arrive("Alex", stays=stays))

    @property
    def pockets(self):
        return self.sim.world.state.pockets

    def talk(self, who, text="", verb=""):
        """Walks up, says at most one line, and returns all that they say after their greeting."""
        name, since = self.mind(who).name, len(self.events)
        self.do(Approach(name))
        self.wait(minutes=4)
        if text:
            self.do(Say(name, text, verb=verb))
            self.wait(minutes=8)
        self.do(Farewell())
        lines = (each for each in self.events[since:] if (each.kind, each.who) == ("say", name))
        said = (each for each in lines if each.listener == VISITOR)
        return [each for each in said if each.verb not in [verb.name for verb in OPENERS]]

    def statuses(self, who=""):
        return list(dict.fromkeys(each.status for each in self.happened("request", who)))


def verbs(lines):
    return [line.verb for line in lines]
