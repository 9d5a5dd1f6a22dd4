"""`pack-mod`."""

import argparse
import sys
from pathlib import Path

from game.cli.arguments import home_of
from game.errors import UsageError
from game.rules.phrases import count
from game.storage.home import mods_folder

NAME, ABOUT = "pack-mod", "check a mod, and write it as one zip to hand over"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the mod's folder")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.zip")


def run(args: argparse.Namespace) -> None:
    from game.content.mods.loading import examine_with
    from game.content.mods.walk import neighbours_of
    from game.storage.mod_zips import write_zip
    from game.storage.mods import folders_in

    folder, file = args.folder.expanduser(), args.output.expanduser()
    if file.suffix.lower() != ".zip":  # which also keeps a slip from replacing some other file
        raise UsageError(f"{file}: the file's name must end in .zip.")
    mod, _ = examine_with(folder, neighbours_of(folder) or folders_in(mods_folder(home_of(args))))
    verb = "Replaced" if file.exists() else "Wrote"
    made = write_zip(mod, file)
    for note in (*mod.notes, *(f"{path} is left out of the zip." for path in made.left_out)):
        print(f"Note: {note}", file=sys.stderr)
    print(f"{verb} {file}: {count(made.files, 'file')}, {len(made.data) / 1e3:,.0f} kB.")
