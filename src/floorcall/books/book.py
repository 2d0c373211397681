"""A rule book: its options, and its rule number for each concept."""

from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from floorcall.amounts import ONE, to_millionths
from floorcall.books.options import NONE, read_option


class Citation(NamedTuple):
    book: str
    rule: str


class Book:
    """A set of rules. Get one from `load_book`, and vary it with `with_options`."""

    def __init__(
        self,
        name: str,
        title: str,
        options: dict[str, str],
        unsettled: frozenset[str],
        citations: dict[str, tuple[Citation, ...]],
    ) -> None:
        self.name = name
        self.title = title
        self.options = options
        self.unsettled = unsettled  # Options whose value is floorcall's choice, not the book's.
        self.citations = citations
        # What the engine reads at every action is worked out once.
        self.double = options["min_raise"] == "double"
        self.consecutive_all_ins = options["accumulated_all_ins"] == "exceed"
        self.half_counts = options["limit_all_in"] == "counts"
        self.covering_raise = options["covering_raise"] == "yes"
        self.unanswerable_raise = options["unanswerable_raise"] == "yes"
        self.raise_cap = self._amount("raise_cap") // ONE
        self.cap = self._amount("cap")
        self.chip = self._amount("chip")
        self.bring_in = self._amount("bring_in")
        self.pot_round_up = self._amount("pot_round_up")

    def _amount(self, option: str) -> int:
        value = self.options[option]
        return 0 if value == NONE else to_millionths(Decimal(value), option)

    @property
    def base(self) -> str:
        """The name of the built-in book whose rules this one cites."""
        return self.citations["in_turn"][0].book

    def with_options(self, settings: Mapping[str, object]) -> "Book":
        """The same book with a house's own settings, which are then no longer assumptions."""
        changes = dict([read_option(name, value) for name, value in settings.items()])
        unsettled = self.unsettled.difference(changes)
        return Book(self.name, self.title, {**self.options, **changes}, unsettled, self.citations)

    def cite(self, *concepts: str) -> tuple[Citation, ...]:
        """This book's rules for these concepts, each once. A book may be silent on a concept."""
        found = [citation for concept in concepts for citation in self.citations[concept]]
        return tuple(dict.fromkeys(found))

    def __reduce__(self) -> tuple[object, ...]:
        return Book, (self.name, self.title, self.options, self.unsettled, self.citations)

    def __repr__(self) -> str:
        return f"<Book {self.name}>"
