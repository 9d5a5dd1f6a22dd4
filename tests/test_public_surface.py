"""No released name may go. docs/stability.md says what is promised.

`python -m tests.test_public_surface` adds today's names to the lists, for a release.
"""

import io
import json
import re
from contextlib import redirect_stdout
from pathlib import Path

import pytest

from game.cli import main
from game.content.campaign import story
from game.content.registry import SHELVES
from tests.python_surface import breaches, extended, parse

ROOT = Path(__file__).parents[1]
RELEASED = ROOT / "tests" / "fixtures" / "surface.txt"
RELEASED_PYTHON = RELEASED.with_name("python-surface.txt")


def output(*words):
    with redirect_stdout(io.StringIO()) as out:
        assert main(words) == 0
    return out.getvalue()


def flags():
    commands = re.findall(r"^    ([a-z-]+)", output("--help"), re.MULTILINE)
    return {
        (command, flag)
        for command in commands
        for flag in re.findall(r"(?<![\w-])--?[a-z][a-z-]*", output(command, "--help"))
    }


def surface():
    names = {f"flag {command} {flag}" for command, flag in flags()}
    report = json.loads(output("simulate", "daggers", "--games=2", "--seats=ai,random", "--json"))
    names |= {f"json simulate {field}" for field in report}
    names |= {f"challenge {key}" for key in story().challenges}
    for game, kind in SHELVES.items():
        shelf = kind()
        names |= {f"card {game} {key}" for key in shelf.collectibles}
        names |= {f"deck {game} {key}" for key in shelf.deck_names}
        for option in shelf.options:
            names |= {f"option {game} {option.key}={value}" for value in dict(option.values)}
    return names


def released():
    return set(RELEASED.read_text("utf-8").splitlines())


def test_every_released_name_is_still_there():
    assert released() - surface() == set()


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


if __name__ == "__main__":
    test_every_released_call_still_works()
    RELEASED_PYTHON.write_text(extended(RELEASED_PYTHON.read_text("utf-8")), "utf-8")
    RELEASED.write_text("".join(f"{name}\n" for name in sorted(released() | surface())), "utf-8")
