from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.venture.expressions import Scope, check, evaluate
from game.venture.functions import FUNCTIONS


def value(text, episodes=1):
    check(text, ["cash"], changes=["cash"])
    values, morning = {"cash": np.full(episodes, 8.0)}, {"cash": np.full(episodes, 5.0)}
    return evaluate(text, Scope(values, morning, np.random.default_rng(0), episodes))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 + 2 * cash", 17),
        ("1 + 2 × Cash ^ 2", 129),
        ("-cash % 3", 1),
        ("cash / 0", 0),
        ("3 < cash ≤ 8", 1),
        ("3 < cash < 8", 0),
        ("(cash > 1) + (cash > 2)", 2),
        ("cash and not 0 or false", 1),
        ("1 if cash > 9 else 2", 2),
        ("clamp(cash, 0, 5) + min(4, cash, 3) + round(2.5)", 11),
        ("change(cash)", 3),
        ("9 ** 9 ** 9 ** 9", 1e12),
        ("sqrt(-4) + (-8) ** 0.5", 0),
    ],
)
def test_arithmetic(text, expected):
    assert value(text) == expected


@pytest.mark.parametrize(
    ("text", "mean"),
    [
        ("chance(0.3)", 0.3),
        ("poisson(cash)", 8),
        ("binomial(cash, 0.25)", 2),
        ("uniform(2, 4)", 3),
        ("normal(5, 1)", 5),
    ],
)
def test_each_episode_draws_for_itself(text, mean):
    draws = value(text, 20_000)
    assert draws.mean() == pytest.approx(mean, rel=0.04) and draws.std() > 0.4


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        ("csah + 1", 'Did you mean "cash"?'),
        ("poison(2)", 'Did you mean "poisson"?'),
        ("cash = 3", "write =="),
        ("cash > 1,000", "thousand as 1000"),
        ("clamp(cash)", "clamp(x, low, high)"),
        ("change(cash + 1)", "change(variable)"),
        ("cash # the till", "comment"),
        ("1e400", "over the limit"),
        ("cash.real", "cannot be used"),
        ("[cash for cash in cash]", "cannot be used"),
        ("'cash' * 9", "cannot be used"),
        ("open(cash)", "no function"),
        ("-" * 200 + "1", "nested too deeply"),
        ("1 + " * 100 + "1", "over the limit"),
        ("(" * 250, "not an expression"),
    ],
)
def test_a_mistake_is_told_with_its_cure(text, cure):
    with pytest.raises(ValueError) as caught:
        value(text)
    assert cure in str(caught.value)


def _longer(inner):
    signs = st.sampled_from(["+", "-", "*", "/", "%", "**", "<", "==", "and", "or"])
    calls = [
        st.tuples(*[inner] * function.arguments[0]).map(lambda each, name=name: f"{name}({', '.join(each)})")
        for name, function in FUNCTIONS.items()
    ]
    return st.one_of(st.builds("({} {} {})".format, inner, signs, inner), *calls)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.recursive(st.sampled_from(["cash", "0", "(-1)", "0.5", "1e12", "1e-300"]), _longer, max_leaves=8))
def test_whatever_is_accepted_gives_finite_numbers(text):
    assert np.isfinite(value(text, 3)).all()


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.text("cash01+-*/()<=,.[]'\\\0é if", max_size=20))
def test_any_text_is_refused_or_has_a_value(text):
    with suppress(ValueError):
        assert np.isfinite(value(text)).all()
