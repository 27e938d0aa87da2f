import pytest

from game.content.reading.problems import Faulty
from game.forge import restaging
from game.forge.adviser import Spent, Stumped
from game.forge.draft import Draft
from game.lab.checking.review import review
from game.venture.model import Action, Effect, Variable
from tests.forge.oracle import BAKERY, PARTY, stall

THRIVE = "Tiago has two weeks to sell 400 loaves at the bakery"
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
    assert (venture.named["flour"].title, venture.actions[0].cost) == ("flour (sacks)", {"flour": "10"})
    assert not kinds(work.verdict) & {"trivial", "unreachable"}
    assert {note.role for note in work.notes} == {"planner", "designer", "critic"}
    work.write(tmp_path / "bakery.toml")
    findings = review("heron-mere", tmp_path / "bakery.toml").findings
    assert (findings.problems, findings.warnings) == ([], [])


def test_the_models_choices_become_mechanisms(forge):
    script = BAKERY | {
        "unit": " dollars earned",
        "counted_in": "dollars",
        "needs": "flour, goodwill, energy",
        "vital": "energy",
        "keeps": "Perishable",
        "sells": "Sold",
        "catch": lambda deed: {"buy": "Delayed", "greet": "Chancy"}.get(deed.split()[0], "Instant"),
        "cost": lambda deed: {"buy": "Money", "greet": "Effort"}.get(deed.split()[0], "Nothing"),
        "hours": lambda deed: "Shut" if "afternoon off" in deed else "Open",
    }
    venture = forge(THRIVE, script).verdict.content.scenario.venture
    sell, buy, greet, rest = venture.actions
    assert sell.parameters == {"price": (7, 13)} and Effect("flour", "*=", "0.85") in venture.daily
    assert buy.effects[0].after == 3 and list(buy.cost) == ["dollars_earned"]
    assert greet.effects[0].chance == "0.6" and greet.effects[1].variable == "energy"
    assert (bool(rest.open), rest.lasts, buy.open, venture.ruin) == (True, 1, "", "energy < 10")


@pytest.mark.parametrize(
    ("question", "good", "bad"), [("sense", "Plausible", "Absurd"), ("gives", "Gives", "Only")]
)
def test_a_deed_that_the_critic_finds_senseless_is_thought_of_again(forge, question, good, bad):
    deeds = iter([" buy better flour.", " juggle torches."])
    script = {"deed": lambda _: next(deeds), "remedy": " greet every customer.", "missing": ""}
    work = forge(THRIVE, BAKERY | script | {question: lambda asked: bad if "juggle" in asked else good})
    assert "senseless" in kinds(work.first)
    assert [each.text for each in refined(work).draft.venture.actions][2] == "greet every customer"


def test_the_critic_is_shown_the_play_and_adds_a_variable_and_an_action(forge, tmp_path):
    work = edited(
        forge(THRIVE, BAKERY),
        tmp_path / "draft.toml",
        stall(actions=(_HAWK,), variables=_SOUND.variables[:1]),
    )
    assert "hawk wares x8" in work.oracle.prompts[-1].turns[-1]
    venture = refined(work).draft.venture
    assert "energy" in venture.named and venture.actions[-1].text == "take the afternoon off"


@pytest.mark.parametrize(
    ("sort", "said", "told"),
    [
        ("secret", " cannot swim.", lambda town: town.cast["Otto Lindqvist"].secrets[-1] == "I cannot swim."),
        ("wish", " to swim.", lambda town: town.cast["Otto Lindqvist"].wants[-1] == "I want to swim."),
        ("quarrel", " since he cannot swim.", lambda town: "angry with Otto" in town.scenario.seeds[-1].text),
        ("election", "", lambda town: town.scenario.election.candidates == ("Otto Lindqvist", "Pip Okafor")),
    ],
)
def test_a_story_can_be_a_secret_a_want_a_grudge_or_a_vote(forge, sort, said, told):
    script = {"sort": f"So: {sort}", "topic": "swim", "memory": said, "office": "lifeguard"}
    assert told(forge("Otto cannot swim like a lifeguard, says Pip", script).verdict.content)


