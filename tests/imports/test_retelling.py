"""With a model, a sentence about the character becomes their own, if a check agrees."""

import json
from pathlib import Path

import pytest

from game.content.loading.load import load
from game.imports.card import read_character
from game.imports.card_file import Card
from game.imports.retelling import Reteller
from game.language.pack import language
from game.llm import faithfulness
from game.llm.question import Reply
from tests.imports import checkouts
from tests.llm.faulty_server import FaultyServer

SISTER, LOSS = "Nell has a sister called Rosa.", "Rosa lost her husband at sea."
OWN_SISTER = "I have a sister called Rosa."


class Model:
    def __init__(self, *replies):
        self.replies, self.prompts = [Reply(each) if isinstance(each, str) else each for each in replies], []

    def ask(self, question):
        self.prompts.append(question.prompt)
        return self.replies.pop(0)


def is_same(source, retold):
    return source == retold


def memories(text, model, check=is_same, name="Nell"):
    card = Card.model_validate({"name": name, "description": text})
    return read_character(card, language(), Reteller(model, check)).fields["memories"]


def test_each_sentence_about_them_is_one_prompt_and_no_other_is_asked():
    model = Model(OWN_SISTER, LOSS)
    told = memories(f"The ferry is slow. I hum. {SISTER} {LOSS} Write at length.", model)
    assert told == ["The ferry is slow.", "I hum.", OWN_SISTER, LOSS]
    assert model.prompts[1].turns == (f'Before: "{SISTER}"\nAs Nell: "{LOSS}"',)
    assert "Examples" in model.prompts[1].coached().system and "Examples" not in model.prompts[1].system


@pytest.mark.parametrize("wrong", ["Rosa lost my husband at sea.", "I lost my husband at sea."])
def test_a_fact_that_has_moved_is_refused_and_the_source_is_kept(wrong):
    assert memories(f"{SISTER} {LOSS}", Model(OWN_SISTER, wrong)) == [f"{SISTER} {LOSS}"]


@pytest.mark.parametrize("reply", [Reply("I have a", cut=True), Reply(""), Reply("You have a sister.")])
def test_a_reply_that_is_no_fact_is_not_even_checked(reply):
    assert memories(SISTER, Model(reply), lambda *_: True) == [SISTER]


@pytest.mark.parametrize(
    ("first", "own", "last"),
    [("Nell is tall.", "I am tall.", "I hum."), (SISTER, OWN_SISTER, f"{SISTER} She hums.")],
)
def test_a_pair_too_long_to_check_is_checked_alone_only_if_nobody_else_was_spoken_of(first, own, last):
    def check(source, retold):
        return True if source.count(".") == 1 else None

    assert memories(f"{first} She hums.", Model(own, "I hum."), check)[-1] == last


def test_the_check_sees_whose_each_thing_is_said_to_be():
    seen = []
    memories(
        f"{SISTER} {LOSS}", Model(OWN_SISTER, "Rosa lost my husband."), lambda *pair: not seen.append(pair)
    )
    assert seen == [(SISTER, SISTER), (f"{SISTER} {LOSS}", f"{SISTER} Rosa lost Nell's husband.")]


def test_the_check_sees_one_name_for_them_however_long_it_is():
    assert memories("{{char}} hums.", Model("I hum."), name="Pip the Goat") == ["I hum."]


def test_a_retelling_that_leaves_them_as_she_is_refused():
    text = "Nell hums. At sea, she sings."
    assert memories(text, Model("I hum.", "At sea, she sings."), lambda *_: True) == [text]


def test_a_chinese_card_is_kept_as_written_since_no_retelling_could_be_checked():
    model = Model("我喜欢钓鱼。")
    assert memories("林夏喜欢钓鱼。", model, name="林夏") == ["林夏喜欢钓鱼。"]
    assert not model.prompts


@pytest.fixture
def server():
    with FaultyServer() as running:
        running.answer = lambda _: OWN_SISTER
        yield running


@pytest.fixture
def import_nell(smallville, server):
    Path("nell.json").write_text(json.dumps({"name": "Nell", "description": SISTER}))
    smallville("new town")
    return lambda model: smallville(
        f"import-card nell.json --town town --model {model} --host {server.url}/v1"
    )


@pytest.mark.parametrize(("model", "memory", "calls"), [("faulty", OWN_SISTER, 1), ("none", SISTER, 0)])
def test_the_command_takes_a_model_or_none(import_nell, server, monkeypatch, model, memory, calls):
    monkeypatch.setattr(faithfulness, "keeps_meaning", is_same)
    assert import_nell(model).status == 0
    assert (load(Path("town")).cast["Nell"].memories, len(server.requests)) == ((memory,), calls)


def test_a_model_that_cannot_be_used_writes_nothing(import_nell):
    ending = import_nell("missing")
    assert ending.status == 3 and "--model none" in ending.err and not list(Path("town").rglob("nell*"))


def test_an_imported_town_s_personas_are_retold_too(smallville, server, monkeypatch):
    monkeypatch.setattr(faithfulness, "keeps_meaning", lambda source, _: "oven" in source)
    server.answer = lambda _: "I want a new oven."
    smallville(
        "import-town", checkouts.original(Path("checkout")), "--out", "dell", "--host", f"{server.url}/v1"
    )
    assert {"I want a new oven.", checkouts.NORA["learned"]} <= set(
        load(Path("dell")).cast["Nora Vale"].memories
    )
