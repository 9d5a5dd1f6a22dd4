"""No released name may go. docs/stability.md says what is promised.

`python -m tests.test_public_surface` adds today's names to the list, for a release.
"""

import io
import json
import re
from contextlib import redirect_stdout
from pathlib import Path

from game.cli import main
from game.content.campaign import story
from game.content.registry import SHELVES

ROOT = Path(__file__).parents[1]
RELEASED = ROOT / "tests" / "fixtures" / "surface.txt"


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
    RELEASED.write_text("".join(f"{name}\n" for name in sorted(released() | surface())), "utf-8")
