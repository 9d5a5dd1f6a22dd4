"""`bench`."""

import argparse
import sys

import msgspec

from game.cli.arguments import amount, count, progress
from game.errors import UsageError
from game.rules.registry import GAMES

NAME, ABOUT = (
    "bench",
    "measure frames, idling, start-up and memory in a window, and the rules' speed",
)
_WINDOWS = {"720p": (1280, 720), "1080p": (1920, 1080), "1440p": (2560, 1440), "4k": (3840, 2160)}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--game", action="append", choices=list(GAMES), help="only this game; may be repeated"
    )
    parser.add_argument(
        "--matches", type=count, default=50, metavar="N", help="for the memory test (default: 50)"
    )
    parser.add_argument("--scenes", action="store_true", help="also measure every other screen")
    parser.add_argument("--memory", action="store_true", help="measure only memory")
    parser.add_argument(
        "--window", choices=list(_WINDOWS), default="1080p", help="its size (default: 1080p)"
    )
    parser.add_argument(
        "--rules", action="store_true", help="measure only the rules' speed, with no window"
    )
    parser.add_argument(
        "--content",
        action="store_true",
        help="measure only the loading of content, and of ten times as much, with no window",
    )
    parser.add_argument(
        "--seconds",
        type=amount,
        default=3.0,
        metavar="F",
        help="of random play for each game (default: 3)",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> None:
    if getattr(sys, "frozen", False) and not (args.rules or args.content):
        only = "a built game has only --rules and --content"
        raise UsageError(f"This bench times Python starting up, so {only}.")
    from game.tools.bench import describe, measure, measure_memory, measure_rules
    from game.tools.bench.content import measure_content

    games, size = args.game or list(GAMES), _WINDOWS[args.window]
    figures: object
    if args.content:
        figures = measure_content(progress)
        words = str(figures)
    elif args.rules:
        figures = measure_rules(games, args.seconds, progress)
        words = str(figures)
    elif args.memory:
        figures = measure_memory(games, args.matches, progress, size)
        words = str(figures)
    else:
        figures = measure(
            games, args.matches, args.seconds, progress, every_scene=args.scenes, size=size
        )
        words = describe(figures)
    progress("")
    print(msgspec.json.encode(figures).decode() if args.json else words)
