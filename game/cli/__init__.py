"""The command line. Each command imports only what it needs, so that all start quickly."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

from game.cli import balance, bench, check, new_mod, pack_mod, play, printing, replay, simulate
from game.cli.arguments import INTERRUPTED, add_home, home_of
from game.content.mods.active import lay
from game.errors import GameError, UsageError

_COMMANDS = (play, simulate, balance, replay, check, printing, new_mod, pack_mod, bench)


def run() -> NoReturn:
    _mend_streams()
    if getattr(sys, "frozen", False):  # a worker starts as another copy of the program
        from multiprocessing import freeze_support

        freeze_support()
    code = main()
    try:
        sys.stdout.flush()
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        # Or Python would try again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        code = 1
    sys.exit(code)


def _mend_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # as in a Windows program with no console
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a card's name may not fit its encoding
            stream.reconfigure(errors="backslashreplace")


def main(argv: Sequence[str] | None = None) -> int:
    """Runs one command and gives its exit code: 0, 1 for a bad file, 2 for a bad call."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # its banner would spoil JSON
    args = argparse.Namespace(command=None)
    try:
        args = _parser().parse_args(argv)
        return int(args.command(args) or 0)
    except SystemExit as stop:
        return int(stop.code or 0)
    except GameError as error:
        print(error, file=sys.stderr)
        if args.command is play.title:  # as a double click starts it
            _alert(str(error))
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if _is_closed_pipe(error) and not _opens_a_window(args):
            return 1  # its reader, such as `head`, has seen enough
        from game.storage.crash import log_crash

        crash = log_crash(home_of(args), error)
        print(crash, file=sys.stderr)
        if _opens_a_window(args):
            _alert(str(crash), crash.log_folder)
        return 1
    finally:
        lay(())


def _is_closed_pipe(error: Exception) -> bool:
    """Windows calls a write to one an invalid argument, as it does a bad name for a file."""
    if os.name == "nt" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def _opens_a_window(args: argparse.Namespace) -> bool:
    watches = args.command is replay.run and not (args.check or args.review)
    return watches or args.command in (play.title, play.run)


def _alert(message: str, log_folder: str | None = None) -> None:
    with suppress(ImportError):  # pygame's failure to load may be the very error
        from game.ui.alert import alert

        alert(message, log_folder)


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
