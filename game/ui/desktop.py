"""Asks the player's desktop to show something."""

import os
import sys
from pathlib import Path
from threading import Thread

from game.errors import GameError


def show(path: Path) -> None:
    """A folder in the file manager, or a file in the program for its kind. It does not wait."""
    import subprocess  # which the title need not wait for

    try:
        if sys.platform == "win32":
            os.startfile(path)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            shown = subprocess.Popen(
                [opener, path.absolute()], stdin=subprocess.DEVNULL, env=_players_environment()
            )
            Thread(target=shown.wait, daemon=True).start()
    except OSError as error:
        raise GameError(f"No program could be started to open {path}") from error


def _players_environment() -> dict[str, str]:
    """A built game puts its own libraries first on the search path, which breaks other programs."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if before := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = before
    return environment
