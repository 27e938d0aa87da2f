import os
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from game.base.errors import BadInput
from game.llm.embedding import HashedWords, MiniLM
from game.llm.question import Reply
from game.sim.records import Answer, Revise
from game.sim.simulation import Simulation
from game.store import schema
from game.store.codec import JOURNAL
from game.store.fork import fork
from game.store.reading import SaveReader, fresh_path, latest, list_saves
from game.store.records.frames import compress, expand
from game.world.clock import HOUR, MINUTE
from game.world.commands import Say
from tests.store.games import START, Backwards, Scripted, abandoned, hamlet, load, new, played, story
from tests.village import needs_runtime


def test_a_save_holds_every_page_and_each_memory_as_last_rated(tmp_path):
    with new(tmp_path / "save", Scripted(), seed=5, norms=False, depth="full") as play:
        pages = [play.history()]
        play.runner.readers.append(pages.append)
        play.runner.run_until(START + 4 * HOUR)
        history = play.history()
    remembered = [memory for page in pages for memory in page.memories]

    assert [event.id for event in history.events] == [event.id for page in pages for event in page.events]
    assert history.calls == [call for page in pages for call in page.calls]
    assert history.memories == latest(remembered) and len(history.memories) < len(remembered)
    assert [path.name for path in tmp_path.iterdir()] == ["save"]
    with SaveReader(tmp_path / "save") as reader:
        info = reader.info
        assert (reader.history(), reader.content()) == (history, hamlet())
    assert (info.seed, info.norms, info.depth, info.model) == (5, False, "full", "scripted")


def test_opening_and_reading_change_nothing(tmp_path):
    before = played(tmp_path / "save", HOUR).read_bytes()
    with SaveReader(tmp_path / "save") as reader:
        assert reader.simulation(START + 7).tick == START + 7
    load(tmp_path / "save").close()
    with load(tmp_path / "save", save_as=tmp_path / "other", depth="full") as play:
        play.runner.run_until(START + 2 * HOUR)
    assert (tmp_path / "save").read_bytes() == before
    with load(tmp_path / "other") as play:
        assert (play.runner.sim.tick, play.runner.sim.depth) == (START + 2 * HOUR, "full")


def test_a_copy_goes_on_as_the_game_did(tmp_path):
    with new(tmp_path / "save") as play:
        play.runner.run_until(START + HOUR)
        play.save_copy(tmp_path / "copy")
        play.runner.run_until(START + 2 * HOUR)
    with load(tmp_path / "copy") as play:
        play.runner.run_until(START + 2 * HOUR)
    assert story(tmp_path / "copy") == story(tmp_path / "save")


def test_each_version_of_an_edited_town_is_kept(tmp_path):
    name = next(iter(hamlet().cast))
    edited = replace(hamlet(), cast=hamlet().cast | {name: replace(hamlet().cast[name], about="Keeps bees.")})
    with new(tmp_path / "save") as play:
        play.runner.run_until(START + 10)
        play.runner.send(Revise(edited))
        play.runner.run_until(START + 20)
        abandoned(play, tmp_path / "killed")
    fork(tmp_path / "save", tmp_path / "before", START + 9)
    with SaveReader(tmp_path / "killed") as killed, SaveReader(tmp_path / "before") as before:
        assert killed.content(START + 9) == before.content(START + 20) == hamlet()
        assert killed.content() == killed.simulation().content == edited


def test_another_embedder_embeds_again_once_and_the_past_can_still_be_forked(tmp_path):
    with new(tmp_path / "save") as play:
        play.runner.run_until(START + HOUR)
        save = abandoned(play, tmp_path / "killed")
    first, second = Backwards(), Backwards()
    with load(save, embedder=first) as play:
        assert len(play.notices) == 1 and "matched by backwards, not hashed-words" in play.notices[0]
    with load(save, embedder=second) as play:
        assert play.notices == []
    assert story(save) == story(tmp_path / "save")
    assert {seed.text for seed in hamlet().scenario.seeds} <= set(first.embedded) - set(second.embedded)
    assert fork(save, tmp_path / "fork", START + 30 * MINUTE).embedder == HashedWords.name


def test_a_journal_that_tells_another_story_is_kept_aside_and_never_mixed_in(tmp_path, monkeypatch):
    with load(played(tmp_path / "save", HOUR)) as play:
        play.runner.run_until(START + 2 * HOUR)
        save = abandoned(play, tmp_path / "killed.db")
    whole, turn_page = story(save), Simulation.turn_page

    def reworded(sim):
        page = turn_page(sim)
        return replace(page, events=[replace(event, text="otherwise") for event in page.events])

    monkeypatch.setattr(Simulation, "turn_page", reworded)
    with pytest.raises(BadInput, match="use --at 2023-02-13T09:00:00"):
        fork(save, tmp_path / "fork")
    with load(save) as play:
        assert play.runner.sim.tick == START + HOUR
        assert "killed-kept-1.db" in play.notices[0]
    assert story(tmp_path / "killed-kept-1.db") == whole
    assert story(save)[1] == [event for event in whole[1] if event.tick <= START + HOUR]


def test_an_older_format_climbs_the_ladder_only_when_it_is_played(tmp_path, monkeypatch):
    def rename(db, old=b'"dice"', new=b'"seed"'):
        ((frame,),) = db.execute("SELECT data FROM info").fetchall()
        assert old in expand(frame)
        db.execute("UPDATE info SET data = ?", (compress(expand(frame).replace(old, new)),))

    save = played(tmp_path / "save", 10, seed=7)
    expected = story(save)
    with closing(sqlite3.connect(save)) as db, db:
        rename(db, b'"seed"', b'"dice"')  # as if the older format had called it that
    before = save.read_bytes()
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, rename])
    assert [info.seed for info in list_saves(tmp_path)] == [7]
    assert story(save) == expected and save.read_bytes() == before
    load(save).close()
    with SaveReader(save) as reader:
        assert not reader.migrated and reader.info.seed == 7


def test_whatever_a_server_sends_can_be_stored():
    entries = [(3, Answer(1, Reply("half \ud83d a smile\x00", {"yes": float("inf")})))]
    assert JOURNAL.decode(JOURNAL.encode(entries)) == entries


def test_saves_are_listed_last_played_first(tmp_path, monkeypatch):
    monkeypatch.setenv("SMALLVILLE_HOME", str(tmp_path))
    assert list_saves() == []
    older, newer = (played(fresh_path("../A party: on/off?"), ticks) for ticks in (1, 2))
    os.utime(older, (1, 1))
    older.with_name("notes.txt").write_text("Buy milk.")
    assert older == tmp_path / "saves" / "a-party-on-off-1.smallville"
    assert [(info.path, info.tick) for info in list_saves()] == [(newer, START + 2), (older, START + 1)]


@needs_runtime
def test_the_journal_is_told_again_with_the_instincts_that_it_had(tmp_path):
    class Contrary(MiniLM):
        def odds(self, head, text, other=""):
            odds = super().odds(head, text, other)
            return dict(zip(odds, reversed(odds.values()), strict=True))

    with new(tmp_path / "save", embedder=MiniLM()) as play:
        play.runner.run_until(START + 10 * MINUTE)
        play.runner.send(Say(next(iter(hamlet().cast)), "You are a stupid old fool."))
        play.runner.run_until(START + 30 * MINUTE)
    with SaveReader(tmp_path / "save") as reader:
        lines = [
            each for each in reader.resume(START + 20 * MINUTE, Contrary()).page.events if each.kind == "say"
        ]
    assert "insult" in [line.verb for line in lines]
