"""The pot and reopening questions, for someone who has only the numbers."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Final, NamedTuple, TypeAlias

from floorcall.amounts import show, to_decimal, to_millionths
from floorcall.books import DEFAULT, Citation, Rules, load_book
from floorcall.decisions.pot_limit import round_up, size_pot
from floorcall.decisions.reopening import reopening
from floorcall.errors import BadInput, did_you_mean, listed, quoted
from floorcall.floor.answer import Assumption
from floorcall.floor.report import maybe

Amount: TypeAlias = int | str | Decimal
STATUSES: Final = ("active", "folded", "all-in")
_BEFORE_THE_FLOP: Final = {
    "full": "give a dead or short blind as if it were posted in full",
    "rounded": "give another player's small blind as a big one, until the big blind has acted",
}


class Working(NamedTuple):
    """One line of the arithmetic."""

    step: str
    sum: str
    amount: Decimal


class PotAnswer(NamedTuple):
    call_amount: Decimal
    sizing_pot_after_call: Decimal
    maximum_raise_increment: Decimal
    chips_added_for_full_pot: Decimal
    full_pot_raise_to: Decimal
    sizing_pot_after_full_pot_action: Decimal
    stack_capped_chips_added: Decimal
    stack_capped_wager_to: Decimal
    can_cover_call: bool
    is_stack_capped: bool
    raise_by: Decimal
    headline: str
    reason: str
    citations: tuple[Citation, ...]
    working: tuple[Working, ...]
    assumptions: tuple[Assumption, ...]


class ReopenAnswer(NamedTuple):
    raise_rights: str
    faced: Decimal | None
    reopens_at: Decimal | None
    min_raise_to: Decimal | None
    raise_by: Decimal | None
    headline: str
    reason: str
    citations: tuple[Citation, ...]
    working: tuple[Working, ...]
    assumptions: tuple[Assumption, ...]


def line(
    step: str, amount: int, first: int | None = None, sign: str = "", second: int = 0
) -> Working:
    return Working(
        step, "" if first is None else f"{show(first)} {sign} {show(second)}", to_decimal(amount)
    )


def optional(value: Amount | None, name: str) -> int | None:
    return None if value is None else to_millionths(value, name)


def pot(
    pot: Amount,
    to_match: Amount,
    committed: Amount = 0,
    stack: Amount | None = None,
    *,
    rules: Rules = DEFAULT,
) -> PotAnswer:
    """The pot-limit maximum. `pot` is the counted pot, with every wager on the table."""
    book = load_book(rules)
    counted, level = to_millionths(pot, "pot"), to_millionths(to_match, "to-match")
    own, behind = to_millionths(committed, "committed"), optional(stack, "stack")
    if own > level:
        raise BadInput(
            f"committed ({show(own)}) is more than to-match ({show(level)}). "
            "to-match is the highest total on this street."
        )
    # Only a short blind counted as posted, or a bring-in, sets a wager that is not in the pot.
    may_be_short = book.options["pot_blinds"] != "full" or book.bring_in
    if counted < (own if may_be_short else level):
        raise BadInput(
            f"pot ({show(counted)}) is less than a wager that is in it. "
            "Count the middle and every wager on the table, the player's own too."
        )
    counted = round_up(counted, book.pot_round_up)
    size = size_pot(counted, level, own, behind)
    call, after, total = size.call_amount, size.sizing_pot_after_call, size.full_pot_raise_to
    most, added = size.stack_capped_wager_to, size.stack_capped_chips_added
    working = [
        line("Call", call, level, "-", own),
        line("Pot after the call", after, counted, "+", call),
        line("Raise", after),
        line("Chips to add", size.chips_added_for_full_pot, call, "+", after),
        line("Total", total, own, "+", size.chips_added_for_full_pot),
    ]
    headline = f"The pot is a {'raise to' if level else 'bet of'} {show(total)}"
    headline += f": {show(added)} more to put in." if own else "."
    reason = f"The call of {show(call)} makes the pot {show(after)}, and that is the largest raise."
    if not call:
        reason = f"With nothing to call, the most that can be added is the pot of {show(after)}."
    if size.is_stack_capped:
        working.append(line("Within the stack", most, own, "+", added))
        does = "goes all-in" if most > level else "can only call, all-in"
        headline = f"The player {does} for {show(most)}; a full pot would be {show(total)}."
    amounts = [to_decimal(amount) for amount in size[:8]]
    return PotAnswer._make(
        [
            *amounts,
            size.can_cover_call,
            size.is_stack_capped,
            to_decimal(max(0, most - level)),
            headline,
            reason,
            book.cite("pot_limit", *(["pot_round_up"] if book.pot_round_up else [])),
            tuple(working),
            (),
        ]
    )


def pot_from_table(
    middle: Amount = 0,
    own: Amount = 0,
    others: Sequence[Amount] | str = (),
    stack: Amount | None = None,
    *,
    rules: Rules = DEFAULT,
) -> PotAnswer:
    """`pot` in a dealer's terms: what is in the middle, and what is in front of each player."""
    typed = others.split() if isinstance(others, str) else others
    fronts = [to_millionths(own, "own"), *(to_millionths(wager, "others") for wager in typed)]
    collected = to_millionths(middle, "middle")
    counted = collected + sum(fronts)
    if not counted:
        raise BadInput("There is no pot yet. Give the middle, or the chips in front of a player.")
    whole, to_match, committed = map(to_decimal, (counted, max(fronts), fronts[0]))
    answer = pot(whole, to_match, committed, stack, rules=rules)
    mend = _BEFORE_THE_FLOP.get(load_book(rules).options["pot_blinds"])
    note = f"The chips are counted as given. Before the flop, {mend}."
    return answer._replace(
        working=(line("Pot", counted, collected, "+", sum(fronts)), *answer.working),
        assumptions=(Assumption("pot_blinds", note),) if mend else (),
    )


