"""The command line. Each command imports only what it needs, so that all start quickly."""

import argparse
import io
import math
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

import msgspec

from game.content.registry import shipped
from game.content.shelf import Choices
from game.errors import GameError, UsageError
from game.match.seats import SEATS, parse_seats
from game.rules.registry import GAMES
from game.storage.home import find_home

INTERRUPTED = 130
CAMPAIGN = "campaign"


def run() -> NoReturn:
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()
    if isinstance(sys.stdout, io.TextIOWrapper):  # a card's name may not fit the console's encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    sys.exit(main())


def main(argv: Sequence[str] | None = None) -> int:
    """Runs one command and gives its exit code: 0, 1 for a bad file, 2 for a bad call."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # its banner would spoil JSON
    args = argparse.Namespace()
    try:
        args = _parser().parse_args(argv)
        return int(args.command(args) or 0)
    except SystemExit as stop:
        return int(stop.code or 0)
    except GameError as error:
        print(error, file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        from game.storage.crash import log_crash

        print(log_crash(_home(args), error), file=sys.stderr)
        return 1


def _title(args: argparse.Namespace) -> None:
    from game.scenes.launch import opened

    with opened(_home(args)) as app:
        app.run()


def _play(args: argparse.Namespace) -> None:
    from game.scenes.launch import opened
    from game.scenes.routes import fresh_seed
    from game.storage.sittings import Sitting

    seed = fresh_seed() if args.seed is None else args.seed
    with opened(_home(args), Sitting.begin(args.game, _choices(args), seed)) as app:
        app.run()


def _simulate(args: argparse.Namespace) -> int:
    from game.lab.campaign import CampaignReport, describe_campaigns, simulate_campaigns
    from game.lab.simulate import Report, Trial, simulate
    from game.lab.summary import describe

    def counted(done: int) -> None:
        _progress(f"{done} of {args.games} games")

    trial = Trial(args.game, _choices(args), args.games, args.seed, args.effort)
    report: Report | CampaignReport
    if args.game == CAMPAIGN:
        report = simulate_campaigns(trial, args.jobs, counted)
        words = describe_campaigns(report)
    else:
        report = simulate(trial, args.jobs, counted)
        words = describe(report)
    _progress("")
    print(msgspec.json.encode(report).decode() if args.json else words)
    return INTERRUPTED if report.interrupted else 0


def _check(args: argparse.Namespace) -> None:
    from game.content.check import check

    print(*check(args.path), "No faults found.", sep="\n")


def _bench(args: argparse.Namespace) -> None:
    from game.tools.bench import describe, measure

    figures = measure(args.game or list(GAMES), args.matches, _progress)
    _progress("")
    print(msgspec.json.encode(figures).decode() if args.json else describe(figures))


def _progress(words: str) -> None:
    """One line, rewritten in place, for a person watching a terminal."""
    if sys.stderr.isatty():
        print(f"\r{words:<60}\r", end="", file=sys.stderr, flush=True)


def _home(args: argparse.Namespace) -> Path:
    return find_home(getattr(args, "home", None))


def _choices(args: argparse.Namespace) -> Choices:
    seats = shipped(args.game).default_seats if args.seats is None else parse_seats(args.seats)
    decks = tuple(args.decks.split(",")) if args.decks else ()
    return Choices(seats, decks, dict(args.option))


def _positive(kind: Callable[[str], float], what: str) -> Callable[[str], float]:
    def parse(text: str) -> float:
        try:
            if 0 < kind(text) < math.inf:
                return kind(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"{text!r} is not {what} above 0")

    return parse


def _seed(text: str) -> int:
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


def _parser() -> argparse.ArgumentParser:
    home = argparse.ArgumentParser(add_help=False)
    home.add_argument(
        "--home",
        type=Path,
        metavar="DIR",
        default=argparse.SUPPRESS,  # or a command's default would undo a --home before it
        help="the folder for saves and settings",
    )
    parser = argparse.ArgumentParser(
        prog="crystal-and-bone",
        description="Crystal & Bone. With no command, opens the title screen.",
        parents=[home],
        allow_abbrev=False,
    )
    parser.set_defaults(command=_title)
    commands = parser.add_subparsers(metavar="COMMAND")

    def add(name: str, command: object, about: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(
            name, help=about, description=about, parents=[home], allow_abbrev=False
        )
        sub.set_defaults(command=command)
        return sub

    play = add("play", _play, "open the window straight on a table")
    _add_match_arguments(play, list(GAMES), needs_seats=False)
    play.add_argument("--seed", type=_seed, metavar="N", help="fixes the dice (default: fresh)")

    simulate = add("simulate", _simulate, "play bots against each other, with no window")
    _add_match_arguments(simulate, [*GAMES, CAMPAIGN], needs_seats=True)
    count = _positive(int, "a whole number")
    simulate.add_argument("--games", type=count, required=True, metavar="N", help="how many")
    simulate.add_argument("--seed", type=_seed, default=1, metavar="N", help="default: 1")
    simulate.add_argument("--jobs", type=count, default=1, metavar="N", help="processes to use")
    simulate.add_argument(
        "--effort",
        type=_positive(float, "a number"),
        default=1.0,
        metavar="F",
        help="scales every bot's budget (default: 1)",
    )
    simulate.add_argument("--json", action="store_true", help="print one JSON object")

    check = add("check", _check, "find the faults in content files")
    check.add_argument(
        "path", nargs="?", type=Path, help="a file or a folder (default: all built-in content)"
    )

    bench = add("bench", _bench, "measure frames, idling, start-up and memory in a real window")
    bench.add_argument(
        "--game", action="append", choices=list(GAMES), help="only this table; may be repeated"
    )
    bench.add_argument(
        "--matches", type=count, default=50, metavar="N", help="for the memory test (default: 50)"
    )
    bench.add_argument("--json", action="store_true", help="print one JSON object")
    return parser


def _add_match_arguments(
    parser: argparse.ArgumentParser, games: list[str], *, needs_seats: bool
) -> None:
    parser.add_argument("game", type=str.lower, choices=games)
    parser.add_argument(
        "--seats", required=needs_seats, metavar="A,B", help=f"each one of: {', '.join(SEATS)}"
    )
    parser.add_argument("--decks", metavar="A,B", help="a deck for each seat (default: dealt)")
    parser.add_argument(
        "--option",
        type=_option,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="one of the game's options; may be repeated",
    )
