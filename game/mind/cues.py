"""The light-depth prompt for a line: examples of its kind of move, then only what that move needs."""

from game.llm.question import Prompt
from game.mind.asking import Primer
from game.mind.hearsay import point_of
from game.mind.mind import Mind
from game.mind.talk import ANSWERING, Move, Talk
from game.words import as_sentence, keywords

NEWS = Primer(
    "Write what a neighbour says, in one short spoken line.",
    (
        ('Nora (wry) tells Ben: "My sourdough starter died."', "Nora: Well, my sourdough starter died."),
        (
            'Ada (brisk) invites Sid: "Gus is hosting a quiz at the chapel on Friday from 7pm to 9pm."',
            "Ada: Gus is hosting a quiz at the chapel on Friday from 7pm to 9pm. Would you like to come?",
        ),
        ('Gus (loud) tells Ivy: "Sid is selling his canoe."', "Gus: I heard Sid is selling his canoe!"),
        (
            'Ivy (dry) introduces themselves to Ben: "I\'m a vet who flies kites."',
            "Ivy: I'm a vet, and I fly kites.",
        ),
    ),
)
# Without names: shown who speaks, a small model mixes them up with those who are spoken of. It keeps to
# the point if it first says how the other feels, and then picks up their words.
REMARKS = Primer(
    "Say how a neighbour feels, then reply with one short, sensible remark that picks up their words.",
    tuple(
        (f"Neighbour: {news}", f"Feels {feeling}. Reply: {remark}")
        for news, feeling, remark in (
            ("My sourdough starter died.", "sad", "Oh no, your starter! After all that feeding."),
            ("I won a canoe, and I cannot swim.", "amused", "A canoe? Then stay near the bank!"),
            ("Ada says my hedge is ugly.", "hurt", "Ugly? What a harsh thing to say."),
            ("I want to learn the cello.", "hopeful", "The cello! I hope you enjoy it."),
            ("Whistling on buses should be a crime.", "annoyed", "A crime? You really do hate whistling."),
            ("Sid mended my gate for nothing.", "grateful", "For nothing? How kind of him."),
            ("I'm a vet, and I fly kites.", "proud", "A vet! That must be rewarding work."),
            ("Half my customers never pay on time.", "annoyed", "Half of them? That must be maddening."),
            ("I heard Gus dropped the wedding cake.", "amused", "The wedding cake! Poor Gus."),
            ("I am knitting a scarf, and it gets wider.", "puzzled", "Wider? You may end up with a blanket."),
            ("This street needs more trees.", "firm", "More trees? Yes, that would be an improvement."),
            ("I have swum daily for nine years.", "proud", "Nine years! That takes some discipline."),
        )
    ),
)
COURTESIES = Primer(
    "Voice a townsperson's everyday courtesies, in one short line.",
    (
        ("Nora (wry) asks how they are.", "Nora: Morning. What's new with you?"),
        ("Ben (gentle) asks what they do for a living.", "Ben: What keeps you busy around here?"),
        ("Gus (loud) is invited, and accepts.", "Gus: Yes, I wouldn't miss it!"),
        (
            'Ada (brisk) wants news from Sid: "Sid is mending a barn."',
            "Ada: How's the barn coming along?",
        ),
        (
            'Sid (slow) says how this is going: "I am mending a barn."',
            "Sid: I'm still at it. Thanks for asking.",
        ),
        ("Ivy (dry) is sorting the post, and takes leave.", "Ivy: Well, I must get back to the post."),
        ("Ada (warm) has things to do, and takes leave.", "Ada: I'll let you get on. See you later."),
    ),
)
PRIMERS = (NEWS, REMARKS, COURTESIES)
EXAMPLE_WORDS = keywords("Nora Ben sourdough Ada Sid Gus Ivy canoe kites cello barn")


def cue_line(mind: Mind, talk: Talk, move: Move) -> Prompt:
    persona = mind.persona
    if move.name == "react":
        last = talk.lines[-1]
        news = point_of(last.text.removeprefix(last.hello), persona.first_name)
        opening = f"Reply: {move.lead}" if move.lead else "Feels"
        return REMARKS.write(f"Neighbour: {news}", opening=opening, tokens=30, temperature=0.2)

    manner = (persona.voice.split(", ") if persona.voice else [*persona.traits, "plain"])[0]
    invited = "is invited, and " * (move.name in ANSWERING)
    cue = f"{persona.first_name} ({manner}) {invited}{move.direction}"
    if move.news:
        them = "" if move.name == "update" else f" {mind.first_name_of(move.listener)}"
        cue += f'{them}: "{move.news[:300]}"'
    opening = f"{persona.first_name}: {move.lead}".strip()
    if move.name in ("tell", "pass on", "invite", "introduce"):
        return NEWS.write(cue, opening=opening, tokens=48, temperature=0.2)
    return COURTESIES.write(as_sentence(cue), opening=opening, tokens=22, temperature=0.3)
