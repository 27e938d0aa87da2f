from dataclasses import replace

from game.content.content import Scenario
from game.content.goals import Gather, Spread, Trace
from game.lab.measures.goals import progress
from game.world.commands import Happening, Say
from game.world.events import VISITOR
from tests.lab.diary import Diary, at
from tests.towns import draw, generate, live, peopled


def standing(goal, diary):
    (found,) = progress(peopled(draw("."), goals=(goal,)), diary.events, diary.memories, diary.now)
    return "won" if found.won else "lost" if found.lost else found.done


def party(host):
    diary = Diary().decide("promise", "Ann", host).decide("promise", "Bob", host)
    return diary.at("17:00").enter("Ann", "Cafe").enter("Cy", "Cafe").at("17:30").enter("Bob", "Cafe")


def test_guests_count_once_they_have_promised_and_stayed():
    goal, diary = Gather(text="", people=2), party(VISITOR)
    assert standing(goal, diary) == 1
    assert standing(goal, diary.at("17:50")) == "won"
    assert standing(goal, party("Di").at("17:50")) == 0


def test_nothing_counts_after_the_deadline_and_what_is_won_stays_won():
    diary = party(VISITOR).at("23:00")
    assert standing(Gather(text="", people=2, deadline=at("17:40")), diary) == "lost"
    assert standing(Gather(text="", people=2, deadline=at("18:00")), diary) == "won"


def test_a_rumour_must_arrive_through_others():
    goal, diary = Spread(text="", to="Cy", about=("Rat",)), Diary()
    other = diary.tell(VISITOR, "Ann", "Let us celebrate.")
    diary.tell("Ann", "Cy", "We celebrate.", other)
    assert standing(goal, diary) == 0
    rumour = diary.tell(VISITOR, "Ann", "There are rats in the mill.")
    assert standing(goal, diary) == 1
    diary.tell("Ann", "Bob", "Rats!", rumour)
    assert standing(goal, diary) == 2
    diary.at("09:00").tell("Bob", "Cy", "Rats!", rumour)
    diary.at("10:00").tell(VISITOR, "Cy", "So you heard.")
    assert standing(goal, diary) == "won"


def test_a_rumour_still_counts_once_it_is_restated_in_other_words():
    diary = Diary()
    diary.tell(VISITOR, "Ann", "There are rats in the mill.")
    diary.memories.append(replace(diary.memories[-1], gist="The mill has vermin."))
    assert standing(Spread(text="", to="Cy", about=("rat",)), diary) == 1


def test_speaking_to_the_one_who_must_hear_it_from_others_loses():
    diary = Diary()
    diary.tell(VISITOR, "Cy", "Good morning.")
    assert standing(Spread(text="", to="Cy"), diary) == "lost"


def test_a_rumour_is_traced_by_hearing_it_from_its_source_after_someone_else():
    goal, diary = Trace(text="", source="Ann", about=("gold",)), Diary()
    rumour = diary.seed("Ann", "There is gold in the creek.")
    diary.tell("Ann", VISITOR, "Gold!", rumour)
    diary.tell("Ann", "Bob", "Gold!", rumour)
    assert standing(goal, diary) == 0
    diary.at("09:00").tell("Bob", VISITOR, "Gold!", rumour)
    assert standing(goal, diary) == 1
    diary.at("10:00").tell("Ann", VISITOR, "Gold!", rumour)
    assert standing(goal, diary) == "won"


def test_a_goal_can_be_won_in_a_real_town():
    town = generate(4)
    words = "I am hosting a concert at Alder Green today from 3pm to 4pm. Will you come?"
    script = tuple(Happening(at("09:00"), Say(name, words)) for name in town.cast)
    town = replace(town, scenario=Scenario(happenings=script, goals=(Gather(text="", people=1),)))
    history = live(town, 10)
    assert progress(town, history.events, history.memories, history.tick)[0].won
