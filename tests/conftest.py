import errno
import gc
import os
import sys
from multiprocessing.context import SpawnContext
from unittest.mock import patch

import pytest
from hypothesis import settings

from game.content.mods.active import lay

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The app collects garbage at each change of screen, and need not walk pytest's objects."""
    gc.freeze()


@pytest.fixture(autouse=True, scope="module")
def leftovers_frozen():
    """Nor need it walk what earlier tests left in caches, which would slow each later one."""
    yield
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real player's files."""
    folder = tmp_path / "höme folder"
    monkeypatch.setenv("CRYSTAL_AND_BONE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _no_mods_left_on():
    yield
    lay(())


@pytest.fixture
def full_disk():
    """Within it, no write lands."""
    return patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device"))


@pytest.fixture
def far_ends_held(monkeypatch):
    """As on Windows, the parent keeps a copy of a pipe's far end. Here it never lets go."""

    def pipe(context):
        ours, theirs = real_pipe(context)
        copies.append(os.dup(theirs.fileno()))
        return ours, theirs

    copies, real_pipe = [], SpawnContext.Pipe
    if os.name == "posix":
        monkeypatch.setattr(SpawnContext, "Pipe", pipe)
    yield
    for copy in copies:
        os.close(copy)


def _forget_fonts():
    if fonts := sys.modules.get("game.ui.fonts"):
        fonts.font_for.cache_clear()
    if lettering := sys.modules.get("game.printing.lettering"):
        lettering._font_for.cache_clear()


@pytest.fixture(autouse=True, scope="session")
def _no_system_fonts():
    """Whatever the machine has, a test sees only the shipped ones."""
    if fonts := sys.modules.get("game.ui.fonts"):  # doctests and imports may have asked already
        fonts._system_font.cache_clear()
    _forget_fonts()
    with patch("pygame.font.get_fonts", list):
        yield


@pytest.fixture
def system_font(monkeypatch):
    """The text face has no Cyrillic of its own, and the machine has this one font."""
    from game.ui import fonts

    own, spare, *_ = fonts.SHIPPED["text"]
    monkeypatch.setitem(fonts.SHIPPED, "text", (own,))
    monkeypatch.setattr(fonts, "_system_font", lambda name, bold: name == "segoeui" and spare)
    _forget_fonts()
    yield spare
    _forget_fonts()
