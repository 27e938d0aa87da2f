"""The light-depth prompt for a line: shared examples, then one move and one memory."""

from game.llm.question import Prompt
from game.mind.asking import Primer
from game.mind.bonds import tie_in
from game.mind.mind import Mind
from game.mind.talk import Move, Talk
from game.words import as_sentence, keywords

# Talks under way at the same time each use their own examples, and so keep their own slot in the
# server's prompt cache. The examples also keep the town from having one voice.
CHANNELS = (
    Primer(
        "Write neighbours' small talk, one short spoken line at a time.",
        (
            (
                'Nora (wry) tells Ben: "My sourdough starter died."',
                "Nora: Sad news, Ben. My sourdough starter died.",
            ),
            ("Ben (gentle) asks Nora about it.", "Ben: Oh no. Will you start a new one?"),
            ("Nora answers.", "Nora: Probably, once I've finished sulking."),
            ("Ben encourages Nora.", "Ben: Good. I'd miss your bread too much."),
        ),
    ),
    Primer(
        "Script everyday village chat, one short spoken line at a time.",
        (
            (
                'Ada (brisk) tells Sid: "Wasps have nested in my shed."',
                "Ada: Well, Sid, wasps have nested in my shed.",
            ),
            ("Sid (slow) asks Ada about it.", "Sid: Have they stung you yet?"),
            ("Ada answers.", "Ada: Twice, and I only wanted the rake."),
            ("Sid gives Ada some advice.", "Sid: Wait for the frost. The rake can keep."),
        ),
    ),
    Primer(
        "Voice two townspeople chatting, one short spoken line at a time.",
        (
            (
                'Gus (loud) tells Ivy: "I won a canoe in a raffle."',
                "Gus: Would you believe I won a canoe in a raffle?",
            ),
            ("Ivy (dry) asks Gus about it.", "Ivy: Can you even swim, Gus?"),
            ("Gus answers.", "Gus: Not a stroke, but I'm keeping it."),
            ("Ivy gives an opinion.", "Ivy: Then I think it belongs on your lawn."),
        ),
    ),
)
_KIN = ("wife", "husband", "partner", "mother", "father", "son", "daughter", "sister", "brother")
EXAMPLE_WORDS = keywords("Nora Ben sourdough Ada Sid wasps rake Gus Ivy canoe raffle")


def _kinship(mind: Mind, listener: str) -> list[str]:
    """Only a tie that both know of, such as "my wife": the cue is in the other's prompt too."""
    bond = mind.state.bonds.get(listener)
    tie = tie_in(bond.relation) if bond else ""
    return [f"to their {tie}"] if tie in _KIN else []


def cue_line(mind: Mind, talk: Talk, move: Move) -> Prompt:
    """The cue stays in the prompt, so it holds only what is said aloud."""
    persona = mind.persona
    cue = persona.first_name
    if not any(line.who == mind.name for line in talk.lines):
        manner = persona.voice.split(", ") if persona.voice else persona.traits
        cue += f" ({', '.join([*manner[:2], *_kinship(mind, move.listener)]) or 'plain'})"
    cue += f" {move.direction}"
    if move.news:
        cue += f' {mind.first_name_of(move.listener)}: "{move.news[:300]}"'
    cue = as_sentence(cue)
    turns = []
    for line in talk.lines:
        turns += [line.cue, f"{line.who.split()[0]}: {line.text.removeprefix(line.hello).strip()}"]
    opening = f"{persona.first_name}: {move.lead}".strip()
    return CHANNELS[talk.channel].write(*turns, cue, opening=opening, tokens=48 if move.news else 30)
