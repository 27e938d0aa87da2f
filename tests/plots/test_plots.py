"""A mystery and an election."""

from dataclasses import replace

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from game.base.errors import BadInput
from game.behaviours.canvassing import Campaign
from game.behaviours.trade import UNIMPRESSED
from game.content.plots import Election, Mystery
from game.lab.measures.goals import progress
from game.llm.embedding import HashedWords
from game.llm.queue import QuestionQueue
from game.mind import opinions
from game.mind.persona import Habit
from game.plots.favours.progress import HELPED
from game.plots.mystery.crime import Case
from game.plots.mystery.inquiry import RASH
from game.plots.opening import skip_to_arrival
from game.rulebook import RULEBOOK
from game.sim.runner import Runner
from game.sim.simulation import Simulation
from game.world.clock import DAY, HOUR
from game.world.commands import Approach, Correct, Say, Whisper
from game.world.events import VISITOR
from tests.plots.street import Street, verbs
from tests.towns import peopled, resident
from tests.village import ANN, BO, CY, TOWN, at

NAMES = ("Di Roy", "Ed Fox", "Flo Gray", "Gil Hart")
LOITERERS = [
    resident(
        name,
        "Ivy House",
        routine=(Habit(9 * HOUR, "sit on the bench", 20 * HOUR, "Mill Park"),),
        knows={other: "a neighbour" for other in NAMES if other != name},
    )
    for name in NAMES
]
ASK = ("What did you see?", "inquire")


def standing(street):
    return progress(street.sim.content, street.events, [], street.sim.tick)[-1]


def case(seed=0, **options):
    street = Street(ANN, *LOITERERS, mystery=Mystery(), seed=seed, **options)
    while not street.happened("case"):
        street.wait(minutes=30)
    return street, street.sim.state(Case).crime


@settings(max_examples=4, derandomize=True, deadline=None, phases=[Phase.generate])
@given(st.integers(0, 999))
def test_only_the_culprit_was_seen_at_the_scene_and_denies_it(seed):
    street, crime = case(seed)
    heard = []
    for name in street.sim.minds:
        street.talk(name)
        opinions.feel(street.mind(name), VISITOR, HELPED)
        heard += street.talk(name, *ASK)
    seen = " ".join(line.fact for line in heard if line.verb == "testify")
    deniers = [line.who for line in heard if line.verb == "alibi" and line.venue != crime.place]
    assert [name for name in deniers if name in seen] == [crime.culprit]


def test_a_witness_names_nobody_to_someone_they_distrust():
    street, crime = case()
    witness = next(name for name in NAMES if name not in (crime.culprit, crime.victim))
    street.talk(witness, "You fool.", "insult")
    assert verbs(street.talk(witness, *ASK))[-2:] == ["alibi", "withhold"]


def test_a_present_loosens_a_tongue_even_if_it_does_not_please():
    street, crime = case()
    witness = next(name for name in NAMES if name not in (crime.culprit, crime.victim))
    street.talk(witness)
    opinions.feel(street.mind(witness), VISITOR, RASH)
    assert "withhold" in verbs(street.talk(witness, *ASK))
    for memory in (1, 2):
        opinions.feel(street.mind(witness), VISITOR, UNIMPRESSED, memory)
    assert "withhold" not in verbs(street.talk(witness, *ASK))


def test_the_culprit_owns_up_and_the_case_is_won():
    street, crime = case()
    assert crime.culprit not in str(standing(street))
    assert crime.motive in street.talk(crime.culprit, "It was you.", "accuse")[-1].text
    assert standing(street).won and "helped" in street.causes(crime.victim, "visitor")


@pytest.mark.parametrize(("answer", "verdicts"), [("Yes, I am.", 1), ("No, forget it.", 0)])
def test_a_line_that_is_taken_for_an_accusation_counts_only_once_it_is_confirmed(answer, verdicts):
    street, crime = case(instincts=True)
    street.do(Say(crime.culprit, "You stole it, admit it."))
    street.wait(minutes=2)
    assert verbs(street.happened("say", crime.culprit))[-1] == "challenge"
    assert not street.happened("verdict")
    street.do(Say(crime.culprit, answer))
    street.wait(minutes=4)
    assert len(street.happened("verdict")) == verdicts


