"""The sentence for each kind of event, in the past tense, so that it fits "you" as well as a name."""

from game.behaviours.escort import Follow, Go, Help, Lead
from game.behaviours.gatherings.attending import Attend, Prepare
from game.mind.goals import Goal
from game.rulebook import RULEBOOK
from game.world import events
from game.world.pockets import MONEY

# A line by its verb, or a feeling by its cause. Those that can be answered end with whoever answers.
MOVES = {
    "insult": "{who} insulted {other}",
    "sneer": "{who} sneered at {other}",
    "confront": "{who} confronted {other}",
    "apologise": "{who} apologised to {other}",
    "flirt": "{who} flirted with {other}",
    "confess": "{who} made a declaration of love to {other}",
    "invite": "{who} proposed a meeting to {other}",
    "confide": "{who} trusted {other} with the secret",
    "betray": "{who} gave the secret away to {other}",
    "warn": "{who} warned {other} of what was being said",
    "deny": "{who} denied it to {other}",
    "praise": "{who} thanked {other}",
    "wish": "{who} spoke of it to {other}",
    "appeal": "{who} spoke of it to {other}",
    "befriend": "{who} offered friendship to {other}",
    "broach": "{who} told a hard truth to {other}",
    "leave": "{who} broke up with {other}",
    "date": "{who} and {other} spent time together",
    "stood_up": "{who} waited in vain for {other}",
    "lie": "{who} decided that {other} had not told the truth",
    "contradiction": "{who} saw that it was not so",
}
ANSWERS = {
    "bristle": "took offence",
    "stung": "was hurt",
    "retort": "hit back",
    "defy": "refused to apologise",
    "apologise": "apologised",
    "forgive": "accepted the apology",
    "rebuff": "would not accept the apology",
    "requite": "welcomed it",
    "reject": "said no",
    "accept": "said yes",
    "decline": "said no",
    "offer": "offered to help",
    "refer": "knew whom to ask",
    "welcome": "felt the same",
    "demur": "was not so sure",
    "take_heart": "took it well",
    "recoil": "took it badly",
}
_TIES = {
    ("friends", "begun"): "{who} and {to} became friends",
    ("couple", "begun"): "{who} and {to} became a couple",
    ("parted", "begun"): "{who} and {to} parted",
    ("estranged", "begun"): "{who} and {to} stopped speaking",
    ("estranged", "ended"): "{who} and {to} made peace",
}
_ERRANDS = [name for name, goal in RULEBOOK.classes(Goal).items() if goal.errand]


def wording(event: events.Event) -> str:
    """Its sentence, with blanks for a `Voice` to fill. Empty for footsteps and bookkeeping."""
    match event:
        case events.Refused():
            return "{who} was turned away from {place}: {text}"
        case events.Ushered():
            return "{who} had to leave {place}"
        case events.Knocked():
            return "{who} knocked at {place}" if event.to else "{who} knocked at {place}, and nobody answered"
        case events.Admitted():
            return "{who} let {to} into {place}" if event.who else "{to} got the key to {place}"
        case events.Rebuffed():
            return "{who} kept {to} on the doorstep"
        case events.Acted():
            return "{who}: {text}"
        case events.ObjectChanged():
            return "{who} left the {thing} {text}" if event.who else "the {thing} was {text}"
        case events.Alarmed():
            return "{who} dropped everything: the {thing} was {text}"
        case events.TalkBegan():
            return "{to} began to talk"
        case events.Said():
            return '{who}: "{text}"'
        case events.Whispered():
            return '{to} heard an inner voice: "{text}"'
        case events.Planned():
            return "{who} planned the day"
        case events.Intended(verb=Attend.name):
            return "{who} arranged to {aim}" if event.to else "{who} decided to {aim}"
        case events.Intended(verb=verb) if verb in _ERRANDS or (verb == Prepare.name and event.to):
            return "{who} agreed to {aim}"
        case events.Intended():
            return "{who} resolved to {aim}"
        case events.Outcome(result="done", verb=Go.name | Lead.name) if event.place:
            return "{who} reached {place}"
        case events.Outcome(result="done", verb=Follow.name | Help.name):
            return "{who} came along for long enough, and left"
        case events.Outcome(result="done"):
            return "{who} managed to {aim}"
        case events.Outcome(result="refused"):
            return "{who} refused to {aim}"
        case events.Outcome():
            return "{who} gave up the plan to {aim}"
        case events.BondChanged():
            return "{who} on {to}: {reason}"
        case events.TieChanged():
            return _TIES.get((event.text, event.result), "")
        case events.WantChanged(result="begun"):
            return "{who} set out to {deed}"
        case events.WantChanged(result="met"):
            return "{who} managed to {deed}, thanks to {to}" if event.to else "{who} managed to {deed}"
        case events.WantChanged():
            return "{who} gave up trying to {deed}"
        case events.Happened():
            return "{who} had good luck: “{text}”" if event.fortune > 0 else "{who} had bad luck: “{text}”"
        case events.Hired():
            return "{who} took the job that {to} had left"
        case events.Noticed():
            return "{who} noticed: {text}"
        case events.MoodChanged():
            return "{who} began to feel {text}"
        case events.Arrived():
            return "{text} came to town"
        case events.Departed():
            return "{who} left town"
        case events.Gave():
            return "{who} gave {to} {coins}" if event.item == MONEY else "{who} gave {to} one {item}"
        case events.FavourChanged(status="asked"):
            return "{who} asked {visitor} a favour ({text})"
        case events.FavourChanged(status="promised"):
            return "{visitor} promised {who} a favour ({text})"
        case events.FavourChanged(status="done"):
            return "{who} paid {visitor} {coins} for the favour"
        case events.FavourChanged(status="failed"):
            return "{visitor} let {who} down ({text})"
        case events.FavourChanged():
            return "nothing came of the favour for {who} ({text})"
        case events.CrimeDone():
            return "{who} spoiled {to}'s {item}" if event.object else "{who} took {to}'s {item}"
        case events.CaseOpened():
            return "it came out: {text}"
        case events.Examined() if event.text:
            return "{visitor} examined the {thing}, and found {text}"
        case events.Verdict(result="guilty"):
            return "{visitor} accused {who}, who owned up: “{text}”"
        case events.Verdict():
            return "{visitor} accused {who}, and could not prove it"
        case events.Voted():
            return "{who} voted for {to}" if event.to else "{who} voted for nobody"
        case events.VotesCounted():
            return "the count was {tally}, which made {who} {text}" if event.who else "it was a tie: {tally}"
        case events.Decided():
            return "{who} decided to {text}"
        case events.BooksClosed():
            return "{who} closed the books of day {day}: {text}"
    return ""
