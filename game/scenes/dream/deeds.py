"""The list of deeds, with what each unlocks."""

from game.rules.dream.land import Land
from game.rules.phrases import listed
from game.scenes.menus.controls import Paging
from game.scenes.overlay import Overlay
from game.storage.dream_diary import Diary
from game.ui import widgets
from game.ui.app import App
from game.ui.art import icon
from game.ui.palette import GILT, MUTED, PAPER
from game.ui.picture import Picture
from game.ui.text import fitted

_A_PAGE = 7


def unlocked_by(land: Land, *deeds: str) -> str:
    heroes = (each.deck.hero.name for each in land.dreamers.values() if each.deed in deeds)
    names = [*heroes, *(charm.rule.name for charm in land.charms.values() if charm.deed in deeds)]
    return f"Unlocks {listed(names)}." if names else ""


def deed_banner(land: Land, deed: str) -> Picture:
    return widgets.banner(f"A deed: {land.deeds[deed].name}", unlocked_by(land, deed))


class Deeds(Overlay):
    """Those still to do come first."""

    def __init__(self, app: App, land: Land, diary: Diary) -> None:
        super().__init__(app)
        self._land, self._done, self._paging = land, diary.deeds, Paging()

    def scroll(self, steps: int) -> None:
        self._paging.scroll(steps)
        self.refresh()

    def compose(self) -> None:
        deeds, show = self._land.deeds, self.stage.show
        done = [key for key in deeds if key in self._done]
        area = self.panel(f"Deeds: {len(done)} of {len(deeds)}", 1160, 660)
        for row, key in enumerate(self._paging.of(sorted(deeds, key=done.__contains__), _A_PAGE)):
            y, ink = area.top + 124 + 64 * row, MUTED if key in done else PAPER
            show(("mark", key), icon("tick" if key in done else "lock", 34), (area.left + 64, y))
            columns = (
                (96, fitted(deeds[key].name, 210, 21, GILT)),
                (320, fitted(deeds[key].text, 410, 19, ink, "text")),
                (746, fitted(unlocked_by(self._land, key) or " ", 370, 19, ink, "italic")),
            )
            for x, words in columns:
                show(("deed", x, key), words, (area.left + x, y), anchor="midleft")
        self._paging.show(self, (area.centerx, area.bottom - 58))
        self.button(
            "close",
            "Close",
            (area.right - 150, area.bottom - 58),
            self.dismiss,
            size=(200, 54),
            main=True,
        )
