"""Ruling on an amount that came with no word: the half test and undercalls (TDA 43, 51)."""

from floorcall.amounts import show
from floorcall.decisions.chips import read_amount
from floorcall.errors import BadInput
from floorcall.floor.spot import Choice, Outcome, Question, Spot, Verdict, because


def rule_on_amount(spot: Spot, total: int, what: str, *concepts: str) -> Outcome:
    """Rule on a street total. `what` opens the reason: "Ann's 500 and 100 make 600"."""
    everything = spot.is_everything(total)
    wager, test = read_amount(total, spot.level, spot.step, everything)
    over = f"{show(total - spot.level)} over the {show(spot.level)}"
    full = f"a full raise of {show(spot.step)}"
    if test == "last-chips" and spot.level and spot.option("last_chips") == "call":
        wager, test = read_amount(total, spot.level, spot.step, False)

    if test == "undercall":
        return _undercall(spot, total, what)
    if test == "exact-call":
        return spot.call(because(f"{what}, exactly the call.", "calling", *concepts))
    if test == "all-in-call":
        return spot.call(because(f"{what}, all there is, which calls.", "calling", *concepts))
    if test == "under-half":
        text = f"{what}: {over}, under half of {full}, so it is not a raise."
        outcome = spot.call(because(text, "half_raise", *concepts))
        return outcome._replace(tried=total) if isinstance(outcome, Verdict) else outcome
    if test == "half-or-more":
        text = f"{what}: {over}, at least half of {full}, so it must be completed."
        outcome = spot.raise_to(wager, because(text, "half_raise", *concepts))
        return outcome._replace(tried=total) if isinstance(outcome, Verdict) else outcome
    if test == "last-chips":
        text = f"{what}, all there is, so it stands although it is short."
        return spot.raise_to(total, because(text, "last_chips", *concepts))
    if spot.level:
        text = f"{what}: {over}, which covers {full}."
        return spot.raise_to(total, because(text, *concepts, "min_raise"))
    return spot.raise_to(total, because(f"{what}, with nothing to call.", *concepts or ["raising"]))


def forfeit(spot: Spot, total: int) -> Verdict:
    """A fold that gives up the call the player seems to have meant (TDA 51-B)."""
    covered = [wager for wager in spot.earlier_wagers() if wager <= total]
    lost = max(spot.wager, max(covered, default=total))
    return Verdict(
        lost, because(f"{spot.name} folds and forfeits {show(lost)}.", "undercall"), True
    )


def _undercall(spot: Spot, total: int, what: str) -> Outcome:
    short = f"{what}, short of the {show(spot.level)}"

    def full_call(cause: str) -> Verdict:
        why = because(f"{short}. {cause}", "undercall")
        return Verdict(spot.legal.call_to, why, undercall=True)

    def question(cause: str, concept: str, lean: bool) -> Question:
        call = Choice(full_call(f"{spot.name} makes the full call."), lean)
        if spot.option("undercall") == "withdraw":
            other, offer = Choice(None), "take the chips back and think again"
        else:
            other, offer = Choice(forfeit(spot, total)), "fold and forfeit"
        text = f"{short}, {cause}. Must {spot.name} call in full, or may {spot.name} {offer}?"
        return Question(because(text, concept), (call, other))

    if spot.bound is not None and not spot.bound.may_fold:
        return full_call(f"{spot.name} may no longer fold, so it is made up.")
    if spot.after_undercall:  # TDA 51-C
        return question("straight after another undercall", "undercall_run", False)
    if not spot.faces_raise:
        return full_call("An undercall of the opening bet must be made up.")
    if not spot.seats_known:
        raise BadInput(
            "An undercall of a raise is ruled by how many players are in the pot. "
            "Add a line that names them all, like 'players A, B, C, D'."
        )
    if spot.option("undercall") == "withdraw":  # WSOP live 139
        return question("and the raise may have been missed", "undercall", True)
    if spot.table.live.bit_count() == 2:
        return full_call("With two players in the pot, an undercall must be made up.")
    return question("against a raise in a multiway pot", "undercall", False)
