"""Turning "you" into "I" and back, and what others call a resident."""

import re

PRONOUNS = {
    "she": ("her", "her", "hers", "herself"),
    "he": ("his", "him", "his", "himself"),
    "they": ("their", "them", "theirs", "themselves"),
}
_WORDS = {
    "you are": "I am",
    "you were": "I was",
    "you aren't": "I am not",
    "you weren't": "I wasn't",
    "you're": "I'm",
    "you've": "I've",
    "you'll": "I'll",
    "you'd": "I'd",
    "your": "my",
    "yours": "mine",
    "yourself": "myself",
    "you two": "we",
    "you both": "we both",
}
# After one of these "you" begins a clause, and is "I". After any other word it is "me".
_OPENERS = (
    "and but or so that because if when while since as where who whom which what how why although though "
    "until unless once think thinks thought know knows believe believes say says said feel hope hopes wish "
    "sometimes often usually recently now today tomorrow yesterday also secretly then"
)
_AUXILIARIES = (
    "have had will would can could should must do don't did didn't really often usually always never"
)
_YOU = re.compile(
    r"\byou(?: are(?:n't)?| were(?:n't)?| two| both|'(?:re|ve|ll|d)|rself|rs|r)?\b", re.IGNORECASE
)


def first_person(statement: str) -> str:
    """By rule of thumb. Quoted speech is left as it was."""
    parts = statement.replace("’", "'").split('"')
    parts[::2] = [_YOU.sub(_swap, part) for part in parts[::2]]
    turned = '"'.join(parts)
    return turned[:1].upper() + turned[1:]


def _swap(match: re.Match[str]) -> str:
    if swapped := _WORDS.get(match[0].lower()):
        return swapped[0].upper() + swapped[1:] if match[0][0].isupper() else swapped
    before = match.string[: match.start()].lower().split()[-1:]
    after = re.match(r" ([\w']+)", match.string[match.end() :])
    if not after:
        return "me"
    opens = not before or before[0] in _OPENERS.split() or before[0][-1] in ",.:!?-("
    return "I" if opens or after[1].lower() in _AUXILIARIES.split() else "me"


_TO_SECOND = {
    "i am": "you are",
    "i'm": "you're",
    "i was": "you were",
    "i": "you",
    "me": "you",
    "my": "your",
    "mine": "yours",
    "myself": "yourself",
}


def second_person(text: str) -> str:
    """I lost my hat: You lost your hat. Quoted words stay as they were said."""
    pattern = rf'"[^"]*"|(?P<start>^|[.!?] )?\b(?P<word>{"|".join(_TO_SECOND)})\b'

    def swap(match: re.Match[str]) -> str:
        word = _TO_SECOND.get((match["word"] or "").lower())
        if word is None:
            return match[0]
        return word if match["start"] is None else match["start"] + word.capitalize()

    return re.sub(pattern, swap, text, flags=re.IGNORECASE)
