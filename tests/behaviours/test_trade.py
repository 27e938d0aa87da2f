from contextlib import nullcontext

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.base.errors import BadInput
from game.content.reading import values
from game.world.commands import Approach, Correct, Say
from game.world.pockets import Pockets, Ware
from tests.plots.street import Street, verbs


def test_an_order_costs_its_price_and_goes_into_the_pockets():
    street = Street()
    (reply,) = street.talk("Ann", "A coffee, please.", "order")
    assert street.pockets == Pockets(17, ("coffee",)) and "3 coins" in reply.text
    given = [(each.who, each.to, each.item) for each in street.happened("give")]
    assert given == [("visitor", ("Ann Lee",), "money"), ("Ann Lee", ("visitor",), "coffee")]


@pytest.mark.parametrize(
    ("who", "line", "start", "excuse"),
    [
        ("Bo", "A coffee, please.", "09:00", "nothing to sell"),
        ("Ann", "A coffee, please.", "20:30", "nothing to sell"),
        ("Ann", "One harpoon.", "09:00", "coffee (3 coins)"),
        ("Ann", "The gold cake.", "09:00", "don't have that much"),
    ],
)
def test_an_order_that_cannot_be_met_is_explained_and_costs_nothing(who, line, start, excuse):
    street = Street(start=start)
    assert excuse in street.talk(who, line, "order")[-1].text and street.pockets == Pockets()


@pytest.mark.parametrize(
    ("odds", "answer", "cause"), [("Likely", "delight", "give"), ("Unlikely", "shrug", "trifle")]
)
def test_a_gift_is_liked_or_not_and_is_remembered(odds, answer, cause):
    street = Street(script={"gift": odds}, pockets=Pockets(0, ("kite string",)))
    assert verbs(street.talk("Bo", "Here, have this string.", "give")) == [answer]
    assert street.causes("Bo", "visitor") == [cause] and street.pockets.items == ()
    assert any(each.text == "Alex gave me the kite string." for each in street.remembered("Bo"))


@pytest.mark.parametrize(
    ("line", "left"),
    [("Have one coin.", 19), ("Have fifteen coins.", 5), ("Have 21 coins.", 20), ("Have a pony.", 20)],
)
def test_only_what_the_visitor_has_can_be_given(line, left):
    street = Street()
    street.talk("Bo", line, "give")
    assert street.pockets.money == left and bool(street.causes("Bo", "visitor")) == (left < 20)


@pytest.mark.parametrize("typed", ["coffee 3, 7 up 4", "coffee: $3; 7 up = 4,", "coffee ３，7 up 4.00"])
def test_a_price_list_reads_as_people_type_it(typed):
    assert values.wares(typed) == (Ware("coffee", 3), Ware("7 up", 4))


@pytest.mark.parametrize("typed", ["coffee", "3", "coffee 2.50", "coffee 3,50", "coffee 100000", "coffee -3"])
def test_a_bad_price_is_refused(typed):
    with pytest.raises(ValueError, match="whole"):
        values.wares(typed)


@given(st.dictionaries(st.text("abcde", min_size=1, max_size=8), st.integers(0, 9999), max_size=6))
def test_any_price_list_reads_back(prices):
    typed = ", ".join(f"{name} {price}" for name, price in prices.items())
    assert {each.name: each.price for each in values.wares(typed)} == prices


@pytest.mark.parametrize(("line", "final"), [("A coffee, please.", True), ("One harpoon.", False)])
def test_an_order_can_be_corrected_only_if_nothing_changed_hands(line, final):
    street = Street()
    street.do(Approach("Ann Lee"))
    street.do(Say("Ann Lee", line, verb="order"))
    street.wait(minutes=4)
    with pytest.raises(BadInput, match="taken back") if final else nullcontext():
        street.do(Correct("Ann Lee", "chat"))
    assert street.happened("say", "visitor")[-1].verb == ("order" if final else "chat")
