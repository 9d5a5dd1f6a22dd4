"""No released name may go. docs/stability.md says what is promised."""

import io
import json
import re
from contextlib import redirect_stdout
from pathlib import Path

import pytest

from game.cli import main
from game.tools.surface import RELEASED, RELEASED_PYTHON
from game.tools.surface.names import flags, names_today, released_names
from game.tools.surface.python import breaches, extended, parse

ROOT = Path(__file__).parents[1]


def output(*words):
    with redirect_stdout(io.StringIO()) as out:
        assert main(words) == 0
    return out.getvalue()


def test_every_released_name_is_still_there():
    assert released_names() - names_today() == set()


def test_every_released_call_still_works():
    assert list(breaches(RELEASED_PYTHON.read_text("utf-8"))) == []


@pytest.mark.parametrize(
    ("listed", "is_kept"),
    [
        ("Match(rules, setup, seats, seed) .steps .undo(seat)", True),
        ("Match(rules, setup, seats, seed, picks)", True),
        ("Match(rules, setup, seats, *, seed)", True),
        ("Game(rules)", False),
        ("Match(rules, setup, seats, seed) .moves", False),
        ("Match(rules, setup, seats, seed) .view", False),
        ("Match(rules, setup, seats, seed) .round()", False),
        ("Match(rules, setup, seats, seed) .view(player)", False),
        ("Match(rules, setup, seed, seats)", False),
        ("Match(rules, setup, seats)", False),
        ("Match(rules, setup, seats, seed=)", False),
        ("Match(rules, setup, seats, seed, *, table=)", False),
    ],
)
def test_a_change_that_would_break_a_program_is_noticed(listed, is_kept):
    """Each is what a release might have had, where today's `Match` is what it is."""
    assert len(list(breaches(f"game.match.match:\n  {listed}"))) == (not is_kept)


def test_a_release_adds_the_new_names_and_keeps_the_old():
    before = "game.content.registry:\n  shipped(game) Shelf(extra=)\n"
    names = parse(extended(before))["game.content.registry"]
    assert names.items() >= {"active_shelf": ["game"], "Shelf": ["extra="], "SHELVES": None}.items()


def test_the_page_on_python_prints_what_it_says(capsys):
    page, names = (ROOT / "docs" / "python.md").read_text("utf-8"), {}
    for code in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(code, names)
    shown = "".join(re.findall(r"```text\n(.*?)```", page, re.DOTALL))
    any_number = re.sub(r"\d+", r"\\d+", re.escape(shown))  # a seed's games may change
    assert re.fullmatch(any_number, capsys.readouterr().out)
    assert names["resumed"].result == names["match"].result is not None
    assert names["wins"] >= 15


def test_a_released_mod_still_loads_whole():
    mod = str(RELEASED.with_name("mod-v1"))
    assert output("check", mod).splitlines()[-1] == "No faults found."
    for game, choice in (
        ("crystal", "--decks=fen_lights,any"),
        ("fortress", "--option=map=sunken_chapel"),
    ):
        seats = "--seats=random" + ",random" * (game == "crystal")
        report = output("simulate", game, "--mod", mod, choice, seats, "--games=1", "--json")
        assert json.loads(report)["games"] == 1


def test_the_manual_has_every_flag():
    manual = (ROOT / "docs" / "command-line.md").read_text("utf-8")
    assert {flag for _, flag in flags() if flag not in manual} == set()
