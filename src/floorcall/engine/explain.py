"""Why a player's options are what they are. Nothing here runs until someone asks."""

from typing import NamedTuple

from floorcall.decisions.reopening import raise_step
from floorcall.engine.errors import IllegalAction
from floorcall.engine.legal import CAPPED, NO_OPPONENT, NOT_REOPENED, Legal, legal_for
from floorcall.engine.pot_count import counted_pot, pot_raise_to, rounds_1_2_5
from floorcall.engine.table import Table, seats_in


class Why(NamedTuple):
    """A reason, and the concepts whose rules decided it."""

    text: str
    concepts: tuple[str, ...]


def why_closed(table: Table, seat: int, name: str, closed: str | None) -> Why:
    game = table.game
    show = game.show
    if closed == CAPPED:
        cap = game.book.raise_cap
        return Why(f"The betting is capped at a bet and {cap} raises.", ("raise_cap",))
    if closed == NO_OPPONENT:
        text = f"No opponent can put in more than {show(table.level)}, so there is no raise."
        return Why(text, ("in_turn",))
    if closed == NOT_REOPENED:
        acted_at = table.acted_at[seat] or 0
        faces = f"{name} has acted and faces {show(table.level - acted_at)} more"
        if game.fixed_limit:
            text = f"{faces}, under half of the {show(table.increment)} bet"
            return Why(f"{text}, so the betting is not reopened.", ("limit_reopening",))
        needed = raise_step(acted_at, table.increment, game.book.double)
        if table.level - acted_at >= needed:
            text = f"{faces}, but no run of consecutive all-ins exceeds {show(needed)}."
            return Why(text, ("accumulated_all_ins",))
        text = f"{faces}, and a full raise is {show(needed)}, so the betting is not reopened."
        return Why(text, ("reopening",))
    room = show(table.within_stack(seat, table.level))
    return Why(f"{name} can put in only {room}, which leaves nothing to raise with.", ("calling",))


def why_minimum(table: Table) -> Why:
    game = table.game
    show = game.show
    level, least = table.level, table.full_raise_to()
    if game.fixed_limit:
        bet = f"The bet on this street is {show(table.increment)}"
        if level > table.full_level:
            text = f"{bet}; the {show(level)} falls short of one and is completed to {show(least)}."
            return Why(text, ("limit_reopening",))
        text = f"{bet}, so a raise is to {show(least)}." if level else f"{bet}."
        all_in = any(table.wagers[seat] for seat in seats_in(table.live & ~table.able))
        return Why(text, ("limit_size", "limit_reopening") if all_in else ("limit_size",))
    if not level:
        return Why(f"The minimum bet is the big blind, {show(least)}.", ("min_bet",))
    concepts = ["min_raise"]
    if game.book.double:
        source = "The house makes a raise at least double the wager"
    elif level > table.full_level:
        source = f"A short all-in leaves a full raise at {show(table.increment)}"
        concepts.append("reopening")
    elif table.street == 0 and level == game.opening:
        source = f"A full raise over the forced bets is {show(table.increment)}"
        if game.straddle:
            concepts.append("straddle")
        elif game.big_seat is not None and table.wagers[game.big_seat] < game.big_blind:
            concepts.append("short_blind")
    else:
        source = f"The last full bet or raise is {show(table.increment)}"
    text = f"{source}, so the minimum is {show(level)} + {show(least - level)} = {show(least)}."
    return Why(text, tuple(concepts))


def why_pot_limit(table: Table, seat: int) -> Why:
    game = table.game
    show = game.show
    pot, most = counted_pot(table, seat), pot_raise_to(table, seat)
    call = table.level - table.wagers[seat]
    concepts = ["pot_preflop" if table.street == 0 else "pot_limit"]
    if rounds_1_2_5(table):
        concepts.append("pot_1_2_5")
    if game.book.pot_round_up:
        concepts.append("pot_round_up")
    text = f"The pot is {show(pot)}"
    if pot != table.pot:
        text = f"The pot of {show(table.pot)} counts as {show(pot)}"
    if call:
        text += f", and {show(pot + call)} after the call of {show(call)}"
    if table.level:
        text += f", so the pot limit is {show(table.level)} + {show(pot + call)} = {show(most)}"
    else:
        text += ", which is the limit"
    if most < table.full_raise_to():
        text += f", lifted to the minimum of {show(table.full_raise_to())}"
    return Why(text + ".", tuple(concepts))


