"""The flags, JSON fields, ids and options that a program may name, as surface.txt lists them."""

import json
import re
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from game.content import house_rules
from game.content.campaign import story
from game.content.registry import SHELVES
from game.paths import DATA
from game.tools.surface import RELEASED


def _output(*words: str) -> str:
    command = (sys.executable, str(DATA.parent / "main.py"), *words)
    return subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout


@cache
def flags() -> frozenset[tuple[str, str]]:
    """Each with its command."""
    commands = re.findall(r"^    ([a-z-]+)", _output("--help"), re.MULTILINE)
    return frozenset(
        (command, flag)
        for command in commands
        for flag in re.findall(r"(?<![\w-])--?[a-z][a-z-]*", _output(command, "--help"))
    )


def _review_fields() -> set[str]:
    with TemporaryDirectory() as folder:
        seats = "--seats=random,random"
        _output("simulate", "daggers", "--games=1", seats, "--option=best_of=1", "--record", folder)
        (replay,) = Path(folder).iterdir()
        review = json.loads(_output("replay", str(replay), "--review", "--json"))
    return {f"json replay {key}.{field}" for key, each in review.items() for field in each[0]}


def names_today() -> set[str]:
    names = {f"flag {command} {flag}" for command, flag in flags()}
    report = json.loads(_output("simulate", "daggers", "--games=2", "--seats=ai,random", "--json"))
    names |= {f"json simulate {field}" for field in report}
    names |= _review_fields()
    names |= {f"challenge {key}" for key in story().challenges}
    for game, kind in SHELVES.items():
        shelf = kind()
        names |= {f"card {game} {key}" for key in shelf.collectibles}
        names |= {f"deck {game} {key}" for key in shelf.deck_names}
        names |= {f"option {game} {house_rules.OPTION}={key}" for key in shelf.house_rules}
        for option in shelf.options:
            names |= {f"option {game} {option.key}={value}" for value in option.values}
    return names


def released_names() -> set[str]:
    return set(RELEASED.read_text("utf-8").splitlines())
