"""Where behaviours meet: what stays private, and what ends when its cause does."""

from dataclasses import replace

import pytest

from game.behaviours import secrets, work
from game.behaviours.quarrels import APOLOGISE, INSULT
from game.behaviours.romance import CONFESS, CRUSH, JEALOUSY
from game.behaviours.wants import finding, quests
from game.content.plots import Election
from game.dialogue import conversation, sheet, topics, wording
from game.dialogue.act import Act
from game.dialogue.calls import CallOn, call_on
from game.dialogue.talk import talk_of
from game.mind import opinions, perception, standings
from game.mind.importance import remember
from game.mind.reflection import pacing, resolves
from game.plots import advice, lodging
from game.plots.favours import needs, tasks
from game.plots.reckoning.misdeeds import REMEMBERED, Damage, Misdeeds
from game.sim import talks
from game.sim.records import Revise
from game.world.commands import Arrive, Depart
from game.world.events import VISITOR, Said
from tests.plots.street import Street
from tests.towns import resident
from tests.village import ANN, BO, CY, Village, at

NAMES = ("Bo Diaz", "Cy Diaz", "Di Diaz")
HOUSEMATES = [
    resident(name, "Ivy House", knows={other: "my friend" for other in NAMES if other != name})
    for name in NAMES
]
BICYCLE = "I want to mend my bicycle."


def wanting(want, **options):
    village = Village(ANN, replace(BO, wants=(want,)), **options)
    return village, (bo := village.mind("Bo")), bo.state(quests.Quests).current


def test_leaving_town_ends_a_talk_that_a_resident_began():
    village = Village(BO, CY)
    village.do(Arrive())
    opinions.meet_visitor(bo := village.mind("Bo"))
    call_on(bo, lodging.LODGE, VISITOR, fact="Have a room.").take_on(bo)
    conversation.take_turn(bo, talks.begin(village.sim, [bo.name, VISITOR]), VISITOR)
    village.do(Depart())
    village.wait(minutes=5)
    assert village.happened("talk")[0].talk == village.happened("part")[0].talk and not talk_of(bo)


@pytest.mark.parametrize("want", ["I want to outdo Ann.", "I want kite string."])
@pytest.mark.parametrize("mark", ["", "Secretly, "])
def test_only_an_open_want_is_given_as_the_reason_for_a_favour(want, mark):
    bo = Street(ANN, replace(BO, memories=(), wants=(mark + want,))).mind("Bo")
    assert any(want in favour.plea for _, favour in needs.of(bo)) == (not mark)


def test_giving_up_on_a_helper_keeps_a_want_secret_and_claims_no_promise():
    village, bo, quest = wanting("Secretly, I want to buy the cafe from Ann.")
    quest.tries = quests.TRIES
    quests.go_on(bo, quest)
    village.wait()
    assert bo.stream.memories[-1].secret and village.causes("Bo", "Ann") == ["no_help"]


def test_only_asking_a_helper_counts_as_a_try():
    village, bo, quest = wanting(BICYCLE, start="07:30")
    quests.turn_to(bo, quest, ANN.name)
    assert quest.tries == 0
    village.wait(hours=3)
    assert quest.tries + quest.meetings == len(village.said("Bo", "invite")) == 1


def test_a_new_want_ends_the_old_one_and_the_asking_for_help_with_it():
    village, bo, quest = wanting(BICYCLE)
    quests.turn_to(bo, quest, ANN.name)
    quests.begin(bo, finding.come_to_want(bo, "I want to plant trees."))
    village.wait()
    assert [each.result for each in village.happened("want", "Bo")] == ["begun", "abandoned", "begun"]
    assert village.results("Bo", "invite") == ["dropped"] and BICYCLE not in bo.wants


def test_a_want_stays_on_a_sheet_that_is_full_of_memories():
    bo = Village(replace(BO, memories=[f"I own {n} hats." for n in range(9)], wants=(BICYCLE,))).mind("Bo")
    assert any(BICYCLE in fact.text for fact in sheet.facts(bo))


def test_a_private_grudge_is_not_part_of_who_someone_is():
    bo = Village(replace(BO, knows={CY.name: "my lodger"}), CY).mind("Bo")
    opinions.feel(bo, CY.name, JEALOUSY)
    assert "jealous" not in sheet.tie_to(bo, CY.name).text


def test_a_voter_gives_no_private_reason():
    village = Village(election=Election("mayor", at("09:02"), (ANN.name,)))
    opinions.know_of(cy := village.mind("Cy"), ANN.name)
    opinions.feel(cy, ANN.name, opinions.FONDNESS, remember(cy, "seed", "I dream of Ann.", 8).id)
    village.wait(minutes=3)
    (vote,) = village.happened("vote", "Cy")
    assert vote.to == (ANN.name,) and "dream" not in vote.reason


@pytest.mark.parametrize(
    ("feeling", "verb", "is_given"),
    [
        (JEALOUSY, INSULT, False),
        (JEALOUSY, CONFESS, False),
        (CRUSH, CONFESS, True),
        (opinions.GUILT, APOLOGISE, True),
    ],
)
def test_a_private_motive_is_given_only_for_the_line_that_owns_up_to_it(feeling, verb, is_given):
    bo = Village().mind("Bo")
    opinions.feel(bo, ANN.name, feeling)
    assert bool(wording._motive(bo, Act(verb, bo.name, ANN.name, intention=1))) == is_given


