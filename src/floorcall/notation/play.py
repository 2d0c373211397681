"""Playing a script's steps before the floor, and gathering the answer."""

from floorcall.amounts import show, to_decimal
from floorcall.books import Book
from floorcall.engine.errors import Unranked
from floorcall.engine.game import STREETS
from floorcall.engine.hand import returned_by_seat, street_name
from floorcall.engine.pots import Board, award, pots_of
from floorcall.engine.table import at_most_one
from floorcall.errors import BadInput, listed
from floorcall.floor.answer import Answer, Assumption, Finding, NamedPot, Seat
from floorcall.floor.floor import Floor
from floorcall.floor.report import decision_of, maybe, next_of, ruling_of
from floorcall.notation.script import Script, Step
from floorcall.notation.seating import describe, open_floor
from floorcall.notation.statements import typed_name

SHOWDOWN = len(STREETS)
MOST_BOARDS = 20


class Play:
    """One reading of a script under one book."""

    def __init__(self, script: Script, book: Book) -> None:
        self.script = script
        self.floor: Floor = open_floor(script, book)
        self.seat = {name: index for index, name in enumerate(self.floor.names)}
        self.posted = [self._posted(seat) for seat in self.seat.values()]
        self.boards: list[Board] = []
        self.won: list[int] = []
        self.unplayed: list[Step] = []
        self.news = (0, 0)  # Where the latest statement's rulings and notes begin.
        for step in script.steps:
            self._offer(step)
        if not self.boards and at_most_one(self.floor.table.live) and self.floor.pending is None:
            self.won = award(self.floor.table, (), self.chip())

    def _offer(self, step: Step) -> None:
        """The hand waits at a floor decision; what follows is played once that is settled."""
        pending = self.floor.pending
        objects = step.kind == "object" and pending and "skipped_player" in pending.why.concepts
        if pending is not None and step.kind != "pick" and not objects:
            self.unplayed += [] if step.kind == "ask" else [step]
            return
        self.news = (len(self.floor.record), len(self.floor.notes))
        with step.statement.blamed():
            self._play(step)
        while self.unplayed and self.floor.pending is None:
            step = self.unplayed.pop(0)
            with step.statement.blamed():
                self._play(step)

    def _play(self, step: Step) -> None:
        floor, seat = self.floor, self.seat.get(step.player or "", 0)
        if self.boards and step.kind not in ("showdown", "noticed", "ask"):
            raise BadInput("The showdown has been ruled. Move this before it.")
        if step.kind == "act":
            floor.act(seat, step.detail)
        elif step.kind == "muck":
            floor.muck(seat)
        elif step.kind == "object":
            floor.require_live(seat)
            floor.early.objection(seat)
        elif step.kind == "pick":
            floor.pick(step.detail)
        elif step.kind == "noticed":
            acts = [s.detail for s in self.script.steps if s.kind == "act"]
            if not any(act.unnoticed or act.counted is not None for act in acts):
                raise BadInput("Nothing went unnoticed. End the wrong wager with 'unnoticed'.")
            floor.notice()
        elif step.kind == "ask":
            if floor.table.actor not in (None, seat):
                floor.require_live(seat)
                raise BadInput(f"{floor.whose_turn()} Add the action before {step.player}'s turn.")
        elif step.kind == "street":
            self._deal(STREETS.index(step.detail))
        elif step.kind == "pot":
            self._check_pot(step.detail)
        else:
            self._deal(SHOWDOWN)
            self._show_down(step.detail)

    def _deal(self, street: int) -> None:
        floor, table = self.floor, self.floor.table
        if at_most_one(table.live):
            winner = floor.names[table.live.bit_length() - 1]
            raise BadInput(f"{winner} has already won, as everyone else folded. Leave this out.")
        if table.actor is not None and street > table.street:
            raise BadInput(f"The betting is not finished. {floor.whose_turn()} Add that action.")
        if street < max(floor.dealt, table.street):
            raise BadInput(f"That street is over. {floor.whose_turn()}")
        floor.dealt = street

    def _check_pot(self, amount: int) -> None:
        table = self.floor.table
        if not self.floor.pot_known:
            raise BadInput(
                "The hand began with no pot to check this by. Give it at the first street."
            )
        if amount not in (table.pot, table.pot - sum(table.wagers)):
            raise BadInput(f"By the action so far the pot is {show(table.pot)}. Check the amounts.")

    def _show_down(self, rankings: list[list[list[str]]]) -> None:
        if not rankings:
            return
        if len(self.boards) == MOST_BOARDS:
            raise BadInput(f"A hand is limited to {MOST_BOARDS} boards. Give one line for each.")
        seats = [[[self.seat[name] for name in tied] for tied in ranking] for ranking in rankings]
        for seat in {seat for ranking in seats for tied in ranking for seat in tied}:
            self.floor.require_live(seat)
        self.boards.append(Board(*seats))
        try:
            self.won = award(self.floor.table, self.boards, self.chip())
        except Unranked as error:
            names = listed(self.floor.names[seat] for seat in error.seats)
            raise BadInput(f"{names} contest a pot. Put at least the best of them in.") from None

    def chip(self) -> int:
        table, chip = self.floor.table, self.script.last_place
        while any(paid % chip for paid in table.paid):
            chip //= 10
        return table.game.book.chip or chip

    def _posted(self, seat: int) -> tuple[str, ...]:
        table = self.floor.table
        game, wager = table.game, table.wagers[seat]
        roles = {game.small_seat: "small blind", game.big_seat: "big blind"}
        dead = [
            p for p in self.script.posts if p.kind == "dead" and self.seat[p.player or ""] == seat
        ]
        role = "straddle" if wager > game.big_blind else roles.get(seat, "live post")
        live = [f"{role} {show(wager)}"] if wager else [role] if seat in roles else []
        return (*live, *(f"dead post {show(post.detail.total)}" for post in dead))

    def answer(self) -> Answer:
        floor, table, names = self.floor, self.floor.table, self.floor.names
        book = table.game.book
        rulings = tuple(ruling_of(floor, played) for played in floor.record)
        notes = tuple(
            Finding(n.headline, n.why.text, book.cite(*n.why.concepts)) for n in floor.notes
        )
        fresh = floor.notes[self.news[1] :]
        up_next = next_of(floor, tuple(concept for note in fresh for concept in note.why.concepts))
        decision = decision_of(floor)

        summary = list(notes[self.news[1] :]) if decision is None else []
        for ruling in rulings[self.news[0] :]:
            if not ruling.routine:
                summary.append(Finding(ruling.headline, ruling.reason, ruling.citations))
        if decision is not None:
            summary.insert(0, Finding("The floor decides.", decision.question, decision.citations))
        elif up_next is not None:
            summary.append(Finding(up_next.headline, up_next.reason, up_next.citations))
        else:
            summary.append(self._result())

        return Answer(
            summary=tuple(summary),
            rules=book.name,
            structure=table.game.structure,
            table=(f"{self.script.title}\n" if self.script.title else "")
            + describe(self.script, table),
            seats=tuple(self._seat(seat) for seat in self.seat.values()),
            street=street_name(table),
            rulings=rulings,
            next=up_next,
            floor=decision,
            wagers={
                name: to_decimal(wager) for name, wager in zip(names, table.wagers, strict=True)
            },
            pot=maybe(table.pot if floor.pot_known else None),
            pots=tuple(
                NamedPot(to_decimal(amount), tuple(names[seat] for seat in seats))
                for amount, seats in pots_of(table)
            ),
            returned={names[s]: to_decimal(n) for s, n in enumerate(returned_by_seat(table)) if n},
            awards={names[s]: to_decimal(n) for s, n in enumerate(self.won) if n},
            notes=notes,
            assumptions=tuple(Assumption(*item) for item in floor.assumed.items()),
            unplayed=tuple(str(step.statement) for step in self.unplayed),
        )

    def _seat(self, seat: int) -> Seat:
        table, name = self.floor.table, self.floor.names[seat]
        status = "active" if table.able >> seat & 1 else "all-in"
        return Seat(
            name=name,
            typed=typed_name(name),
            starting_stack=maybe(self.script.players.get(name)),
            posted=self.posted[seat],
            stack=maybe(table.behind(seat)),
            status=status if table.live >> seat & 1 else "folded",
        )

    def _result(self) -> Finding:
        floor, table = self.floor, self.floor.table
        cite, names = table.game.book.cite, floor.names
        back = [f"{show(n)} to {names[s]}" for s, n in enumerate(returned_by_seat(table)) if n]
        uncalled = f" Uncalled chips go back: {listed(back)}." if back else ""
        earlier = "" if floor.pot_known else ", besides the earlier pot"
        wins = listed(f"{names[seat]} wins {show(won)}" for seat, won in enumerate(self.won) if won)
        if at_most_one(table.live):
            wins = wins or f"{names[table.live.bit_length() - 1]} wins"
            reason = f"Nobody else holds cards.{uncalled}"
            return Finding(f"{wins}{earlier}.", reason, cite("lost_hand" if back else "in_turn"))
        if not self.boards:
            reason = (
                f"No more betting is possible; add the ranking, like 'showdown A > B'.{uncalled}"
            )
            return Finding("The betting is over: show the hands.", reason, cite("side_pots"))
        reason = "Each pot goes to the best hand among those who can win it"
        if any(len(ranking[0]) > 1 for board in self.boards for ranking in board if ranking) or (
            len(self.boards) > 1 or self.boards[0].low
        ):
            reason += "; an odd chip goes to the high hand, then clockwise from the button"
            return Finding(
                f"{wins}{earlier}.", f"{reason}.{uncalled}", cite("side_pots", "odd_chip")
            )
        return Finding(
            f"{wins or 'The best hand wins'}{earlier}.", f"{reason}.{uncalled}", cite("side_pots")
        )
