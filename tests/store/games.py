"""Small games for the tests of saves."""

import hashlib
import random
import sqlite3
import zlib
from contextlib import closing, suppress
from dataclasses import replace
from functools import cache

from game.base.errors import BadInput
from game.llm.embedding import Embedder, HashedWords
from game.llm.question import Reply
from game.store.play import Playthrough
from game.store.reading import SaveReader
from game.store.records.frames import expand
from game.world.clock import HOUR
from tests.towns import generate

_SUBJECTS = ("owls", "bread", "rain", "chess", "apples", "maps", "letters", "bees", "boats", "music")
_STOCK = {
    "plan": " work\n12:00 have lunch\n15:00 take a walk\n18:00 eat dinner\n20:00 read at home",
    "steps": "tidy up, wash the cups, sweep the floor",
}


class Scripted:
    """A model whose reply does not depend on timing, and is now and then unusable."""

    name = "scripted"
    parallel = 2

    def ask(self, question, on_text=None):
        prompt = question.prompt
        dice = random.Random(f"{prompt} {question.id if prompt.temperature else ''}")
        if (question.id % 4 == 0) if prompt.temperature else (dice.random() < 0.05):
            return Reply("", prompt_tokens=10)
        if prompt.labels:
            label = dice.choice(prompt.labels)
            return Reply(label, {label: 1.0}, prompt_tokens=10, reply_tokens=1)
        news = prompt.turns[-1].partition('"')[2].rstrip('"')
        if question.kind == "line":
            news = prompt.turns[-1].partition("word for word: ")[2]
        musing = "more {}, {} and {} than {}.".format(*dice.sample(_SUBJECTS, 4))
        return Reply(_STOCK.get(question.kind, f" {news or musing}"), prompt_tokens=10, reply_tokens=9)

    def prime(self, prompts):
        pass


class Backwards(Embedder):
    """Another embedder, that agrees with the built-in one about nothing."""

    name = "backwards"

    def __init__(self):
        self.embedded = []

    def embed(self, text):
        self.embedded.append(text)
        return HashedWords().embed(hashlib.md5(text.encode()).hexdigest())


@cache
def hamlet(seed=0):
    """Four residents, from an hour at which they are about."""
    content = generate(4, seed)
    return replace(content, scenario=replace(content.scenario, start=content.scenario.start + 2 * HOUR))


START = hamlet().scenario.start


def new(path, backend=None, content=None, **options):
    return Playthrough.new(content or hamlet(), path, backend, **{"embedder": HashedWords(), **options})


def load(path, backend=None, **options):
    return Playthrough.load(path, backend, **{"embedder": HashedWords(), **options})


def played(path, ticks, backend=None, **options):
    with new(path, backend, **options) as play:
        play.runner.run_until(START + ticks)
    return path


def perform(play, script, until, after=-1):
    """Sends the script's commands with ticks in (after, until]. One that does not fit is passed over."""
    for tick, command in script:
        if after < tick <= until:
            play.runner.run_until(tick)
            with suppress(BadInput):
                play.runner.send(command)
    play.runner.run_until(until)


def story(path):
    """All of a save that must not depend on timing. Which of two like questions paid for a call does."""
    with SaveReader(path) as reader:
        calls = [(c.id, c.tick, c.source, c.outcome, c.prompt, c.reply, c.recalled) for c in reader.calls()]
        return reader.info.tick, reader.events(), reader.memories(), calls


def abandoned(play, path):
    """What a kill would leave of an open game: all its pages, and no closing checkpoint."""
    play.history()
    path.write_bytes(play.path.read_bytes())
    return path


def everything_in(save):
    """All its records, as text."""
    parts = []
    with closing(sqlite3.connect(save)) as db:
        for table in ("info", "contents", "checkpoints", "log"):
            parts += [expand(frame) for (frame,) in db.execute(f"SELECT data FROM {table}")]
    for part in list(parts):
        with suppress(zlib.error):
            parts.append(zlib.decompress(part))
    return b"".join(parts).decode(errors="ignore")


def town_in(save):
    with SaveReader(save) as reader:
        return reader.simulation()


def log_of(save):
    with closing(sqlite3.connect(save)) as db:
        return db.execute("SELECT * FROM log ORDER BY id").fetchall()
