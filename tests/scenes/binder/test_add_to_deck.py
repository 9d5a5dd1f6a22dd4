from contextlib import contextmanager

import pytest

from game.campaign.progress import Loot
from game.content.decklists import DeckList
from game.content.registry import active_shelf
from game.scenes.inn.offers import Offers
from game.scenes.inn.reveal import Reveal
from tests.scenes.binder.visit import EVERYTHING, on_disk, shown, starter
from tests.scenes.inn.test_inn import at_the_inn, keep


@contextmanager
def using(home, *won, **changes):
    """The first of some prizes has been turned over, and its main button pressed."""
    keep(home, **EVERYTHING | changes, loot=tuple(Loot("prize", (card,)) for card in won))
    with at_the_inn(home) as (driver, campaign):
        driver.until(lambda: driver.sees("use_it"), limit=50)
        driver.click("use_it")
        driver.wait()
        yield driver, campaign


def test_a_prize_is_in_play_three_clicks_later(home):
    party = DeckList("Mine", ("fighter", "dog", "pony", "goose", "beetle", "cricket"))
    with using(home, "crystal/owl", decks={"crystal": (party,)}) as (driver, campaign):
        assert shown(driver, "old") == set(party.cards[1:])
        assert not driver.sees("add")
        driver.click(("old", "goose"))
        driver.frames()
        driver.click(("play", min(shown(driver, "play"))))
        members = [member.id for member in campaign.sitting.match.setup.decks[0].party]
        assert members == ["dog", "pony", "owl", "beetle", "cricket"]


def test_a_card_is_just_added_where_there_is_room(home):
    small = DeckList("Small", starter("shards").cards[:1] + ("cinder_fox",) * 3)
    with using(home, "shards/gilded_halo", decks={"shards": (small,)}) as (driver, _):
        driver.click("add")
    assert on_disk(home).deck("shards").cards == small.cards + ("gilded_halo",) * 3


def test_no_swap_makes_a_deck_illegal(home):
    cards = active_shelf("bash").cards
    hired = [key for key in cards if not cards[key].is_spell][:5]
    *spells, new = [key for key in cards if cards[key].is_spell][:5]
    deck = DeckList("Thin", (*hired, *spells))
    with using(home, f"bash/{new}", decks={"bash": (deck,)}) as (driver, campaign):
        driver.click(("old", hired[0]))
        assert campaign.deck("bash") == deck
        driver.click(("old", spells[0]))
        assert campaign.deck("bash").cards == (*hired, new, *spells[1:])


def test_an_unfinished_deck_is_not_overwritten_by_the_borrowed_one(home):
    lent = starter("crystal")
    unfinished = DeckList(lent.name, ("owl",))
    with using(home, "crystal/mage", decks={"crystal": (unfinished,)}) as (driver, campaign):
        driver.click(("old", lent.cards[0]))
        made = DeckList(f"{lent.name} 2", ("mage", *lent.cards[1:]))
        assert campaign.decks("crystal") == (unfinished, made)
        assert campaign.deck("crystal") == made


@pytest.mark.parametrize("card", ["daggers/eddie", "fortress/rattle"])
def test_a_leader_goes_to_the_table_once_the_other_prizes_are_seen(home, card):
    game, _, key = card.partition("/")
    with using(home, card, "crystal/owl") as (driver, campaign):
        assert campaign.deck(game).cards == (key,)
        assert isinstance(driver.top, Reveal)
        driver.until(lambda: driver.sees("keep_it"), limit=50)
        driver.click("keep_it")
        driver.frames()
        assert isinstance(driver.top, Offers)
        assert shown(driver, "tile") <= {offer.challenge.id for offer in campaign.offers(game)}
