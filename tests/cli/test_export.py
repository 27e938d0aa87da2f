import csv
import io
import json
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cli import terminal
from game.store.rows import COLUMNS
from game.world.clock import HOUR
from game.world.commands import Arrive, Say
from tests.store.games import START, Scripted, hamlet, new, perform, played

FORMULA = '=HYPERLINK("x", "[bold]你好, 🙂")'


@pytest.fixture(scope="module")
def save(tmp_path_factory):
    script = [(START, Arrive()), (START + 30, Say(next(iter(hamlet().cast)), FORMULA))]
    with new(tmp_path_factory.mktemp("export") / "save", Scripted()) as play:
        perform(play, script, START + 2 * HOUR)
    return play.path


def test_the_exports_refer_to_each_other(smallville, save):
    events, memories, calls = (smallville("export", save, what).rows for what in COLUMNS)
    said = next(event for event in events if event.get("text") == FORMULA)
    assert (said["kind"], said["who"], said["time"]) == ("say", "visitor", "2023-02-13T08:05:00")
    assert [memory["who"] for memory in memories if memory["source"] == said["id"]] == said["to"]
    assert {event["call"] for event in events if event.get("call")} <= {call["id"] for call in calls}
    assert {id for call in calls for id in call["memories"]} <= {memory["id"] for memory in memories}
    assert [event["id"] for event in events] == list(range(1, len(events) + 1))


def test_times_in_details_are_on_the_games_clock(smallville, save):
    events = smallville("export", save, "events").rows
    times = [event["until"] for event in events if "until" in event]
    times += [
        block[edge] for event in events for block in event.get("blocks", []) for edge in ("start", "end")
    ]
    assert times and {datetime.fromisoformat(time).strftime("%Y-%m") for time in times} == {"2023-02"}


@pytest.mark.parametrize("what", COLUMNS)
def test_csv_has_the_same_rows(smallville, save, what):
    table = csv.DictReader(io.StringIO(smallville("export", save, what, "--csv").out))
    assert [int(row["id"]) for row in table] == [row["id"] for row in smallville("export", save, what).rows]


def test_csv_keeps_a_formula_as_text_and_an_empty_table_its_header(smallville, save):
    table = csv.DictReader(io.StringIO(smallville("export", save, "events", "--csv").out))
    assert [row["text"] for row in table if FORMULA in row["text"]] == [f"'{FORMULA}"]
    assert [terminal.cell(value) for value in (-0.5, " -1+1", "@a", None)] == ["-0.5", "' -1+1", "'@a", ""]
    assert smallville("export", played("new", 0), "calls", "--csv").out.startswith("id,time,who,kind,")


@settings(derandomize=True)
@given(st.text(st.characters() | st.sampled_from("\x1b\x9b\u202e\u2028\x85\\")))
def test_any_text_survives_json_on_one_harmless_line(text):
    line = terminal.as_json(text)
    assert json.loads(line) == text and line.splitlines() == [line]
    assert not set("\x1b\x9b\u202e") & set(line + terminal.safe(text))
