"""`Hand`: the strict betting engine."""

from collections.abc import Mapping, Sequence
from operator import index
from typing import Any, NamedTuple, SupportsIndex, Unpack

from floorcall.amounts import ONE
from floorcall.books.book import Book, Citation
from floorcall.books.shelf import DEFAULT, Rules, load_book
from floorcall.engine.errors import IllegalAction
from floorcall.engine.explain import choices, refusal, why_options
from floorcall.engine.forced import SetUp, deal, seat_players
from floorcall.engine.game import FIXED_LIMIT, NO_LIMIT, POT_LIMIT, STREETS, Game
from floorcall.engine.legal import Legal, legal_for
from floorcall.engine.pots import Board, Pot, Ranking, award, pots_of
from floorcall.engine.table import Table, at_most_one, seats_in
from floorcall.errors import BadInput, did_you_mean


class Action(NamedTuple):
    street: str
    seat: int
    action: str
    wager: int


class Explanation(NamedTuple):
    reason: str
    citations: tuple[Citation, ...]


class Hand:
    """One hand's betting, in integers of one unit. Seat 0 sits left of the button.

    Make one with `no_limit`, `pot_limit` or `fixed_limit`. Streets advance by themselves.
    An illegal action raises `IllegalAction` and changes nothing.
    """

    __slots__ = ("_table",)

    def __init__(self, table: Table) -> None:
        self._table = table

    @staticmethod
    def no_limit(
        stacks: Sequence[SupportsIndex | None],
        blinds: Sequence[SupportsIndex],
        *,
        rules: Rules = DEFAULT,
        **set_up: Unpack[SetUp],
    ) -> "Hand":
        """Deal a no-limit hand. A stack is as it was before posting, or None if unknown."""
        return _deal(_game(NO_LIMIT, blinds, rules), stacks, set_up)

    @staticmethod
    def pot_limit(
        stacks: Sequence[SupportsIndex | None],
        blinds: Sequence[SupportsIndex],
        *,
        rules: Rules = DEFAULT,
        **set_up: Unpack[SetUp],
    ) -> "Hand":
        """Deal a pot-limit hand."""
        if set_up.get("street", "preflop") != "preflop" and not (
            "pot" in set_up or "side_pots" in set_up
        ):
            raise BadInput("A pot-limit hand that starts late needs its pot. Give pot=.")
        return _deal(_game(POT_LIMIT, blinds, rules), stacks, set_up)

    @staticmethod
    def fixed_limit(
        stacks: Sequence[SupportsIndex | None],
        blinds: Sequence[SupportsIndex] | None = None,
        *,
        bets: Sequence[SupportsIndex] | None = None,
        rules: Rules = DEFAULT,
        **set_up: Unpack[SetUp],
    ) -> "Hand":
        """Deal a fixed-limit hand. Give `blinds`, `bets` (small and big), or both."""
        if bets is not None:
            small_bet, big_bet = _pair(bets, "bets")
            if not small_bet:
                raise BadInput("The small bet must be more than zero.")
            game = _game(
                FIXED_LIMIT, (small_bet // 2, small_bet) if blinds is None else blinds, rules
            )
        elif blinds is not None:
            game = _game(FIXED_LIMIT, blinds, rules)
            small_bet, big_bet = game.big_blind, 2 * game.big_blind
        else:
            raise TypeError("fixed_limit needs blinds, bets or both.")
        game.min_bet, game.big_bet = small_bet, big_bet
        return _deal(game, stacks, set_up)

    @property
    def actor(self) -> int | None:
        """The seat to act, or None once the betting is over."""
        return self._table.actor

    @property
    def legal(self) -> Legal:
        """What the player to act may do."""
        return legal_for(self._table, self._turn())

    @property
    def street(self) -> str:
        """The street being bet; then "showdown", or the street on which the hand was won."""
        return street_name(self._table)

    @property
    def stacks(self) -> tuple[int | None, ...]:
        """The chips behind, by seat."""
        return tuple([self._table.behind(seat) for seat in range(len(self._table.stacks))])

    @property
    def wagers(self) -> tuple[int, ...]:
        """The totals on this street, by seat."""
        return tuple(self._table.wagers)

    @property
    def live(self) -> tuple[int, ...]:
        """The seats that have not folded."""
        return tuple(seats_in(self._table.live))

    @property
    def pot(self) -> int:
        """Everything put in and not returned, wagers included."""
        return self._table.pot

    @property
    def pots(self) -> tuple[Pot, ...]:
        """The main pot, then the side pots. They add up to `pot`."""
        return pots_of(self._table)

    @property
    def returned(self) -> tuple[int, ...]:
        """Uncalled chips that went back to a stack, by seat."""
        return tuple(returned_by_seat(self._table))

    @property
    def log(self) -> tuple[Action, ...]:
        """Every action so far, each with the player's street total."""
        return tuple([Action(STREETS[row[0]], row[1], row[2], row[3]) for row in self._table.log])

    @property
    def rules(self) -> Book:
        return self._table.game.book

    def explain(self) -> Explanation:
        """Why `legal` is what it is, with the rules."""
        seat = self._turn()
        why = why_options(self._table, seat, f"Seat {seat}")
        return Explanation(why.text, self.rules.cite(*why.concepts))

    def fold(self) -> None:
        self._table.fold(self._turn())

    def check(self) -> None:
        table, seat = self._table, self._turn()
        if table.wagers[seat] < table.level:
            legal = legal_for(table, seat)
            message = f"Seat {seat} faces a bet and may not check, only {choices(table, legal)}."
            raise IllegalAction(message, "wrong-call", legal, self.rules.cite("wrong_word"))
        table.wager(seat, table.level)

    def call(self) -> None:
        """Match the wager, all-in for less if need be. Checks if that is free."""
        table, seat = self._table, self._turn()
        table.wager(seat, table.within_stack(seat, table.level))

    def raise_to(self, total: SupportsIndex) -> None:
        """Bet or raise to a total for the street."""
        table, seat, amount = self._table, self._turn(), _whole(total, "A wager")
        legal = legal_for(table, seat)
        least, most = legal.min_raise_to, legal.max_raise_to
        if least is None or amount < least or (most is not None and amount > most):
            raise refusal(table, seat, amount, f"Seat {seat}")
        table.wager(seat, amount)

    def settle(
        self,
        ranking: Ranking | None = None,
        low: Ranking | None = None,
        *,
        boards: Sequence[Ranking | Board] | None = None,
    ) -> list[int | None]:
        """Each seat's final stack. The hand itself does not change.

        A ranking lists seats best first, with tied seats together: [[2], [0, 1]]. `low` ranks
        the qualifying low hands. For several boards give `boards`, each a ranking or a `Board`.
        """
        table = self._table
        final = table.stacks.copy()
        for seat, won in enumerate(self.awards(ranking, low, boards=boards)):
            if won or table.beyond_cap:
                stack = table.behind(seat)
                final[seat] = None if stack is None else stack + won
        return final

    def awards(
        self,
        ranking: Ranking | None = None,
        low: Ranking | None = None,
        *,
        boards: Sequence[Ranking | Board] | None = None,
    ) -> list[int]:
        """Each seat's winnings, for the same arguments as `settle`."""
        table = self._table
        if table.actor is not None:
            message = f"The betting is not over: seat {table.actor} is to act."
            raise IllegalAction(message, "out-of-turn", self.legal, self.rules.cite("in_turn"))
        if (ranking is None and low is not None) or (ranking is not None and boards is not None):
            raise TypeError("Give a ranking, with or without low, or else give boards.")
        results: list[Board] = []
        if ranking is not None:
            results.append(_checked_board(Board(ranking, low or ()), len(table.paid)))
        elif boards is not None:
            results = [_checked_board(board, len(table.paid)) for board in boards]
        return award(table, results, table.game.house(table.game.book.chip) or 1)

    def copy(self) -> "Hand":
        """An independent hand in the same state."""
        return Hand(self._table.copy())

    def __copy__(self) -> "Hand":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Hand":
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return Hand, (self._table,)

    def __repr__(self) -> str:
        structure = self._table.game.structure
        return f"<Hand {structure}, {self.street}, pot {self.pot}, actor {self.actor}>"

    def _turn(self) -> int:
        seat = self._table.actor
        if seat is None:
            message = "The betting is over. Call settle() for the result."
            raise IllegalAction(message, "out-of-turn", None, self.rules.cite("in_turn"))
        return seat


def street_name(table: Table) -> str:
    contested = table.actor is None and not at_most_one(table.live)
    return "showdown" if contested else STREETS[table.street]


def returned_by_seat(table: Table) -> list[int]:
    returned = [0] * len(table.paid)
    for seat, amount in table.returned:
        returned[seat] += amount
    return returned


def _whole(value: Any, what: str) -> int:
    """Any integer type will do, such as NumPy's, but never a float or a bool."""
    if type(value) is not int:
        if isinstance(value, bool) or not hasattr(value, "__index__"):
            raise TypeError(f"{what} must be an integer, not {value!r}. Count in cents if need be.")
        value = index(value)
    amount: int = value
    return amount


def _chips(value: object, what: str) -> int:
    amount = _whole(value, what)
    if amount < 0:
        raise BadInput(f"{what} cannot be negative: {amount}.")
    return amount


def _seat(value: object, size: int) -> int:
    seat = _whole(value, "A seat")
    if not 0 <= seat < size:
        raise BadInput(f"There is no seat {seat}. The seats are 0 to {size - 1}.")
    return seat


def _pair(amounts: Sequence[SupportsIndex], what: str) -> tuple[int, int]:
    if len(amounts) != 2:
        raise BadInput(f"{what} is two amounts, the small and the big.")
    small, big = _chips(amounts[0], what), _chips(amounts[1], what)
    if small > big or not big:
        raise BadInput(f"{what} is the small amount, then the big one above zero: not {amounts}.")
    return small, big


def _game(structure: str, blinds: Sequence[SupportsIndex], rules: Rules) -> Game:
    small, big = _pair(blinds, "blinds")
    return Game(structure, load_book(rules), ONE, small, big)


def _deal(game: Game, stacks: Sequence[SupportsIndex | None], set_up: SetUp) -> Hand:
    chips: list[Any] = list(stacks)  # Plain ints are kept as they are, which saves making new ones.
    for seat, stack in enumerate(chips):
        if stack is not None and not (type(stack) is int and stack >= 0):
            chips[seat] = _chips(stack, "A stack")
    table = seat_players(game, chips)
    if set_up:
        deal(table, **{key: _checked(key, value, len(chips)) for key, value in set_up.items()})
    else:
        deal(table)
    return Hand(table)


def _checked(keyword: str, value: Any, size: int) -> Any:
    if keyword not in SetUp.__annotations__:
        raise TypeError(
            f"Unknown keyword {keyword!r}." + did_you_mean(keyword, SetUp.__annotations__)
        )
    if keyword in ("straddles", "posts", "dead_posts"):
        if not isinstance(value, Mapping):
            raise TypeError(f"{keyword} maps each seat to its amount, like {{2: 4}}.")
        return {_seat(seat, size): _chips(amount, keyword) for seat, amount in value.items()}
    if keyword == "side_pots":
        pots = [(_chips(pot, keyword), [_seat(s, size) for s in seats]) for pot, seats in value]
        if not all(seats for _, seats in pots):
            raise BadInput("Each of side_pots needs at least one seat that can win it.")
        return pots
    if keyword == "street":
        return str(value)
    if keyword == "dead_small_blind":
        return bool(value)
    return _chips(value, keyword)


def _checked_board(board: Any, size: int) -> Board:
    rankings = []
    for ranking in board if isinstance(board, Board) else (board, ()):
        if not all(hasattr(tied, "__iter__") for tied in ranking):
            raise TypeError("A ranking is a list of lists of seats, best first: [[2], [0, 1]].")
        groups = [[_seat(seat, size) for seat in tied] for tied in ranking]
        seats = [seat for tied in groups for seat in tied]
        if len(set(seats)) < len(seats):
            raise BadInput(f"A seat stands twice in the ranking {groups}.")
        rankings.append(groups)
    return Board(rankings[0], rankings[1])
