from unittest.mock import patch

import pygame

from game.scenes import routes
from tests.scenes.driver import playing


def test_each_place_has_its_music_and_one_piece_fades_before_the_next(home):
    heard, music = [], pygame.mixer.music
    with (
        patch.object(music, "load", lambda path: heard.append(path.stem)),
        patch.object(music, "play"),
        patch.object(music, "fadeout", lambda ms: heard.append("fade")),
        patch.object(music, "get_busy", lambda: bool(heard) and heard[-1] != "fade"),
        playing(home, "crystal") as driver,
    ):
        driver.app.sounds.start(driver.app.settings)
        driver.frames(3)
        driver.key(pygame.K_ESCAPE)  # the menu above a table keeps the table's music
        driver.frames(3)
        routes.to_title(driver.app)
        driver.frames(3)
        routes.to_lesson(driver.app, "fortress", print)
        driver.frames(3)
    assert heard == ["tables", "fade", "inn", "fade", "fortress"]
