"""A person as others can see them."""

from dataclasses import dataclass, field

from game.world.clock import Tick
from game.world.town import Address, Tile


@dataclass
class Body:
    name: str
    tile: Tile
    home: Address = ""
    work: Address = ""
    pronoun: str = "they"
    path: list[Tile] = field(default_factory=list)  # the tiles still to cross, the next one last
    doing: str = ""  # "making breakfast"
    use: str = ""  # "cooking"
    using: Address = ""
    passes: dict[Address, Tick] = field(default_factory=dict)  # private places they may enter, until when
    ushered: bool = False  # being shown out, which nothing interrupts

    @property
    def asleep(self) -> bool:
        return self.use == "sleeping"
