"""Other engines behind one small interface, through their public attributes and methods."""

from typing import NamedTuple


class CannotExpress(Exception):
    """The engine has no way to set this hand up."""


class SetUp(NamedTuple):
    """Seat 0 sits left of the button. `blinds` is by position: any small, big, straddles."""

    structure: str
    stacks: list[int]
    blinds: list[int]
    bets: list[int]
    ante: int
    big_blind_ante: int


class Turn(NamedTuple):
    seat: int
    wager: int
    stack: int
    to_call: int
    min_raise_to: int | None
    max_raise_to: int | None


class PokerKit:
    package = "pokerkit"

    def __init__(self, game: SetUp) -> None:
        import pokerkit as kit

        start = (
            tuple(kit.Automation),
            not game.big_blind_ante,
            game.ante or {1: game.big_blind_ante},
        )
        blinds, size = game.blinds, len(game.stacks)
        if game.structure == "fixed-limit":
            variant = kit.FixedLimitTexasHoldem(*start, blinds, *game.bets)
        elif game.structure == "pot-limit":
            variant = kit.PotLimitOmahaHoldem(*start, blinds, max(blinds[:2]))
        else:
            variant = kit.NoLimitTexasHoldem(*start, blinds, max(blinds[:2]))
        self.state = variant(game.stacks, size)

    def turn(self) -> Turn | None:
        state, seat = self.state, self.state.actor_index
        if seat is None:
            return None
        least = state.min_completion_betting_or_raising_to_amount
        most = state.max_completion_betting_or_raising_to_amount
        call = state.checking_or_calling_amount
        return Turn(seat, state.bets[seat], state.stacks[seat], call, least, most)

    def fold(self) -> None:
        self.state.fold()

    def call(self) -> None:
        self.state.check_or_call()

    def raise_to(self, total: int) -> None:
        self.state.complete_bet_or_raise_to(total)


class Clubs:
    package = "clubs"

    def __init__(self, game: SetUp) -> None:
        import clubs

        if len(game.blinds) != 2:
            raise CannotExpress
        size = len(game.stacks)
        limit = game.structure == "fixed-limit"
        sizes = {"no-limit": "inf", "pot-limit": "pot"}.get(game.structure)
        antes = [0, game.big_blind_ante] + [0] * (size - 2)
        config = clubs.configs.NO_LIMIT_HOLDEM_SIX_PLAYER | {
            "num_players": size,
            "blinds": game.blinds + [0] * (size - 2),
            "antes": game.ante or antes,
            "raise_sizes": sizes or [game.bets[street // 2] for street in range(4)],
            "num_raises": [4, 5, 5, 5] if limit else "inf",
        }
        self.dealer = clubs.poker.Dealer(**config)
        self.dealer.stacks, self.dealer.button = list(game.stacks), size - 2
        self.seen = self.dealer.reset()

    def turn(self) -> Turn | None:
        while self.seen["action"] >= 0 and not self.seen["stacks"][self.seen["action"]]:
            self.call()  # It asks all-in players too, which changes nothing.
        seen, seat = self.seen, self.seen["action"]
        if seat < 0:
            return None
        wager, call = seen["street_commits"][seat], seen["call"]
        ends = [
            wager + seen[end] if seen["max_raise"] > call else None
            for end in ("min_raise", "max_raise")
        ]
        return Turn(seat, wager, seen["stacks"][seat], call, *ends)

    def fold(self) -> None:
        self.seen = self.dealer.step(-1)[0]

    def call(self) -> None:
        self.seen = self.dealer.step(self.seen["call"])[0]

    def raise_to(self, total: int) -> None:
        self.seen = self.dealer.step(total - self.seen["street_commits"][self.seen["action"]])[0]


class TexasHoldem:
    package = "texasholdem"

    def __init__(self, game: SetUp) -> None:
        from texasholdem import ActionType, TexasHoldEm

        plain = len(game.blinds) == 2 and not (game.ante or game.big_blind_ante)
        if game.structure != "no-limit" or not plain:
            raise CannotExpress
        self.actions = ActionType
        self.game = TexasHoldEm(1, game.blinds[1], game.blinds[0], len(game.stacks))
        for player, stack in zip(self.game.players, game.stacks, strict=True):
            player.chips = stack
        self.game.btn_loc = len(game.stacks) - 2
        self.game.start_hand()

    def turn(self) -> Turn | None:
        game, seat = self.game, self.game.current_player
        if not game.is_hand_running():
            return None
        totals, stack = game.get_available_moves().raise_range, game.players[seat].chips
        ends = (totals[0], totals[-1]) if totals else (None, None)
        call = min(stack, game.chips_to_call(seat))
        return Turn(seat, game.player_bet_amount(seat), stack, call, *ends)

    def fold(self) -> None:
        self.game.take_action(self.actions.FOLD)

    def call(self) -> None:
        free = self.actions.CHECK in self.game.get_available_moves().action_types
        self.game.take_action(self.actions.CHECK if free else self.actions.CALL)

    def raise_to(self, total: int) -> None:
        self.game.take_action(self.actions.RAISE, total=total)


PEERS = (PokerKit, Clubs, TexasHoldem)
