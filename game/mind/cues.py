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
# Without names: shown who speaks, a small model mixes them up with those who are spoken of.
REMARKS = Primer(
    "Reply to a neighbour's news with one short, sensible remark.",
    (
        (
            "Neighbour: My sourdough starter died.\n(gentle)",
            "Reply: Oh no, after all that feeding. I'm sorry.",
        ),
        ("Neighbour: I won a canoe, and I cannot swim.\n(dry)", "Reply: Ha! Then please stay near the bank."),
        (
            "Neighbour: Ada says my hedge is ugly.\n(loud)",
            "Reply: Ouch, that's harsh! Don't take it to heart.",
        ),
        ("Neighbour: I want to learn the cello.\n(brisk)", "Reply: Go for it. It's never too late to start."),
        ("Neighbour: Shops should stay open later.\n(cold)", "Reply: If you say so. I'm not convinced."),
        (
            "Neighbour: Sid mended my gate for nothing.\n(warm)",
            "Reply: How kind of him! You must be pleased.",
        ),
        ("Neighbour: I'm a vet, and I fly kites.\n(shy)", "Reply: A vet! That must be rewarding work."),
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
    manner = (persona.voice.split(", ") if persona.voice else [*persona.traits, "plain"])[0]
    if move.name == "react":
        last = talk.lines[-1]
        manner = "cold" if "cold" in move.direction else manner
        cue = f"Neighbour: {point_of(last.text.removeprefix(last.hello), persona.first_name)}\n({manner})"
        return REMARKS.write(cue, opening=f"Reply: {move.lead}".strip(), tokens=28, temperature=0.2)

    invited = "is invited, and " * (move.name in ANSWERING)
    cue = f"{persona.first_name} ({manner}) {invited}{move.direction}"
    if move.news:
        them = "" if move.name == "update" else f" {mind.first_name_of(move.listener)}"
        cue += f'{them}: "{move.news[:300]}"'
    opening = f"{persona.first_name}: {move.lead}".strip()
    if move.name in ("tell", "pass on", "invite", "introduce"):
        return NEWS.write(cue, opening=opening, tokens=48, temperature=0.2)
    return COURTESIES.write(as_sentence(cue), opening=opening, tokens=22, temperature=0.3)
