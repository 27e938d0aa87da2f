"""Saves that the last release of format 2 made, of short games in the village.

Each in `formats/2/` is there twice, closed and killed at the same moment:

- `talk`: two residents are talking, after whispers have given them goals.
- `invited`: the visitor has just asked Cy to a quiz, and Cy has yet to decide.
- `tour`: the guide is leading the visitor to the first stop.
- `errand`: the visitor has shopped, insulted Ann, and sent Cy off with a message and to the park.
- `favour`: later in that game, Bo follows the visitor, waits for his kite string and owes them a reply.
- `fire`: two stoves have been set on fire, and a table broken.
- `crime` and `mystery`: it has just been done; and it has been found out, and an innocent accused.
- `election` and `counted`: before and after the vote, in which the visitor stands.
- `venture`: Ann has decided to shut early.

Each in `formats/2/asking/` was closed while the kinds of question in its name were pending, among others.
"""

import re
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from game.behaviours.canvassing import Race
from game.behaviours.escort import Go, Lead
from game.behaviours.messages import Deliver
from game.plots.election import Ballot
from game.plots.favours.favour import Favours
from game.plots.mystery.crime import Case
from game.plots.venture.business import Books
from game.plots.welcome import Tour
from game.questions.pending import fingerprint
from game.sim.arrival import Stay
from game.store.fork import fork
from game.store.migrations import stored
from game.store.migrations.format_3.excuses import Excuses
from game.store.migrations.format_3.goals import goal
from game.store.reading import SaveReader
from game.world.clock import HOUR, MINUTE
from game.world.commands import Say
from game.world.events import VISITOR, FavourChanged, Outcome, Said, of_kind
from tests.store.games import Scripted, everything_in, load, log_of, town_in
from tests.store.sample import sample

FOLDER = sample(2).with_suffix("")
SAVES = sorted(FOLDER.glob("*.smallville"))
ASKING = sorted(FOLDER.glob("asking/*.smallville"))
CASES = [path.stem for path in SAVES if not path.stem.endswith("-killed")]
ANN, BO, CY = "Ann Lee", "Bo Diaz", "Cy Diaz"


@pytest.fixture(params=["", "-killed"], ids=["closed", "killed"])
def old(request, tmp_path):
    return lambda case: shutil.copy(FOLDER / f"{case}{request.param}.smallville", tmp_path / case)


def what_follows(save, ticks, *commands):
    with load(save) as play:
        since = play.runner.sim.world.state.last_event
        for command in commands:
            play.runner.send(command)
        play.runner.run_until(play.runner.sim.tick + ticks)
        return [event for event in play.history().events if event.id > since]


def essentials(sim):
    world, ledger = sim.world.state, sim.state(Books).ledger
    same = ("now", "states", "unsettled", "rules", "pockets", "last_event")
    found = {name: getattr(world, name) for name in same}
    found |= {kind.name: sim.state(kind) for kind in (Stay, Ballot, Race)}
    found |= {
        "bodies": {name: (each.tile, each.path, each.passes) for name, each in world.bodies.items()},
        "inside": {place: set(names) for place, names in world.inside.items()},
        "conditions": {
            at: (each.nature.name, each.since, each.origin) for at, each in world.conditions.items()
        },
        "talks": [
            (each.speakers, each.typed, [line.text for line in each.lines]) for each in sim.talks.going_on
        ],
        "guide": sim.state(Tour).guide,
        "favours": [each for each in sim.state(Favours).recent if each.id and _was_asked(sim, each)],
        "crime": sim.state(Case).crime,
        "ledger": ledger and replace(ledger, asked=False, told=[]),
    }
    for name, mind in sim.minds.items():
        found[name, "memories"] = mind.stream.memories
        found[name, "plan"] = [
            (each.end, each.text, each.place, each.kind)
            for each in mind.timetable.blocks
            if each.end > sim.tick
        ]
        found[name, "mood"] = mind.relationships.mood
        found[name, "goals"] = {
            each.event: (type(each), each.verb, each.text, each.to, each.place, each.asker, each.status)
            for each in mind.agenda.goals
            if each.event and each.verb != "request"
        }
        found[name, "reasons"] = {
            other: [
                (each.kind, each.text, each.days, each.memory) for each in bond.reasons if each.kind != "chat"
            ]
            for other, bond in mind.bonds.items()
        }
    return found


