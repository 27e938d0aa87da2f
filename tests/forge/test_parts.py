import tomllib
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.forge.brief import read_brief
from game.forge.casting import Casting
from game.forge.designer import design_venture
from game.forge.draft import Draft
from game.forge.mechanisms import name_for
from game.forge.playtest import Playtest
from game.forge.sizes import capped, scaled
from game.language.amounts import read_amount, read_days
from game.questions.reading import Unusable
from game.venture.expressions import Scope, evaluate, identifier
from game.venture.model import Action, Effect, Variable
from game.venture.policies import at_random
from game.venture.rollouts import rollout
from tests.forge.oracle import DESIGN, stall


@pytest.mark.parametrize(
    ("text", "days", "amount"),
    [
        ("the first six months", 180, None),
        ("raise $2,500 in a fortnight", 14, 2500),
        ("three weeks to finish a dozen paintings", 21, 12),
        ("a 10-day push for two hundred names", 10, 200),
        ("ninety days to sell seventy-five hats", 90, 75),
        ("20 cakes a day for three months", 90, 20),
        ("a 60-year-old has six weeks to raise $2.5k", 42, 2500),
        ("Nora runs a stall", None, None),
    ],
)
def test_lengths_of_time_are_told_from_targets(text, days, amount):
    assert (read_days(text), read_amount(text)) == (days, amount)


@pytest.mark.parametrize(
    ("sentence", "goal", "numbers"),
    [
        ("Pip's podcast has 11 listeners. Get it to 400", "listeners | 11 | 400", (11, 400)),
        ("Pip's podcast has 11 listeners. Get it to 400", "listeners | 11 | 40", (11, 400)),
        ("Sid sells $4.50 pies to save for a van", "pies sold | 0 | 900", (0, 900)),
        ("Pip wants 1.5 million listeners", "listeners | 0 | 15", (0, 1_500_000)),
        ("Sid has to raise $2.5k in a month", "dollars | 0 | 25", (0, 2500)),
        ("Sid opens a cafe in 2024", "customers | 0 | 300", (0, 300)),
        ("Otto, who is 60, trains for a marathon", "miles run | 0 | 26", (0, 26)),
        ("Sid bakes 20 cakes a day for three months", "cakes baked | 0 | 1800", (0, 1800)),
        ("Six weeks to do twenty pull-ups", "pull-ups | 6 | 20", (0, 20)),
        ("Otto, who is 70, restores a boat", "percent restored | 0 | 100", (0, 100)),
    ],
)
def test_the_sentences_numbers_stand_over_the_models(sentence, goal, numbers):
    brief = read_brief(sentence, f"goal: {goal}\nwork: get on with it\nenergy: energy | take a nap")
    assert (brief.start, brief.target) == numbers


_ROWS = st.builds(
    "{}: {}".format,
    st.sampled_from(["goal", "work", "supply", "money", "energy", "goodwill", "equipment", "skill"]),
    st.lists(
        st.text(max_size=12) | st.sampled_from(["9", "wool", "buy wool", "paid sells vital"]), max_size=4
    ).map("|".join),
)


@given(st.lists(_ROWS, max_size=4))
def test_any_answer_is_turned_down_or_makes_a_venture_that_plays(rows):
    with suppress(Unusable):
        brief = read_brief("Sid knits", "\n".join([DESIGN, *rows]))
        assert rollout(design_venture(brief), at_random, 1).chosen.shape == (brief.days, 1)


@given(st.text() | st.sampled_from(["min", "day", "wait", "if", "2nd"]), st.integers(0, 3))
def test_any_label_gives_a_new_name_that_expressions_take(label, clashes):
    taken = []
    for _ in range(clashes + 1):
        name = name_for(label, taken)
        assert identifier(name) == name
        assert name not in [*taken, "wait"]
        taken.append(name)


@given(
    st.sampled_from(
        ["3", "x", "2 * x", "4 / x", "2 ** x", "2 * x + 1", "2 if x else 1", "2 × x", "2 * x % 4"]
    )
)
def test_scaling_an_amount_scales_its_value(amount):
    def value(text):
        return float(evaluate(text, Scope({"x": np.array(3.0)}, {}, np.random.default_rng(0), 1)))

    assert value(scaled(amount, 2)) == pytest.approx(2 * value(amount))
    assert value(scaled(amount, 1, "(x / 2)")) == pytest.approx(1.5 * value(amount))
    assert value(capped(amount, "0.5")) <= value(capped(amount, "100")) == pytest.approx(value(amount))


_PLAIN = st.text(max_size=60) | st.integers() | st.booleans()
_KEYS = st.text(max_size=8)
_DATA = st.recursive(
    _PLAIN, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_KEYS, inner, max_size=3)
)


@given(st.dictionaries(_KEYS, _DATA, max_size=4))
def test_a_draft_reads_back_as_it_was(story):
    assert tomllib.loads(Draft(story).text) == story


@pytest.mark.parametrize(
    ("text", "people", "place"),
    [
        ("pip teases OTTO at the inn", ["Pip Okafor", "Otto Lindqvist"], "The Heron Inn"),
        ("Inês Duarte's bad day", ["Inês Duarte"], None),
        ("a ghost in the archive", [], "Mere Library"),
        ("supper at the Okafor house", [], "Okafor house"),
        ("a pipe bursts in a house", [], None),
    ],
)
def test_people_and_places_are_those_of_the_town(critic, text, people, place):
    casting = Casting(critic.town, critic.embedder)
    assert ([each.name for each in casting.people_in(text)], casting.place_in(text)) == (people, place)


def _flaws(venture):
    return {(flaw.kind, flaw.subject) for flaw in Playtest(venture, 0).flaws}


def test_a_sound_venture_has_no_serious_flaw():
    assert _flaws(stall()) <= {("aimless", "")}


_SOUND = stall()
_HAWK = Action("hawk", "hawk wares", (Effect("sold", "+=", "50"),))
_PAID = Action("buy", "buy stock", (Effect("stock", "+=", "12"),), {"sold": "1"})


@pytest.mark.parametrize(
    ("changes", "flaw"),
    [
        ({"goal": "sold >= 500"}, ("unreachable", "")),
        ({"goal": "sold >= 10"}, ("trivial", "")),
        ({"actions": (*_SOUND.actions, _HAWK)}, ("dominant", "hawk")),
        ({"actions": (*_SOUND.actions, _HAWK)}, ("unused", "make")),
        ({"variables": (*_SOUND.variables, Variable("luck", 1, 0, 2))}, ("unmoved", "luck")),
        ({"actions": (*_SOUND.actions, _PAID), "daily": (Effect("sold", "-=", "1"),)}, ("overdrawn", "sold")),
        ({"reward": "stock"}, ("short-sighted", "")),
    ],
)
def test_the_playtest_finds_each_planted_flaw(changes, flaw):
    assert flaw in _flaws(stall(**changes))
