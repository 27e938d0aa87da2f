"""Towns for tests and benchmarks: tiny ones drawn in text, and whole ones of any size grown from a seed."""

import math
import random
from dataclasses import replace
from itertools import product
from textwrap import dedent

from game.content.content import Content, Scenario, Seed
from game.content.reading.hours import parse_hours
from game.llm.embedding import best_embedder
from game.llm.queue import QuestionQueue
from game.mind.persona import Persona
from game.rulebook import RULEBOOK
from game.sim.records import Page
from game.sim.runner import Runner
from game.sim.simulation import Simulation
from game.world.clock import HOUR, MINUTE
from game.world.town import Place, Rules, Thing, Town, distance, lineage, parent, short_name

# What an object is for, unless its legend says.
USES = {
    "bed": ("sleep",),
    "shower": ("wash",),
    "toilet": ("use the toilet",),
    "stove": ("cook",),
    "fridge": ("store food",),
    "table": ("eat", "sit"),
    "bench": ("sit",),
    "counter": ("order food", "serve customers"),
    "till": ("serve customers",),
    "shelves": ("buy groceries",),
    "desk": ("work", "write"),
    "bookcase": ("read",),
}
_STOOD_ON = {"sleep", "wash", "use the toilet", "sit"}


def rules(open=None, capacity=None, private=False, forbids=()):
    return Rules(parse_hours(open) if open else None, capacity, private, tuple(forbids))


def draw(picture, rules=None, **legend):
    """A town from a picture.

    `#` is a wall, `=` a road, `.` grass and `@` the spawn. In the legend, a small letter is the floor
    of a place, and a capital is an object: its address, or (address, uses). `rules` is by address.

        draw('''
            #####.
            #Scc=@
            #####.
        ''', {"Cafe": rules(open="08:00-20:00")}, c="Cafe", S="Cafe:stove")
    """
    rows = dedent(picture).strip("\n").splitlines()
    ground, covered, things, spawn = [], {}, {}, None
    for y, row in enumerate(rows):
        ground.append("")
        for x, letter in enumerate(row.ljust(max(map(len, rows)), ".")):
            place, solid = legend[letter] if letter.islower() else "", letter == "#"
            if letter.isupper():
                entry = legend[letter]
                address, uses = (entry, USES.get(short_name(entry), ())) if isinstance(entry, str) else entry
                tiles = things[address].tiles if address in things else ()
                things[address] = Thing(address, (*tiles, (x, y)), tuple(uses))
                place, solid = parent(address), _STOOD_ON.isdisjoint(uses)
            elif letter == "@":
                spawn = (x, y)
            for outer in lineage(place):
                covered.setdefault(outer, []).append((x, y))
            ground[y] += "#" if solid else "=" if letter == "=" else "."
    rules = rules or {}
    assert rules.keys() <= covered.keys(), "rules for a place that is not drawn"
    places = {at: Place(at, tuple(tiles), rules.get(at, Rules())) for at, tiles in covered.items()}
    return Town("Drawn", len(ground[0]), len(ground), tuple(ground), places, things, spawn)


def resident(name, home, **fields):
    return Persona(name, fields.pop("about", "Lives here."), home, **fields)


def peopled(town, *residents, seeds=(), **scenario):
    """Content from a town, its residents, and (who, text) to start their stories."""
    seeds = tuple(Seed(who, text) for who, text in seeds)
    return Content(town, {each.name: each for each in residents}, Scenario(seeds=seeds, **scenario))


def live(content, hours, **options):
    """The events and memories of so many hours with no model."""
    sim = Simulation.start(content, RULEBOOK, best_embedder(), **options)
    runner, history = Runner(sim, QuestionQueue(None)), Page(sim.tick + hours * HOUR)
    runner.readers += [
        lambda page: history.events.extend(page.events),
        lambda page: history.memories.extend(page.memories),
    ]
    runner.run_until(history.tick)
    return history


