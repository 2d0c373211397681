"""Ruling on hand text, under one book or under all of them."""

from typing import NamedTuple

from floorcall.books import BOOKS, DEFAULT, Book, Rules, built_in, load_book
from floorcall.errors import Ambiguous, BadInput
from floorcall.floor.answer import Answer
from floorcall.notation.differences import assumptions, doubts_in, facts
from floorcall.notation.play import Play
from floorcall.notation.script import Script, read_script


class Row(NamedTuple):
    """One fact under each book, in the order of `Comparison.books`."""

    fact: str
    values: tuple[str, ...]
    differs: bool


class Comparison(NamedTuple):
    """`answers` has each book that can play the hand, and `refusals` says why another cannot."""

    books: tuple[str, ...]
    titles: tuple[str, ...]
    rows: tuple[Row, ...]
    answers: dict[str, Answer]
    refusals: dict[str, str]


def rule(text: str, rules: Rules | None = None) -> Answer:
    """Rule on a hand. `rules` is a book's name, the path of a house file, or a `Book`."""
    script = read_script(text)
    book = built_in(script.rules or DEFAULT) if rules is None else load_book(rules)
    if script.rules not in (None, book.base):
        raise Ambiguous(f"The hand names {script.rules}, but {book.name} was asked for. Keep one.")
    return _rule(script, book)


def compare(text: str, rules: Rules | None = None) -> Comparison:
    """Rule on a hand under all four books, and under a house's own if one is given."""
    script = read_script(text)
    books = {name: built_in(name) for name in BOOKS}
    if rules is not None:
        house = load_book(rules)
        books.setdefault(house.name, house)
    answers, refusals = {}, {}
    for name, book in books.items():
        try:
            answers[name] = _rule(script, book)
        except BadInput as error:
            refusals[name] = str(error)
    if not answers:
        raise BadInput(refusals[script.rules or DEFAULT])
    columns = [facts(answers[name]) if name in answers else {} for name in books]
    order = sorted({f: None for column in columns for f in column}, key=lambda f: "action" not in f)
    rows = []
    for fact in order:
        values = tuple(column.get(fact, "-") for column in columns)
        rows.append(Row(fact.removeprefix("the "), values, len(set(values)) > 1))
    titles = tuple(book.title for book in books.values())
    return Comparison(tuple(books), titles, tuple(rows), answers, refusals)


def _rule(script: Script, book: Book) -> Answer:
    book = book.with_options(script.house) if script.house else book
    play = Play(script, book)
    answer = play.answer()
    assumed = assumptions(book, doubts_in(play), answer, lambda other: Play(script, other).answer())
    return answer._replace(assumptions=assumed)
