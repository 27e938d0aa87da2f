import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ui.kit.field import Field
from game.ui.kit.fonts import font
from game.ui.kit.rows import Row, Rows
from game.ui.shell.layers import Panel


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.text(st.characters(), max_size=60), st.integers(40, 300))
def test_any_text_wraps_within_its_width_and_loses_nothing(text, width):
    face = font(16)
    lines = face.wrap(text, width)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert all(face.render(line, (0, 0, 0)).get_width() <= width or len(line) == 1 for line in lines)


@pytest.mark.parametrize("pair", ["éễ", "你好", "あ働", "한글", "אב", "🔥🍰"])
def test_other_scripts_draw_as_their_own_shapes_and_not_as_boxes(pair):
    one, other = (pygame.image.tobytes(font(16).render(char, (0, 0, 0)), "RGBA") for char in pair)
    assert one != other


@pytest.mark.parametrize("text", ["", "\0", "\u200b\u200d", "\ud800"])
def test_text_that_shows_nothing_takes_no_room(text):
    assert font(16).render(text, (0, 0, 0)).size == (0, font(16).height)


def test_a_hebrew_line_and_its_caret_run_from_the_right():
    face, text = font(16), "שלום, Bo 12 עולם"
    caret = face.carets(text)
    assert caret(0) == face.width(text) and caret(len(text)) == 0
    assert caret(2) > caret(4) > caret(5) > caret(8) > caret(13) and caret(7) < caret(8) < caret(11)
    assert face.carets("Hello")(2) == face.width("He")


class Transcript(Panel):
    def __init__(self):
        self.list = Rows("list", follow=True)

    def body(self, ui, area):
        area.h = self.height
        self.list.show(ui, area, [Row(f"begins{number}\nends{number}") for number in range(20)])


@pytest.mark.parametrize("height", [130, 150, 165])
def test_a_list_that_follows_starts_with_a_whole_row(player, height):
    player.wait()
    panel, ui, drawn = Transcript(), player.window.ui, []
    panel.height = height
    ui.text = lambda rect, text, *rest: drawn.append((text, ui.pixels(rect).top >= ui.surface.get_clip().top))
    player.window.open(panel)
    player.wait()
    lines = [(text, whole) for text, whole in drawn if text.startswith(("begins", "ends"))]
    assert lines[-1][0] == "ends19" and all(whole for _, whole in lines)


class Form(Panel):
    def __init__(self):
        self.field, self.list = Field("field", limit=20), Rows("list")
        self.described, self.chosen = set(), []

    def body(self, ui, area):
        self.field.show(ui, pygame.Rect(area.topleft, (area.w, 36)))
        self.list.show_each(ui, area.inflate(0, -80), range(100_000), self.describe)

    def describe(self, number):
        self.described.add(number)
        return Row(f"row {number}", action=lambda: self.chosen.append(number))


@pytest.fixture
def form(player):
    player.window.open(Form())
    player.wait(2)
    return player.panel


def test_a_field_edits_at_its_caret(player, form):
    player.type("helo world")
    player.press("home", "right", "right")
    player.type("l")
    player.press("end")
    player.press("backspace", mod=pygame.KMOD_LCTRL)
    assert form.field.value == "hello"


def test_a_paste_stays_on_one_line_and_within_the_limit(player, form, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "one\r\ntwo\0" + "x" * 1_000_000)
    player.press("v", mod=pygame.KMOD_LCTRL)
    assert form.field.text == "one two " + "x" * 12


def test_an_input_method_keeps_its_keys_until_it_commits(player, form):
    player.post(pygame.TEXTEDITING, text="にほ", start=2, length=0)
    player.press("escape")
    assert (player.panel, form.field.text) == (form, "")
    player.type("日本")
    player.press("escape")
    assert (player.panel, form.field.text) == (None, "日本")


def test_a_long_list_looks_only_at_the_rows_in_view(player, form):
    player.tab_to("list")
    player.press("down", "return", "end", "up", "return")
    assert form.chosen == [1, 99_998]
    assert "row 99999" in player.reads()
    assert len(form.described) < 40


def test_the_wheel_scrolls_and_a_click_chooses_the_row_under_it(player, form):
    player.click("list", down=0.08)
    player.post(pygame.MOUSEWHEEL, x=0, y=-4)
    player.click("list", down=0.08)
    assert form.chosen == [0, 6]
