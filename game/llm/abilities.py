"""What a server can do, found out by asking it, and each prompt in a form that it can answer."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace

from game.llm.backend import Refusal
from game.llm.pieces import Piece, without_thoughts
from game.llm.question import Prompt

WITHOUT = "SMALLVILLE_WITHOUT"
THOUGHT_TOKENS = 600  # allowed to a model that thinks before it answers
LABEL_TOKENS = 4  # with no odds, a label has to be spelt out far enough to tell it from the others

CHOICE = Prompt(
    "Answer Yes or No.",
    ("Is snow white?", "Yes", "Do fish bark?", "No", "Is fire hot?"),
    max_tokens=3,
    labels=("Yes", "No"),
)
# Nothing but these words would lead to the next, so a server that answers afresh cannot pass by luck.
SEQUEL = Prompt("", ("Count.",), opening="11, 12, 13, 14,", max_tokens=4)
_START_WITH = "{turn}\n(Start your reply with: {opening})"


@dataclass(frozen=True)
class Abilities:
    goes_on: bool = True  # from a reply that has been started for it
    gives_odds: bool = True
    thinks: bool = False  # aloud, before each answer

    def adapt(self, prompt: Prompt) -> Prompt:
        """Stops are left to the reader where a thought or a repeated opening could set them off."""
        if prompt.opening and not self.goes_on:
            prompt = _as_turns(prompt) if prompt.labels else _as_instruction(prompt)
        if prompt.labels and not self.gives_odds:
            prompt = replace(prompt, labels=(), max_tokens=max(prompt.max_tokens, LABEL_TOKENS))
        if self.thinks:
            prompt = replace(prompt, max_tokens=prompt.max_tokens + THOUGHT_TOKENS, stop=())
        return prompt


def probe(ask: Callable[[Prompt], Piece]) -> Abilities:
    off = _switched_off()
    first = ask(CHOICE)
    # Some servers keep the thought apart from the text, which is then empty.
    thinks = "<th" in first.text or (first.ending == "length" and not first.text)
    sequel = Piece() if "openings" in off else ask(Abilities(thinks=thinks).adapt(SEQUEL))
    # A new turn that merely carries on the count would start with no space.
    goes_on = without_thoughts(sequel.text).removeprefix(SEQUEL.opening).startswith(" 15")
    return Abilities(goes_on, bool(first.candidates) and "odds" not in off, thinks)


def _switched_off() -> list[str]:
    names = os.environ.get(WITHOUT, "").lower().replace(",", " ").split()
    if unknown := [name for name in names if name not in ("openings", "odds")]:
        raise Refusal(
            f"{WITHOUT} names {unknown[0][:40]!r}.", "Set it to openings, odds or both, or unset it."
        )
    return names


def _as_turns(prompt: Prompt) -> Prompt:
    """An opening that lists labelled examples becomes a chat, with one example to a turn."""
    *examples, last = prompt.opening.split("\n")
    turns = []
    for example in examples:
        label = max((each for each in prompt.labels if example.endswith(each)), key=len, default="")
        turns += [example.removesuffix(label).rstrip(), label] if label else []
    turns.append(last)
    joined = f"{prompt.turns[-1]}\n{turns[0]}"
    return replace(prompt, turns=(*prompt.turns[:-1], joined, *turns[1:]), opening="")


def _as_instruction(prompt: Prompt) -> Prompt:
    last = prompt.turns[-1]
    if any(map(str.isalnum, prompt.opening)):  # a bare quotation mark is taught by the examples
        last = _START_WITH.format(turn=last, opening=prompt.opening)
    tokens = prompt.max_tokens + 2 + len(prompt.opening) // 3
    return replace(prompt, turns=(*prompt.turns[:-1], last), opening="", max_tokens=tokens, stop=())
