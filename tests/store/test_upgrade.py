"""Saves that the last release of format 1 made, of one game in the hamlet.

Kit plans a party for tomorrow and has a secret. The visitor asks Bram to a picnic at 6pm, breaks a stove,
changes the office's rules and shuts Lena's venture early for a day. Hana thinks of a quiz and calls it off.

- `asked` was closed as the visitor's invitation was spoken, and `invited` killed as Kit's was.
- `closed` and `killed` end at one moment, with a question of the visitor's unanswered.
- `edited` was killed after an edit had added Nora.

`valentine` is another game: that release's recording, two days of the whole town on a real model.
`2-asked` is of format 2, and was closed while Kit was answering the visitor.
"""

import re
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from game.base import folders
from game.base.errors import BadInput
from game.behaviours.gatherings.attending import Attend
from game.lab.measures.gatherings import rsvps
from game.llm.queue import QuestionQueue
from game.plots.venture.business import Books
from game.sim.runner import Runner
from game.store import schema
from game.store.fork import fork
from game.store.migrations import format_2
from game.store.reading import SaveReader, list_saves
from game.store.records.frames import compress
from game.world.clock import DAY, HOUR, MINUTE, iso, midnight
from game.world.events import VISITOR, Intended, Said, Whispered, of_kind
from tests.store.games import START, Scripted, everything_in, load, log_of, town_in
from tests.store.sample import sample

KIT, LENA, BRAM, HANA = "Kit Shaw", "Lena Shaw", "Bram Cole", "Hana Gale"
SAVES = ("asked", "invited", "closed", "killed", "edited")
RECORDINGS = [sample("1-valentine"), *sorted(folders.ASSETS.glob("recordings/*.smallville"))]


@pytest.fixture
def old(tmp_path):
    return lambda name: shutil.copy(sample(f"1-{name}"), tmp_path / name)


def gatherings(mind):
    return {each.text: each for each in mind.agenda.all(Attend)}


@pytest.mark.parametrize("name", SAVES)
@pytest.mark.parametrize("backend", [None, Scripted()], ids=["none", "scripted"])
def test_an_old_save_goes_on_from_its_last_moment_with_its_log_as_it_was(old, name, backend):
    save = old(name)
    logged = log_of(save)
    with SaveReader(save) as reader:
        end = reader.info.tick
    with load(save, backend) as play:
        assert play.runner.sim.tick == end and not play.notices
        play.runner.run_until(end + HOUR)
    assert log_of(save)[: len(logged)] == logged
    with SaveReader(save) as reader:
        assert not reader.migrated and reader.simulation(end + 30 * MINUTE)
        history = reader.history()
    for records in (history.events, history.memories):
        assert [each.id for each in records] == list(range(1, len(records) + 1))
    assert len({call.id for call in history.calls}) == len(history.calls)


@pytest.mark.parametrize("name", SAVES)
def test_an_old_save_holds_no_path(name):
    assert not re.search(r"/(?:tmp|home|root|work|usr)/|bookmark:", everything_in(sample(f"1-{name}")))


@pytest.mark.parametrize("name", ["closed", "killed"])
def test_an_old_mind_keeps_its_aims_secrets_and_ties(old, name):
    minds = town_in(old(name)).minds
    kit = minds[KIT]
    assert "party" in kit.aims[0].text and gatherings(kit)["a party"].status == "open"
    assert [each.text for each in kit.stream.memories if each.secret] == ["Secretly, I owe the bank money."]
    assert kit.warmth(LENA) >= 0.5 and [each.kind for each in kit.bonds[LENA].reasons] == ["tie"]
    quizzes = [
        (each.status, each.cancelled) for each in minds[HANA].agenda.all(Attend) if each.text == "a quiz"
    ]
    assert quizzes == [("dropped", True)]


def test_a_killed_save_ends_as_the_same_game_does_when_closed(old):
    def goals(mind):
        """Only the log of format 1 links a cancelled gathering to its promise."""
        return [replace(each, event=None) if each.status == "dropped" else each for each in mind.agenda.goals]

    def essentials(sim):
        world = sim.world.state
        minds = [
            (mind.stream.memories, goals(mind), mind.bonds, mind.relationships.met)
            for mind in sim.minds.values()
        ]
        things = world.bodies, world.inside, world.states, world.unsettled, world.rules, world.last_event
        return minds, things, sim.talks.going_on, sim.state(Books).ledger

    assert essentials(town_in(old("killed"))) == essentials(town_in(old("closed")))


