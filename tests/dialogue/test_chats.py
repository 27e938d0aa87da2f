"""What a resident answers the visitor from, and how much of the model's reply is spoken."""

from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.dialogue.chat import tokens
from game.language.pack import language
from game.language.speech import spoken_part
from game.mind.importance import remember
from game.mind.mentions import speaks_to
from game.sim.interview import interview
from game.world.commands import Approach, Arrive, Farewell, Say
from tests.towns import draw, resident
from tests.village import ANN, BO, CY, LEGEND, PICTURE, Village, needs_runtime

CUES = language()["cues"]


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


def prompts(village):
    return [call.prompt for call in village.calls if call.kind == "reply"]


def test_a_few_lines_deal_out_their_life_and_town_and_no_secret():
    village = Village(ANN, replace(BO, secrets=("I fear geese.",)), CY)
    _, prompt = chat(village, *["Hello."] * 5)
    for fact in ("Ivy House with Cy Diaz", "Corner Cafe is open 8am to 8pm", "building a kite"):
        assert fact not in prompts(village)[0] and prompt.count(fact) == 1
    assert "cannot read" not in prompt and "geese" not in prompt


def test_a_question_takes_one_call_to_understand_and_one_to_answer():
    village = Village(BO, script={"understand": "Question", "reply": "Never heard of it."})
    before = len(village.calls)
    assert chat(village, "How was your trip to Peru?")[0] == ["Never heard of it."]
    assert [call.kind for call in village.calls[before:] if call.kind != "rate"] == ["understand", "reply"]


def test_each_prompt_goes_on_from_the_last_and_the_next_talk_remembers():
    village = Village(BO, script={"reply": "Indeed."})
    chat(village, "I keep forty bees.", "The mill is sold.", "Hi there!")
    assert all(later.startswith(f"{prompt}Indeed.") for prompt, later in pairwise(prompts(village)))
    village.do(Farewell())
    assert "I keep forty bees" in chat(village, "What about my bees?")[1]


@pytest.mark.parametrize("line", ["Tell me about your kite, please. " * 30, "风筝" * 500])
def test_a_long_chat_with_a_wordy_resident_fits_the_context(line):
    bo = replace(BO, memories=tuple(f"{n} {line[:800]}" for n in range(9)))
    village = Village(bo, script={"reply": "So it is. " * 12})
    chat(village, *[line] * 12)
    assert max(sum(map(tokens, prompt.splitlines())) for prompt in prompts(village)) < 1700


def test_they_greet_the_visitor_at_once_and_in_their_own_words():
    village = Village(replace(BO, sayings=("Ahoy {there}!", "Fair winds.")))
    village.do(Arrive())
    village.do(Approach("Bo Diaz"))
    (greeting,) = village.happened("say")
    assert (greeting.text, greeting.verb) == ("Ahoy {there}!", "greet")
    village.do(Farewell())
    assert "chat" not in [event.cause for event in village.happened("bond")]


def test_a_later_greeting_remembers_the_last_talk_and_only_once():
    village = Village(BO, script={"line": "How are the bees?"})
    village.do(Arrive("Robin"))
    village.tell("Bo", "I keep forty bees.")
    for _ in range(2):
        village.wait(hours=2)
        village.do(Approach("Bo Diaz"))
        village.wait(minutes=4)
        village.do(Farewell())
    (recalled,) = village.said("Bo", "reminisce")
    assert recalled.text == "How are the bees?" and "forty bees" in recalled.fact


def test_someone_who_was_insulted_greets_and_answers_coldly():
    village = Village(replace(BO, sayings=("Ahoy!",)))
    village.do(Arrive("Robin"))
    village.tell("Bo", "You bore.", "insult")
    _, prompt = chat(village, "Nice day.")
    assert village.said("Bo", "greet")[-1].text != "Ahoy!" and CUES["cold"] in prompt


def test_a_stranger_who_pries_is_lied_to_and_the_model_never_sees_the_secret():
    village = Village(replace(BO, memories=(), secrets=("I fear geese.",)), script={"understand": "Question"})
    _, prompt = chat(village, "Do you have a secret?")
    assert CUES["lie"] in prompt and "geese" not in prompt


def test_the_way_to_a_place_is_given_with_an_offer_to_lead():
    town = draw(PICTURE, **LEGEND | {"p": "Mill Park:library", "N": "Mill Park:library:bench"})
    (reply,), prompt = chat(Village(BO, town=town), "How do I get to the library?")
    assert reply == "The library at Mill Park is south-west of here. I can take you there."
    assert reply in prompt.rpartition("[user]")[2]


def test_they_know_where_a_friend_lives():
    (reply,), prompt = chat(Village(), "Where does Ann live?")
    assert "Rose Cottage" in reply and reply in prompt


