"""The end of a run: the heroes as it left them, its story, and what it has opened."""

from functools import partial

from pygame import FRect

from game.scenes.fortress.chronicle import pictures
from game.scenes.fortress.chronicle.book import open_book
from game.scenes.fortress.chronicle.chapter import show_story
from game.scenes.fortress.chronicle.danger import at_danger, ladder
from game.scenes.fortress.chronicle.keeping import is_kept, run_of
from game.scenes.game_screens import Epilogue, NextStep
from game.scenes.screen import Screen
from game.storage.chronicle import Run, read_chronicle
from game.storage.sittings import Sitting
from game.ui import widgets
from game.ui.app import App
from game.ui.art import icon
from game.ui.markup import ICON
from game.ui.palette import GILT, PAPER
from game.ui.text import fitted

_HEROES_W = 300


def ending_of(app: App, sitting: Sitting) -> Epilogue:
    run, levels, step = run_of(sitting), ladder(), None
    if is_kept(sitting) and run.won and run.danger is not None and run.danger < len(levels):
        harder = at_danger(sitting.choices, run.length, run.danger + 1)
        step = NextStep(f"Try {levels[run.danger].name}", levels[run.danger].text, harder)
    new = read_chronicle(app.saver, app.home).first_met_in(run.deal) * is_kept(sitting)
    return Epilogue(partial(_show, sitting, run, new), step)


def _show(sitting: Sitting, run: Run, new: int, screen: Screen, area: FRect) -> None:
    page = FRect(area.left + _HEROES_W + 16, area.top, area.w - _HEROES_W - 16, area.h)
    screen.stage.show("page", widgets.plate(*page.size, PAPER, "oak", 14), page.center, lift=6)
    show_story(screen, run.story, page.inflate(-36, -20), slowly=True)
    _show_heroes(screen, sitting, run, FRect(area.topleft, (_HEROES_W, area.h - 140)))
    words = f"Chronicle: {new} new" if new else "Chronicle"
    at, read = (area.left + _HEROES_W / 2, area.bottom - 26), partial(open_book, screen.app, None)
    screen.button("journal", words, at, read, size=(_HEROES_W, 52))


def _show_heroes(screen: Screen, sitting: Sitting, run: Run, area: FRect) -> None:
    show, result = screen.stage.show, sitting.match.result
    columns, rows = min(2, len(run.heroes)), 1 + (len(run.heroes) > 2)
    w, h = area.w / columns, area.h / rows
    size = min(w - 16, h - 40, 216)
    for seat, hero in enumerate(run.heroes):
        x, y = area.left + w * (seat % 2 + 0.5), area.top + h * (seat // 2 + 0.5) - 12
        won = bool(result and seat in result.winners)
        face = pictures.survivor(hero, size, size, won)
        show(("face", seat), face, (x, y), lift=6, glow=GILT if won and hero.alive else None)
        if won:
            show(("crown", seat), icon("hero", size / 3.5), (x, y - size / 2), 1, lift=3)
        is_series = any(sitting.earlier.wins) or sitting.earlier.draws > 0
        words = hero.name + f" {ICON.star} {sitting.score.wins[seat]}" * is_series
        name = widgets.plaque(fitted(words, w - 28, 19), w - 8, 38)
        show(("name", seat), name, (x, y + size / 2 + 10), 1, lift=3)
