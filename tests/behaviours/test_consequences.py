"""A typed state is understood once, and the world and its people follow."""

from dataclasses import replace

import pytest

from game.base.errors import BadInput
from game.lab.measures.audit import audit
from game.mind.persona import Habit
from game.world.clock import HOUR, MINUTE
from game.world.commands import Arrive, SetState, Use, Walk
from game.world.events import VISITOR
from tests.towns import resident
from tests.village import ANN, BO, COFFEE, CY, Village, at

STAY_IN = {"plan": " read at home", "resolve": "Unlikely"}
STOVE, TABLE = "Ivy House:stove", "Ivy House:table"


def village_where(label, *cast, **options):
    return Village(*cast, script=STAY_IN | {"judge": label}, **options)


def states_of(village, thing):
    return [each.text for each in village.happened("object") if each.object == thing and each.nature]


def used(village, thing, since):
    acts = (each for each in village.happened("act") if each.object == thing and each.tick >= since)
    return [each.use for each in acts]


def walk_to(village, tile):
    for step in village.sim.world.route(VISITOR, tile):
        village.do(Walk(step))


def test_a_state_is_judged_once_and_says_whether_the_thing_is_usable():
    village = village_where("Broken", BO, CY)
    village.do(SetState(TABLE, "kaputt"))
    village.wait(minutes=2)
    assert [call.kind for call in village.calls].count("judge") == 1
    judged = next(each for each in village.happened("object") if each.nature)
    assert (judged.text, judged.usable, judged.nature) == ("kaputt", False, "broken")


def test_the_player_can_say_how_it_is_to_be_taken():
    village = village_where("Fire", BO)
    village.do(SetState(TABLE, "on fire, figuratively", nature="plain"))
    village.wait(minutes=10)
    assert not village.happened("alarm")
    with pytest.raises(BadInput, match="Choose from plain, fire"):
        village.do(SetState(TABLE, "odd", nature="odd"))


def test_those_beside_a_fire_shout_put_it_out_and_mend_what_it_scorched():
    village = village_where("Fire", BO, CY)
    village.wait(minutes=30)
    since = village.sim.tick
    village.do(SetState(TABLE, "on fire"))
    village.wait(minutes=10)
    assert states_of(village, TABLE) == ["on fire"]
    village.wait(minutes=8)
    assert next(line.verb for line in village.happened("say") if line.tick >= since) == "shout"
    assert states_of(village, TABLE) == ["on fire", "scorched"]
    assert set(used(village, TABLE, since)) == {"fixing"}
    village.wait(hours=4)
    assert "mending the scorched table" in [act.text for act in village.happened("act")]
    assert TABLE not in village.sim.world.state.conditions and not audit(village.events)


def test_smoke_wakes_a_sleeper_in_another_room():
    village = village_where("Fire", BO, start="02:00")
    village.wait(minutes=5)
    assert village.mind("Bo").body.asleep
    village.do(SetState("Ivy House:bathroom:shower", "on fire"))
    village.wait(minutes=37)
    assert states_of(village, "Ivy House:bathroom:shower")[-1] == "scorched"
    village.wait(hours=1)
    assert village.mind("Bo").body.asleep


def test_a_fire_that_is_left_spreads_within_limits_and_burns_out():
    village = village_where("Fire", BO)
    village.do(SetState("Rose Cottage:stove", "on fire"))
    village.wait(minutes=30)
    conditions = village.sim.world.state.conditions
    assert 2 <= len(conditions) <= 4 and all(thing.startswith("Rose Cottage") for thing in conditions)
    village.wait(hours=2)
    assert {village.sim.world.states[thing] for thing in conditions} == {"scorched"}


@pytest.mark.parametrize("nature", ["fire", "hazard"])
def test_a_danger_in_an_empty_park_brings_someone_from_indoors(nature):
    village = Village(ANN)
    village.until(at("10:00"))
    village.do(SetState("Mill Park:bench", "in a bad way", nature=nature))
    village.wait(minutes=60)
    assert village.happened("alarm", "Ann") and not village.sim.world.norms.is_dangerous("Mill Park")