_HOUSE = """
    #############
    #Aaa#Bbb#Ccc#
    #aaa#bbb#ccc#
    ##a###b###c##
    #Skkkkkkkkkk#
    #Fkkkkkk##w##
    #kkTTTkk#UwW#
    ######k######
"""
_VENUE = """
    #############
    #Skkk#vvv#Uw#
    #kkkkvvvvwww#
    ######vvv####
    #vXXvvvvvvvv#
    #vvvvvvvTTvv#
    #YYvvvvvTTvv#
    ######v######
"""
_GREEN = """
    .............
    .ggggggggggg.
    .gNNgggggNNg.
    .ggggg#ggggg.
    .ggggggggggg.
    .gNNgggggNNg.
    .ggggggggggg.
    .............
"""
_LOT = (15, 10)  # a picture, a strip of grass and a road

# By kind of venue: its two main objects, its possible hours, what it forbids, and who works there.
_VENUES = {
    "Cafe": ("counter", "bench", ("08:00-20:00", "07:00-15:00"), ("sleeping",), "Runs a cafe."),
    "Market": ("till", "shelves", ("08:00-18:00", "09:00-21:00"), ("eating",), "Keeps a grocery."),
    "Office": ("desk", "bookcase", ("09:00-17:00",), (), "Keeps accounts at an office."),
    "Library": ("desk", "bookcase", ("10:00-16:00", "09:00-12:00, 13:00-18:00"), ("eating",), "A librarian."),
    "Tavern": ("counter", "bench", ("17:00-22:00", "12:00-22:00"), (), "Tends a bar."),
}
_FIRST = "Ada Bram Cleo Dov Edie Finn Gus Hana Ivo Juno Kit Lena Milo Nell Otto Pia Quin Rosa Saul Tess"
_LAST = "Ash Birch Cole Dunn Eyre Frost Gale Holt Ives Judd Kerr Lund Marsh Nash Orr Pike Reed Shaw"
_STREETS = "Alder Bramble Cedar Dale Elm Fern Grove Hazel Iris Juniper Larch Maple Nettle Orchard Poplar"
_PASTIMES = ("reading", "gardening", "chess", "long walks", "baking", "birdwatching", "old films")


