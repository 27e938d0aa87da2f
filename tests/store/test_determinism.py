import os
import random
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from game.base.errors import BadInput, ModelError
from game.store import saving
from game.store.answers import RecordedAnswers
from game.store.fork import fork
from game.store.reading import SaveReader
from game.world import commands
from game.world.clock import HOUR, MINUTE
from game.world.events import VISITOR
from game.world.town import Rules, neighbours
from tests.store.games import START, Scripted, abandoned, hamlet, load, new, perform, played, story

SPAN = 2 * HOUR
EXAMPLES = int(os.environ.get("SMALLVILLE_EXAMPLES", "4"))

ticks = st.integers(START, START + SPAN)


def scripts(content):
    names, town = st.sampled_from(list(content.cast)), content.town
    things, places = st.sampled_from(list(town.things)), st.sampled_from(list(town.places))
    words = st.sampled_from(["Meet me in Alder Green at 9:30am today?", "The well has run dry.", "你好 🙂"])
    command = st.one_of(
        st.builds(commands.Say, names, words, st.booleans()),
        st.builds(commands.Whisper, names, words),
        st.builds(commands.SetState, things, st.sampled_from(["on fire", "polished", "leaking"])),
        st.builds(
            commands.SetRules, places, st.builds(Rules, capacity=st.integers(1, 2), private=st.booleans())
        ),
        st.builds(commands.Approach, names),
        st.builds(commands.Knock, places),
        st.sampled_from([commands.Arrive("Wren", "a reporter"), commands.Farewell(), commands.Depart()]),
    )
    timed = st.lists(st.tuples(ticks, command), min_size=3, max_size=10)
    return timed.map(lambda rest: [(START, commands.Arrive()), *sorted(rest, key=lambda each: each[0])])


@pytest.mark.parametrize("backend", [None, Scripted()], ids=["no model", "scripted"])
@settings(
    max_examples=EXAMPLES,
    derandomize=True,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
@given(seed=st.integers(0, 99), town=st.integers(0, 2), cut=ticks, data=st.data())
def test_resumed_killed_or_forked_at_any_moment_equals_unbroken(
    tmp_path_factory, monkeypatch, backend, seed, town, cut, data
):
    monkeypatch.setattr(saving, "CHAPTER", 40 * MINUTE)
    folder, content = tmp_path_factory.mktemp("runs"), hamlet(town)
    script, end = data.draw(scripts(content)), START + SPAN
    options = {"content": content, "seed": seed, "depth": "full" if seed % 2 else "light"}
    with new(folder / "unbroken", backend, **options) as play:
        perform(play, script, end)
    with new(folder / "closed", backend, **options) as play:
        perform(play, script, cut)
        abandoned(play, folder / "killed")
    fork(folder / "unbroken", folder / "forked", cut)

    expected = story(folder / "unbroken")
    for name in ("closed", "killed", "forked"):
        with load(folder / name, backend) as play:
            assert (play.runner.sim.tick, play.notices) == (cut, [])
            perform(play, script, end, after=cut)
        assert story(folder / name) == expected, name


def test_live_play_can_be_told_again_from_its_journal(tmp_path):
    dice, town, names = random.Random(0), hamlet().town, list(hamlet().cast)
    with new(tmp_path / "save", Scripted()) as play:
        runner = play.runner
        runner.send(commands.Arrive())
        while runner.sim.tick < START + SPAN:
            runner.advance(dice.uniform(0, 0.5))
            steps = map(commands.Walk, neighbours(runner.sim.world.bodies[VISITOR].tile))
            others = [
                commands.Use(dice.choice(list(town.things))),
                commands.Approach(dice.choice(names)),
                commands.Say(dice.choice(names), dice.choice(["Any news?", ""])),
                commands.Farewell(),
            ]
            with suppress(BadInput):
                runner.send(dice.choice([*steps, dice.choice(others)]))
        abandoned(play, tmp_path / "killed")
    with SaveReader(tmp_path / "killed") as reader:
        assert reader.simulation().snapshot() == runner.sim.snapshot()


def test_another_process_tells_the_same_story(tmp_path):
    program = (
        "import sys; from tests.store.games import *\n"
        "played(sys.argv[1], 4 * HOUR, seed=3); played(sys.argv[2], 4 * HOUR, Scripted(), seed=3)"
    )
    subprocess.run(
        [sys.executable, "-c", program, tmp_path / "there", tmp_path / "there, scripted"],
        env={**os.environ, "PYTHONHASHSEED": "12345"},
        cwd=Path(__file__).parents[2],
        check=True,
    )
    assert story(tmp_path / "there") == story(played(tmp_path / "here", 4 * HOUR, seed=3))
    assert story(tmp_path / "there, scripted") == story(
        played(tmp_path / "also", 4 * HOUR, Scripted(), seed=3)
    )
    assert story(tmp_path / "there") != story(played(tmp_path / "other seed", 4 * HOUR, seed=4))


def test_recorded_answers_give_the_same_run_with_its_retries_and_its_stretch_without_a_model(tmp_path):
    with load(played(tmp_path / "first", HOUR), Scripted()) as play:
        play.runner.run_until(START + 4 * HOUR)
    played(tmp_path / "second", 4 * HOUR, RecordedAnswers(tmp_path / "first"))

    assert story(tmp_path / "second") == story(tmp_path / "first")
    calls = story(tmp_path / "second")[-1]
    assert {"model", "fallback"} <= {call[2] for call in calls}
    assert "retried" in {call[3] for call in calls}


def test_recorded_answers_fail_where_they_end_and_a_model_can_take_over(tmp_path):
    answers = RecordedAnswers(played(tmp_path / "short", HOUR, Scripted()))
    with pytest.raises(ModelError, match="short has no answer"):
        played(tmp_path / "long", 4 * HOUR, answers)
    with load(tmp_path / "long", Scripted()) as play:
        assert play.runner.sim.tick >= START + HOUR
        play.runner.run_until(START + 4 * HOUR)
    assert story(tmp_path / "long") == story(played(tmp_path / "unbroken", 4 * HOUR, Scripted()))
