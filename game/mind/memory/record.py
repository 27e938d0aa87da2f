"""One record of the memory stream."""

from dataclasses import dataclass
from typing import Literal

from game.language.dates import redate
from game.language.pack import Language
from game.world.clock import Tick, midnight

MemoryKind = Literal["seed", "observation", "heard", "reflection", "plan", "summary"]


@dataclass(frozen=True, slots=True)
class Memory:
    id: int
    who: str
    tick: Tick
    kind: MemoryKind
    text: str
    importance: float  # 1 to 10; a first guess until the model has rated it
    source: int | None = None  # the event that was seen or heard
    evidence: tuple[int, ...] = ()  # the memories that a reflection or a summary rests on
    people: tuple[str, ...] = ()  # whom it involves, of those whose names they know
    speaker: str = ""  # who said it, if it was heard
    story: int | None = None  # shared by every telling of one piece of news
    gist: str = ""  # the news as they would pass it on, without "so-and-so said"
    secret: bool = False
    about: str = ""  # whose conduct or secret it is
    slant: int = 0  # whether it speaks ill (-1) or well (1) of them
    doubted: bool = False  # it was heard, and is not believed

    @property
    def is_own_affair(self) -> bool:
        """Whether it is something of their own life that they could tell."""
        return self.kind == "seed" and bool(self.gist)

    def recounted(self, language: Language, now: Tick) -> str:
        """As it is put to the model: with its days reworded for today."""
        text = redate(language, self.text, self.tick, now)
        if self.kind != "observation" or midnight(self.tick) == midnight(now):
            return text
        return language.text("memories.dated", day=language.day(self.tick, now).capitalize(), text=text)
