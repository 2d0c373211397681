"""The serve and site commands."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from floorcall.errors import printable


def serve(*, port: Annotated[int, Parameter(metavar="N")] = 8000, host: str = "127.0.0.1") -> None:
    """Serve the page and its JSON API.

    Args:
        port: 8000 unless given; 0 takes any free port.
        host: This machine alone unless given. 0.0.0.0 lets phones on the network in.
    """
    from floorcall.web import server

    with suppress(KeyboardInterrupt):
        server.serve(host, port, lambda url: print(f"Serving {url} (Ctrl+C stops)", flush=True))


def site(folder: Path, /, *, force: bool = False) -> None:
    """Build the page as a static site that works offline.

    It needs npm, which fetches Pyodide.

    Args:
        folder: Where to write the site.
        force: Write into the folder even if it is not empty.
    """
    from floorcall.web.site import build

    build(folder, force)
    print(printable(f"Built {folder}. Put it on any static host that has HTTPS."))
