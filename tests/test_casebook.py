"""The casebook's cases, and the two verifiers that guard them."""

import ast
import hashlib
import json
import os
import subprocess
import sys
from collections import Counter

import pytest

from floorcall.casebook import cases
from floorcall.casebook.export import documents

CASES = [(kind, case) for kind, document in documents().items() for case in document["cases"]]
OLDEST_PYTHON = os.environ.get("FLOORCALL_PYTHON39", sys.executable)


@pytest.mark.parametrize(("kind", "case"), CASES, ids=[case["id"] for _, case in CASES])
def test_case(kind, case):
    assert cases.faults(case, kind) == []


def test_the_three_models_are_whole():
    groups = Counter((kind, case.get("group")) for kind, case in CASES)
    assert groups["pot-limit", None] == 12
    assert (groups["chips", "case"], groups["chips", "boundary"]) == (10, 7)
    assert {group: n for (kind, group), n in groups.items() if kind == "reopening"} == {
        "tda-illustration": 7,
        "derived-from-the-rule": 2,
        "decimal": 2,
        "status": 2,
        "comparison-only": 1,
    }


@pytest.fixture
def bundle(cli, tmp_path):
    assert cli("casebook", tmp_path / "book").status == 0
    return tmp_path / "book"


def verify_py(bundle, *flags):
    command = [OLDEST_PYTHON, "-I", "-S", bundle / "verify.py", *flags]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def edit(bundle, name, change):
    document = json.loads((bundle / name).read_bytes())
    change(document["cases"])
    (bundle / name).write_text(json.dumps(document))


def test_both_verifiers_pass_a_fresh_export_and_write_nothing(cli, bundle):
    before = contents(bundle)
    done = verify_py(bundle)
    assert (done.returncode, done.stderr) == (0, "")
    assert "21 invalid inputs and 1 tampered answer" in done.stdout
    result = cli("verify", bundle, "--json")
    assert result.json == {"cases": len(CASES), "passed": len(CASES), "differences": []}
    assert (result.status, contents(bundle)) == (0, before)


def test_the_verifier_needs_only_the_standard_library_of_python_39(bundle):
    tree = ast.parse((bundle / "verify.py").read_text(), feature_version=(3, 9))
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    names = {getattr(node, "module", None) or node.names[0].name for node in imports}
    assert {name.split(".")[0] for name in names} <= sys.stdlib_module_names


def test_an_export_is_the_same_every_time_and_matches_its_manifest(cli, bundle, tmp_path):
    cli("casebook", tmp_path / "again")
    files = contents(bundle)
    assert contents(tmp_path / "again") == files
    assert b"\r" not in files["cases.csv"]
    listed = dict(
        line.split("  ")[::-1] for line in files.pop("MANIFEST.sha256").decode().splitlines()
    )
    assert listed == {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}


def test_nothing_is_overwritten_unasked(cli, tmp_path):
    (tmp_path / "README.md").write_text("mine")
    assert cli("casebook", tmp_path).status == 2
    assert contents(tmp_path) == {"README.md": b"mine"}
    assert cli("casebook", tmp_path, "--force").status == 0
    assert cli("verify", tmp_path).status == 0


@pytest.mark.parametrize(
    ("name", "field", "wrong", "right"),
    [
        ("pot-limit.json", "full_pot_raise_to", "8", "7"),
        ("reopening.json", "min_raise_to", "301", "300"),
        ("chips.json", "action", "raise", "call"),
    ],
)
def test_a_changed_answer_is_caught(cli, bundle, name, field, wrong, right):
    edit(bundle, name, lambda cases: cases[0]["expected"].update({field: wrong}))
    case = json.loads((bundle / name).read_bytes())["cases"][0]["id"]
    before = contents(bundle)
    done = verify_py(bundle, "--write-csv")
    assert (done.returncode, contents(bundle)) == (1, before)
    assert f'{case}: {field} is "{wrong}"' in done.stderr
    result = cli("verify", bundle)
    assert result.status == 1
    assert f'{case}: {field}: expected "{wrong}", got "{right}"' in result.out


def test_a_changed_hand_is_caught_in_both_its_forms(cli, bundle):
    edit(bundle, "hands.json", lambda cases: cases[0]["structured"]["actions"][2].update(to="3700"))
    assert (
        'as structured, next.min_raise_to: expected "5600", got "5800"' in cli("verify", bundle).out
    )


def test_an_official_example_cannot_be_changed_even_consistently(bundle):
    def change(cases):
        cases[0]["input"]["wager"] = "250"
        cases[0]["expected"].update(faced="150", min_raise_to="350")

    edit(bundle, "reopening.json", change)
    assert "reopen-tda-1: it is missing, or is not the book" in verify_py(bundle).stderr


def test_a_changed_csv_byte_is_caught_and_can_be_written_again(cli, bundle):
    fresh = contents(bundle)
    (bundle / "cases.csv").write_bytes(fresh["cases.csv"].replace(b"700", b"701", 1))
    assert verify_py(bundle).returncode == 1
    result = cli("verify", bundle)
    assert result.status == 1
    assert "cases.csv: it is not what the JSON gives" in result.out
    assert "cases.csv: its checksum" in result.out
    assert verify_py(bundle, "--write-csv").returncode == 0
    assert contents(bundle) == fresh


@pytest.mark.parametrize("name", ["pot-limit.json", "reopening.json", "chips.json", "floor.json"])
@pytest.mark.parametrize("inside", [None, "expected"])
def test_an_unknown_field_is_caught(cli, bundle, name, inside):
    edit(bundle, name, lambda cases: (cases[1][inside] if inside else cases[1]).update(mood="x"))
    assert verify_py(bundle).returncode == 1
    result = cli("verify", bundle)
    assert result.status == 1
    assert "unknown field" in result.out


@pytest.mark.parametrize("name", ["chips.json", "hands.json", "cases.csv", "README.md"])
def test_a_missing_file_is_caught(cli, bundle, name):
    (bundle / name).unlink()
    assert verify_py(bundle).returncode == 1
    result = cli("verify", bundle)
    assert result.status == 1
    assert f"{name}: the file is missing" in result.out


@pytest.mark.parametrize("junk", [None, 7, "x", [], [[]], {}, {"a": 1}])
def test_a_field_of_the_wrong_type_is_a_fault_and_no_crash(junk):
    for kind, document in documents().items():
        case = document["cases"][0]
        for field in case.keys() & {"book", "input", "hand", "expected", "command"}:
            assert cases.faults({**case, field: junk}, kind)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_fixtures_in_the_published_format(cli, tmp_path, encoding):
    given = {"sizingPotBeforeAction": 270, "amountToMatch": 180, "actorCommittedThisStreet": 45}
    fixtures = [
        {"id": name, "input": {**given, "stackBehind": None}, "expected": {"fullPotRaiseTo": total}}
        for name, total in (("right", 585), ("wrong", 540))
    ]
    path = tmp_path / "fixtures.json"
    path.write_text(json.dumps({"schemaVersion": 2, "fixtures": fixtures}), encoding)
    result = cli("verify", path)
    assert result.status == 1
    assert result.out.splitlines() == [
        'fixtures.json: wrong: full_pot_raise_to: expected "540", got "585"',
        "1 of 2 cases pass.",
    ]


@pytest.mark.parametrize("text", ["", "[]", "{", '{"fixtures": []}', "[" * 100_000], ids=len)
def test_a_file_that_is_no_casebook_is_bad_input(cli, tmp_path, text):
    (tmp_path / "x.json").write_text(text)
    assert cli("verify", tmp_path / "x.json").status == 2
    assert cli("verify", tmp_path).status == 2
