import multiprocessing

import pygame
import pytest
from pygame import Vector2

from game.content.decklists import DeckList
from game.content.registry import active_shelf
from game.lab import deck_tester
from game.scenes.binder.builder import DeckBuilder
from game.scenes.binder.deck_toolbar import DeckNamePanel
from game.scenes.inn.offers import Offers
from game.scenes.overlay import Dialog
from tests.scenes.binder.visit import building, on_disk, picture, shown, starter, write
from tests.scenes.monkey import Monkey

SMALL = DeckList("Small", ("fighter", "dog", "goose", "cricket"))
OWN = {"decks": {"crystal": (SMALL,)}}


def test_clicks_and_drags_edit_the_deck_and_quitting_loses_nothing(home):
    with building(home, **OWN) as (driver, campaign):

        def cards():
            return campaign.decks("crystal")[0].cards

        driver.click(("kind", "right"))  # heroes
        driver.click(("order", "right"))  # by name
        driver.click(("card", "mage"))
        assert cards() == ("mage", "dog", "goose", "cricket")
        driver.click(("kind", "left"))
        write(driver, "hoarding OWL")
        assert shown(driver, "card") == {"owl"}
        driver.drag(("card", "owl"), ("line", "goose"))
        assert cards() == ("mage", "dog", "goose", "cricket", "owl")
        driver.click("undo")
        driver.drag(("card", "owl"), Vector2(400, 500))
        assert cards() == ("mage", "dog", "goose", "cricket")
        driver.drag(("card", "owl"), "verdict")
        driver.drag(("line", "dog"), Vector2(400, 500))
        driver.drag(("line", "goose"), "verdict")
        driver.click(("line", "cricket"))
    assert on_disk(home).decks("crystal") == (DeckList("Small", ("mage", "goose", "owl")),)


def test_a_partys_order_is_changed_by_its_arrows_or_by_dragging(home):
    with building(home, **OWN) as (driver, campaign):
        driver.click(("move", "cricket"))
        assert campaign.decks("crystal")[0].cards == ("fighter", "dog", "cricket", "goose")
        driver.click(("move", "dog"))
        assert campaign.decks("crystal")[0].cards == ("fighter", "cricket", "goose", "dog")
        driver.drag(("line", "dog"), ("line", "cricket"))
        driver.drag(("line", "goose"), ("line", "fighter"))
    assert on_disk(home).decks("crystal")[0].cards == ("fighter", "dog", "cricket", "goose")


def test_a_drop_on_a_full_deck_replaces_the_card_under_it(home):
    with building(home, "bash") as (driver, campaign):
        old, *rest = starter("bash").cards
        new = min(shown(driver, "card") - {old, *rest})
        driver.drag(("card", new), ("line", old))
        assert campaign.decks("bash")[0].cards == (new, *rest)


def test_the_keyboard_alone_finds_adds_and_removes_a_card(home):
    with building(home, **OWN) as (driver, campaign):
        write(driver, "hoarding")
        driver.key(pygame.K_RETURN, pygame.K_RETURN)
        assert campaign.deck("crystal").cards == (*SMALL.cards, "owl")
        driver.key(pygame.K_DELETE, pygame.K_ESCAPE)
        assert campaign.deck("crystal") == SMALL
        driver.top.cursor.focus(("line", "goose"))
        driver.key(pygame.K_RETURN)
        assert driver.top.cursor.over == ("line", "cricket")
        first = shown(driver, "card")
        driver.key(pygame.K_PAGEDOWN)
        assert len(first | shown(driver, "card")) == 20
        assert driver.top.cursor.over[0] == "card"
        driver.key(pygame.K_ESCAPE)
        driver.click("Leave it")
        assert isinstance(driver.top, Offers)


def test_backspace_takes_a_card_out_but_not_by_running_past_the_search(home):
    with building(home, **OWN) as (driver, campaign):
        driver.move(("line", "dog"))
        write(driver, "owl")
        driver.key(pygame.K_LEFT, pygame.K_DELETE)
        assert driver.top.field.text == "ow"
        driver.key(*[pygame.K_BACKSPACE] * 4)
        assert campaign.deck("crystal") == SMALL
        driver.move(("line", "goose"))
        driver.key(pygame.K_BACKSPACE)
        assert {*SMALL.cards} - {*campaign.decks("crystal")[0].cards} == {"goose"}


def test_filters_and_orders_combine(home):
    with building(home, "bash") as (driver, _):
        driver.click(("kind", "left"))
        driver.click(("rarity", "right"))
        driver.click(("order", "right"))
        cards = active_shelf("bash").cards.values()
        names = sorted(card.name for card in cards if card.is_spell and card.rarity == "common")
        assert [entry.card.name for entry in driver.top.found] == names != []
        write(driver, "{no such card}")
        assert driver.sees("none")


def test_a_fourth_copy_is_refused(home):
    decks = {"shards": (DeckList("Foxes", ("pim",)),)}
    with building(home, "shards", decks=decks) as (driver, campaign):
        write(driver, "cinder fox")
        for _ in range(4):
            driver.click(("card", "cinder_fox"))
        assert campaign.decks("shards")[0].cards.count("cinder_fox") == 3
        driver.click(("card", "cinder_fox"), button=3)
        assert campaign.decks("shards")[0].cards.count("cinder_fox") == 2


