"""What the trace, the gazette and the report make of resolves, meetings and disputes."""

from game.cli.trace import Trace
from game.lab.measures.stories import stories
from game.lab.reports.report import as_data
from game.world.events import VISITOR
from tests.lab.diary import Diary, at, report
from tests.lab.test_gazette import paper


def meet(diary, host, guest):
    times = {"start": at("17:00"), "end": at("18:00"), "host": host}
    for who, other in ((guest, host), (host, guest)):
        diary.add("intend", who, "Cafe", to=(other,), text="a meeting", verb="attend", **times)
    return diary


def test_the_trace_follows_a_story_without_ties_or_chats():
    diary, lines = Diary(), []
    for cause, reason in (("tie", "my friend"), ("chat", "We had a chat."), ("insult", "Bob insulted me.")):
        diary.add("bond", "Ann", to=("Bob",), warmth=-0.25, trust=0.0, reason=reason, cause=cause, new=False)
    diary.add("mood", "Ann", text="hurt").add("notice", "Cy", to=("Bob",), text="Bob insulted Ann.")
    diary.add("intend", "Ann", to=("Bob",), text="give Bob a piece of my mind", verb="insult")
    diary.add(
        "outcome", "Ann", text="go to Cafe", verb="go", result="refused", reason="I'd rather not", source=1
    )
    Trace(lines.append).read(meet(diary, "Bob", "Cy").page())
    assert [line[7:] for line in lines[1:]] == [
        "Ann on Bob: Bob insulted me. (liking -0.25)",
        "Ann began to feel hurt",
        "Cy noticed: Bob insulted Ann.",
        "Ann resolved to give Bob a piece of their mind",
        "Ann refused to go to Cafe (I'd rather not)",
        "Cy arranged to meet Bob at Cafe, Monday at 17:00",
        "Bob arranged to meet Cy at Cafe, Monday at 17:00",
    ]


def test_meetings_beside_a_party_are_neither_its_guests_nor_gatherings():
    diary = meet(meet(Diary(), "Bob", "Cy"), "Di", "Ed")
    diary.decide("promise", "Ann", "Ann").decide("promise", "Flo", "Ann").at("17:00")
    for name in ("Ann", "Bob", "Cy", "Di", "Ed", "Flo"):
        diary.enter(name, "Cafe")
    data = as_data(report(diary.at("20:00").leave("Ann", "Cafe")))
    assert [each["came"] for each in data["gatherings"]] == [["Flo"]]
    assert [each["came"] for each in data["meetings"]] == [["Cy"], ["Ed"]]
    assert "meeting" not in paper(diary)[1]


def test_a_dispute_passes_no_story_on():
    diary = Diary()
    story = diary.seed("Ann", "Cy cheats at cards.")
    diary.tell("Ann", "Bob", "Cy cheats.", story, verb="canvass")
    diary.tell("Bob", "Cy", "You ought to know.", story, verb="warn")
    diary.tell("Cy", VISITOR, "That is not true.", story, verb="deny")
    assert list(stories(diary.events, diary.memories)[0].knowers) == ["Ann", "Bob"]


def test_the_gazette_prints_no_secret():
    diary = Diary()
    story = diary.seed("Ann", "I cannot read.")
    for teller, hearer in (("Ann", "Bob"), ("Bob", "Cy")):
        diary.add("say", teller, to=(hearer,), story=story)
        heard = {"source": len(diary.events), "speaker": teller, "story": story, "gist": "Ann cannot read."}
        diary.remember(hearer, "heard", "Ann cannot read.", secret=True, **heard)
    assert "read" not in paper(diary)[1]
