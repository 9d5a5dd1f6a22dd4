"""Once a rival's turn has ended, runs that differ only in their secrets show the same frames."""

from zlib import crc32

import pygame
import pytest

from game.rules.fortress import actions as a
from game.rules.fortress.board import Site
from game.scenes.table.curtain import Curtain
from tests.rules.fortress.positions import CARDS, LAIR, MID, Position
from tests.scenes.driver import playing
from tests.scenes.fortress.seating import NEVER_MET, at, seat, seated, shown

QUESTS = [quest for quest in CARDS.quests.values() if quest.goal.do == "slay"]
BOSSES = sorted(CARDS.bosses.values(), key=lambda boss: boss.clue("form"))


def one_clue_short(twin, *heroes):
    """The first hero stands on the clue that will name the boss."""
    position = Position(*heroes, mode="rivals", sites={MID: Site("clue", axis="form")})
    secrets = {"quest": QUESTS[twin].id, "boss": BOSSES[-twin].id, "knows": ("element", "nature")}
    return position.trait(NEVER_MET).set(**secrets)


def frames_after_the_turn(home, twin, order):
    """Each with every tip and the log. The pointer rests on the lair, whose card names the boss."""
    position = one_clue_short(twin, "jayne", "oda", "sable").set(order=order, round=25)
    with playing(home / str(twin)) as driver:
        seat(driver, position, ("human", "random", "human"))
        table, frames, poll = driver.table, [], driver.app.bots.poll
        driver.app.bots.poll = lambda: len(frames) > 5 and poll()  # the bot takes a moment
        driver.key(pygame.K_z, pygame.K_e)
        driver.frames(3)
        assert BOSSES[-twin].name in shown(driver)
        assert QUESTS[twin].name in shown(driver)
        while not isinstance(driver.top, Curtain):
            if table.staging.actor != 0 or table.match.view.round > 25:
                pixels = crc32(driver.app.window.native.get_surface().get_buffer().raw)
                frames.append((pixels, shown(driver), table.words.log()))
                driver.move(at(driver, LAIR) + pygame.Vector2(len(frames) % 2, 0))
            driver.frames()
        return frames


@pytest.mark.parametrize("order", [(0, 1, 2), (1, 2, 0)], ids=["a bot is next", "the round ends"])
def test_no_frame_after_a_turn_shows_its_quest_or_its_clue(home, order):
    frames, twin_frames = (frames_after_the_turn(home, twin, order) for twin in (0, 1))
    assert len(frames) > 3
    assert frames == twin_frames


def test_the_secrets_are_back_when_their_keeper_lifts_the_curtain(home):
    with seated(home, one_clue_short(0, "jayne", "oda")) as driver:
        for action in (a.Use(), a.Wait()):
            driver.click(action)
            driver.until_asked()
        assert QUESTS[0].name in shown(driver)
        assert BOSSES[0].name in shown(driver)
        assert BOSSES[0].name in " ".join(driver.table.words.log())
