"""`play`, and the title screen that no command at all opens."""

import argparse

from game.cli.arguments import add_match, choices_of, home_of, seed
from game.rules.registry import GAMES

NAME, ABOUT = "play", "open the window straight on a table"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_match(parser, list(GAMES), needs_seats=False)
    parser.add_argument("--seed", type=seed, metavar="N", help="fixes the dice (default: fresh)")


def run(args: argparse.Namespace) -> None:
    from game.scenes.launch import opened
    from game.scenes.routes import fresh_seed
    from game.storage.sittings import Sitting

    dice = fresh_seed() if args.seed is None else args.seed
    with opened(home_of(args), Sitting.begin(args.game, choices_of(args), dice)) as app:
        app.run()


def title(args: argparse.Namespace) -> None:
    from game.scenes.launch import opened

    with opened(home_of(args)) as app:
        app.run()