def _was_asked(sim, favour):
    return any(
        each.event == favour.id and each.status == "done" for each in sim.minds[favour.asker].agenda.goals
    )


def opinions(sim):
    return {
        (name, other, axis): bond.total(axis, sim.tick)
        for name, mind in sim.minds.items()
        for other, bond in mind.bonds.items()
        for axis in ("liking", "trust", "attraction")
    }


@pytest.mark.parametrize("path", SAVES + ASKING, ids=lambda path: path.stem)
def test_a_save_is_small_and_holds_no_path(path):
    assert path.stat().st_size < 150_000
    assert not re.search(r"/(?:tmp|home|root|work|usr)/|bookmark:", everything_in(path))


@pytest.mark.parametrize("path", SAVES + ASKING, ids=lambda path: path.stem)
@pytest.mark.parametrize("backend", [None, Scripted()], ids=["none", "scripted"])
def test_a_save_goes_on_from_its_last_moment_with_its_log_as_it_was(tmp_path, path, backend):
    save = shutil.copy(path, tmp_path)
    with SaveReader(save) as reader:
        end = reader.info.tick
    with load(save, backend) as play:
        sim = play.runner.sim
        assert sim.tick == end and not play.notices
        talks = [talk.id for talk in sim.talks.going_on if not talk.attended]
        play.runner.run_until(end + HOUR)
        assert not any(map(sim.talks.numbered, talks))
    logged = log_of(shutil.copy(path, tmp_path / "original"))
    assert log_of(save)[: len(logged)] == logged
    with SaveReader(save) as reader:
        assert not reader.migrated and reader.simulation(end + 10 * MINUTE)
        history = reader.history()
    for records in (history.events, history.calls):
        assert len({each.id for each in records}) == len(records)


@pytest.mark.parametrize("path", SAVES + ASKING, ids=lambda path: path.stem)
def test_only_a_killed_save_has_a_tail(tmp_path, path):
    query = "SELECT (SELECT max(chapter) FROM log) = (SELECT max(chapter) FROM checkpoints)"
    with closing(sqlite3.connect(shutil.copy(path, tmp_path))) as db:
        assert db.execute(query).fetchone()[0] == path.stem.endswith("-killed")


@pytest.mark.parametrize("case", CASES)
def test_a_killed_save_ends_as_the_same_game_does_when_closed(case):
    killed, closed = (town_in(FOLDER / f"{case}{fate}.smallville") for fate in ("-killed", ""))
    assert essentials(killed) == essentials(closed)
    assert opinions(killed) == pytest.approx(opinions(closed), abs=0.011)


def test_a_save_is_forked_at_each_of_its_checkpoints(old, tmp_path):
    with SaveReader(save := old("mystery")) as reader:
        ticks = [checkpoint.tick for checkpoint in reader.archive.checkpoints()]
    for tick in ticks:
        fork(save, tmp_path / "fork", tick, force=True)
        assert town_in(tmp_path / "fork").tick == tick and what_follows(tmp_path / "fork", HOUR)


def test_a_tour_goes_on_and_holds_favours_back(old):
    sim = town_in(save := old("tour"))
    assert sim.state(Favours).paused and sim.minds[sim.state(Tour).guide].agenda.open(Lead)
    outcomes = of_kind(what_follows(save, 2 * HOUR), Outcome)
    assert ("lead", "done") in [(each.verb, each.result) for each in outcomes]
    assert not town_in(save).state(Favours).paused


def test_errands_stand_and_a_message_is_delivered(old):
    agenda = town_in(save := old("errand")).minds[CY].agenda
    assert [each.asker for kind in (Deliver, Go) for each in agenda.open(kind)] == [VISITOR, VISITOR]
    what_follows(save, 4 * HOUR)
    agenda = town_in(save).minds[CY].agenda
    assert [each.status for each in agenda.all(Deliver)] == ["done"] and not agenda.open(Go)


def test_a_reply_is_given_and_a_favour_repaid(old):
    save = old("favour")
    assert any(each.who == BO for each in of_kind(what_follows(save, MINUTE), Said))
    events = what_follows(save, 5 * MINUTE, Say(BO, "Here is the kite string.", verb="give"), Say(BO, "Yes."))
    assert "done" in [each.status for each in of_kind(events, FavourChanged)]


def test_an_undecided_invitation_is_decided(old):
    events = what_follows(old("invited"), MINUTE)
    assert any((each.who, each.text) == (CY, "a quiz") for each in events)


