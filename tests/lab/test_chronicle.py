import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cli.app import execute
from game.dialogue.verb import Verb
from game.lab.chronicle import chronicle
from game.lab.reports.page import as_html
from game.rulebook import RULEBOOK
from game.store.reading import SaveReader
from game.world.events import VISITOR
from game.world.tasks import Task
from tests.lab.diary import Diary, report

ANN, BOB, CY = "Ann Lee", "Bob Roy", "Cy Fox"


def talk(diary, one, other, *verbs, place="Cafe", **details):
    """They speak in turn. `details` go with the first line."""
    number = len(diary.events) + 1
    for verb in verbs:
        diary.add(
            "say", one, place, to=(other,), text=verb, talk=number, verb=verb, listener=other, **details
        )
        one, other, details = other, one, {}
    return diary


def told(diary):
    return chronicle(diary.events, diary.memories)


def feud():
    diary = talk(Diary().at("19:00"), ANN, BOB, "insult", "bristle")
    return talk(diary.at("08:00", 1), BOB, ANN, "confront", "apologise", "forgive", place="Park")


def test_a_feud_and_its_mending_are_told_from_the_events():
    (tale,) = told(feud())
    assert (tale.kind, tale.title) == ("feud", "Ann Lee and Bob Roy make it up")
    assert tale.text == (
        "On the evening of Monday 13 February at Cafe, Ann Lee insulted Bob Roy, who took offence. "
        "The next morning at Park, Bob confronted Ann, who apologised. Bob accepted the apology."
    )
    assert tale.as_data()["events"] == [1, 2, 3, 4, 5]


def test_it_takes_three_acts_between_the_same_two_in_more_than_one_talk():
    assert not told(talk(Diary(), ANN, BOB, "confront", "apologise", "forgive"))
    assert not told(talk(talk(Diary(), ANN, BOB, "insult"), ANN, BOB, "insult", "remark", "chat"))
    assert not told(talk(talk(Diary(), ANN, BOB, "insult", "retort"), ANN, CY, "insult", "retort"))
    assert not told(talk(talk(Diary(), ANN, BOB, "insult", "retort").at("12:00", 8), ANN, BOB, "insult"))
    assert not told(talk(talk(Diary(), ANN, BOB, "flirt"), ANN, BOB, "invite", "accept"))


def test_a_line_that_was_taken_wrongly_is_no_part_of_a_story():
    diary = talk(talk(Diary(), VISITOR, BOB, "insult", "bristle"), VISITOR, BOB, "insult", "bristle")
    assert told(diary)
    diary.add("say", VISITOR, to=(BOB,), talk=3, verb="praise", listener=BOB, corrects=3)
    assert not told(diary)


def test_a_courtship_is_titled_by_how_it_went():
    diary = talk(talk(Diary(), ANN, BOB, "flirt", "requite"), BOB, ANN, "invite", "accept")
    diary.at("19:00").add("bond", ANN, to=(BOB,), cause="date").add("bond", BOB, to=(ANN,), cause="date")
    (tale,) = told(diary)
    assert tale.title == "Ann Lee courts Bob Roy" and tale.text.count("spent time together") == 1
    assert told(talk(diary, ANN, BOB, "flirt", "reject"))[0].title == "Bob Roy turns Ann Lee down"
    talk(diary, ANN, BOB, "confess", "requite")
    diary.add("tie", BOB, to=(ANN,), text="couple", result="begun", source=diary.events[-1].id)
    assert told(diary)[0].title == "Ann Lee and Bob Roy fall in love"


def test_a_love_triangle_is_one_story():
    diary = talk(talk(Diary(), ANN, BOB, "flirt", "requite"), CY, BOB, "flirt", "reject")
    diary.add("bond", CY, to=(ANN,), cause="jealousy")
    (tale,) = told(talk(diary.at("12:00", 2), CY, ANN, "insult", "retort"))
    assert tale.kind == "triangle" and len(tale.events) == 6


def test_a_secret_that_gets_out_takes_the_quarrel_over_it():
    diary = talk(Diary(), ANN, BOB, "confide", story=7, fact="I cannot read.")
    talk(talk(diary, BOB, CY, "betray", story=7, person=ANN), CY, ANN, "warn", story=7)
    talk(talk(diary, ANN, BOB, "confront", "defy", story=7), BOB, ANN, "apologise", "rebuff")
    (tale,) = told(diary)
    assert (tale.title, len(tale.events)) == ("Ann Lee's secret gets out", 7)
    assert "confided to Bob Roy: “I cannot read.”" in tale.text
    assert "Bob gave the secret away to Cy Fox" in tale.text


def test_a_claim_is_called_false_only_when_someone_has_seen_that_it_is():
    diary = Diary().add("arrive", VISITOR, text="Robin")
    talk(diary, VISITOR, ANN, "tell", story=1, fact="Your stove is broken.")
    talk(diary, ANN, VISITOR, "confront", "defy", story=1)
    assert told(diary)[0].title == "What Robin said"
    sight = diary.remember(ANN, "observation", "The stove was as usual.", source=2)
    diary.add("notice", ANN, to=(VISITOR,), cause="contradiction", memory=sight)
    assert [tale.title for tale in told(diary)] == ["Robin's tale proves false"]


