from game.lab.measures.audit import audit
from game.world.body import Body
from game.world.clock import HOUR, MINUTE
from game.world.world import World
from tests.towns import draw, rules
from tests.village import at

PICTURE = """
    ........
    .###c##.
    .#cccc#.
    .#c#w##.
    .#c####.
    @.......
"""
STREET, TABLE, BATHROOM, BEHIND = (2, 5), (3, 2), (4, 3), (4, 0)


def cafe(*guests, time="09:00", **cafe_rules):
    town = draw(PICTURE, {"Cafe": rules(**cafe_rules), "Cafe:wc": rules(capacity=1)}, c="Cafe", w="Cafe:wc")
    bodies = [Body("Owner", STREET, work="Cafe"), *(Body(name, STREET) for name in guests)]
    return World.begin(town, bodies, at(time))


def go(world, who, goal):
    world.walk(world.bodies[who], world.route(who, goal))
    while world.bodies[who].path:
        world.tick()
    return world.place_of(who)


def wait(world, ticks):
    for _ in range(ticks):
        world.tick()


def refusals(world):
    return [(event.who, event.text) for event in world.events if event.kind == "refuse"]


def test_a_closed_shop_admits_only_its_staff():
    world = cafe("Ann", open="10:00-18:00")
    assert (go(world, "Owner", TABLE), go(world, "Ann", TABLE)) == ("Cafe", "")
    assert refusals(world) == [("Ann", "closed")]


def test_customers_are_out_by_closing_time_and_staff_may_stay():
    world = cafe("Ann", open="08:00-10:00")
    go(world, "Owner", TABLE), go(world, "Ann", BATHROOM)
    wait(world, at("10:00") - world.now)
    assert (world.place_of("Owner"), world.place_of("Ann")) == ("Cafe", "")
    assert audit(world.events) == []


def test_a_venue_keeps_room_for_its_staff():
    world = cafe("Ann", "Bo", capacity=2)
    assert [go(world, who, TABLE) for who in ("Ann", "Bo", "Owner")] == ["Cafe", "", "Cafe"]


def test_the_longest_waiter_goes_first():
    world = cafe("Ann", "Bo", "Cy")
    go(world, "Ann", BATHROOM)
    for who in ("Cy", "Bo"):
        go(world, who, BATHROOM)
        world.join_line(who, "Cafe:wc", world.now + HOUR)
    go(world, "Ann", STREET)
    assert (go(world, "Bo", BATHROOM), go(world, "Cy", BATHROOM)) == ("Cafe", "Cafe:wc")


def test_a_guest_is_welcome_until_their_pass_runs_out():
    world = cafe("Ann", "Bo", private=True)
    world.admit("Bo", "Ann", "Cafe", world.now + HOUR)
    assert go(world, "Ann", TABLE) == ""
    world.admit("Owner", "Ann", "Cafe", world.now + HOUR)
    assert go(world, "Ann", TABLE) == "Cafe"
    wait(world, HOUR + 5 * MINUTE)
    assert world.place_of("Ann") == ""


def test_a_route_goes_round_what_is_barred():
    world = cafe("Ann", private=True)
    assert any(world.town.place_at(tile) for tile in world.route("Owner", BEHIND))
    assert not any(world.town.place_at(tile) for tile in world.route("Ann", BEHIND))


def test_a_tightened_rule_bars_entry_at_once_and_gives_ten_minutes_to_leave():
    world = cafe("Ann", "Bo")
    go(world, "Ann", TABLE)
    world.set_rules("Cafe", rules(private=True), "visitor")
    changed = world.now
    assert go(world, "Bo", TABLE) == ""
    wait(world, changed + 5 * MINUTE - world.now)
    assert world.place_of("Ann") == "Cafe"
    wait(world, 5 * MINUTE)
    assert world.place_of("Ann") == ""
    assert audit(world.events) == []


def test_a_loosened_rule_holds_at_once():
    world = cafe("Ann", private=True)
    world.set_rules("Cafe", rules(), "visitor")
    go(world, "Ann", TABLE)
    wait(world, 15 * MINUTE)
    assert world.place_of("Ann") == "Cafe"


def test_a_ban_holds_in_every_room_and_in_any_inflection():
    norms = cafe(forbids=["eating", "play music"]).norms
    assert norms.forbids("Cafe:wc", "eat a bun") and norms.forbids("Cafe", "playing loud music")
    assert not norms.forbids("Cafe", "playing chess") and not norms.forbids("", "eating")
