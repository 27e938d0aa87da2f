"""Turning words that were heard into words that can be passed on."""

import re

from game.mind.dates import day_phrase, redate
from game.mind.memory import Memory
from game.pronouns import PRONOUNS
from game.words import as_sentence, keywords, sentences
from game.world.clock import Tick, midnight

_PREAMBLE = re.compile(
    r"^(?:(?:good to see you here|there you are(?=,)|"
    r"hi|hello(?: again)?|hey|oh|well|so|listen|honestly|anyway|and|but|look|yes|no|"
    r"actually|apparently|also|huh|"
    r"(?:good )?(?:morning|afternoon|evening)(?=,)|fine, thanks|not bad|all right|"
    r"(?:can't complain|pretty good|how interesting)(?=\.)|(?:really|is that so|do you know what)(?=\?)|"
    r"i (?:was just|keep) thinking(?=:)|here's a thing|i'll tell you something|"
    r"you know|by the way|guess what|funny thing|get this|(?:\w+ )?(?:news|gossip|rumou?r)(?=:)|"
    r"(?:did you (?:hear|know)|word is|have you heard|i(?: just)? heard?|they say)(?: that)?)\b[\s,:!?.]*)+",
    re.IGNORECASE,
)
_ADVERBS = r"(?:(?:\w+ly|just|once|still|never|always|often|also|even|already|only)\s+)*"
_IRREGULAR = {"am": "is", "'m": "is", "have": "has", "'ve": "has", "'ll": "will", "'d": "would"}
_IRREGULAR |= {"do": "does", "don't": "doesn't", "haven't": "hasn't", "go": "goes"}
_PLURAL = {"am": "are", "'m": "are", "was": "were", "wasn't": "weren't"}
_PLURAL |= {"'ve": "have", "'ll": "will", "'d": "would"}
_UNCHANGING = re.compile(
    r"\w+[^e]ed|\w+n't|can|cannot|could|will|would|shall|should|may|might|must|was|had|did|\w*[oa]ught|went|"
    r"saw|got|made|found|lost|won|took|gave|met|ran|wrote|broke|built|sold|told|said|left|kept|felt|sent|"
    r"spent|came|ate|drank|sang|fell|grew|knew|drew|threw|heard|put|set|hit|cut|read|began|forgot|slept|"
    r"woke|sat|paid|quit|lay|swam|drove|rode|flew|stole|wore|hid|held|became"
)


def is_secret(memory: Memory) -> bool:
    return memory.text.lower().startswith("secretly")


def quoted(memory: Memory) -> str:
    """The very words, of a memory that was heard."""
    return memory.text.partition('"')[2].removesuffix('"')


def gist_of(line: str, speaker: str, listener: str, pronoun: str = "they") -> str:
    """The news in a line, as its listener would put it. Empty if there is none."""
    news: list[str] = []
    for sentence in sentences(line.replace("’", "'")):
        rhetorical = re.match(r"(?:\w+, )?(?:did|have) you (?:hear|know)", sentence, re.IGNORECASE)
        sentence = _without_preamble(sentence, listener)
        personal = re.search(r"\b(?:you|your)\b", sentence, re.IGNORECASE) and not news
        introduction = re.fullmatch(
            rf"(?:I'm|I am|my name is) {re.escape(speaker)}\b[\w ]*\W*", sentence, re.I
        )
        if (rhetorical or not sentence.endswith("?")) and not personal and not introduction:
            news += [sentence.rstrip("?!.")] * (len(keywords(sentence)) >= 2)
    # The first that says much: a later sentence often leans on it.
    most = max((len(keywords(sentence)) for sentence in news), default=0)
    full = next((sentence for sentence in news if len(keywords(sentence)) >= 0.6 * most), "")
    return as_sentence(third_person(full, speaker, pronoun)) if full else ""


def _without_preamble(sentence: str, listener: str) -> str:
    name = re.escape(listener)
    sentence = re.sub(rf"^{name}[,!]\s*|,\s*{name}(?=[,.!?])", "", _PREAMBLE.sub("", sentence))
    return _PREAMBLE.sub("", sentence).strip(" ,")


def point_of(line: str, listener: str) -> str:
    """A line without its greeting, and without the words that lead into it."""
    bare = (_without_preamble(sentence, listener) for sentence in sentences(line))
    return " ".join(as_sentence(sentence) for sentence in bare if len(keywords(sentence)) > 1) or line


def third_person(text: str, name: str, pronoun: str = "they") -> str:
    """I lost my hat: Nora lost her hat."""
    named = False

    def replace(match: re.Match[str]) -> str:
        nonlocal named
        word, again, named = match[0].lower(), named, True
        if match["verb"] is None:
            later = PRONOUNS[pronoun][("my", "me", "mine", "myself").index(word)]
            return later if again else name + ("'s" if word in ("my", "mine") else "")
        verb, adverbs = match["verb"], match["adverbs"] or ""
        if again and pronoun == "they":
            return f"they {adverbs}{_PLURAL.get(verb, verb)}"
        return f"{pronoun if again else name} {adverbs}{_conjugated(verb)}"

    pattern = rf"\bI(?: (?P<adverbs>{_ADVERBS})|(?='))(?P<verb>[\w']+)|\b(?:[Mm]y|me|mine|myself)\b"
    return re.sub(r"(?<=\w )our\b", "their", re.sub(pattern, replace, text))


def recount(memory: Memory, now: Tick) -> str:
    """A memory as it is put to the model: with its source, and with its days reworded for today."""
    text = memory.text
    if memory.kind == "heard" and memory.gist:
        text = f"{text.partition(' said')[0]} told me: {memory.gist}"
    text = redate(text, memory.tick, now)
    dated = memory.kind == "observation" and midnight(memory.tick) != midnight(now)
    return f"{day_phrase(memory.tick, now).capitalize()}: {text}" if dated else text


def _conjugated(verb: str) -> str:
    if verb in _IRREGULAR or _UNCHANGING.fullmatch(verb):
        return _IRREGULAR.get(verb, verb)
    if re.search(r"[^aeiou]y$", verb):
        return verb[:-1] + "ies"
    return verb + ("es" if verb.endswith(("s", "sh", "ch", "x")) else "s")
