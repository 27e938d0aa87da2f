"""Days in a resident's `shift` and `routine`."""

from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from game.content.cast.routine import read_habit
from game.content.loading.load import load
from game.content.reading.hours import parse_hours, parse_shifts
from game.content.reading.names import Names
from game.mind.persona import Habit, Persona
from game.world.clock import DAY, HOUR, WEEKDAYS
from game.world.town import building
from tests.content.test_residents import FILE, ada, add

OFF = "off"
FULL, SHORT = (9 * HOUR, 17 * HOUR), (10 * HOUR, 14 * HOUR)
SOMEONE = Persona("Ada", "A baker.", "Cottage")


def week(persona):
    return [persona.shift_on(day) if persona.works_on(day) else OFF for day in range(7)]


def habit(line, persona=SOMEONE):
    return read_habit(line, persona, Names("place", ["Bakery"]))


@pytest.mark.parametrize(
    ("typed", "shifts"),
    [
        ('"09:00-17:00"', [FULL] * 7),
        ('"Mo-Fr 09:00-17:00"', [FULL] * 5 + [OFF] * 2),
        ('"Mon – Fri: 9am–5pm"', [FULL] * 5 + [OFF] * 2),
        ('"9am-5pm on weekdays"', [FULL] * 5 + [OFF] * 2),
        ('"Mo-Fr 09:00-17:00; Sa 10:00-14:00"', [FULL] * 5 + [SHORT, OFF]),
        ('["Mo-Fr 09:00-17:00", "Sa 10:00-14:00"]', [FULL] * 5 + [SHORT, OFF]),
        ('"09:00-17:00; Mo 10:00-14:00; Su off"', [SHORT] + [FULL] * 5 + [OFF]),
        ('"Mon-Fri"', [None] * 5 + [OFF] * 2),
        ('"Sa off; Su off"', [None] * 5 + [OFF] * 2),
    ],
)
def test_a_shift_takes_days(hamlet, typed, shifts):
    add(hamlet, f"shift = {typed}")
    assert week(ada(hamlet)) == shifts


def test_a_shift_without_days_sets_nothing_else(hamlet):
    before = ada(hamlet)
    assert week(before) == [None] * 7
    add(hamlet, 'shift = "9am-5pm"')
    assert ada(hamlet) == replace(before, shift=FULL)


@pytest.mark.parametrize(
    ("typed", "cure"),
    [
        ("Mo-Fx 09:00-17:00", 'cannot be read as working hours. Write them like "09:00-17:00"'),
        ("Mo-Fr 9-5", "Add am or pm"),
        ("Mo-Fr 09:00-17:00; Sa", "names days without their hours"),
        ("Tu 08:00-12:00,14:00-18:00", "Tuesday more than one shift"),
        ("off", "take out `work` and `shift`"),
        ("", "No hours are given"),
    ],
)
def test_a_bad_shift_is_refused_with_the_cure(hamlet, typed, cure):
    add(hamlet, f'shift = "{typed}"')
    assert cure in hamlet.problem()


@pytest.mark.parametrize(
    ("typed", "days"),
    [
        ("10:00", ()),
        ("Daily 10:00", ()),
        ("Sat 10:00", (5,)),
        ("We 10am", (2,)),
        ("Mo,We 10:00", (0, 2)),
        ("Mon–Wed & Fri: 10.00", (0, 1, 2, 4)),
        ("Sa-Mo 10:00", (0, 5, 6)),
        ("weekends - 10:00", (5, 6)),
        ("On Tuesdays and Thursdays at 10am", (1, 3)),
    ],
)
def test_a_habit_takes_days(typed, days):
    assert habit(f"{typed} knead at Bakery") == Habit(10 * HOUR, "knead", None, "Bakery", days)


@pytest.mark.parametrize(
    "line",
    [
        "We walk at 10:00 most days.",
        "We 3 go fishing.",
        "Sat 2-3 hours in the rain.",
        "Sat at noon by the pond.",
        "Wed at 11:00 in the chapel.",
        "Friday 13 is unlucky.",
        "Weekdays 9-5 I am busy.",
        "Sundays are for resting.",
    ],
)
def test_a_sentence_that_begins_like_a_day_is_no_habit(line):
    assert habit(line) is None


def test_a_day_after_the_time_is_part_of_the_doing():
    assert habit("10:00 Sun salutations") == Habit(10 * HOUR, "Sun salutations")


