import json
import shutil
from datetime import date
from pathlib import Path
from random import Random

import pytest

from game.lab.simulate import play_out
from game.rules.dream import play
from game.storage.documents import DamagedError
from game.storage.dream_diary import Diary, diary_file
from game.storage.dreams import Dream, dream_file
from tests.rules.dream.runs import LAND, begun, given, in_the_maze, wander

FIXTURES, TODAY = Path(__file__).parents[1] / "fixtures", date(2027, 1, 1)


def finished(**terms):
    return list(wander(begun(**terms), Random(1)))[-1]


def test_a_reopened_match_ends_as_it_would_have(home):
    dream = Dream(given(in_the_maze(charms=["tinderbox"]), "rival"))
    dream.begin_bout(LAND, "ai:normal")
    dream_file(home).save(dream.frozen())
    reopened = dream_file(home).load()
    for each in (dream, reopened):
        play_out(each.sitting.match)
        each.settle(LAND)
    assert reopened == dream
    assert dream.run.feats["hero"] > 0


@pytest.mark.parametrize(
    "spoil",
    [
        lambda run: run.update(life=0),
        lambda run: run.update(path=[]),
        lambda run: run["floor"].update(under=[0]),
        lambda run: run["floor"]["tiles"][0].update(cell=999),
    ],
)
def test_a_run_that_could_not_be_is_damage(home, spoil):
    file = dream_file(home)
    file.save(Dream(in_the_maze()).frozen())
    fields = json.loads(file.path.read_text("utf-8"))
    spoil(fields["run"])
    file.path.write_text(json.dumps(fields), "utf-8")
    with pytest.raises(DamagedError, match="does not fit the rules"):
        file.load()


def test_a_win_opens_the_next_depth_for_that_hero_and_counts_once():
    run = finished(depth=1)
    diary = Diary().after(LAND, run, TODAY)
    assert (diary.deepest_open(LAND, "fighter"), diary.deepest_open(LAND, "captain")) == (2, 1)
    assert (diary.best, "deep_sleeper" in diary.deeds) == (play.score(run), True)
    assert diary.after(LAND, run, date(2027, 1, 2)) == diary


def test_the_days_dream_keeps_its_first_score_and_opens_no_depth():
    first, second = (finished(seed=seed, depth=3, day="2027-01-01") for seed in (1, 2))
    diary = Diary().after(LAND, first, TODAY).after(LAND, second, TODAY)
    assert diary.days == {"2027-01-01": play.score(first)}
    assert diary.deepest_open(LAND, "fighter") == 1


def test_version_1_opens_and_plays_on(home):
    home.mkdir(parents=True, exist_ok=True)
    shutil.copy(FIXTURES / "dream-v1.json", dream_file(home).path)
    shutil.copy(FIXTURES / "dream-diary-v1.json", diary_file(home).path)
    (dream, remarks), (diary, more) = dream_file(home).inspect(), diary_file(home).inspect()
    assert remarks + more == []
    assert (dream.run.floor.number, dream.sitting.match.round) == (2, 2)
    assert (diary.runs[0].won, diary.keepsakes[0].card) == (False, "dog")
    dream.sitting.match.concede(1)
    dream.settle(LAND)
    assert list(wander(dream.run, Random(1)))[-1].ending == "won"
