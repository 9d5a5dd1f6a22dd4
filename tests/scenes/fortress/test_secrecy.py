"""Until a secret is asked for, runs that differ only in their secrets show the same frames."""

from zlib import crc32

import pygame
import pytest

from game.rules.fortress import actions as a
from game.rules.fortress.board import Site
from game.scenes.table.curtain import Curtain
from tests.rules.fortress.positions import CARDS, LAIR, MID, Position
from tests.scenes.driver import FRAME, playing
from tests.scenes.fortress.seating import NEVER_MET, at, seat, seated, shown

QUESTS = [quest for quest in CARDS.quests.values() if quest.goal.do == "slay"]
BOSSES = sorted(CARDS.bosses.values(), key=lambda boss: boss.clue("form"))


def one_clue_short(twin, *heroes):
    """The first hero stands on the clue that will name the boss."""
    position = Position(*heroes, mode="rivals", sites={MID: Site("clue", axis="form")})
    secrets = {"quest": QUESTS[twin].id, "boss": BOSSES[-twin].id, "knows": ("element", "nature")}
    return position.trait(NEVER_MET).set(**secrets)


def frames_of_a_round(home, twin, order):
    """Each with every tip and the log. The pointer rests on the lair, whose card names the boss."""
    position = one_clue_short(twin, "jayne", "oda", "sable").set(order=order, round=25)
    with playing(home / str(twin)) as driver:
        seat(driver, position, ("human", "random", "human"))
        table, frames, poll = driver.table, [], driver.app.bots.poll
        driver.app.bots.poll = lambda: len(frames) > 5 and poll()  # the bot takes a moment
        driver.key(pygame.K_z, pygame.K_e)
        while not (table.match.legal and table.match.viewer == 2):
            assert driver.top is table
            pixels = crc32(driver.app.window.native.get_surface().get_buffer().raw)
            frames.append((pixels, shown(driver), table.words.log()))
            driver.move(at(driver, LAIR) + pygame.Vector2(len(frames) % 2, 0))
            driver.frames()
        return frames


@pytest.mark.parametrize("order", [(0, 1, 2), (1, 2, 0)], ids=["a bot is next", "the round ends"])
def test_with_no_curtain_no_frame_shows_a_quest_or_a_clue(home, order):
    frames, twin_frames = (frames_of_a_round(home, twin, order) for twin in (0, 1))
    assert len(frames) > 3
    assert frames == twin_frames


@pytest.mark.parametrize("put_away", ["quest", a.Wait()], ids=["a second press", "a move"])
def test_secrets_are_shown_behind_the_curtain_when_asked_for(home, put_away):
    secrets = (QUESTS[0].name, BOSSES[0].name)
    with seated(home, one_clue_short(0, "jayne", "oda")) as driver:
        for action in (a.Use(), a.Wait()):
            driver.click(action)
            driver.until_asked()
        assert not any(secret in shown(driver) for secret in secrets)
        driver.click("boss")
        driver.frames()
        assert isinstance(driver.top, Curtain)
        driver.until_asked()
        assert all(secret in shown(driver) for secret in secrets)
        assert BOSSES[0].name in " ".join(driver.table.words.log())
        driver.click(put_away)
        assert not any(secret in shown(driver) for secret in secrets)


def test_the_view_stays_a_while_on_a_hero_to_whom_something_happened(home):
    def frames_before_the_next_hero(key):
        with seated(home / str(key), Position("jayne", "oda").trait(NEVER_MET)) as driver:
            driver.key(key)
            frames = 0
            while driver.table.staging.actor == 0:
                driver.frames()
                frames += 1
            return frames

    assert frames_before_the_next_hero(pygame.K_m) > 1.5 / FRAME
    assert frames_before_the_next_hero(pygame.K_d) < 1.3 / FRAME
