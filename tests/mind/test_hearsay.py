import pytest

from game.mind.hearsay import gist_of
from game.mind.occasions import read_occasion
from tests.village import Village, at


@pytest.mark.parametrize(
    ("line", "gist"),
    [
        ("Guess what, Bo? I'm running for mayor!", "Ann is running for mayor."),
        ("Well, Bo, I finally sold my old boat.", "Ann finally sold their old boat."),
        ("My roof leaks whenever I try the attic.", "Ann's roof leaks whenever they try the attic."),
        ("I collect odd socks. I have not worn one pair twice.", "Ann collects odd socks."),
        ("Hi, I'm Ann Lee. I heard that Cy won a prize marrow.", "Cy won a prize marrow."),
        ("Did you hear that the bridge is closed?", "The bridge is closed."),
        ("Big news: a circus is coming!", "A circus is coming."),
        ("Can't complain. I'll tell you something: I keep bees.", "Ann keeps bees."),
        ("How is your kite coming along?", ""),
        ("You are a dreadful bore.", ""),
    ],
)
def test_news_is_kept_in_words_that_can_be_passed_on(line, gist):
    assert gist_of(line, "Ann", "Bo") == gist


@pytest.mark.parametrize(
    ("line", "what", "place", "host", "public"),
    [
        ("I am hosting a kite contest at Mill Park at 3pm.", "a kite contest", "Mill Park", "Ann Lee", True),
        (
            "Hi, I'm Ann Lee. Cy is throwing a party at the cafe at 3.",
            "a party",
            "Corner Cafe",
            "Cy Diaz",
            True,
        ),
        ("Come to Cy's birthday party in the park at 3pm!", "a birthday party", "Mill Park", "Cy Diaz", True),
        ("There's a poetry night at 3pm at Corner Cafe.", "a poetry night", "Corner Cafe", "", True),
        ("Meet me in Mill Park at 3pm today?", "a meeting", "Mill Park", "Ann Lee", False),
        ("Let's have tea at my place at three.", "tea", "Rose Cottage", "Ann Lee", False),
        (
            "I'm holding a sale of my pots at the cafe at 3pm.",
            "a sale of pots",
            "Corner Cafe",
            "Ann Lee",
            True,
        ),
        ("Everyone come to the cafe at 3pm for a quiz!", "a quiz", "Corner Cafe", "", True),
    ],
)
def test_an_occasion_is_read_from_plain_words(line, what, place, host, public):
    found = read_occasion(Village().mind("Bo"), line, "Ann Lee")
    assert (found.what, found.place, found.start, found.host, found.public) == (
        what,
        place,
        at("15:00"),
        host,
        public,
    )


@pytest.mark.parametrize("line", ["I like the park.", "See you at 3pm.", "Meet me at the moon at 3pm."])
def test_an_occasion_needs_a_time_and_a_place(line):
    assert read_occasion(Village().mind("Bo"), line, "Ann Lee") is None
