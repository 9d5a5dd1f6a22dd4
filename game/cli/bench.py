"""`bench`."""

import argparse

import msgspec

from game.cli.arguments import count, progress
from game.rules.registry import GAMES

NAME, ABOUT = "bench", "measure frames, idling, start-up and memory in a real window"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--game", action="append", choices=list(GAMES), help="only this table; may be repeated"
    )
    parser.add_argument(
        "--matches", type=count, default=50, metavar="N", help="for the memory test (default: 50)"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> None:
    from game.tools.bench import describe, measure

    figures = measure(args.game or list(GAMES), args.matches, progress)
    progress("")
    print(msgspec.json.encode(figures).decode() if args.json else describe(figures))
