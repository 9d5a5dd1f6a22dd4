import json
from unittest.mock import patch

import pygame
import pytest

from game.content import files, registry
from game.content.shelf import Choices
from game.scenes import routes
from game.scenes.menus.setup import MatchSetup
from game.scenes.menus.title import Title
from game.scenes.overlay import Dialog
from game.scenes.table.base import TableScreen
from game.scenes.table.result import ResultPanel
from game.storage.settings import settings_file
from game.storage.sittings import Sitting
from game.ui.sound import NO_DEVICE
from tests.scenes.driver import playing
from tests.scenes.players.crystal import pass_the_round


def leave_a_game_in_round_2(home):
    with playing(home, "crystal") as driver:
        pass_the_round(driver)
    return home / "matches" / "crystal.json"


def test_from_the_title_to_a_table_by_mouse(home):
    with playing(home) as driver:
        assert not driver.sees("Continue")
        for key in ("Free play", "crystal", ("who", 1, "ai:hard"), ("deck", 0)):
            driver.click(key)
        driver.click(("deck", "barrier"))
        driver.click("Start")
        assert driver.match.seats == ("human", "ai:hard")
        assert driver.table.match.view.deck.name == "Barrier"


def test_from_the_title_to_a_table_by_keyboard_with_the_focus_shown(home):
    with playing(home) as driver:
        driver.key(pygame.K_TAB, pygame.K_DOWN, pygame.K_DOWN)
        assert driver.top.stage.rect("focus").contains(driver.top.stage.rect("free_play"))
        driver.key(pygame.K_RETURN, pygame.K_RETURN)
        assert isinstance(driver.top, MatchSetup)
        driver.key(pygame.K_RETURN)
        assert isinstance(driver.top, TableScreen)


def test_settings_take_effect_and_are_kept(home):
    with playing(home) as driver:
        for key in ("Settings", ("speed", "right"), ("music_volume", "left"), "Done"):
            driver.click(key)
    with playing(home) as driver:
        assert (driver.app.settings.speed, driver.app.settings.music_volume) == ("fast", 4)


def test_a_real_bot_process_plays_and_is_restarted_when_killed(home):
    with playing(home, "crystal", inline=False) as driver:
        driver.until_asked()
        driver.app.bots.process.kill()
        with patch.object(driver.app.bots, "poll", lambda real=driver.app.bots.poll: real(30)):
            pass_the_round(driver)
        assert driver.match.round == 2


def test_replacing_an_unfinished_game_asks_first(home):
    save = leave_a_game_in_round_2(home)
    before = save.read_bytes()
    with playing(home, "crystal") as driver:
        assert "round 2" in driver.top.message
        driver.click("Cancel")
    assert save.read_bytes() == before

    with playing(home, "crystal") as driver:
        driver.click("Start anew")
        assert driver.match.round == 1


def test_a_damaged_save_is_set_aside_and_the_backup_offered(home):
    save = leave_a_game_in_round_2(home)
    save.write_bytes(save.read_bytes()[:200])
    with playing(home) as driver:
        driver.click("Continue")
        assert "crystal.json.damaged-1" in driver.top.message
        driver.click("Use the copy")
        assert driver.match.seed == 1


def test_a_save_from_a_newer_version_is_left_alone(home):
    save = leave_a_game_in_round_2(home)
    save.write_text(newer := json.dumps(json.loads(save.read_text()) | {"version": 99}))
    with playing(home, "crystal") as driver:
        assert "newer" in driver.top.message
    assert save.read_text() == newer


def test_damaged_settings_give_a_message_and_the_defaults(home):
    home.mkdir()
    settings_file(home).path.write_text("{")
    with playing(home) as driver:
        assert "settings.json is damaged" in driver.top.message
        driver.click("Use the defaults")
        assert isinstance(driver.top, Title)


def test_with_a_home_that_cannot_be_written_the_game_goes_on_and_says_so(home, capsys):
    home.write_text("a file where the folder should be")
    with playing(home, "crystal") as driver:
        driver.app.saver.flush()
        driver.until_asked()
        assert driver.sees("unsaved")
    assert "Cannot save in" in capsys.readouterr().err


def test_with_no_sound_device_the_game_goes_on_in_silence(home, capsys, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no_such_driver")
    with playing(home, "crystal") as driver:
        driver.app.wake()
        driver.until_asked(skipping=False)
        assert not driver.app.sounds.available
    assert NO_DEVICE in capsys.readouterr().err


def test_with_a_sound_device_a_throw_is_heard(home):
    with playing(home, "crystal") as driver:
        driver.app.wake()
        with patch.object(driver.app.sounds, "play", wraps=driver.app.sounds.play) as play:
            driver.until_asked(skipping=False)
        assert "dice_thud" in [call.args[0] for call in play.call_args_list]
        assert pygame.mixer.music.get_busy()


@pytest.fixture
def spoilt_cards(tmp_path, monkeypatch):
    (tmp_path / "crystal").mkdir()
    (tmp_path / "crystal" / "cards.toml").write_text('game = "crystal"\n[hero.x]\nnmae = "X"')
    monkeypatch.setattr(files, "DATA", tmp_path)
    registry.active_shelf.cache_clear()
    yield
    registry.active_shelf.cache_clear()


@pytest.mark.usefixtures("spoilt_cards")
def test_a_typo_in_a_card_file_is_shown_in_the_window(home):
    with playing(home) as driver:
        driver.click("Free play")
        driver.click("crystal")
        assert isinstance(driver.top, Dialog)
        assert "Did you mean 'name'?" in driver.top.message


def test_conceding_asks_then_ends_the_game_and_leaving_clears_the_table(home):
    with playing(home, "crystal") as driver:
        driver.key(pygame.K_ESCAPE)
        driver.click("Concede")
        assert driver.match.result is None
        driver.click("Concede")
        driver.until(lambda: isinstance(driver.top, ResultPanel))
        assert (driver.top.title, driver.top.why) == ("Defeat", "You conceded.")
        driver.click("Leave")
        assert not driver.sees("Continue")


def test_a_still_screen_is_not_redrawn_and_flames_rest_when_the_player_does(home):
    with playing(home, "crystal") as driver:
        driver.until_asked()
        assert 0 < sum(driver.app.frame(1 / 30) for _ in range(30)) <= 8
        driver.frames(15 * 31)
        assert not any(driver.app.frame(1 / 30) for _ in range(30))


def test_a_waiting_game_is_counted_in_its_own_word(home):
    with playing(home, "bash") as driver:
        driver.until_asked()
        turn = driver.match.round
        routes.begin(driver.app, Sitting.begin("bash", Choices(("human", "ai:easy")), 2))
        assert f"is waiting in turn {turn}." in driver.top.message


def test_the_set_up_screen_never_shows_options_that_contradict_each_other(home):
    with playing(home) as driver:
        routes.to_setup(driver.app, "fortress")
        driver.frames()
        setup = driver.top

        def choose(key, value):
            while setup.options.get(key) != value:
                driver.click((("option", key), "right"))
            return setup.options

        assert choose("objective", "alms") == {"objective": "alms", "format": "full"}
        assert choose("map", "smugglers_run") == {"map": "smugglers_run", "format": "delve"}
        assert choose("format", "full") == {"format": "full"}
        assert choose("map", "old_well")["format"] == "delve"
        assert choose("objective", "alms") == {"objective": "alms", "format": "full"}
