"""Ruling on a whole turn: words, chips and further motions, in the order they came (TDA 40, 56)."""

from typing import Final

from floorcall.amounts import show
from floorcall.errors import BadInput, quoted
from floorcall.floor.chip_rules import rule_on_push
from floorcall.floor.gestures import Chips, Declare, Gesture, Push, Say, TakeBack, Words
from floorcall.floor.speech import Unclear, hear
from floorcall.floor.spot import (
    Bound,
    Outcome,
    Spot,
    Verdict,
    alike,
    ask,
    because,
    choices_of,
    citing,
    joined,
)
from floorcall.floor.word_rules import rule_on_words

MOST_GESTURES: Final = 12
_DOUBTS: Final = {
    "condition": ("is conditional", "conditional"),
    "question": ("is a question", "question"),
    "negation": ("is a negation", "terms"),
    "unknown": ("is not a standard term", "terms"),
    "unheard": ("was not heard by everyone", "words_and_chips"),
}


def rule_on_turn(spot: Spot, gestures: tuple[Gesture, ...]) -> Outcome | None:
    """None means that nothing binds the player yet."""
    if len(gestures) > MOST_GESTURES:
        raise BadInput(f"One turn has at most {MOST_GESTURES} motions. Keep the ones that matter.")
    _check_chips(spot, gestures)
    return _rule(spot, _words_first(spot, gestures))


def put_out(spot: Spot, gestures: tuple[Gesture, ...], verdict: Verdict) -> int:
    """The chips in front of the player when the ruling is made."""
    out = spot.front.total
    pushed = any(isinstance(gesture, Push) for gesture in gestures)
    for gesture in gestures:
        if isinstance(gesture, Push):
            out += gesture.chips.total
        elif isinstance(gesture, TakeBack):
            out -= gesture.chips.total
        elif isinstance(gesture, Declare) and not pushed:
            out = max(out, _declared_total(spot, gesture.words, verdict))
    return out


def _declared_total(spot: Spot, words: Words, verdict: Verdict) -> int:
    if words.number is not None:
        total = words.number.value + (spot.level if words.relation == "by" else 0)
    else:
        total = (verdict.tried or verdict.total) if words.word == "all-in" else verdict.total
    behind = spot.table.behind(spot.seat)
    return total if behind is None else min(total, spot.wager + behind)


def _check_chips(spot: Spot, gestures: tuple[Gesture, ...]) -> None:
    out, behind = spot.front.total, spot.table.behind(spot.seat)
    for gesture in gestures:
        if isinstance(gesture, TakeBack):
            if gesture.chips.total > out:
                raise BadInput(
                    f"{spot.name} has {show(out)} in front, so cannot take back "
                    f"{show(gesture.chips.total)}. Check the amount."
                )
            out -= gesture.chips.total
        elif isinstance(gesture, Push):
            if behind is not None and out + gesture.chips.total > spot.wager + behind:
                raise BadInput(
                    f"{spot.name}'s stack is {show(spot.wager + behind - out)}, so it cannot hold "
                    f"{show(gesture.chips.total)}. Check the chips and the stack."
                )
            out += gesture.chips.total


def _words_first(spot: Spot, gestures: tuple[Gesture, ...]) -> tuple[Gesture, ...]:
    """WSOP live 180: clear words govern even when the chips came first."""
    for index, gesture in enumerate(gestures):
        if isinstance(gesture, Say | Declare):
            late = any(isinstance(earlier, Push) for earlier in gestures[:index])
            if late and _clear(gesture) and spot.option("late_words") == "words":
                return (gesture, *gestures[:index], *gestures[index + 1 :])
            break
    return gestures


def _clear(gesture: Gesture) -> Words | None:
    if isinstance(gesture, Declare):
        return gesture.words
    heard = hear(gesture.text) if isinstance(gesture, Say) and not gesture.unheard else None
    return heard if isinstance(heard, Words) else None


def _rule(spot: Spot, gestures: tuple[Gesture, ...]) -> Outcome | None:
    taken = 0
    for index, gesture in enumerate(gestures):
        later = gestures[index + 1 :]
        if isinstance(gesture, TakeBack):
            taken += gesture.chips.total
            if spot.legal.to_call and spot.faces_raise and spot.option("take_back") == "binds":
                text = f"{spot.name} took back earlier chips while facing a raise, so must go on."
                spot.bind(Bound(because(text, "take_back"), may_fold=False))
        elif isinstance(gesture, Push):
            return _motions(spot, gesture, taken, later)
        elif (words := _clear(gesture)) is not None:
            outcome = _words(spot, words, gesture, taken, later)
            if not isinstance(outcome, Bound):
                return outcome
        elif isinstance(gesture, Say):
            return _unclear(spot, gesture, gestures[:index], later)
    return spot.bound


