import shutil

import pytest

from game.content.decklists import DeckList
from game.content.players import Player
from game.content.registry import active_shelf, unmodded
from game.content.shelf import ANY_DECK, Choices
from game.paths import EXAMPLE_MOD
from game.scenes import routes
from game.storage.players import Roster, roster_file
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
        driver.click(("deck", 1))
        driver.click(("deck", own))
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


def test_a_damaged_campaign_does_not_stop_free_play(home):
    keep(home)
    next(home.rglob("campaign-1.json")).write_text("{")
    with playing(home) as driver:
        routes.to_setup(driver.app, "crystal", PEOPLE)
        driver.frames()
        driver.click(("deck", 0))
        driver.click(("deck", "rush"))
        assert driver.top.decks[0] == "rush"


@pytest.mark.parametrize("game", ["crystal", "bash", "shards"])
def test_a_deck_is_built_from_every_card_played_and_kept_for_its_player(home, game):
    shelf, fen = active_shelf(game), Player("fen", "Fen")
    roster_file(home).save(Roster().with_player(fen))
    with playing(home) as driver:
        routes.to_setup(driver.app, game, PEOPLE)
        driver.frames()
        driver.click(("deck", 1))
        driver.click("Build a deck")
        assert {entry.card.id for entry in driver.top.found} == set(shelf.collectibles)
        editor = driver.top.editor
        old = editor.deck.cards[-1]
        unused = (key for key in shelf.collectibles if key not in editor.deck.cards)
        cards = next(each for key in unused if not editor.faults(each := editor.swapped(old, key)))
        editor.edit(cards)
        driver.click("use")
        driver.click("Start")
        built = driver.table.match.sitting.choices.lists[1]
    assert built.cards == cards
    assert roster_file(home).load().decks == {"fen": {game: (built,)}}


def test_the_builder_offers_the_cards_of_a_mod(home):
    shutil.copytree(EXAMPLE_MOD, home / "mods" / "example")
    with playing(home) as driver:
        routes.to_setup(driver.app, "crystal")
        driver.frames()
        driver.click(("deck", 0))
        driver.click("Build a deck")
        assert {entry.card.id for entry in driver.top.found} > set(unmodded("crystal").collectibles)
        driver.click("Test this deck")
        assert driver.top.games.running


def test_a_deck_that_only_a_house_rule_allows_is_offered_and_played_under_it(home):
    own = DeckList("Knives", ("pim", *["ember_knife"] * 9))
    keep(home, **EVERYTHING, decks={"shards": (own,)})
    choices = Choices(PEOPLE.seats, PEOPLE.decks, {"house_rules": "designer"})
    with playing(home) as driver:
        routes.to_setup(driver.app, "shards", choices)
        driver.frames()
        driver.click(("deck", 1))
        driver.click(("deck", own))
        driver.click("Start")
        assert driver.match.setup.decks[1].cards == own.cards[1:]