def test_wrong_accusations_cost_trust_and_then_the_case():
    street, crime = case()
    first, second = [name for name in street.sim.minds if name not in (crime.culprit, crime.victim)][:2]
    street.talk(second)
    street.talk(first, "It was you.", "accuse")
    assert street.mind(first).trust(VISITOR) < -0.3 and "rash" in street.causes(second, "visitor")
    assert not standing(street).lost
    street.talk(second, "It was you.", "accuse")
    street.talk(crime.culprit, "It was you.", "accuse")
    assert standing(street).lost and len(street.happened("verdict")) == 2


def skipped(*cast, **scenario):
    runner = Runner(
        Simulation.start(peopled(TOWN, *cast, **scenario), RULEBOOK, HashedWords()), QuestionQueue(None)
    )
    skip_to_arrival(runner)
    return runner.sim


def test_a_new_game_skips_to_a_lively_hour_unless_it_has_a_goal():
    assert skipped(ANN, BO).tick % DAY == 9 * HOUR
    assert skipped(ANN, BO, election=Election("mayor", at("18:00"))).tick % DAY == 6 * HOUR


def test_a_town_where_no_crime_can_happen_says_so():
    with pytest.raises(BadInput, match="public place"):
        skipped(ANN, mystery=Mystery())


RACE = Election("mayor", at("12:00"), ("Ann Lee", "Bo Diaz"))
VOTERS = (replace(ANN, knows={}), replace(BO, knows={}), CY, resident("Di Roy", "Rose Cottage"))


@pytest.mark.parametrize(
    ("plea", "votes"),
    [
        ("", {"Bo Diaz": 2, "Ann Lee": 1}),
        ("Vote for Ann!", {"Bo Diaz": 2, "Ann Lee": 2}),
        ("Vote for me!", {"Bo Diaz": 2, "Ann Lee": 1, VISITOR: 1}),
    ],
)
def test_canvassing_changes_the_count(plea, votes):
    street = Street(
        *VOTERS, election=RACE, script={"respond": lambda asked: "Likely" if plea else "Unlikely"}
    )
    if plea:
        assert verbs(street.talk("Di", plea, "canvass")) == ["support"]
    street.until(RACE.at)
    assert street.happened("result")[0].votes == votes and not standing(street).won


def test_a_candidates_sister_is_not_talked_round():
    street = Street(*VOTERS, election=RACE, script={"respond": "Likely"})
    assert verbs(street.talk("Cy", "Vote for Ann!", "canvass")) == ["oppose"]


def test_a_voter_remembers_why_and_the_campaign_ends():
    street = Street(*VOTERS, election=RACE, script={"respond": "Unlikely"})
    street.talk("Di", "Vote for Bo.", "canvass")
    street.until(RACE.at)
    assert "I voted for Bo Diaz. Bo is my brother." in [each.text for each in street.remembered("Cy")]
    assert street.results("", "campaign") == ["done", "done"] and standing(street).won


def test_a_visitor_who_was_misheard_is_no_candidate():
    street = Street(*VOTERS, election=RACE)
    street.do(Approach("Di Roy"))
    street.do(Say("Di Roy", "Will you be voting?", verb="canvass"))
    street.wait(minutes=4)
    street.do(Correct("Di Roy", "ask"))
    street.until(RACE.at)
    assert VISITOR not in street.happened("result")[0].votes


def test_a_late_candidate_campaigns_until_the_vote():
    race = replace(RACE, at=RACE.at + 9 * DAY)
    street = Street(*VOTERS, election=race, script={"aim": "Election"})
    street.do(Whisper("Di Roy", "You want to be mayor."))
    street.wait(minutes=10)
    assert street.mind("Di").agenda.open(Campaign)[0].end > race.at
