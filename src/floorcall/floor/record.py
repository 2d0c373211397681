"""The record of the actions that took effect, kept so that they can be played again."""

from typing import NamedTuple

from floorcall.engine.explain import Why
from floorcall.engine.table import Table
from floorcall.floor.spot import Verdict


class Played(NamedTuple):
    seat: int
    street: int
    action: str
    verdict: Verdict
    put_out: int
    added: int
    raise_by: int
    stack_after: int | None
    full_raise: bool
    routine: bool  # Declared, and taken as it was: not worth a headline.
    mucked: bool = False


class Note(NamedTuple):
    """Something that happened besides an action, such as a correction."""

    headline: str
    why: Why


def play(table: Table, seat: int, verdict: Verdict, put_out: int, routine: bool) -> Played:
    """Make a verdict take effect."""
    total, street, behind = verdict.total, table.street, table.behind(seat)
    added, raise_by = total - table.wagers[seat], max(0, total - table.level)
    after = None if behind is None else behind - added
    action = "fold" if verdict.folds else table.action_of(seat, total)
    full = action == "raise" and table.is_full(total)
    if verdict.folds:
        table.stake(seat, added)
        table.fold(seat)
    else:
        table.wager(seat, total)
    return Played(seat, street, action, verdict, put_out, added, raise_by, after, full, routine)


def kill(table: Table, seat: int, why: Why) -> Played:
    """Kill a hand, in turn or not."""
    street, wager, paid = table.street, table.wagers[seat], table.paid[seat]
    table.muck(seat)
    left = wager - (paid - table.paid[seat])
    verdict = Verdict(left, why, folds=True)
    return Played(seat, street, "fold", verdict, left, 0, 0, table.behind(seat), False, False, True)


def reveal_stack(table: Table, seat: int, behind: int) -> None:
    """Learn a stack that was unknown."""
    room = table.stacks[seat]
    table.stacks[seat] = playable = behind if room is None else min(behind, room)
    if table.beyond_cap:
        spare = list(table.beyond_cap)
        spare[seat] = behind - playable
        table.beyond_cap = tuple(spare)


def is_substantial(actions: list[str], check_and_fold: bool) -> bool:
    """TDA 36: three actions, or two if one of them puts chips in."""
    if len(actions) != 2:
        return len(actions) > 2
    kinds = set(actions)
    return check_and_fold if kinds == {"check", "fold"} else not kinds < {"check", "fold"}
