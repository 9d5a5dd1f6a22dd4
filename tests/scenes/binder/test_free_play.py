import pytest

from game.content.decklists import DeckList
from game.content.registry import active_shelf
from game.content.shelf import ANY_DECK, Choices
from game.scenes import routes
from tests.scenes.binder.visit import EVERYTHING, shown, starter
from tests.scenes.driver import playing
from tests.scenes.inn.test_inn import keep

PEOPLE = Choices(("human", "human"), (ANY_DECK, ANY_DECK))


@pytest.mark.parametrize("game", ["crystal", "bash", "shards"])
def test_a_campaign_deck_lasts_through_continue_rematch_and_a_new_set_up(home, game):
    own = DeckList("Mine {gold}", starter(game).cards)
    keep(home, **EVERYTHING, decks={game: (DeckList("Unfinished", ()), own)})
    with playing(home) as driver:
        routes.to_setup(driver.app, game, PEOPLE)
        driver.frames()
        driver.click((("deck", 1), "right"))
        assert shown(driver, "own") == set(own.cards)
        driver.click("Start")
    with playing(home) as driver:
        routes.resume(driver.app, game)
        again = driver.table.match.sitting.rematch(5)
        assert again.match.setup.decks[1].name == own.name
        assert again.choices.lists == (None, own)
        routes.to_setup(driver.app, game, again.choices)
        driver.frames()
        assert driver.top.decks == [ANY_DECK, own]
        driver.click((("who", 1), "right"))
        assert driver.top.decks == [ANY_DECK, ANY_DECK]


def test_a_damaged_campaign_does_not_stop_free_play(home):
    keep(home)
    next(home.rglob("campaign-1.json")).write_text("{")
    with playing(home) as driver:
        routes.to_setup(driver.app, "crystal", PEOPLE)
        driver.frames()
        driver.click((("deck", 0), "right"))
        assert driver.top.decks[0] in active_shelf("crystal").deck_names


def test_a_deck_that_only_a_house_rule_allows_is_offered_and_played_under_it(home):
    own = DeckList("Knives", ("pim", *["ember_knife"] * 9))
    keep(home, **EVERYTHING, decks={"shards": (own,)})
    choices = Choices(PEOPLE.seats, PEOPLE.decks, {"house_rules": "designer"})
    with playing(home) as driver:
        routes.to_setup(driver.app, "shards", choices)
        driver.frames()
        for _ in range(2):  # past the borrowed deck
            driver.click((("deck", 1), "right"))
        driver.click("Start")
        assert driver.match.setup.decks[1].cards == own.cards[1:]
