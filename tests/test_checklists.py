"""Each game's checklist of rulebook cases, against the cases that its tests say they prove."""

import ast
import csv
from pathlib import Path

import pytest

CHECKLISTS = sorted(Path(__file__).parent.glob("games/*/cases.tsv"))
each_game = pytest.mark.parametrize("checklist", CHECKLISTS, ids=lambda path: path.parent.name)


def listed_cases(checklist: Path) -> list[str]:
    with checklist.open(encoding="utf-8", newline="") as file:
        return [row["case"] for row in csv.DictReader(file, delimiter="\t")]


def named_cases(folder: Path) -> set[str]:
    """The arguments of every `pytest.mark.rule(...)`. They must be string literals."""
    return {
        ast.literal_eval(argument)
        for path in folder.rglob("test_*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call)
        and isinstance(node.func, ast.Attribute)
        and ast.unparse(node.func) == "pytest.mark.rule"
        for argument in node.args
    }


def test_every_game_has_a_checklist():
    games = Path(__file__).parents[1].glob("src/searoom/games/*/rules")
    assert {path.parent.name for path in CHECKLISTS} == {path.parent.name for path in games}


@each_game
def test_every_case_has_a_test(checklist):
    named = named_cases(checklist.parent)
    untested = [case for case in listed_cases(checklist) if case not in named]
    assert not untested, f"No test names {', '.join(untested)}."


@each_game
def test_every_named_case_is_on_the_checklist(checklist):
    strays = sorted(named_cases(checklist.parent) - set(listed_cases(checklist)))
    assert not strays, f"The checklist lacks {', '.join(strays)}."