def test_every_reason_is_given_and_leaving_says_what_will_be_played(home):
    broken = DeckList("Broken", ("dog", "dog", "from_the_future"))
    with building(home, decks={"crystal": (broken,)}) as (driver, campaign):
        reasons = picture(driver, "faults")
        driver.click("down")
        reasons += picture(driver, "faults")
        for part in ("from_the_future", "one hero", "3 to 5 members", "twice"):
            assert part in reasons
        driver.click("use")
        assert "Mend the faults" in driver.tip()
        driver.click("Back")
        assert starter("crystal").name in driver.top.message
        driver.click("Keep editing")
        driver.click(("line", "from_the_future"))
        assert campaign.decks("crystal")[0].cards == ("dog", "dog")


def test_the_rolls_follow_the_deck(home):
    numbers = active_shelf("crystal").members["cricket"].numbers
    assert numbers == (1, 2, 3)
    with building(home, decks={"crystal": (DeckList("One", ("cricket",)),)}) as (driver, _):
        assert "75%" in picture(driver, "share")  # 1 - (3/6)^2
        assert picture(driver, ("total", 2)) == "total(2, 1)"
        driver.click(("line", "cricket"))
        assert " 0%" in picture(driver, "share")


def test_decks_are_made_renamed_chosen_and_deleted(home):
    with building(home, **OWN) as (driver, campaign):
        driver.click("Copy")
        driver.click("Paste")
        assert campaign.decks("crystal") == (SMALL, DeckList("Small 2", SMALL.cards))
        driver.click("Rename")
        write(driver, "Small")
        driver.key(pygame.K_RETURN)
        assert isinstance(driver.top, DeckNamePanel)
        assert "already" in driver.top.refusal
        write(driver, " {gold}")
        driver.key(pygame.K_RETURN)
        assert "Small {gold}" in picture(driver, ("deck", "value"))
        driver.click("use")
        assert campaign.deck("crystal").name == "Small {gold}"
        driver.click("Edit decks")
        driver.click("New")
        driver.key(pygame.K_RETURN)
        for answer, left in (("Keep it", 3), ("Delete", 2)):
            driver.click("Delete")
            driver.click(answer)
            assert len(campaign.decks("crystal")) == left
        assert driver.top.editor.deck.name == "Small {gold}"


def test_a_paste_says_what_it_could_not_read(home):
    with building(home, **OWN) as (driver, campaign):
        for text, told in (
            ("", "no cards"),
            ("Fighter\n" * 500, "too much"),
            ("# Mine\nFighter\nYard Goos", "Yard Goose"),
        ):
            pygame.scrap.put_text(text)
            driver.click("Paste")
            assert isinstance(driver.top, Dialog)
            assert told in driver.top.message
            driver.click("OK")
        assert campaign.decks("crystal") == (SMALL, DeckList("Mine", ("fighter",)))


def test_a_deck_of_every_card_can_be_paged_through(home):
    cards = tuple(active_shelf("shards").collectibles)
    with building(home, "shards", decks={"shards": (DeckList("All", cards),)}) as (driver, _):
        listed = set()
        while not (page := shown(driver, "line")) <= listed:  # until the first comes round again
            listed |= page
            driver.click("more_lines")
        assert listed == set(cards)


class BuilderMonkey(Monkey):
    def __init__(self, driver, campaign, game):
        keys = (pygame.K_DELETE, pygame.K_PAGEUP, pygame.K_PAGEDOWN)
        super().__init__(driver, game, keys, seed=1)
        self.campaign = campaign

    def wander_back(self):
        app = self.driver.app
        if not any(isinstance(scene, DeckBuilder) for scene in app.scenes):
            app.open(DeckBuilder(app, self.campaign, self.game))
            self.driver.frames()


@pytest.mark.parametrize("game", ["crystal", "shards"])
def test_whatever_a_monkey_does_is_in_the_save(home, game):
    with building(home, game) as (driver, campaign):
        before = campaign.progress.decks
        BuilderMonkey(driver, campaign, game).run(100)
        assert campaign.progress.decks != before
    assert on_disk(home).progress.decks == campaign.progress.decks


@pytest.fixture
def few_games(monkeypatch):
    monkeypatch.setattr(deck_tester, "GAMES", 4)


def test_a_test_is_played_in_another_process_and_can_be_stopped(home, few_games):
    with building(home) as (driver, campaign):
        others = set(multiprocessing.active_children())
        driver.click("Test this deck")
        driver.click("run")
        assert set(multiprocessing.active_children()) == others
        driver.click(("rival", "right"))
        (process,) = set(multiprocessing.active_children()) - others
        process.join(60)
        driver.until(lambda: not driver.top.games.running)
        rival = [offer for offer in campaign.offers("crystal") if not offer.locked]
        rival = next(o.challenge for o in rival if o.challenge.portrait in picture(driver, "face"))
        matchup = campaign.matchup(rival.id, seat="ai:normal")
        won = sum(deck_tester.wins(matchup, number) for number in range(4))
        assert f"Wins {25 * won}%" in picture(driver, "rate")
        assert "after 4 games" in picture(driver, "margin")
        driver.click("run")
        driver.key(pygame.K_ESCAPE)
        assert isinstance(driver.top, DeckBuilder)
        assert set(multiprocessing.active_children()) == others
