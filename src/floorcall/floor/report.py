"""Putting the floor's state into a dealer's words."""

from decimal import Decimal

from floorcall.amounts import show, to_decimal
from floorcall.engine.explain import choices, why_options
from floorcall.engine.game import STREETS
from floorcall.engine.legal import SHORT_STACK, Legal, legal_for
from floorcall.floor.answer import FloorDecision, Next, Option, Ruling
from floorcall.floor.floor import Floor
from floorcall.floor.pending import Offer
from floorcall.floor.record import Played
from floorcall.floor.spot import joined

_VERBS = {"fold": "folds", "check": "checks", "call": "calls", "bet": "bets", "raise": "raises to"}
_KILLED = {
    "lost_hand": "{} mucks",
    "out_of_turn": "{} folds out of turn",
    "skipped_player": "{}'s hand is dead",
}
_LABELS = {
    "dead-hand": "The hand is dead",
    "no-raise": "The player may check, call or fold, but not bet or raise",
    "not-binding": "Nothing binds, and the player acts afresh",
    "fold": "A fold",
    "check": "A check",
    "call": "A call, whatever the amount",
    "bet": "A bet of at least the minimum",
    "raise": "A raise of at least the minimum",
}


def maybe(amount: int | None, less: int = 0) -> Decimal | None:
    return None if amount is None else to_decimal(amount - less)


def ruling_of(floor: Floor, played: Played) -> Ruling:
    name, total, action = floor.names[played.seat], played.verdict.total, played.action
    change, owed = max(0, played.put_out - total), max(0, total - played.put_out)
    all_in = played.stack_after == 0 and action != "fold"
    headline = f"{name} {_VERBS[action]}"
    if played.mucked:
        headline = _KILLED[played.verdict.why.concepts[0]].format(name)
    if action not in ("fold", "check"):
        headline += f" {show(total)}" + (", all-in" if all_in else "")
    elif action == "fold" and played.added:
        headline += f" and forfeits {show(total)}"
    if change:
        headline += f"; {show(change)} goes back"
    elif owed and played.put_out:
        headline += f"; {show(owed)} more to put in"
    return Ruling(
        player=name,
        street=STREETS[played.street],
        action=action,
        final_wager=to_decimal(total),
        chips_added=to_decimal(played.added),
        raise_by=to_decimal(played.raise_by),
        change=to_decimal(change),
        add_required=to_decimal(owed),
        stack_after=maybe(played.stack_after),
        all_in=all_in,
        full_raise=played.full_raise,
        routine=played.routine,
        headline=headline + ".",
        reason=played.verdict.why.text,
        citations=floor.table.game.book.cite(*played.verdict.why.concepts),
    )


def next_of(floor: Floor, also_cite: tuple[str, ...] = ()) -> Next | None:
    table = floor.table
    seat = table.actor
    if seat is None or floor.pending is not None:
        return None
    name, legal, bound = floor.names[seat], legal_for(table, seat), floor.bound(seat)
    why = why_options(table, seat, name)
    may_fold, passive = (True, True) if bound is None else (bound.may_fold, bound.may_call)
    if bound is not None and not bound.may_raise:
        legal, why = Legal(legal.to_call, legal.call_to, None, None, "bound"), bound.why
    elif bound is not None:
        why = joined(bound.why, why)
    elif seat in floor.early.released:
        why = joined(floor.early.released[seat], why)
    least, most, wager = legal.min_raise_to, legal.max_raise_to, table.wagers[seat]
    headline = f"{name} {'may' if may_fold else 'must'} {choices(table, legal, passive, may_fold)}"
    if legal.closed == SHORT_STACK:
        headline += ", which is all-in" if table.behind(seat) == legal.to_call else ""
    elif least is None:
        headline += f", but may not {'raise' if table.level else 'bet'}"
    return Next(
        player=name,
        to_call=to_decimal(legal.to_call),
        call_to=to_decimal(legal.call_to),
        may_fold=may_fold,
        may_check=passive and not legal.to_call,
        may_call=passive and legal.to_call > 0,
        may_raise=least is not None,
        min_raise_to=maybe(least),
        max_raise_to=maybe(most),
        full_raise_to=maybe(table.full_raise_to() if legal.closed in (None, SHORT_STACK) else None),
        min_raise_by=maybe(least, table.level),
        max_raise_by=maybe(most, table.level),
        min_chips_added=maybe(least, wager),
        max_chips_added=maybe(most, wager),
        opening=not table.level,
        headline=headline + ".",
        reason=why.text,
        citations=table.game.book.cite(*why.concepts, *also_cite),
    )


def decision_of(floor: Floor) -> FloorDecision | None:
    pending = floor.pending
    if pending is None:
        return None
    return FloorDecision(
        player=floor.names[pending.seat],
        question=pending.why.text,
        options=tuple(_option(offer) for offer in pending.offers),
        citations=floor.table.game.book.cite(*pending.why.concepts),
    )


def _option(offer: Offer) -> Option:
    action, total, usual, _ = offer
    label = _LABELS[action]
    if action == "fold":
        label += f", forfeiting {show(total)}" if total else ""
        return Option(label, action, None, maybe(total), usual)
    if total is not None and action != "check":
        label = f"A {action} {'to' if action == 'raise' else 'of'} {show(total)}"
    return Option(label, action, maybe(total), None, usual)
