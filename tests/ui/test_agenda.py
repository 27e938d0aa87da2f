from game.ui.news.agenda import next_lead
from game.world.events import VISITOR
from tests.ui.stage import NOON, Stage


def street(**columns):
    stage = Stage(tick=NOON)
    stage.put(VISITOR, (1, 10))
    for name, x in columns.items():
        stage.put(name, (x, 10))
    return stage


def test_the_card_keeps_to_one_person_while_others_pass_by():
    stage = street(Ada=8, Bo=12)
    shown = next_lead(stage.scene, None)
    stage.put("Bo", (3, 10))
    assert next_lead(stage.scene, None).person == "Bo"
    assert next_lead(stage.scene, None, shown) == shown and shown.person == "Ada"


def test_the_card_gives_up_someone_who_has_gone_far_off():
    stage = street(Ada=8, Bo=12)
    shown = next_lead(stage.scene, None)
    stage.put("Ada", (39, 28))
    assert next_lead(stage.scene, None, shown).person == "Bo"


def test_the_card_moves_on_once_they_have_been_greeted():
    stage = street(Ada=8, Bo=12)
    shown = next_lead(stage.scene, None)
    stage.happen("say", VISITOR, to=("Ada",), text="Hello.", listener="Ada", verb="chat")
    assert next_lead(stage.scene, None, shown).person == "Bo"
