import pygame

from game.scenes.binder.book import Binder
from game.scenes.binder.builder import DeckBuilder
from game.scenes.inn.room import Inn
from game.tools.bench.binder import turned_pages
from game.ui.picture import PICTURE_CACHE
from tests.scenes.binder.visit import picture, starter
from tests.scenes.driver import playing
from tests.scenes.inn.test_inn import STORY, at_the_inn, keep


def cards_on_show(driver):
    return [key for key in driver.top.stage.entities if key in STORY.cards]


def test_every_card_has_one_place_and_the_tabs_count_what_is_owned(home):
    keep(home)
    with at_the_inn(home) as (driver, _):
        driver.app.change_settings(reduced_motion=True)
        driver.click("binder")
        assert f"{len(STORY.tables['crystal'].lent)}/100" in picture(driver, ("tab", "crystal"))
        seen = cards_on_show(driver)
        for _ in driver.top.spreads[1:]:
            driver.key(pygame.K_RIGHT)
            seen += cards_on_show(driver)
        assert sorted(seen) == sorted(STORY.cards)
        driver.key(pygame.K_ESCAPE)
        assert isinstance(driver.top, Inn)


def test_cards_are_painted_one_a_frame_and_a_missing_one_says_where_it_is(home):
    keep(home)
    with at_the_inn(home) as (driver, _):
        PICTURE_CACHE.clear()
        driver.click("binder")
        waiting = []
        for _ in range(13):
            waiting.append(sum("hollow" in picture(driver, key) for key in cards_on_show(driver)))
            driver.frames()
        assert waiting[:11] == list(range(waiting[0], waiting[0] - 11, -1))
        assert waiting[-1] == 0
        assert picture(driver, f"crystal/{starter('crystal').cards[0]}").startswith("mounted")
        prize = next(key for key in cards_on_show(driver) if key in STORY.prizes)
        assert f"The prize for beating {STORY.prizes[prize].name}" in picture(driver, prize)
        driver.move(prize)
        driver.frames(7)
        assert driver.sees(("tip", prize))


def test_a_tab_turns_the_leaf_and_the_builder_opens_from_the_book(home):
    keep(home)
    with at_the_inn(home) as (driver, _):
        driver.click("binder")
        driver.click(("tab", "daggers"))
        assert driver.sees("leaf")
        driver.until(lambda: not driver.top.busy, skipping=False, limit=20)
        assert not driver.sees("leaf")
        assert {key.partition("/")[0] for key in cards_on_show(driver)} == {"daggers"}
        driver.click("Edit decks")
        assert isinstance(driver.top, DeckBuilder)


def test_the_benchmark_turns_pages(home, monkeypatch):
    turns, turn_to = [], Binder.turn_to
    monkeypatch.setattr(Binder, "turn_to", lambda *args: (turns.append(args[1]), turn_to(*args)))
    with playing(home) as driver:
        assert turned_pages(driver.app, 200).count == 200
    assert turns[0] == 1


def test_the_binder_opens_at_the_card_won_last(home):
    keep(home, cards=(*STORY.tables["crystal"].lent, "crystal/thief", "crystal/imp"))
    with at_the_inn(home) as (driver, _):
        driver.click("binder")
        assert "crystal/imp" in cards_on_show(driver)
