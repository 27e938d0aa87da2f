from itertools import combinations

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.loading.load import load
from game.content.map.art import Likeness
from game.ui.view.looks import DYES, PARTS, look_of, styles
from game.ui.view.wardrobe import DOWN, LEFT, RIGHT, UP, Pose, Wardrobe
from game.world.events import VISITOR
from tests.ui.stage import GLASS, NAMES, ROOF, Show, open_display, painted, png, where


def dressed(**likeness):
    open_display()
    return Wardrobe(painted(likenesses={"Ada": Likeness(**likeness)}))


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.text(max_size=12), st.dictionaries(st.sampled_from([*PARTS, *DYES]), st.text(max_size=8)))
def test_any_name_and_any_look_give_a_whole_figure(name, look):
    open_display()
    figure = Wardrobe(painted(likenesses={name: Likeness(look=look)})).frame(name)
    assert figure.get_bounding_rect().height >= 20


def test_choosing_one_thing_leaves_the_rest_of_a_look():
    assert look_of("Ada", {"hat": " Beret"}) == look_of("Ada", {}) | {"hat": "beret"}


def test_every_part_changes_the_figure():
    bare = dict.fromkeys(("neck", "face", "glasses", "hat"), "none") | {"hair": "bald", "top": "tee"}
    for part in PARTS:
        figures = {pixels(dressed(look=bare | {part: style}).frame("Ada")) for style in styles(part)}
        assert len(figures) == len(styles(part)), part


def test_hats_come_off_in_bed():
    hatted, bare = dressed(look={"hat": "cap"}), dressed(look={"hat": "none"})
    assert pixels(hatted.frame("Ada")) != pixels(bare.frame("Ada"))
    assert pixels(hatted.frame("Ada", in_bed=True)) == pixels(bare.frame("Ada", in_bed=True))


def test_a_chosen_colour_is_worn():
    figure = dressed(look={"top": "tee", "neck": "none", "top_colour": "#123456"}).frame("Ada")
    assert figure.get_at((7, 16)) == pygame.Color("#123456")


def test_no_two_shipped_residents_look_alike():
    open_display()
    content = load()
    wardrobe = Wardrobe(content)
    figures = [
        pygame.surfarray.array3d(wardrobe.frame(name)).astype(int) for name in [*content.cast, VISITOR]
    ]
    assert min((abs(a - b).sum(axis=2) > 60).sum() for a, b in combinations(figures, 2)) >= 60


@pytest.mark.parametrize("size", [(80, 96), (160, 192), (50, 50)])
def test_their_own_pictures_are_used(size):
    wardrobe = dressed(sprite=png(ROOF, size), portrait=png(GLASS, (300, 300)))
    assert wardrobe.frame("Ada", UP, Pose.STEP, 2).get_at((16, 40))[:3] == pytest.approx(ROOF, abs=4)
    assert wardrobe.portrait("Ada").get_at((48, 48))[:3] == pytest.approx(GLASS, abs=4)


def test_a_broken_picture_leaves_the_made_up_one():
    assert pixels(dressed(sprite=b"junk").frame("Ada")) == pixels(dressed().frame("Ada"))


def test_talkers_on_one_tile_stand_apart_and_face_each_other():
    show = Show()
    for name in ("Ada", "Bo"):
        show.put(name, (10, 9))
    show.happen("talk", "Ada", to=("Ada", "Bo"), talk=1)
    show.run(0.3)
    view = show.view
    assert [view.pick(where(view, name)).person for name in ("Ada", "Bo")] == ["Ada", "Bo"]
    assert (view.crowd.figures["Ada"].facing, view.crowd.figures["Bo"].facing) == (RIGHT, LEFT)


def test_people_sit_on_seats_sleep_on_pillows_and_face_their_work():
    show = Show()
    for name, tile, thing, use in (
        ("Ada", (7, 3), "bench", "sitting"),
        ("Bo", (1, 4), "bed", "sleeping"),
        ("Cy", (1, 2), "stove", "cooking"),
    ):
        show.put(name, tile)
        show.happen("act", name, object=f"Cafe:{thing}", use=use)
    show.run()
    ada, bo, cy = (show.view.crowd.figures[name] for name in NAMES[:3])
    assert (ada.pose, bo.pose, bo.spot, bo.facing, cy.facing) == (Pose.SIT, Pose.ASLEEP, (1, 3), DOWN, UP)


def test_the_visitor_glides_while_the_clock_stands_still():
    show = Show()
    show.put(VISITOR, (10, 9))
    show.run()
    show.put(VISITOR, (11, 9))
    show.run()
    assert 10 < show.view.crowd.figures[VISITOR].point[0] < 11 and not show.view.visitor_ready
    show.run(0.2)
    assert show.view.crowd.figures[VISITOR].point == (11, 9) and show.view.visitor_ready


def test_lines_said_in_one_instant_are_shown_in_turn_at_reading_speed():
    show, shown = Show(), {}
    show.put("Ada", (8, 9))
    show.put("Bo", (9, 9))
    lines = ["Have you heard what happened at the mill last night?", "No, tell me.", "It burned down."]
    for who, text in zip(("Ada", "Bo", "Ada"), lines, strict=True):
        show.happen("say", who, text=text, talk=1)
    for _ in range(50):
        show.run(0.25, step=0.25)
        for bubble in show.view.bubbles.shown:
            shown[bubble.line.text] = shown.get(bubble.line.text, 0) + 0.25 * bool(bubble.area)
    assert list(shown) == lines
    assert all(seconds >= 1.5 + len(text) / 20 for text, seconds in shown.items())
    assert not show.view.bubbles.shown


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    st.lists(
        st.tuples(st.integers(0, 15), st.integers(6, 11), st.text(min_size=1, max_size=300)),
        min_size=1,
        max_size=6,
    )
)
def test_bubbles_keep_off_each_other_the_panels_and_the_edges(speakers):
    show = Show()
    show.view.keep_clear = [pygame.Rect(600, 0, 200, 150)]
    for name, (x, y, text) in zip(NAMES, speakers, strict=False):
        show.put(name, (x, y))
        show.happen("say", name, text=text)
    show.run(0.1)
    areas = [bubble.area for bubble in show.view.bubbles.shown if bubble.area]
    assert areas and all(show.surface.get_rect().contains(area) for area in areas)
    assert not any(a.colliderect(b) for a, b in combinations(areas + show.view.keep_clear, 2))


def test_what_is_said_under_a_roof_is_not_shown():
    show = Show(painted())
    show.put("Ada", (3, 2))
    show.happen("say", "Ada", text="A secret.")
    show.run()
    assert not show.view.bubbles.shown