def test_a_child_is_shown_out_of_a_burning_room_and_kept_out():
    village = village_where("Fire", replace(CY, age=9))
    village.wait(minutes=30)
    village.do(SetState(STOVE, "on fire"))
    village.wait(minutes=20)
    assert village.happened("usher", "Cy") and village.sim.world.place_of("Cy Diaz") != "Ivy House"
    assert village.happened("rule")[-1].dangerous
    village.wait(hours=2)
    assert village.sim.world.is_in("Cy Diaz", "Ivy House")


def test_nobody_breakfasts_from_an_empty_fridge_and_it_is_restocked():
    village = village_where("Empty", replace(ANN, work=None, wakes=8 * HOUR), start="07:00")
    village.do(SetState("Rose Cottage:fridge", "empty"))
    village.wait(hours=4)
    uses = [(act.use, act.place) for act in village.happened("act", "Ann")]
    assert used(village, "Rose Cottage:fridge", 0) == ["fixing"]
    assert uses.index(("eating", "Corner Cafe")) < uses.index(("shopping", "Corner Cafe"))
    assert village.sim.world.states["Rose Cottage:fridge"] != "empty"


def test_a_bed_full_of_spiders_is_cleaned_before_it_is_slept_in():
    village = village_where("Gross", BO, start="22:55")
    since = village.sim.tick
    village.do(SetState("Ivy House:bed", "full of spiders"))
    village.wait(hours=1)
    assert used(village, "Ivy House:bed", since + 1) == ["fixing", "sleeping"]


def test_free_cake_draws_a_crowd_and_runs_out():
    crowd = [
        resident(f"{name} Roy", "Ivy House", routine=(Habit(9 * HOUR, "stroll", 14 * HOUR, "Mill Park"),))
        for name in ("Al", "Bea", "Cal", "Dee", "Eli", "Flo", "Gil")
    ]
    village = village_where("Treat", *crowd)
    village.wait(minutes=40)
    since = village.sim.tick
    village.do(SetState("Mill Park:bench", "free cake"))
    village.wait(hours=1)
    assert used(village, "Mill Park:bench", since).count("eating") >= 6
    assert village.sim.world.states["Mill Park:bench"] != "free cake"


def test_a_letter_is_read_and_what_it_says_is_known():
    village = village_where("Note", BO)
    village.wait(minutes=30)
    village.do(SetState(TABLE, "holding a card: There is a quiz at Mill Park at 6pm"))
    village.wait(minutes=10)
    assert any("reading" in act.text for act in village.happened("act", "Bo"))
    assert village.happened("promise", "Bo")[0].place == "Mill Park"


@pytest.mark.parametrize(("there", "causes"), [(True, ["damage"]), (False, [])])
def test_a_visitor_who_is_seen_doing_it_is_blamed(there, causes):
    village = village_where("Broken", ANN)
    village.do(Arrive("Pat"))
    village.wait(minutes=40)
    if there:
        walk_to(village, village.sim.world.town.things["Corner Cafe:table"].tiles[0])
    village.do(SetState("Corner Cafe:table", "smashed"))
    village.wait(minutes=1)
    assert [cause for cause in village.causes("Ann", VISITOR) if cause != "chat"] == causes


def test_a_visitor_who_puts_it_right_is_thanked():
    village = village_where("Broken", replace(ANN, shift=(8 * HOUR, 20 * HOUR)))
    village.do(Arrive("Pat"))
    village.do(SetState("Corner Cafe:table", "smashed"))
    village.wait(minutes=40)
    world = village.sim.world
    village.do(SetState("Corner Cafe:counter", "sticky", nature="foul"))
    walk_to(village, world.town.spots(world.town.things["Corner Cafe:counter"])[0])
    village.do(Use("Corner Cafe:counter"))
    village.wait(minutes=25)
    assert "Corner Cafe:counter" not in world.state.conditions
    assert "rescue" in village.causes("Ann", VISITOR)


def test_a_customer_lends_a_hand_and_it_is_talked_of():
    village = village_where("Fire", ANN, replace(BO, routine=COFFEE), CY)
    village.wait(minutes=100)
    since = village.sim.tick
    village.do(SetState("Corner Cafe:kitchen:stove", "on fire"))
    village.wait(hours=12)
    fighters = {act.who for act in village.happened("act") if "putting out" in act.text}
    assert fighters == {"Ann Lee", "Bo Diaz"} and "rescue" in village.causes("Ann", "Bo Diaz")
    assert any("fire" in line.text for line in village.happened("say") if line.tick > since + 30 * MINUTE)
