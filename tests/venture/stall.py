"""A small venture for the tests, as a modder would write it."""

import tomllib

import numpy as np

from game.content.reading import values
from game.content.reading.names import Names
from game.content.reading.problems import Findings
from game.content.reading.table import Table
from game.content.scenario.venture import read_venture
from game.venture.episodes import Episodes
from tests.village import TOWN

STALL = """
name = "The stall"
owner = "Ann Lee"
place = "Corner Cafe"
days = 10
discount = 0.5
decides = "10am"
reward = "change(coins)"
goal = "fame >= 6"
aim = "Become famous."
ruin = "coins <= 0"
ending = "Everyone knows the stall."
daily = [
    "coins += callers - 1",
    { do = "coins -= 5", when = "fires", text = "The fire cost me dear." },
]

[variables]
coins = { start = 10, max = 100 }
fame = { start = 0, max = 9, whole = true }

[inputs]
callers = { counts = "visitors", estimate = 2 }
fires = { counts = "trouble", estimate = 0 }
talk = { counts = "heard", about = "plum", new = true, estimate = "poisson(fame)" }

[actions.shout]
text = "spend {budget} on a crier"
parameters = { budget = [3, 8, 12] }
cost = { coins = "budget" }
effects = [{ do = "fame += budget / 3", after = 2, text = "The crier earned his {budget}." }]
news = "The stall has plum jam."

[actions.nap]
text = "shut early"
cooldown = 2
open = "08:00-11:00"
lasts = 1

[actions.expand]
text = "build on"
needs = "fame >= 1"
effects = [{ do = "fame += 1", chance = "25%" }]
capacity = "none"
"""


def stall(town=TOWN, **changes):
    data = tomllib.loads(STALL) | changes
    return venture_from(data, town, [data["owner"]])


def play(venture, *choices, count=1):
    runs = Episodes(venture, count, np.random.default_rng(0))
    for name in choices:
        runs.act(np.full(count, [each.name for each in venture.choices].index(name)))
        runs.close()
        runs.dawn()
    return runs


def venture_from(data, town, residents):
    """From data that is in no file. Raises Faulty, with the path of each key where its line would be."""
    findings, people = Findings(), Names("resident", residents)
    table = Table(data, lambda path: findings.at("venture", ".".join(map(str, path))))
    venture = read_venture(table, town, lambda value: people.find(values.text(value)))
    findings.insist()
    return venture
