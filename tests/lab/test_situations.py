import json
import re
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from game.base.errors import BadInput, ModelError
from game.cli.app import execute
from game.content.loading.load import load
from game.lab.checking.situation import load_situations
from game.lab.experiments.situations import Judge, OnDemandQueue, Stage
from game.llm.embedding import HashedWords
from game.llm.question import Reply
from game.sim.records import Page
from game.store.opening import ModelOptions
from game.store.reading import SaveReader
from game.world.clock import MINUTE
from game.world.events import DETAILS, Said, TalkBegan, TalkEnded, details_of

SCENE = """\
start = 2023-02-13T12:00:00
hours = 0.2
[[event]]
at = "12:01"
to = "WHO"
say = "You are a fraud."
verb = "insult"
"""
HURT = '[[must]]\nkind = "bond"\nwho = "WHO"\nto = "visitor"\nwarmth = { below = 0 }\n'
NO_REPLY = '[[must_not]]\nkind = "say"\nlistener = "visitor"\n'


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SMALLVILLE_HOME", str(tmp_path_factory.mktemp("home")))
        path = tmp_path_factory.mktemp("towns") / "hamlet"
        assert execute(["new", str(path)]) == 0
        yield path, load(path, "none")


@pytest.fixture
def town(starter, tmp_path):
    return shutil.copytree(starter[0], tmp_path / "hamlet")


@pytest.fixture
def write(starter, town):
    def write(text, name="one", folder=town / "situations"):
        folder.mkdir(exist_ok=True)
        (folder / f"{name}.toml").write_text(text.replace("WHO", next(iter(starter[1].cast))))
        return folder / f"{name}.toml"

    return write


@pytest.fixture
def smallville(capsys):
    def run(*arguments, status=0):
        capsys.readouterr()
        model = ("--model", "none") if arguments[0] == "situations" else ()
        assert execute([*map(str, arguments), *model]) == status
        return capsys.readouterr()

    return run


def only(file):
    return load_situations(str(file))[0][0]


def test_it_says_which_held(smallville, town, write):
    write(SCENE + HURT, "hurt")
    write(SCENE + NO_REPLY, "mute")
    before = sorted(town.parent.rglob("*"))
    lines = smallville("situations", town, status=1).out.splitlines()
    assert [line.split()[:2] for line in lines[:2]] == [["held", "hurt"], ["FAILED", "mute"]]
    assert "line 8: must not happen, and did" in lines[2]
    assert lines[3:] == ["1 of 2 situations held."]
    assert sorted(town.parent.rglob("*")) == before


def test_a_file_a_folder_a_town_and_a_zip_all_find_the_town(town, write, tmp_path):
    file = write(SCENE + HURT)
    loose = write('town = "../hamlet"\n' + SCENE + HURT, folder=tmp_path / "loose")
    zipped = shutil.make_archive(str(tmp_path / "packed"), "zip", town)
    assert len({only(each).content.town.name for each in (file, file.parent, town, zipped, loose)}) == 1


def test_json_has_the_checks_and_the_transcript(smallville, write):
    printed = smallville("situations", write(SCENE + HURT), "--json", "--trace", "--seed", 3)
    result = json.loads(printed.out)
    assert (result["ok"], result["held"], result["total"], result["seed"]) == (True, 1, 1, 3)
    (played,) = result["situations"]
    assert played["checks"][0]["event"]["warmth"] < 0
    assert played["time"] == "2023-02-13T12:01:00"  # no longer than it took to know
    line = '"You are a fraud." (insult)'
    assert line in printed.err
    assert any(line in each for each in played["transcript"])


def test_a_save_is_kept_when_asked_with_its_ablations(smallville, write, tmp_path):
    line = ("situations", write(SCENE + HURT), "--save", tmp_path / "kept", "--without", "planning,norms")
    smallville(*line)
    with SaveReader(tmp_path / "kept" / "one.smallville") as reader:
        assert not reader.info.norms
        assert not reader.content().scenario.tuning.planning
    assert "--force" in smallville(*line, status=2).err
    assert 'mean "planning"' in smallville("situations", "--without", "planing", status=2).err


def test_the_visitor_is_in_town_only_with_a_table(smallville, write):
    text = SCENE.replace("insult", "follow") + '[[must]]\nkind = "arrive"\n'
    warned = smallville("situations", write(text), status=1).err
    assert "line 7: Nobody can go along" in warned
    assert "go along" not in smallville("situations", write(text + "[visitor]\n")).err


@pytest.mark.parametrize(
    ("keys", "held"),
    [
        ('words = ["pond", "ART"]', True),
        ('words = "tist"', False),
        ('to = "visitor"\nverb = ["tell", "gossip"]', True),
        ('who = "visitor"', False),
        ("public = false\ncall = true", True),
        ("story = { above = 6, below = 8 }", True),
        ("story = { above = 7 }", False),
        ('start = "6:15pm"', True),
        ('from = "12:05"\nby = "12:05"', True),
        ('from = "12:06"', False),
        ('by = "12:04"', False),
        ('[[must]]\nkind = "part"\nafter = 1', True),
        ('[[must]]\nkind = "talk"\nafter = 1', False),
        ('[[must]]\nkind = "say"\nafter = 1', False),
        ('[[must_not]]\nkind = "talk"\nafter = 1', True),
        ('[[must_not]]\nkind = "part"', False),
    ],
)
def test_matching(write, keys, held):
    situation = only(write(f'{SCENE}[[must]]\nkind = "say"\n{keys}\n'))
    now = situation.content.scenario.start + 5 * MINUTE
    heard, start = ("Bo", "visitor"), now + 370 * MINUTE
    said = Said(
        "Ann",
        to=heard,
        text="An artist came.",
        id=2,
        tick=now,
        talk=1,
        verb="tell",
        call=4,
        story=7,
        start=start,
    )
    judge = Judge(situation.patterns)
    talk = [TalkBegan(id=1, tick=now, talk=1), said, TalkEnded(id=3, tick=now, talk=1)]
    judge.read(Page(situation.end, events=talk))
    assert all(check.held for check in judge.checks()) == held


