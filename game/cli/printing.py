"""`print`."""

import argparse
import os
import sys
from pathlib import Path

from game.cli.arguments import add_mod, home_of, mod_paths, progress
from game.content.decklists import DeckList
from game.content.mods.active import Mod
from game.errors import GameError, UsageError
from game.rules.registry import GAMES
from game.storage.home import mods_folder

NAME, ABOUT = "print", "write a game, a deck or a collection as a PDF to cut out"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=str.lower, choices=list(GAMES))
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.pdf")
    parser.add_argument(
        "--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="(default: a4)"
    )
    parser.add_argument("--ink-saver", action="store_true", help="line art on white, and no backs")
    alone = parser.add_mutually_exclusive_group()
    alone.add_argument(
        "--deck", help="only this deck: its id, a deck list's file, or - to read a list from stdin"
    )
    alone.add_argument(
        "--collection",
        nargs="?",
        const="",
        metavar="CAMPAIGN",
        help="only the cards in a campaign's binder (default: the one last played)",
    )
    alone.add_argument(
        "--only-mod",
        nargs="?",
        const="",
        metavar="MOD",
        help="only what this mod adds (default: each --mod, or else the mods that are on)",
    )
    add_mod(parser)
    parser.add_argument(
        "--progress", action="store_true", help="write the percentage done to stdout, a line each"
    )


def run(args: argparse.Namespace) -> None:
    file = _checked(args.output.expanduser())
    mods = _lay_mods(args)
    from game.printing.choosing import own_of
    from game.printing.document import Order, make
    from game.storage.atomic import write_atomically

    def report(share: float) -> None:
        progress(f"Printing: {share:.0%}")
        if args.progress:
            print(f"{share:.0%}", flush=True)

    if not (mods or args.only_mod is None):
        raise UsageError("No mod is on. Name one with --mod.")
    only = None if args.only_mod is None else own_of(args.game, mods)
    printed = make(Order(args.game, args.paper, args.ink_saver, _cards(args), only), report)
    progress("")
    verb = "Replaced" if file.exists() else "Wrote"
    try:
        write_atomically(file, printed.pdf)
    except OSError as error:
        raise GameError(f"Cannot write {file}: {error.strerror}.") from error
    if printed.lacking:
        print(f"The fonts lack {printed.lacking}, so other signs stand in.", file=sys.stderr)
    print(f"{verb} {file}: {printed.pages} pages, {len(printed.pdf) / 1e6:.1f} MB.")


def _checked(file: Path) -> Path:
    """Refuses a hopeless path now, and not after the work."""
    if file.suffix.lower() != ".pdf":  # which also keeps a slip from replacing some other file
        raise UsageError(f"{file}: the file's name must end in .pdf.")
    try:
        if file.is_dir():
            raise GameError(f"Cannot write {file}: it is a folder.")
        if not file.parent.is_dir():
            raise GameError(f"Cannot write {file}: there is no folder {file.parent}.")
        if not os.access(file if file.exists() else file.parent, os.W_OK):
            raise GameError(f"Cannot write {file}: permission denied.")
    except OSError as error:
        raise GameError(f"Cannot write {file}: {error.strerror}.") from error
    return file


def _lay_mods(args: argparse.Namespace) -> list[Mod]:
    """The player's own, as in the window, and then each `--mod`, which must be sound.

    Gives those that `--only-mod` means.
    """
    from game.storage.mods import InstalledMods

    guests, named = mod_paths(args), None
    if args.only_mod:
        named = Path(args.only_mod).expanduser()
        if not named.exists() and (own := mods_folder(home_of(args)) / named).exists():
            named = own
        named = next((path for path in guests if path.resolve() == named.resolve()), named)
        guests += [named] * (named not in guests)
    installed = InstalledMods(home_of(args), guests).load().installed
    if faults := [fault for each in installed if each.guest for fault in each.mod.faults]:
        raise GameError("\n".join(faults))
    for each in installed:
        if each.left_out:
            print(f"The mod {each.mod.name} has faults, and is left out.", file=sys.stderr)
    meant = [named] if named else guests
    in_play = [each for each in installed if each.on and not each.left_out]
    return [each.mod for each in in_play if each.path in meant or not meant]


def _cards(args: argparse.Namespace) -> DeckList | None:
    from game.content.text import MAX_BYTES, text_of
    from game.printing import choosing

    if args.collection is not None:
        return choosing.owned(args.game, home_of(args), args.collection)
    if args.deck != "-":
        return None if args.deck is None else choosing.named_deck(args.game, args.deck)
    text = text_of(sys.stdin.buffer.read(MAX_BYTES + 1), "stdin")
    return choosing.listed_deck(args.game, text, "stdin")
