import pytest

from game.content.reading.problems import Faulty
from game.content.review import review
from game.forge import casting, factors, loop, planner, story, wishes
from game.forge.adviser import Spent, Stumped
from game.forge.draft import Draft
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
    assert [each.name for each in venture.shown][:3] == ["loaves_sold", "freshness", "goodwill"]
    assert {each.name: bool(each.cost) for each in venture.actions[:3]} == {
        "open": False,
        "buy": True,
        "greet": False,
    }
    assert not kinds(work.verdict) & {"trivial", "unreachable"}
    assert work.verdict.score >= work.first.score
    assert {note.role for note in work.notes} == {"planner", "designer", "critic"}
    work.write(tmp_path / "bakery.toml")
    findings = review("heron-mere", tmp_path / "bakery.toml").findings
    assert (findings.problems, findings.warnings) == ([], [])


def test_a_question_about_one_lever_sees_no_other(forge):
    asked = [each.turns[-1] for each in forge(THRIVE, BAKERY).oracle.prompts]
    assert not any("freshness" in text and "goodwill" in text for text in asked)


def test_the_model_decides_whether_there_is_a_venture(forge):
    gossip = {planner.REASONED: "Talk: gossip", planner.OUTRIGHT: "just"}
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
    script = {planner.REASONED: "Talk: gossip", casting.DOER: "Unknown"}
    assert (
        forge("Nils claims that he saw a whale", script).verdict.content.scenario.seeds[0].who
        == "Nils Lindqvist"
    )


def test_time_is_never_what_a_venture_counts(forge):
    script = BAKERY | {factors.TARGET: "days left: 8", factors.DEED: " knead the dough."}
    assert forge("Tiago has a week to perfect a bun", script).draft.venture.goal == "percent_done >= 100"


def test_an_accident_befalls_a_thing_on_the_map(forge):
    script = {planner.REASONED: "Damage: accident", story.DAMAGE: " on fire.", casting.LEAD: "Marguerite"}
    happening = forge("The stove at the inn burns", script).verdict.content.scenario.happenings[0].command
    assert (happening.object, happening.state) == ("The Heron Inn:kitchen:stove", "on fire")


@pytest.mark.parametrize("spoil", [{"residents": ["Otto Lindqvist"], "memory": []}, {"start": "never"}])
def test_a_worse_round_is_rolled_back_and_rounds_are_bounded(forge, monkeypatch, spoil):
    def ruin(shop, flaw):
        return shop.draft.telling(**spoil)

    monkeypatch.setattr(loop, "REMEDIES", dict.fromkeys(loop.REMEDIES, (ruin,) * 5))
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
    work = forge(THRIVE, BAKERY | {wishes.WISH: "A level: variable"})
    work.criticise("The weather should matter")
    assert "weather" in work.draft.venture.named
    assert work.draft.venture.actions[-1].text == "watch the forecast"


def test_the_critic_leaves_a_difficulty_that_was_asked_for(forge):
    work = forge(THRIVE, BAKERY | {wishes.WISH: "Kinder: easier"})
    for _ in range(4):
        work.criticise("easier, please")
    assert refined(work).verdict.measures["random_wins"] > 0.5


def test_criticism_moves_a_gathering(forge):
    work = forge(BIRTHDAY, PARTY | {wishes.WISH: "Elsewhere: moved"})
    work.criticise("Hold it at the quay at 4pm")
    assert all(
        "at The Quay on February 14 from 4pm to 6pm" in each.text
        for each in work.verdict.content.scenario.seeds
    )


def test_the_budget_is_never_passed(forge):
    with pytest.raises(Spent, match="--tokens"):
        forge(THRIVE, BAKERY, budget=900)
    needed = forge(THRIVE, BAKERY).adviser.calls * 105
    work = forge(THRIVE, BAKERY | {wishes.WISH: "A level: variable"}, budget=needed + 200)
    for _ in range(3):
        work.criticise("The weather should matter")
    assert refined(work).adviser.prompt_tokens + work.adviser.reply_tokens <= needed + 200


def test_a_model_that_names_nothing_usable_is_a_plain_failure(forge):
    with pytest.raises(Stumped, match="could not name what the venture depends on"):
        forge(THRIVE, BAKERY | {factors.LEVERS: "1 + 1, {}, __import__('os')"})
