from game.lab.measures.gatherings import gatherings
from game.lab.measures.stories import stories
from game.world.events import VISITOR
from tests.lab.diary import Diary, at


def test_news_is_traced_back_through_those_who_first_told_it():
    diary = Diary()
    diary.seed("Di", "Nobody knows this.")
    party = diary.seed("Ann", "I am having a party.")
    diary.at("09:00").tell("Ann", "Bob", "Come to my party.", party)
    diary.at("10:00").tell("Bob", "Cy", "Ann has a party.", party)
    diary.at("11:00").tell("Ann", "Cy", "Come to my party.", party)
    diary.at("12:00").tell("Cy", VISITOR, "There is a party.", party)

    story, secret = stories(diary.events, diary.memories * 2)  # a memory comes again once it is rated
    assert (story.text, story.origin, story.reach, secret.reach) == ("I am having a party.", "Ann", 3, 1)
    assert [telling.first for telling in story.tellings] == [True, True, False, True]
    assert [telling.teller for telling in story.chain(VISITOR)] == ["Ann", "Bob", "Cy"]
    assert story.knowers["Cy"] == at("10:00")
    assert story.chain("Ann") == story.chain("Di") == []


def test_the_visitor_is_the_origin_of_what_they_say():
    diary = Diary()
    diary.tell(VISITOR, "Ann", "The well is dry.")
    (story,) = stories(diary.events, diary.memories)
    assert (story.origin, story.text, story.reach) == (VISITOR, "The well is dry.", 1)


def test_a_gathering_accounts_for_everyone_who_heard_of_it():
    diary = Diary()
    party = diary.seed("Ann", "I am having a party.")
    diary.decide("promise", "Ann", "Ann", party)
    for name in ("Bob", "Cy", "Di", "Ed", "Flo", "Gil", "Hal"):
        diary.tell("Ann", name, "Come!", party)
    for name in ("Bob", "Cy", "Di", "Ed", "Flo"):
        diary.decide("promise", name, "Ann", party)
    diary.decide("withdraw", "Flo", "Ann", party, "has a cold").decide(
        "decline", "Gil", "Ann", party, "works"
    )
    diary.at("16:00").enter("Ann", "Cafe").enter("Bob", "Cafe").enter("Cy", "Cafe").enter("Hal", "Cafe")
    diary.at("17:05").leave("Cy", "Cafe").add("refuse", "Di", "Cafe", text="full")
    diary.at("21:00").tell("Bob", "Ivy", "There was a party.", party)

    (gathering,) = gatherings(diary.events, stories(diary.events, diary.memories), diary.now)
    assert (gathering.host, gathering.came) == ("Ann", ["Bob"])
    assert {guest.name: guest.reason for guest in gathering.guests} == {
        "Bob": "",
        "Cy": "stayed only 5 minutes",
        "Di": "turned away: full",
        "Ed": "did not turn up",
        "Flo": "has a cold",
        "Gil": "works",
        "Hal": "never decided",
    }
