import pytest

from game.base.errors import ModelError
from game.content.reading.problems import Faulty
from game.forge import restaging
from game.forge.adviser import Spent, Stumped
from game.forge.draft import Draft
from game.lab.checking.review import review
from game.venture.model import Action, Effect, Variable
from tests.forge.oracle import BAKERY, DESIGN, PARTY, outlined, stall

THRIVE = "Tiago has two weeks to sell 400 loaves at the bakery"
OTTO = "Otto Lindqvist"
BIRTHDAY = "a birthday for Otto"


def refined(work):
    while work.refine():
        pass
    return work


def kinds(verdict):
    return {flaw.kind for flaw in verdict.flaws}


def test_a_venture_is_made_of_the_models_names_and_passes_check(forge, tmp_path):
    work = refined(forge(THRIVE, BAKERY))
    venture = work.verdict.content.scenario.venture
    assert (venture.owner, venture.place, venture.days) == ("Tiago Duarte", "Duarte's Bakery", 14)
    assert venture.goal == "loaves_sold >= 400"
    assert [each.name for each in venture.shown][:3] == ["loaves_sold", "flour", "goodwill"]
    assert (venture.named["flour"].title, venture.actions[0].cost) == ("flour", {"flour": "10"})
    assert not kinds(work.verdict) & {"trivial", "unreachable"}
    assert {note.role for note in work.notes} == {"planner", "designer", "critic"}
    work.write(tmp_path / "bakery.toml")
    findings = review("heron-mere", tmp_path / "bakery.toml").findings
    assert (findings.problems, findings.warnings) == ([], [])


def test_the_models_choices_become_mechanisms(forge):
    design = """goal: pounds earned | 0 | 400 | cash
        work: sell bread | sells
        supply: flour | buy flour | paid delayed perishable
        goodwill: goodwill | greet every customer | chancy tiring
        energy: energy | take the afternoon off | away vital"""
    venture = forge(THRIVE, BAKERY | {"design": design}).verdict.content.scenario.venture
    sell, buy, greet, rest = venture.actions
    assert sell.parameters == {"price": (7, 13)} and Effect("flour", "*=", "0.85") in venture.daily
    assert buy.effects[0].after == 3 and list(buy.cost) == ["pounds_earned"]
    assert greet.effects[0].chance == "0.6" and greet.effects[1].variable == "energy"
    assert (bool(rest.open), rest.lasts, buy.open, venture.ruin) == (True, 1, "", "energy < 10")


@pytest.mark.parametrize(("verdict", "flaw"), [("Absurd: goodwill", "senseless"), ("Unrelated", "drift")])
def test_a_deed_that_the_critic_turns_down_is_thought_of_again(forge, verdict, flaw):
    script = {
        "design": DESIGN.replace("greet every customer", "juggle torches"),
        "critic": lambda asked: verdict if "juggle" in asked else "Sound",
        "mend": "instead: juggle torches | greet every customer",
    }
    work = forge(THRIVE, BAKERY | script)
    assert flaw in kinds(work.first)
    assert [each.text for each in refined(work).draft.venture.actions][2] == "greet every customer"


def test_the_critic_is_shown_the_play_and_what_it_misses_is_added(forge):
    script = {
        "critic": lambda asked: "Missing: flour, energy, yeast" if "play" in asked else "Sound",
        "mend": "energy: energy | take the afternoon off",
    }
    work = forge(f"{THRIVE}, if his flour and energy last", BAKERY | script)
    assert "loaves sold 0 to " in work.oracle.prompts[-1].turns[2]
    assert [each.subject for each in work.first.flaws if each.kind == "missing"] == ["energy"]
    venture = refined(work).draft.venture
    assert "energy" in venture.named and venture.actions[-1].text == "take the afternoon off"


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (["Otto hides: I cannot swim."], lambda town: town.cast[OTTO].secrets[-1] == "I cannot swim."),
        (["Otto wants: I want to swim."], lambda town: town.cast[OTTO].wants[-1] == "I want to swim."),
        (["Otto on Pip: my rival"], lambda town: town.cast[OTTO].knows["Pip Okafor"] == "my rival"),
        (["Pip knows: Otto cannot swim."], lambda town: town.scenario.seeds[0].who == "Pip Okafor"),
        (
            ["Someone knows: Otto cannot swim."],
            lambda town: town.scenario.goals[0].source not in (OTTO, "Pip Okafor"),
        ),
        (
            ["Otto stands: lifeguard", "Pip stands: lifeguard"],
            lambda town: town.scenario.election.candidates == (OTTO, "Pip Okafor"),
        ),
    ],
)
def test_a_story_can_be_a_secret_a_want_a_tie_a_rumour_or_a_vote(forge, lines, told):
    work = forge("Otto cannot swim like a lifeguard, says Pip", outlined(*lines, topic="swim"))
    assert told(work.verdict.content) and work.draft.venture is None


