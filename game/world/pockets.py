"""What the visitor carries. Residents have no pockets: they are never short of a coin."""

from dataclasses import dataclass, replace

MONEY = "money"  # the `item` of a `give` event in which coins change hands


@dataclass(frozen=True)
class Ware:
    """Something that a counter sells."""

    name: str
    price: int


@dataclass(frozen=True)
class Pockets:
    money: int = 20
    items: tuple[str, ...] = ()

    def plus(self, item: str, amount: int) -> "Pockets":
        """With a negative amount, it is taken out."""
        if item == MONEY:
            return replace(self, money=self.money + amount)
        items = [*self.items, *[item] * amount]
        for _ in range(-amount):
            items.remove(item)
        return replace(self, items=tuple(items))
