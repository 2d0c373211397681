"""What a player may do."""

from typing import Final

from floorcall.decisions.reopening import is_full_raise, is_half_raise, raise_step
from floorcall.engine.pot_count import pot_raise_to
from floorcall.engine.table import Table, seats_in

# Why a player may not raise.
SHORT_STACK: Final = "short-stack"
NO_OPPONENT: Final = "no-opponent"
NOT_REOPENED: Final = "not-reopened"
CAPPED: Final = "capped"


class Legal:
    """The options of the player to act: a frozen value. Every amount is within the stack."""

    # Read-only properties, not a frozen dataclass: one is made at every decision.
    __slots__ = ("_call_to", "_closed", "_max_raise_to", "_min_raise_to", "_to_call")

    def __init__(
        self,
        to_call: int,
        call_to: int,
        min_raise_to: int | None,
        max_raise_to: int | None,
        closed: str | None,
    ) -> None:
        self._to_call = to_call
        self._call_to = call_to
        self._min_raise_to = min_raise_to
        self._max_raise_to = max_raise_to
        self._closed = closed

    @property
    def to_call(self) -> int:
        """The chips that a call adds; 0 where a check is free."""
        return self._to_call

    @property
    def call_to(self) -> int:
        """The player's street total after a call."""
        return self._call_to

    @property
    def min_raise_to(self) -> int | None:
        """The least street total for a bet or raise; None where there is no raise."""
        return self._min_raise_to

    @property
    def max_raise_to(self) -> int | None:
        """The most; None where there is no raise, or no known limit."""
        return self._max_raise_to

    @property
    def closed(self) -> str | None:
        """Why there is no raise: short-stack, no-opponent, not-reopened or capped."""
        return self._closed

    def _values(self) -> tuple[int, int, int | None, int | None, str | None]:
        return self._to_call, self._call_to, self._min_raise_to, self._max_raise_to, self._closed

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Legal) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def __reduce__(self) -> tuple[object, ...]:
        return Legal, self._values()

    def __repr__(self) -> str:
        return (
            f"Legal(to_call={self._to_call}, call_to={self._call_to}, "
            f"min_raise_to={self._min_raise_to}, max_raise_to={self._max_raise_to}, "
            f"closed={self._closed!r})"
        )


def legal_for(table: Table, seat: int) -> Legal:
    game, level = table.game, table.level
    wager, stack = table.wagers[seat], table.stacks[seat]
    if stack is not None and wager + stack <= level:
        return Legal(stack, wager + stack, None, None, SHORT_STACK)
    closed = _why_closed(table, seat)
    if closed is not None:
        return Legal(level - wager, level, None, None, closed)
    least = table.full_raise_to()
    most = None if stack is None else wager + stack
    if game.fixed_limit:
        most = table.within_stack(seat, least)
    elif game.pot_limit:  # A pot limit below the minimum is lifted to it.
        most = table.within_stack(seat, max(least, pot_raise_to(table, seat)))
    if game.book.covering_raise:
        least = _covering(table, seat, least)
    if stack is not None and least > wager + stack:
        least = wager + stack
    return Legal(level - wager, level, least, most, None)


def _why_closed(table: Table, seat: int) -> str | None:
    game = table.game
    if game.fixed_limit and _capped(table):
        return CAPPED
    acted_at = table.acted_at[seat]
    if acted_at is not None and not _reopened(table, acted_at):
        return NOT_REOPENED
    for other in range(len(table.stacks)):
        if other != seat and table.able >> other & 1:
            stack = table.stacks[other]
            if stack is None or table.wagers[other] + stack > table.level:
                return None
    return None if game.book.unanswerable_raise else NO_OPPONENT


def _capped(table: Table) -> bool:
    """TDA 48; WSOP live 130 and 131."""
    book = table.game.book
    if not book.raise_cap or table.bets <= book.raise_cap:
        return False
    return book.options["raise_cap_lifts"] == "never" or table.starters.bit_count() > 2


def _reopened(table: Table, acted_at: int) -> bool:
    """TDA 47: the test is made for each player, from where that player last acted."""
    game = table.game
    if game.fixed_limit:
        if table.street == 0 and acted_at <= game.stud_bring_in:  # A bring-in is not yet a bet.
            acted_at = 0
        return is_half_raise(table.level - acted_at, table.increment)
    needed = raise_step(acted_at, table.increment, game.book.double)
    if game.book.consecutive_all_ins and table.full_level <= acted_at:
        return _longest_run(table, acted_at) > needed
    return is_full_raise(table.level - acted_at, needed)


def _longest_run(table: Table, acted_at: int) -> int:
    """WSOP tournament 96.a to the letter: the most that all-ins added with no call between."""
    longest = run = 0
    level = acted_at
    for street, _, action, total in table.log:
        if street != table.street or action == "fold":
            continue
        run = run + total - level if total > level else 0
        level = max(level, total)
        longest = max(longest, run)
    return longest


def _covering(table: Table, seat: int, least: int) -> int:
    """The least raise where putting every opponent all-in is enough."""
    cover = max([table.within_stack(other, least) for other in seats_in(table.live ^ 1 << seat)])
    return cover if cover > table.level else least
