import subprocess
import sys

import pytest


@pytest.fixture(scope="session")
def server():
    """The address of `floorcall serve`, run as a process."""
    command = [sys.executable, "-m", "floorcall", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()[1]
        finally:
            process.terminate()
