"""Random short-stacked hands, watched by a ledger that is kept apart from the engine."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from floorcall import Hand, IllegalAction, chips, pot, reopen
from floorcall.books import BOOKS

BIG = 10
MOST_ACTIONS = 500
stack_lists = st.lists(st.integers(1, 40) | st.integers(40, 150), min_size=2, max_size=9)
randoms = st.integers().map(Random)


def state(hand):
    return hand.actor, hand.stacks, hand.wagers, hand.pots, hand.log, hand.legal


def act(hand, rng):
    legal, roll = hand.legal, rng.random()
    if roll < 0.35 and legal.min_raise_to:
        least, most = legal.min_raise_to, legal.max_raise_to
        hand.raise_to(rng.choice([least, most, rng.randint(least, most)]))
    elif roll < 0.88:
        hand.call()
    else:
        hand.fold()


@given(
    stack_lists,
    st.sampled_from([Hand.no_limit, Hand.pot_limit, Hand.fixed_limit]),
    st.sampled_from(BOOKS),
    st.sampled_from(
        [
            {},
            {"ante": 3},
            {"big_blind_ante": BIG},
            {"dead_small_blind": True},
            {"straddles": {1: 2 * BIG}},
            {"dead_posts": {0: 5}},
            {"bomb_pot": 7},
        ]
    ),
    randoms,
)
def test_chips_are_conserved_the_range_is_exact_and_the_hand_ends(stacks, deal, book, forced, rng):
    hand = deal(stacks, (5, BIG), rules=book, **forced)
    for _ in range(MOST_ACTIONS):
        assert sum(hand.stacks) + hand.pot == sum(stacks)
        assert sum(amount for amount, _ in hand.pots) == hand.pot
        assert min(hand.stacks) >= 0
        if hand.actor is None:
            break
        before, legal = state(hand), hand.legal
        least, most = legal.min_raise_to, legal.max_raise_to
        for total in (least, most) if least else ():
            hand.copy().raise_to(total)
        everything = hand.stacks[hand.actor] + hand.wagers[hand.actor]
        for total in (least - 1, most + 1) if least else (legal.call_to + 1, everything):
            with pytest.raises(IllegalAction) as refused:
                hand.raise_to(total)
            assert refused.value.legal == legal
            assert refused.value.citations
        assert state(hand) == before
        act(hand, rng)
    assert hand.actor is None
    order = rng.sample(range(len(stacks)), len(stacks))
    won = hand.awards([order[:2], *([seat] for seat in order[2:])], low=[order[-2:]])
    assert sum(won) == hand.pot
    for seat, amount in enumerate(won):
        assert amount <= sum(pot.amount for pot in hand.pots if seat in pot.eligible)


@given(stack_lists, st.booleans(), randoms)
def test_hand_agrees_with_the_three_decisions(stacks, pot_limit, rng):
    hand = (Hand.pot_limit if pot_limit else Hand.no_limit)(stacks, (5, BIG))
    unposted = 15 - sum(hand.wagers)
    street, level, increment, acted = "preflop", BIG, BIG, {}
    while (seat := hand.actor) is not None:
        if hand.street != street:
            street, level, increment, acted, unposted = hand.street, 0, BIG, {}, 0
        legal, own, stack = hand.legal, hand.wagers[seat], hand.stacks[seat]
        rights = reopen(level, increment, acted.get(seat))
        can_answer = [s for s in hand.live if hand.wagers[s] + hand.stacks[s] > level]
        if rights.raise_rights == "open" and seat in can_answer and len(can_answer) > 1:
            most = own + stack
            if pot_limit:
                most = pot(hand.pot + unposted, level, own, stack).stack_capped_wager_to
            assert legal.min_raise_to == min(rights.min_raise_to, own + stack)
            assert legal.max_raise_to == max(most, legal.min_raise_to)
            if not pot_limit and not own and level >= BIG and stack >= level:
                check_chips(hand, level, increment, rng)
        else:
            assert legal.min_raise_to is legal.max_raise_to is None
        assert legal.call_to == min(level, own + stack)
        act(hand, rng)
        total = hand.log[-1].wager
        increment, level = max(increment, total - level), max(level, total)
        acted[seat] = level


def check_chips(hand, level, increment, rng):
    """Whatever pushed chips are read as, the hand accepts."""
    stack = hand.stacks[hand.actor]
    total = rng.randint(level, stack)
    small = rng.randint(1, total - 1)
    faced = (
        {"facing_raise": level, "increment": increment}
        if level > increment
        else {"facing_bet": level}
    )
    ruling = chips([small, total - small], BIG, stack=stack, **faced)
    twin = hand.copy()
    twin.call() if ruling.action == "call" else twin.raise_to(int(ruling.final_wager))
    assert twin.log[-1][2:] == (ruling.action, ruling.final_wager)
