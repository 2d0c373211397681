"""Files, folders and zip archives, as a stream of pieces that can be audited apart."""

import codecs
import io
import os
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from typing import IO, Final, NamedTuple

from floorcall.decoding import encoding_of, text_of
from floorcall.errors import BadInput, quoted
from floorcall.histories.errors import Unreadable
from floorcall.histories.formats import FORMATS, format_of
from floorcall.histories.record import MOST_HAND_TEXT

BLOCK: Final = 1 << 20
MOST_EXPANSION: Final = 200  # Real histories shrink about tenfold; a zip bomb, a thousandfold.
_ZIP: Final = (b"PK\x03\x04", b"PK\x05\x06")
MOST_MEMBERS: Final = 1_000_000


class Piece(NamedTuple):
    """A small file's bytes, some whole hands of a long one, or why the file cannot be read."""

    file: str
    content: bytes | str | Unreadable
    format: str = ""
    line: int = 1
    size: int = 0  # Of the input, for a progress bar.


def find_files(paths: Iterable[str | os.PathLike[str]]) -> list[str]:
    """Each file once. Hidden files in a folder are no part of a history."""
    files: list[str] = []

    def unlisted(error: OSError) -> None:
        """A plain file; or a locked folder, which is reported when it fails to open."""
        files.append(error.filename)

    for given in paths:
        path = os.path.normpath(given) if given else ""
        if not os.path.exists(path):
            raise BadInput(f"{quoted(path, 200)} does not exist. Give a file, folder or zip.")
        for folder, folders, names in os.walk(path, onerror=unlisted):
            folders[:] = sorted(name for name in folders if not _is_hidden(name))
            files += [f"{folder}{os.sep}{name}" for name in sorted(names) if not _is_hidden(name)]
    return list(dict.fromkeys(files))


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def pieces(files: Iterable[str]) -> Iterator[Piece]:
    for path in files:
        yield from _guarded(path, _file(path))


def decode(piece: Piece) -> tuple[str, str]:
    """A piece's format and text."""
    if isinstance(piece.content, Unreadable):
        raise piece.content
    if isinstance(piece.content, str):
        return piece.format, piece.content
    text = text_of(piece.content).replace("\r\n", "\n").replace("\r", "\n")
    return format_of(text), text


def _guarded(label: str, read: Iterator[Piece]) -> Iterator[Piece]:
    try:
        yield from read
    except Unreadable as error:
        yield Piece(label, error)
    except (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        yield Piece(label, Unreadable(f"It cannot be opened: {error}."))


def _file(path: str) -> Iterator[Piece]:
    with open(path, "rb") as stream:
        # Asking for a whole block at once would allocate it for every tiny file.
        head = stream.read(8192)
        if head.startswith(_ZIP):
            yield from _archive(path, stream)
        else:
            yield from _stream(path, head, stream, 1.0)


def _archive(path: str, stream: IO[bytes]) -> Iterator[Piece]:
    packed = os.fstat(stream.fileno()).st_size
    with zipfile.ZipFile(stream) as archive:
        members = archive.infolist()
        expanded = sum(member.file_size for member in members)
        if len(members) > MOST_MEMBERS or expanded > max(16 * BLOCK, MOST_EXPANSION * packed):
            raise Unreadable(
                f"An archive is limited to {MOST_MEMBERS:,} files and to {MOST_EXPANSION} times "
                "its packed size. If you trust this one, unpack it and audit the folder."
            )
        for member in members:
            if member.is_dir() or any(
                map(_is_hidden, member.filename.removeprefix("./").split("/"))
            ):
                continue
            label = f"{path}/{member.filename}"
            yield from _guarded(label, _member(label, archive, member, packed / max(1, expanded)))


def _member(
    label: str, archive: zipfile.ZipFile, member: zipfile.ZipInfo, weight: float
) -> Iterator[Piece]:
    with archive.open(member) as stream:
        head = stream.read(8192)
        if head.startswith(_ZIP):
            raise Unreadable("This is an archive inside an archive. Unpack it first.")
        yield from _stream(label, head, stream, weight)


def _stream(label: str, head: bytes, stream: IO[bytes], weight: float) -> Iterator[Piece]:
    data = head + stream.read(BLOCK) if len(head) == 8192 else head
    if len(data) < BLOCK:
        yield Piece(label, data, size=int(len(data) * weight))
        return
    # Whole lines only, or a character cut in two would spoil the guess.
    encoding = encoding_of(
        data[
            : (data.rfind(b"\n", 0, BLOCK) + 2) // 2 * 2 if b"\0" in head else data.rfind(b"\n") + 1
        ]
    )
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)("replace"), True)
    text, line = decoder.decode(data).removeprefix("\ufeff"), 1
    name = format_of(text)
    while data := stream.read(BLOCK):
        cut = FORMATS[name].last_start(text)
        if not cut and len(text) > 4 * MOST_HAND_TEXT:  # No hand is this long: let it be refused.
            cut = len(text)
        if cut:
            yield Piece(label, text[:cut], name, line, int(cut * weight))
            line += text.count("\n", 0, cut)
        text = text[cut:] + decoder.decode(data)
    yield Piece(label, text + decoder.decode(b"", True), name, line, int(len(text) * weight))
