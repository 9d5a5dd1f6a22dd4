"""`balance`."""

import argparse
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.cli.arguments import (
    INTERRUPTED,
    add_mod,
    add_option,
    amount,
    count,
    progress,
    seed,
    use_mods,
)
from game.errors import GameError, UsageError
from game.games import SPECS
from game.match.seats import BOTS, parse_seats
from game.rules.registry import GAMES

NAME, ABOUT = "balance", "measure a game's cards and decks with bots, and write an HTML report"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=str.lower, choices=list(GAMES))
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="DIR", help="the report's folder"
    )
    parser.add_argument(
        "--games", type=count, metavar="N", help="about how many (default: a few minutes' worth)"
    )
    parser.add_argument("--seed", type=seed, default=1, metavar="N", help="default: 1")
    parser.add_argument("--jobs", type=count, default=1, metavar="N", help="processes to use")
    parser.add_argument(
        "--bot", default="ai:normal", help=f"one of: {', '.join(BOTS)} (default: ai:normal)"
    )
    parser.add_argument(
        "--effort", type=amount, default=1.0, metavar="F", help="scales its budget (default: 1)"
    )
    add_option(parser)
    add_mod(parser)


def run(args: argparse.Namespace) -> int:
    use_mods(args)
    from game.lab.balance.report import as_html, as_text
    from game.lab.balance.runner import StudySettings
    from game.lab.balance.study import run_study
    from game.storage.atomic import write_atomically

    bot, *others = parse_seats(args.bot, BOTS)
    if others:
        raise UsageError("One bot plays both sides. Name only one with --bot.")
    games = args.games or SPECS[args.game].balance.games
    settings = StudySettings(args.game, games, args.seed, bot, args.effort, dict(args.option))
    file = args.output.expanduser() / f"balance-{args.game}.html"
    _check_place(file)

    def counted(stage: str, done: int) -> None:
        progress(f"{stage}: {done} of about {games} games")

    study = run_study(settings, args.jobs, counted)
    progress("")
    if not study.league:
        print("Stopped before the first stage ended. Nothing was written.")
        return INTERRUPTED
    if study.interrupted:  # a whole report from an earlier run is worth more, so it stays
        file = file.with_stem(f"{file.stem}-unfinished")
    try:
        print(as_text(study))
    finally:  # a closed pipe must not cost the study
        with _writing(file):
            file.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(file, as_html(study).encode())
    print(f"Wrote {file}")
    return INTERRUPTED if study.interrupted else 0


def _check_place(file: Path) -> None:
    """Refuses a hopeless path now, and not after the work."""
    with _writing(file):
        if file.is_dir():
            raise GameError(f"Cannot write {file}: it is a folder.")
        nearest = next(folder for folder in file.absolute().parents if folder.exists())
        if not nearest.is_dir():
            raise GameError(f"Cannot write {file}: {nearest} is not a folder.")
        if not os.access(nearest, os.W_OK):
            raise GameError(f"Cannot write {file}: permission denied.")


@contextmanager
def _writing(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise GameError(f"Cannot write {file}: {error.strerror}.") from error
