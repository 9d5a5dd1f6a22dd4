"""Adds games as a newcomer would, by a record and data files, and looks for them on the screens.

The records are read as modules load. So this runs in a new process, and imports the game late.
"""

import shutil
from dataclasses import replace
from datetime import date, timedelta
from unittest.mock import patch

from game import paths
from game.games import CAMPAIGN_GAMES, SPECS
from game.games.spec import InDaily

FIRST_DAY = date(2031, 1, 31)
CHOOSERS = {
    "free play": lambda game: game,
    "record": lambda game: ("tab", game),
    "rulebook": lambda game: ("tab", game),
    "controls": lambda game: ("tab", game),
    "picture": lambda game: ("album", game),
    "binder": lambda game: ("tab", game),
    "decks": lambda game: ("game", game),
    "credits": lambda game: game,
}
"""The tour's stops that list games, and the key under which each shows one."""


def __getattr__(game):
    """Each newcomer's rules, which its record names as part of this module."""
    if game not in SPECS:
        raise AttributeError(game)
    from game.rules.crystal import RULES

    return replace(RULES, key=game, title=SPECS[game].short_title)


def add_games(total, folder):
    """Crystal Clash again, under other names. The last of several keeps out of the campaign."""
    data = paths.DATA = shutil.copytree(paths.DATA, folder / "data")
    model = SPECS["crystal"]
    for number in range(len(SPECS) + 1, total + 1):
        game, in_campaign = f"game_{number}", number < total or number == 6
        SPECS[game] = replace(
            model,
            rules=f"{__name__}:{game}",
            short_title=f"Game {number}",
            daily=InDaily(order=number, since=FIRST_DAY.isoformat()),
            campaign=replace(model.campaign, order=number) if in_campaign else None,
        )
        shutil.copy(data / "glossary" / "crystal.toml", data / "glossary" / f"{game}.toml")
        if in_campaign:
            CAMPAIGN_GAMES[game] = SPECS[game].campaign
            table = f'[table.{game}]\nname = "A table"\ndeck_name = "Lent"\ndeck = "rush"'
            (data / "campaign" / f"{game}.toml").write_text(f'game = "campaign"\n{table}\n')


def survey(total, folder):
    """The faults of layout, the games that each chooser offers, and the dailies around a debut."""
    add_games(total, folder)
    from game.storage.daily import daily_game
    from game.tools.tour import Tour
    from game.ui.app import App
    from tests.scenes.driver import playing

    faults, offered = [], {}
    with patch.object(App, "_stamps", lambda _: []), playing(folder / "home") as driver:
        driver.app.change_settings(text_size=150)
        tour = Tour(driver.app)
        for stop, key_of in CHOOSERS.items():
            screen, offered[stop] = tour.visit(stop), []
            pager = ("page" if stop in ("free play", "credits") else "tabs", "right")
            while new := [g for g in SPECS if driver.sees(key_of(g)) and g not in offered[stop]]:
                offered[stop] += new
                faults += _faults(screen, [key_of(game) for game in new])
                driver.wait()
                if driver.sees(pager):
                    driver.click(pager)
                screen.skip()
                screen.stage.settle()
        newest = next(reversed(SPECS))
        faults += _faults(tour.visit(f"{newest} set-up"), [])
        assert tour.visit(newest).scope == newest
    days = [FIRST_DAY + timedelta(n) for n in range(-5, total)]
    return faults, offered, [daily_game(day) for day in days]


def _faults(screen, keys):
    from pygame import FRect

    from game.ui.layout import HEIGHT, WIDTH
    from tests.scenes.layout import overflows
    from tests.scenes.steering import unreachable

    faults = overflows(screen) + [f"no arrows lead to {key}" for key in unreachable(screen)]
    stage = FRect(0, 0, WIDTH, HEIGHT)
    return faults + [
        f"{key} is cut off" for key in keys if not stage.contains(screen.stage.rect(key))
    ]
