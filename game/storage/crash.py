"""A record of errors that nobody foresaw, for the player to send on."""

import logging
import platform
import sys
import threading
import time
import traceback
from pathlib import Path

from game.errors import UnforeseenError


def log_crash(home: Path, error: BaseException) -> UnforeseenError:
    """Logs an error that has ended the program, and gives what to tell the player."""
    what = "Crystal & Bone met an unexpected error, and has stopped."
    return _logged(home, what, "".join(traceback.format_exception(error)))


def _logged(home: Path, what: str, details: str) -> UnforeseenError:
    system = f"{platform.platform()}, Python {platform.python_version()}"
    file = home.absolute() / "crash.log"
    try:
        home.mkdir(parents=True, exist_ok=True)
        with file.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')}, {system}\n{details}\n")
    except OSError:
        return UnforeseenError(f"{what}\nIt could not write {file}:\n{details}", None)
    return UnforeseenError(
        f"{what}\nGames are kept as of their last save. The details are in:\n{file}",
        str(file.parent),
    )


class BackgroundErrorLog(logging.Handler):
    """Until `stop`, logs the errors that end a thread, and those that `game` loggers report.

    A worker's handle reports its process's errors so, and need know nothing of the home.
    """

    def __init__(self, home: Path) -> None:
        super().__init__(logging.ERROR)
        self._home = home
        self._untold: UnforeseenError | None = None
        self._seen: set[str] = set()
        self._thread_hook, threading.excepthook = threading.excepthook, _thread_failed
        logging.getLogger("game").addHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        details = self.format(record)
        if details not in self._seen:  # a fault in saving would come again at every move
            self._seen.add(details)
            what = "A task in the background met an unexpected error."
            self._untold = _logged(self._home, what, details)

    def news(self) -> UnforeseenError | None:
        """The latest error, once."""
        if told := self._untold:
            self._untold = None
        return told

    def stop(self) -> None:
        logging.getLogger("game").removeHandler(self)
        threading.excepthook = self._thread_hook
        if untold := self.news():
            print(untold, file=sys.stderr)


def _thread_failed(failure: threading.ExceptHookArgs) -> None:
    logging.getLogger(__name__).error("A thread failed.", exc_info=failure.exc_value)
