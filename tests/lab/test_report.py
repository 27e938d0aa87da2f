from dataclasses import replace
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.content import DEFAULT_START, Scenario
from game.lab.measures.cost import cost
from game.lab.measures.liveliness import days
from game.lab.measures.stories import seeded
from game.lab.reports.page import as_html
from game.lab.reports.report import as_data
from game.lab.reports.sections import as_text
from game.world.commands import Happening, Say
from game.world.events import VISITOR
from tests.lab.diary import Diary, report


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.shape, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.shape.append((tag, *(name for name, _ in attributes)))

    def handle_data(self, data):
        self.text += data


def test_each_call_is_counted_once_under_its_fate():
    diary = Diary()
    diary.call("line", outcome="retried", prompt_tokens=100, reply_tokens=20, seconds=3, prompt_seconds=1)
    diary.call("line", prompt_tokens=100, reply_tokens=20, seconds=3, prompt_seconds=1)
    diary.call("line", outcome="stale")
    diary.call("line", "fallback")
    diary.call("a new kind", "cache")
    found = cost(diary.calls, resident_days=2)
    line = found.kinds[0]
    assert (line.calls, line.model, line.fallback, line.retried, line.stale) == (4, 1, 1, 1, 1)
    assert (line.fallback_share, found.total.cache, found.kinds[1].kind) == (0.5, 1, "a new kind")
    assert (found.tokens_per_resident_day, found.reply_rate) == (120, 10)


def test_the_reading_rate_leaves_out_what_the_server_had_cached():
    diary = Diary()
    diary.call("rate", prompt_tokens=200, seconds=1, prompt_seconds=1)
    calls = [replace(diary.calls[0], prompt="shared" * 30 + letter * 60) for letter in "abc"]
    assert cost(calls, 1).prompt_rate == pytest.approx(50)


def test_a_day_counts_only_what_the_model_wrote_among_residents():
    diary = Diary()
    diary.call("plan"), diary.call("plan", "fallback"), diary.call("plan", outcome="retried")
    diary.tell("Ann", "Bob", "Hello.", talk=1, call=diary.call("line"))
    diary.tell("Bob", "Ann", "Hello.", talk=1, call=diary.call("line", "fallback"))
    diary.tell(VISITOR, "Ann", "Hello.", talk=2)
    diary.tell("Ann", VISITOR, "Hello.", talk=2, call=diary.call("reply"))
    diary.at("08:00", 1).remember("Ann", "reflection", "I like Bob.")
    first, second = days(diary.page(), DEFAULT_START)
    assert (first.conversations, first.lines, first.model_lines_each, first.insights) == (1, 2, 1, 0)
    assert (first.model_plans, first.plans, second.insights, second.hours) == (1, 2, 1, 2)


def test_the_scenarios_news_comes_first_even_if_it_was_never_told():
    diary = Diary()
    diary.seed("Bob", "I like tea.")
    diary.seed("Ann", "I am leaving town.")
    diary.tell("Cy", "Ann", "The mill is sold.", diary.tell("Bob", "Cy", "The mill is sold."))
    seeds = [("Ann", "I am leaving town.")]
    assert [each["reach"] for each in as_data(report(diary, seeds))["stories"]] == [1, 3]
    assert "Bob > Cy" in as_text(report(diary, seeds), 5)
    assert [story.text for story in report(diary, seeds, about="TEA").stories] == ["I like tea."]


def test_what_a_scenario_has_the_visitor_say_is_its_own_news():
    diary = Diary()
    diary.tell("Bob", "Cy", "The mill is sold.")
    own = diary.tell(VISITOR, "Ann", "The well is dry.")
    diary.tell(VISITOR, "Ann", "Nice day.")
    scenario = Scenario(happenings=(Happening(diary.now, Say("Ann", "The well is dry.")),))
    assert seeded(scenario, diary.page()) == {own}


def test_one_stalled_call_does_not_spoil_the_writing_rate():
    diary = Diary()
    for seconds in (3, 3, 900):
        diary.call("line", reply_tokens=20, seconds=seconds, prompt_seconds=1)
    assert cost(diary.calls, 1).reply_rate == 10


def test_acquaintance_is_mutual_and_leaves_the_visitor_out():
    diary = (
        Diary().add("bond", "Ann", to=("Bob",)).add("bond", "Bob", to=("Ann",)).add("bond", "Cy", to=("Ann",))
    )
    diary.at("12:00").add("bond", "Ann", to=("Cy",)).add("bond", "Ann", to=(VISITOR,))
    network = as_data(report(diary))["network"]
    assert (network["density_before"], network["density_after"]) == (1 / 3, 2 / 3)


def test_a_run_in_which_nothing_happened_has_a_report():
    assert "0 violations" in as_text(report(Diary()), 5)
    assert "0 violations" in Page(as_html(report(Diary()))).text


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from(["<script>", "</title>", "</svg>", "<b ", "&amp;", '"', "<!--", "é"]), min_size=1
    )
)
def test_whatever_is_said_stays_text_on_the_page(pieces):
    def page(text):
        diary = Diary()
        diary.tell("Ann", "Bob", text)
        diary.call(text, seconds=1)
        return Page(as_html(report(diary.at("12:00"))))

    text = "".join(pieces)
    assert page(text).shape == page("plain").shape
    assert text in page(text).text
