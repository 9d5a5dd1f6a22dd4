"""Errors that nobody foresaw, as met by a player who has no terminal."""

import sys
import threading
from pathlib import Path

import pygame
import pytest

from game import cli
from game.ai.worker import BotError
from game.errors import GameError
from game.lab.card_rating.rater import CardRater
from game.lab.deck_tester import DeckTester
from game.scenes.overlay import Dialog
from game.storage.atomic import write_atomically
from game.storage.documents import Document
from game.storage.sittings import sitting_file
from game.ui import alert, desktop
from tests.scenes.driver import playing
from tests.scenes.layout import overflows


@pytest.fixture
def shown(monkeypatch):
    monkeypatch.setattr(desktop, "show", (paths := []).append)
    return paths


@pytest.fixture
def boxes(monkeypatch):
    """The words of each message box. Its last button is pressed."""

    def message_box(title, words, kind, *, buttons, escape_button):
        said.append(words)
        return len(buttons) - 1

    said = []
    monkeypatch.setattr(alert, "_UNATTENDED", ())
    monkeypatch.setattr(pygame.display, "message_box", message_box)
    return said


def fail(*_):
    raise ZeroDivisionError("by design")


def log(home):
    return (home / "crash.log").read_text("utf-8")


def told(driver, home):
    driver.frames()
    assert isinstance(driver.top, Dialog)
    assert str(home / "crash.log") in driver.top.message
    return log(home)


def test_an_error_in_a_scene_keeps_the_save_and_opens_a_box(home, monkeypatch, boxes, shown):
    monkeypatch.setattr("game.scenes.table.base.TableScreen.update", fail)
    monkeypatch.setenv("HOME", str(home.parent))
    assert cli.main(["play", "crystal", "--seats", "human,human", "--seed", "5"]) == 1
    assert boxes[0].endswith("~/home folder/crash.log" if sys.platform == "linux" else "log")
    assert "by design" in log(home)
    assert shown == [home]
    assert sitting_file(home, "crystal").load().match.seed == 5


def test_with_no_room_for_a_log_the_box_ends_with_the_error(home, monkeypatch, boxes, shown):
    (home / "crash.log").mkdir(parents=True)
    monkeypatch.setattr("game.ui.app.App.run", fail)
    assert cli.main([]) == 1
    assert (boxes[0].splitlines()[-1], shown) == ("ZeroDivisionError: by design", [])


def test_a_script_is_never_kept_waiting_by_a_box(monkeypatch, boxes):
    monkeypatch.setattr("game.tools.checking.check", fail)
    assert cli.main(["check"]) == 1
    assert cli.main(["play", "crystal", "--seats", "nobody"]) == 2
    assert boxes == []


def test_an_error_in_a_thread_is_told_in_the_window(home, shown):
    hook = threading.excepthook
    with playing(home) as driver:
        driver.app.change_settings(text_size=150)
        driver.app.wake()
        (thread := threading.Thread(target=fail)).start()
        thread.join()
        assert "by design" in told(driver, home)
        assert not overflows(driver.top)
        driver.click("Show the log")
        assert shown == [home]
    assert threading.excepthook is hook


def test_a_fault_in_one_save_is_told_once_and_stops_no_other(home, monkeypatch):
    with playing(home, "crystal", ("human", "human")) as driver:
        app = driver.app
        app.wake()
        broken = Document(home / "broken.json", None)
        monkeypatch.setattr(broken, "save", fail)
        for size in (125, 150):
            app.saver.save(broken, app.settings)
            app.change_settings(text_size=size)
            app.saver.flush()
        assert told(driver, home).count("Saving broken.json failed") == 1
        assert app.settings_file.load().text_size == 150
        assert list(app.saver.failures) == [broken.path]


def test_errors_in_workers_are_logged_with_their_tracebacks(home):
    def until_it_fails(poll):
        while True:
            poll()

    with playing(home, inline=False) as driver:
        driver.app.wake()
        driver.app.bots.ask("crystal", "not a view", "ai:easy", 5)
        with pytest.raises(BotError):
            until_it_fails(lambda: driver.app.bots.poll(1))
        assert "in answer" in told(driver, home)
        driver.click("Carry on")
        tester = DeckTester("not a matchup", 1)
        tester.job.process.join()
        with pytest.raises(GameError):
            until_it_fails(tester.poll)
        assert "in wins" in told(driver, home)
        driver.click("Carry on")
        rater = CardRater()
        rater.card = "not a card"
        rater.restart()
        rater.job.process.join()
        while not rater.failed:
            rater.poll()
        assert "in ratings" in told(driver, home)


def test_a_program_with_no_console_still_runs(monkeypatch, tmp_path):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    monkeypatch.setattr(sys, "argv", ["", "simulate", "daggers", "--games=1", "--seats=random,ai"])
    with pytest.raises(SystemExit) as stop:
        cli.run()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        stream.close()
    assert stop.value.code == 0


def test_a_file_that_a_scanner_holds_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    def held(new, old):
        if next(refusals, False):
            raise PermissionError
        return replace(new, old)

    refusals, replace = iter((True, True)), Path.replace
    monkeypatch.setattr(Path, "replace", held)
    write_atomically(tmp_path / "save", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


@pytest.mark.parametrize("own", [None, "/theirs"])
def test_other_programs_do_not_get_a_built_games_libraries(monkeypatch, own):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/ours")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", own or "")
    assert desktop._players_environment().get("LD_LIBRARY_PATH") == own
