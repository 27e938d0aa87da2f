from game.lab.reports.gazette import gazette
from tests.lab.diary import Diary, at
from tests.towns import draw, peopled, resident

TOWN = peopled(draw("h", h="Home"), *(resident(name, "Home") for name in ("Ann", "Bob", "Cy")))


def paper(diary, day=0):
    found = gazette(TOWN, diary.events, diary.memories, at("12:00", day))
    return found.headline, "\n".join(item.text for item in found.items)


def test_trouble_leads_the_paper_on_its_own_day_only():
    diary = (
        Diary().at("08:30").add("alarm", "Ann", "Cafe:kitchen", object="Cafe:kitchen:sink", text="leaking")
    )
    diary.at("08:42").add("object", "Bob", "Cafe:kitchen", object="Cafe:kitchen:sink", text="mended")
    headline, text = paper(diary)
    assert headline == "Sink leaking at Cafe"
    assert "Ann found the sink leaking in the kitchen of Cafe at 8:30am. Bob had dealt with it 12 min" in text
    assert paper(diary, day=1) == ("Tuesday in Drawn", "Hardly a word was spoken.")


def test_it_prints_what_was_said_aloud_and_neither_thoughts_nor_sources():
    diary = Diary().add("whisper", to=("Ann",), text="You resent Bob.")
    secret = diary.seed("Ann", "I resent Bob, and will sell the mill.")
    diary.decide("promise", "Ann", "Ann", secret, day=1)
    assert paper(diary)[1] == "Hardly a word was spoken."
    diary.events.pop()
    diary.tell("Ann", "Cy", "The mill is for sale.", secret)
    diary.tell("Cy", "Bob", "They are selling the mill.", secret)
    headline, text = paper(diary)
    assert headline == "The talk of the town"
    assert "The mill is for sale." in text
    assert "resent" not in text
    assert "Ann" not in text


def test_a_gathering_is_announced_and_then_reported():
    diary = Diary().decide("promise", "Bob", "Ann", day=1).decide("promise", "Cy", "Ann", day=1)
    diary.at("17:00", 1).enter("Bob", "Cafe").at("19:00", 1).leave("Bob", "Cafe")
    assert "Tuesday at 5pm, Cafe. The host: Ann. 2 guests have said yes" in paper(diary)[1]
    headline, text = paper(diary, day=1)
    assert headline == "1 guest gathers at Cafe"
    assert "drew Bob. The host: Ann. Cy had promised" in text


def test_only_a_first_meeting_is_news():
    diary = Diary().add("bond", "Ann", to=("Bob",)).add("bond", "Bob", to=("Ann",)).at("10:00")
    diary.add("bond", "Ann", to=("Bob",)).add("bond", "Ann", to=("Cy",)).add("bond", "Cy", to=("Ann",))
    assert "Ann met Cy." in paper(diary)[1].splitlines()
