"""Loading books: the built-in ones, online sites' rules, and a house's own file."""

import os
import tomllib
from decimal import Decimal
from typing import Any, Final, TypeAlias

from floorcall.books.book import Book, Citation
from floorcall.errors import BadInput, did_you_mean, listed, quoted

DEFAULT: Final = "tda-2024"
BOOKS: Final = (DEFAULT, "tda-2026", "wsop-2026-tournament", "wsop-2026-live")
HOUSE_FORMAT: Final = 1
MOST_HOUSE_BYTES: Final = 100_000

Rules: TypeAlias = str | os.PathLike[str] | Book

_DATA: Final = os.path.join(os.path.dirname(__file__), "data")
_loaded: Final[dict[str, Book]] = {}


def _data(name: str) -> dict[str, Any]:
    with open(os.path.join(_DATA, f"{name}.toml"), "rb") as file:
        return tomllib.load(file)


def built_in(name: str) -> Book:
    """One of the four books, by name. It never opens a path that the caller chose."""
    if name in _loaded:
        return _loaded[name]
    key = "-".join(name.casefold().replace("_", " ").split())
    if key not in BOOKS:
        raise BadInput(
            f"{quoted(name)} is not a built-in rule book. They are {listed(BOOKS)}."
            + did_you_mean(key, BOOKS)
        )
    if key not in _loaded:
        data = _data(key)
        options = built_in(data["extends"]).options if "extends" in data else {}
        citations = {
            concept: tuple(Citation(key, rule) for rule in rules)
            for concept, rules in data["rules"].items()
        }
        options = {**options, **data["options"]}
        _loaded[key] = Book(key, data["title"], options, frozenset(data["unsettled"]), citations)
    return _loaded[key]


def site_rules(site: str) -> Book:
    """The rules that an online site plays by: the TDA's, but for what its hands show."""
    data = _data("sites")[site]
    return _extend(built_in(DEFAULT), site, data["title"], data["options"])


def load_book(rules: Rules = DEFAULT) -> Book:
    """A built-in book by name, or a house's own TOML file by path."""
    if isinstance(rules, Book):
        return rules
    name = rules if isinstance(rules, str) else os.fspath(rules)
    if name in _loaded:
        return _loaded[name]
    if name in BOOKS or not (name.lower().endswith(".toml") or os.path.isfile(name)):
        return built_in(name)
    try:
        with open(name, encoding="utf-8-sig") as file:
            text = file.read(MOST_HOUSE_BYTES + 1)
        if len(text) > MOST_HOUSE_BYTES:
            raise BadInput(f"A house file holds at most {MOST_HOUSE_BYTES:,} characters.")
        return _house(os.path.basename(name), tomllib.loads(text, parse_float=Decimal))
    except OSError as error:
        cause = f"{error.strerror}. Give a house file, or one of {listed(BOOKS, 'or')}."
    except UnicodeError:
        cause = "A TOML file must be UTF-8. Save it again in that encoding."
    except BadInput as error:
        cause = str(error)
    except (ValueError, RecursionError) as error:
        cause = f'It is not TOML: {error}. Put words in quotes, like straddle = "raise".'
    raise BadInput(f"{quoted(name, 200)}: {cause}")


def _house(file_name: str, data: dict[str, Any]) -> Book:
    settings = {key.casefold(): value for key, value in data.items()}
    if settings.pop("format", HOUSE_FORMAT) != HOUSE_FORMAT:
        raise BadInput(f"This floorcall reads house files of format {HOUSE_FORMAT}. Upgrade it.")
    if "extends" not in settings:
        raise BadInput(f'A house file names its book first. Add a line like extends = "{DEFAULT}".')
    book = built_in(str(settings.pop("extends")))
    name = str(settings.pop("name", file_name))
    for table in ("options", "house"):
        if isinstance(settings.get(table), dict):
            for key, value in settings.pop(table).items():
                if settings.setdefault(key, value) != value:
                    raise BadInput(f"{quoted(key)} is set twice. Keep one.")
    return _extend(book, name, f"{name}, on {book.title}", settings)


def _extend(book: Book, name: str, title: str, settings: dict[str, Any]) -> Book:
    varied = book.with_options(settings)
    return Book(name, title, varied.options, varied.unsettled, varied.citations)
