"""A fire, as the player who lit it sees it."""

from game.ui.view import effects, signs
from game.world.clock import HOUR, MINUTE

STOVE = "Cafe:stove"


def test_a_fire_is_in_plain_view_with_one_notice_and_leaves_soot(visitor):
    screen, scene, view = visitor.screen, visitor.scene, visitor.screen.view
    screen.runner.run_until(scene.tick + 3 * HOUR)
    view.camera.follow("Nora Vale")
    visitor.wait(5, seconds=0.1)
    screen.visit.notices.showing.clear()
    screen.errands.edit_thing(STOVE)
    visitor.click("on fire")
    lit = scene.tick
    visitor.press("space")
    while scene.tick < lit + 10 * MINUTE:
        visitor.wait(6, seconds=0.1)
        notices = [
            visitor.window.ui.pixels(each) for each in screen.occupied if 200 < each.x < 700 and each.y < 400
        ]
        bubbles = [each.area for each in view.bubbles.shown if each.area]
        assert view.burning and view.spectacles[0].collidelist(notices + bubbles) < 0
        assert len(screen.visit.notices.showing) <= 1
    assert signs.status(scene, "Cafe")[0] == "Danger! Keep out"
    while scene.state(STOVE) == "on fire":
        screen.runner.run_until(scene.tick + MINUTE)
    visitor.wait()
    assert "Nora Vale has dealt with the stove. It is scorched." in visitor.reads()
    assert [effect for _, effect in effects.afflicted(scene, view.camera)] == ["scorch"]
