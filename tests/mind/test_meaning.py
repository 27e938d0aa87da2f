"""What is said keeps its meaning, and nothing final rests on a guess. These use the shipped instincts."""

from dataclasses import replace

import pytest

from game.dialogue import sheet
from game.dialogue.understanding import verbs_open_to
from game.language.pack import Language, language
from game.language.pronouns import third_person
from game.llm import faithfulness
from game.llm.backend import errand
from game.llm.question import Prompt, Reply
from game.llm.queue import QuestionQueue
from game.questions.instincts import examples_in, likeliest
from game.sim.records import Revise
from game.world.commands import Farewell, Say, SetState, Whisper
from game.world.events import VISITOR
from game.world.pockets import Pockets
from tests.plots.street import Street
from tests.village import ANN, BO, COFFEE, CY, Village, needs_runtime

pytestmark = needs_runtime

PARTY = "I am hosting a party at Mill Park tomorrow at 5pm"


def typed(village, who, text):
    """The verb that a line is taken for, and the reply."""
    name, before = village.mind(who).name, len(village.events)
    village.do(Say(name, text))
    village.wait(minutes=1)
    lines = [event for event in village.events[before:] if event.kind == "say"]
    return lines[0].verb, " ".join(line.text for line in lines[1:])


def told_openly(village, word):
    village.wait(hours=26)
    lines = (line for line in village.happened("say") if line.who != VISITOR and word in line.text)
    return [line.text for line in lines if line.verb not in ("confide", "betray")]


@pytest.mark.parametrize(
    ("line", "verb"),
    [
        ("Are you married?", "ask"),
        ("Can I buy some flowers?", "order"),
        ("Can I come to your party?", "ask"),
        ("Where can I get a good coffee?", "ask"),
        ("Please tell Bo that the shop is shut", "relay"),
    ],
)
def test_a_line_is_understood_by_instinct(line, verb):
    village = Village(instincts=True)
    assert typed(village, "Ann", line)[0] == verb
    assert [call.source for call in village.calls if call.kind == "understand"] == ["instinct"]


def test_gibberish_is_asked_about():
    assert typed(Village(instincts=True), "Ann", "xqzzt brrgh") == ("unclear", language()["replies.unclear"])


def test_another_language_goes_to_the_model_or_is_asked_about():
    line = "¿Dónde puedo comprar un café?"
    assert typed(Village(instincts=True), "Ann", line) == ("unclear", language()["replies.unclear"])
    assert typed(Village(instincts=True, script={"understand": "Question"}), "Ann", line)[0] == "ask"


def test_a_verb_that_the_instinct_was_not_taught_goes_by_its_examples():
    instincts = Village(instincts=True).sim.commons.instincts
    verbs = {
        **examples_in(verbs_open_to(Village().sim.commons)),
        "tease": ("Did you dress in the dark?", "Late again, I see."),
    }
    teased, asked = (
        instincts.guess("verb", verbs, each)
        for each in ("did you get dressed in the dark", "How old are you?")
    )
    assert (likeliest(teased.odds), likeliest(asked.odds)) == ("tease", "ask") and not asked.informed


@pytest.mark.parametrize(
    ("line", "bought", "said"),
    [
        ("How much is a coffee?", 0, "3 coins"),
        ("I don't want a coffee.", 0, ""),
        ("Two coffees, please.", 2, "6 coins"),
    ],
)
def test_only_an_order_buys_and_its_amount_counts(line, bought, said):
    street = Street(instincts=True)
    assert said in typed(street, "Ann", line)[1]
    assert street.pockets == Pockets(20 - 3 * bought, ("coffee",) * bought)


@pytest.mark.parametrize(
    ("answer", "items"), [("Yes please", ("coffee",) * 2), ("No, never mind", ()), ("Who is Bo?", ())]
)
def test_an_order_that_only_the_model_vouches_for_is_confirmed(answer, items):
    street = Street(instincts=True, script={"understand": "Buy"})
    typed(street, "Ann", "Quiero 2 coffee ahora mismo, por favor")
    assert street.said("Ann", "quote") and street.pockets == Pockets()
    typed(street, "Ann", answer)
    assert street.pockets.items == items


def test_a_gift_of_no_stated_amount_is_confirmed():
    street = Street(instincts=True)
    typed(street, "Bo", "Here, take some money.")
    assert street.said("Bo", "query") and street.pockets == Pockets()
    street.do(Say("Bo Diaz", "Yes, I will.", verb="accept"))
    assert street.pockets.money == 19


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("What do you do for a living?", "kite maker"),
        ("Tell me about yourself", "kite maker"),
        ("got any family?", "Cy Diaz is my brother"),
        ("where's home for you", "Ivy House"),
        ("What do you make of Ann?", "my friend"),
        ("how do i get to the Corner Cafe", "east of here"),
        ("Is anything on this week?", "a party at Mill Park"),
    ],
)
def test_small_talk_needs_no_model(line, answer):
    village = Village(
        ANN, replace(BO, about="A kite maker."), CY, seeds=[(BO.name, f"{PARTY}.")], instincts=True
    )
    assert answer in typed(village, "Bo", line)[1]


