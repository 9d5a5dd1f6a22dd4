"""`balance`."""

import argparse
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec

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

if TYPE_CHECKING:
    from game.lab.balance.runner import StudySettings

NAME, ABOUT = "balance", "measure a game's cards and decks with bots, or judge a mod's cards"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=str.lower, choices=list(GAMES))
    parser.add_argument(
        "-o", "--output", type=Path, metavar="DIR", help="a folder for the HTML report"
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
    parser.add_argument(
        "--whole", action="store_true", help="with --mod, study the whole game and not its cards"
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


class _Report(NamedTuple):
    text: str
    html: str
    fields: dict[str, Any]
    interrupted: bool


def run(args: argparse.Namespace) -> int:
    use_mods(args)
    from game.lab.balance.runner import StudySettings
    from game.lab.card_rating.mod_study import modded_cards, unjudged
    from game.lab.card_rating.report import unjudged_note
    from game.storage.atomic import write_atomically

    bot, *others = parse_seats(args.bot, BOTS)
    if others:
        raise UsageError("One bot plays both sides. Name only one with --bot.")
    judging, profile = not args.whole and modded_cards(args.game), SPECS[args.game].balance
    if args.mod and not (judging or args.whole):
        note = "Note: no mod sets a card of this game, so all of it is studied."
        print(f"{note} {unjudged_note(args.game)}".strip(), file=sys.stderr)
    games = args.games or (profile.verdict_games if judging else profile.games)
    settings = StudySettings(args.game, games, args.seed, bot, args.effort, dict(args.option))
    if file := args.output and args.output.expanduser() / f"balance-{args.game}.html":
        _check_place(file)
    report = (_judge_cards if judging else _study_game)(settings, args.jobs)
    progress("")
    said = sys.stderr if args.json else sys.stdout
    if not report:
        print("Stopped before the first stage ended. Nothing was written.", file=said)
        return INTERRUPTED
    if file and report.interrupted:  # a whole report from an earlier run is worth more, so it stays
        file = file.with_stem(f"{file.stem}-unfinished")
    head = {"game": args.game, "seed": args.seed, "bot": bot, "interrupted": report.interrupted}
    head["unjudged"] = unjudged(args.game)
    try:
        print(json.dumps(msgspec.to_builtins(head | report.fields)) if args.json else report.text)
    finally:  # a closed pipe must not cost the study
        if file:
            with _writing(file):
                file.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(file, report.html.encode())
    if file:
        print(f"Wrote {file}", file=said)
    return INTERRUPTED if report.interrupted else 0


def _judge_cards(settings: "StudySettings", jobs: int) -> _Report:
    from game.lab.card_rating.mod_study import modded_cards, study_cards
    from game.lab.card_rating.report import as_html, as_text

    def counted(stage: str, done: int) -> None:
        progress(f"{stage}: {done} of at most {settings.games} games")

    study = study_cards(settings, modded_cards(settings.game), jobs, counted)
    fields = {"games": study.played, "verdicts": study.verdicts, "findings": []}
    return _Report(as_text(study), as_html(study), fields, study.interrupted)


def _study_game(settings: "StudySettings", jobs: int) -> _Report | None:
    from game.lab.balance.report import as_html, as_text
    from game.lab.balance.report.findings import findings
    from game.lab.balance.study import run_study

    def counted(stage: str, done: int) -> None:
        progress(f"{stage}: {done} of about {settings.games} games")

    study = run_study(settings, jobs, counted)
    if not study.league:
        return None
    found = [finding._asdict() for finding in findings(study)]
    fields = {"games": study.played, "verdicts": {}, "findings": found}
    return _Report(as_text(study), as_html(study), fields, study.interrupted)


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