def test_they_know_whom_they_have_not_met():
    assert "I have not met Ann." in chat(Village(ANN, CY, BO), "Is Ann your sister?", to="Cy Diaz")[1]


def test_they_have_not_heard_of_what_never_was():
    (reply,), _ = chat(Village(), "What did you make of the harvest ball?")
    assert reply.startswith("I don't know")


@needs_runtime
def test_asked_how_they_know_they_name_whoever_told_them():
    village = Village(BO, CY, instincts=True)
    village.wait(hours=12)
    replies, _ = chat(village, "Any news?", "And how would you know?")
    assert replies[-1] == "Cy Diaz told me about it."


@pytest.mark.parametrize(("line", "is_to"), [("Your brother Cy snores", False), ("Cy says you snore", True)])
def test_a_line_about_someone_of_theirs_is_not_about_them(line, is_to):
    assert speaks_to(Village().mind("Bo"), line) == is_to


def test_news_comes_with_its_source():
    village = Village(BO, CY)
    village.wait(hours=12)
    assert "Cy Diaz told me: Cy grew a giant marrow." in chat(village, "Any news?")[1]


def test_a_first_line_that_only_touches_on_their_life_brings_it_to_mind():
    bo = replace(BO, memories=("I am rebuilding an old motorcycle, and I have three bolts left over.",))
    assert "three bolts" in chat(Village(bo, instincts=True), "hows the motorbike coming along")[1]
    assert "three bolts" not in chat(Village(bo, instincts=True), "whats the capital of australia")[1]


def test_a_retort_knows_what_the_insult_is_about():
    village = Village(BO, instincts=True)
    village.tell("Bo", "Your kite of old maps is rubbish.", "insult")
    assert "building a kite" in prompts(village)[-1]


def test_opening_hours_with_no_place_named_are_those_of_their_own_shop():
    (reply,), _ = chat(Village(instincts=True), "What time do you close?", to="Ann Lee")
    assert "8pm" in reply


def test_someone_who_is_not_following_is_not_sent_away():
    village = Village(BO, script={"understand": language()["verbs.dismiss.label"]})
    chat(village, "Off you go, then.")
    assert village.happened("say", "visitor")[-1].verb == "chat"


def test_an_old_memory_joins_the_talk_only_on_a_strong_match():
    village = Village(BO)
    remember(village.mind("Bo"), "observation", "A heron stole my sandwich.", 2)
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
        ("*Never* skip the lemon cake.", "Never skip the lemon cake."),
        ('They call it "the best cake" in town.', "They call it the best cake in town."),
        ('Bo wipes the counter. "The cake is fresh."', "The cake is fresh."),
        ('"It is fresh," he says, "so have some."', "It is fresh, so have some."),
        ("Bo Diaz: The cake is fresh.", "The cake is fresh."),
        ("Bo Diaz, at your service.", "Bo Diaz, at your service."),
        ("It is fresh, *wipes the counter* so have some.", "It is fresh, so have some."),
    ],
)
def test_only_speech_is_spoken_and_all_of_it(written, said):
    assert (
        spoken(
            written, replace(BO, knows={"Cleo Marsh": "my doctor"}), resident("Cleo Marsh", "Rose Cottage")
        )
        == said
    )


def test_a_cue_that_the_model_reads_out_is_not_spoken():
    village = Village(BO, script={"respond": "Unlikely", "reply": f"How dare you. {CUES['cold']}"})
    assert village.tell("Bo", "You bore.", "insult").text == "How dare you."


def test_after_another_language_they_are_told_to_go_back():
    assert "Reply in English." in chat(Village(BO), "你今天在忙什么？", "And who do you live with?")[1]


@pytest.mark.parametrize("written", ["", "...", "(shrugs)"])
def test_a_reply_that_cannot_be_spoken_falls_back(written):
    assert spoken(written) == "I don't know anything about that."


PIECES = ["Oh", "dear", "kite", "Ann", "Dr.", ".", "!", "?", ",", "(sighs)"]


@settings(derandomize=True, max_examples=400)
@given(st.sampled_from(["", "Bo:", "Bo Diaz:", "*nods*"]), st.lists(st.sampled_from(PIECES), max_size=20))
def test_words_that_have_streamed_are_not_taken_back(lead, pieces):
    text, shown = f"{lead} Well", ""
    for piece in pieces:
        text += piece if piece in ".!?," else f" {piece}"
        now = spoken_part(text, "Bo Diaz", {"bo", "ann"}, finished=False)
        assert now.startswith(shown or "Well")
        shown = now
    assert spoken_part(text, "Bo Diaz", {"bo", "ann"}).startswith(shown)


@pytest.mark.parametrize("start", ["B", "Bo", "Bo Di", "Bo wipes the counter.", "*wipes the"])
def test_what_may_be_narration_is_held_back_while_it_streams(start):
    assert spoken_part(start, "Bo Diaz", {"bo"}, finished=False) == ""
