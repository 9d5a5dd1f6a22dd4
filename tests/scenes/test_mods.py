"""The Mods screen, and other screens with mods that come and go."""

import pygame
import pytest

from game.campaign.saves import Saves
from game.content.decklists import DeckList
from game.content.mods.active import active
from game.content.mods.example import copy_example
from game.content.registry import active_shelf
from game.lab.deck_tester import DeckTester
from game.scenes import routes
from game.scenes.binder.builder import DeckBuilder
from game.scenes.inn.offers import Offers
from game.scenes.inn.open_campaign import OpenCampaign
from game.scenes.mods import screen
from game.ui.art import portrait
from tests.campaign.inn import take_all, win
from tests.content.mods.making import member, png, write, zipped
from tests.scenes.driver import playing
from tests.scenes.layout import overflows


def words(driver):
    return " ".join(repr(look.picture) for _, _, look in driver.top.stage.shown())


def test_the_example_is_added_switched_off_and_stays_off(home, monkeypatch):
    monkeypatch.setattr(screen.desktop, "show", (shown := []).append)
    with playing(home) as driver:
        routes.open_mods(driver.app)
        driver.frames()
        driver.click("Open folder")
        assert shown == [home / "mods"]
        driver.click("Add the example")
        assert "wisp" in active_shelf("crystal").members
        driver.click(("switch", 0))
        assert "wisp" not in active_shelf("crystal").members
        driver.key(pygame.K_ESCAPE)
        assert len(driver.app.scenes) == 1
    with playing(home):
        assert active() == ()


def test_a_dropped_zip_is_installed_packed_again_and_replaced_only_when_asked(home, tmp_path):
    def drop(content):
        file = write(tmp_path / "post", {"pond.zip": content}) / "pond.zip"
        driver.post(pygame.DROPFILE, file=str(file))
        driver.frames()

    with playing(home) as driver:
        drop(b"PK")
        assert "not a whole zip" in driver.top.message
        assert not (home / "mods" / "pond.zip").exists()
        drop(zipped({"a.toml": member()}))
        assert active_shelf("crystal").members["newt"].name == "Newt"
        driver.click("Pack as a zip")
        assert (home / "packed" / "pond.zip").is_file()
        drop(zipped({"a.toml": member(name="Eft")}))
        assert active_shelf("crystal").members["newt"].name == "Newt"
        driver.click("Replace it")
        assert active_shelf("crystal").members["newt"].name == "Eft"


def test_every_error_can_be_read_at_any_text_size_and_reload_takes_up_the_mended_files(home):
    cards = {f"z/{n}.toml": member(f"eft{n}", do=f"slip{n}x") for n in range(12)}
    write(home / "mods", cards | {f"{'W' * 60}{n}/goose.png": png() for n in range(6)})
    with playing(home) as driver:
        driver.app.change_settings(text_size=150)
        driver.frames()
        driver.click("Open Mods")
        read = ""
        for _ in range(12):
            assert not overflows(driver.top)
            read += words(driver)
            driver.top.scroll(-1)
        assert all(f"slip{n}x" in read for n in range(12))

        goose = portrait("crystal/goose", 20)
        assert goose.at(1).get_at((10, 10)).r > 240
        write(home / "mods", dict.fromkeys(cards, 'game = "crystal"') | {"z/0.toml": member()})
        write(home / "mods", {f"{'W' * 60}5/goose.png": png("blue")})
        driver.key(pygame.K_F5)
        assert "newt" in active_shelf("crystal").members
        assert goose.at(1).get_at((10, 10)).b > 240


def test_a_mods_rival_and_cards_are_in_the_inn_and_the_builder_opens_without_them(home):
    copy_example(home / "mods" / "fen")
    wispy = DeckList("Wispy", ("fighter", "wisp", "dog", "goose"))

    def visit(app, campaign):
        for scene in (
            Offers(OpenCampaign(app, saves, campaign), "crystal"),
            DeckBuilder(app, campaign, "crystal"),
        ):
            app.open(scene)
            driver.frames()
            if isinstance(scene, Offers):
                assert ("Stand-in" in words(driver)) == (not active())
        assert driver.sees(("line", "wisp"))
        assert wispy in campaign.decks("crystal")
        return [offer.challenge.id for offer in campaign.offers("crystal")]

    with playing(home) as driver:
        saves = Saves(home, driver.app.saver)
        campaign = saves.create("Wren", 1)
        win(campaign, "mother_reed")
        take_all(campaign)
        campaign.choose_deck("crystal", campaign.save_deck("crystal", wispy).name)
        assert "mother_reed" in visit(driver.app, campaign)
        matchup = campaign.matchup("mother_reed", seat="random")
        tester = DeckTester(matchup, 1)
        while tester.running:
            tester.poll()
        assert tester.played == 1

        routes.to_title(driver.app)
        driver.app.mods.turn("fen", driver.app.saver, on=False)
        screen.reload_mods(driver.app)
        assert "mother_reed" not in visit(driver.app, saves.open(1))
        saves.close()


@pytest.mark.parametrize(("folder", "is_noted"), [("workshop", False), ("by hand", True)])
def test_only_a_mod_made_by_hand_is_told_to_add_a_picture_file(home, folder, is_noted):
    write(home / "mods" / folder, {"newt.toml": member("newt")})
    with playing(home) as driver:
        driver.app.mods.load()
        driver.click("Mods")
        assert ("newt.png" in words(driver), "1 note" in words(driver)) == (is_noted, is_noted)
