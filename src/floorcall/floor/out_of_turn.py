"""Action out of turn: held until the turn arrives, then binding or released (TDA 53)."""

from functools import partial
from typing import TYPE_CHECKING, Final, NamedTuple

from floorcall.engine.explain import Why
from floorcall.engine.table import at_most_one
from floorcall.errors import Ambiguous, BadInput
from floorcall.floor.gestures import Act, Declare, Gesture, Words
from floorcall.floor.pending import Offer, Pending, action_name
from floorcall.floor.record import Note, is_substantial
from floorcall.floor.spot import Question, because
from floorcall.floor.turn import rule_on_turn

if TYPE_CHECKING:
    from floorcall.floor.floor import Floor

_NOT_BINDING: Final = Offer("not-binding", None, False, lambda: None)


class Early(NamedTuple):
    act: Act
    action: str
    come_what_may: bool = False  # It binds even if the action changes.


class OutOfTurn:
    """One street's early actions, and what they have cost the players."""

    def __init__(self, floor: "Floor") -> None:
        self.floor = floor
        self.waiting: dict[int, Early] = {}  # By seat, in the order they were made.
        self.released: dict[int, Why] = {}
        self.barred: dict[int, Why] = {}  # From betting or raising.
        self.objected = False

    def add(self, seat: int, act: Act) -> None:
        floor = self.floor
        table, name = floor.table, floor.names[seat]
        if not floor.seats_known:
            raise BadInput(
                "Action out of turn is ruled by who sits where. "
                "Add a line that names every seat in order, like 'players A, B, C, D'."
            )
        if seat in self.waiting:
            raise BadInput(f"{name} has already acted out of turn. Join the two with 'then'.")
        try:
            outcome = rule_on_turn(floor.spot(seat), act.gestures)
        except Ambiguous:  # What the chips mean matters only if the action comes to bind.
            action = "bet"
        else:
            if isinstance(outcome, Question) and outcome.about_words:
                self._ask_about_words(seat, outcome)
                return
            action = "bet" if isinstance(outcome, Question) else action_name(table, seat, outcome)
            action = "check" if action == "no-raise" else action
        if action != "fold" and not table.waiting >> seat & 1:
            raise BadInput(f"{name} has no turn to come on this street. {floor.whose_turn()}")

        bettor = floor.bound(table.actor or 0)
        says_call = Declare(Words("call")) in act.gestures or action in ("call", "check")
        if bettor is not None and not bettor.may_call and says_call:  # TDA 59-B
            text = f"{name} called before the wager had an amount. Is {name} held to any amount?"
            offers = [self._hold(seat, "call", (Declare(Words("call")),)), _NOT_BINDING]
            floor.pending = Pending(seat, because(text, "premature_call"), offers)
            return
        self._heads_up(seat, action)
        self.objected = self.objected and bool(self.waiting)
        self.waiting[seat] = Early(act, action, action == "fold")
        why = because("The early action binds unless the wager changes first.", "out_of_turn")
        if action == "fold":
            why = because("An early fold always binds.", "out_of_turn", "odd_fold")
        floor.notes.append(Note(f"{name} acted out of turn.", why))
        self._ask_if_skipped()

    def objection(self, seat: int) -> None:
        """The skipped player spoke up in time (TDA 53-B)."""
        floor, name = self.floor, self.floor.names[seat]
        if not self.waiting or seat in self.waiting:
            raise BadInput(f"Nobody has skipped {name}, so there is nothing to object to.")
        self.objected, floor.pending = True, None
        text = "The turn goes back, and the early action binds only if the wager does not change."
        why = because(text, "skipped_player", "out_of_turn")
        floor.notes.append(Note(f"{name} spoke up in time and keeps every option.", why))

    def release(self, raiser: int) -> None:
        """The wager has changed. Those who acted early on this very wager are still held."""
        seats = list(self.waiting)
        for seat in seats[: seats.index(raiser)] if raiser in seats else seats:
            if not self.waiting[seat].come_what_may:
                del self.waiting[seat]
                names = self.floor.names
                text = f"{names[raiser]} changed the action, so {names[seat]}'s early action"
                self.released[seat] = because(f"{text} does not bind.", "out_of_turn")

    def fold_those_due(self, street_is_over: bool) -> None:
        """An early fold waits for its turn, unless none is coming."""
        floor, table = self.floor, self.floor.table
        folds = [seat for seat, early in self.waiting.items() if early.action == "fold"]
        last_hands = table.live.bit_count() - len(folds) < 2
        for seat in folds:
            due = street_is_over or last_hands or not table.waiting >> seat & 1
            if due and not at_most_one(table.live):
                text = f"{floor.names[seat]} folded out of turn, which always binds."
                floor.kill(seat, because(text, "out_of_turn", "odd_fold"))

    def turn_reaches_skipped_player(self) -> None:
        # WSOP live 137 spares a player who was waiting for someone ahead.
        if self.waiting and self.floor.option("skipped_after") == "substantial-action":
            self._ask_if_skipped()

    def _heads_up(self, seat: int, action: str) -> None:
        """TDA 2026 55-B and the WSOP tournament glossary bar a raise after an early check."""
        floor, table = self.floor, self.floor.table
        scope, players = floor.option("early_check"), table.live.bit_count()
        if scope == "two-way-street":
            players += sum(row[0] == table.street and row[2] == "fold" for row in table.log)
        if scope == "released" or players > 2 or action == "fold":
            return
        if action == "check":
            text = (
                f"{floor.names[seat]} checked out of turn heads-up, so may not raise this street."
            )
            self.barred[seat] = because(text, "early_check")
        elif scope == "two-way":
            floor.assumed["early_bet"] = (
                "The book has no rule for a bet out of turn heads-up, so the multiway rule is "
                "applied. A floor might release it."
            )

    def _hold(self, seat: int, action: str, gestures: tuple[Gesture, ...]) -> Offer:
        early = Early(Act(gestures, out_of_turn=True), action, come_what_may=True)
        return Offer(action, None, False, partial(self.waiting.__setitem__, seat, early))

    def _ask_about_words(self, seat: int, question: Question) -> None:
        offers = {}
        for outcome, _, gestures in question.choices:
            action = action_name(self.floor.table, seat, outcome)
            if gestures and action != "not-binding":
                offers[action] = self._hold(seat, action, gestures)
        self.floor.pending = Pending(seat, question.why, [*offers.values(), _NOT_BINDING])

    def _ask_if_skipped(self) -> None:
        floor, seat = self.floor, self.floor.table.actor
        actions = [early.action for early in self.waiting.values()]
        if seat is None or seat in self.barred or self.objected or len(actions) < 2:
            return
        if floor.option("skipped_after") == "substantial-action" and not is_substantial(
            actions, floor.option("check_and_fold") == "yes"
        ):
            return
        name = floor.names[seat]
        dead = because(f"The floor has ruled {name}'s skipped hand dead.", "skipped_player")
        passive = because(f"{name} was skipped, and the floor bars a raise.", "skipped_player")
        text = (
            f"{name} was skipped and kept quiet while {len(actions)} players acted, "
            f"so their action stands. What becomes of {name}'s hand?"
        )
        offers = [
            Offer("dead-hand", None, False, partial(floor.kill, seat, dead)),
            Offer("no-raise", None, False, partial(self.barred.__setitem__, seat, passive)),
        ]
        floor.pending = Pending(seat, because(text, "skipped_player", "substantial_action"), offers)
