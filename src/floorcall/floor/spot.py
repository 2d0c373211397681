"""One player's turn, and the legal actions that any words or chips come down to."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from floorcall.amounts import show
from floorcall.engine.explain import Why, why_closed, why_minimum, why_pot_limit
from floorcall.engine.legal import CAPPED, NOT_REOPENED, SHORT_STACK, legal_for
from floorcall.engine.table import Table
from floorcall.floor.gestures import Chips, Gesture


class Verdict(NamedTuple):
    """A legal action. For a fold, `total` is what stays in the pot."""

    total: int
    why: Why
    folds: bool = False
    tried: int | None = None  # The wager that the player seemed to make, if it was not this one.
    pot_bet: bool = False
    undercall: bool = False


class Bound(NamedTuple):
    """The player has lost some options, and has still to act."""

    why: Why
    may_fold: bool = True
    may_call: bool = True
    may_raise: bool = True


class Choice(NamedTuple):
    """One of the floor's options. Short of a verdict, the turn goes on from `gestures`."""

    outcome: Verdict | Bound | None
    usual: bool = False
    gestures: tuple[Gesture, ...] = ()


class Question(NamedTuple):
    why: Why
    choices: tuple[Choice, ...]
    about_words: bool = False


Outcome: TypeAlias = Verdict | Bound | Question


def because(text: str, *concepts: str) -> Why:
    return Why(text, concepts)


def joined(first: Why, second: Why) -> Why:
    """Two reasons as one, a sentence from each."""
    sentences = [why.text.split(". ")[0].rstrip(".") + "." for why in (first, second)]
    return Why(" ".join(sentences), first.concepts + second.concepts)


def citing(outcome: Outcome, *concepts: str) -> Outcome:
    """The same outcome, resting on these rules too."""
    return outcome._replace(why=Why(outcome.why.text, outcome.why.concepts + concepts))


def _meaning(outcome: Outcome | None) -> tuple[object, ...]:
    if isinstance(outcome, Verdict):
        return outcome.total, outcome.folds
    if isinstance(outcome, Question):
        return tuple(_meaning(choice.outcome) for choice in outcome.choices)
    return () if outcome is None else outcome[1:]


def alike(first: Outcome, second: Outcome) -> bool:
    return _meaning(first) == _meaning(second)


def choices_of(
    outcome: Outcome | None, usual: bool = False, gestures: tuple[Gesture, ...] = ()
) -> list[Choice]:
    """A reading as options: one, or several if the reading is itself for the floor."""
    if isinstance(outcome, Question):
        return [
            Choice(each, False, gestures if isinstance(each, Verdict) else own)
            for each, _, own in outcome.choices
        ]
    return [Choice(outcome, usual, gestures)]


def ask(why: Why, choices: list[Choice], about_words: bool = False) -> Outcome:
    """A question for the floor, unless every reading comes to the same thing."""
    distinct: dict[tuple[object, ...], Choice] = {}
    for choice in choices:
        distinct.setdefault(_meaning(choice.outcome), choice)
    if len(distinct) == 1 and choices[0].outcome is not None:
        return choices[0].outcome
    return Question(why, tuple(distinct.values()), about_words)


