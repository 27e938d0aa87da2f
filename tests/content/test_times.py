from datetime import datetime, time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.reading.hours import parse_hours
from game.content.reading.times import moment, span, time_of_day
from game.world.clock import DAY, HOUR, MINUTE, WEEK, digits, iso, spoken, tick_of

MONDAY = tick_of(datetime(2023, 2, 13))
minutes = st.integers(0, 24 * 60 - 1).map(lambda minute: minute * MINUTE)


@pytest.mark.parametrize(
    "typed",
    [
        "07:00",
        "7:00",
        "7am",
        "7 A.M.",
        " 7 ",
        7,
        "07.00",
        "7h",
        "7h00",
        "0700",
        "07:00:00",
        time(7),
        "７：００",
    ],
)
def test_seven_in_the_morning(typed):
    assert time_of_day(typed) == 7 * HOUR


@pytest.mark.parametrize("typed", ["", "7:60", "13am", "40:00", "seven", 7.5, True, "-1", "7:0"])
def test_what_is_not_a_time_is_refused_with_an_example(typed):
    with pytest.raises(ValueError, match="07:30"):
        time_of_day(typed)


@settings(derandomize=True)
@given(minutes)
def test_the_games_own_ways_of_writing_a_time_read_back(tick):
    assert time_of_day(digits(tick)) == time_of_day(spoken(tick)) == tick


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        ("8am-8pm", (8, 20)),
        ("8 AM to 8 PM", (8, 20)),
        ("08:00 – 20:00", (8, 20)),
        ("5-7pm", (17, 19)),
        ("9-5pm", (9, 17)),
        ("noon-midnight", (12, 24)),
        ("22:00-2:00", (22, 26)),
        ("22:00-26:00", (22, 26)),
        ("09:00-05:00", (9, 29)),
        ("0:00-24:00", (0, 24)),
    ],
)
def test_spans(typed, hours):
    assert span(typed) == (hours[0] * HOUR, hours[1] * HOUR)


@pytest.mark.parametrize("typed", ["9-5", "9:00-5:00", "8:00-8:00"])
def test_a_span_that_could_end_in_either_half_of_the_day_is_refused(typed):
    with pytest.raises(ValueError, match="am or pm"):
        span(typed)


@pytest.mark.parametrize(
    "typed",
    [datetime(2023, 2, 13, 17), "2023-02-13T17:00", "2023/2/13 5pm", "2023-02-13 17:00:00Z", "5pm", time(17)],
)
def test_moments(typed):
    assert iso(moment(typed, MONDAY + 6 * HOUR)) == "2023-02-13T17:00:00"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("01/02/2023 17:00", "year first"), ("2023-02-13", "no time"), ("2023-13-02 1:00", "calendar")],
)
def test_a_doubtful_date_is_not_guessed(typed, cause):
    with pytest.raises(ValueError, match=cause):
        moment(typed, MONDAY)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("8am-8pm", "08:00-20:00"),
        ("daily 8:00 - 20:00;", "08:00-20:00"),
        ("Monday to Friday: 9am-5pm, Saturday: 10am-2pm", "Mo-Fr 09:00-17:00; Sa 10:00-14:00"),
        ("9:00-17:00 weekdays", "Mo-Fr 09:00-17:00"),
        ("08:00-20:00; Su off", "Mo-Sa 08:00-20:00"),
        ("08:00-20:00; Su 10:00-12:00", "Mo-Sa 08:00-20:00; Su 10:00-12:00"),
        ("08:00-12:00; 14:00-18:00", "08:00-12:00,14:00-18:00"),
        ("Sat-Mon 10:00-11:00", "Mo 10:00-11:00; Sa-Su 10:00-11:00"),
        ("closed on Sundays", "Mo-Sa 00:00-24:00"),
        ("24/7", "00:00-24:00"),
        ("Closed", "closed"),
    ],
)
def test_hours_have_one_spelling(typed, clean):
    assert parse_hours(typed).text == clean
    assert parse_hours(typed) == parse_hours(clean)


def test_sunday_night_runs_into_monday():
    hours = parse_hours("Su 22:00-02:00")
    assert hours.is_open(MONDAY + HOUR)
    assert hours.closes(MONDAY - HOUR) == MONDAY + 2 * HOUR


@pytest.mark.parametrize(
    "typed", ["", "Mo-Fr", "from 08:00", "whenever", "8-20 except holidays", "Mo 8-20 closed"]
)
def test_unreadable_hours_are_refused(typed):
    with pytest.raises(ValueError, match=r"Write hours like|Put a ;"):
        parse_hours(typed)


@settings(derandomize=True)
@given(st.dictionaries(st.integers(0, 6), st.tuples(minutes, minutes), min_size=1), st.integers(0, WEEK - 1))
def test_a_place_is_open_just_when_its_hours_say(week, tick):
    names = "Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"
    hours = parse_hours("; ".join(f"{names[day]} {spoken(a)}-{spoken(b)}" for day, (a, b) in week.items()))
    said = any((tick - day * DAY - a) % WEEK < ((b - a) % DAY or DAY) for day, (a, b) in week.items())
    assert hours.is_open(tick) == said
    assert parse_hours(hours.text) == hours
