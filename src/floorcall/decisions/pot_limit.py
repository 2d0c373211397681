"""The pot-limit maximum: call first, then raise by the pot as it would stand (TDA 54)."""

from typing import NamedTuple


class PotSizing(NamedTuple):
    call_amount: int
    sizing_pot_after_call: int
    maximum_raise_increment: int
    chips_added_for_full_pot: int
    full_pot_raise_to: int
    sizing_pot_after_full_pot_action: int
    stack_capped_chips_added: int
    stack_capped_wager_to: int
    can_cover_call: bool
    is_stack_capped: bool


def pot_after_call(pot: int, to_match: int, committed: int) -> int:
    """The largest raise. `pot` is the counted pot, with every wager on the table."""
    return pot + to_match - committed


def round_up(pot: int, unit: int) -> int:
    """The pot as a house that counts in larger units sees it (WSOP live 190)."""
    return pot + -pot % unit if unit else pot


def size_pot(pot: int, to_match: int, committed: int, stack: int | None = None) -> PotSizing:
    """A pot-sized wager, step by step. `stack` is what the player has behind."""
    call = to_match - committed
    increment = pot_after_call(pot, to_match, committed)
    added = call + increment
    affordable = added if stack is None else min(added, stack)
    return PotSizing(
        call_amount=call,
        sizing_pot_after_call=increment,
        maximum_raise_increment=increment,
        chips_added_for_full_pot=added,
        full_pot_raise_to=committed + added,
        sizing_pot_after_full_pot_action=pot + added,
        stack_capped_chips_added=affordable,
        stack_capped_wager_to=committed + affordable,
        can_cover_call=stack is None or stack >= call,
        is_stack_capped=affordable < added,
    )
