"""What others have written about a character, as the character would say it. By rule of thumb."""

import re

from game.base.words import as_sentence, given_name, is_unspaced, sentences

_FORMS = {
    "she": {"she": "I", "her": "my", "hers": "mine", "herself": "myself"},
    "he": {"he": "I", "his": "my", "him": "me", "himself": "myself"},
}
_CHINESE = {"she": "她(?!们)", "he": "(?<![其吉])他(?![们人])"}
_IRREGULAR = {
    "is": "am",
    "has": "have",
    "does": "do",
    "isn't": "am not",
    "doesn't": "don't",
    "hasn't": "haven't",
}
_ADVERBS = r"(?:(?:\w+ly|also|always|never|often|still|then) )*"
_OBJECT_ENDS = "to a an the and with for about that in on at as up"  # before which "her" is "me"
_NOT_AFTER_NOUN = "a an the to my it up around home until behind about with at during for in on people"


def pronoun_in(text: str) -> str:
    """The one that a text uses most."""
    she = len(re.findall(r"(?i)\b(?:she|her|herself)\b|" + _CHINESE["she"], text))
    he = len(re.findall(r"(?i)\b(?:he|his|him|himself)\b|" + _CHINESE["he"], text))
    return "they" if she == he else "she" if she > he else "he"


def retold(text: str, name: str, pronoun: str) -> list[str]:
    """Sentence by sentence."""
    retell = _in_chinese if is_unspaced(text) else _in_english
    return [as_sentence(retell(each, _called(name), pronoun)) for each in sentences(text.replace("’", "'"))]


def description(text: str, name: str) -> tuple[str, str]:
    """What the first sentence like "Ann is a vet" says they are, and the rest of the text."""
    opening = rf"(?:{_called(name)}|[Ss]?[Hh]e|[她他]) ?(?:is (?=an? |the )|是)"
    for sentence in sentences(text):
        if found := re.match(opening, sentence):
            return as_sentence(sentence[found.end() :]), text.replace(sentence, "", 1)
    return "", text


def _called(name: str) -> str:
    return "|".join(map(re.escape, (name, given_name(name))))


def _in_chinese(sentence: str, called: str, pronoun: str) -> str:
    return re.sub("|".join(filter(None, [called, _CHINESE.get(pronoun)])), "我", sentence)


def _in_english(sentence: str, called: str, pronoun: str) -> str:
    def swap(match: re.Match[str]) -> str:
        word, after = match[0].lower(), match["after"] or ""
        if match["name"]:
            return "my" if match["own"] else "I" if not match.start() or _plain(after) != after else "me"
        is_object = word == "her" and after in ("", *_OBJECT_ENDS.split())
        return "me" if is_object else _FORMS.get(pronoun, {}).get(word, match[0])

    them = "she|her|hers|he|his|him|herself|himself"
    mention = rf"\b(?:(?P<name>{called})(?P<own>'s)?|(?i:{them}))\b(?= (?P<after>\w+)|)"
    sentence = re.sub(mention, swap, sentence)
    if pronoun == "they":
        sentence = re.sub("^They are", "I am", sentence)
    sentence = re.sub(rf"\b(I {_ADVERBS})([\w']+)", lambda match: match[1] + _plain(match[2]), sentence)
    own, who, rest = sentence.partition(" who ")
    if re.search(r"\bI\b", own):  # "I open the shop, and stands behind its counter"
        own = re.sub(rf"((?:,? and|,? but|,) {_ADVERBS})([\w']+)(?= (\w+))", _goes_on, own)
    return (own + who + rest).replace("I's", "I'm")


def _goes_on(match: re.Match[str]) -> str:
    is_verb = match[2] in _IRREGULAR or match[3] in _NOT_AFTER_NOUN.split()
    return match[1] + _plain(match[2]) if is_verb else match[0]


def _plain(verb: str) -> str:
    """Without the s of the third person."""
    from lemminflect import getAllLemmas  # late, so that the window does not load it as it starts

    lemmas = getAllLemmas(verb, "VERB").get("VERB", ()) if verb.endswith("s") and verb != "was" else ()
    return _IRREGULAR.get(verb) or str(next(iter(lemmas), verb))
