"""The pot as the book counts it for a pot-limit wager, which is not always the chips in it."""

from floorcall.decisions.pot_limit import pot_after_call, round_up
from floorcall.engine.table import Table


def counted_pot(table: Table, seat: int) -> int:
    game = table.game
    pot = table.pot  # TDA 54-C: after the flop, the real pot.
    if table.street == 0:
        blinds = game.book.options["pot_blinds"]
        if blinds == "full":  # TDA 54-B: a dead or short blind counts as posted in full.
            pot += game.small_blind + game.big_blind - game.blinds_posted
        elif blinds == "rounded":
            pot += _rounded_blinds(table, seat)
        if game.book.options["pot_antes"] == "no":
            pot -= game.antes
    return round_up(pot, game.house(game.book.pot_round_up))


def pot_raise_to(table: Table, seat: int) -> int:
    """The pot-sized wager, before the minimum bet or the stack has a say."""
    return table.level + pot_after_call(counted_pot(table, seat), table.level, table.wagers[seat])


def rounds_1_2_5(table: Table) -> bool:
    options = table.game.book.options
    rounds = options["pot_blinds"] == "rounded" and options["pot_1_2_5"] == "yes"
    return rounds and table.street == 0 and table.game.is_1_2_5()


def _rounded_blinds(table: Table, seat: int) -> int:
    """WSOP live 191: the small blind counts as a big one until the big blind has acted."""
    game = table.game
    rounded, last, worth, extra = [game.small_seat], game.big_seat, game.big_blind, 0
    if rounds_1_2_5(table):  # WSOP live 192
        rounded, last, worth = [game.small_seat, game.big_seat], game.straddle_seat, game.straddle
        extra = game.dead_small_blinds * (game.big_blind - game.small_blind)
    if last is None or table.acted_at[last] is not None or not table.live >> last & 1:
        return 0
    for blind in rounded:
        if blind is not None and blind != seat:  # The actor's own shortfall is in the call.
            extra += max(0, worth - table.wagers[blind])
    return extra