class Spot:
    """The table as one player finds it. Its methods give a legal action for any intent."""

    def __init__(self, table: Table, seat: int, name: str, option: Callable[[str], str]) -> None:
        self.table = table
        self.seat = seat
        self.name = name
        self.option = option  # Reads a house option, and notes that it had a say.
        self.legal = legal_for(table, seat)
        self.level = table.level
        self.wager = table.wagers[seat]
        self.front = Chips(self.wager)  # The chips lying there, which may exceed the wager.
        self.bound: Bound | None = None
        self.pot: int | None = table.pot
        self.seats_known = True
        self.after_undercall = False
        self.has_cents = False

    @property
    def step(self) -> int:
        """What a full bet or raise adds to the level."""
        return self.table.full_raise_to() - self.level

    @property
    def must_raise(self) -> bool:
        return self.bound is not None and not self.bound.may_call

    @property
    def faces_raise(self) -> bool:
        return self.level > self.earlier_wagers()[0] if self.level else False

    def earlier_wagers(self) -> list[int]:
        """Each level that the street has stood at, the opening bet first (TDA 51-B)."""
        table = self.table
        blind = [table.game.opening] if table.street == 0 else []
        wagers = [
            min(total, table.wagers[seat])
            for street, seat, action, total in table.log
            if street == table.street and action in ("bet", "raise")
        ]
        return blind + [wager for wager in wagers if wager]

    def is_everything(self, total: int) -> bool:
        return self.table.within_stack(self.seat, total + 1) <= total

    def bind(self, bound: Bound) -> Bound:
        """Add to what the player is held to. The earlier of two contrary words stands."""
        old = self.bound
        if old is not None:
            if not (old.may_call and bound.may_call) and not (old.may_raise and bound.may_raise):
                return old
            bound = Bound(
                bound.why,
                old.may_fold and bound.may_fold,
                old.may_call and bound.may_call,
                old.may_raise and bound.may_raise,
            )
        self.bound = bound
        return bound

    def fold(self, why: Why) -> Outcome:
        if self.bound is not None and not self.bound.may_fold:
            held = because(f"{self.name} may not fold, so it is a call.")
            return self.call(joined(self.bound.why, held))
        return Verdict(self.wager, why, folds=True)

    def call(self, why: Why) -> Outcome:
        """Match the wager, which is a check if it is free."""
        if self.bound is not None and self.must_raise:
            return self.raise_to(0, self.bound.why)
        return Verdict(self.legal.call_to, why)

    def raise_to(self, total: int, why: Why) -> Outcome:
        """Bet or raise to the legal amount nearest `total`."""
        least, most = self.legal.min_raise_to, self.legal.max_raise_to
        if self.bound is not None and not self.bound.may_raise:
            return self._closed(total, self.bound.why)
        if least is None:
            closed = why_closed(self.table, self.seat, self.name, self.legal.closed)
            if self.legal.closed in (NOT_REOPENED, CAPPED):
                return self._closed(total, closed)
            if self.legal.closed == SHORT_STACK and total == self.legal.call_to:
                return Verdict(
                    total, because(f"{self.name} calls with all {show(total)}.", "calling")
                )
            return self._only_call(total, closed)
        if total < least:
            limit = why_minimum(self.table)
            if least < self.table.full_raise_to():
                limit = self._all_they_have(least, "cannot fund the minimum")
            lifted = Why(limit.text, (*limit.concepts, "underbet") if total else limit.concepts)
            return Verdict(least, joined(why, lifted), tried=total)
        if most is not None and total > most:
            if self.is_everything(most):
                limit = self._all_they_have(most, "has no more to play")
            elif self.table.game.pot_limit:
                text, concepts = why_pot_limit(self.table, self.seat)
                limit = Why(text, (*concepts, "overbet"))
            else:
                limit = why_minimum(self.table)
            return Verdict(most, joined(why, limit), tried=total)
        return Verdict(total, why)

    def raise_something(self, why: Why) -> Outcome:
        """Bound to bet or raise, with no amount named. That is enough if there is only one."""
        legal = self.legal
        barred = self.bound is not None and not self.bound.may_raise
        if barred or legal.min_raise_to is None or legal.min_raise_to == legal.max_raise_to:
            return self.raise_to(0, why)
        return self.bind(Bound(why, may_fold=False, may_call=False))

    def _all_they_have(self, total: int, cause: str) -> Why:
        return because(f"{self.name} {cause}, so it stands at {show(total)}.", "last_chips")

    def _only_call(self, tried: int, closed: Why) -> Verdict:
        action = "a call" if self.legal.to_call else "a check"
        why = joined(closed, because(f"The attempt to raise is {action}."))
        return Verdict(self.legal.call_to, why, tried=tried)

    def _closed(self, tried: int, closed: Why) -> Outcome:
        call = self._only_call(tried, closed)
        if not self.legal.to_call or self.option("closed_raise") == "call":
            return call
        fold = Verdict(self.wager, closed, folds=True)
        question = because(f"Is {self.name} held to a call, or allowed to fold?")
        return Question(
            Why(f"{closed.text} {question.text}", closed.concepts),
            (Choice(call, True), Choice(fold)),
        )