@pytest.mark.parametrize("line", ["Sa 10:00", "Sa 10:0 sketch", "Sa 10:75 sketch"])
def test_days_with_a_bad_time_or_no_words_are_refused(line):
    with pytest.raises(ValueError, match="07:30"):
        habit(line)


def test_the_small_hours_belong_to_the_day_of_waking():
    late = habit("Fr 00:30 read", replace(SOMEONE, sleeps=25 * HOUR))
    assert (late.start, late.days) == (DAY + HOUR // 2, (4,))


@given(st.data(), st.lists(st.tuples(st.integers(0, 6), st.integers(0, 6)), min_size=1, max_size=4))
def test_days_mean_the_same_in_a_shift_a_habit_and_opening_hours(data, runs):
    def pick(*options):
        return data.draw(st.sampled_from(options))

    def spelt(day):
        return pick(str, str.lower, str.upper)(WEEKDAYS[day][: pick(2, 3, None)])

    typed = pick(",", ", ", " and ", " & ").join(
        spelt(a) if a == b else spelt(a) + pick("-", "–", " - ", " to ") + spelt(b) for a, b in runs
    )
    days = sorted({day % 7 for a, b in runs for day in range(a, b + 1 + 7 * (b < a))})
    text = f"{typed} 09:00-17:00"
    assert parse_shifts(text) == dict.fromkeys(days, FULL)
    assert list(filter(habit(f"{text} knead").falls_on, range(7))) == days
    assert [day for day in range(7) if parse_hours(text).is_open(day * DAY + 10 * HOUR)] == days


def test_check_looks_at_each_day(hamlet):
    hamlet.edit("town.tmx", "08:00-20:00", "Mo-Sa 08:00-20:00")
    add(hamlet, 'shift = "Mo-Fr 09:00-17:00; Sa 05:00-12:00"')
    zoe = FILE.replace("ada", "zoe")
    hamlet.write(zoe, hamlet.read(zoe) + 'routine = ["Sa,Su 10:00 eat at Bakery", "11:00 eat at Bakery"]')
    warnings = hamlet.warnings()
    assert "asleep for part of this shift" in warnings
    assert "not open at 10:00 on Sunday." in warnings
    assert "11:00" not in warnings


def test_a_persona_stored_without_days_lives_every_day_alike():
    stored = {"name": "Ada", "about": "", "home": "", "shift": FULL, "routine": [{"start": 0, "text": "hum"}]}
    persona = TypeAdapter(Persona).validate_python(stored)
    assert week(persona) == [FULL] * 7
    assert all(map(persona.routine[0].falls_on, range(7)))


def test_days_survive_being_stored(hamlet):
    add(hamlet, 'shift = "Mo-Fr 09:00-17:00; Sa 10:00-14:00"\nroutine = ["Su 10:00 hum"]')
    adapter, persona = TypeAdapter(Persona), ada(hamlet)
    assert adapter.validate_json(adapter.dump_json(persona)) == persona


def test_smallville_keeps_its_shops_staffed_and_nobody_is_in_two_places():
    cast = load("smallville").cast.values()
    shops = {
        "Hobbs Cafe",
        "The Rose and Crown Pub",
        "Harvey Oak Supply Store",
        "The Willows Market and Pharmacy",
    }
    for day in range(7):
        assert shops <= {building(persona.work) for persona in cast if persona.work and persona.works_on(day)}
        for persona in cast:
            habits = [habit for habit in persona.routine if habit.falls_on(day)]
            assert all(a.end <= b.start for a, b in pairwise(habits)), (persona.name, day)


@pytest.mark.parametrize(
    ("words", "text", "place"),
    [
        ("在阿兰茶馆，喝茶", "喝茶", "阿兰茶馆"),
        ("在阿兰茶馆里喝茶", "喝茶", "阿兰茶馆"),
        ("喝茶，在阿兰茶馆。", "喝茶", "阿兰茶馆"),
        ("和朋友去阿兰茶馆喝茶", "和朋友喝茶", "阿兰茶馆"),
        ("去阿兰茶馆", "去阿兰茶馆", "阿兰茶馆"),
        ("去家具店看看", "去家具店看看", None),
    ],
)
def test_a_chinese_routine_has_its_place_anywhere(words, text, place):
    found = read_habit(f"09:00-10:00 {words}", SOMEONE, Names("place", ["阿兰", "阿兰茶馆"]))
    assert (found.text, found.place) == (text, place)
