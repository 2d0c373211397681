"""The examples in the docs. A block with a title is saved as that file for the others to use."""

import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import floorcall

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
README = PAGES[0].read_text("utf-8")


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S)


def matches(want, got):
    return doctest.OutputChecker().check_output(want, got, doctest.ELLIPSIS)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_and_links(page, cli, tmp_path, monkeypatch):
    text = page.read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    for name, content in blocks(text, r'\w+ title="(.+?)"'):
        Path(name).write_text(content, "utf-8")
    for example in "".join(blocks(text, "console")).split("$ ")[1:]:
        command, _, want = example.partition("\n")
        program, *arguments = shlex.split(command)
        if program == "python":
            got = subprocess.check_output([sys.executable, *arguments], text=True)
        else:
            got = cli(*arguments).out
        assert matches(want, got), f"{command}\n{got}"
    session = doctest.DocTestParser().get_doctest(
        "".join(blocks(text, "pycon")), {}, page.name, None, 0
    )
    assert doctest.DocTestRunner(verbose=False).run(session).failed == 0
    for link in re.findall(r'(?:\]\(|src=")([\w./-]+)', text):
        assert (page.parent / link).exists(), link


def test_the_first_command_of_the_readme(cli):
    arguments = shlex.split(blocks(README, "sh")[0].rpartition("/floorcall ")[2])
    assert blocks(README, "text")[0] in cli(*arguments).out


def test_ci_runs_the_test_command_of_the_readme():
    assert blocks(README, "sh")[1] in (ROOT / ".ci/run").read_text()


def test_every_public_name_is_documented():
    page = (ROOT / "docs/library.md").read_text("utf-8")
    members = [name for name in dir(floorcall.Hand) if not name.startswith("_")]
    for name in (*floorcall.__all__, *members):
        assert re.search(rf"`(Hand\.)?{name}\b", page), name
