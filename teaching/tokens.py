"""A model's tokenizer."""

from tokenizers import Tokenizer

from game.llm import chatml
from game.llm.models import Importable


class Tokens:
    def __init__(self, model: Importable) -> None:
        self._tokenizer = Tokenizer.from_file(str(model.folder / "tokenizer.json")).compile()
        (self.end,) = self.encode(chatml.END)

    def encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text).ids)

    def decode(self, tokens: list[int]) -> str:
        return str(self._tokenizer.decode(tokens))
