"""What must hold on every screen."""

import pkgutil
from importlib import import_module
from inspect import isabstract
from pathlib import Path
from unittest.mock import patch

import pytest

import game.scenes
from game.campaign.loot import Outcome
from game.content.campaign import story
from game.rules.registry import GAMES
from game.scenes.inn.campaign_match import OutcomePanel
from game.scenes.inn.offers import Offers
from game.scenes.inn.story import SpeechPanel
from game.scenes.overlay import Dialog
from game.scenes.screen import Screen
from game.tools.tour import STOPS, Tour
from game.ui import desktop
from game.ui.layout import WIDTH
from game.ui.text import label
from tests.scenes.binder.visit import picture
from tests.scenes.driver import playing
from tests.scenes.inn.test_inn import beaten
from tests.scenes.layout import overflows, watching_painters
from tests.scenes.monkey import Monkey
from tests.scenes.pointing import tip_faults
from tests.scenes.steering import focus_is_shown, unreachable


@pytest.fixture
def driver(home, unpainted, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: home)  # which the picture picker lists
    with playing(home) as driver, patch.object(desktop, "show"):
        yield driver


@pytest.fixture
def tour(driver):
    """With the largest text."""
    driver.app.change_settings(text_size=150)
    return Tour(driver.app)


def kinds_of(base):
    for kind in base.__subclasses__():
        if kind.__module__.startswith("game.") and not (isabstract(kind) or "_" in kind.__name__):
            yield kind
        yield from kinds_of(kind)


def test_every_screen_is_toured_and_fits_and_can_be_steered(driver, tour):
    seen = set()
    with watching_painters() as faults:
        for stop in STOPS:
            screen = tour.visit(stop)
            seen.add(type(screen))
            faults += overflows(screen)
            faults += [f"{stop}: no arrows lead to {key}" for key in unreachable(screen)]
            if screen.listening != "any key":
                driver.pad("Down")
                assert focus_is_shown(driver), stop
    assert faults == []
    for module in pkgutil.walk_packages(game.scenes.__path__, "game.scenes."):
        import_module(module.name)
    assert set(kinds_of(Screen)) - seen == set()


@pytest.mark.parametrize("half", [0, 1])
def test_every_hotspot_has_one_tip_that_hides_nothing_needed(driver, tour, half):
    faults, tips = [], 0
    for stop in list(STOPS)[half::2]:
        screen = tour.visit(stop)
        for key in [key for key, hot in screen.cursor.hotspots() if hot.tip]:
            faults += [f"{stop}: {fault}" for fault in tip_faults(driver, key)]
            tips += 1
    assert faults == []
    assert tips > 100


def test_overflow_is_noticed(driver):
    class Crowded(Screen):
        def compose(self):
            self.stage.show("one", label("Side by side"), (600, 300))
            self.stage.show("two", label("Side by side"), (630, 300))
            self.stage.show("edge", label("Over the edge"), (WIDTH, 500))

    driver.app.go(Crowded(driver.app))
    found = " ".join(overflows(driver.top))
    assert "one runs into two" in found
    assert "edge leaves the stage" in found


def test_a_long_message_can_be_read_to_its_end(driver):
    faults = [f"Fault number {number}." for number in range(60)]
    driver.app.change_settings(text_size=150)
    driver.app.open(Dialog(driver.app, "Faults", "\n".join(faults)))
    read = ""
    for _ in range(6):
        assert overflows(driver.top) == []
        read += picture(driver, "message")
        driver.click(("page", "right"))
    assert [fault for fault in faults if fault not in read] == []


def test_every_line_of_the_story_fits(driver, tour):
    opened, tale = tour.inn(), story()
    panels = [
        SpeechPanel(driver.app, [line]) for beat in tale.beats.values() for line in beat.lines
    ]
    for each in tale.challenges.values():
        longest = max(each.voice.win, each.voice.lose, key=len) if each.voice else ""
        outcome = Outcome(each, "won", 25, longest, each.seal, None)
        panels.append(OutcomePanel(opened, outcome, "It is over.", print, print))
    faults = []
    for panel in panels:
        faults += overflows(panel)
        panel.close()
    assert faults == []


@pytest.mark.parametrize("tallies", [{}, beaten(*story().challenges)], ids=["new", "beaten"])
def test_every_rivals_terms_fit(driver, tour, tallies):
    opened, faults = tour.inn(tallies=tallies, ante=True), []
    for table in GAMES:
        if opened.campaign.why_closed(table):
            continue
        offers = Offers(opened, table)
        for offer in opened.campaign.offers(table):
            offers._chosen = offer
            faults += overflows(offers)
        offers.close()
    assert faults == []


class Tourist(Monkey):
    """It stays wherever it gets to, and does not quit."""

    def wander_back(self):
        self.driver.app.running = True


@pytest.mark.parametrize("half", [0, 1])
def test_a_monkey_breaks_no_screen(driver, half):
    tour, monkey = Tour(driver.app), Tourist(driver, None, (), seed=half, sizes=[(1280, 720)])
    for stop in [stop for stop in STOPS if stop not in GAMES][half::2]:
        screen, gestures = tour.visit(stop), 0
        while gestures < 30:
            monkey.run(1)
            gestures += 1
            if screen not in driver.app.scenes:
                gestures += 10
                screen = tour.visit(stop)
        assert driver.app.saver.failures == {}
