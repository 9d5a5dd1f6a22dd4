"""A record of an error that nobody foresaw, for the player to send on."""

import platform
import time
import traceback
from pathlib import Path


def log_crash(home: Path, error: Exception) -> str:
    """Adds the error to crash.log, and gives what to tell the player."""
    details = "".join(traceback.format_exception(error))
    system = f"{platform.platform()}, Python {platform.python_version()}"
    file = home / "crash.log"
    try:
        home.mkdir(parents=True, exist_ok=True)
        with file.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')}, {system}\n{details}\n")
    except OSError:
        return f"Crystal & Bone met an unexpected error, and could not write {file}:\n{details}"
    return (
        f"Crystal & Bone met an unexpected error ({type(error).__name__}) and has stopped. "
        f"Games are kept as of their last move. The details are in {file}."
    )
