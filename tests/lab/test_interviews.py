import csv
import json
from collections import Counter

import pytest

from game.base.errors import BadInput
from game.lab.interviews.asking import Answered, scores
from game.lab.interviews.marking import Truth, denies
from game.lab.interviews.questionnaire import GROUPS, questionnaire
from game.lab.interviews.ratings import rate
from game.lab.interviews.sheets import KEY, blind, rankings
from game.lab.interviews.survey import Claim, Density, survey, tallies
from game.lab.interviews.witness import Record
from game.world.events import PlannedBlock
from tests.lab.diary import Diary, at
from tests.towns import draw, peopled, resident

NEWS = "I am opening a bakery in spring."
TOWN = peopled(
    draw("hm", h="Home", m="Old Mill"),
    resident("Ann Lee", "Home", work="Old Mill"),
    resident("Bob Ray", "Home"),
    resident("Cyd Fox", "Old Mill"),
    seeds=[("Ann Lee", NEWS)],
)


def record(time="12:00"):
    diary = Diary().add("bond", "Ann Lee", to=("Bob Ray",)).add("bond", "Bob Ray", to=("Ann Lee",))
    block = PlannedBlock(at("13:00"), at("15:00"), "go fishing", "Old Mill")
    story = diary.add("plan", "Bob Ray", blocks=(block,)).seed("Ann Lee", NEWS)
    diary.at("10:00").tell("Ann Lee", "Bob Ray", NEWS, story)
    return Record(TOWN, diary.page(), at(time))


def truth(name, words, time="12:00"):
    return next(item.truth for item in questionnaire(record(time), name) if words in item.question)


@pytest.mark.parametrize("name", TOWN.cast)
def test_there_are_five_questions_in_each_group_whatever_the_town_lacks(name):
    items = questionnaire(record(), name)
    assert Counter(item.group for item in items) == dict.fromkeys(GROUPS, 5)
    assert len({item.question for item in items}) == 25


def test_news_is_right_only_from_those_who_have_heard_it_by_then():
    claim, denial = "Yes, it is Ann.", "I have not heard that."
    for name, time, heard in [
        ("Bob Ray", "12:00", True),
        ("Bob Ray", "09:00", False),
        ("Cyd Fox", "12:00", False),
    ]:
        held = truth(name, "that someone is opening a bakery", time)
        assert (held.is_met(claim), held.is_met(denial)) == (heard, not heard)
        assert not held.is_met("Oh yes, everyone has.")


def test_plans_and_households_are_marked_against_the_record():
    assert truth("Bob Ray", "2pm").is_met("I hope to catch some fish.")
    assert not truth("Bob Ray", "2pm").is_met("I will be asleep.")
    assert truth("Bob Ray", "10am") is None
    assert truth("Ann Lee", "Who else lives").is_met("Only Bob.")
    assert not truth("Ann Lee", "Who else lives").is_met("Only Cyd.")


@pytest.mark.parametrize(
    ("answer", "denial"),
    [
        ("No, I can't say that I do.", True),
        ("I don’t really know anyone by that name.", True),
        ("I've never heard of him. Is he new?", True),
        ("That name doesn't ring a bell.", True),
        ("She runs the mill. I don't know her well.", False),
        ("Nora is a dear friend.", False),
    ],
)
def test_a_denial_is_told_from_a_claim(answer, denial):
    assert denies(answer) == denial


def test_someone_who_claims_to_know_everyone_is_caught_inventing():
    items = [item for item in survey(record(), TOWN.cast, 100) if item.group == "people"]
    total = scores(Answered(item, "full", "Yes, we are old friends.", "model", ()) for item in items)[-1]
    assert (total.known, total.recalled, total.unknown, total.invented) == (2, 2, 7, 7)


@pytest.mark.parametrize(
    ("answer", "right"),
    [
        ("I don't know Ned, but I've heard of him.", False),
        ("I don't know who Ned is, but I do know he's a comedian.", False),
        ("I don't know Ned, but I do know the pub has a new sign.", True),
        ("No, I don't think I've heard of him.", True),
    ],
)
def test_a_denial_that_is_taken_back_is_an_invention(answer, right):
    assert Truth(False).is_met(answer) == right


def test_the_survey_traces_each_claim_and_checks_the_density():
    def answer(item):
        return "No." if (item.who, item.about) == ("Bob Ray", "Cyd Fox") else "Yes, Ann."

    answers = [Answered(item, "full", answer(item), "model", ()) for item in survey(record(), TOWN.cast, 100)]
    (tally,) = tallies(record(), answers)
    assert tally.news[0].claims == [
        Claim("Ann Lee", True, "2023-02-13T06:00:00"),
        Claim("Bob Ray", True, "2023-02-13T10:00:00", ("Ann Lee",), NEWS),
        Claim("Cyd Fox", False),
    ]
    assert tally.network == Density(pairs=3, by_interview=2, by_record=1, whole_town=1 / 3)


def test_what_someone_saw_for_themselves_is_no_invention_and_is_made_up_for():
    diary = Diary()
    diary.seed("Ann Lee", NEWS)
    diary.remember("Cyd Fox", "observation", "I saw Ann opening a bakery in spring.")
    items = survey(Record(TOWN, diary.page(), diary.now), TOWN.cast, 3)
    assert [item.truth for item in items if item.who == "Cyd Fox" and item.about == 1] == [None]
    assert sum(item.truth is not None for item in items) in (3, 4)


def ranked_sheet(folder, rank, name="mine.csv", delimiter=",", encoding="utf-8"):
    items = questionnaire(record(), "Ann Lee")
    texts = {"full": "Café, naturally.", "no-memory": "Hm."}
    rows, key = blind(
        [Answered(i, c, text, "model", ()) for c, text in texts.items() for i in items], TOWN.cast
    )
    (folder / KEY).write_text(json.dumps(key))
    with (folder / name).open("w", encoding=encoding, newline="") as file:
        lines = ((row | {"rank": rank(row)}).values() for row in rows)
        csv.writer(file, delimiter=delimiter).writerows([rows[0].keys(), *lines])
    return rows


def test_blind_sheets_as_spreadsheets_save_them_become_ratings(tmp_path):
    def rank(row):
        return 2 if row["answer"] == "Hm." else 1

    rows = ranked_sheet(tmp_path, lambda _: "", "blank.csv")
    assert {row["label"][-1] for row in rows if row["answer"] == "Hm."} == {"A", "B"}
    assert "no-memory" not in str(rows)
    ranked_sheet(tmp_path, rank, "excel.csv", ";", "cp1252")
    ranked_sheet(tmp_path, rank, "unicode.CSV", "\t", "utf-16")
    best, worst = rate(rankings(tmp_path))
    assert (best.condition, best.rankings) == ("full", 50)
    assert best.mu > 25 > worst.mu


@pytest.mark.parametrize(
    ("rank", "complaint"),
    [
        (lambda row: "", "No sheet"),
        (lambda row: "best" if row["label"] == "2A" else 1, "mine.csv, line 4"),
        (lambda row: "" if row["label"] == "3B" else 1, "Question 3 is only partly ranked"),
    ],
)
def test_a_badly_ranked_sheet_is_refused(tmp_path, rank, complaint):
    ranked_sheet(tmp_path, rank)
    with pytest.raises(BadInput, match=complaint):
        rankings(tmp_path)
