"""Turning "you" into "I", and "I" into a name. This is done to facts, never to what a model has said."""

import re

from game.base.words import capitalised, may_be_past, sentences
from game.language import chinese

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


_I_AND = re.compile(r"\bI and ((?:(?:my|the) [a-z]+|[A-Z][\w'.-]*)(?: [A-Z][\w'-]*)*)")


def first_person(statement: str) -> str:
    """By rule of thumb. Quoted speech is left as it was."""
    parts = chinese.first_person(statement).replace("’", "'").split('"')
    parts[::2] = [_I_AND.sub(r"\1 and I", _YOU.sub(_swap, part)) for part in parts[::2]]
    turned = '"'.join(parts)
    return capitalised(turned)


def _swap(match: re.Match[str]) -> str:
    if swapped := _WORDS.get(match[0].lower()):
        return swapped[0].upper() + swapped[1:] if match[0][0].isupper() else swapped
    before = match.string[: match.start()].lower().split()[-1:]
    after = re.match(r" ([\w']+)", match.string[match.end() :])
    if not after:
        return "me"
    opens = not before or before[0] in _OPENERS.split() or before[0][-1] in ",.:!?-("
    return "I" if opens or after[1].lower() in _AUXILIARIES.split() else "me"


_VERBS_IN_LY = "rely|fly|bully|rally|tally|(?:ap|re|sup|im|com|multi)ply"
_OTHER_ADVERBS = (
    "just once still never always often also even already sometimes seldom almost now soon rather too"
)
_ADVERBS = rf"(?:(?:(?!(?:{_VERBS_IN_LY})\b)\w+ly|{'|'.join(_OTHER_ADVERBS.split())})\s+)*"
_IRREGULAR = {"am": "is", "'m": "is", "have": "has", "'ve": "has", "'ll": "will", "'d": "would"}
_IRREGULAR |= {"do": "does", "don't": "doesn't", "haven't": "hasn't", "go": "goes"}
_PLURAL = {"am": "are", "'m": "are", "was": "were", "wasn't": "weren't"}
_PLURAL |= {"'ve": "have", "'ll": "will", "'d": "would"}
_UNCHANGING = re.compile(r"\w+n't|can|cannot|could|will|would|shall|should|may|might|must")


def third_person(text: str, name: str, pronoun: str = "they") -> str:
    """I lost my hat: Nora lost her hat. With no name, only pronouns are used."""
    named, text = not name, chinese.third_person(text, name, pronoun).replace("’", "'")

    def replace(match: re.Match[str]) -> str:
        nonlocal named
        word, again, named = match[0].lower(), named, True
        if match["verb"] is None:
            later = PRONOUNS[pronoun][("my", "me", "mine", "myself").index(word)]
            return later if again else name + ("'s" if word in ("my", "mine") else "")
        verb, adverbs = match["verb"], match["adverbs"] or ""
        if re.search(
            r"(?:^|[.:] |that )(?:[A-Z][\w'.-]* )+and $", match.string[: match.start()]
        ):  # Ben and I
            return f"{pronoun if again else name} {adverbs}{_PLURAL.get(verb, verb)}"
        if again and pronoun == "they":
            return f"they {adverbs}{_PLURAL.get(verb, verb)}"
        return f"{pronoun if again else name} {adverbs}{_conjugated(verb)}"

    pattern = rf"\bI(?: (?P<adverbs>{_ADVERBS})|(?='))(?P<verb>[\w']+)|\b(?:[Mm]y|me|mine|myself)\b"
    return re.sub(r"(?<=\w )our\b", "their", re.sub(pattern, replace, text))


def with_capital_i(text: str) -> str:
    """i think im lost: I think I'm lost."""
    return re.sub(r"\bi(m|ve)?\b(?=[ '’])", lambda word: f"I'{word[1]}" if word[1] else "I", text)


def second_to_third(text: str, name: str) -> str:
    """Your hat fell on me: Nora's hat fell on me. Verbs are left as they are, so it is not fit to be said."""
    return re.sub(r"(?i)\b(?:you|u|(your|ur))\b", lambda word: f"{name}'s" if word[1] else name, text)


def own_description(about: str, whole: bool = False) -> str:
    """A vet who loves her work: I'm a vet who loves her work. Empty if it is not put that way."""
    if re.match("I am |I'm |我", about):
        return about if whole else sentences(about)[0]
    if not re.match(r"(?:An?|The) ", about):
        return ""
    if not whole:  # up to its second clause, which says more than one tells a stranger
        about = re.sub(r"^((?:\S+ ){3,}?[^\s,]+)(?:,|\. ).*", r"\1.", about)
        about = re.sub(r"^(.+ who (?:\S+ )+?)and [a-z]\w* .*", lambda first: f"{first[1].strip()}.", about)
    return f"I'm {about[0].lower()}{about[1:]}"


def description_of(name: str, about: str) -> str:
    """A vet who loves her work: Nora is a vet who loves her work. Empty if it is not put that way."""
    own = own_description(about)
    return third_person(own, name) if re.match("I am |我", own) else own.replace("I'm", f"{name} is", 1)


def _conjugated(verb: str) -> str:
    if verb in _IRREGULAR or _UNCHANGING.fullmatch(verb) or may_be_past(verb):
        return _IRREGULAR.get(verb, verb)
    if re.search(r"[^aeiou]y$", verb):
        return verb[:-1] + "ies"
    return verb + ("es" if verb.endswith(("s", "sh", "ch", "x")) else "s")
