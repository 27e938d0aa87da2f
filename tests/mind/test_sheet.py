"""What a resident answers the visitor from, and how much of the model's reply is spoken."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.llm.question import Reply
from game.mind.memory.importance import remember
from game.mind.prompting.kind import Unusable
from game.mind.social import replies, streaming
from game.mind.social.acts import Act, Line
from game.sim.interview import interview
from game.world.commands import Approach, Arrive, Farewell, Say
from game.world.events import VISITOR
from tests.towns import draw, resident
from tests.village import ANN, BO, CY, LEGEND, PICTURE, Village

PARTY = ("Bo Diaz", "I am hosting a party at Mill Park tomorrow from 5pm to 7pm.")


def chat(village, *lines, to="Bo Diaz"):
    """Each reply, and the prompt of the last."""
    village.do(Arrive("Robin"))
    village.do(Approach(to))
    for line in lines:
        village.do(Say(to, line))
        village.wait(minutes=1)
    prompt = [call.prompt for call in village.calls if call.kind == "reply"][-1]
    return [line.text for line in village.happened("say", to)][-len(lines) :], prompt


def spoken(written, *cast):
    return chat(Village(*cast, script={"reply": written}), "Well?")[0][0]


def test_the_sheet_holds_their_life_and_town_and_no_secret():
    village = Village(ANN, replace(BO, secrets=("I fear geese.",)), CY)
    _, prompt = chat(village, "Hello.")
    for fact in (
        "Ivy House with Cy Diaz",
        "Corner Cafe is open 8am to 8pm",
        "building a kite",
    ):
        assert fact in prompt
    assert "cannot read" not in prompt and "geese" not in prompt


def test_the_sheet_stays_the_same_through_a_talk_and_the_next_remembers_it():
    village = Village(BO)
    chat(village, "I keep forty bees.", "The mill is sold.", "Hi there!")
    prompts = [call.prompt.removesuffix('[assistant] "') for call in village.calls if call.kind == "reply"]
    assert prompts[1].startswith(prompts[0]) and prompts[2].startswith(prompts[1])
    village.do(Farewell())
    assert "I keep forty bees" in chat(village, "Hello.")[1].partition("[user]")[0]


def test_a_wordy_resident_s_sheet_leaves_room_for_the_chat():
    _, prompt = chat(Village(replace(BO, memories=tuple(f"{n} {'风筝' * 400}" for n in range(9)))), "Hello.")
    assert len(prompt.encode()) < 4800 and "Ivy House" in prompt


def test_the_way_to_a_place_is_given_with_an_offer_to_lead():
    town = draw(PICTURE, **LEGEND | {"p": "Mill Park:library", "N": "Mill Park:library:bench"})
    (reply,), prompt = chat(Village(BO, town=town), "How do I get to the library?")
    assert reply == "The library at Mill Park is south-west of here. I can take you there."
    assert reply in prompt.rpartition("[user]")[2]


def test_they_know_where_a_friend_lives():
    (reply,), prompt = chat(Village(), "Where does Ann live?")
    assert "Rose Cottage" in reply and reply in prompt


def test_five_lines_get_five_answers_whatever_the_model_opens_with():
    rest = iter(["Nice day.", "Mind the step.", "Tea is ready.", "Rain is due.", "Come again."])
    village = Village(script={"reply": lambda _: f"Oh, Robin, you're so sweet! {next(rest)}"})
    said, _ = chat(village, "One.", "Two.", "Three.", "Four.", "Five.")
    assert sum("so sweet" in each for each in said) == 1 and len(set(said)) == 5


def test_asked_for_more_they_give_only_what_they_know():
    written = "The party is at Mill Park tomorrow. It's a literary-themed event."
    village = Village(seeds=[PARTY], script={"reply": written})
    assert chat(village, "Tell me more about the party")[0] == ["The party is at Mill Park tomorrow."]


def test_they_have_not_heard_of_what_never_was():
    (reply,), prompt = chat(Village(), "What did you make of the harvest ball?")
    assert reply.startswith("I don't know") and "know nothing about the harvest ball" in prompt


def test_news_comes_with_its_source():
    village = Village(BO, CY)
    village.wait(hours=12)
    assert "Cy Diaz told me: Cy grew a giant marrow." in chat(village, "Any news?")[1]


def test_an_old_memory_joins_the_talk_only_on_a_strong_match():
    village = Village(BO)
    remember(village.mind("Bo"), "observation", "A heron stole my sandwich.", 2, "")
    assert "heron" not in chat(village, "How are you?")[1]
    assert "heron stole my sandwich" in chat(village, "Did a heron take your sandwich?")[1]
    found = interview(village.sim, "Bo Diaz", "What about the heron?", None)
    assert len(found.considered) == 5 and "heron" in found.considered[0].text


@pytest.mark.parametrize(
    ("line", "request_"), [("你今天在忙什么？", "中文"), ("Wie geht es Ihnen heute?", "Deutsch")]
)
def test_they_are_asked_to_answer_in_the_visitor_s_language(line, request_):
    assert request_ in chat(Village(BO), line)[1]


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("The weather is *not* warm enough.", "The weather is not warm enough."),
        ("I sold it to Dr. Marsh yesterday.", "I sold it to Dr. Marsh yesterday."),
        ("The sun is warm, I suppose… Cleo: And the street is busy.", "The sun is warm, I suppose…"),
        ("（擦桌子）今天咖啡馆很忙。", "今天咖啡馆很忙。"),
        ("Heute ist viel los, und der Kaffee ist frisch.", "Heute ist viel los, und der Kaffee ist frisch."),
        ("*wipes the table* Morning to you.", "Morning to you."),
    ],
)
def test_only_speech_is_spoken_and_all_of_it(written, said):
    assert (
        spoken(
            written, replace(BO, knows={"Cleo Marsh": "my doctor"}), resident("Cleo Marsh", "Rose Cottage")
        )
        == said
    )


def test_a_reply_in_another_language_is_not_held_to_english_words():
    village = Village(BO, script={"reply": "Um sechs, jeden Morgen vor Sonnenaufgang."})
    assert chat(village, "Wann stehst du morgens auf?")[0] == ["Um sechs, jeden Morgen vor Sonnenaufgang."]


@pytest.mark.parametrize(
    "written", ["", "Ah, my nine purple llamas fled.", "As an AI, I have no kite.", "(shrugs)"]
)
def test_a_reply_that_cannot_be_spoken_falls_back(written):
    assert spoken(written) == "I don't know anything about that."


PIECES = [
    "Oh",
    "dear",
    "me",
    "kite",
    "old maps",
    "Ann",
    "Cy:",
    "Dr.",
    ".",
    "!",
    "?",
    ",",
    "zebra",
    "(sighs)",
    "an AI",
]


@pytest.fixture(scope="module")
def mid_talk():
    bo = Village().mind("Bo")
    lines = [
        Line(Act("ask", VISITOR, bo.name), "Hi?"),
        Line(Act("answer", bo.name, VISITOR), "Oh dear me kite."),
    ]
    return bo, replies.chat_prompt(bo, replies.written_sheet(bo), lines, "Well?")


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=20), st.booleans())
def test_what_has_streamed_is_never_taken_back(mid_talk, pieces, cut):
    bo, prompt = mid_talk
    text, shown = "", ""
    for piece in pieces:
        text += piece if piece in ".!?," else f" {piece}"
        now = streaming.said_so_far(bo, prompt, text)
        assert now.startswith(shown)
        shown = now
    try:
        assert streaming.read_reply(bo, prompt, Reply(text, cut=cut)).startswith(shown.rstrip(",;: "))
    except Unusable:
        assert not any(character.isalnum() for character in shown)