def test_a_place_takes_in_its_rooms(starter, write):
    room = next(place for place in starter[1].town.places if ":" in place)
    (pattern,) = only(write(f'{SCENE}[[must]]\nkind = "act"\nplace = "{room.split(":")[0]}"\n')).patterns
    assert pattern.fits({"kind": "act", "place": room})
    assert not pattern.fits({"kind": "act"})


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"bond"', '"bonds"', 'line 9: kind: .*mean "bond"'),
        ("warmth", "warmt", 'line 12: .*mean "warmth"'),
        ("below", "under", "line 12: warmth: Write { above"),
        ("{ below = 0 }", '"< 0"', "line 12: warmth: Write a comparison"),
        ('"visitor"', '"Nobody"', "line 11: to: There is no resident"),
        ('"insult"', '"insul"', 'line 7: verb: .*mean "insult"'),
        ('"12:01"', '"13:00"', "line 4: at: .*not before the situation's end"),
        ('to = "visitor"', 'by = "14:00"', "line 11: by: .*outside the situation"),
        ('to = "visitor"', "after = 1", "line 11: after: There is no earlier"),
        ("hours = 0.2", "", "Say how long it runs"),
        ("hours = 0.2", 'hours = 1\ntown = "nowhere"', "line 3: town: There is no folder or town"),
        ("[[must]]", "[[musts]]", 'line 8: .*mean "must"'),
    ],
)
def test_a_bad_file_is_refused_before_any_model(smallville, town, write, monkeypatch, old, new, message):
    monkeypatch.delattr(ModelOptions, "connect")
    write((SCENE + HURT).replace(old, new))
    assert re.search(f"situations/one.toml.*{message}", smallville("situations", town, status=2).err)
    assert re.search(message, smallville("check", town, status=2).out)


def test_check_counts_them_and_an_empty_town_is_refused(smallville, town, write):
    assert "no situations" in smallville("situations", town, status=2).err
    assert "no such file" in smallville("situations", town / "lost.toml", status=2).err
    write(SCENE + HURT)
    checked = smallville("check", town)
    assert "1 situation." in checked.out
    assert not checked.err


def test_a_lost_model_still_gives_the_json(smallville, write, monkeypatch):
    def fail(*_):
        raise ModelError("It has gone.", "Start it.")

    monkeypatch.setattr(Stage, "play", fail)
    result = json.loads(smallville("situations", write(SCENE + HURT), "--json", status=3).out)
    assert (result["ok"], result["stopped"]) == (False, "It has gone. Start it.")


def test_the_model_is_asked_only_what_falls_due(write):
    class Model:
        name, parallel = "stand-in", 2

        def ask(self, question, on_text=None):
            asked.append(question.kind)
            return Reply("Unlikely" if question.kind == "respond" else "How rude of you.")

        def prime(self, prompts):
            pass

    asked = []
    situation = only(write(SCENE + NO_REPLY.replace("must_not", "must")))
    with closing(OnDemandQueue(Model())) as queue:
        for _ in range(2):
            Stage(queue.backend, queue, HashedWords()).play(situation)
    assert asked == ["respond", "reply"] * 2


def test_the_shipped_ones_play_and_every_field_of_their_events_can_be_matched():
    situations, warnings = load_situations(None)
    assert len(situations) >= 10
    assert not warnings
    stage, events = Stage(None, OnDemandQueue(None), HashedWords()), []
    for situation in situations:
        stage.play(situation, [lambda page: events.extend(page.events)])
    assert not {(each.kind, name) for each in events for name in {*details_of(each)} - {*DETAILS[each.kind]}}


def test_the_example_in_the_docs_is_sound(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "situations.md").read_text("utf-8")
    (tmp_path / "example.toml").write_text(page.split("```toml")[1].split("```")[0])
    assert len(only(tmp_path / "example.toml").patterns) == 3


@pytest.mark.parametrize(
    "keys, cure",
    [
        ('kind = "promise"', 'kind = "intend" and verb = "attend"'),
        ('kind = ["say", "withdraw"]', 'result = "dropped"'),
        ('kind = "decline"', 'result = "refused"'),
        ('kind = "say"\nmove = "tell"', "Write `verb` instead"),
    ],
)
def test_a_retired_kind_or_field_says_what_to_write(write, keys, cure):
    with pytest.raises(BadInput, match=cure):
        only(write(f"{SCENE}[[must]]\n{keys}\n"))


@pytest.mark.parametrize("kind, result", [("tie", "ended"), ("want", "met"), ("verdict", "guilty")])
def test_any_kind_of_result_can_be_matched(write, kind, result):
    (pattern,) = only(write(f'{SCENE}[[must]]\nkind = "{kind}"\nresult = "{result}"\n')).patterns
    assert pattern.fits({"kind": kind, "result": result})
