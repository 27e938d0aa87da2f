"""What a model writes that is not speech: its thoughts, and the marks of its chat template."""

import re

# Each family of models spells its marks in its own way: <think>, [THINK], <seed:think>, <|START_THINKING|>.
_ASIDE = r"(?:think|thinking|thought|reasoning|analysis|reflection|tool_call)"
_OPENS = (
    rf"[<◁]\|?(?:\w+:|start_|begin_of_)?{_ASIDE}\|?[>▷]"
    r"|(?-i:\[THINK\])"  # in small letters, it would be a stage direction
    r"|<\|channel\|?>"  # Gemma 4 and gpt-oss
    r"|\A(?-i:thought)(?=\n|\Z)"  # Gemma 4, where the server hides control tokens
)
_CLOSES = rf"[<\[◁]\|?(?:/(?:\w+:)?|end_|end_of_){_ASIDE}\|?[>\]▷]|<channel\|>|final<\|message\|>"
_FLAGS = re.DOTALL | re.IGNORECASE

_THOUGHT = re.compile(rf"(?:{_OPENS}).*?(?:(?:{_CLOSES})\s*|\Z)", _FLAGS)
_UNOPENED_THOUGHT = re.compile(rf"\A.*(?:{_CLOSES})\s*", _FLAGS)  # the template has opened it
_WRAPPING = re.compile(
    r"</?(?:answer|response)>|<\|(?:start|end|begin)_(?:of_)?(?:response|solution)\|>", _FLAGS
)
_PAST_THE_END = re.compile(
    r"(?:<[|｜](?:im_end|eot_id|end|return|endoftext|end▁of▁sentence)[|｜]>|<end_of_turn>|<turn\|>|</s>).*",
    _FLAGS,
)
_CONTROL_TOKEN = re.compile(r"<[|｜][^<>\s]+>|<[^<>\s]+[|｜]>|<\w+_\w+>|\[/?INST\]")
_UNFINISHED_MARK = re.compile(r"(?:[<◁][\w|｜/:▁]{0,24}|\[/?[A-Z_]{0,12})\Z")


def without_thoughts(text: str) -> str:
    """Also without the marks around an answer, and whatever follows the end of the turn."""
    answer = _UNOPENED_THOUGHT.sub("", _THOUGHT.sub("", text))
    return _WRAPPING.sub("", _PAST_THE_END.sub("", answer))


def begins_a_thought(text: str) -> bool:
    """Judged from a reply's first few tokens, which may end in the middle of a mark."""
    return bool(_THOUGHT.search(text) or _UNFINISHED_MARK.fullmatch(text.strip()))


def stray_mark(text: str) -> str:
    """A control token that we do not know. With one, there is no telling which words are the answer."""
    mark = _CONTROL_TOKEN.search(text)
    return mark[0] if mark else ""


def settled(text: str) -> str:
    """Less what may be the start of a mark."""
    return _UNFINISHED_MARK.sub("", text)
