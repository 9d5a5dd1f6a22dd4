"""`new-mod`."""

import argparse
from pathlib import Path

from game.cli.arguments import home_of
from game.storage.home import mods_folder

NAME, ABOUT = "new-mod", "write a copy of the example mod, to start your own from"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")


def run(args: argparse.Namespace) -> None:
    from game.content.mods.example import copy_example

    folder, mods = args.folder.expanduser(), mods_folder(home_of(args))
    copy_example(folder)
    print(f"Wrote the example mod to {folder}. Edit its files, then run `check` on the folder.")
    if folder.resolve().parent != mods.resolve():
        print(f"To play with it, pass it to `play` with --mod, or move it into {mods}.")