def test_a_secret_starts_no_talk_while_its_owner_is_in_the_room():
    village = Village(*HOUSEMATES, start="19:30", script={"resolve": "Unlikely"})
    bo, text = village.mind("Bo"), "Di cannot swim."
    secret = remember(bo, "heard", text, 6, gist=text, secret=True, about="Di Diaz", speaker="Di Diaz")
    CallOn.towards(bo, "Cy Diaz", secret.id, says=secrets.BETRAY, in_passing=True).take_on(bo)
    village.wait(hours=3)
    assert len(village.happened("talk", "Bo")) <= 3


def test_nobody_is_asked_about_someone_who_is_in_the_circle():
    village = Village(*HOUSEMATES)
    talk = talks.begin(village.sim, list(NAMES))
    assert not [act for act in topics.options(village.mind("Bo"), talk, "Cy Diaz") if act.claim.person]


def test_someone_with_no_traits_is_not_taken_for_a_gossip_by_a_gossip():
    would, _ = Village(BO).sim.language["tempers"]["betray"]
    village = Village(replace(BO, traits=(would,)), replace(CY, traits=()))
    assert secrets._is_a_gossip(village.mind("Cy"), BO.name)
    assert not secrets._is_a_gossip(village.mind("Bo"), CY.name)


def test_a_married_resident_does_not_join_a_second_couple():
    married = replace(BO, knows={ANN.name: "my friend", CY.name: "my husband"})
    village = Village(ANN, married, replace(CY, knows={BO.name: "my husband"}), script={"respond": "Likely"})
    village.whisper("Bo", "You are in love with Ann.", "confess")
    village.wait(hours=3)
    assert village.said("Ann", "requite") and not standings.partner(village.mind("Ann"))


def test_an_introduction_is_neither_old_news_nor_gossip():
    village = Village(replace(BO, knows={}), replace(CY, knows={}))
    conversation.take_turn(village.mind("Bo"), talks.begin(village.sim, [BO.name, CY.name]), CY.name)
    village.wait(minutes=4)
    heard = village.remembered("Cy", "heard")[0]
    assert (heard.importance, heard.gist) == (3, "")


def consulting():
    village = Village(start="10:00", script={"heed": "Likely", "resolve": "Likely"})
    village.do(Arrive("Robin", tile=(3, 7), stays=True))
    opinions.meet_visitor(bo := village.mind("Bo"))
    opinions.feel(bo, VISITOR, quests.HELPED)
    for _ in range(2):
        resolves.weigh(bo, call_on(bo, INSULT, ANN.name), 0.1, is_big=True)
    while not village.said("Bo", "consult"):
        assert bo.agenda.open(advice.Consult) and not village.intended("Bo", "insult")
        village.wait(minutes=1)
    return village, bo


@pytest.mark.parametrize("is_time", [True, False])
def test_an_advised_step_is_taken_once_and_is_paced_like_any_other(is_time):
    village, bo = consulting()
    if not is_time:
        pacing.note_big_moment(bo)
    village.tell("Bo", "Yes.", "accept")
    assert len(village.intended("Bo", "insult")) == is_time and not pacing.is_time(bo)


def test_someone_who_has_quit_is_not_staff_until_they_go_back():
    street = Street(ANN, replace(BO, work="Corner Cafe"))
    bo = street.mind("Bo")
    street.whisper("Ann", "I quit my job.", "quit")
    assert not sheet.work_of(bo, ANN.name)
    street.whisper("Bo", "I quit my job.", "quit")
    assert not needs._for_sale(bo)
    street.whisper("Ann", "I will go back to work.", "resume")
    assert sheet.work_of(bo, ANN.name) and needs._for_sale(bo)


def test_a_new_hire_keeps_the_job_through_an_edit_and_a_second_quitting():
    village = Village(script={"career": "Likely"})
    village.whisper("Ann", "I quit my job.", "quit")
    work.ChangeWork(verb="apply", leaning=1, left_by=ANN.name).pose(bo := village.mind("Bo"), ANN.work)
    village.wait(minutes=10)
    village.do(Revise(village.sim.content))
    assert "work" in [block.kind for block in bo.timetable.blocks if block.end > bo.now]
    village.whisper("Ann", "I quit my job.", "quit")
    assert not village.sim.state(work.Vacancies).since


def test_only_a_request_for_help_finds_a_helper():
    village, bo, _ = wanting(BICYCLE)
    (favour,) = [favour for _, favour in needs.of(bo) if favour.tasks[0].kind == "recruit"]
    task = favour.tasks[0]
    for text, is_done in ((task.say, True), ("Bo is a liar.", False)):
        line = Said(VISITOR, text=text, verb="tell", listener=task.person, person=bo.name, talk=1)
        assert tasks.is_done_by(village.sim, favour, task, line) == is_done


def test_the_visitor_is_remembered_in_the_words_of_the_language():
    village = Village(BO, start="19:30")
    village.do(Arrive(tile=(3, 7)))
    world, bo = village.sim.world, village.mind("Bo")
    world.put(visitor := world.bodies[VISITOR], bo.body.tile)
    world.act(visitor, "睡觉", "sleeping")
    perception.look(bo)
    assert "睡觉" in bo.stream.memories[-1].text


def test_old_damage_is_forgotten():
    village = Village(BO)
    misdeeds = village.sim.state(Misdeeds)
    misdeeds.damage.append(Damage("Ivy House:stove", "broken", village.sim.tick - REMEMBERED, 1, True))
    village.wait(minutes=1)
    assert not misdeeds.unsolved
