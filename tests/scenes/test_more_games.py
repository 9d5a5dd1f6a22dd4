"""A game is added by its record, and the screens make room for it."""

import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from game.games import SPECS
from game.tools.tour import Tour
from game.ui.commands import COMMANDS
from tests.scenes.driver import playing
from tests.scenes.newcomers import survey


@pytest.mark.parametrize("total", [6, 12])
def test_every_chooser_has_room_for_more_games(total, tmp_path):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        faults, offered, dailies = pool.submit(survey, total, tmp_path).result()
    new = [f"game_{number}" for number in range(6, total + 1)]
    in_campaign = new[:-1] or new
    assert faults == []
    assert offered.pop("decks") == ["crystal", "bash", *in_campaign]
    assert sorted(offered.pop("binder")) == sorted([*SPECS, *in_campaign])
    assert offered == {stop: [*SPECS, *new] for stop in offered}
    assert dailies[:5] == ["shards", "fortress", "crystal", "bash", "daggers"]  # as released
    assert sorted(dailies[5:]) == sorted([*SPECS, *new])


def test_every_shortcut_has_a_place_in_controls(home, unpainted):
    with playing(home) as driver:
        Tour(driver.app).visit("controls")
        unseen = {command.id for command in COMMANDS}
        for _ in range(len(SPECS) + 2):
            unseen = {name for name in unseen if not driver.sees(("key", name))}
            driver.top.scroll(-1)
            driver.top.recompose()
    assert unseen == set()


def test_the_title_screen_imports_no_game_and_nothing_that_reads_mods(home):
    program = (
        "import sys, pathlib; from game.scenes.launch import opened\n"
        "with opened(pathlib.Path(sys.argv[1])) as app: app.frame(0)\n"
        "print(*sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", program, home], capture_output=True, text=True)
    modules = ran.stdout.split()
    for_mods = [name for name in modules if name.startswith(("PIL", "game.content.mods."))]
    assert for_mods == ["game.content.mods.active"]
    parts = {part for module in modules for part in module.split(".")}
    assert parts & {*SPECS, "title"} == {"title"}
