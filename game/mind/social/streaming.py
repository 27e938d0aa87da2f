"""How much of a reply may be spoken. It comes a clause at a time, and each is checked before it is heard.

More text only ever adds to what may be spoken, so nothing is taken back.
"""

from dataclasses import replace

from game.base.words import (
    as_sentence,
    closed_up,
    is_question,
    is_whole,
    keywords,
    novelty,
    overlap,
    pieces,
    sentences,
    words,
)
from game.language.speech import clauses, spoken_part, tongue_of
from game.llm.question import Prompt, Reply
from game.mind.prompting.kind import Unusable
from game.mind.resident import Mind
from game.mind.social.wording import first_names

POINTS = 2  # sentences of substance in a reply
LONG = 30  # bytes, from which a sentence is more than an exclamation, in any script
# So many keywords from nowhere make a clause an invention. Most invention is in a later sentence.
NOVEL, NOVEL_LATER = 3, 2


def said_so_far(mind: Mind, prompt: Prompt, text: str, finished: bool = False, strict: bool = True) -> str:
    """A reply that is not `strict` states no facts, as with a greeting or a retort, and may use any words."""
    parts, language = (
        sentences(spoken_part(prompt.opening.lstrip('"') + text, first_names(mind))),
        mind.language,
    )
    led = bool(words(prompt.opening))  # what follows an admission of ignorance is only ever invention
    parts, finished = parts[: 1 if led else None], finished or (led and len(parts) > 1)
    own = prompt.turns[2 * len(mind.language["reply.examples"]) + 1 :: 2]
    earlier = [words(sentence) for turn in own for sentence in sentences(turn.strip('"'))]
    given = " ".join([prompt.system, *prompt.turns, mind.language["words.everyday"]])
    if any(
        request in prompt.turns[-1] for code, request in language["tongues"].items() if code != language.code
    ):
        given += f" {text}"  # the check goes by the words of the town's own language
    shown = " ".join([prompt.system, *prompt.turns[2 * len(language["reply.examples"]) :]])
    kept: list[str] = []
    points = 0
    for count, part in enumerate(parts, 1):
        whole = count < len(parts) or finished
        ready = clauses(part) if whole else clauses(part)[:-1]
        said = words(" ".join(ready))
        if any(said == (old if whole else old[: len(said)]) for old in earlier):
            continue  # it has been said before, or may yet turn out to have been
        if points and (not whole or overlap(part, " ".join(kept)) >= 0.5):
            break
        limit = NOVEL_LATER if points else NOVEL if strict else None
        sound = next(
            (
                at
                for at, clause in enumerate(ready)
                if language.borrows("reply.borrowed", clause, shown)
                or _is_unsound(mind, clause, given, limit)
            ),
            len(ready),
        )
        if sound < len(ready) and points:
            break
        kept += ready[:sound]
        points += bool(points) or len(part.encode()) >= LONG
        if sound < len(ready) or points == POINTS:
            break
    line = closed_up(" ".join(kept)).strip(",;:，；： ")
    line = line[:1].upper() + line[1:]
    return "" if strict and set(words(line)) <= set(language.words("words.noises")) else line


def read_reply(mind: Mind, prompt: Prompt, reply: Reply, strict: bool = True) -> str:
    """Raises Unusable."""
    prompt = replace(prompt, opening='"') if reply.afresh else prompt
    line = said_so_far(mind, prompt, reply.text, not reply.cut or is_whole(reply.text.strip()), strict)
    if not words(line):
        raise Unusable("it says nothing that is both known and new")
    return line if is_whole(line) else as_sentence(line)


def _is_unsound(mind: Mind, clause: str, given: str, limit: int | None) -> bool:
    """It steps out of character, or brings in a figure, a name or much else that the model was not given."""
    language = mind.language
    denies = language.mentions_exactly("words.negations", clause.replace("n't", " not"))
    if not denies and any(phrase in clause for phrase in language["reply.out_of_character"]):
        return True
    if (
        denies
        or is_question(clause)
        or tongue_of(clause, language.code, language["tongues"]) != language.code
    ):
        return False
    known = keywords(given)
    novel = [token for token in pieces(clause) if keywords(token) - known]
    names = [token for token in novel if token.istitle() and not clause.startswith(token)]
    return limit is not None and bool(
        names or language.adds_figure(clause, given) or novelty(clause, known) >= limit
    )
