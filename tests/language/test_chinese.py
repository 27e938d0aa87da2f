"""The Chinese pack and the town that is written in it."""

import re
from pathlib import Path

import pytest

from game.base.folders import MAPS
from game.base.words import given_name
from game.cli.app import execute
from game.content.loading.load import load
from game.language.dates import read_when
from game.llm.embedding import HashedWords
from game.llm.queue import QuestionQueue
from game.mind.mentions import people_in
from game.rulebook import RULEBOOK
from game.sim.runner import Runner
from game.sim.simulation import Simulation
from game.world.clock import HOUR
from tests.village import at

CODES = {
    "idle",
    "in use",
    "private",
    "full",
    "closed",
    "forbidden",
}  # which programs read, and the window translates


@pytest.fixture(scope="module")
def minds():
    return Simulation.start(load("qingshi"), RULEBOOK, HashedWords(), depth="light", seed=0).minds


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("林秋月", "秋月"),
        ("王芳", "王芳"),
        ("克劳斯", "克劳斯"),
        ("克劳斯·穆勒", "克劳斯"),
        ("Ann Lee", "Ann"),
        ("Ann", "Ann"),
    ],
)
def test_given_names(name, given):
    assert given_name(name) == given


@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("跟阿兰说，陈小军迟到了。", ["陈阿兰", "陈小军"]),
        ("你妻子在找小军。", ["林秋月", "陈小军"]),
        ("我的妻子", ["林秋月"]),
        ("秋天的小路", []),
    ],
)
def test_people_are_found_by_either_name_and_by_their_tie(minds, text, people):
    assert people_in(minds["周大海"], text) == people


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("2月14日，从5pm到7pm", at("17:00", 14)),
        ("今晚七点半见", at("19:30")),
        ("明天上午9点", at("09:00", 14)),
        ("周五下午三点", at("15:00", 17)),
    ],
)
def test_days_and_times(text, start):
    assert read_when(text, at("09:00"))[0] == start


def test_the_manuals_own_words_are_used(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/languages.md").read_text("utf-8")
    assert execute(["new", str(tmp_path / "mytown")]) == 0
    (tmp_path / "mytown/language").mkdir()
    (tmp_path / "mytown/language/mine.toml").write_text(re.findall("(?s)```toml(.*?)```", manual)[1])
    own = load(tmp_path / "mytown").language
    assert (own["acts.remark"][1], own["window"]["Gazette"]) == ("Shiver me timbers.", "Ship's log")


def test_a_day_with_no_model_has_no_english_in_it():
    sim = Simulation.start(load("qingshi"), RULEBOOK, HashedWords(), depth="light", seed=0)
    stage = Runner(sim, QuestionQueue(None))
    texts = []
    stage.readers.append(lambda page: texts.extend(each.text for each in (*page.events, *page.memories)))
    stage.run_until(sim.tick + 24 * HOUR)
    assert len(texts) > 200 and {text for text in texts if re.search("[a-z]{2}", text)} <= CODES


@pytest.mark.parametrize("name", ["invitation", "stove"])
def test_with_no_model_guests_gather_and_a_fire_is_put_out(name):
    assert execute(["situations", str(MAPS / f"qingshi/situations/{name}.toml"), "--model", "none"]) == 0
