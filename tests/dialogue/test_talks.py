from dataclasses import replace
from itertools import pairwise

import pytest

from game.dialogue.verb import Verb
from game.mind.persona import Habit
from game.rulebook import RULEBOOK
from game.world.clock import HOUR
from game.world.commands import Farewell, Say
from tests.towns import resident
from tests.village import ANN, BO, CY, Village, at

AT_THE_CAFE = (Habit(10 * HOUR, "drink coffee", 12 * HOUR, "Corner Cafe"),)
DI = resident("Di Roy", "Rose Cottage", wakes=21 * HOUR, sleeps=30 * HOUR)


def talks(village):
    found = {}
    for line in village.happened("say"):
        found.setdefault(line.talk, []).append(line)
    return list(found.values())


def verbs(talk):
    return [line.verb for line in talk]


def saying(verb, text):
    return {"line": lambda question: text if question.query.act.verb.name == verb else None}


def test_strangers_give_their_names_and_say_what_they_do():
    di = resident("Di Roy", "Rose Cottage", routine=AT_THE_CAFE, about="A vet who flies kites, badly.")
    village = Village(replace(ANN, knows={}), di)
    village.until(at("21:00"))
    first = talks(village)[0]
    assert verbs(first)[:2] == ["introduce", "introduce"]
    assert "Hello, I'm Di Roy. I'm a vet who flies kites." in [line.text for line in first[:2]]


def test_news_is_passed_on_with_its_tellers_pronoun():
    village = Village(replace(BO, pronoun="she", memories=("I lost my hat, and I miss it.",)), CY)
    village.until(at("22:00", 14))
    assert "Bo lost her hat, and she misses it." in [memory.gist for memory in village.remembered("Cy")]


def test_listeners_remember_the_act_and_not_the_words():
    words = "I grew a giant marrow in my bath."
    village = Village(replace(BO, memories=()), CY, script=saying("tell", words))
    village.until(at("22:00"))
    assert words in [line.text for line in village.happened("say", "Cy")]
    assert [each.text for each in village.remembered("Bo", "heard") if each.gist] == [
        "Cy Diaz told me: Cy grew a giant marrow."
    ]


def test_a_line_that_brings_in_a_name_is_not_spoken():
    village = Village(
        replace(BO, memories=()), CY, DI, script=saying("tell", "I grew a giant marrow for Di.")
    )
    village.until(at("22:00"))
    line = next(line for line in village.happened("say", "Cy") if "marrow" in line.fact)
    assert line.text.endswith("I grew a giant marrow.") and not line.call


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Hm. Then fly it home. I grew a giant marrow. Huge!", "I grew a giant marrow."),
        ("I grew a giant marrow. The marrow won a cup.", "I grew a giant marrow."),
        ("I grew a marrow. A giant, dear!", "I grew a marrow. A giant, dear!"),
        ("I grew a giant marrow. What was that noise?", "I grew a giant marrow."),
        ("Oh! Did you know I grew a giant marrow?", "Did you know I grew a giant marrow?"),
    ],
)
def test_a_line_of_news_keeps_only_the_sentences_that_tell_it(written, spoken):
    village = Village(replace(BO, memories=()), CY, script=saying("tell", written))
    village.until(at("22:00"))
    assert village.said("Cy", "tell")[0].text == spoken


def test_a_question_that_the_model_leaves_out_is_still_asked():
    village = Village(
        *(replace(each, memories=()) for each in (BO, CY)),
        script=saying("whats_new", "Morning. Tell me how you are."),
    )
    village.wait(hours=72)
    asked = [line.text for line in village.said("", "whats_new")]
    assert asked and all(line.startswith("Morning. ") and line.endswith("?") for line in asked)
    assert not any("Tell me" in line for line in asked)


def test_the_model_is_shown_only_the_speaker_s_manner_and_the_subject_in_hand():
    village = Village(replace(BO, sayings=("Blow me down!",)), CY, script={"line": "Quite so."})
    village.until(at("22:00", 15))
    prompts = {call.id: call.prompt for call in village.calls}
    pairs = [pair for talk in talks(village) for pair in pairwise(talk)]
    assert len(max(talks(village), key=len)) > 2
    news = {name for name, verb in RULEBOOK.instances(Verb).items() if verb.news}
    assert any(line.verb in news for _, line in pairs)
    assert any(before.verb == "tell" and line.verb not in news for before, line in pairs)
    for before, line in pairs:
        prompt = prompts[line.call]
        assert prompt.count(". Manner: ") == 1 and f"{line.who}. Manner: " in prompt
        assert "Blow me down!" not in prompt
        if line.verb in news:
            assert prompt.count(f"{before.who.split()[0]} to ") == (before.who == line.who)
        elif before.verb == "tell":
            assert before.fact in prompt and "Quite so." not in prompt


def test_a_grudge_is_aired_to_a_friend():
    village = Village(BO, CY)
    village.do(Say("Bo Diaz", "You bore.", verb="insult"))
    village.do(Farewell())
    village.until(at("22:00"))
    assert "Visitor insulted Bo." in [memory.gist for memory in village.remembered("Cy")]


@pytest.mark.parametrize(("depth", "asked"), [("light", False), ("full", True)])
def test_at_full_depth_the_model_picks_the_topic(depth, asked):
    bo = replace(BO, memories=("I own a tuba.", "I dislike eels.", "I sleep badly."))
    village = Village(bo, CY, depth=depth, script={"topic": "B"})
    village.until(at("22:00"))
    picks = [call for call in village.calls if call.kind == "topic"]
    assert bool(picks) == asked
    for pick in picks[:1]:
        second = pick.prompt.rpartition("\nB. ")[2].partition("\n")[0]
        assert next(line for line in village.happened("say") if line.tick >= pick.tick).text.endswith(second)
