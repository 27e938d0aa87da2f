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
    assert paper(diary, day=1) == ("A quiet day in Drawn", "There is no news.")


def test_it_prints_what_was_said_aloud_and_neither_thoughts_nor_sources():
    diary = Diary().add("whisper", to=("Ann",), text="You resent Bob.")
    secret = diary.seed("Ann", "I resent Bob, and will sell the mill.")
    diary.decide("promise", "Ann", "Ann", secret, day=1)
    assert paper(diary)[1] == "There is no news."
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


def test_meetings_and_chats_are_no_news():
    diary = Diary().at("10:00").add("talk", "Ann", "Cafe", to=("Ann", "Cy"), talk=1)
    diary.add("bond", "Ann", to=("Cy",), new=True).add("bond", "Cy", to=("Ann",), new=True)
    assert paper(diary)[1] == "There is no news."


def test_changes_in_lives_are_printed_with_the_biggest_first():
    diary = Diary().add("hire", "Cy", "Cafe", to=("Bob",)).add("intend", "Bob", "Cafe", verb="quit")
    diary.add("tie", "Ann", "Cafe", to=("Bob",), text="parted", result="begun", source=1)
    titles = [item.title for item in gazette(TOWN, diary.events, [], at("12:00")).items]
    assert titles == ["Ann and Bob parted", "Bob leaves Cafe", "Cy starts at Cafe"]


def test_a_want_that_is_met_is_printed_unless_it_was_a_secret():
    diary = Diary()
    for who, deed, secret in (("Ann", "mend the mill", False), ("Bob", "learn to read", True)):
        diary.add("want", who, result="met", deed=deed, story=0)
        diary.remember(
            who, "observation", "I did it.", gist="I did it.", source=len(diary.events), secret=secret
        )
    assert paper(diary)[1] == "Ann managed to mend the mill."


def test_only_the_most_retold_happening_is_printed():
    diary = Diary()
    for who, text, hearers in (("Ann", "I won a prize.", ("Bob", "Cy")), ("Bob", "I lost a sock.", ("Cy",))):
        story = diary.seed(who, text)
        diary.add("happening", who, text=text, story=story, fortune=1)
        for hearer in hearers:
            diary.tell(who, hearer, text, story)
    assert paper(diary) == ("Good news for Ann", "Ann won a prize.")