def reopen(
    wager: Amount,
    increment: Amount,
    acted_at: Amount | None = None,
    status: str = "active",
    *,
    rules: Rules = DEFAULT,
) -> ReopenAnswer:
    """Whether a player may raise in no-limit or pot-limit. No `acted_at`: has not yet acted."""
    book = load_book(rules)
    level, step = to_millionths(wager, "wager"), to_millionths(increment, "increment")
    acted = optional(acted_at, "acted-at")
    state = status.casefold().replace("_", "-").replace(" ", "-").replace("allin", "all-in")
    if state not in STATUSES:
        mend = did_you_mean(state, STATUSES)
        raise BadInput(f"status is {listed(STATUSES, 'or')}, not {quoted(status)}.{mend}")
    if not step:
        raise BadInput(
            "increment must be more than zero: the last full bet or raise, or the minimum bet."
        )
    if acted is not None and acted > level:
        raise BadInput(
            f"acted-at ({show(acted)}) is more than the wager ({show(level)}). "
            "It is the wager as it stood just after the player last acted."
        )
    rights, faced, reopens_at, least = reopening(level, step, acted, state, book.double)
    working, assumed = [], []
    headline, reason = (
        "The player has no more turns.",
        f"A player who {'has' if state == 'folded' else 'is'} {state} does not act again.",
    )
    if state == "active":
        reason = "The player has not acted on this street, and posting a blind is not acting."
    if acted is not None and faced is not None and reopens_at is not None:
        needed = reopens_at - acted
        working += [
            line("Faced", faced, level, "-", acted),
            line("Reopens at", reopens_at, acted, "+", needed),
        ]
        headline = "The player may call or fold, but may not raise."
        verdict = "is not reopened" if least is None else "is reopened"
        reason = f"The player faces {show(faced)} and a full raise is {show(needed)}"
        reason += f", so the betting {verdict}."
        if least is not None and (
            "accumulated_all_ins" in book.unsettled or book.consecutive_all_ins
        ):
            closed = (
                "would not reopen"
                if faced == needed
                else "reopen only if no call came between them"
            )
            note = (
                f"Read to the letter, the book says that short all-ins adding up to this {closed}."
            )
            assumed = [Assumption("accumulated_all_ins", note)] if faced < 2 * needed else []
    if least is not None:
        working.append(line("Minimum total", least, level, "+", least - level))
        headline = f"The player may {'raise, to' if level else 'bet'} at least {show(least)}."
    return ReopenAnswer(
        rights,
        maybe(faced),
        maybe(reopens_at),
        maybe(least),
        maybe(least, level),
        headline,
        reason,
        book.cite("reopening", *([] if least is None else ["min_raise"])),
        tuple(working),
        tuple(assumed),
    )
