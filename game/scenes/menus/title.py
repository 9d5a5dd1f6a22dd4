"""The title screen."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Surface, Vector2

from game.rules.registry import GAMES
from game.scenes import routes
from game.scenes.registry import GAME_SCREENS
from game.scenes.screen import Screen
from game.storage.evening import evening_file
from game.storage.home import campaign_files, dream_path
from game.storage.recent import latest_first
from game.storage.sittings import sitting_file
from game.ui.art import scenery
from game.ui.canvas import Canvas
from game.ui.layout import CENTRE, HEIGHT, WIDTH, spread
from game.ui.materials import flames
from game.ui.palette import CREAM, PAPER, TONES
from game.ui.picture import painted
from game.ui.retouch import outline
from game.ui.text import Style, heading, line
from game.ui.vector import NONE, path, render, rounded, sparkle

_COLUMN = 300
_LANTERNS = ((876, 566), (1136, 586), (673, 608), (1010, 546))


@painted
def _gilded(k: float, words: str, size: float, tone: str) -> Surface:
    letters = heading(words, size, "#ffffff").paint(k)
    w, h = letters.width / k, letters.height / k
    sheen = render(k, w, h, path(rounded(0, 0, w, h * 1.12, 1), tone, NONE))
    letters.blit(sheen, special_flags=pygame.BLEND_RGB_MULT)
    return outline(outline(letters, 2.5 * k), 2.5 * k)


@painted
def logo(k: float) -> Surface:
    canvas = Canvas(k, 520, 250)
    canvas.put(_gilded("Crystal", 108, "ice"), (250, 68), lift=6)
    canvas.put(_gilded("Bone", 108, "bone"), (312, 166), lift=6)
    canvas.put(_gilded("&", 84, "gold"), (122, 170), lift=6)
    canvas.draw(sparkle(92, 38, 17, "#ffffff"), sparkle(428, 44, 9, TONES["ice"].light))
    return canvas.surface


class Title(Screen):
    """The first screen."""

    def compose(self) -> None:
        self.backdrop(partial(scenery, "title"))
        w, h = self.stage.viewport.size
        cover = max(w / WIDTH, h / HEIGHT)
        for index, spot in enumerate(_LANTERNS):
            at = CENTRE + (Vector2(spot) - CENTRE) * cover
            self.stage.show_flicker(spot, flames(90, index), at, blend=pygame.BLEND_RGB_ADD)
        self.stage.show("logo", logo(), (_COLUMN + 10, 160))
        motto = line(
            "Table games at the last inn before the fortress", Style(20, PAPER, "italic", 2)
        )
        self.stage.show("motto", motto, (_COLUMN, 292))

        app, waiting = self.app, self._last_played()
        entries: list[tuple[str, str, Callable[[], None]]] = [
            ("campaign", "Campaign", partial(routes.open_campaigns, app)),
            ("dream", "The Dream", partial(routes.to_bedside, app)),
            ("free_play", "Free play", partial(routes.to_tables, app)),
            ("daily", "Daily challenge", partial(routes.to_daily, app)),
        ]
        if waiting:
            entries.insert(0, ("continue", "Continue", waiting[1]))
            name = line(waiting[0], Style(17, CREAM, "text", 2))
            self.stage.show("waiting", name, (_COLUMN, 406))
        (key, words, press), *rest = entries
        self.button(key, words, (_COLUMN, 356), press, size=(300, 72), main=True)
        step, size = (54, (260, 48)) if waiting else (64, (260, 54))
        for index, (key, words, press) in enumerate(rest):
            self.button(
                key, words, (_COLUMN, (456 if waiting else 440) + step * index), press, size=size
            )
        self._show_shelf()

    def _show_shelf(self) -> None:
        app = self.app
        entries: tuple[tuple[str, str, Callable[[], None]], ...] = (
            ("rulebook", "Rulebook", partial(routes.open_rulebook, app)),
            ("replays", "Replays", partial(routes.open_replays, app)),
            ("record", "Record", partial(routes.to_records, app)),
            ("mods", "Mods", partial(routes.open_mods, app)),
            ("settings", "Settings", partial(routes.open_settings, app)),
            ("quit", "Quit", app.quit),
        )
        for (key, words, press), x in zip(
            entries, spread(len(entries), WIDTH / 2, 168), strict=True
        ):
            keys = (pygame.K_F1,) if key == "rulebook" else ()
            self.button(key, words, (x, 682), press, size=(156, 46), keys=keys)

    def _last_played(self) -> tuple[str, Callable[[], None]] | None:
        """What Continue would go back to: its name, and the way there."""
        app = self.app
        to_campaign = ("Your campaign", partial(routes.open_campaigns, app, latest=True))
        ways = dict.fromkeys(campaign_files(app.home), to_campaign)
        if app.saver.exists(evening := evening_file(app.home)):
            ways[evening.path] = ("Your evening", partial(routes.resume_evening, app))
        if (dream := dream_path(app.home)).exists():
            ways[dream] = ("Your dream", partial(routes.resume_dream, app))
        for game in GAME_SCREENS:
            if app.saver.exists(file := sitting_file(app.home, game)):
                ways[file.path] = (GAMES[game].title, partial(routes.resume, app, game))
        return ways[latest_first(app.saver, app.home, ways)[0]] if ways else None
