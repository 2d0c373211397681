"""Ruling on pushed chips, with or without earlier chips in front (TDA 41 to 46)."""

from typing import Final

from floorcall.amounts import ONE, plain, show
from floorcall.decisions.chips import read_amount, read_chips
from floorcall.errors import Ambiguous
from floorcall.floor.amount_rules import forfeit, rule_on_amount
from floorcall.floor.gestures import Chips, Push
from floorcall.floor.spot import (
    Choice,
    Outcome,
    Question,
    Spot,
    Verdict,
    alike,
    ask,
    because,
    choices_of,
    citing,
)

TOKEN_SHARE: Final = 10  # A lone chip worth a tenth of the call or less is a token.


def rule_on_push(spot: Spot, push: Push, taken: int) -> Outcome:
    """Rule on one motion. `taken` is what the player first took back of the earlier chips."""
    new, left = push.chips, spot.front.total - taken
    what = f"{spot.name} put out {new}"
    if left or new.pieces > 1:
        what += f", making {show(left + new.total)}" + (" with the earlier chips" if left else "")
    if spot.must_raise:  # TDA 44: after "raise", a chip plays for all that it can.
        concept = "one_chip" if new.pieces == 1 else "raising"
        why = because(f"{what}, already bound to bet or raise.", concept, "binding_word")
        return spot.raise_to(left + new.total, why)
    if new.piles:
        outcome = _silent(spot, new.total, new.pieces, new.smallest, taken, what)
    else:
        outcome = _silent(spot, new.total, 0, 1, taken, what)
        if not alike(outcome, _silent(spot, new.total, 1, new.total, taken, what)):
            raise Ambiguous(
                f"{show(new.total)} in one chip and in several would be ruled differently. "
                f"Name the chips, like '1x{plain(new.total)}' or '{_in_several(new.total)}'."
            )
    return _gathered(spot, outcome, new, left, what) if push.gathered and left else outcome


def _in_several(total: int) -> str:
    values = (5000, 1000, 500, 100, 25, 5, 1)
    chip = next((v * ONE for v in values if v * ONE < total and not total % (v * ONE)), None)
    return f"{total // chip}x{plain(chip)}" if chip else f"2x{plain(total // 2)}"


def _silent(spot: Spot, added: int, count: int, smallest: int, taken: int, what: str) -> Outcome:
    """`count` is 0 for many chips that nobody counted."""
    earlier = spot.front.total
    total = earlier - taken + added
    context: tuple[str, ...] = ("earlier_chips",) if earlier else ()
    if earlier and count == 1 and not spot.legal.to_call and earlier == spot.wager:
        return _blind_adds_a_chip(spot, total, what)
    if 0 < spot.level <= earlier or 0 < taken < earlier:  # 46-C-2: the half test alone.
        return rule_on_amount(spot, total, what, *context)
    if count == 1 and total < spot.legal.call_to and added * TOKEN_SHARE <= spot.legal.to_call:
        return _token(spot, total, what)

    everything = spot.is_everything(total)
    test = read_chips(total, count, smallest, spot.level, spot.step, everything).test
    if test == "one-chip":
        text = f"{what} in silence. One oversized chip is a call unless a raise is declared first."
        return spot.call(because(text, "one_chip", *context))
    if test == "all-needed":
        return _all_needed(spot, total, smallest, what, context)
    if not spot.level:
        concept = "one_chip_pot" if spot.table.game.pot_limit else "one_chip"
        return rule_on_amount(spot, total, what, concept if count == 1 else "raising")
    if total > spot.level and count:
        what += f" with a {show(smallest)} chip to spare"
        context = ("spare_chips", *context)
    outcome = rule_on_amount(spot, total, what, *context)
    return citing(outcome, "expecting_change") if test == "half-or-more" and count else outcome


def _all_needed(
    spot: Spot, total: int, smallest: int, what: str, context: tuple[str, ...]
) -> Outcome:
    text = (
        f"{what}. Without one {show(smallest)} chip that is {show(total - smallest)}, short of "
        f"the {show(spot.level)}, so every chip is needed to call."
    )
    call = spot.call(because(text, "needed_chips", *context))
    reaches_half = read_amount(total, spot.level, spot.step, False).wager > spot.level
    if context or not reaches_half or spot.option("needed_chips") == "call":
        return call
    raised = rule_on_amount(spot, total, what)
    if alike(call, raised):
        return call
    text = f"{what}: every chip is needed to call, yet they reach half a raise. Which governs?"
    return ask(because(text, "half_raise", "needed_chips"), choices_of(call) + choices_of(raised))


def _blind_adds_a_chip(spot: Spot, total: int, what: str) -> Outcome:
    """The books' one-chip rules speak of facing a bet, and this player faces none."""
    check = spot.call(because(f"{what}, and it is ruled a check.", "one_chip"))
    raised = rule_on_amount(spot, total, what, "earlier_chips")
    if alike(check, raised):
        return raised
    text = f"{what}, in silence and with nothing to call. Is it a check or a raise?"
    why = because(text, "one_chip", "earlier_chips")
    return ask(why, choices_of(check) + choices_of(raised))


def _token(spot: Spot, total: int, what: str) -> Outcome:
    call = Verdict(spot.legal.call_to, because(f"{what}, taken as a full call.", "token_chip"))
    if spot.bound is not None and not spot.bound.may_fold:
        return call
    text = f"{what} in silence, against {show(spot.level)}. Is so small a chip a full call?"
    return Question(because(text, "token_chip"), (Choice(call, True), Choice(forfeit(spot, total))))


def _gathered(spot: Spot, apart: Outcome, new: Chips, left: int, what: str) -> Outcome:
    """Earlier and new chips pushed together may be one multiple-chip bet (TDA 46-C)."""
    total = left + new.total

    def as_one_bet(smallest: int) -> Outcome:
        if read_chips(total, 2, smallest, spot.level, spot.step, False).test == "all-needed":
            return _all_needed(spot, total, smallest, what, ("gathered_chips",))
        return rule_on_amount(spot, total, f"{what}, all gathered", "gathered_chips", "spare_chips")

    newest = new.smallest if new.piles else new.total
    known = spot.front.piles and left == spot.front.total
    together = as_one_bet(min(newest, spot.front.smallest if known else left))
    if not (known and new.piles) and not alike(together, as_one_bet(1)):
        raise Ambiguous(
            f"The ruling turns on the smallest chip that {spot.name} gathered. Name the chips, "
            "the earlier ones too, like 'BB posts 25+25'."
        )
    if alike(apart, together) or spot.option("gathered_chips") == "bet":
        return together
    text = f"{what}, gathered and pushed together. Do all the chips play as one bet?"
    return ask(because(text, "gathered_chips"), choices_of(apart) + choices_of(together))
