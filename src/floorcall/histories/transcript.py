"""One recorded hand as hand text, ready for `floorcall rule`."""

from collections.abc import Iterable, Iterator

from floorcall.amounts import plain
from floorcall.books import Book, Rules, built_in, load_book
from floorcall.engine.game import FIXED_LIMIT, POT_LIMIT, STREETS
from floorcall.errors import Ambiguous, BadInput, listed, printable, quoted
from floorcall.histories import record as r
from floorcall.histories.auditor import Replay
from floorcall.histories.errors import Unreadable
from floorcall.histories.record import Record
from floorcall.histories.run import Path, records, replay
from floorcall.histories.sources import find_files, pieces
from floorcall.notation.statements import MOST_NAME, typed_name


def transcript(paths: Iterable[Path], hand: str, rules: Rules | None = None) -> str:
    book = None if rules is None else load_book(rules)
    wanted, texts = hand.lstrip("#"), dict[str, str]()
    for piece in pieces(find_files(paths)):
        try:
            found = [record for record in records(piece) if wanted in (record.hand, record.alias)]
        except Unreadable:
            continue
        for record in found:
            place = f"{piece.file}:{record.line}"
            try:
                texts.setdefault("\n".join(_lines(replay(record, book))), place)
            except BadInput as error:
                raise BadInput(f"{printable(place)}: {error}") from None
    if not texts:
        raise BadInput(f"No hand has the id {quoted(hand)}. Give it as the audit prints it.")
    if len(texts) > 1:
        places = listed(map(printable, list(texts.values())[:3]))
        raise Ambiguous(f"{len(texts)} hands have that id, such as {places}. Give just one file.")
    return next(iter(texts))


def _names(record: Record) -> list[str]:
    """Names that hand text can hold, and that do not claim a blind."""
    names = [
        " ".join(printable(name).translate(_NO_QUOTES).split())[:MOST_NAME] for name in record.names
    ]
    folded = [name.casefold() for name in names]
    return [
        typed_name(
            name
            if name and folded.count(key) == 1 and key not in ("sb", "bb")
            else f"Seat {seat + 1}"
        )
        for seat, (name, key) in enumerate(zip(names, folded, strict=True))
    ]


_NO_QUOTES = str.maketrans(dict.fromkeys('"\u201c\u201d\u201e\u00ab\u00bb', "'"))


def _lines(played: Replay) -> Iterator[str]:
    record, table = played.record, played.table
    names = _names(record)
    yield f"# {record.site} hand {printable(record.hand)}"
    yield from _set_up(record, table.game.book, names)
    street = 0
    for index, (dealt, seat, action, total) in enumerate(table.log):
        if dealt != street:
            yield STREETS[street := dealt]
        amount = {"bet": f" {plain(total)}", "raise": f" to {plain(total)}"}.get(action, "")
        last = index == len(table.log) - 1 and any(entry[1] == r.MUCK for entry in record.actions)
        verb = "muck" if last and action == "fold" else action
        yield f"{names[seat]} {verb}s{amount}{' unnoticed' * (index in played.stood)}"
    for fault in played.faults:
        yield f"# {fault.kind}, line {record.line_of(fault.place)}: {printable(str(fault))}"
    for _, kind, seat, paid in record.payouts:
        if paid and kind in (r.COLLECTED, r.SIDE_POT):
            yield f"# {names[seat]} collected {plain(paid)}"


def _set_up(record: Record, book: Book, names: list[str]) -> Iterator[str]:
    seats = {kind: seat for _, kind, seat, _ in record.posts}
    small, big, size = seats.get(r.SMALL), seats.get(r.BIG), len(names)
    usual = (None, 0) if small is None else (1, 0) if size == 2 else (0, 1)
    for beyond, subject in (
        (record.stud, "stud games"),
        (record.no_limit_after_flop, "a structure that changes after the flop"),
        (record.last_street < 3 and record.structure == FIXED_LIMIT, "fixed-limit single draw"),
        (big is not None and (small, big) != usual, "a button blind, or blinds out of position"),
    ):
        if beyond:
            raise BadInput(f"Hand text cannot express {subject} yet.")
    blinds = f"{plain(record.small_blind)}/{plain(record.big_blind or record.min_bet)}"
    if record.structure == FIXED_LIMIT:
        yield f"FL {plain(record.min_bet)}/{plain(record.big_bet)}"
        yield f"blinds {blinds}"
    else:
        yield f"{'PL' if record.structure == POT_LIMIT else 'NL'} {blinds}"
    base = built_in(book.base)
    yield f"rules {base.name}"
    options = {**book.options, **({"cap": plain(record.cap)} if record.cap else {})}
    yield from (
        f"house {key} {value}" for key, value in options.items() if value != base.options[key]
    )
    stacks = ["" if stack is None else f" {plain(stack)}" for stack in record.stacks]
    yield "players " + ", ".join(name + stack for name, stack in zip(names, stacks, strict=True))
    antes = {seat: paid for _, kind, seat, paid in record.posts if kind in (r.ANTE, r.DEAD_ANTE)}
    if len(antes) == size:
        yield f"{'bomb pot' if big is None else 'ante'} {plain(max(antes.values()))}"
    elif list(antes) == [big]:
        yield f"big blind ante {plain(max(antes.values()))}"
        yield from ["house short_ante ante-first"] * (book.options["short_ante"] != "ante-first")
    else:
        yield from (f"{names[seat]} posts {plain(paid)} dead" for seat, paid in antes.items())
    if small is None and big is not None:
        yield "dead small blind"
    if record.house_money:
        yield f"dead money {plain(record.house_money)}"
    forms = {r.STRADDLE: "straddles {}", r.LIVE: "posts {} live", r.DEAD: "posts {} dead"}
    latest = {(kind, seat): paid for _, kind, seat, paid in record.posts if kind in forms and paid}
    for (kind, seat), paid in sorted(latest.items(), key=lambda post: post[1]):
        yield f"{names[seat]} {forms[kind].format(plain(paid))}"
