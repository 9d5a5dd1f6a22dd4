"""Runs the product's own `print` command beside the window, which so never waits for it."""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from threading import Thread

import game
from game.content.decklists import DeckList
from game.content.mods.active import active
from game.errors import GameError

_PERCENT = re.compile(r"(\d+)%")
_LONGEST_STEM = 60


def free_path(folder: Path, name: str, suffix: str = ".pdf") -> Path:
    """A path that no file has, in letters that every system allows."""
    stem = "-".join(re.findall(r"[^\W_]+", name.casefold()))[:_LONGEST_STEM] or "untitled"
    paths = (folder / f"{stem}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def _product() -> tuple[list[str], dict[str, str]]:
    """The command that starts this same copy of the game, and its environment."""
    environment = {**os.environ, "PYTHONIOENCODING": "utf-8"}
    if getattr(sys, "frozen", False):
        return [sys.executable], environment
    paths = (str(Path(game.__file__).parent.parent), os.environ.get("PYTHONPATH", ""))
    environment["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    return [sys.executable, "-P", "-c", "from game.cli import run; run()"], environment


class PrintJob:
    """Runs the `print` command, and reads its progress.

    `cards` go down a pipe, so that what is printed is what the binder shows, saved or not.
    """

    def __init__(self, file: Path, arguments: Sequence[str], cards: DeckList | None) -> None:
        self.file = file
        self.percent = 0
        self.said: list[str] = []
        """All that it wrote, but for its progress."""
        self.succeeded: bool | None = None
        """None while it runs."""
        command, environment = _product()
        command += ["print", *arguments, f"--output={file}", "--progress"]
        command += [f"--mod={mod.source}" for mod in active()] + ["--deck=-"] * bool(cards)
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                env=environment,
                encoding="utf-8",
                errors="replace",
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise GameError(f"Cannot print to {file.parent}: {error.strerror}.") from error
        listing = "\n".join((f"# {cards.name}", *cards.cards)) if cards else ""
        self._follower = Thread(target=self._follow, args=(listing,), daemon=True)
        self._follower.start()

    def stop(self) -> None:
        """Leaves a whole file or none."""
        if self.succeeded is None:
            self._process.kill()
            self._follower.join()
            # In a Windows venv the process was only a launcher, and the writer had another number.
            with suppress(OSError):
                for half_written in self.file.parent.glob(f"{self.file.name}.*.tmp"):
                    half_written.unlink()

    def _follow(self, listing: str) -> None:
        process = self._process
        assert process.stdin
        assert process.stdout
        with suppress(OSError), process.stdin:  # if it has ended already, it will have said why
            process.stdin.write(listing)
        with process.stdout:
            for line in map(str.strip, process.stdout):
                if percent := _PERCENT.fullmatch(line):
                    self.percent = int(percent[1])
                elif line:
                    self.said.append(line)
        self.succeeded = process.wait() == 0
