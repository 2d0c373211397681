"""A question that waits for the floor."""

from collections.abc import Callable
from typing import NamedTuple

from floorcall.engine.explain import Why
from floorcall.engine.table import Table
from floorcall.floor.spot import Bound, Verdict


class Offer(NamedTuple):
    """One option, and what happens if the floor picks it."""

    action: str
    total: int | None
    usual: bool
    settle: Callable[[], object]


class Pending(NamedTuple):
    seat: int
    why: Why
    offers: list[Offer]


def action_name(table: Table, seat: int, outcome: Verdict | Bound | None) -> str:
    """What an option holds the player to."""
    if isinstance(outcome, Verdict):
        return "fold" if outcome.folds else table.action_of(seat, outcome.total)
    if outcome is not None and not outcome.may_call:
        return "raise" if table.level else "bet"
    return "no-raise" if outcome is not None and not outcome.may_raise else "not-binding"
