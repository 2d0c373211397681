"""`Floor`: follows one hand as it was seen, and keeps the rulings and any open question."""

from functools import partial

from floorcall.amounts import show
from floorcall.engine.explain import Why
from floorcall.engine.game import STREETS
from floorcall.engine.table import Table, at_most_one
from floorcall.errors import BadInput
from floorcall.floor.gestures import Act, Chips, Declare, Push
from floorcall.floor.mistakes import NOT_A_POT_BET, Mistake, correct, played_on, too_late
from floorcall.floor.out_of_turn import OutOfTurn
from floorcall.floor.pending import Offer, Pending, action_name
from floorcall.floor.record import Note, Played, kill, play, reveal_stack
from floorcall.floor.spot import Bound, Choice, Question, Spot, Verdict, because, citing, joined
from floorcall.floor.turn import put_out, rule_on_turn


class Floor:
    def __init__(self, table: Table, names: list[str]) -> None:
        self.table = table
        self.names = names
        self.pot_known = True
        self.seats_known = True
        self.has_cents = False
        self.record: list[Played] = []
        self.notes: list[Note] = []
        self.pending: Pending | None = None
        self.consulted: set[str] = set()
        self.assumed: dict[str, str] = {}  # Readings of ours that no house option covers.
        self.dealt = table.street  # The last street whose cards are out; 4 at the showdown.
        self._mistakes: list[Mistake] = []
        self._new_street()

    def _new_street(self) -> None:
        self._street = self.table.street
        self.fronts: dict[int, Chips] = {}
        self.early = OutOfTurn(self)
        self._begun: dict[int, Act] = {}  # Turns that have begun and are not finished.

    def option(self, name: str) -> str:
        self.consulted.add(name)
        return self.table.game.book.options[name]

    def spot(self, seat: int) -> Spot:
        spot = Spot(self.table, seat, self.names[seat], self.option)
        spot.front = self.fronts.get(seat, spot.front)
        spot.pot = spot.pot if self.pot_known else None
        spot.seats_known, spot.has_cents = self.seats_known, self.has_cents
        if seat in self.early.barred:
            spot.bound = Bound(self.early.barred[seat], may_raise=False)
        if self.record:
            last = self.record[-1]
            spot.after_undercall = last.verdict.undercall and last.street == self.table.street
        return spot

    def bound(self, seat: int) -> Bound | None:
        """What the player to act is already held to."""
        begun = self._begun.get(seat, Act(()))
        outcome = rule_on_turn(self.spot(seat), begun.gestures)
        if outcome is not None and begun.out_of_turn:
            outcome = citing(outcome, "out_of_turn")
        return outcome if isinstance(outcome, Bound) else None

    def act(self, seat: int, act: Act) -> None:
        table, name = self.table, self.names[seat]
        self.require_live(seat)
        if table.actor is None:
            raise BadInput(f"The betting is over, so {name} has no turn. Check the action before.")
        if not table.able >> seat & 1:
            raise BadInput(f"{name} is all-in and has no turn. {self.whose_turn()}")
        if seat != table.actor and not act.out_of_turn:
            raise BadInput(
                f"{self.whose_turn()} Add what is missing or, if {name} did act early, "
                "end with 'out of turn'."
            )
        if act.counted is not None and not table.game.pot_limit:
            raise BadInput(NOT_A_POT_BET)
        self.dealt = table.street
        self._learn_stack(seat, act)
        if seat == table.actor:
            self._take_turn(seat, act._replace(out_of_turn=False))
        else:
            self.early.add(seat, act)
        self._go_on()

    def muck(self, seat: int) -> None:
        self.require_live(seat)
        name = self.names[seat]
        if at_most_one(self.table.live):
            raise BadInput(f"{name} holds the last hand and has already won. Leave this out.")
        text = f"{name}'s hand is lost with all that was called; an uncalled bet goes back."
        self.kill(seat, because(text, "lost_hand"))
        self._go_on()

    def kill(self, seat: int, why: Why) -> None:
        self.early.waiting.pop(seat, None)
        self.record.append(kill(self.table, seat, why))

    def pick(self, number: int) -> None:
        pending = self.pending
        if pending is None:
            raise BadInput("There is nothing for the floor to decide here. Leave this out.")
        if not 1 <= number <= len(pending.offers):
            raise BadInput(f"The floor's options are numbered 1 to {len(pending.offers)}.")
        self.pending = None
        pending.offers[number - 1].settle()
        self._go_on()

    def notice(self) -> None:
        """Someone saw the wrong amounts: correct from the first one that is still in time."""
        mistakes, self._mistakes = self._mistakes, []
        for mistake in mistakes:
            wrong = self.record[mistake.at]
            wager = f"{self.names[wrong.seat]}'s {show(wrong.verdict.total)}"
            proper = show(mistake.proper.total)
            if mistake.caveat:
                self.assumed["wrong_amount"] = mistake.caveat
            late = too_late(mistake, self.table, self.record, self.dealt, self.option)
            if late is not None:
                why = Why(f"It should have been {proper}, but {late.text}.", late.concepts)
                self.notes.append(Note(f"{wager} stands.", why))
                continue
            self.table, self.record = correct(mistake, self.table, self.record)
            for played in self.record[mistake.at :]:
                self.fronts.pop(played.seat, None)
            text = "It was seen in time, so it is corrected for everyone who matched it."
            why = because(text, mistake.kind)
            self.notes.append(Note(f"{wager} is corrected to {proper}.", why))
            self._go_on()
            return

    def require_live(self, seat: int) -> None:
        if not self.table.live >> seat & 1:
            raise BadInput(f"{self.names[seat]} has folded. {self.whose_turn()}")

    def whose_turn(self) -> str:
        actor, street = self.table.actor, self.table.street
        if actor is None:
            return "The betting is over."
        when = f"on the {STREETS[street]}" if street else "before the flop"
        return f"It is {self.names[actor]}'s turn {when}."

    def _learn_stack(self, seat: int, act: Act) -> None:
        """`all in 125` tells the stack, or must agree with it."""
        for words in (gesture.words for gesture in act.gestures if isinstance(gesture, Declare)):
            if words.word != "all-in" or words.number is None:
                continue
            total, wager = words.number.value, self.table.wagers[seat]
            behind = self.table.behind(seat)
            if behind is None and total > wager:
                reveal_stack(self.table, seat, total - wager)
            elif behind is None or total != wager + behind:
                has = f"more than {show(wager)}" if behind is None else show(wager + behind)
                raise BadInput(
                    f"{self.names[seat]}'s stack makes an all-in of {has} on this street, "
                    f"not {show(total)}. Give the street total, or no amount."
                )

    def _take_turn(self, seat: int, act: Act) -> None:
        begun = self._begun.pop(seat, Act(()))
        act = act._replace(
            gestures=begun.gestures + act.gestures, out_of_turn=act.out_of_turn or begun.out_of_turn
        )
        spot = self.spot(seat)
        outcome = rule_on_turn(spot, act.gestures)
        if isinstance(outcome, Question):
            offers = [self._offer(spot, act, choice, outcome.why) for choice in outcome.choices]
            self.pending = Pending(seat, outcome.why, offers)
        elif isinstance(outcome, Verdict):
            self._apply(spot, act, outcome)
        else:
            self._begun[seat] = act

    def _offer(self, spot: Spot, act: Act, choice: Choice, question: Why) -> Offer:
        outcome, usual, gestures = choice
        action = action_name(self.table, spot.seat, outcome)
        if isinstance(outcome, Verdict):
            why = joined(because("The floor has ruled.", *question.concepts), outcome.why)
            ruled = partial(self._apply, spot, act, outcome._replace(why=why))
            return Offer(action, outcome.total, usual, ruled)
        return Offer(
            action, None, usual, partial(self._begun.__setitem__, spot.seat, Act(gestures))
        )

    def _apply(self, spot: Spot, act: Act, verdict: Verdict) -> None:
        table, seat = self.table, spot.seat
        out = put_out(spot, act.gestures, verdict)
        routine = _is_routine(act, verdict, out)
        if act.out_of_turn:
            early = because(f"{spot.name} acted out of turn, and it binds.", "out_of_turn")
            verdict = verdict._replace(why=joined(early, verdict.why))
        mistake = played_on(spot, act, verdict, len(self.record))
        if mistake is not None:
            self._mistakes.append(mistake)
            verdict, out = mistake.wrong, mistake.wrong.total
        pushes = [gesture.chips for gesture in act.gestures if isinstance(gesture, Push)]
        chips = spot.front.plus(pushes[0]) if pushes else spot.front
        self.fronts[seat] = chips if chips.total == verdict.total == out else Chips(verdict.total)
        self.early.released.pop(seat, None)
        self.record.append(play(table, seat, verdict, out, routine and mistake is None))
        if mistake is not None and table.street == self._street:
            # The table took it for a full wager, so it reopens the betting as one would.
            table.acted_at = [at if s == seat else None for s, at in enumerate(table.acted_at)]
        if verdict.total > spot.level:
            self.early.release(seat)

    def _go_on(self) -> None:
        """Let the early actions whose turn has come take effect."""
        while self.pending is None:
            self.early.fold_those_due(self._street_is_over())
            seat = self.table.actor
            if seat is None or self._street_is_over():
                self._new_street()
                return
            if seat not in self.early.waiting:
                self.early.turn_reaches_skipped_player()
                return
            self._take_turn(seat, self.early.waiting[seat].act)
            del self.early.waiting[seat]

    def _street_is_over(self) -> bool:
        return self.table.actor is None or self.table.street != self._street


def _is_routine(act: Act, verdict: Verdict, out: int) -> bool:
    declared = len(act.gestures) == 1 and isinstance(act.gestures[0], Declare)
    remarkable = verdict.pot_bet or verdict.tried is not None or out != verdict.total
    odd = {"wrong_word", "odd_fold", "take_back", "terms"}.intersection(verdict.why.concepts)
    return declared and not (remarkable or odd or act.out_of_turn)
