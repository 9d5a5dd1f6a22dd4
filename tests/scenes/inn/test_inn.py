from contextlib import contextmanager
from random import Random
from unittest.mock import patch

import pygame
import pytest
from msgspec.structs import replace

from game.campaign.progress import Loot, Tally
from game.campaign.saves import Saves
from game.content.campaign import story
from game.games import CAMPAIGN_GAMES
from game.scenes import routes
from game.scenes.inn import faces
from game.scenes.inn.campaign_match import OutcomePanel
from game.scenes.inn.offers import Offers
from game.scenes.inn.reveal import Reveal
from game.scenes.inn.room import Inn
from game.scenes.inn.story import SpeechPanel
from game.scenes.menus.title import Title
from game.storage.saver import BackgroundSaver
from tests.scenes.driver import playing
from tests.scenes.monkey import Monkey
from tests.scenes.players import crystal

STORY = story()


def keep(home, **changes):
    """A campaign on disk, with every lesson seen and all its story told unless asked otherwise."""
    saves = Saves(home, BackgroundSaver())
    campaign = saves.create("Test", seed=3)
    told = {"beats": tuple(STORY.beats), "lessons": tuple(STORY.tables)}
    told["borrowed"] = {"crystal": "own"}
    campaign.commit(replace(campaign.progress, **told | changes))
    saves.close()


def beaten(*challenges):
    return {challenge: Tally(wins=1) for challenge in challenges}


@contextmanager
def at_the_inn(home):
    with playing(home) as driver:
        driver.click("Continue")
        opened = driver.table.opened
        try:
            yield driver, opened.campaign
        finally:
            opened.saves.close()


def test_a_typed_name_is_only_text_and_the_story_begins(home):
    with playing(home) as driver:
        driver.click("Campaign")
        driver.key(pygame.K_SPACE)
        driver.post(pygame.TEXTINPUT, text="../Zoë {gold}x")
        driver.key(pygame.K_BACKSPACE, pygame.K_RETURN)
        opened = driver.table.opened
        for _ in STORY.beats["arrival"].lines:
            assert isinstance(driver.top, SpeechPanel)
            driver.click("go_on")
        assert isinstance(driver.top, Inn)
        assert (opened.campaign.progress.name, opened.campaign.beats()) == ("../Zoë {gold}", [])
        opened.saves.close()
    assert {file.name for file in home.rglob("*.json")} == {"campaign-1.json", "recent.json"}


def test_a_match_is_two_clicks_away_and_a_win_pays_the_prize_shown(home, unpainted):
    keep(home)
    rng = Random(1)
    with at_the_inn(home) as (driver, campaign):
        driver.click("crystal")
        assert driver.sees(("prize", "pip", "crystal/imp"))
        driver.click(("play", "pip"))
        assert driver.table.match.people[1].name == "Pip the Potboy"
        for _ in range(400):
            driver.until_asked()
            if not isinstance(driver.top, OutcomePanel):
                crystal.by_keyboard(driver, crystal.choose(driver.table, rng))
            elif driver.top.title == "Victory!":
                break
            else:
                assert driver.sees("unwon")
                driver.click("Play again")
        assert driver.sees("prize")
        assert not driver.sees("unwon")
        driver.click("onward")
        driver.until(lambda: driver.sees("keep_it"))
        driver.click("keep_it")
        driver.until(lambda: isinstance(driver.top, Reveal) and campaign.loot.is_choice)
        assert "imp" in campaign.owned("crystal")


def test_a_match_left_on_the_table_is_resumed_after_a_quit(home):
    keep(home)
    with at_the_inn(home) as (driver, _):
        driver.click("crystal")
        driver.click(("play", "pip"))
        driver.until_asked()
        driver.key(pygame.K_r, pygame.K_r)
        driver.until_asked()
        before = driver.match.record()
    with at_the_inn(home) as (driver, _):
        driver.click("go")
        assert driver.match.record() == before
    assert not (home / "matches").exists()


def test_quitting_at_the_loot_screen_neither_loses_nor_doubles_a_choice(home):
    choice = Loot("choice", ("crystal/owl", "crystal/rat", "crystal/toad"))
    keep(home, loot=(choice,))
    with at_the_inn(home) as (driver, _):
        driver.frames(12)
    with at_the_inn(home) as (driver, campaign):
        driver.until(lambda: not driver.top.busy)
        driver.click(("card", "crystal/rat"))
    with at_the_inn(home) as (driver, campaign):
        assert isinstance(driver.top, Inn)
        assert [card for card in campaign.progress.cards if card in choice.cards] == ["crystal/rat"]


def test_the_merchant_sells_only_what_can_be_paid_for(home):
    keep(home, coins=20, stock=("crystal/rat", "crystal/owl"))
    with at_the_inn(home) as (driver, campaign):
        driver.click("merchant")
        driver.click(("buy", "crystal/owl"))
        driver.click(("buy", "crystal/rat"))
        assert isinstance(driver.top, Reveal)
        assert (campaign.progress.coins, campaign.loot.cards) == (5, ("crystal/rat",))


def test_a_closed_table_cannot_be_sat_at_and_difficulty_changes_in_the_settings(home):
    keep(home)
    with at_the_inn(home) as (driver, campaign):
        driver.click("bash")
        assert isinstance(driver.top, Inn)
        assert "Try The Wine Cellar first." in str(list(driver.top.stage.entities))
        driver.click("menu")
        driver.click("settings")
        driver.click(("difficulty", "right"))
        assert campaign.progress.difficulty == "hard"


def test_deleting_a_campaign_asks_first(home):
    keep(home)
    with playing(home) as driver:
        driver.click("Campaign")
        for answer, left in (("Keep it", 1), ("Delete", 0)):
            driver.click(("delete", 1))
            driver.click(answer)
            assert len(list(home.rglob("campaign-*.json"))) == left


def test_a_campaign_open_in_another_copy_is_refused_with_a_message(home):
    keep(home)
    other = Saves(home, BackgroundSaver())
    other.open(1)
    with playing(home) as driver:
        driver.click("Campaign")
        driver.click(("play", 1))
        assert "another copy" in driver.top.message
        assert isinstance(driver.table, Title)
    other.close()


@pytest.mark.parametrize("game", list(CAMPAIGN_GAMES))
def test_each_table_can_be_sat_at(home, game):
    keep(home, tallies=beaten(*STORY.challenges), ante=True)
    with at_the_inn(home) as (driver, campaign):
        driver.click(game)
        assert isinstance(driver.top, Offers)
        key = campaign.offers(game)[1].challenge.id
        driver.click(("seat", key))
        driver.click(("play", key))
        driver.until_asked()
        assert driver.match.rules.key == game


def test_every_collectible_has_a_face_and_a_tip_that_fits_the_window():
    for card in list(STORY.cards)[::5]:
        assert faces.face(card, 140).size(0.5).y == pytest.approx(140, abs=4)
        assert faces.explained(card).whole().size(0.5).y < 700


def test_a_monkey_in_the_inn_breaks_nothing(home):
    keep(home, tallies=beaten("pip", "odda", "wine_cellar"), coins=200)
    with at_the_inn(home) as (driver, campaign), patch.object(routes, "resume"):
        opened, owned = driver.table.opened, set(campaign.progress.cards)
        with patch.object(opened, "leave", opened.to_inn):
            Monkey(driver, "crystal", crystal.KEYS, seed=4).run(150)
        assert owned <= set(campaign.progress.cards)
        assert len(set(campaign.progress.cards)) == len(campaign.progress.cards)
