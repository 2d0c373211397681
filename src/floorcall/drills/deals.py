"""Random play that stops at a spot worth asking about. Each function returns None to try again."""

from random import Random
from typing import Any, Final

from floorcall.engine.hand import Hand
from floorcall.engine.legal import NOT_REOPENED

EASY, MEDIUM, HARD = range(3)
_NAMES: Final = ("Ann", "Raj", "Lee", "Mia", "Tom", "Zoe", "Ben", "Eva", "Sam", "Kit")
_TRAY: Final = (25, 100, 500, 1000, 5000)


class Deal:
    """A hand in play, and its text so far."""

    def __init__(
        self, rng: Random, game: str, blinds: tuple[int, int], stacks: list[int | None], **more: Any
    ) -> None:
        self.rng = rng
        self.chip = min(blinds[0], 25)
        self.names = rng.sample(_NAMES, len(stacks))
        self.hand = (Hand.pot_limit if game == "PL" else Hand.no_limit)(stacks, blinds, **more)
        self.street = self.hand.street
        seats = [f"{n} {s or ''}".strip() for n, s in zip(self.names, stacks, strict=True)]
        self.lines = [f"{game} {blinds[0]}/{blinds[1]}", f"players {', '.join(seats)}"]
        self.lines += [f"{self.street}, pot {more['pot']}"] if "pot" in more else []
        self.lines += [f"ante {more['ante']}"] if "ante" in more else []
        self.lines += ["dead small blind"] if more.get("dead_small_blind") else []
        self.chips = ""  # What the player to act pushes, in a chip question.

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    @property
    def seat(self) -> int:
        return self.hand.actor or 0

    @property
    def goes_on(self) -> bool:
        return self.hand.actor is not None and self.hand.street == self.street

    def between(self, least: int, most: int) -> int:
        return max(least, self.rng.randint(least, most) // self.chip * self.chip)

    def play(self, total: int | None) -> None:
        """Wager this much, or as near as the rules allow. None folds, unless a check is free."""
        hand, legal, name = self.hand, self.hand.legal, self.names[self.seat]
        if total is None and legal.to_call:
            hand.fold()
        elif total is None or legal.min_raise_to is None or total <= legal.call_to:
            hand.call()
        else:
            hand.raise_to(max(min(total, legal.max_raise_to or total), legal.min_raise_to))
        _, seat, action, wager = hand.log[-1]
        did = {"bet": f"bets {wager}", "raise": f"raises to {wager}"}.get(action, f"{action}s")
        self.lines.append(f"{name} {f'all in {wager}' if hand.stacks[seat] == 0 else did}")


def _late(rng: Random, big_blind: int) -> dict[str, Any]:
    return {"street": rng.choice(["flop", "turn", "river"]), "pot": big_blind * rng.randint(4, 30)}


def pot(rng: Random, level: int) -> Deal | None:
    stakes = [(5, 10)], [(1, 2), (5, 10), (25, 50)], [(2, 5), (75, 150), (300, 600)]
    blinds = rng.choice(stakes[level])
    more = _late(rng, blinds[1]) if rng.random() < (1, 0.6, 0.4)[level] else {}
    if level == HARD and not more and rng.random() < 0.4:
        more = {"dead_small_blind": True}
    deal = Deal(rng, "PL", blinds, [None] * rng.randint(3, 4 + level), **more)
    for _ in range(rng.randint(1 + level, 2 + 3 * level)):
        if not deal.goes_on:
            return None
        legal, roll = deal.hand.legal, rng.random()
        total = deal.between(legal.min_raise_to or 0, legal.max_raise_to or 0)
        deal.play(total if roll < 0.4 else 0 if roll < 0.85 else None)
    raises = sum(action.action in ("bet", "raise") for action in deal.hand.log)
    return deal if deal.goes_on and max(1, level) <= raises <= level + 1 else None


def reopen(rng: Random, level: int, closed: bool) -> Deal | None:
    blinds = rng.choice([(50, 100), (100, 200), (200, 400)])
    bet = blinds[1] * rng.randint(1, 6)
    stacks: list[int | None] = [None] * (3 + level + rng.randint(0, 1 + level))
    shorts = sorted(rng.sample(range(1, len(stacks)), level + 1))
    step = 25 if level == HARD else 50
    for index, seat in enumerate(shorts):
        rise = rng.randint(1, bet * (5 if level == EASY else 3) // 4 // step) * step
        stacks[seat] = (stacks[shorts[index - 1]] or 0 if index else bet) + rise
    deal = Deal(rng, "NL", blinds, stacks, **_late(rng, blinds[1]))
    deal.play(bet)
    for stack in stacks[1:]:
        deal.play(stack or 0)
    for _ in range(rng.randint(0, level)):
        if deal.goes_on:
            deal.play(0)
    wanted = NOT_REOPENED if closed else None
    return deal if deal.goes_on and deal.hand.legal.closed == wanted else None


def chips(rng: Random, level: int) -> Deal | None:
    blinds = rng.choice([(25, 50), (50, 100), (100, 200)])
    preflop = level == HARD and rng.random() < 0.5
    pile = sorted(rng.choices(_TRAY, k=rng.randint(1, 2 + level)), reverse=True)
    stacks: list[int | None] = [None] * 4
    if level == HARD and not preflop and rng.random() < 0.6:
        stacks[2] = sum(pile)
    deal = Deal(rng, "NL", blinds, stacks, **({} if preflop else _late(rng, blinds[1])))
    for turn in range(3 if preflop else 2 if level else 1):
        least = deal.hand.legal.min_raise_to or 0
        deal.play(None if preflop and turn else deal.between(least, 4 * least))
    deal.chips = "+".join(f"{pile.count(chip)}x{chip}" for chip in dict.fromkeys(pile))
    to_call = deal.hand.legal.to_call
    return deal if to_call < sum(pile) < (4 if len(pile) == 1 else 2.2) * to_call else None


def side_pots(rng: Random, level: int) -> Deal | None:
    step = (100, 50, 25)[level]
    stacks: list[int | None] = [step * rng.randint(3, 40 << level) for _ in range(3 + level)]
    more = {"ante": 25} if level == HARD else {} if level else _late(rng, 100)
    deal = Deal(rng, "NL", (25, 50), stacks + [None] * (level > EASY), **more)
    while deal.goes_on:
        stack = deal.hand.stacks[deal.seat]
        everything = 0 if stack is None else stack + deal.hand.wagers[deal.seat]
        deal.play(None if level and rng.random() < 0.2 else everything)
    return deal if deal.hand.actor is None and len(deal.hand.pots) == 2 + level else None