@pytest.mark.parametrize("name", ["closed", "killed"])
def test_what_was_under_way_is_carried_through(old, name):
    with load(old(name)) as play:
        sim = play.runner.sim
        picnic, since = gatherings(sim.minds[BRAM])["a picnic"], sim.world.state.last_event
        play.runner.run_until(picnic.start + HOUR // 2)
        assert sim.world.is_in(BRAM, "Alder Green")
        assert sim.world.rules["Alder Cafe"].open.text == "08:00-11:00"
        play.runner.run_until(midnight(START) + DAY + MINUTE)
        assert sim.world.rules["Alder Cafe"].open.text == "07:00-15:00"
        events = play.history().events
    before, after = (
        [each for each in events if each.id <= since],
        [each for each in events if each.id > since],
    )
    said = next(event for event in after if event.kind == "say" and event.who == BRAM)
    assert VISITOR in said.to and said.tick <= before[-1].tick + MINUTE
    (outcome,) = (event for event in events if event.kind == "outcome" and event.text == "a picnic")
    (promise,) = (event for event in of_kind(before, Intended) if event.id == outcome.intention)
    assert (outcome.result, promise.verb) == ("done", "attend")
    assert "The well has run dry." in [event.text for event in of_kind(after, Whispered)]


@pytest.mark.parametrize("name, what", [("asked", "a picnic"), ("invited", "a party")])
def test_an_undecided_invitation_is_decided(old, name, what):
    with load(old(name)) as play:
        since = play.runner.sim.world.state.last_event
        play.runner.run_until(play.runner.sim.tick + 3)
        answers = rsvps(play.history().events)
    assert what in [each.event.text for each in answers if each.event.id > since]


def test_a_question_that_waited_for_a_check_of_format_2_is_answered(tmp_path):
    with load(shutil.copy(sample("2-asked"), tmp_path)) as play:
        since = play.runner.sim.world.state.last_event
        assert "covered" not in {question.kind for question in play.runner.sim.pending.values()}
        play.runner.run_until(play.runner.sim.tick + MINUTE)
        said = [event for event in of_kind(play.history().events, Said) if event.id > since]
    assert [event.verb for event in said if event.listener == VISITOR] == ["answer"]


def test_a_resident_who_was_added_before_a_kill_is_in_town(old):
    nora = town_in(old("edited")).minds["Nora Finch"]
    assert nora.body.home and nora.timetable.blocks and nora.bonds[KIT].relation == "my sister"


def test_an_old_save_is_forked_at_its_checkpoints_and_names_one_for_a_time_between(old, tmp_path):
    save = old("edited")
    with SaveReader(save) as reader:
        ticks = [checkpoint.tick for checkpoint in reader.archive.checkpoints()]
    for tick in ticks:
        fork(save, tmp_path / "fork", tick, force=True)
        with load(tmp_path / "fork") as play:
            assert play.runner.sim.tick == tick and not play.notices
            play.runner.run_until(tick + 10 * MINUTE)
    with pytest.raises(BadInput, match=f"use --at {iso(ticks[1])}"):
        fork(save, tmp_path / "between", ticks[1] + 2 * HOUR)


def test_listing_an_old_save_does_not_upgrade_it(old, tmp_path, monkeypatch):
    old("killed")
    steps = [pytest.fail if step is format_2.upgrade else step for step in schema.MIGRATIONS]
    monkeypatch.setattr(schema, "MIGRATIONS", steps)
    assert [info.town for info in list_saves(tmp_path)] == ["Gridham"]


def test_an_old_save_with_a_garbled_checkpoint_is_refused_as_damaged(old):
    save = old("killed")
    with closing(sqlite3.connect(save)) as db, db:
        db.execute("UPDATE checkpoints SET data = ?", (compress(b'{"minds": 3}'),))
    with pytest.raises(BadInput, match="is damaged"):
        SaveReader(save)


@pytest.mark.parametrize("path", RECORDINGS, ids=lambda path: path.name)
def test_a_recording_goes_on_from_every_checkpoint(path):
    with SaveReader(path) as reader:
        for checkpoint in reader.archive.checkpoints():
            sim = reader.simulation(checkpoint.tick)
            Runner(sim, QuestionQueue(None)).run_until(checkpoint.tick + 5 * MINUTE)
