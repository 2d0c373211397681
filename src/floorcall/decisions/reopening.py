"""Whether short all-ins reopen the betting for one player (TDA 47)."""

from typing import NamedTuple


class Reopening(NamedTuple):
    raise_rights: str
    faced: int | None
    reopens_at: int | None
    min_raise_to: int | None


def is_full_raise(rise: int, increment: int) -> bool:
    """TDA 43-A and 47-A: equal to the last full bet or raise is enough."""
    return rise >= increment


def is_half_raise(rise: int, increment: int) -> bool:
    """The half test of TDA 43-A, which also reopens a fixed-limit round (47-B)."""
    return 2 * rise >= increment


def raise_step(wager: int, increment: int, double: bool) -> int:
    """What a full raise adds to `wager`. Some houses make a raise double the wager."""
    return max(wager, increment) if double else increment


def reopening(
    wager: int, increment: int, acted_at: int | None, status: str = "active", double: bool = False
) -> Reopening:
    """One player's right to raise.

    `acted_at` is the wager just after the player last acted, or None if they have not;
    posting a blind is not acting. Short all-ins move `wager` and never `increment`.
    """
    if status != "active":
        return Reopening("not-applicable", None, None, None)
    min_raise_to = wager + raise_step(wager, increment, double)
    if acted_at is None:
        return Reopening("open", None, None, min_raise_to)
    faced = wager - acted_at
    needed = raise_step(acted_at, increment, double)
    if is_full_raise(faced, needed):
        return Reopening("open", faced, acted_at + needed, min_raise_to)
    return Reopening("closed", faced, acted_at + needed, None)
