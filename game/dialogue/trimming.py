"""Holding the model's words for a line between residents to what the line is meant to do."""

from game.base.words import closed_up, has_question, is_question, keywords, sentences, words
from game.dialogue.act import Act


def to_the_point(line: str, act: Act, plain: str) -> str:
    """The line with no false lead-in, and ending on a question only if its `plain` words ask one."""
    parts, meant = sentences(line), keywords(plain) - keywords(act.listener)
    if act.claim.fact:
        # The model links any news to the line before it, however little the two have in common.
        first = next((at for at, part in enumerate(parts) if keywords(part) & meant), 0)
        parts[:first] = [part for part in parts[:first] if len(words(part)) == 1]
    if is_question(plain) and (act.verb.answer or act.verb.invites):
        parts += [] if has_question("".join(parts)) else sentences(plain)[-1:]
    else:
        # Its listener has no answer to give, and so would make one up.
        while len(parts) > 1 and is_question(parts[-1]) and not keywords(parts[-1]) & meant:
            del parts[-1]
    return closed_up(" ".join(parts))
