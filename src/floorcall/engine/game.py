"""What is fixed before the first action: the structure, the stakes and the forced bets."""

from typing import Final

from floorcall.amounts import ONE, plain, show
from floorcall.books.book import Book
from floorcall.errors import BadInput

NO_LIMIT: Final = "no-limit"
POT_LIMIT: Final = "pot-limit"
FIXED_LIMIT: Final = "fixed-limit"
STREETS: Final = ("preflop", "flop", "turn", "river")
MOST_PLAYERS: Final = 23


class Game:
    """Shared by every copy of a hand, so it does not change once the forced bets are in."""

    def __init__(
        self, structure: str, book: Book, unit: int, small_blind: int, big_blind: int
    ) -> None:
        self.structure = structure
        self.fixed_limit = structure == FIXED_LIMIT
        self.pot_limit = structure == POT_LIMIT
        self.book = book
        self.unit = unit  # Millionths in one of this hand's integers.
        self.small_blind = small_blind
        self.big_blind = big_blind
        self.min_bet = big_blind
        self.big_bet = big_blind
        self.big_bet_street = 2
        self.last_street = 3
        self.stud_bring_in = 0
        self.asks_everyone = False  # Even a player who has no decision, as some sites do.

        self.small_seat: int | None = None
        self.big_seat: int | None = None
        self.straddle_seat: int | None = None
        self.straddle = 0
        self.opening = 0  # The wager that the forced bets set, and its increment.
        self.opening_increment = 0
        self.blinds_posted = 0
        self.antes = 0
        self.dead = 0  # In the main pot, but no player's own stake.
        self.dead_small_blinds = 0
        self.earlier_pots: tuple[tuple[int, int], ...] = ()  # Amount, and seats as a bit set.

    def house(self, millionths: int) -> int:
        """A house option's amount, in this hand's unit."""
        if millionths % self.unit:
            raise BadInput(
                f"The house amount {plain(millionths)} is not whole, and a Hand counts in "
                "integers. Give both in the smallest unit, such as cents."
            )
        return millionths // self.unit

    def show(self, amount: int) -> str:
        return show(amount * self.unit)

    def is_1_2_5(self) -> bool:
        stakes = (self.small_blind, self.big_blind, self.straddle)
        return [amount * self.unit for amount in stakes] == [ONE, 2 * ONE, 5 * ONE]

    def __reduce__(self) -> tuple[object, ...]:
        stakes = (self.structure, self.book, self.unit, self.small_blind, self.big_blind)
        return Game, stakes, self.__getstate__()
