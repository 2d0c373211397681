"""What a player can be seen or heard to do. Amounts here are millionths."""

from collections import Counter
from typing import NamedTuple, TypeAlias

from floorcall.amounts import show
from floorcall.errors import listed


class Chips(NamedTuple):
    """Some chips. `piles` holds (how many, value), and is empty if only the total is known."""

    total: int
    piles: tuple[tuple[int, int], ...] = ()

    @property
    def pieces(self) -> int:
        return sum(count for count, _ in self.piles)

    @property
    def smallest(self) -> int:
        return min(value for _, value in self.piles)

    def plus(self, more: "Chips") -> "Chips":
        known = (self.piles or not self.total) and more.piles
        return Chips(self.total + more.total, self.piles + more.piles if known else ())

    def __str__(self) -> str:
        counts = Counter[int]()
        for count, value in self.piles:
            counts[value] += count
        if not 0 < len(counts) < 6:
            return show(self.total)
        return listed(
            f"one {show(value)} chip" if count == 1 else f"{count:,} chips of {show(value)}"
            for value, count in counts.items()
        )


class Number(NamedTuple):
    """A number as spoken. Unless it is exact, it may be short for hundreds or more."""

    value: int
    exact: bool = True
    as_cents: int | None = None  # "One fifty" where the game has cents.


class Words(NamedTuple):
    """A clear declaration.

    `word` is fold, check, call, bet, raise, min-raise, complete, pot, all-in, or amount for
    a bare number. `relation` says how the number is meant: "to", "by", or "" if unsaid.
    """

    word: str
    number: Number | None = None
    relation: str = "to"


class Declare(NamedTuple):
    """An action reported as a fact; its amount counts as put out."""

    words: Words


class Say(NamedTuple):
    text: str
    unheard: bool = False
    with_chips: bool = False  # The next gesture's chips came at the same moment.


class Push(NamedTuple):
    chips: Chips
    gathered: bool = False


class TakeBack(NamedTuple):
    chips: Chips


Gesture: TypeAlias = Declare | Say | Push | TakeBack


class Act(NamedTuple):
    """All that one player did at one go, in order."""

    gestures: tuple[Gesture, ...]
    out_of_turn: bool = False
    unnoticed: bool = False
    counted: int | None = None
