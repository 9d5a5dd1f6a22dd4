"""`check`."""

import argparse
from pathlib import Path

NAME, ABOUT = "check", "find the faults in content files, a mod, a deck list or a save"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path",
        nargs="?",
        type=Path,
        help="a file, or a folder such as a mod or the home (default: all built-in content)",
    )


def run(args: argparse.Namespace) -> None:
    from game.tools.checking import check

    print(*check(args.path), "No faults found.", sep="\n")
