from dataclasses import replace

import pytest

from game.behaviours.escort import Follow
from game.behaviours.gatherings.invitations import ProposeMeeting
from game.behaviours.quarrels import INSULT
from game.llm.embedding import HashedWords
from game.mind import opinions
from game.mind.opinions import GUILT
from game.plots.favours import needs
from game.plots.favours.favour import Favours
from game.plots.favours.progress import offer
from game.plots.welcome import Tour
from game.rulebook import RULEBOOK
from game.sim.arrival import Stay
from game.sim.simulation import Simulation
from game.world.commands import Arrive, Depart, SetState, Use, Walk
from game.world.events import VISITOR
from tests.plots.street import Street, verbs
from tests.village import ANN, BO, CY

KITE = replace(BO, wants=("I want kite string.",))
FAIR = ("Bo Diaz", "I am hosting a kite fair at Mill Park tomorrow from 4pm to 6pm, and everyone is invited.")


def is_done(street, task):
    return any(each.done and each.kind == task.kind for each in street.happened("request")[-1].tasks)


def asked(street, who, kind):
    """They ask for the need of theirs that starts with this kind of task."""
    mind = street.mind(who)
    favour = next(each for _, each in needs.of(mind) if each.tasks[0].kind == kind)
    offer(mind, favour)
    assert verbs(street.talk(who))[0] == "request"
    return favour


def follow(street, name):
    world = street.sim.world
    for tile in (world.route(VISITOR, world.bodies[name].tile) or [])[:-1]:
        street.do(Walk(tile))


def test_fetching_something_is_repaid_with_money_and_trust():
    street = Street(ANN, KITE)
    buy, bring = asked(street, "Bo", "buy").tasks
    street.talk("Ann", buy.say, buy.verb)
    assert is_done(street, buy) and verbs(street.talk("Bo", bring.say, bring.verb)) == ["reward"]
    assert street.statuses() == ["asked", "done"] and street.pockets.money == 20 + needs.TIP
    assert "helped" in street.causes("Bo", "visitor")


@pytest.mark.parametrize(
    ("answer", "statuses", "causes"),
    [("Yes", ["promised", "failed"], ["let_down"]), ("No", ["declined"], []), ("", ["lapsed"], [])],
)
def test_only_a_broken_promise_costs_trust(answer, statuses, causes):
    street = Street(ANN, KITE)
    favour = asked(street, "Bo", "buy")
    if answer:
        street.talk("Bo", answer, "accept" if answer == "Yes" else "decline")
    street.until(favour.end + 6)
    assert street.statuses() == ["asked", *statuses] and street.causes("Bo", "visitor") == causes


@pytest.mark.parametrize(
    ("line", "verb"), [("sure thing", "accept"), ("Sorry, no.", "decline"), ("Where is it?", "ask")]
)
def test_a_typed_line_may_answer_a_request(line, verb):
    street = Street(ANN, KITE, instincts=True)
    offer(street.mind("Bo"), needs.of(street.mind("Bo"))[0][1])
    street.talk("Bo", line)
    assert verbs(street.happened("say", VISITOR)) == [verb]


def test_a_good_word_counts_only_once_it_is_believed_and_reported():
    street = Street(ANN, replace(BO, wants=("I want to see more of Ann.",)), instincts=True)
    word, report = asked(street, "Bo", "word").tasks
    street.talk("Bo", report.say, report.verb)
    street.talk("Ann", "Bo has a blue door.", "tell")
    assert not is_done(street, word) and not is_done(street, report)
    street.talk("Ann", word.say, word.verb)
    assert is_done(street, word) and "helped" not in street.causes("Bo", "visitor")
    street.talk("Bo", report.say, report.verb)
    assert street.statuses()[-1] == "done" and "credit" in street.causes("Ann", "Bo")


def test_a_carried_apology_may_be_accepted():
    street = Street(ANN, BO, script={"respond": "Likely"})
    opinions.feel(street.mind("Bo"), "Ann Lee", GUILT)
    opinions.feel(street.mind("Ann"), "Bo Diaz", INSULT.feeling)
    hurt, (apology, report) = street.mind("Ann").warmth("Bo Diaz"), asked(street, "Bo", "apology").tasks
    assert verbs(street.talk("Ann", apology.say, apology.verb)) == ["forgive"]
    street.talk("Bo", report.say, report.verb)
    assert street.mind("Ann").warmth("Bo Diaz") > hurt and not street.mind("Bo").bonds["Ann Lee"].of(GUILT)


