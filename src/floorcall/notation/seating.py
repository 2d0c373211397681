"""Turning a script's set-up into a table with the forced bets in."""

from typing import Any

from floorcall.amounts import ONE, show
from floorcall.books import Book
from floorcall.engine.forced import deal, seat_players
from floorcall.engine.game import FIXED_LIMIT, STREETS, Game
from floorcall.engine.table import Table
from floorcall.errors import Ambiguous, BadInput
from floorcall.floor.floor import Floor
from floorcall.notation.script import Script


def starts_late(script: Script) -> bool:
    return script.forced.get("street", "preflop") != "preflop" and "bomb_pot" not in script.forced


def open_floor(script: Script, book: Book) -> Floor:
    """Seat the players and post what the script says."""
    names = _seat_order(script)
    seat = {name: index for index, name in enumerate(names)}
    with script.said["stakes"].blamed():
        game, straddles = _game(script, book)
    forced: dict[str, Any] = {**script.forced, "straddles": {}, "posts": {}, "dead_posts": {}}
    late = starts_late(script)
    if not late:
        if forced.pop("street", "flop") not in ("preflop", "flop"):
            raise BadInput(
                "A bomb pot starts on the flop. For a later street give its pot instead."
            )
    else:  # What the level posts is already in the earlier pot.
        for keyword in ("ante", "big_blind_ante", "dead_small_blind"):
            forced.pop(keyword, None)
    if late or "bomb_pot" in forced:
        straddles = []
    first = 1 if forced.get("dead_small_blind") else 2
    if straddles and first + len(straddles) > len(names):
        raise BadInput(
            "A third blind needs a third player. Add a line like 'players SB, BB, A, B'."
        )
    forced["straddles"] = dict(enumerate(straddles, first))
    for post in script.posts:
        at = seat[post.player or ""]
        if post.kind == "straddle":
            before = max([game.big_blind, *forced["straddles"].values()])
            forced["straddles"].pop(at, None)
            forced["straddles"][at] = post.detail.total if post.detail else 2 * before
        elif post.kind != "blind":
            forced["posts" if post.kind == "live" else "dead_posts"][at] = post.detail.total
    forced["side_pots"] = [
        (pot.detail[0], [seat[name] for name in pot.detail[1]]) for pot in script.side_pots
    ]
    pot_known = not late or "pot" in forced or bool(script.side_pots)
    if game.pot_limit and not pot_known:
        with script.said["street"].blamed():
            raise BadInput(
                f"Pot-limit needs the pot. Write it like '{forced['street']}, pot 1200'."
            )
    if not late and ("pot" in forced or script.side_pots):
        with (script.said.get("pot") or script.side_pots[0].statement).blamed():
            raise BadInput("An earlier pot needs a later street. Write it like 'flop, pot 1200'.")

    culprit = script.posts[-1].statement if script.posts else script.said.get("players")
    with (culprit or script.said["stakes"]).blamed():
        table = seat_players(game, [script.players.get(name) for name in names])
        deal(table, **forced)
    floor = Floor(table, names)
    floor.dealt = STREETS.index(forced["street"]) if late else 0
    floor.pot_known, floor.seats_known = pot_known, bool(script.players)
    floor.has_cents = any(amount % ONE for amount in script.stakes)
    _name_the_chips(script, floor)
    return floor


