"""Checking who was paid what, without reading cards."""

from floorcall.amounts import show
from floorcall.engine.hand import returned_by_seat
from floorcall.engine.pots import layers
from floorcall.engine.table import Table
from floorcall.histories import record as r
from floorcall.histories.errors import Fault
from floorcall.histories.record import Record


def check_payouts(record: Record, table: Table) -> None:
    """Uncalled bets go back, the totals balance, and nobody collects what they could not win."""
    if record.may_stop_early and not record.payouts:
        return
    check = _Check(record, table)
    check.uncalled_bets()
    check.totals()
    check.eligibility()


class _Check:
    def __init__(self, record: Record, table: Table) -> None:
        self.record = record
        self.table = table
        self.pots = layers(table)
        size = len(record.names)
        self.back, self.won, self.places = [0] * size, [0] * size, [record.total_place] * size
        self.from_side_pot = self.cashed_out = 0  # Seats, as bit sets.
        self.in_the_pot = table.pot
        has_winnings = False
        for place, kind, seat, amount in record.payouts:
            self.places[seat] = place
            if kind == r.RETURNED:
                self.back[seat] += amount
            elif kind == r.CASHED_OUT:
                self.cashed_out |= 1 << seat
            elif kind == r.FINAL_STACK:
                self._final_stack(seat, amount, has_winnings)
            else:
                self.won[seat] += amount
                self.from_side_pot |= 1 << seat if kind == r.SIDE_POT else 0
                has_winnings = True

    def _fault(self, seat: int | None, message: str, concept: str = "side_pots") -> Fault:
        record = self.record
        first = record.payouts[-1][0] if record.payouts else record.total_place
        place = first if seat is None else self.places[seat]
        return Fault(place, "wrong-payout", seat, message, self.table.game.book.cite(concept))

    def _final_stack(self, seat: int, stack: int, has_winnings: bool) -> None:
        behind = self.table.behind(seat) or 0
        if stack < behind or (has_winnings and stack != behind + self.won[seat]):
            due = show(behind + self.won[seat])
            message = (
                f"{self.record.names[seat]} ends with {show(stack)}, but the hand leaves {due}."
            )
            raise self._fault(seat, message)
        self.won[seat] = stack - behind

    def uncalled_bets(self) -> None:
        """An uncalled bet is handed back, or is left in the pot for its owner to collect."""
        record, table = self.record, self.table
        uncalled = returned_by_seat(table)
        not_handed_back = sum(uncalled) - sum(self.back)
        in_the_pot = record.collects_uncalled or record.total_pot == table.pot + not_handed_back
        for seat, due in enumerate(uncalled):
            owed = due - self.back[seat]
            if not owed or (owed > 0 and not in_the_pot and not record.lists_uncalled):
                continue
            if owed < 0 or not in_the_pot or self.won[seat] < owed:
                got = show(self.back[seat] + (self.won[seat] if in_the_pot else 0))
                message = f"{record.names[seat]} gets {got} back, but {show(due)} was uncalled."
                raise self._fault(seat, message, "lost_hand")
            self.won[seat] -= owed
            self.in_the_pot += owed
            self.from_side_pot &= ~(1 << seat)

    def totals(self) -> None:
        record, pot = self.record, self.table.pot
        if record.total_pot is not None and record.total_pot != self.in_the_pot:
            message = f"The total pot is given as {show(record.total_pot)}, but the action puts in"
            fault = self._fault(None, f"{message} {show(self.in_the_pot)}.")
            fault.place = record.total_place
            raise fault
        missing = pot - sum(self.won) - (record.rake or 0)
        # A pot that a player who cashed out would have won stays with the site.
        kept = sum([amount for amount, seats in self.pots if seats & self.cashed_out])
        if missing in (0, record.tax) or 0 < missing <= (pot if record.rake is None else kept):
            return
        rake = f" and {show(record.rake)} is raked" if record.rake else ""
        paid = show(sum(self.won) + self.in_the_pot - pot)
        raise self._fault(
            None, f"The pot is {show(self.in_the_pot)}, but {paid} is paid out{rake}."
        )

    def eligibility(self) -> None:
        """The players who are in no later pot cannot together collect more than the pots so far."""
        names, within_reach = self.record.names, 0
        table = self.table
        if any(stack == 0 and not table.live >> s & 1 for s, stack in enumerate(table.stacks)):
            self.from_side_pot = 0  # The site still keeps a pot apart for a dead all-in hand.
        for index in range(len(self.pots) + 1):
            later = 0
            for _, seats in self.pots[index:]:
                later |= seats
            collected = 0
            for seat, won in enumerate(self.won):
                if won <= 0 or later >> seat & 1:
                    continue
                collected += won
                if not index:
                    raise self._fault(seat, f"{names[seat]} collects {show(won)} after folding.")
                if index == 1 and self.from_side_pot >> seat & 1 and later:
                    raise self._fault(
                        seat,
                        f"{names[seat]} collects from a side pot, but can win only the main pot.",
                    )
                if collected > within_reach:
                    most = show(within_reach - collected + won)
                    raise self._fault(
                        seat, f"{names[seat]} collects {show(won)}, but could win only {most}."
                    )
            if index < len(self.pots):
                within_reach += self.pots[index][0]
