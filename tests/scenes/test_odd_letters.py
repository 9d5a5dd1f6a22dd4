"""Names with nothing to see, and letters that no font has."""

import pygame
import pytest

from game.content.decklists import DeckList
from game.content.faults import ContentError
from game.content.registry import active_shelf
from game.scenes import routes
from game.scenes.inn.campaigns import NewCampaign, open_campaigns
from game.tools.checking import check
from tests.content.mods import making
from tests.scenes.binder.visit import building, write
from tests.scenes.driver import playing
from tests.scenes.inn.test_inn import keep

BLANK = "\ufe0f"


def card(name, flavour=""):
    return f"""
        game = "crystal"
        [member.eft]
        name = "{name}"
        flavour = "{flavour}"
        portrait = "crystal/fox"
        rarity = "common"
        numbers = [3]
        effects = [{{ do = "gold", amount = 1 }}]
    """


def test_a_new_campaign_needs_a_name_that_shows_and_is_warned_of_boxes(home):
    with playing(home) as driver:
        driver.click("Campaign")
        write(driver, BLANK)
        driver.key(pygame.K_RETURN)
        assert isinstance(driver.top, NewCampaign)
        write(driver, "Мира")
        assert not driver.sees(("name", "boxes"))
        write(driver, "星")
        assert driver.sees(("name", "boxes"))
        driver.move(("difficulty", "right"))
        assert not driver.sees(("name", "boxes"))


def test_a_stored_campaign_with_a_blank_name_is_listed(home):
    keep(home, name=BLANK)
    with playing(home) as driver:
        open_campaigns(driver.app, latest=False)
        driver.frames()
        assert driver.top.stage.rect(("name", 1)).w > 10


def test_a_stored_deck_with_a_blank_name_can_be_edited_but_no_other_is_given_one(home):
    deck = DeckList(BLANK, ("fighter", "dog"))
    with building(home, decks={"crystal": (deck,)}) as (driver, campaign):
        driver.click(("line", "dog"))
        driver.click("New")
        write(driver, "\u3164")
        driver.click("OK")
        assert driver.top.refusal == "Give the deck a name."
        assert campaign.decks("crystal") == (DeckList(BLANK, ("fighter",)),)


def test_check_refuses_a_blank_name_which_the_game_still_opens(home):
    making.write(home / "mods" / "workshop", {"eft.toml": card(BLANK)})
    with pytest.raises(ContentError, match=r"eft.toml: member.eft.name: has nothing to see"):
        check(home / "mods" / "workshop")
    with playing(home) as driver:
        assert active_shelf("crystal").members["eft"].name == BLANK
        routes.open_workshop(driver.app)
        driver.frames()
        driver.click("My cards")
        assert driver.sees(("card", "eft"))


def test_check_and_the_mods_screen_name_the_letters_that_need_a_system_font(home):
    folder = home / "mods" / "stars"
    making.write(folder, {"eft.toml": card("Мира ♥", "Ωmega 星") + "# 月"})
    for path in (folder, folder / "eft.toml"):
        (note,) = (line for line in check(path) if "fonts" in line)
        assert "member.eft.flavour: the game's fonts lack '星'. No font on this machine" in note
    with playing(home) as driver:
        routes.open_mods(driver.app)
        driver.frames()
        assert any("星" in repr(look.picture) for _, _, look in driver.top.stage.shown())
