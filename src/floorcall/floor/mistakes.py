"""Wrong amounts that were played on: corrected for everyone, or left standing (TDA 52)."""

from collections.abc import Callable
from typing import Final, NamedTuple

from floorcall.amounts import show
from floorcall.engine.explain import Why
from floorcall.engine.legal import legal_for
from floorcall.engine.table import Table, seats_in
from floorcall.errors import BadInput
from floorcall.floor.gestures import Act
from floorcall.floor.record import Played, is_substantial, kill, play, reveal_stack
from floorcall.floor.spot import Spot, Verdict, because

NOT_A_POT_BET: Final = "'counted' goes with a pot-limit 'pot'. For other wagers use 'unnoticed'."


class Mistake(NamedTuple):
    kind: str  # underbet, overbet or undercount
    at: int  # Its place in the record.
    before: Table
    proper: Verdict
    wrong: Verdict
    caveat: str


def played_on(spot: Spot, act: Act, proper: Verdict, at: int) -> Mistake | None:
    """The mistake, if the table went on with another wager than the proper one."""
    table = spot.table
    if act.counted is not None and not proper.pot_bet and proper.total > spot.level:
        raise BadInput(NOT_A_POT_BET)
    tried = act.counted if proper.pot_bet else proper.tried if act.unnoticed else None
    total = table.within_stack(spot.seat, tried or 0)
    if total <= spot.level or total == proper.total:
        return None
    caveat = ""
    if table.game.pot_limit and total > proper.total > spot.level:
        kind = "overbet"
    elif proper.pot_bet and table.is_full(total):
        kind = "undercount"
    else:
        kind = "underbet"
        if table.game.pot_limit or total > proper.total:
            caveat = (
                "The book sets no time limit for a wrong amount of this kind, so it is treated "
                "like a no-limit underbet. A floor might rule otherwise."
            )
    text = f"{show(total)} should have been {show(proper.total)}, and was played on unnoticed."
    wrong = Verdict(total, because(text, kind), pot_bet=proper.pot_bet)
    return Mistake(kind, at, table.copy(), proper, wrong, caveat)


def too_late(
    mistake: Mistake, table: Table, record: list[Played], dealt: int, option: Callable[[str], str]
) -> Why | None:
    """Why the mistake now stands, or None while it can be corrected."""
    street, kind = mistake.before.street, mistake.kind
    until = option(f"{kind}_until")
    since = record[mistake.at + 1 :]
    if dealt > street:
        return because("the showdown has begun" if dealt > 3 else "the next street is dealt", kind)
    if until == "substantial-action":
        actions = [played.action for played in since]
        if is_substantial(actions, option("check_and_fold") == "yes"):
            return because("substantial action has followed it", kind, "substantial_action")
    elif until != "next-street":
        if table.street > street or table.actor is None:
            return because("the betting round is complete", kind)
        acted = {played.seat for played in record[mistake.at :]}
        if until == "all-acted" and acted.issuperset(seats_in(table.able)):
            return because("every player has acted on it", kind)
    return None


def correct(mistake: Mistake, now: Table, record: list[Played]) -> tuple[Table, list[Played]]:
    """Play the street again from the proper amount. Each later action keeps its kind."""
    table = mistake.before.copy()
    for seat, paid in enumerate(now.paid):
        behind = now.behind(seat)
        if behind is not None and table.behind(seat) is None:
            reveal_stack(table, seat, behind + paid - table.paid[seat])
    replayed = record[: mistake.at]
    for old in record[mistake.at :]:
        if old.mucked:
            replayed.append(kill(table, old.seat, old.verdict.why))
        elif table.street == old.street and (table.waiting & table.able) >> old.seat & 1:
            first = len(replayed) == mistake.at
            total = mistake.proper.total if first else _same_again(table, old)
            verdict = old.verdict._replace(total=total)
            if total != old.verdict.total:
                text = f"The {show(old.verdict.total)} rested on a wrong amount, and is corrected"
                verdict = verdict._replace(why=because(f"{text} to {show(total)}.", mistake.kind))
            replayed.append(play(table, old.seat, verdict, old.put_out, old.routine))
    return table, replayed


def _same_again(table: Table, old: Played) -> int:
    legal = legal_for(table, old.seat)
    least, most = legal.min_raise_to, legal.max_raise_to
    if old.action == "fold":
        return max(table.wagers[old.seat], min(old.verdict.total, legal.call_to))
    if old.action in ("check", "call") or least is None:
        return legal.call_to
    if most is not None and (old.verdict.pot_bet or old.verdict.total > most):
        return most
    return max(least, old.verdict.total)
