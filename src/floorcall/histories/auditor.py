"""Replaying a record through `Hand`, and naming what the rules refuse."""

from typing import Final

from floorcall.amounts import show
from floorcall.books import Book
from floorcall.engine import forced
from floorcall.engine.errors import IllegalAction
from floorcall.engine.explain import choices, refusal
from floorcall.engine.game import Game
from floorcall.engine.hand import Hand
from floorcall.engine.legal import NO_OPPONENT, legal_for
from floorcall.engine.table import Table, at_most_one
from floorcall.histories import record as r
from floorcall.histories.errors import Fault, Unreadable
from floorcall.histories.payouts import check_payouts
from floorcall.histories.record import Record

_DID: Final = {r.FOLD: "folds", r.CHECK: "checks", r.MATCH: "checks or calls"}


class Replay:
    """One record, played as far as it can be followed.

    An illegal bet or raise is let stand, as it did at the site, and the replay goes on. Any
    other fault ends it: what follows would only repeat that fault.
    """

    def __init__(self, record: Record, book: Book) -> None:
        self.record = record
        self.faults: list[Fault] = []
        self.street = 0
        self.table = _seat_players(record, book)
        self.hand = Hand(self.table)
        self.all_in_unasked = 0
        self.stood: set[int] = set()  # The illegal wagers, by their place in the log.
        try:
            self._post()
            self.all_in_unasked = self.table.live & ~self.table.able
            for place, kind, seat, amount in record.actions:
                self._act(place, kind, seat, amount)
            self._finish()
        except Fault as fault:
            # Once the record disagrees with itself, only its first fault can be trusted.
            self.faults = self.faults[:1] or [fault]

    def _post(self) -> None:
        record, table = self.record, self.table
        small = big = -1
        antes = [amount for _, kind, _, amount in record.posts if kind == r.ANTE]
        # Antes that not everyone pays, like a big blind ante, are dead money.
        shared = len(antes) >= len(record.names)
        forced.add_dead_money(table, record.house_money)
        for place, kind, seat, amount in record.posts:
            added = amount - table.wagers[seat] if kind == r.STRADDLE else amount
            self._check_stack(place, seat, added, f"posts {show(amount)}")
            if kind in (r.ANTE, r.DEAD_ANTE):
                forced.post_ante(table, seat, amount, kind == r.DEAD_ANTE or not shared)
            elif kind == r.DEAD:
                forced.post_dead(table, seat, amount)
            elif kind == r.STRADDLE:
                forced.post_straddle(table, seat, amount)
            elif kind == r.LIVE:
                table.stake(seat, amount)
            else:
                due = record.small_blind if kind == r.SMALL else record.big_blind
                if amount != table.within_stack(seat, due):
                    message = f"The {kind} is {show(due)}, but {show(amount)} is posted."
                    raise Unreadable(message, record.line_of(place))
                small, big = (seat, big) if kind == r.SMALL else (small, seat)
                forced.post_blind(table, seat, kind == r.BIG)
        self._begin(big if big >= 0 or small < 0 else (small + 1) % len(record.names))

    def _begin(self, big: int) -> None:
        """`big` is the big blind's seat, or -1 where the record shows no blinds."""
        record, table = self.record, self.table
        game = table.game
        if game.straddle_seat is not None:
            big = game.straddle_seat
        elif big < 0 and not record.stud:
            if record.actions and record.actions[0][1] == r.STREET:  # A bomb pot.
                forced.begin(table, 1, -1)
                return
            big = 0 if len(record.names) == 2 else 1
            if table.able >> big & 1:  # Or else the antes took all that the blinds had.
                game.opening, big = max(table.wagers), -1
        forced.begin(table, 0, big)

    def _act(self, place: int, kind: str, seat: int, amount: int) -> None:
        table, record = self.table, self.record
        if kind == r.STREET:
            self._pass_over_lone_player()
            self.street = amount
            if table.actor is not None and table.street < amount:
                raise self._skipped(place, "The next street is dealt")
            if record.no_limit_after_flop:
                table.game.pot_limit = False
            return
        if record.stud and table.able >> seat & 1 and self._street_is_fresh():
            table.actor = seat  # The cards say who opens a stud street, so the record does.
        if kind == r.MUCK or seat != table.actor or table.street != self.street:
            self._not_in_turn(place, kind, seat, amount)
        elif kind == r.FOLD:
            self.hand.fold()
        elif kind == r.MATCH:
            self.hand.call()
        elif kind == r.BRING_IN and amount < record.min_bet:
            forced.post_bring_in(table, seat, amount)
        else:
            total = amount if kind in (r.CALL_TO, r.RAISE_TO) else table.wagers[seat] + amount
            if kind in (r.CHECK, r.CALL, r.CALL_TO):
                self._call(place, seat, total)
            else:
                self._raise(place, seat, total)

    def _pass_over_lone_player(self) -> None:
        """Sites differ on asking a player with no decision, and no chip depends on it."""
        seat = self.table.actor
        if seat is not None and self.table.has_no_decision(seat):
            self.table.end_turn(seat)

    def _street_is_fresh(self) -> bool:
        table = self.table
        begun = bool(table.log) and table.log[-1][0] == table.street
        return table.actor is not None and not begun

    def _call(self, place: int, seat: int, total: int) -> None:
        table = self.table
        if total == table.within_stack(seat, table.level):
            self.hand.call()
            return
        # Against a short big blind, sites leave out the part that would come straight back.
        if at_most_one(table.able) and total == table.highest_live_wager():
            table.wager(seat, total)
            return
        added = total - table.wagers[seat]
        did = f"calls {show(added)}, making {show(total)}" if added else "checks"
        self._check_stack(place, seat, added, did)
        name, legal = self.record.names[seat], legal_for(table, seat)
        message = (
            f"{name} {did}. The wager is {show(table.level)}: {name} may {choices(table, legal)}."
        )
        raise Fault(
            place, "wrong-call", seat, message, table.game.book.cite("calling", "undercall")
        )

    def _raise(self, place: int, seat: int, total: int) -> None:
        table, record = self.table, self.record
        doubled = (
            record.open_pair and table.street == 1 and total - table.full_level > table.increment
        )
        if doubled and table.game.book.options["stud_open_pair"] == "either":
            table.increment = record.big_bet
        try:
            self.hand.raise_to(total)
        except IllegalAction:
            error = refusal(table, seat, total, record.names[seat])
            if total == table.level and legal_for(table, seat).closed == NO_OPPONENT:
                self.hand.call()  # PokerNow writes a call of an all-in as a raise to its amount.
                return
            fault = Fault(place, error.kind, seat, error.message, error.citations)
            if total <= table.level or table.within_stack(seat, total) < total:
                raise fault from None
            self.faults.append(fault)
            self.stood.add(len(table.log))
            table.wager(seat, total)

    def _check_stack(self, place: int, seat: int, added: int, did: str) -> None:
        behind = self.table.behind(seat)
        if behind is not None and added > behind:
            message = f"{self.record.names[seat]} {did} with only {show(behind)} behind."
            raise Fault(place, "over-stack", seat, message, self.table.game.book.cite("in_turn"))

    def _not_in_turn(self, place: int, kind: str, seat: int, amount: int) -> None:
        table, names = self.table, self.record.names
        # TDA 30: an absent player's hand is killed, even if the forced bets put it all-in.
        absent = kind == r.FOLD and self.all_in_unasked >> seat & 1
        if (kind == r.MUCK or absent) and table.live >> seat & 1 and not at_most_one(table.live):
            table.muck(seat)
            return
        if table.actor is None or table.street != self.street:
            cause = "the betting round is over"
        else:
            cause = f"it is {names[table.actor]}'s turn"
        if not table.able >> seat & 1:
            cause = f"{names[seat]} {'is all-in' if table.live >> seat & 1 else 'has folded'}"
        did = _DID.get(kind) or f"puts in {show(amount)}"
        message = f"{names[seat]} {did}, but {cause}."
        raise Fault(
            place, "out-of-turn", seat, message, table.game.book.cite("in_turn", "out_of_turn")
        )

    def _skipped(self, place: int, event: str) -> Fault:
        table, seat = self.table, self.table.actor or 0
        message = f"{event}, but {self.record.names[seat]} has still to act."
        return Fault(
            place, "out-of-turn", seat, message, table.game.book.cite("in_turn", "skipped_player")
        )

    def _finish(self) -> None:
        record = self.record
        self._pass_over_lone_player()
        if self.table.actor is None:
            check_payouts(record, self.table)
        elif not record.may_stop_early:
            raise self._skipped(
                record.payouts[0][0] if record.payouts else record.line, "The hand ends"
            )


def _seat_players(record: Record, book: Book) -> Table:
    game = Game(record.structure, book, 1, record.small_blind, record.big_blind)
    game.min_bet, game.big_bet = record.min_bet, record.big_bet
    game.last_street, game.big_bet_street = record.last_street, record.big_bet_street
    game.asks_everyone = True
    if not record.min_bet:
        raise Unreadable("The record does not give the stakes.")
    table = forced.seat_players(game, record.stacks.copy())
    if record.cap and not book.cap:
        forced.apply_cap(table, record.cap)
    return table