def test_a_rescue_runs_from_the_trouble_to_the_thanks():
    stove = {"place": "Cafe", "object": "Cafe:stove"}
    diary = Diary().add("object", VISITOR, text="on fire", **stove).add("object", text="on fire", **stove)
    diary.add("alarm", ANN, text="on fire", **stove).at("06:10").add("object", BOB, text="scorched", **stove)
    talk(diary.add("intend", ANN, verb="praise", source=4), ANN, BOB, "praise", intention=5)
    (tale,) = told(diary)
    assert [event.id for event in tale.events] == [1, 3, 4, 6]
    assert "After 10 minutes, Bob Roy left the stove scorched" in tale.text and "Ann thanked Bob" in tale.text


def test_a_campaign_is_summed_up():
    diary = talk(talk(Diary(), ANN, BOB, "canvass", "support"), VISITOR, CY, "canvass", "oppose", person=ANN)
    diary.add("vote", BOB, to=(ANN,)).add("result", ANN, text="mayor", votes={ANN: 1, CY: 0})
    (tale,) = told(diary)
    assert tale.title == "Ann Lee is elected mayor"
    assert "canvassed 2 people for Ann. Bob Roy promised a vote. Cy Fox would make no promise." in tale.text


def test_a_case_names_its_culprit_only_from_the_crime_or_the_verdict():
    diary = Diary().add("crime", CY, "Cafe", to=(ANN,), item="ring").add("case", ANN, text="A ring is gone.")
    talk(diary, VISITOR, BOB, "inquire", "alibi").add("verdict", BOB, result="innocent")
    assert "Cy Fox took Ann Lee's ring" in told(diary)[0].text
    (tale,) = chronicle(diary.events[1:])
    assert "accused Bob, and could not prove it" in tale.text and "Cy" not in tale.text


def test_a_carried_apology_mends_the_feud_and_is_a_favour_too():
    diary = talk(Diary().add("arrive", VISITOR, text="Robin"), ANN, BOB, "insult", "bristle")
    terms = {
        "request": 1,
        "pay": 4,
        "end": 0,
        "tasks": (Task("apology", "Apologise", BOB),),
        "text": "Say sorry",
    }
    diary.add("request", ANN, status="asked", **terms).add("request", ANN, status="promised", **terms)
    talk(diary, VISITOR, BOB, "apologise", "forgive", person=ANN).add("request", ANN, status="done", **terms)
    quarrel, favour = told(diary)
    assert "Robin carried Ann's apology to Bob, who accepted the apology." in quarrel.text
    assert favour.title == "A favour for Ann Lee" and "Ann paid Robin 4 coins" in favour.text


def test_a_long_story_is_told_by_its_two_ends():
    diary = Diary()
    for day in range(10):
        talk(diary.at("12:00", day), ANN, BOB, "insult", "retort")
    (tale,) = told(diary)
    assert (tale.text.count("insulted"), len(tale.events)) == (6, 20) and "4 more turns" in tale.text


PAIRS = st.permutations([ANN, BOB, CY, VISITOR]).map(lambda people: people[:2])
WEIGHTY = [
    name
    for name, verb in RULEBOOK.instances(Verb).items()
    if verb.weight > 4 or verb.final or name in ("deny", "accept")
]


@given(
    st.lists(st.tuples(PAIRS, st.lists(st.sampled_from(WEIGHTY), max_size=4), st.sampled_from([None, 1, 2])))
)
def test_whatever_is_said_no_line_is_in_two_stories_and_each_has_three(talks):
    diary = Diary()
    for pair, verbs, story in talks:
        talk(diary, *pair, *verbs, story=story)
    tales = told(diary)
    ids = [event.id for tale in tales for event in tale.events]
    assert len(ids) == len(set(ids))
    for tale in tales:
        assert len(tale.events) >= 3 and len({event.talk for event in tale.events}) > 1
        assert "{" not in tale.text and tale.text.endswith((".", "”"))


def test_the_page_has_the_stories_as_text():
    page = as_html(report(talk(talk(Diary(), "<b>Ann", BOB, "insult", "retort"), BOB, "<b>Ann", "insult")))
    assert "&lt;b&gt;Ann and Bob Roy fall out" in page


@pytest.mark.parametrize("save", sorted(Path("tests/store/formats").glob("*.smallville")), ids=str)
def test_the_command_reads_every_format(save, capsys):
    assert execute(["chronicle", str(save), "--json"]) == 0
    stories = json.loads(capsys.readouterr().out)["stories"]
    with SaveReader(save) as reader:
        ids = {event.id for event in reader.events()}
    assert all(story["title"] and story["text"] and ids.issuperset(story["events"]) for story in stories)
    assert execute(["chronicle", str(save)]) == 0
    assert (stories[0]["title"] if stories else "no stories") in capsys.readouterr().out
