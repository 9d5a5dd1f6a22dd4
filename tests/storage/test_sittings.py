import json
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import msgspec
import pytest

from game.content.shelf import Choices
from game.lab.simulate import play_out
from game.rules.contract import Result
from game.rules.registry import GAMES
from game.storage.documents import DamagedError
from game.storage.settings import Settings, settings_file
from game.storage.sittings import Score, Sitting, sitting_file

FIXTURES = Path(__file__).parents[1] / "fixtures"
BOTS = Choices(("random", "random"), ("rush", "gold"))


def saved_sitting(home):
    sitting, file = Sitting.begin("crystal", BOTS, 3), sitting_file(home, "crystal")
    for _ in range(5):
        sitting.match.act(sitting.match.to_move, sitting.match.legal(sitting.match.to_move)[0])
    file.save(sitting.frozen())
    return sitting, file


def test_reloading_never_rerolls(home):
    sitting, file = saved_sitting(home)
    reloaded = file.load()
    assert play_out(reloaded.match) == play_out(sitting.match)
    assert reloaded.match.record() == sitting.match.record()


def test_a_save_keeps_the_cards_that_it_began_with(home):
    _, file = saved_sitting(home)
    file.path.write_text(file.path.read_text().replace("Hob the Carter", "Older Hob"))
    assert file.load().match.view(0).deck.party[0].name == "Older Hob"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda save: save["record"]["anchor"]["state"].update(turn=7),
        lambda save: (
            save["record"]["anchor"]["state"]["sides"][0].pop("roll") and save.pop("choices")
        ),
        lambda save: save["record"].update(seats=["human", "wizard"]),
        lambda save: save["record"].update(rounds=[]),
        lambda save: save["record"].update(conceded=5),
        lambda save: save["record"]["steps"][0].update(seat=9),
        lambda save: save["earlier"].update(wins=[]),
    ],
)
def test_well_typed_nonsense_counts_as_damage(home, spoil):
    _, file = saved_sitting(home)
    save = json.loads(file.path.read_text())
    spoil(save)
    file.path.write_text(json.dumps(save))
    with pytest.raises(DamagedError):
        file.load()


def test_the_score_carries_over_draws_and_rematches():
    sitting = Sitting.begin("crystal", BOTS, 1, Score((2, 0)).after(Result((), "both_broken")))
    assert sitting.score == Score((2, 0), draws=1)
    sitting.match.concede(0)
    assert sitting.score == sitting.rematch(2).score == Score((2, 1), draws=1)


_SAVES_FOREVER = """
import sys
from pathlib import Path
from game.content.shelf import Choices
from game.storage.sittings import Sitting, sitting_file
file = sitting_file(Path(sys.argv[1]), "crystal")
for seed in range(10_000):
    sitting = Sitting.begin("crystal", Choices(("random", "random")), seed)
    match = sitting.match
    while not match.result:
        match.act(match.to_move, match.legal(match.to_move)[0])
        file.save(sitting.frozen())
        print(seed, len(match.steps), flush=True)
"""


def test_a_kill_in_the_middle_of_saving_loses_no_finished_save(home):
    rng = Random(1)
    for _ in range(4):
        command = [sys.executable, "-c", _SAVES_FOREVER, str(home)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=FIXTURES.parents[1]) as child:
            lines = [child.stdout.readline() for _ in range(rng.randrange(1, 60))]
            child.kill()
        match = sitting_file(home, "crystal").load().match
        assert (match.seed, len(match.steps)) >= tuple(map(int, lines[-1].split()))


@pytest.mark.parametrize("game", list(GAMES))
def test_every_released_save_opens_whole_and_plays_to_the_end(home, game):
    fixtures = sorted(FIXTURES.glob(f"match-v*/{game}.json"))
    assert fixtures
    for fixture in fixtures:
        file, saved = sitting_file(home, game), json.loads(fixture.read_text(encoding="utf-8"))
        file.path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(fixture, file.path)

        sitting = file.load()
        match, rng = sitting.match, Random(1)

        assert len(match.steps) == len(saved["record"]["steps"]) > 0
        assert msgspec.to_builtins(sitting.earlier.wins) == tuple(saved["earlier"]["wins"])
        while not match.result:
            match.act(match.to_move, rng.choice(match.legal(match.to_move)))


def test_released_settings_open_whole(home):
    home.mkdir()
    shutil.copy(FIXTURES / "settings-v1.json", home / "settings.json")
    assert settings_file(home).load() == Settings("fast", 3, 0, True, True)
