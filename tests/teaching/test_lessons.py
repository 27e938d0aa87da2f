"""Lessons become the game's own prompts."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from game.base import folders
from game.base.errors import BadInput
from game.content.loading.load import load
from game.language.pack import language
from game.llm import chatml
from game.questions import speech
from game.world.commands import Approach, Arrive, Say
from teaching import lessons
from teaching.batches import Batch
from tests.village import BO, Village

SHIPPED = sorted(Path(lessons.__file__).parent.glob("**/??/*.txt"))
CHAT = """@ Bo Diaz | dry | Robin
~ Ahoy! / Well I never.
1 My name is Bo Diaz.
2 Lives here.
3 {now}
4 I am talking to Robin, a visitor to town.
G Ahoy!
U You bore.
! bristle
! cold
X How kind.
R [] How dare you.
"""


def read(tmp_path, text, name="chats.txt", encoding="utf-8"):
    (tmp_path / "en").mkdir(exist_ok=True)
    (tmp_path / "en" / name).write_bytes(text.encode(encoding))
    return lessons.in_folder(tmp_path)


def test_a_lesson_s_prompt_is_the_one_that_the_game_sends(tmp_path):
    bo = replace(BO, voice="dry", sayings=("Ahoy!", "Well I never."))
    village = Village(bo, script={"respond": "Unlikely"})
    for command in (Arrive("Robin"), Approach(bo.name), Say(bo.name, "You bore.", verb="insult")):
        village.do(command)
    village.wait(minutes=1)
    (sent,) = (call.prompt for call in village.calls if call.kind == "reply")
    now = next(line for line in sent.splitlines() if "February" in line).removeprefix("- ")
    (lesson,) = read(tmp_path, CHAT.format(now=now))
    assert str(lesson.prompt(1)) == sent


def test_only_replies_are_taught_and_a_wrong_one_branches_off_beside_the_right(tmp_path):
    (lesson,), batch = read(tmp_path, CHAT), Batch()
    batch.add(lesson, lambda text: list(map(ord, text)))

    def text(tokens):
        return "".join(chr(batch.tokens[each]) for each in tokens)

    ((right, wrong),) = batch.pairs
    (taught,) = batch.taught
    assert text(range(taught[0])) == chatml.spelt_out(lesson.prompt(1))
    assert text(taught) == "How dare you.<|im_end|>" and batch.parents[right[0]] == batch.parents[wrong[0]]
    assert text(right).startswith("dare you.") and text(wrong).startswith("kind.")


def test_a_retelling_lesson_s_prompt_is_the_one_that_an_import_sends(tmp_path):
    (lesson,) = read(tmp_path, "= Nell\n- Nell is a vet.\nU She hums.\nR I hum.\n", "retelling.txt")
    assert lesson.prompt(0) == speech.retelling(language(), "Nell", "Nell is a vet.", "She hums.")


def test_a_file_from_notepad_reads_like_a_clean_one(tmp_path):
    assert read(tmp_path, CHAT.replace("\n", " \r\n"), encoding="utf-8-sig") == read(tmp_path, CHAT)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("! cold", "! icy", "line 10: 'icy' is not a cue"),
        ("R []", "R [9]", "line 12: There is no fact 9"),
        ("G Ahoy!", "Ahoy there!", "line 7: This is not a line of a lesson"),
        ("R [] How dare you.\n", "", "line 11: This lesson ends without a reply"),
        (" | Robin", "", "Start this chat with"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(tmp_path, old, new, complaint):
    with pytest.raises(BadInput, match=f"chats.txt.*{complaint}"):
        read(tmp_path, CHAT.replace(old, new))


@pytest.fixture(scope="module")
def ours():
    towns = [load(town, "none") for town in folders.MAPS.iterdir()]
    return [name for town in towns for name in (town.town.name, *town.cast)]


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: "/".join(path.parts[-3:]))
def test_a_shipped_lesson_is_whole_and_about_no_town_of_ours(path, ours):
    assert all(turn.reply for lesson in lessons.in_file(path) for turn in lesson.turns)
    text = path.read_text("utf-8")
    assert [name for name in ours if re.search(f"{name}(?![a-z])", text)] == []


def test_every_chat_s_prompt_shows_the_facts_that_its_reply_cites(tmp_path):
    facts = "".join(f"{number} Fact number {number} holds.\n" for number in range(1, 15))
    turns = "".join(f"U And next?\nR [{number}] Quite.\n" for number in range(5, 15))
    (lesson,) = read(tmp_path, f"@ Ivo | dry | Una\n{facts}{turns}")
    assert all(f"Fact number {turn + 5} holds." in str(lesson.prompt(turn)) for turn in range(10))
