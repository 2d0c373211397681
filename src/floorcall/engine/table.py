"""The state of the betting, and every transition.

A `Table` checks nothing. `Hand` is the strict way in; the floor and the auditor come here for
what really happened at a table although no rule allows it.

Sets of seats are bit sets, seat n being `1 << n`, which makes a copy cheap.
"""

from floorcall.decisions.reopening import is_full_raise, is_half_raise, raise_step
from floorcall.engine.game import Game


def at_most_one(seats: int) -> bool:
    return seats & (seats - 1) == 0


def seats_in(seats: int) -> list[int]:
    return [seat for seat in range(seats.bit_length()) if seats >> seat & 1]


class Table:
    def __init__(
        self,
        game: Game,
        stacks: list[int | None],
        wagers: list[int],
        paid: list[int],
        acted_at: list[int | None],
        log: list[tuple[int, int, str, int]],
    ) -> None:
        self.game = game
        self.stacks = stacks  # Behind and within any cap; None if unknown.
        self.wagers = wagers  # On this street.
        self.paid = paid  # In the whole hand: wagers and ordinary antes.
        self.acted_at = acted_at  # The level just after each player last acted on this street.
        self.log = log  # Street, seat, action, street total.
        self.beyond_cap: tuple[int | None, ...] = ()
        self.returned: tuple[tuple[int, int], ...] = ()
        self.pot = 0
        self.street = 0
        self.actor: int | None = None
        self.live = 0  # Seats that hold cards.
        self.able = 0  # Live seats with chips behind.
        self.starters = 0  # The seats that were able when the street began.
        self.waiting = 0  # Seats with a turn to come.
        self.level = 0  # The total to match.
        self.increment = 0  # The last full bet or raise; in fixed limit, the bet size.
        self.full_level = 0  # The level after the last full bet or raise.
        self.bets = 0  # Full bets and raises so far.

    def copy(self) -> "Table":
        twin = Table(
            self.game,
            self.stacks.copy(),
            self.wagers.copy(),
            self.paid.copy(),
            self.acted_at.copy(),
            self.log.copy(),
        )
        twin.beyond_cap = self.beyond_cap
        twin.returned = self.returned
        twin.pot = self.pot
        twin.street = self.street
        twin.actor = self.actor
        twin.live = self.live
        twin.able = self.able
        twin.starters = self.starters
        twin.waiting = self.waiting
        twin.level = self.level
        twin.increment = self.increment
        twin.full_level = self.full_level
        twin.bets = self.bets
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        return Table, (self.game, [], [], [], [], []), self.__getstate__()

    def behind(self, seat: int) -> int | None:
        """A player's whole stack, including what a cap keeps out of play."""
        stack = self.stacks[seat]
        spare = self.beyond_cap[seat] if self.beyond_cap else 0
        return None if stack is None or spare is None else stack + spare

    def within_stack(self, seat: int, total: int) -> int:
        stack = self.stacks[seat]
        return total if stack is None else min(total, self.wagers[seat] + stack)

    def full_raise_to(self) -> int:
        if self.game.fixed_limit:  # WSOP live 133: an all-in under half a bet is completed.
            return self.full_level + self.increment
        return self.level + raise_step(self.level, self.increment, self.game.book.double)

    def is_full(self, total: int) -> bool:
        """Whether a wager above the level counts as a full bet or raise."""
        if self.game.fixed_limit and self.game.book.half_counts:  # TDA 47-B
            return is_half_raise(total - self.full_level, self.increment)
        return is_full_raise(total - self.level, self.full_raise_to() - self.level)

    def action_of(self, seat: int, total: int) -> str:
        if total > self.level:
            return "raise" if self.level else "bet"
        return "check" if total == self.wagers[seat] else "call"

    def has_no_decision(self, seat: int) -> bool:
        """The player alone has chips, and already covers every other live wager."""
        return at_most_one(self.able) and self.wagers[seat] >= self.highest_live_wager()

    def highest_live_wager(self) -> int:
        return max([self.wagers[seat] for seat in seats_in(self.live)])

    def end_turn(self, seat: int) -> None:
        self.waiting &= ~(1 << seat)
        self.pass_turn(seat)

    def take(self, seat: int, amount: int) -> int:
        """Move up to `amount` from a stack to the pot, and say how much moved."""
        stack = self.stacks[seat]
        if stack is not None:
            if amount >= stack:
                amount = stack
                self.able &= ~(1 << seat)
            self.stacks[seat] = stack - amount
        self.pot += amount
        return amount

    def stake(self, seat: int, amount: int) -> int:
        """Add up to `amount` to a player's wager, without its being an action."""
        amount = self.take(seat, amount)
        self.wagers[seat] = self.wagers[seat] + amount  # Compiled, `+=` on an item is slower.
        self.paid[seat] = self.paid[seat] + amount
        return amount

    def wager(self, seat: int, total: int) -> None:
        """Check, call, bet or raise, to a street total."""
        self.log.append((self.street, seat, self.action_of(seat, total), total))
        if added := total - self.wagers[seat]:
            self.stake(seat, added)
        if total > self.level:
            self._lift(total)
            self.waiting = self.able
        self.acted_at[seat] = self.level
        self.end_turn(seat)

    def fold(self, seat: int) -> None:
        self._drop(seat)
        self.pass_turn(seat)

    def muck(self, seat: int) -> None:
        """Kill a hand at any time. A bet or raise that nobody has called goes back (TDA 65-A)."""
        self._drop(seat)
        actor = self.actor
        if actor is None:
            return
        called = max([wager for other, wager in enumerate(self.wagers) if other != seat])
        called = max(called, self.game.opening if self.street == 0 else 0)
        if self.wagers[seat] > called:
            self._give_back(seat, self.wagers[seat] - called)
            self._withdraw_raise()
        self.pass_turn(actor - 1)

    def open_street(self, street: int) -> None:
        """Begin a betting round. The caller then passes the turn."""
        self.street = street
        self.starters = self.waiting = self.able
        self._reset_level()

    def pass_turn(self, after: int) -> None:
        """Give the turn to the first player clockwise from `after`, or close the round."""
        waiting = self.waiting & self.able
        if waiting and not at_most_one(self.live):
            seat = after + 1
            if waiting >> seat == 0:
                seat = 0
            while not waiting >> seat & 1:
                seat += 1
            if not self.has_no_decision(seat) or self.game.asks_everyone:
                self.actor = seat
                return
        self._close_round()

    def _drop(self, seat: int) -> None:
        others = ~(1 << seat)
        self.live &= others
        self.able &= others
        self.log.append((self.street, seat, "fold", self.wagers[seat]))

    def _lift(self, total: int) -> None:
        """TDA 47-A: a short all-in moves the level and leaves the increment."""
        if self.is_full(total):
            if not (self.game.fixed_limit or self.game.book.double):
                self.increment = total - self.level
            self.full_level = total
            self.bets += 1
        self.level = total

    def _reset_level(self) -> None:
        game = self.game
        if self.street == 0 and game.opening:
            self.level = self.full_level = game.opening
            self.increment = game.opening_increment
            self.bets = 1
        else:
            self.level = self.full_level = self.bets = 0
            self.increment = game.big_bet if self.street >= game.big_bet_street else game.min_bet

    def _withdraw_raise(self) -> None:
        """Replay the street's log with the wagers as they now stand."""
        self._reset_level()
        for street, seat, _, total in self.log:
            if street == self.street and min(total, self.wagers[seat]) > self.level:
                self._lift(min(total, self.wagers[seat]))
        for seat, level in enumerate(self.acted_at):
            if level == self.level:
                self.waiting &= ~(1 << seat)

    def _give_back(self, seat: int, amount: int) -> None:
        stack = self.stacks[seat]
        if stack is not None:
            self.stacks[seat] = stack + amount
        self.wagers[seat] = self.wagers[seat] - amount
        self.paid[seat] = self.paid[seat] - amount
        self.pot -= amount
        self.returned += ((seat, amount),)

    def _close_round(self) -> None:
        size = len(self.paid)
        top = most = second = 0
        for seat in range(size):
            paid = self.paid[seat]
            if paid > most:
                top, most, second = seat, paid, most
            elif paid > second:
                second = paid
        if most > second and self.live >> top & 1:  # A dead hand's blind stays in (TDA 30).
            self._give_back(top, most - second)
        for seat in range(size):
            self.wagers[seat] = 0
            self.acted_at[seat] = None
        if self.street < self.game.last_street and not at_most_one(self.able):
            self.open_street(self.street + 1)
            self.pass_turn(-1)
        else:
            self.actor = None
            self.waiting = self.level = 0
