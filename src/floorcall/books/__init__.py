"""Rule books: each is a data file of options and rule numbers."""

from floorcall.books.book import Book, Citation
from floorcall.books.shelf import BOOKS, DEFAULT, Rules, built_in, load_book, site_rules

__all__ = ["BOOKS", "DEFAULT", "Book", "Citation", "Rules", "built_in", "load_book", "site_rules"]