def _game(script: Script, book: Book) -> tuple[Game, list[int]]:
    """The game, and the straddles that its stakes name."""
    stakes, limit = script.stakes, script.structure == FIXED_LIMIT
    if script.blinds and not limit and script.blinds != stakes:
        raise BadInput("These are already the blinds. Only fixed limit takes a blinds line.")
    if limit and len(stakes) > 2:
        raise BadInput("Fixed limit has two bet sizes. Give the blinds apart, like 'blinds 25/50'.")
    small, big, *straddles = (script.blinds or [stakes[0] // 2, stakes[0]]) if limit else stakes
    if small > big or not big or stakes[0] > stakes[1]:
        raise BadInput(
            "Stakes are the small amount, then the big one above zero. "
            "In a shell, put the hand in single quotes so that no $ is lost."
        )
    if straddles and straddles[0] <= big:
        raise Ambiguous(
            "A third amount is a straddle, and must be more than the big blind. For an ante "
            f"write 'ante {show(straddles[0])}' or 'big blind ante {show(straddles[0])}'."
        )
    game = Game(script.structure, book, 1, small, big)
    if limit:
        if not stakes[0]:
            raise BadInput("The small bet must be more than zero.")
        game.min_bet, game.big_bet = stakes
    return game, straddles


def _seat_order(script: Script) -> list[str]:
    named, late = script.names, starts_late(script) or "bomb_pot" in script.forced
    dead = bool(script.forced.get("dead_small_blind"))
    if not script.players:
        blinds = [] if late else ["bb"] if dead else ["sb", "bb"]
        names = [named.get(key, key.upper()) for key in blinds]
        acting = [step.player for step in (*script.posts, *script.steps) if step.player]
        names = list(dict.fromkeys([*names, *acting, *named.values()]))
        names += ["First player", "Next player"][len(names) :]
        if late:
            return names
    else:
        names = list(dict.fromkeys([*script.players, *named.values()]))
    small, big = (names.index(named[key]) if key in named else None for key in ("sb", "bb"))
    if not script.players:
        small, big = (None, 0) if dead else (0, 1)
    if len(names) == 2 and not (dead and small is not None):
        swap = big == 1 or (small == 0 and not late)
        return names[::-1] if swap else names
    with script.said.get("players", script.said["stakes"]).blamed():
        if dead and "sb" in named:
            raise BadInput("With a dead small blind nobody is SB. Begin the players with BB.")
        big_seats = (0,) if dead else (0, 1) if late and small is None else (1,)
        if small not in (None, 0) or big not in (None, *big_seats):
            raise BadInput(
                "Players go clockwise from the button's left, so SB comes first and BB second. "
                "Change the order or, if nobody posts the small blind, add 'dead small blind'."
            )
    return names


def _name_the_chips(script: Script, floor: Floor) -> None:
    """`BB posts 25+25`: the chips lying there, which may be more than the blind."""
    table = floor.table
    for post in script.posts:
        seat, chips = floor.names.index(post.player or ""), post.detail
        if chips is None or post.kind == "dead":
            continue
        wager, behind = table.wagers[seat], table.behind(seat)
        with post.statement.blamed():
            if post.kind != "blind":
                if chips.total == wager:
                    floor.fronts[seat] = chips
            elif not table.paid[seat] or (table.actor is not None and not wager):
                raise Ambiguous(f"{post.player} has no blind here. End with 'live' or 'dead'.")
            elif chips.total < wager or (not chips.piles and chips.total > wager > 0):
                raise BadInput(
                    f"{post.player}'s blind is {show(wager)}. Name chips that cover it, like "
                    "25+25 or 1x1000; for a short blind, give the stack in the players line."
                )
            elif behind is not None and table.actor is not None and chips.total > wager + behind:
                raise BadInput(f"{post.player} has only {show(wager + behind)}. Check the chips.")
            else:
                floor.fronts[seat] = chips


def describe(script: Script, table: Table) -> str:
    """The game as it was read, in one line."""
    game = table.game
    parts = [f"{game.structure.capitalize()} {'/'.join(show(stake) for stake in script.stakes)}"]
    if game.fixed_limit:
        parts.append(f"blinds {show(game.small_blind)}/{show(game.big_blind)}")
    for keyword, value in script.forced.items():
        words = keyword.replace("_", " ")
        if keyword == "street":
            parts += [f"from the {value}"] if starts_late(script) else []
        else:
            parts.append(words if value is True else f"{words} {show(value)}")
    parts += [
        f"pot {show(pot.detail[0])} for {', '.join(pot.detail[1])}" for pot in script.side_pots
    ]
    parts += [f"house {option} {value}" for option, value in script.house.items()]
    return f"{'; '.join(parts)}. {game.book.title} rules."
