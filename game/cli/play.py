"""`play`, and the title screen that no command at all opens."""

import argparse

from game.cli.arguments import add_match, add_mod, choices_of, home_of, mod_paths, seed
from game.errors import GameError
from game.rules.registry import GAMES

NAME, ABOUT = "play", "open the window straight on a table"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_match(parser, list(GAMES), needs_seats=False)
    add_mod(parser)
    parser.add_argument("--seed", type=seed, metavar="N", help="fixes the dice (default: fresh)")


def run(args: argparse.Namespace) -> None:
    from game.scenes.launch import opened
    from game.scenes.routes import fresh_seed
    from game.storage.mods import InstalledMods
    from game.storage.players import read_roster
    from game.storage.saver import BackgroundSaver
    from game.storage.sittings import Sitting

    mods = InstalledMods(home_of(args), mod_paths(args)).load()
    if faults := [fault for each in mods.installed if each.guest for fault in each.mod.faults]:
        raise GameError("\n".join(faults))
    dice = fresh_seed() if args.seed is None else args.seed
    roster = read_roster(BackgroundSaver(), home_of(args))
    sitting = Sitting.begin(args.game, roster.in_seats(choices_of(args)), dice)
    with opened(home_of(args), sitting, mods=mods) as app:
        app.run()


def title(args: argparse.Namespace) -> None:
    from game.scenes.launch import opened

    with opened(home_of(args)) as app:
        app.run()
