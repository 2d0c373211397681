"""Seating the players and posting the forced bets."""

from collections.abc import Mapping, Sequence
from typing import Final, TypedDict

from floorcall.engine.game import MOST_PLAYERS, STREETS, Game
from floorcall.engine.table import Table
from floorcall.errors import BadInput, listed

_NOBODY: Final[Mapping[int, int]] = {}


class SetUp(TypedDict, total=False):
    """The keywords that `Hand.no_limit`, `pot_limit` and `fixed_limit` share."""

    ante: int
    big_blind_ante: int
    dead_small_blind: bool
    straddles: Mapping[int, int]
    posts: Mapping[int, int]
    dead_posts: Mapping[int, int]
    bomb_pot: int
    dead_money: int
    street: str
    pot: int
    side_pots: Sequence[tuple[int, Sequence[int]]]


def seat_players(game: Game, stacks: list[int | None]) -> Table:
    """A table with nothing posted."""
    size = len(stacks)
    if not 2 <= size <= MOST_PLAYERS:
        raise BadInput(f"A hand has 2 to {MOST_PLAYERS} players, not {size}.")
    table = Table(game, stacks, [0] * size, [0] * size, [None] * size, [])
    table.live = table.able = (1 << size) - 1
    for seat in range(size):
        stack = stacks[seat]
        if stack is not None and stack == 0:
            table.able &= ~(1 << seat)
    if game.book.cap:
        apply_cap(table, game.house(game.book.cap))
    game.opening = game.house(game.book.bring_in) if game.book.bring_in else game.big_blind
    game.opening_increment = game.min_bet if game.fixed_limit else max(game.opening, game.min_bet)
    return table


def apply_cap(table: Table, cap: int) -> None:
    """Chips beyond a cap sit the hand out."""
    stacks = table.stacks
    table.beyond_cap = tuple([None if stack is None else max(0, stack - cap) for stack in stacks])
    table.stacks = [cap if stack is None else min(stack, cap) for stack in stacks]


def post_ante(table: Table, seat: int, amount: int, dead: bool) -> None:
    """An ordinary ante is the player's own stake; a big blind ante is dead money."""
    amount = table.take(seat, amount)
    table.game.antes += amount
    if dead:
        table.game.dead += amount
    else:
        table.paid[seat] += amount


def post_dead(table: Table, seat: int, amount: int) -> None:
    table.game.dead += table.take(seat, amount)
    if amount == table.game.small_blind:
        table.game.dead_small_blinds += 1


def add_dead_money(table: Table, amount: int) -> None:
    """Money in the pot that came from no stack, such as a site's promotion."""
    table.game.dead += amount
    table.pot += amount


def post_blind(table: Table, seat: int, big: bool) -> None:
    """A short big blind lowers neither the call nor the minimum raise (WSOP live 154)."""
    game = table.game
    if big:
        game.big_seat = seat
    else:
        game.small_seat = seat
    game.blinds_posted += table.stake(seat, game.big_blind if big else game.small_blind)


def post_bring_in(table: Table, seat: int, amount: int) -> None:
    """A stud bring-in must be called, but it is not a bet: the next player may complete it."""
    table.game.stud_bring_in = table.level = amount
    table.wager(seat, table.within_stack(seat, amount))


def post_straddle(table: Table, seat: int, total: int) -> None:
    """The straddler acts last, and the straddle is the wager to match (WSOP live 165)."""
    game = table.game
    table.stake(seat, total - table.wagers[seat])
    posted = table.wagers[seat]
    counts_as = game.book.options["straddle"]
    if posted == total and not game.fixed_limit and counts_as != "call":
        step = total if counts_as == "blind" else total - game.opening
        game.opening_increment = max(game.opening_increment, step)
    game.opening = max(game.opening, posted)
    game.straddle_seat, game.straddle = seat, total


def deal(
    table: Table,
    ante: int = 0,
    big_blind_ante: int = 0,
    dead_small_blind: bool = False,
    straddles: Mapping[int, int] = _NOBODY,
    posts: Mapping[int, int] = _NOBODY,
    dead_posts: Mapping[int, int] = _NOBODY,
    bomb_pot: int = 0,
    dead_money: int = 0,
    street: str = "preflop",
    pot: int = 0,
    side_pots: Sequence[tuple[int, Sequence[int]]] = (),
) -> None:
    """Post everything in its usual seat, and give the first player the turn."""
    game, size = table.game, len(table.stacks)
    late = street != "preflop"
    add_dead_money(table, dead_money)
    if late or bomb_pot:
        if ante or big_blind_ante or dead_small_blind or straddles or posts or dead_posts:
            start = "A bomb pot" if bomb_pot else f"A hand that starts on the {street}"
            raise BadInput(f"{start} has no other forced bets. Leave them out.")
        if not bomb_pot:
            _start_late(table, street, pot, side_pots)
            return
    if pot or side_pots or late:
        raise BadInput("An earlier pot is for a hand that starts late, with no forced bets.")
    if table.able != table.live:
        raise BadInput("A player with a stack of 0 is not dealt in. Leave that seat out.")
    if ante or bomb_pot:
        for seat in range(size):
            post_ante(table, seat, ante or bomb_pot, False)
    if bomb_pot:
        begin(table, 1, -1)
        return

    big_seat = 0 if dead_small_blind or size == 2 else 1  # TDA 34-B: heads-up, the button is small.
    if big_blind_ante and game.book.options["short_ante"] == "ante-first":
        post_ante(table, big_seat, big_blind_ante, True)
        big_blind_ante = 0
    if not dead_small_blind:
        post_blind(table, 1 - big_seat, False)
    post_blind(table, big_seat, True)
    if big_blind_ante:  # TDA RP-11: a short stack pays the blind first.
        post_ante(table, big_seat, big_blind_ante, True)
    if straddles or posts or dead_posts:
        _post_extras(table, straddles, posts, dead_posts)
    begin(table, 0, big_seat if game.straddle_seat is None else game.straddle_seat)


def begin(table: Table, street: int, after: int) -> None:
    table.open_street(street)
    table.pass_turn(after)


def _post_extras(
    table: Table, straddles: Mapping[int, int], posts: Mapping[int, int], dead: Mapping[int, int]
) -> None:
    game = table.game
    for seat, total in straddles.items():
        if total <= game.opening:
            raise BadInput(
                f"A straddle must be more than the {game.show(game.opening)} before it, "
                f"not {game.show(total)}."
            )
        post_straddle(table, seat, total)
    for seat, amount in posts.items():
        if table.wagers[seat] + amount > game.opening:
            raise BadInput(
                f"A live post cannot take a wager past {game.show(game.opening)}. "
                "Make it a straddle, or post the rest dead."
            )
        table.stake(seat, amount)
    for seat, amount in dead.items():
        post_dead(table, seat, amount)


def _start_late(
    table: Table, street: str, pot: int, side_pots: Sequence[tuple[int, Sequence[int]]]
) -> None:
    if street not in STREETS:
        raise BadInput(f"A street is {listed(STREETS, 'or')}, not {street!r}.")
    if table.game.book.cap:
        raise BadInput("A cap counts the whole hand, so a capped hand must start preflop.")
    pots = [(amount, sum([1 << seat for seat in set(seats)])) for amount, seats in side_pots]
    named = 0
    for _, seats in pots:
        named |= seats
    # A player who is all-in for a named pot has no share of the plain one.
    pots.append((pot, table.live & ~(named & ~table.able)))
    table.game.earlier_pots = tuple(pots)
    table.pot += sum([amount for amount, _ in pots])
    begin(table, STREETS.index(street), -1)
