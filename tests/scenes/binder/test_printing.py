import sys
from contextlib import contextmanager

import pygame
import pytest

from game.scenes.binder import print_job
from game.scenes.binder.printing import PrintPanel
from game.ui import desktop
from tests.printing.reading import CARD, Pdf
from tests.scenes.binder.visit import starter
from tests.scenes.inn.test_inn import at_the_inn, keep
from tests.scenes.layout import overflows
from tests.scenes.steering import DEVICES, Steering, focus_is_shown, unreachable


@contextmanager
def at_the_panel(home):
    keep(home)
    with at_the_inn(home) as (driver, _):
        driver.app.change_settings(text_size=150)
        driver.click("binder")
        driver.click("Print")
        yield driver


def finish(driver):
    driver.top.job._follower.join(120)
    driver.wait()


def test_a_deck_is_written_beside_an_older_file_and_can_be_opened(home, monkeypatch):
    opened, deck = [], starter("crystal")
    monkeypatch.setattr(desktop, "show", opened.append)
    older = print_job.free_path(home / "prints", f"Crystal Clash {deck.name} letter ink saver")
    with at_the_panel(home) as driver:
        older.parent.mkdir()
        older.write_bytes(b"older")
        driver.click(("paper", "right"))
        driver.click(("ink", "right"))
        assert not overflows(driver.top)
        driver.click("Make the PDF")
        job = driver.top.job
        assert driver.sees("bar")
        assert not overflows(driver.top)
        finish(driver)
        assert str(job.file) in driver.top.message
        assert not overflows(driver.top)
        driver.click("Open it")
    assert (opened, job.percent) == ([older.with_stem(f"{older.stem}-2")], 100)
    pdf = Pdf(job.file.read_bytes())
    assert (len(pdf.pieces(CARD)), pdf.paper()) == (len(deck.cards), (215.9, 279.4))
    assert older.read_bytes() == b"older"


def test_escape_stops_the_work_and_leaves_no_file(home):
    with at_the_panel(home) as driver:
        driver.click(("cards", "left"))
        driver.click("Make the PDF")
        job = driver.top.job
        job.file.with_name(f"{job.file.name}.1.tmp").touch()  # as if it had begun to write
        driver.key(pygame.K_ESCAPE)
        assert isinstance(driver.top, PrintPanel)
        assert (job.succeeded, driver.top.job) == (False, None)
    assert not list((home / "prints").iterdir())


def test_a_failure_is_told_and_the_choices_are_kept(home, monkeypatch):
    failing = [sys.executable, "-c", "raise SystemExit('The disk is full.')"]
    monkeypatch.setattr(print_job, "_product", lambda: (failing, None))
    with at_the_panel(home) as driver:
        driver.click("Make the PDF")
        finish(driver)
        assert (driver.top.title, driver.top.message) == (
            "Nothing was printed",
            "The disk is full.",
        )
        driver.click("OK")
        assert driver.sees("Make the PDF")


@pytest.mark.parametrize("device", DEVICES)
def test_the_panel_needs_no_mouse(home, device):
    with at_the_panel(home) as mouse:
        driver = Steering(mouse.app, device)
        driver.click(("ink", "right"))
        assert "Line art" in driver.top._about()
        assert focus_is_shown(driver)
        assert not unreachable(driver.top)
        driver.click("Cancel")
        assert "Print" not in unreachable(driver.top)


def test_a_frozen_game_runs_itself(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert print_job._product()[0] == [sys.executable]


def test_a_decks_name_cannot_lead_out_of_the_folder(tmp_path):
    assert print_job.free_path(tmp_path, "../Zoë's: a/b") == tmp_path / "zoë-s-a-b.pdf"