def test_the_guest_of_honour_comes_to_a_party_that_someone_else_hosts(forge):
    held = refined(forge(BIRTHDAY, PARTY)).verdict.rehearsal.gathering
    assert held.host not in ("", "Otto Lindqvist")
    assert "Otto Lindqvist" in held.came
    assert len(held.came) >= 3


def test_a_gathering_behind_closed_doors_is_mended(forge):
    work = forge("a birthday for Otto at the library tomorrow at 7pm", PARTY)
    assert "unattended" in kinds(work.first)
    held = refined(work).verdict.rehearsal.gathering
    assert "unattended" not in kinds(work.verdict)
    assert (held.place, held.start) == ("Mere Library", work.first.rehearsal.gathering.start)


def test_an_accident_befalls_a_thing_on_the_map(forge):
    script = outlined("Someone knows: The stove is on fire.", "breaks: stove | on fire", topic="stove")
    happening = forge("The stove at the inn burns", script).verdict.content.scenario.happenings[0].command
    assert (happening.object, happening.state) == ("The Heron Inn:kitchen:stove", "on fire")


@pytest.mark.parametrize("spoil", [{"residents": ["Otto Lindqvist"], "memory": []}, {"start": "never"}])
def test_a_worse_round_is_rolled_back_and_rounds_are_bounded(forge, monkeypatch, spoil):
    monkeypatch.setattr(restaging, "fixes", lambda shop, flaw: [shop.draft.with_story(**spoil)] * 5)
    work = forge("a birthday for Otto at the library tomorrow at 7pm", PARTY, rounds=2)
    before = work.draft
    assert [each.kept for each in refined(work).rounds] == [False, False]
    assert work.draft is before


def edited(work, file, venture):
    file.write_text(Draft(work.draft.story, venture).text, "utf-8")
    assert work.adopt(file)
    return work


_SOUND = stall()
_HAWK = Action("hawk", "hawk wares", (Effect("sold", "+=", "12"),))
_PAID = Action("buy", "buy stock", (Effect("stock", "+=", "12"),), {"sold": "1"})


@pytest.mark.parametrize(
    ("changes", "flaw"),
    [
        ({"goal": "sold >= 500"}, "unreachable"),
        ({"goal": "sold >= 10"}, "trivial"),
        ({"actions": (*_SOUND.actions, _HAWK)}, "dominant"),
        ({"variables": (*_SOUND.variables, Variable("goodwill", 1, 0, 2))}, "unmoved"),
        ({"actions": (*_SOUND.actions, _PAID), "daily": (Effect("sold", "-=", "1"),)}, "overdrawn"),
        ({"reward": "stock"}, "short-sighted"),
    ],
)
def test_flaws_in_a_venture_that_a_person_wrote_are_mended(forge, tmp_path, changes, flaw):
    script = BAKERY | {"mend": "do: greet every customer | goodwill"}
    work = edited(forge(THRIVE, script), tmp_path / "draft.toml", stall(**changes))
    assert flaw in kinds(work.verdict)
    assert flaw not in kinds(refined(work).verdict)


def test_an_edit_is_kept_as_typed_and_a_broken_one_is_refused(forge, tmp_path):
    work, file = forge(BIRTHDAY, PARTY), tmp_path / "draft.toml"
    work.write(file)
    assert not work.adopt(file)
    mine = "# Mine.\n" + file.read_text("utf-8")
    file.write_text(mine.replace("[[goal]]", "[[gaol]]"), "utf-8")
    with pytest.raises(Faulty, match="gaol"):
        work.adopt(file)
    file.write_text(mine, "utf-8")
    assert work.adopt(file)
    assert work.draft.text == mine


