from dataclasses import replace
from functools import partial

from hypothesis import given, settings
from hypothesis import strategies as st

from game.mind.memory.record import Memory
from game.sim.records import Call, Page, Revise
from game.ui.scene import Scene
from game.world.clock import HOUR
from game.world.events import VISITOR, Acted, Entered, Left, Moved, ObjectChanged
from tests.ui.stage import CONTENT, START, Stage


def test_a_walker_is_between_tiles_between_ticks_and_then_stays():
    stage = Stage()
    assert stage.scene.position("Ada", START) is None
    stage.happen("move", "Ada", path=((1, 6), (2, 6), (2, 7)))
    along = [stage.scene.position("Ada", START + ticks) for ticks in (0, 0.5, 1.25, 2, 99)]
    assert along == [(1, 6), (1.5, 6), (2, 6.25), (2, 7), (2, 7)]


def test_the_visitor_steps_at_once_but_is_ushered_at_a_walk():
    stage = Stage()
    stage.happen("move", VISITOR, path=[[1, 6], [2, 6]])
    assert stage.scene.tile(VISITOR) == (2, 6)
    stage.happen("move", VISITOR, path=[[2, 6], [3, 6], [4, 6]])
    assert stage.scene.tile(VISITOR) == (2, 6)


def test_a_room_fills_and_empties():
    stage = Stage()
    stage.put("Ada", (7, 1))
    assert stage.scene.is_full("Cafe:toilet") and stage.scene.occupants["Cafe"] == {"Ada"}
    stage.happen("leave", "Ada", "Cafe:toilet")
    assert not stage.scene.is_full("Cafe:toilet") and stage.scene.people["Ada"].place == "Cafe"


def test_a_departed_visitor_takes_up_no_room():
    stage = Stage()
    stage.put(VISITOR, (7, 1))
    stage.happen("depart", VISITOR)
    assert not stage.scene.occupants["Cafe"] and not stage.scene.present()


def test_new_hours_hold_in_a_buildings_rooms():
    stage = Stage()
    assert not stage.scene.is_open("Cafe:toilet")
    stage.happen("rule", place="Cafe", open="05:00-07:00", capacity=None, private=False, forbids=[])
    assert stage.scene.is_open("Cafe:toilet")
    stage.scene.read(Page(START + HOUR))
    assert not stage.scene.is_open("Cafe:toilet")


def test_a_talk_gathers_its_lines_until_they_part():
    stage = Stage()
    stage.happen("talk", "Ada", to=("Ada", "Bo"), talk=7)
    stage.happen("say", "Ada", text="Hello.", talk=7)
    stage.happen("talk", "Ada", to=("Ada", "Bo", "Cy"), talk=7)
    assert [line.text for line in stage.scene.talks[7].lines] == ["Hello."]
    assert stage.scene.people["Cy"].talk == 7
    stage.happen("part", to=("Ada", "Bo"), talk=7)
    assert not stage.scene.talks and stage.scene.people["Cy"].talk is None


def test_an_alarm_lasts_until_the_trouble_is_dealt_with():
    stage = Stage()
    stage.happen("alarm", "Ada", object="Cafe:stove", text="on fire")
    stage.happen("act", "Ada", object="Cafe:stove", use="fixing")
    assert stage.scene.people["Ada"].alarm
    stage.happen("object", "Bo", object="Cafe:stove", text="off")
    assert not stage.scene.people["Ada"].alarm


def test_only_the_withdrawn_promise_goes():
    stage = Stage()
    for start in (1, 2):
        stage.happen("intend", "Ada", "Cafe", verb="attend", start=start)
    stage.happen("outcome", "Ada", "Cafe", verb="attend", start=1, result="dropped", intention=1)
    assert [promise.start for promise in stage.scene.people["Ada"].intentions.values()] == [2]


def test_a_rated_memory_replaces_its_first_guess():
    scene, memory = Scene(CONTENT), Memory(1, "Ada", START, "observation", "Rain.", 3)
    scene.read(Page(START, memories=[memory, replace(memory, importance=8)]))
    assert [each.importance for each in scene.people["Ada"].memories.values()] == [8]


def test_a_live_edit_brings_its_content():
    scene, edited = Scene(CONTENT), replace(CONTENT, town=replace(CONTENT.town, name="New"))
    scene.read(Page(START, inputs=[(START, Revise(edited))]))
    assert scene.content is edited


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.integers(0, 40), min_size=1, max_size=6))
def test_scrubbing_any_way_ends_where_reading_straight_through_does(stops):
    kinds = (
        partial(Moved, path=((1, 6), (2, 6))),
        Entered,
        ObjectChanged,
        partial(Acted, use="cooking"),
        Left,
    )
    history = Page(
        START + 40,
        events=[
            kinds[n % 5]("Ada", "Cafe", "Cafe:stove", text=f"{n}", id=n + 1, tick=START + n)
            for n in range(40)
        ],
        memories=[Memory(n + 1, "Ada", START + 3 * n, "heard", "News.", 3) for n in range(13)],
        calls=[Call(n, START + 7 * n % 40, "Ada", "line", "model", "", "") for n in range(20)],
    )
    scrubbed, end = Scene.at(CONTENT, history, START + stops[0]), START + stops[-1]
    for stop in stops:
        scrubbed.seek(START + stop)
    straight = Scene(CONTENT)
    so_far = {
        part: sorted(
            (each for each in getattr(history, part) if each.tick <= end), key=lambda each: each.tick
        )
        for part in ("events", "memories", "calls")
    }
    straight.read(Page(end, **so_far))
    for part in ("people", "events", "states", "occupants", "memories", "calls"):
        assert getattr(scrubbed, part) == getattr(straight, part)
