"""The arguments, and the progress line, that commands share."""

import argparse
import math
import sys
from collections.abc import Callable
from pathlib import Path

from game.content.named_decks import brought_deck
from game.content.registry import SHELVES, active_shelf
from game.content.shelf import Choices
from game.match.seats import SEATS, parse_seats
from game.storage.home import find_home

INTERRUPTED = 130


def progress(words: str) -> None:
    """One line, rewritten in place, for a person watching a terminal."""
    if sys.stderr.isatty():
        print(f"\r{words:<60}\r", end="", file=sys.stderr, flush=True)


def add_home(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--home",
        type=Path,
        metavar="DIR",
        default=argparse.SUPPRESS,  # or a command's default would undo a --home before it
        help="the folder for saves and settings",
    )


def home_of(args: argparse.Namespace) -> Path:
    return find_home(getattr(args, "home", None))


def add_mod(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--mod",
        type=Path,
        action="append",
        default=[],
        metavar="PATH",
        help="a mod's folder or zip; may be repeated, and a later one has the last word",
    )


def mod_paths(args: argparse.Namespace) -> list[Path]:
    return [path.expanduser() for path in args.mod]


def use_mods(args: argparse.Namespace) -> None:
    """Lays each `--mod` over the content. Call it before any content is read."""
    if args.mod:
        from game.content.mods.loading import use

        for mod in use(mod_paths(args)):
            for note in mod.notes:
                print(f"Note: {note}", file=sys.stderr)


def add_match(
    parser: argparse.ArgumentParser,
    games: list[str],
    *,
    needs_seats: bool,
    seats: tuple[str, ...] = SEATS,
) -> None:
    parser.add_argument("game", type=str.lower, choices=games)
    parser.add_argument(
        "--seats", required=needs_seats, metavar="A,B", help=f"each one of: {', '.join(seats)}"
    )
    parser.add_argument(
        "--decks",
        metavar="A,B",
        help="for each seat, a deck or a deck list's file (default: dealt)",
    )
    add_option(parser)


def add_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--option",
        type=_option,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="one of the game's options; may be repeated",
    )


def choices_of(args: argparse.Namespace, known: tuple[str, ...] = SEATS) -> Choices:
    asked = args.seats
    seats = active_shelf(args.game).default_seats if asked is None else parse_seats(asked, known)
    asked = args.decks.split(",") if args.decks else []
    brought = [brought_deck(args.game, deck) if args.game in SHELVES else deck for deck in asked]
    return Choices.bringing(seats, brought, dict(args.option))


def _positive(kind: Callable[[str], float], what: str) -> Callable[[str], float]:
    def parse(text: str) -> float:
        try:
            if 0 < kind(text) < math.inf:
                return kind(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"{text!r} is not {what} above 0")

    return parse


count = _positive(int, "a whole number")
amount = _positive(float, "a number")


def seed(text: str) -> int:
    try:
        if abs(int(text)) < 1 << 63:
            return int(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of up to 18 digits")


def _option(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not of the form key=value")
    return key.strip(), value.strip()
