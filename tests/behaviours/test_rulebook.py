"""Behaviours plug in, and can be left out."""

import re
import sys
import tomllib
from dataclasses import replace
from functools import cache, reduce
from pathlib import Path

import grimp
import pytest

from game.base.plugins import Rulebook
from game.behaviours.compliments import PRAISE
from game.dialogue.calls import call_on
from game.dialogue.verb import Verb
from game.language.overrides import overlaid
from game.llm.embedding import HashedWords
from game.mind import opinions
from game.rulebook import ENGINE, PLUGINS, RULEBOOK
from game.sim.simulation import Simulation
from game.world.commands import Approach, Arrive, Happening, Say, SetState, Whisper
from tests.village import ANN, BO, COFFEE, CY, Village, at, only

ROOT = Path(__file__).parents[2]
SMITTEN = replace(BO, routine=COFFEE, knows={"Ann Lee": "the friend whom I am in love with"})


@cache
def imports():
    return grimp.build_graph("game", cache_dir=None)


def with_what_they_import(plugins):
    found = list(plugins)
    for plugin in found:
        found += [
            each
            for each in PLUGINS
            if each not in found
            and imports().direct_import_exists(importer=plugin, imported=each, as_packages=True)
        ]
    return sorted(found, key=PLUGINS.index)


def without(plugin):
    return Rulebook([*ENGINE, *(each for each in PLUGINS if each != plugin)])


@pytest.mark.parametrize("plugin", PLUGINS)
def test_a_town_runs_and_is_saved_with_any_one_behaviour_and_what_it_imports(plugin):
    rulebook = Rulebook([*ENGINE, *with_what_they_import([plugin])])
    village = Village(ANN, SMITTEN, CY, rulebook=rulebook)
    village.do(Arrive(stays=True))
    village.tell("Bo", "Ann is a thief.")
    village.do(SetState("Ivy House:stove", "on fire", nature="fire"))
    village.do(Whisper("Cy Diaz", "You are hosting a dance at the park at 1pm."))
    village.wait(hours=5)
    sim, saved = village.sim, village.sim.snapshot()
    assert village.said("Bo", "answer", "doubt", "deny") and village.happened("act", "Ann")
    assert Simulation.restore(sim.content, rulebook, HashedWords(), saved, lambda _: None).snapshot() == saved


@pytest.mark.parametrize("rulebook, courts", [(RULEBOOK, True), (without("game.behaviours.romance"), False)])
def test_there_is_no_courting_without_romance(rulebook, courts):
    village = Village(ANN, SMITTEN, CY, rulebook=rulebook, script={"resolve": only("flirt", "confess")})
    village.wait(hours=13)
    assert bool(village.intended("Bo", "flirt", "confess")) == courts


@pytest.fixture
def extended(tmp_path, monkeypatch):
    """A village with the manual's examples, and a visitor."""
    page = (ROOT / "docs" / "extending.md").read_text("utf-8")
    code, words = (re.findall(rf"```{kind}\n(.*?)```", page, re.DOTALL) for kind in ("python", "toml"))
    (tmp_path / "example.py").write_text("\n".join(code), "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "example", raising=False)
    village = Village(rulebook=Rulebook([*ENGINE, *PLUGINS, "example"]))
    language, typeable = village.sim.language, {"verbs": {"remind": {"when": "never"}}}
    tables = reduce(overlaid, [*map(tomllib.loads, words), typeable], language._tables)
    monkeypatch.setitem(vars(language), "_tables", tables)
    village.do(Arrive())
    return village


def test_the_manual_s_verb_works(extended):
    for _ in range(3):
        extended.tell("Bo", "Late again, I see.", verb="tease")
    extended.do(Approach("Bo Diaz"))
    extended.wait(minutes=5)
    assert extended.causes("Bo", "visitor") == ["tease"] * 3
    assert [line.listener for line in extended.said("Bo", "tease")] == ["visitor"]


def test_the_manual_s_request_works(extended):
    assert extended.tell("Bo", "Remind me to eat.", verb="remind").verb == "accept"
    extended.wait(hours=2)
    extended.do(Approach("Bo Diaz"))
    assert extended.results("Bo", "remind") == ["done"] and extended.said("Bo", "excuse")


def test_what_is_owed_to_the_visitor_is_said_in_a_scenario_s_talk_too():
    village = Village(happenings=(Happening(at("09:05"), Say("Bo Diaz", "Hello.", verb="chat")),))
    village.do(Arrive())
    opinions.meet_visitor(bo := village.mind("Bo"))
    call_on(bo, PRAISE, "visitor").take_on(bo)
    village.wait(minutes=12)
    assert village.said("Bo", "praise")


def test_two_parts_may_not_share_a_name(tmp_path, monkeypatch):
    (tmp_path / "twin.py").write_text("from game.dialogue.verb import Verb\nTWIN = Verb('tell')\n", "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(ValueError, match="tell"):
        Rulebook([*ENGINE, "twin"]).instances(Verb)


def test_no_two_folders_import_each_other():
    graph = imports()

    def folder(module):
        return module if graph.find_children(module) else module.rpartition(".")[0]

    pairs = {
        (folder(each), folder(other))
        for each in graph.modules
        for other in graph.find_modules_directly_imported_by(each)
    }
    # The top folder holds only the package's front door and the rulebook, which the layers cover.
    assert [
        (one, other) for one, other in pairs if one < other and one != "game" and (other, one) in pairs
    ] == []
