import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from game.storage.atomic import remove_abandoned_files
from game.storage.documents import Document
from game.storage.locks import InUseError, Lock
from game.storage.saver import RETRY_SECONDS, BackgroundSaver
from tests.storage.test_documents import PURSE, Purse


@pytest.fixture
def file(home):
    return Document(home / "purse.json", PURSE)


@pytest.fixture
def saver():
    saver = BackgroundSaver()
    yield saver
    saver.close()


def add_a_coin(purse):
    return Purse(purse.coins + 1 if purse else 1)


@contextmanager
def another_copy(file):
    """A real process with a claim on the file. It dies on the way out, tidying nothing."""
    program = (
        "import os, pathlib, sys; from game.storage.saver import BackgroundSaver\n"
        "(saver := BackgroundSaver()).claim(pathlib.Path(sys.argv[1]), '')\n"
        "print(os.getpid(), flush=True); sys.stdin.read(); os._exit(1)"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program, file.path], **pipes) as copy:
        yield int(copy.stdout.readline())


def test_a_failed_write_is_tried_again_as_time_passes(saver, home, file):
    home.write_text("a file where the folder should be")
    for coins in (1, 2):
        saver.save(file, Purse(coins))
    saver.flush()
    assert "Cannot save in" in saver.failures[file.path]
    home.unlink()
    for expected in (None, Purse(2)):
        saver.advance(RETRY_SECONDS / 2)
        saver.flush()
        assert file.load() == expected
    assert saver.failures == {}


def test_closing_tries_once_more(saver, file, full_disk):
    with full_disk:
        saver.save(file, Purse(1))
        saver.flush()
    saver.close()
    assert file.load() == Purse(1)


def test_reading_gives_what_is_owed_and_each_amendment_lands_once(saver, file, full_disk):
    file.save(Purse(5))
    with full_disk:
        for _ in range(3):
            saver.amend(file, add_a_coin)
        assert not saver.catch_up()
        assert (saver.load(file), file.load()) == (Purse(8), Purse(5))
    assert saver.catch_up()
    assert (saver.load(file), file.load()) == (Purse(8), Purse(8))


def test_an_owed_write_does_not_bring_a_retired_file_back(saver, file, full_disk):
    with full_disk:
        saver.save(file, Purse(1))
        assert (saver.exists(file), saver.peek(file)) == (True, Purse(1))
        saver.retire(file)
        assert (saver.exists(file), saver.load(file)) == (False, None)
    assert saver.catch_up()
    assert not file.exists()


def test_amending_a_damaged_file_builds_on_its_backup_even_after_a_failure(saver, file, full_disk):
    file.save(Purse(5))
    file.save(Purse(6))
    file.path.write_text("{")
    with full_disk:
        saver.amend(file, add_a_coin)
        saver.flush()
    assert saver.catch_up()
    assert file.load() == Purse(6)


def test_copies_that_amend_at_once_lose_nothing(file):
    savers = [BackgroundSaver() for _ in range(3)]
    for saver in savers * 10:
        saver.amend(Document(file.path, PURSE), add_a_coin)
    for saver in savers:
        saver.flush()
    assert all(saver.catch_up() for saver in savers)
    assert file.load() == Purse(30)


def test_an_amendment_outwaits_a_copy_that_is_stuck(saver, file, monkeypatch):
    monkeypatch.setattr("game.storage.writes._LOCK_WAIT", 0)
    (stuck := Lock(file.path, "")).take()
    saver.amend(file, add_a_coin)
    saver.flush()
    assert "another copy" in saver.failures[file.path]
    stuck.free()
    assert saver.catch_up()
    assert file.load() == Purse(1)


def test_a_copy_that_dies_leaves_no_lock_and_no_litter(saver, home, file):
    with another_copy(file) as pid:
        names = ("purse.json", "matches/bash.json.bak", "prints/a.pdf", "mods/workshop/x/a.png")
        litter = [home / f"{name}.{pid}.tmp" for name in names]
        the_players = [home / f"notes.{pid}.tmp", home / "mods" / "fen" / f"a.toml.{pid}.tmp"]
        for path in litter + the_players:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
        with pytest.raises(InUseError, match="The purse is open in another copy"):
            saver.claim(file.path, "The purse")
        remove_abandoned_files(home)
        assert set(home.rglob("*.tmp")) == {*litter, *the_players}
    saver.claim(file.path, "The purse")
    remove_abandoned_files(home)
    assert set(home.rglob("*.tmp")) == set(the_players)


def test_litter_goes_even_if_its_writers_number_has_been_given_out_again(home):
    home.mkdir()
    (litter := home / f"settings.json.{os.getpid()}.tmp").touch()
    os.utime(litter, (1e9, 1e9))
    remove_abandoned_files(home)
    assert not litter.exists()


def test_a_held_write_starts_afterwards_or_as_soon_as_it_is_read(saver, file):
    with saver.held():
        saver.save(file, Purse(1))
        assert saver._thread is None
        assert saver.load(file) == file.peek() == Purse(1)
        saver.save(file, Purse(2))
    if thread := saver._thread:
        thread.join()

    assert file.peek() == Purse(2)
