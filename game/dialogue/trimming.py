"""Holding the model's words for a line between residents to what the line is meant to do."""

from game.base.words import closed_up, has_question, is_question, keywords, sentences
from game.dialogue.act import Act
from game.dialogue.verb import Manner


def to_the_point(line: str, act: Act, plain: str) -> str:
    """The line without what strays from its fact, and ending on a question only if its `plain` words do."""
    parts, meant = sentences(line), keywords(plain) - keywords(act.listener)
    asks = is_question(plain) and (act.verb.answer or act.verb.invites)
    # What is added to a secret is usually that it is one.
    if act.claim.fact and keywords(line) & meant and act.verb.manner is not Manner.HUSHED:
        parts = _needed(parts, meant)
    if not asks:
        # Its listener has no answer to give, and so would make one up.
        while len(parts) > 1 and is_question(parts[-1]) and not keywords(parts[-1]) & meant:
            del parts[-1]
    elif not has_question("".join(parts)):
        parts = [*(parts if act.claim.fact else parts[:1]), sentences(plain)[-1]]
    return closed_up(" ".join(parts))


def _needed(parts: list[str], meant: frozenset[str]) -> list[str]:
    """The sentences that each say a part of what is meant. It is in the rest that the model invents."""
    kept = dict(enumerate(keywords(part) & meant for part in parts))
    for at in sorted(kept, key=lambda each: (len(kept[each]), -each)):
        if kept[at] <= frozenset().union(*(said for other, said in kept.items() if other != at)):
            del kept[at]
    return [parts[at] for at in kept]