def test_the_model_decides_whether_there_is_a_venture(forge):
    gossip = {"sort": "Talk: gossip"}
    assert forge(THRIVE, BAKERY | gossip).draft.venture is None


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


def test_whoever_the_sentence_starts_with_leads_it(forge):
    script = {"sort": "Talk: gossip", "doer": "Unknown"}
    assert (
        forge("Nils claims that he saw a whale", script).verdict.content.scenario.seeds[0].who
        == "Nils Lindqvist"
    )


def test_time_is_never_what_a_venture_counts(forge):
    script = BAKERY | {"target": "days left: 8", "work": " knead the dough."}
    assert forge("Tiago has a week to perfect a bun", script).draft.venture.goal == "percent_done >= 100"


def test_an_accident_befalls_a_thing_on_the_map(forge):
    script = {"sort": "Damage: accident", "damage": " on fire.", "lead": "Marguerite"}
    happening = forge("The stove at the inn burns", script).verdict.content.scenario.happenings[0].command
    assert (happening.object, happening.state) == ("The Heron Inn:kitchen:stove", "on fire")


@pytest.mark.parametrize("spoil", [{"residents": ["Otto Lindqvist"], "memory": []}, {"start": "never"}])
def test_a_worse_round_is_rolled_back_and_rounds_are_bounded(forge, monkeypatch, spoil):
    monkeypatch.setattr(restaging, "answers", lambda shop, flaw: [shop.draft.telling(**spoil)] * 5)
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
    work = edited(forge(THRIVE, BAKERY), tmp_path / "draft.toml", stall(**changes))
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
    work = forge(THRIVE, BAKERY | {"wish": "A level: variable"})
    work.criticise("The weather should matter")
    assert "weather" in work.draft.venture.named
    assert work.draft.venture.actions[-1].text == "watch the forecast"


def test_criticism_gives_a_deed_a_catch(forge):
    work = forge(THRIVE, BAKERY | {"wish": "A drawback: catch"})
    work.oracle.script["catch"] = "Delayed"
    work.criticise("Flour should take days to arrive")
    assert [each.name for each in work.draft.venture.actions if each.effects[0].after] == ["buy"]


def test_the_critic_leaves_a_difficulty_that_was_asked_for(forge):
    work = forge(THRIVE, BAKERY | {"wish": "Kinder: easier"})
    for _ in range(4):
        work.criticise("easier, please")
    gains = work.draft.venture.actions[0].effects[0].amount
    assert "trivial" in kinds(work.verdict)
    assert refined(work).draft.venture.actions[0].effects[0].amount.startswith(gains)


def test_criticism_moves_a_gathering(forge):
    work = forge(BIRTHDAY, PARTY | {"wish": "Elsewhere: moved"})
    work.criticise("Hold it at the quay at 4pm")
    assert all(
        "at The Quay on February 14 from 4pm to 6pm" in each.text
        for each in work.verdict.content.scenario.seeds
    )


def test_the_budget_is_never_passed(forge):
    with pytest.raises(Spent, match="--tokens"):
        forge(THRIVE, BAKERY, budget=900)
    needed = forge(THRIVE, BAKERY).adviser.calls * 105
    work = forge(THRIVE, BAKERY | {"wish": "A level: variable"}, budget=needed + 200)
    for _ in range(3):
        work.criticise("The weather should matter")
    assert refined(work).adviser.prompt_tokens + work.adviser.reply_tokens <= needed + 200


def test_a_model_that_names_nothing_usable_is_a_plain_failure(forge):
    with pytest.raises(Stumped, match="could not name what the venture depends on"):
        forge(THRIVE, BAKERY | {"needs": "1 + 1, {}, __import__('os')"})


def test_a_grudge_over_damage_to_nothing_on_the_map_is_a_quarrel(forge):
    script = {"sort": "Damage: accident", "feud": "Angry", "memory": " for sinking my boat."}
    scenario = forge("Marguerite blames Otto for sinking her boat", script).verdict.content.scenario
    assert not scenario.happenings and "angry with Otto" in scenario.seeds[1].text