def _motions(spot: Spot, first: Push, taken: int, later: tuple[Gesture, ...]) -> Outcome:
    """The first motion is the action. Going back for more is a string bet (TDA 56)."""
    more = [gesture for gesture in later if isinstance(gesture, Push)]
    out = spot.front.total - taken + first.chips.total
    placed_the_call = spot.must_raise and spot.level and out < spot.level + spot.step
    if placed_the_call and (more or out == spot.level) and spot.option("raise_motions") == "two":
        if more:  # WSOP live 178: after "raise", the call and then the raise.
            first = Push(first.chips.plus(more.pop(0).chips))
        elif spot.bound is not None and not later:
            return spot.bound
    if out < spot.legal.call_to and not spot.must_raise:
        finished = out + sum(push.chips.total for push in more) >= spot.legal.call_to
        called = any((words := _clear(gesture)) and words.word == "call" for gesture in later)
        if finished or called:
            text = f"{spot.name} first put out less than the {show(spot.level)}, and can only call."
            return spot.call(
                because(text, "string_bet" if finished else "binding_word", "undercall")
            )
    outcome = rule_on_push(spot, first, taken)
    if more:
        string = because("Going back for more is a string bet, so only the first motion counts.")
        return citing(outcome._replace(why=joined(outcome.why, string)), "string_bet")
    if any(isinstance(gesture, Say | Declare) for gesture in later):
        late = because("The chips came before the words, so the chips govern.", "words_and_chips")
        if isinstance(outcome, Verdict):
            return outcome._replace(why=joined(outcome.why, late))
    return outcome


def _words(
    spot: Spot, words: Words, gesture: Gesture, taken: int, later: tuple[Gesture, ...]
) -> Outcome:
    push = next((motion for motion in later if isinstance(motion, Push)), None)
    if push is None:
        return rule_on_words(spot, words)
    taken += sum(g.chips.total for g in later[: later.index(push)] if isinstance(g, TakeBack))
    out = spot.front.total - taken + push.chips.total
    outcome = rule_on_words(spot, words, out)
    if not isinstance(outcome, Verdict):
        return outcome
    no_legal_wager = outcome.tried is not None or outcome.undercall
    if words.number and no_legal_wager and outcome.tried != out:
        together = isinstance(gesture, Say) and gesture.with_chips
        if spot.option("late_words") == "chips":
            chips = rule_on_push(spot, push._replace(chips=_named(push.chips)), taken)
            stands = isinstance(chips, Verdict) and chips.total == out
            if not alike(outcome, chips) and isinstance(chips, Verdict) and (together or stands):
                text = (
                    f"The amount that {spot.name} named is no legal wager, and the chips "
                    f"({show(out)}) say something else. Which governs?"
                )
                choices = choices_of(outcome, not together) + choices_of(chips)
                return ask(because(text, "words_and_chips"), choices)
    if out == outcome.total:
        return outcome
    govern = because(f"The words govern, not the {show(out)} in chips.", "words_and_chips")
    return outcome._replace(why=joined(outcome.why, govern))


def _named(chips: Chips) -> Chips:
    """Beside words, a bare total is taken at its face value."""
    return chips if chips.piles else Chips(chips.total, ((chips.total, 1),))


def _unclear(
    spot: Spot, say: Say, before: tuple[Gesture, ...], later: tuple[Gesture, ...]
) -> Outcome | None:
    """Offer each thing that the words might be held to, and the turn without them."""
    heard = hear(say.text)
    readings: list[Gesture]
    if isinstance(heard, Unclear):
        kind = heard.kind
        sized = spot.table.stacks[spot.seat] is not None
        hints = ["raise" if hint == "all-in" and not sized else hint for hint in heard.hints]
        readings = [Declare(Words(word)) for word in ("call", *(hints or ["raise"]))]
    else:
        kind, readings = "unheard", [Say(say.text)]
    bound = spot.bound
    choices = []
    # Further unclear words add nothing to the question, and must not multiply it.
    rest = tuple(g for g in later if not isinstance(g, Say) or _clear(g))
    for gestures in [*((*before, reading, *rest) for reading in readings), (*before, *rest)]:
        spot.bound = bound
        outcome = _rule(spot, gestures)
        choices += choices_of(None if outcome == bound else outcome, False, gestures)
    doubt, concept = _DOUBTS[kind]
    text = f"What {spot.name} said, {quoted(say.text)}, {doubt}. Does it bind, and as what?"
    concepts = (concept, "unclear_bet") if kind == "unknown" else (concept,)
    if all(choice.outcome is None for choice in choices):
        return bound
    return ask(because(text, *concepts), choices, about_words=True)
