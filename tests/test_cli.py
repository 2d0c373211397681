"""The command as a process, its help, and slips in its arguments."""

import subprocess
import sys

import pytest

from floorcall.cli.main import COMMANDS


def test_the_process_reads_standard_input_and_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "floorcall", "rule", "--file", "-"]
    done = subprocess.run(command, input="NL 1/2", capture_output=True, text=True, check=True)
    assert "SB may fold, call 1 more (2 in all) or raise to 4 or more." in done.stdout
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "floorcall.notation.play" in loaded
    assert not loaded & {"rich", "starlette", "toml_rs", "floorcall.histories"}


@pytest.mark.parametrize("name", [name for names in COMMANDS.values() for name in names])
def test_help(cli, name):
    assert f" {name} " in cli("--help").out
    assert f"Usage: floorcall {name}" in cli(name, "--help").out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("rul x", "rule"),
        ("rule", "Give one hand"),
        ("rule --file absent.txt", "absent.txt"),
        ("pot --pot 3", "--to-match"),
        ("pot --pot -5 --to-match 2", "negative"),
        ("reopen --wager 2 --increment 1 --status allin --jsn", "--json"),
        ("chips --min-bet 200", "Name the chips"),
        ("audit . --jobs 0", "jobs"),
        ("drill --topic pots", "Did you mean 'pot'"),
        ("serve --port 70000", "--port"),
    ],
)
def test_a_slip_gets_status_2_and_one_line(cli, arguments, words):
    status, out, err = cli(*arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err
