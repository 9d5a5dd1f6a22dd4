import ast
import sys
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

import game.rules
from game.rules.chance import ScriptedTable, SeededTable, outcomes


def test_a_seeded_table_goes_on_from_its_position():
    whole = SeededTable(7)
    picks = [whole.pick(6) for _ in range(20)]
    resumed = SeededTable(7, position=12)
    assert [resumed.pick(6) for _ in range(8)] == picks[12:]


def test_a_seeded_die_is_fair():
    table = SeededTable(1)
    pairs = Counter((table.pick(6), table.pick(6)) for _ in range(36_000))
    chi_square = sum((count - 1000) ** 2 / 1000 for count in pairs.values())
    assert len(pairs) == 36
    assert chi_square < 66.6  # 35 degrees of freedom, p = 0.001


def test_outcomes_weighs_branches_of_different_depths():
    def exploding_coin(table):
        return 0 if table.pick(2) == 0 else 1 + table.pick(3)

    sixth = Fraction(1, 6)
    assert dict(outcomes(exploding_coin)) == {0: Fraction(1, 2), 1: sixth, 2: sixth, 3: sixth}


@pytest.mark.parametrize("script", [(), (6,)])
def test_a_script_that_does_not_fit_is_an_error(script):
    with pytest.raises(LookupError):
        ScriptedTable(*script).pick(6)


def test_the_rules_import_only_the_standard_library_and_msgspec_and_no_global_chance():
    imported = set()
    for file in Path(game.rules.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported |= {f"{node.module}.{alias.name}" for alias in node.names}
    packages = {name.split(".")[0] for name in imported}
    assert packages - sys.stdlib_module_names == {"game", "msgspec"}
    assert {name for name in imported if name.split(".")[0] == "random"} == {"random.Random"}