def test_a_guest_is_found_by_inviting_them():
    street = Street(
        replace(ANN, work=None, knows={}), replace(BO, knows={}), seeds=[FAIR], script={"weigh": "Likely"}
    )
    guest, _ = asked(street, "Bo", "guest").tasks
    street.talk("Ann", guest.say, guest.verb)
    assert is_done(street, guest) and street.happened("promise", "Ann")[0].host == "Bo Diaz"


def test_something_foul_is_cleaned_by_using_it():
    street, table = Street(ANN, BO), "Corner Cafe:table"
    street.do(SetState(table, "filthy", nature="foul"))
    street.mind("Ann").sightings.faulty.append(table)
    mend, _ = asked(street, "Ann", "mend").tasks
    world = street.sim.world
    for tile in world.route(VISITOR, world.town.spots(world.town.things[table])[0]):
        street.do(Walk(tile))
    street.do(Use(table))
    street.wait(minutes=12)
    assert is_done(street, mend)


def test_a_newcomer_is_shown_round_given_a_bed_and_set_an_errand():
    street = Street(ANN, BO, CY, stays=True)
    tour = street.sim.state(Tour)
    guide = tour.guide
    for _ in range(60):
        follow(street, guide)
        street.wait(minutes=1)
    heard = [line for line in street.happened("say", guide) if line.listener == VISITOR]
    assert not tour.guide and verbs(heard)[:4] == ["show", "show", "show", "request"]
    assert street.results(guide, "lead") == ["done", "done"]

    (hello, ask, change, report) = street.sim.state(Favours).recent[0].tasks
    street.talk(hello.person, hello.say, hello.verb)
    street.talk(hello.person, ask.say, ask.verb)
    street.do(SetState(change.thing, "covered in flowers"))
    assert verbs(street.talk(guide, report.say, report.verb))[-1] == "reward"


def test_the_bed_stays_open_to_the_visitor_and_the_tour_survives_a_save():
    street = Street(stays=True)
    life, sim = street.sim.state(Stay), street.sim
    assert (
        Simulation.restore(sim.content, RULEBOOK, HashedWords(), sim.snapshot(), lambda _: None).state(Tour)
        == sim.state(Tour)
        != Tour()
    )
    street.do(Depart())
    street.do(Arrive("Alex", stays=True))
    assert {each.object for each in street.happened("lodge")} == {life.bed}
    assert not sim.world.norms.barred(VISITOR, life.bed.rpartition(":")[0], sim.tick)


def test_requests_keep_coming_to_someone_who_stays():
    street = Street(ANN, KITE, CY, stays=True)
    street.wait(hours=3)
    assert {each.who for each in street.intended("", "request")} >= {"Bo Diaz"}
    passing = Street(ANN, KITE, CY)
    passing.wait(hours=3)
    assert not passing.intended("", "request")


def test_an_offer_of_help_brings_out_one_request():
    street = Street(ANN, KITE)
    assert verbs(street.talk("Bo", "Need anything?", "volunteer"))[-2:] == ["excuse", "request"]
    assert verbs(street.talk("Bo", "Anything else?", "volunteer")) == ["excuse"]
    assert street.statuses() == ["asked"]


def test_nobody_is_sent_for_help_to_someone_who_is_standing_by():
    street = Street(ANN, KITE)
    bo, world = street.mind("Bo"), street.sim.world
    favour = needs.first_errand(bo, street.sim.minds)
    favour.tasks[0] = replace(favour.tasks[0], kind="recruit", person=ANN.name)
    offer(bo, favour)
    street.do(Depart())
    for _ in range(7):
        world.put(world.bodies[ANN.name], bo.body.tile)
        street.sim.step()
    street.wait(minutes=1)
    assert favour.status == "lapsed"


def test_a_follower_can_be_dismissed():
    street = Street(ANN, BO, script={"weigh": "Likely"})
    street.talk("Bo", "Come with me.", "follow")
    assert street.mind("Bo").agenda.open(Follow)
    street.talk("Bo", "That's all.", "dismiss")
    assert not street.mind("Bo").agenda.open(Follow)


def test_turning_down_an_invitation_leaves_a_promise_standing():
    street = Street(ANN, KITE)
    favour = asked(street, "Bo", "buy")
    street.talk("Bo", "Yes", "accept")
    bo = street.mind("Bo")
    ProposeMeeting.towards(bo, VISITOR).take_on(bo)
    assert verbs(street.talk("Bo", "Sorry, no.", "decline"))[0] == "invite"
    assert favour.status == "promised"
