"""Asks the player's desktop to show something."""

import os
import subprocess
import sys
from pathlib import Path
from threading import Thread

from game.errors import GameError


def show_folder(folder: Path) -> None:
    """In the system's file manager. It does not wait."""
    try:
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            shown = subprocess.Popen([opener, folder.absolute()], stdin=subprocess.DEVNULL)
            Thread(target=shown.wait, daemon=True).start()
    except OSError as error:
        raise GameError(f"No file manager could be started. The folder is {folder}") from error
