from datetime import date

import pygame
import pytest

from game.campaign.saves import Saves
from game.rules.dream import floors, seeds
from game.rules.dream.state import Bout, Offer
from game.scenes import routes
from game.scenes.dream.ending import Ending
from game.scenes.dream.open_dream import OpenDream
from game.scenes.dream.screen import DreamScreen
from game.scenes.inn.open_campaign import OpenCampaign
from game.storage.dream_diary import Diary, diary_file
from game.storage.dreams import Dream, dream_file
from tests.rules.dream.runs import LAND, given, in_the_maze
from tests.scenes.driver import playing

FIVE = ("cricket", "dog", "rat", "pony", "toad")


@pytest.fixture
def driver(home, unpainted):
    with playing(home) as driver:
        yield driver


def dreaming(driver, run):
    opened = OpenDream(driver.app, Dream(run), Diary(), lambda: routes.to_title(driver.app))
    opened.show()
    settle(driver)
    return opened


def settle(driver):
    driver.frames(2)
    driver.until(lambda: not driver.top.busy)
    driver.wait()


def party(run):
    return tuple(member.id for member in run.deck.party)


def test_a_typed_seed_begins_that_dream_and_continue_returns_to_it(driver, home):
    driver.click("dream")
    driver.click("seed")
    driver.post(pygame.TEXTINPUT, text="12 345")
    driver.click("sleep")
    settle(driver)
    driver.key(pygame.K_1)
    run = driver.top.opened.run
    assert run.terms.seed == 12345
    routes.to_title(driver.app)
    assert driver.app.saver.catch_up()
    assert dream_file(home).load().run == run
    driver.frames()
    driver.click("continue")
    assert driver.top.opened.run == run


def test_a_locked_hero_cannot_sleep(driver):
    driver.click("dream")
    driver.click(("hero", "captain"))
    driver.click("sleep")
    assert not isinstance(driver.top, DreamScreen)


def test_a_number_key_takes_a_way(driver):
    opened = dreaming(driver, in_the_maze())
    last = max(ways := floors.ways(opened.run.floor))
    driver.key(pygame.K_0 + len(ways))
    assert opened.run.floor.tiles[-1].cell == last


def test_a_card_for_a_full_party_asks_who_leaves_or_is_dropped_on_them(driver):
    run = given(in_the_maze(party=FIVE), "card", 3)
    expected = ("cricket", run.step.wares[2].member.id, "rat", "pony", "toad")
    opened = dreaming(driver, run)
    driver.click(("ware", 2))
    assert party(opened.run) == FIVE
    driver.click(("place", 1))
    assert party(opened.run) == expected
    opened = dreaming(driver, run)
    driver.drag(("ware", 2), ("place", 1))
    assert party(opened.run) == expected


def test_members_change_places(driver):
    opened = dreaming(driver, in_the_maze(party=FIVE))
    driver.drag(("place", 0), ("place", 4))
    assert party(opened.run) == ("toad", "dog", "rat", "pony", "cricket")


def test_the_forge_changes_the_card_that_was_chosen(driver):
    opened = dreaming(driver, given(in_the_maze(party=FIVE), "forge"))
    driver.click(("place", 2))
    driver.key(pygame.K_1)
    assert [member.forged for member in opened.run.deck.party] == [0, 0, 1, 0, 0]


@pytest.mark.parametrize(("concedes", "screen"), [(1, DreamScreen), (0, Ending)])
def test_a_match_leads_on_or_wakes_the_dreamer(driver, home, concedes, screen):
    opened = dreaming(driver, given(in_the_maze(), "rival"))
    assert isinstance(opened.run.step, Bout)
    driver.click("play")
    driver.until_asked()
    opened.dream.sitting.match.concede(concedes)
    driver.table.match.catch_up()
    driver.until(lambda: isinstance(driver.top, screen))
    assert driver.app.saver.catch_up()
    assert dream_file(home).exists() == bool(concedes)
    assert len(diary_file(home).load().runs) == 1 - concedes


def test_a_keepsake_reaches_its_own_campaigns_binder(driver, home):
    saves = Saves(home, driver.app.saver)
    inn = OpenCampaign(driver.app, saves, saves.create("Ann", 5))
    run = in_the_maze(party=("genie", "dog", "rat"), terms={"bed": inn.campaign.progress.seed})
    opened = dreaming(driver, given(run, "keepsake"))
    assert isinstance(opened.run.step, Offer)
    driver.click(("ware", 0))
    inn.to_inn()
    assert "crystal/genie" in inn.campaign.progress.cards
    assert driver.app.saver.load(diary_file(home)).keepsakes == ()
    saves.close()


def test_the_daily_challenge_leads_to_the_days_dream(driver):
    driver.click("daily")
    driver.click("dream")
    assert driver.top.opened.run.terms == seeds.daily_terms(LAND, date.today().isoformat())
