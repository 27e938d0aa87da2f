"""What the visitor has learnt of the case, and the lines with which to put it to someone."""

from dataclasses import dataclass, field

from game.base.words import listing
from game.language.pack import Language
from game.plots.mystery.evidence import bears_on
from game.ui.news import knowledge
from game.ui.scene import Scene
from game.world.events import Examined, Stated, Suspected
from game.world.town import Address, Thing


@dataclass
class Notes:
    language: Language
    suspects: tuple[str, ...] = ()
    statements: dict[str, Stated] = field(default_factory=dict)  # the last of each
    first_stories: dict[str, Stated] = field(default_factory=dict)
    traces: list[str] = field(default_factory=list)
    examined: set[Address] = field(default_factory=set)
    is_searched: bool = False  # the scene has no more traces

    @classmethod
    def of(cls, scene: Scene) -> "Notes":
        notes = cls(scene.content.language)
        for clue in scene.clues:
            match clue:
                case Suspected():
                    notes.suspects = clue.to
                case Stated():
                    notes.statements[clue.who] = clue
                    notes.first_stories.setdefault(clue.who, clue)
                case Examined():
                    notes.traces = sorted(filter(None, [*notes.traces, clue.text]), key=len)
                    notes.examined.add(clue.object)
                    notes.is_searched = not clue.more
        return notes

    def words_about(self, name: str) -> list[Stated]:
        """The statements that bear on someone's story, whether for it or against it."""
        story = self.statements.get(name)
        return [word for word in self.statements.values() if story and bears_on(word, story)]

    def putting_word(self, word: Stated, to: str) -> str:
        key = "inquiry.put_seen" if to in word.to else "inquiry.put_unseen"
        return self.language.text(key, person=word.who, place=self.language.place(word.place))

    def putting_traces(self) -> str:
        return self.language.text("inquiry.put_traces", traces=listing(self.traces))


def unexamined(scene: Scene) -> list[Thing]:
    """The objects that may still hold a trace."""
    notes, town = Notes.of(scene), scene.content.town
    if not (scene.case and knowledge.is_case_open(scene)) or notes.is_searched:
        return []
    things = (each for room in town.rooms(scene.case.place) for each in town.things_in(room))
    return [each for each in things if each.address not in notes.examined and town.spots(each)]