def test_criticism_adds_to_a_venture(forge):
    work = forge(THRIVE, BAKERY | {"mend": "goodwill: weather | watch the forecast"})
    work.criticise("The weather should matter")
    assert "weather" in work.draft.venture.named
    assert work.draft.venture.actions[-1].text == "watch the forecast"


def test_criticism_gives_a_deed_a_catch(forge):
    work = forge(THRIVE, BAKERY | {"mend": "catch: buy better flour | delayed"})
    work.criticise("Flour should take days to arrive")
    assert [each.name for each in work.draft.venture.actions if each.effects[0].after] == ["buy"]


def test_the_critic_leaves_a_difficulty_that_was_asked_for(forge):
    work = forge(THRIVE, BAKERY | {"mend": "easier"})
    for _ in range(4):
        work.criticise("easier, please")
    gains = work.draft.venture.actions[0].effects[0].amount
    assert "trivial" in kinds(work.verdict)
    assert refined(work).draft.venture.actions[0].effects[0].amount.startswith(gains)


def test_criticism_moves_a_gathering(forge):
    work = forge(BIRTHDAY, PARTY | {"mend": "moved"})
    work.criticise("Hold it at the quay at 4pm")
    assert all(
        "at The Quay on February 14 from 4pm to 6pm" in each.text
        for each in work.verdict.content.scenario.seeds
    )


def test_the_budget_is_never_passed(forge):
    with pytest.raises(Spent, match="--tokens"):
        forge(THRIVE, BAKERY, budget=300)
    first = forge(THRIVE, BAKERY).adviser
    needed = first.prompt_tokens + first.reply_tokens
    work = forge(THRIVE, BAKERY | {"mend": "goodwill: weather | watch the forecast"}, budget=needed + 200)
    for _ in range(3):
        work.criticise("The weather should matter")
    assert refined(work).adviser.prompt_tokens + work.adviser.reply_tokens <= needed + 200


def test_a_model_that_names_nothing_usable_is_a_plain_failure(forge):
    with pytest.raises(Stumped, match="could not design the venture"):
        forge(THRIVE, BAKERY | {"design": "1 + 1, {}, __import__('os')"})


def test_damage_to_nothing_on_the_map_leaves_the_talk_of_it(forge):
    script = outlined("Marguerite knows: Otto sank my zeppelin.", "breaks: zeppelin | sunk", topic="zeppelin")
    scenario = forge("Marguerite blames Otto for sinking her zeppelin", script).verdict.content.scenario
    assert not scenario.happenings and scenario.seeds[0].text == "Otto sank my zeppelin."


def test_criticism_can_give_someone_a_secret(forge):
    work = forge(BIRTHDAY, PARTY | {"mend": "Wren hides: I hate parties."})
    work.criticise("Wren secretly hates parties")
    assert work.verdict.content.cast["Wren Callahan"].secrets[-1] == "I hate parties."


@pytest.mark.parametrize("error", [Spent("Spent."), ModelError("The server is out.", "Start it.")])
def test_an_edit_is_kept_though_the_model_cannot_read_it(forge, tmp_path, monkeypatch, error):
    def fail(*_):
        raise error

    work = forge(THRIVE, BAKERY)
    monkeypatch.setattr("game.forge.adviser.Adviser._ask", fail)
    edited(work, file := tmp_path / "draft.toml", stall())
    assert work.draft.text == file.read_text("utf-8")


def test_a_target_in_the_millions_passes_check(forge):
    work = forge("Tiago has to sell 1.5 million loaves", BAKERY)
    assert work.draft.venture.goal == "loaves_sold >= 1500000"


def test_a_deed_that_never_pays_is_made_needed(forge):
    design = (
        "goal: pies | 0 | 15\nwork: bake a pie\nsupply: flour | buy flour | paid\nmoney: cash | do odd jobs"
    )
    work = forge("Tiago has three weeks to bake 15 pies", BAKERY | {"design": design})
    assert "unused" in kinds(work.verdict)
    assert "unused" not in kinds(refined(work).verdict)
