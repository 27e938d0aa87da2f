"""The opening of a game, and an election."""

from dataclasses import replace

import pytest

from game.base.errors import BadInput
from game.behaviours.canvassing import Campaign
from game.content.plots import Election, Mystery
from game.lab.measures.goals import progress
from game.llm.embedding import HashedWords
from game.llm.queue import QuestionQueue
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


def standing(street):
    return progress(street.sim.content, street.events, [], street.sim.tick)[-1]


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
