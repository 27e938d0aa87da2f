import ast
from pathlib import Path

import pytest

import game
from game.language.overrides import fields
from game.language.pack import shipped, shipped_codes
from game.narration import sentences

CALLS = [
    node
    for path in Path(game.__file__).parent.rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text("utf-8")))
    if isinstance(node, ast.Call)
    and getattr(node.func, "id", "") == "tr"
    and isinstance(node.args[0], ast.Constant)
]


def test_every_text_with_blanks_is_in_the_pack_and_has_them_filled():
    assert {call.args[0].value for call in CALLS} - shipped("en")["window"].keys() == set()
    assert all(fields(call.args[0].value) == {each.arg for each in call.keywords} for call in CALLS)


def test_every_sentence_for_an_event_is_in_the_pack():
    nodes = ast.walk(ast.parse(Path(sentences.__file__).read_text("utf-8")))
    texts = {node.value for node in nodes if isinstance(node, ast.Constant) and "{" in str(node.value)}
    assert texts - shipped("en")["window"].keys() == set()


@pytest.mark.parametrize("code", shipped_codes())
def test_a_shipped_pack_has_all_of_the_windows_text(code):
    assert shipped(code)["window"].keys() == shipped("en")["window"].keys()