def why_options(table: Table, seat: int, name: str) -> Why:
    """The reason for everything in `legal_for(table, seat)`."""
    game = table.game
    legal = legal_for(table, seat)
    if legal.closed is not None:
        return why_closed(table, seat, name, legal.closed)
    text, concepts = why_minimum(table)
    acted_at = table.acted_at[seat]
    if acted_at is not None and table.full_level <= acted_at and not game.fixed_limit:
        faced, least = game.show(table.level - acted_at), game.show(table.full_raise_to())
        text = (
            f"The short all-ins add up to {faced} since {name} acted, which reopens the betting; "
            f"a full raise is still {game.show(table.increment)}, to {least}."
        )
        concepts = ("accumulated_all_ins", "min_raise")
    if len(table.stacks) == 2 and seat == game.small_seat and not table.log:
        text = f"{text} Heads-up, the button posts the small blind and is first to act."
        concepts = (*concepts, "heads_up")
    if game.pot_limit:
        limit = why_pot_limit(table, seat)
        return Why(f"{limit.text} {text}", limit.concepts + concepts)
    if table.within_stack(seat, table.full_raise_to()) < table.full_raise_to():
        text += f" {name} has less, and may go all-in."
    return Why(text, concepts)


def refusal(table: Table, seat: int, total: int, name: str) -> IllegalAction:
    """The error for a bet or raise to `total`, which is outside the legal range."""
    game = table.game
    show = game.show
    legal = legal_for(table, seat)
    room = table.within_stack(seat, total)
    behind = table.behind(seat)
    if behind is not None and total > table.wagers[seat] + behind:
        has = show(table.wagers[seat] + behind)
        kind, why = "over-stack", Why(f"{name} has only {has}.", ("in_turn",))
    elif room < total:
        kind, why = "over-cap", Why(f"The hand's cap leaves {name} {show(room)}.", ("in_turn",))
    elif legal.closed is not None:
        kind = "over-cap" if legal.closed == CAPPED else NOT_REOPENED
        kind = "under-minimum" if total <= table.level else kind
        why = why_closed(table, seat, name, legal.closed)
    elif total < (legal.min_raise_to or 0):
        kind, why = "under-minimum", why_minimum(table)
    elif game.pot_limit:
        kind, why = "over-pot", why_pot_limit(table, seat)
    else:
        kind, why = "over-cap", why_minimum(table)
    tried = f"raise to {show(total)}" if table.level else f"bet {show(total)}"
    message = f"{name} may not {tried}. {why.text} {name} may {choices(table, legal)}."
    return IllegalAction(message, kind, legal, game.book.cite(*why.concepts))


def choices(table: Table, legal: Legal, passive: bool = True, may_fold: bool = True) -> str:
    """The options in a dealer's words: "fold, call 75 more or raise to 300 or more"."""
    show = table.game.show
    options = ["fold"] if may_fold and legal.to_call else []
    if passive and not legal.to_call:
        options.append("check")
    elif passive and legal.to_call == legal.call_to:
        options.append(f"call {show(legal.to_call)}")
    elif passive:
        options.append(f"call {show(legal.to_call)} more ({show(legal.call_to)} in all)")
    least, most = legal.min_raise_to, legal.max_raise_to
    if least is not None:
        verb = "raise to" if table.level else "bet"
        if most is None:
            options.append(f"{verb} {show(least)} or more")
        elif most == least:
            options.append(f"{verb} {show(least)}")
        else:
            options.append(f"{verb} between {show(least)} and {show(most)}")
    return ", ".join([*options[:-2], " or ".join(options[-2:])])
