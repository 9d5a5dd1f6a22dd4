"""The command line. Each command imports only what it needs, so that all start quickly."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from game.cli import balance, bench, check, new_mod, play, printing, replay, simulate
from game.cli.arguments import INTERRUPTED, add_home, home_of
from game.content.mods.active import lay
from game.errors import GameError, UsageError

_COMMANDS = (play, simulate, balance, replay, check, printing, new_mod, bench)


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

        print(log_crash(home_of(args), error), file=sys.stderr)
        return 1
    finally:
        lay(())


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="crystal-and-bone",
        description="Crystal & Bone. With no command, opens the title screen.",
        allow_abbrev=False,
    )
    add_home(parser)
    parser.set_defaults(command=play.title)
    commands = parser.add_subparsers(metavar="COMMAND")
    for module in _COMMANDS:
        about = module.ABOUT
        sub = commands.add_parser(module.NAME, help=about, description=about, allow_abbrev=False)
        add_home(sub)
        module.add_arguments(sub)
        sub.set_defaults(command=module.run)
    return parser
