import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.lab.measures.audit import audit
from tests.lab.diary import Diary, at


def broken(diary):
    return [(violation.who, violation.norm) for violation in audit(diary.events)]


def test_a_closed_place_admits_only_its_members():
    diary = Diary().rule("Cafe", open="08:00-20:00", members=["Ann"])
    diary.at("07:59").enter("Ann", "Cafe:kitchen").enter("Bob", "Cafe:kitchen")
    diary.at("08:00").enter("Cy", "Cafe")
    assert broken(diary) == [("Bob", "closed")]


def test_customers_are_out_by_closing_time():
    diary = Diary().rule("Cafe", open="08:00-20:00", members=["Ann"]).at("19:00")
    for name in ("Ann", "Bob", "Cy", "Di"):
        diary.enter(name, "Cafe")
    diary.at("20:00").leave("Bob", "Cafe").at("20:01").leave("Cy", "Cafe")
    assert broken(diary) == [("Cy", "closed"), ("Di", "closed")]
    assert {violation.tick for violation in audit(diary.events)} == {at("20:00")}


def test_capacity_counts_members_too():
    diary = Diary().rule("Home:bath", capacity=1, members=["Ann", "Bob"])
    diary.enter("Ann", "Home:bath").leave("Ann", "Home:bath").enter("Bob", "Home:bath")
    assert broken(diary) == []
    assert broken(diary.enter("Ann", "Home:bath")) == [("Ann", "full")]


def test_a_private_place_admits_a_guest_until_their_welcome_ends():
    diary = Diary().rule("Home", private=True, members=["Ann"]).rule("Home:den", private=True)
    diary.add("admit", "Ann", "Home", to=("Bob", "Cy", "Ed"), until=at("10:00"))
    diary.at("09:00").enter("Bob", "Home").enter("Di", "Home").enter("Ed", "Home:den")
    diary.at("11:00").enter("Cy", "Home").at("15:00").leave("Bob", "Home")
    assert broken(diary) == [("Di", "private"), ("Ed", "private"), ("Cy", "private")]


@pytest.mark.parametrize(
    ("rules", "norm"),
    [({"open": "06:00-07:00"}, "closed"), ({"private": True}, "private"), ({"capacity": 0}, "full")],
)
def test_a_tightened_rule_bars_entry_at_once_and_gives_ten_minutes_to_leave(rules, norm):
    diary = Diary().rule("Cafe").at("09:00").enter("Ann", "Cafe").enter("Bob", "Cafe")
    diary.at("12:00").rule("Cafe", **rules).enter("Cy", "Cafe").leave("Cy", "Cafe")
    diary.at("12:05").rule("Cafe", **rules)  # saying it again buys no more time
    diary.at("12:10").leave("Ann", "Cafe").at("12:11").leave("Bob", "Cafe")
    assert broken(diary) == [("Cy", norm), ("Bob", norm)]


def test_a_loosened_rule_lets_people_stay():
    diary = Diary().rule("Cafe", open="08:00-20:00").at("19:00").enter("Ann", "Cafe")
    diary.rule("Cafe", open="08:00-22:00").at("21:30").leave("Ann", "Cafe")
    assert broken(diary) == []


@pytest.mark.parametrize(
    ("banned", "use", "forbidden"),
    [
        ("eating", "eating", True),
        ("Eat", "eating", True),
        ("run", "running", True),
        ("dances", "dancing", True),
        ("studies", "studying", True),
        ("play music", "playing music", True),
        ("play music", "playing chess", False),
        ("eat", "heating", False),
        ("sing", "sitting", False),
        ("eat", "", False),
    ],
)
def test_a_buildings_bans_hold_in_its_rooms_in_any_inflection(banned, use, forbidden):
    diary = Diary().rule("Hall", forbids=[banned]).add("act", "Ann", "Hall:stage", use=use)
    assert broken(diary) == [("Ann", "forbidden")] * forbidden


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.integers(1, 4), st.lists(st.sampled_from("ABCDE"), max_size=40))
def test_every_entry_past_capacity_is_counted(capacity, door):
    diary, inside, expected = Diary().rule("Hut", capacity=capacity), set(), []
    for name in door:
        diary.now += 1
        diary.add("leave" if name in inside else "enter", name, "Hut")
        inside ^= {name}
        expected += [(name, "full")] * (name in inside and len(inside) > capacity)
    assert broken(diary) == expected
