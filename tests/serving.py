import sys
from contextlib import contextmanager
from subprocess import PIPE, Popen


@contextmanager
def serving():
    """The address of `floorcall serve`, run as a process."""
    command = [sys.executable, "-m", "floorcall", "serve", "--port", "0"]
    with Popen(command, stdout=PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()[1]
        finally:
            process.terminate()
