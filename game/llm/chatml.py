"""A prompt as the messages of a chat, and as the ChatML text that the game's own model reads."""

import re

from game.llm.pieces import encodable
from game.llm.question import Prompt

END = "<|im_end|>"

# The first mark of what a tokenizer may take for a control token: <|im_end|>, </s>, <think>, [INST].
_CONTROL = re.compile(r"<(?=[|｜/]|\w+[|>])|\[(?=/?[A-Z_]+\])")


def messages(prompt: Prompt) -> list[dict[str, str]]:
    roles = ("user", "assistant")
    chat = [("system", prompt.system)] if prompt.system else []
    chat += [(roles[index % 2], turn) for index, turn in enumerate(prompt.turns)]
    if prompt.opening:
        chat.append(("assistant", prompt.opening))  # left open, for the model to go on with
    return [{"role": role, "content": as_text(text)} for role, text in chat]


def spelt_out(prompt: Prompt, preamble: str = "") -> str:
    """`preamble` is how the base model begins a turn. It was taught to do without it in speech."""
    starts = {"assistant": "" if prompt.coaching else preamble}
    chat = messages(prompt) + [{"role": "assistant", "content": ""}] * (not prompt.opening)
    return f"{END}\n".join(
        f"<|im_start|>{each['role']}\n{starts.get(each['role'], '')}{each['content']}" for each in chat
    )


def as_text(text: str) -> str:
    """With a space in anything that looks like a control token, so that nobody's words can end a turn."""
    return _CONTROL.sub(r"\g<0> ", encodable(text))