def generate(residents, seed=0):
    """A whole town, whose area grows in proportion to its residents.

    Its venues are small and its bathrooms shared, so that norms do turn people away.
    """
    dice = random.Random(seed)
    names = dice.sample(_names(residents), residents)
    households = []
    while names:
        size = dice.randint(1, 3)
        households.append(names[:size])
        names = names[size:]
    homes = [f"{household[0]}'s house" for household in households]
    trades = {
        _venue_name(index): list(_VENUES)[index % len(_VENUES)] for index in range(max(3, residents * 2 // 5))
    }
    lots = [_house(home) for home in homes]
    lots += [_venue(name, kind, dice) for name, kind in trades.items()]
    for street in map(_street, range(math.ceil(residents / 25))):
        lots.append(draw(_GREEN, g=f"{street} Green", N=f"{street} Green:bench"))
    dice.shuffle(lots)
    town = _lay_out(lots)

    cast, staff = [], dict.fromkeys(trades, 0)
    for home, household in zip(homes, households, strict=True):
        door = town.places[home].tiles[-1]
        for name, room in zip(household, ("front", "middle", "back"), strict=False):
            hiring = [venue for venue, count in staff.items() if count < 2]
            work = min(hiring, key=lambda venue: distance(door, town.places[venue].tiles[-1]), default=None)
            if work and dice.random() < 0.8:
                staff[work] += 1
            else:
                work = None
            job = _VENUES[trades[work]][-1] if work else "Has retired."
            wakes = 6 * HOUR + dice.randint(0, 3) * 30 * MINUTE
            cast.append(
                resident(
                    name,
                    f"{home}:{room} bedroom",
                    about=f"{job} Is fond of {dice.choice(_PASTIMES)}.",
                    age=dice.randint(20, 75),
                    work=work,
                    wakes=wakes,
                    sleeps=wakes + dice.randint(15, 17) * HOUR,
                    knows={other: "my housemate" for other in household if other != name},
                )
            )
    greens = [place for place in town.buildings if place.endswith("Green")]
    picnic = "I am hosting a picnic at {} on February 14 from 5pm to 7pm, and I want to invite everyone."
    seeds = [(host.name, picnic.format(green)) for host, green in zip(cast[::25], greens, strict=True)]
    return peopled(town, *cast, seeds=seeds, name=f"{residents} residents, seed {seed}")


def crowd(residents):
    """So many people in one flat."""
    town = _lay_out([_house("The Flat"), draw(_GREEN, g="The Green", N="The Green:bench")])
    return peopled(town, *(resident(name, "The Flat") for name in _names(residents)[:residents]))


def _names(count):
    """At least so many."""
    endings = ["", *("".join(each) for each in product("bdlmnrs", "aeiou"))]
    lasts = [last + ending for ending in endings[: math.ceil(count / 360)] for last in _LAST.split()]
    return [" ".join(name) for name in product(_FIRST.split(), lasts)]


def _street(index):
    side, street = divmod(index, len(_STREETS.split()))
    return ("", "Upper ", "Lower ", "North ", "South ", "East ", "West ")[side] + _STREETS.split()[street]


def _venue_name(index):
    row, kind = divmod(index, len(_VENUES))
    return f"{_street(row)} {list(_VENUES)[kind]}"


def _house(name):
    legend = {
        "a": "front bedroom",
        "A": "front bedroom:bed",
        "b": "middle bedroom",
        "B": "middle bedroom:bed",
        "c": "back bedroom",
        "C": "back bedroom:bed",
        "k": "kitchen",
        "S": "kitchen:stove",
        "F": "kitchen:fridge",
        "T": "kitchen:table",
        "w": "bathroom",
        "U": "bathroom:toilet",
        "W": "bathroom:shower",
    }
    norms = {name: rules(private=True), f"{name}:bathroom": rules(capacity=1, forbids=("eating",))}
    return draw(_HOUSE, norms, **{letter: f"{name}:{part}" for letter, part in legend.items()})


def _venue(name, kind, dice):
    first, second, hours, forbids, _ = _VENUES[kind]
    legend = {
        "k": "back room",
        "S": "back room:stove",
        "w": "bathroom",
        "U": "bathroom:toilet",
        "X": first,
        "Y": second,
        "T": "bench" if "eating" in forbids else "table",
    }
    norms = {
        name: rules(dice.choice(hours), dice.randint(3, 6), forbids=forbids),
        f"{name}:back room": rules(private=True),
        f"{name}:bathroom": rules(capacity=1),
    }
    return draw(_VENUE, norms, v=name, **{letter: f"{name}:{part}" for letter, part in legend.items()})


def _lay_out(lots):
    """In a square grid, with a road along every side of every lot."""
    across = math.ceil(math.sqrt(len(lots) * _LOT[1] / _LOT[0]))
    width, height = across * _LOT[0] + 1, math.ceil(len(lots) / across) * _LOT[1] + 1
    ground = [["." if x % _LOT[0] and y % _LOT[1] else "=" for x in range(width)] for y in range(height)]
    places, things = {}, {}
    for index, lot in enumerate(lots):
        left, top = index % across * _LOT[0] + 1, index // across * _LOT[1] + 1
        for y, row in enumerate(lot.ground):
            ground[top + y][left : left + lot.width] = row
        for into, parts in ((places, lot.places), (things, lot.things)):
            for address, part in parts.items():
                into[address] = replace(part, tiles=tuple((left + x, top + y) for x, y in part.tiles))
    return Town("Gridham", width, height, tuple(map("".join, ground)), places, things, (0, 0))
