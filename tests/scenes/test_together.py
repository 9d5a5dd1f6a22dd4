"""Two people at one screen: what each gets to watch, and whose pad is whose."""

import pygame
import pytest

from game.content.decklists import DeckList
from game.content.shelf import Choices
from game.match.match import Match
from game.rules.bash.actions import EndTurn
from game.rules.crystal.events import Revealed
from game.rules.crystal.state import Assign, Ready
from game.scenes import routes
from game.scenes.crystal.unseen import UnseenPlacing
from game.scenes.table.curtain import Curtain
from game.scenes.table.pause import Pause
from game.storage.settings import settings_file
from game.storage.sittings import Sitting
from tests.rules.bash.positions import position
from tests.scenes.bash.staging import card, grid, staged
from tests.scenes.driver import playing
from tests.scenes.test_secrets import PEOPLE, plain_pair

pytestmark = pytest.mark.usefixtures("unpainted")
PARTY = DeckList("Party", ("fighter", "pony", "goose", "rat"))


def rolled(*faces):
    sitting = Sitting.begin("crystal", Choices(PEOPLE, lists=(PARTY, PARTY)), 1)
    old = sitting.match
    sitting.match = Match(old.rules, old.setup, PEOPLE, 1, [face - 1 for face in faces])
    return sitting


def revealed(match):
    return next(e.placed for step in match.steps for e in step.events if isinstance(e, Revealed))


def test_a_round_of_crystal_clash_has_one_curtain_and_one_change_of_hands(home):
    with playing(home) as driver:
        routes.to_table(driver.app, plain_pair())
        turns = []
        while driver.match.round < 4:
            driver.until(lambda: isinstance(driver.top, Curtain) or driver.table.match.legal)
            turns += ["curtain"] * isinstance(driver.top, Curtain)
            driver.until_asked()
            turns.append(driver.table.match.viewer)
            driver.table.match.act(Ready())
    assert turns == [0, "curtain", 1, 1, "curtain", 0, 0, "curtain", 1]


def test_with_no_curtain_dice_add_up_and_one_that_does_not_fit_stays_out(home):
    with playing(home) as driver:
        driver.app.change_settings(no_curtain=("crystal",))
        routes.to_table(driver.app, rolled(3, 4, 6, 2))
        driver.until_asked()
        driver.key(*map(ord, "isqaai"))
        assert revealed(driver.match) == ((Assign("pony", (3, 4)),), (Assign("rat", (2,)),))


def test_the_curtain_can_be_put_away_in_the_middle_of_a_round_and_back_again(home):
    with playing(home) as driver:
        routes.to_table(driver.app, rolled(3, 4, 6, 2))
        driver.until_asked()
        driver.key(pygame.K_s, pygame.K_r, pygame.K_r)
        driver.until(lambda: isinstance(driver.top, Curtain))
        driver.click("Play with no curtain")
        driver.until(lambda: isinstance(driver.top, UnseenPlacing))
        driver.key(pygame.K_k, pygame.K_i)
        assert revealed(driver.match) == ((Assign("goose", (3,)),), (Assign("rat", (2,)),))
        driver.until(lambda: isinstance(driver.top, UnseenPlacing))
        driver.app.saver.flush()
        assert settings_file(home).load().no_curtain == ("crystal",)
        driver.key(pygame.K_ESCAPE)
        driver.click("Use the curtain")
        driver.click("Resume")
        driver.until(lambda: driver.top is driver.table and driver.table.match.alone)


def test_bash_plays_the_missed_turn_again_when_the_curtain_lifts(home):
    with staged(home, position("knightmare@B1"), PEOPLE) as driver:
        match = driver.table.match
        driver.drag(grid("B1"), grid("BC"))
        driver.until_asked()
        match.act(EndTurn())
        driver.until(lambda: isinstance(driver.top, Curtain))
        driver.click("Show the table")
        healths = [match.view.sides[1].health]
        while not match.legal:
            driver.frames()
            healths.append(match.view.sides[1].health)
        assert list(dict.fromkeys(healths)) == [30, 26]
        driver.wait()
        assert driver.top is driver.table


def test_with_open_hands_bash_goes_from_turn_to_turn_with_no_press(home):
    with staged(home, position("miner", "backstab"), PEOPLE) as driver:
        driver.app.change_settings(no_curtain=("bash",))
        driver.table.match.act(EndTurn())
        driver.until(lambda: driver.top is not driver.table or driver.table.match.legal)
        assert driver.top is driver.table
        assert driver.sees(card("backstab"))


@pytest.mark.parametrize(("pads", "obeyed"), [([4, 7], 4), ([7], 7)])
def test_with_a_pad_each_only_the_movers_lifts_the_curtain_and_plays(home, pads, obeyed):
    with playing(home, "daggers", PEOPLE) as driver:
        driver.app.controls.pads.present = pads
        driver.wait()
        driver.pad("A", pad=7)
        assert isinstance(driver.top, Curtain) == (obeyed != 7)
        if obeyed != 7:
            driver.pad("A", pad=4)
        driver.until(lambda: driver.table.match.legal)
        driver.pad("L3", pad=7)
        assert (driver.top is driver.table) == (obeyed != 7)


def test_either_pad_opens_the_menu(home):
    with playing(home, "daggers", PEOPLE) as driver:
        driver.app.controls.pads.present = [4, 7]
        driver.pad("Start", pad=7)
        assert isinstance(driver.top, Pause)
