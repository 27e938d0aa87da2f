import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.language.dates import read_day, read_period, read_when, redate, undated
from game.language.pack import language
from game.world.clock import DAY, MINUTE, midnight, spoken
from tests.village import at

MONDAY = at("09:00")


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("on February 14 from 5pm to 7pm", at("17:00", 14), at("19:00", 14)),
        ("Feb 14th, 5-7pm", at("17:00", 14), at("19:00", 14)),
        ("the 14th of February at 17:30", at("17:30", 14), None),
        ("tomorrow between 11 and 1pm", at("11:00", 14), at("13:00", 14)),
        ("at 3 today?", at("15:00"), None),
        ("tonight at eight", at("20:00"), None),
        ("at 7 a.m.", at("07:00", 14), None),
        ("Wednesday at noon", at("12:00", 15), None),
        ("at half past six on Friday evening", at("18:30", 17), None),
        ("tomorrow morning", at("09:00", 14), None),
        ("next Monday at 10am", at("10:00", 20), None),
        ("tonight from 10pm until 1am", at("22:00"), at("01:00", 14)),
        ("Tomorrow evening, 6 to 8, at the pub", at("18:00", 14), at("20:00", 14)),
        ("in half an hour", at("09:30"), None),
    ],
)
def test_times_as_people_say_them(text, start, end):
    assert read_when(text, MONDAY) == (start, end)


@pytest.mark.parametrize(
    "text", ["I have 3 cats", "at 3 dollars each", "one of us", "February 31", "at 99:99", "we lost 6 to 8."]
)
def test_numbers_that_are_not_times(text):
    assert read_when(text, MONDAY) is None


def test_tomorrow_is_the_same_date_when_retold():
    said = "The fair is tomorrow, as on every Tuesday."
    assert redate(language(), said, MONDAY, MONDAY + DAY) == "The fair is today, as on every Tuesday."
    assert redate(language(), "The fair is tomorrow.", MONDAY, MONDAY + 2 * DAY) == "The fair is yesterday."


def test_a_question_about_a_time_points_at_it():
    start, end = read_period("What happened yesterday at three?", MONDAY + DAY)
    assert start < at("15:00") < end < at("17:00")


@settings(derandomize=True)
@given(st.integers(-6, 100), st.integers(0, 24 * 60 - 1), st.integers(0, 400))
def test_a_time_put_into_words_reads_back(days, minutes, today):
    now = MONDAY + today * DAY
    tick = midnight(now) + days * DAY + minutes * MINUTE
    assert read_when(f"{language().day(tick, now)} at {spoken(tick)}", now) == (tick, None)


@settings(derandomize=True)
@given(
    st.lists(
        st.sampled_from(
            ["at ", "on ", "Feb ", "the ", "31", "0", "٣", "pm", ":", "-", "th ", "ſunday", "İn an hour"]
        )
    )
)
def test_no_wording_breaks_the_readers(pieces):
    text = "".join(pieces)
    day = read_day(text, MONDAY)
    assert day is None or day % DAY == 0
    when = read_when(text, MONDAY)
    assert when is None or when[1] is None or when[0] < when[1]
    assert len(undated(text)) <= len(text)
