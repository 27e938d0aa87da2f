import re
import tomllib

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from game.base.folders import ASSETS
from game.content.loading.load import load
from game.content.reading.problems import Faulty
from game.lab.checking.review import review
from game.store.pack import pack, unpack
from game.venture.policies import at_random
from game.venture.rollouts import rollout
from game.venture.writing import to_data
from tests.content.hamlet import Hamlet
from tests.venture.stall import STALL, stall, venture_from
from tests.village import TOWN

FILE = "scenarios/fair.toml"
TEXT = "[venture]" + re.sub(r"(?m)^\[", "[venture.", STALL).replace("Ann Lee", "Ada O'Neil").replace(
    "Corner Cafe", "Bakery"
)


@pytest.fixture
def hamlet(tmp_path):
    hamlet = Hamlet(tmp_path / "hamlet")
    hamlet.write(FILE, TEXT)
    return hamlet


def test_a_venture_survives_being_written_out_and_being_saved(hamlet):
    for content in (hamlet.load(), load("smallville", "cafe")):
        venture = content.scenario.venture
        assert (
            venture_from(tomllib.loads(tomli_w.dumps(to_data(venture))), content.town, content.cast)
            == venture
        )
        assert unpack(pack(content)).scenario.venture == venture


def test_as_people_type_it(hamlet):
    clean, typed = hamlet.load().scenario.venture, TEXT
    for old, new in {
        "coins = { start = 10": 'Coins = { Start = "10"',
        '"10am"': "10:00",
        '"Bakery"': "bakery",
        "actions.nap": "actions.Nap",
        '"25%"': "0.25",
        '"coins += c': '"Coins+=c',
    }.items():
        typed = typed.replace(old, new)
    hamlet.write(FILE, typed)
    assert hamlet.load().scenario.venture == clean


MISTAKES = [
    ('"coins += callers - 1"', '"coins += calers - 1"', 'Did you mean "callers"?'),
    ('do = "coins -= 5"', 'do = "coin -= 5"', 'Did you mean "coins"?'),
    ("cooldown = 2", "cooldwon = 2", 'Did you mean "cooldown"?'),
    ("start = 10,", "start = 101,", "from 0 to 100"),
    ('"fame >= 1"', '"callers >= 1"', "known only at night"),
    ('"fame >= 6"', '"chance(0.5)"', "has to be certain"),
    ('coins = "budget"', 'cons = "budget"', 'Did you mean "coins"?'),
    ("spend {budget}", "spend {budgit}", 'Did you mean "budget"?'),
    ('"25%"', "25", "from 0 to 1"),
    ('"trouble"', '"troubles"', 'Did you mean "trouble"?'),
    ('"Bakery"', '"Bakry"', 'Did you mean "Bakery"?'),
    ("Ada O'Neil", "Ada ONeill", "Did you mean"),
    ("[3, 8, 12]", "[1, 2, 3, 4, 5, 6, 7]", "limit of 6"),
    ("days = 10", "days = 100000", "1 to 730"),
]


def test_check_finds_every_mistake_at_once_each_on_its_line(hamlet):
    text = TEXT
    for old, new, _ in MISTAKES:
        text = text.replace(old, new)
    hamlet.write(FILE, text)
    found = {(each.file, each.where): each.message for each in review(hamlet.folder).findings.problems}
    for old, _, cure in MISTAKES:
        line = TEXT[: TEXT.index(old)].count("\n") + 1
        assert cure in found.pop((FILE, f"line {line}"))
    assert not found


@pytest.mark.parametrize(
    ("changes", "cure"),
    [
        ({"actions": {}}, "1 to 12 actions"),
        ({"actions": {"wait": {"text": "idle"}}}, "Every venture has"),
        ({"actions": {"bake cakes": {"text": "bake"}}}, "one word"),
        ({"actions": {"bake": {"text": "bake", "lasts": 2}}}, "use `after`"),
        ({"inputs": {"coins": {}}}, "already names"),
        ({"inputs": {"class": {}}}, "already means"),
        ({"daily": ["callers += 1"]}, "cannot be changed"),
        ({"daily": ["coins + 1"]}, "not an effect"),
        ({"daily": ["coins += 1"] * 25}, "limit of 24"),
    ],
)
def test_refusals(changes, cure):
    with pytest.raises(Faulty, match=cure):
        stall(**changes)


def _slots(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from _slots(data[key])


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.data())
def test_with_any_value_spoilt_it_is_refused_or_can_be_played(data):
    table = tomllib.loads(STALL)
    holder, key = data.draw(st.sampled_from(list(_slots(table))))
    odd = ["", "x", "fame", -1, 0, 0.5, 1e300, 10**30, float("nan"), True, [], [[]], ["a", 1], {}, {"": {}}]
    holder[key] = data.draw(st.sampled_from(odd))
    try:
        venture = venture_from(table, TOWN, ["Ann Lee"])
    except Faulty as fault:
        assert fault.problems
    else:
        assert abs(rollout(venture, at_random, 3).mean) < 1e15


def test_the_example_in_the_docs_can_be_won(tmp_path):
    example = re.search(
        r"```toml\n(.*?)```", (ASSETS.parent / "docs/ventures.md").read_text("utf-8"), re.DOTALL
    )
    (tmp_path / "example.toml").write_text(example[1], "utf-8")
    venture = load("smallville", tmp_path / "example.toml").scenario.venture
    assert 0 < rollout(venture, at_random).win_rate < 1