def test_a_fire_is_put_out(old):
    def fires():
        return [each for each in town_in(save).world.state.conditions.values() if each.nature.name == "fire"]

    save = old("fire")
    assert fires()
    events = what_follows(save, HOUR)
    assert not fires() and any(each.kind == "object" and each.who for each in events)


@pytest.mark.parametrize("case", ["crime", "mystery"])
def test_a_mystery_can_be_solved(old, case):
    with load(old(case)) as play:
        sim, crime = play.runner.sim, play.runner.sim.state(Case).crime

        def say(name, text, verb):
            play.runner.send(Say(name, text, verb=verb))
            play.runner.run_until(sim.tick + 5 * MINUTE)

        while not crime.found:
            play.runner.run_until(sim.tick + HOUR)
        for name in sim.state(Case).suspects:
            say(name, "Have 2 coins.", "give")
            say(name, "Where were you?", "inquire")
        say(crime.culprit, "It was you.", "accuse")
        assert [each.result for each in play.history().events if each.kind == "verdict"][-1] == "guilty"


@pytest.mark.parametrize(("case", "counts"), [("election", 1), ("counted", 0)])
def test_votes_are_counted_once(old, case, counts):
    save = old(case)
    assert town_in(save).state(Race).candidates == (ANN, BO)
    results = [each.votes.keys() for each in what_follows(save, 2 * HOUR) if each.kind == "result"]
    assert results == [{ANN, BO, VISITOR}] * counts


def test_a_reason_is_as_its_feeling_would_make_it(old):
    minds = [mind for case in ("mystery", "counted") for mind in town_in(old(case)).minds.values()]
    reasons = [each for mind in minds for bond in mind.bonds.values() for each in bond.reasons]
    assert {each.kind for each in reasons if each.kindness} <= {"support", "favour", "credit", "fondness"}
    assert {each.kind for each in reasons if each.second_hand} <= {"hearsay", "witness", "smear", "insight"}
    assert any(each.kindness for each in reasons)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"verb": "attend", "status": "dropped", "reason": "取消了"}, {"cancelled": True}),
        ({"verb": "attend", "status": "dropped", "reason": "moved"}, {"cancelled": False}),
        ({"verb": "help", "reason": "Nope"}, {"excuse": {"why": "unwilling", "text": "Nope"}}),
        ({"verb": "prepare", "tried": 9}, {"name": "prepare", "came": True}),
        ({"verb": "go", "tried": 9}, {"name": "go", "set_out": True}),
        ({"verb": "betray", "tried": 9}, {"name": "call", "says": "betray", "in_passing": True, "tried": 9}),
    ],
)
def test_an_intention_becomes_a_goal(fields, expected):
    excuses = Excuses({"language": {"own": {"reasons": {"unwilling": "Nope"}}}})
    assert goal(fields, excuses).items() >= expected.items()


def edited(path, folder, edit):
    """A copy, with an edit made to the questions of each checkpoint."""

    def convert(snapshot, _):
        edit(snapshot["books"]["desk"])
        return snapshot

    with closing(sqlite3.connect(save := shutil.copy(path, folder))) as db, db:
        stored.rewrite_checkpoints(db, convert)
    return save


@pytest.mark.parametrize("path", ASKING, ids=lambda path: path.stem)
def test_a_question_whose_answer_was_known_is_settled(tmp_path, path):
    def answer_all(desk):
        questions = [
            *desk["pending"].values(),
            *(each for twins in desk["parked"].values() for each in twins),
        ]
        desk.update(pending={}, parked={}, known=[[each, None] for each in questions])

    what_follows(save := edited(path, tmp_path, answer_all), MINUTE)
    assert not town_in(save).commons.shared.pending.known


@pytest.mark.parametrize("kind", ["understand", "assent"])
def test_a_typed_line_that_was_being_understood_is_heard_once(tmp_path, kind):
    events = what_follows(shutil.copy(FOLDER / f"asking/{kind}.smallville", tmp_path), MINUTE)
    assert [each.who for each in of_kind(events, Said)].count(VISITOR) == 1


def test_no_question_is_left_parked_behind_one_that_has_gone(tmp_path):
    save = edited(FOLDER / "fire.smallville", tmp_path, lambda desk: desk["pending"].clear())
    pending = town_in(save).commons.shared.pending
    assert pending.parked
    assert pending.parked.keys() <= {fingerprint(each.prompt) for each in pending.for_model.values()}
