"""Building the main and side pots, and sharing them out."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from floorcall.engine.errors import Unranked
from floorcall.engine.table import Table, at_most_one, seats_in

Ranking: TypeAlias = Sequence[Sequence[int]]


class Pot(NamedTuple):
    amount: int
    eligible: tuple[int, ...]


class Board(NamedTuple):
    """The result on one board: seats best first, tied seats together. `low` lists qualifiers."""

    high: Ranking
    low: Ranking = ()


def layers(table: Table) -> list[tuple[int, int]]:
    """Each pot and the seats that can win it, the main pot first. Wagers are included."""
    all_in = table.live & ~table.able
    if table.pot and not all_in and not table.game.earlier_pots:
        return [(table.pot, table.live)]
    paid, size = table.paid, len(table.paid)
    pots: list[tuple[int, int]] = []
    for amount, seats in table.game.earlier_pots:
        _add(table, pots, amount, seats)
    dead, below = table.game.dead, 0
    while True:
        # Each layer reaches up to the shortest all-in that is left; the last takes the rest.
        level = -1
        for seat in range(size):
            if all_in >> seat & 1 and (level < 0 or paid[seat] < level):
                level = paid[seat]
        amount, seats = dead, table.able | all_in
        for seat in range(size):
            share = (min(paid[seat], level) if all_in else paid[seat]) - below
            if share > 0:
                amount += share
                seats |= 1 << seat if not table.live >> seat & 1 else 0
        _add(table, pots, amount, seats)
        if not all_in:
            break
        for seat in range(size):
            if paid[seat] <= level:
                all_in &= ~(1 << seat)
        dead, below = 0, level
    if table.game.earlier_pots:
        pots.sort(key=_fewest_last)
    return pots


def _fewest_last(pot: tuple[int, int]) -> int:
    return -pot[1].bit_count()


def _add(table: Table, pots: list[tuple[int, int]], amount: int, seats: int) -> None:
    if not amount:
        return
    eligible = seats & table.live
    if not eligible:  # The last of its players to give up had already won it.
        for _, seat, action, _ in table.log:
            if action == "fold" and seats >> seat & 1:
                eligible = 1 << seat
    for index in range(len(pots)):
        if pots[index][1] == eligible:
            pots[index] = (pots[index][0] + amount, eligible)
            return
    pots.append((amount, eligible))


def pots_of(table: Table) -> tuple[Pot, ...]:
    return tuple([Pot(amount, tuple(seats_in(seats))) for amount, seats in layers(table)])


def award(table: Table, boards: Sequence[Board], chip: int) -> list[int]:
    """Each seat's winnings. Every pot is divided on its own (TDA 21)."""
    won = [0] * len(table.paid)
    for amount, seats in layers(table):
        if at_most_one(seats):
            winner = seats.bit_length() - 1
            won[winner] = won[winner] + amount
            continue
        if not boards:
            raise Unranked(seats_in(seats))
        for board, share in zip(boards, _divide(amount, len(boards), chip), strict=True):
            high, low = _best(board.high, seats), _best(board.low, seats)
            if not high:
                raise Unranked(seats_in(seats))
            evenly = low == high and table.game.book.options["identical_hands"] == "evenly"
            halves = [high, low] if low and not evenly else [high]
            # TDA 20: the odd chip goes to the high half, then clockwise from the button.
            for winners, half in zip(halves, _divide(share, len(halves), chip), strict=True):
                for seat, part in zip(winners, _divide(half, len(winners), chip), strict=True):
                    won[seat] += part
    return won


def _best(ranking: Ranking, seats: int) -> list[int]:
    for tied in ranking:
        winners = sorted([seat for seat in tied if seats >> seat & 1])
        if winners:
            return winners
    return []


def _divide(amount: int, ways: int, chip: int) -> list[int]:
    """Equal shares in whole chips; the spare chips go one each from the first share on."""
    chips, scraps = divmod(amount, chip)
    each, spare = divmod(chips, ways)
    shares = [(each + (1 if index < spare else 0)) * chip for index in range(ways)]
    shares[spare] += scraps
    return shares