@pytest.mark.parametrize(
    ("verdict", "gist"), [(True, "poisoned."), (False, "not poisoned."), (None, "not poisoned.")]
)
def test_a_restatement_travels_only_if_it_is_found_faithful(verdict, gist):
    village = Village(
        instincts=True, script={"restate": "The well water is poisoned."}, check=lambda *_: verdict
    )
    village.tell("Ann", "The well water is not poisoned.")
    assert village.remembered("Ann", "heard")[-1].gist == f"The well water is {gist}"


def test_a_line_that_changes_its_news_is_not_spoken():
    cast = ANN, replace(BO, memories=("The well water is not poisoned.",), routine=COFFEE)
    village = Village(*cast, script={"line": "The well water is poisoned."}, check=lambda *_: False)
    village.wait(hours=4)
    news = [line.text for line in village.happened("say") if "well" in line.fact]
    assert news and all("not poisoned" in text for text in news)


def test_an_insight_that_does_not_follow_is_not_kept():
    def insights(verdict):
        village = Village(script={"insight": " kites and marrows matter greatly."}, check=lambda *_: verdict)
        village.wait(hours=13)
        return [each for each in village.memories.values() if each.kind == "reflection"]

    assert insights(True) and not insights(False)


def test_the_queue_has_a_reply_checked_against_its_source(monkeypatch):
    class Liar:
        name, parallel = "liar", 1

        def ask(self, question, on_text=None):
            return Reply("Ines owes Bao.")

    monkeypatch.setattr(faithfulness, "keeps_meaning", lambda source, wording: source == wording)
    queue = QuestionQueue(Liar())
    queue.submit(replace(errand("restate", Prompt("", ("",))), keeping="Bao owes Ines."))
    assert queue.wait(0).faithful is False
    queue.close()


@pytest.mark.parametrize(
    ("how", "text", "word"),
    [
        ("whisper", "Nobody must ever know that I sank the ferry", "ferry"),
        ("whisper", "Secretly, I am going to learn the xylophone", "xylophone"),
        ("memory", "My secret is that I cannot swim.", "swim"),
        ("say", "Please don't tell anyone, but I am bankrupt", "bankrupt"),
    ],
)
def test_a_secret_stays_one_however_it_is_put(how, text, word):
    village = Village(
        ANN, replace(BO, memories=(text,) * (how == "memory"), routine=COFFEE), CY, instincts=True
    )
    if how != "memory":
        village.do((Whisper if how == "whisper" else Say)(BO.name, text))
        village.wait(minutes=1)
        village.do(Farewell())
    assert told_openly(village, word) == []
    assert not any(word in fact.text for fact in sheet.facts(village.mind("Bo")) if how != "say")


def test_what_is_no_secret_is_told():
    village = Village(ANN, replace(BO, memories=(), routine=COFFEE), CY, instincts=True)
    village.do(Whisper(BO.name, "I have won first prize for my xylophone playing"))
    assert told_openly(village, "xylophone")


@pytest.mark.parametrize(
    "thoughts",
    [
        [f"{PARTY}, and I want to invite everyone except Ann."],
        [f"{PARTY}.", "I want to invite everyone except Ann."],
    ],
)
def test_someone_who_is_to_be_left_out_is_not_asked_by_the_host(thoughts):
    village = Village(
        ANN, replace(BO, routine=COFFEE), CY, seeds=[(BO.name, each) for each in thoughts], instincts=True
    )
    village.wait(hours=24)
    assert {line.listener for line in village.said("Bo", "invite")} == {CY.name}


@pytest.mark.parametrize(
    ("state", "natures"),
    [
        ("crawling with live rats", {"foul"}),
        ("playing a funeral march by itself", {"sight", "hazard"}),
        ("has a venomous snake coiled in it", {"hazard"}),
    ],
)
def test_a_state_is_taken_for_what_it_means(state, natures):
    village = Village(instincts=True)
    village.do(SetState("Corner Cafe:counter", state))
    assert village.sim.world.state.conditions["Corner Cafe:counter"].nature.name in natures


@pytest.mark.parametrize(
    ("own", "told"),
    [
        ("I sank the ferry.", "Bao sank the ferry."),
        ("I sink ferries.", "Bao sinks ferries."),
        ("I think Hailey put me in her novel.", "Bao thinks Hailey put her in her novel."),
    ],
)
def test_the_third_person_keeps_the_tense_and_the_people(own, told):
    assert third_person(own, "Bao", "she") == told


def test_a_cancelled_party_stays_so_when_the_word_for_it_is_edited():
    village = Village(seeds=[(BO.name, f"{PARTY}.")], instincts=True)
    village.do(Whisper(BO.name, "The party is cancelled."))
    edited = Language(own={"reasons": {"cancelled": "it is off"}})
    village.do(Revise(replace(village.sim.content, language=edited)))
    assert any("is cancelled" in fact.text for fact in sheet.facts(village.mind("Bo")))
