"""Any words or chips give a legal action, a floor decision or a clear refusal."""

import json
import re
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from floorcall import BadInput, Hand, chips, compare, rule, to_json
from floorcall.books import BOOKS
from floorcall.casebook.export import documents
from floorcall.floor.speech import Unclear, hear

PHRASES = (
    "raise", "call", "check", "fold", "pot", "all in", "five", "twelve hundred", "one fifty",
    "raise to 700", "bet", "min raise", "complete", "is it on me?", "same bet", "not calling",
    "if you bet I raise", "raise 300 more", "make it two k", "call and raise",
)  # fmt: skip
WORDS = f"{' '.join(PHRASES)} and a half point oh million $1.50 1,20 - 0".split()
HANDS = [case["hand"] for kind in ("hands", "floor") for case in documents()[kind]["cases"]]
TOKENS = sorted({token for hand in HANDS for token in hand.split()})
randoms = st.integers().map(Random)


def pile(rng):
    return "+".join(
        f"{rng.randint(1, 3)}x{rng.choice([25, 100, 500, 1000])}" for _ in range(rng.randint(1, 2))
    )


def gesture(rng):
    said, amount = f'says "{rng.choice(PHRASES)}"', 25 * rng.randint(1, 60)
    return rng.choice(
        [
            said, f"{said} with {pile(rng)}", f"{said} unheard", f"pushes {pile(rng)}",
            f"pushes {pile(rng)}", f"pushes {pile(rng)} gathered", "takes back 25", "calls",
            "calls", "checks", "folds", "all in", "pots", f"raises to {amount}", f"bets {amount}",
        ]
    )  # fmt: skip


def statement(rng, answer, unruly):
    if answer.floor:
        return f"floor picks {rng.randint(1, len(answer.floor.options))}"
    act = " then ".join(gesture(rng) for _ in range(rng.choice([1, 1, 1, 2, 3])))
    anyone, roll = rng.choice(answer.seats).name, rng.random()
    if roll < 0.12:
        return f"{anyone} {act} out of turn"
    if unruly and roll < 0.4:
        slips = [
            f"raises to {25 * rng.randint(1, 80)} unnoticed",
            f"pots counted {25 * rng.randint(1, 80)}",
        ]
        turn = [f"{answer.next.player} {slip}" for slip in slips]
        return rng.choice([*turn, "noticed", "noticed", f"{anyone} mucks", f"{anyone} objects"])
    return f"{answer.next.player} {act}"


def play(rng, unruly):
    """The stacks, the game, and the answer after each statement that was not refused."""
    stacks = [25 * rng.randint(1, rng.choice([30, 300])) for _ in range(rng.randint(2, 6))]
    game, book = rng.choice(["NL", "NL", "PL", "FL"]), rng.choice(BOOKS)
    players = ", ".join(f"{name} {stack}" for name, stack in zip("ABCDEF", stacks, strict=False))
    text = f"{game} {'100/200' if game == 'FL' else '50/100'}; rules {book}; players {players}"
    answers = [rule(text)]
    for _ in range(25):
        if not (answers[-1].next or answers[-1].floor):
            break
        line = statement(rng, answers[-1], unruly)
        try:
            answers.append(rule(f"{text}; {line}"))
            text += f"; {line}"
        except BadInput as error:
            assert str(error).startswith("Statement "), text
            assert not line.startswith("floor picks") or "out of turn" in text, (text, error)
    return stacks, game, text, answers


@given(randoms)
def test_chips_are_conserved_and_every_answer_says_why(rng):
    stacks, _, text, answers = play(rng, unruly=True)
    for answer in answers:
        assert sum(seat.stack for seat in answer.seats) + answer.pot == sum(stacks), text
        assert sum(pot.amount for pot in answer.pots) == answer.pot, text
        assert all(seat.stack >= 0 for seat in answer.seats), text
        assert not answer.awards or sum(answer.awards.values()) == answer.pot, text
        assert not (answer.next and answer.floor), text
        assert not answer.floor or len(answer.floor.options) > 1, text
        for part in (*answer.rulings, *answer.summary):
            assert part.reason and part.citations, text
        for ruling in answer.rulings:
            assert not (ruling.change and ruling.add_required), text


@given(randoms)
def test_whatever_is_ruled_the_strict_engine_accepts(rng):
    stacks, game, text, answers = play(rng, unruly=False)
    deal = {"NL": Hand.no_limit, "PL": Hand.pot_limit, "FL": Hand.fixed_limit}[game]
    hand = deal(stacks, (50, 100), rules=answers[-1].rules)
    for ruling in answers[-1].rulings:
        seat = "ABCDEF".index(ruling.player)
        if ruling.action == "fold" and ruling.headline.split(";")[0].strip(".")[2:] != "folds":
            return  # A forfeit or a dead hand is beyond the strict engine.
        assert seat == hand.actor, text
        if ruling.action in ("bet", "raise"):
            hand.raise_to(int(ruling.final_wager))
        else:
            getattr(hand, ruling.action)()
        assert hand.log[-1][2:] == (ruling.action, ruling.final_wager), text


@given(
    st.sampled_from(HANDS),
    st.lists(st.sampled_from(TOKENS) | st.text(max_size=6), max_size=4),
    randoms,
)
def test_a_mangled_hand_is_ruled_or_refused(hand, insertions, rng):
    tokens = hand.split(" ")
    for token in insertions:
        at = rng.randrange(len(tokens))
        tokens[at : at + rng.randint(0, 1)] = [token]
    try:
        json.dumps(to_json(compare(" ".join(tokens))))
    except BadInput as error:
        assert str(error).isprintable()


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=8).map(" ".join))
def test_any_words_are_heard_or_left_to_the_floor(phrase):
    try:
        heard = hear(phrase)
    except BadInput as error:
        assert "reading" in str(error) or "amount" in str(error) or "decimal" in str(error)
        return
    assert isinstance(heard, Unclear) or heard.number is None or heard.number.value > 0
    assert isinstance(hear(f"{phrase}?"), Unclear)
    assert isinstance(hear(f"I do not {phrase}"), Unclear)


@given(st.sampled_from(["", *PHRASES]), st.sampled_from(BOOKS), randoms)
def test_the_chip_question_always_has_a_ruling_or_a_floor_decision(said, book, rng):
    faced = rng.choice([{}, {"facing_bet": 400}, {"facing_raise": 1100, "increment": 600}])
    answer = chips(pile(rng), 200, stack=6000, say=said, rules=book, **faced)
    assert (answer.floor is None) != (answer.action is None)
    if answer.final_wager is None:
        assert answer.floor or (book, answer.action) == ("wsop-2026-live", "raise")
    else:
        assert answer.final_wager + answer.stack_after == 6000
    assert not re.search(r"\w The player", answer.reason)
