import json
import os
import re

import pytest

from game.cli import main
from game.content.shelf import Choices
from game.rules.registry import GAMES
from game.storage.replays import Replay, read_replay
from game.storage.replays_folder import keep_replay, replay_folder, replay_names
from game.storage.saver import BackgroundSaver
from game.storage.sittings import sitting_file
from tests.match.replays import FIXTURES, blunt_daggers, finished, fixture


@pytest.mark.parametrize("game", GAMES)
def test_released_replays_and_suspended_matches_open(game):
    replay = read_replay(fixture(game))
    timeline = replay.timeline
    assert timeline.places == list(range(len(timeline.record.steps) + 1))
    assert timeline.rules.result(timeline.state(timeline.places[-1])) == replay.summary.result
    suspended = read_replay(FIXTURES / "match-v1" / f"{game}.json")
    assert (suspended.summary.result, suspended.timeline.places[-1]) == (None, 14)


@pytest.mark.parametrize(("game", "word"), [("bash", "turn"), ("daggers", "round")])
def test_the_commands_count_in_the_games_own_word(game, word, capsys):
    for file in (fixture(game), FIXTURES / "match-v1" / f"{game}.json"):
        main(["check", str(file)])
    main(["simulate", game, "--games=1", "--seats=random,random"])
    said = re.findall(r"\b(?:turn|round)s?\b", capsys.readouterr().out, re.IGNORECASE)
    assert said == [f"{word}s", word, f"{word.title()}s"]


def test_a_match_is_kept_once_however_often_it_is_offered(home):
    saver, sitting = BackgroundSaver(), finished("daggers")
    keep_replay(saver, home, sitting)
    saver.flush()
    (file,) = replay_folder(home).iterdir()
    file.rename(file.with_name("2001" + file.name[4:]))
    keep_replay(saver, home, sitting)
    keep_replay(saver, home, finished("daggers", seed=2))
    saver.flush()
    assert [name.startswith("2001") for name in replay_names(replay_folder(home))] == [False, True]


def test_a_replay_that_cannot_be_written_is_reported_and_tried_again(home):
    saver, sitting = BackgroundSaver(), finished("daggers")
    home.mkdir()
    replay_folder(home).write_text("in the way")
    keep_replay(saver, home, sitting)
    saver.flush()
    said = "".join(saver.failures.values())
    assert str(replay_folder(home)) in said
    assert "Cannot save" in said or os.name == "nt"  # there, listing the folder fails first

    replay_folder(home).unlink()
    saver.save(sitting_file(home, "daggers"), sitting.frozen())
    saver.flush()
    assert (saver.failures, len(replay_names(replay_folder(home)))) == ({}, 1)


@pytest.mark.parametrize(
    ("seats", "watched", "then"),
    [
        (("human", "ai:hard"), 0, ("human", "ai:hard")),
        (("human", "ai:hard"), 1, ("ai:hard", "human")),
        (("human", "human"), 1, ("human", "human")),
        (("random", "ai:easy"), 1, ("random", "human")),
    ],
)
def test_playing_on_seats_a_person_on_the_side_watched(home, seats, watched, then):
    sitting = finished("daggers")
    sitting.match.seats, sitting.choices = seats, Choices(seats)
    branch = Replay.of(sitting).play_on(5, watched)
    sitting_file(home, "daggers").save(branch.frozen())
    resumed = sitting_file(home, "daggers").load().match
    assert (resumed.seats, resumed.steps) == (then, sitting.match.steps[:5])


def record(folder, capsys, *more):
    call = ["simulate", "daggers", "--games", "3", "--seats", "random,random", "--json", *more]
    assert main([*call, "--record", str(folder)]) == 0
    return json.loads(capsys.readouterr().out), sorted(folder.iterdir())


def test_recording_keeps_each_game_and_changes_no_result(tmp_path, capsys):
    report, files = record(tmp_path / "new" / "folder", capsys)
    assert (
        sum(len(read_replay(file).timeline.record.steps) for file in files) == report["decisions"]
    )
    assert [main(["replay", str(file), "--check"]) for file in files] == [0, 0, 0]
    capsys.readouterr()
    assert record(tmp_path / "new" / "folder", capsys)[1] == files
    assert len(record(tmp_path / "new" / "folder", capsys, "--seed", "2")[1]) == 6


def test_check_says_where_and_how_the_rules_differ(tmp_path, capsys, monkeypatch):
    file = record(tmp_path, capsys)[1][0]
    blunt_daggers(monkeypatch)
    assert main(["replay", str(file), "--check"]) == 1
    said = capsys.readouterr().err
    assert "rules have changed" in said
    assert re.search(r"action \d+ \(round \d+, seat \d.*now give Wounded.*record has Wounded", said)


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda text: text[:900], "it stops short"),
        (lambda text: "", "it is empty"),
        (lambda text: "{}", "not a crystal-and-bone/replay file"),
        (lambda text: text.replace('"hp":3', '"hp":9', 1), "changed since it was recorded"),
        (lambda text: text.replace('"patches"', '"other"'), "missing required field"),
        (lambda text: text.replace('"version":1', '"version":2'), "newer Crystal & Bone"),
    ],
)
@pytest.mark.parametrize("flags", [[], ["--check"]])
def test_a_bad_file_gets_a_clear_error_and_is_left_alone(tmp_path, capsys, spoil, said, flags):
    file, text = tmp_path / "bad.json", spoil(fixture("daggers").read_text("utf-8"))
    file.write_text(text, "utf-8")
    assert main(["replay", str(file), *flags]) == 1
    error = capsys.readouterr().err
    assert said in error
    assert "bad.json" in error
    assert ([*tmp_path.iterdir()], file.read_text("utf-8")) == ([file], text)


def test_a_folder_or_a_file_of_another_kind_is_named_as_such(tmp_path, capsys):
    (tmp_path / "mod.toml").write_text('name = "Fen"', "utf-8")
    for path, said in ((tmp_path, "is a folder"), (tmp_path / "mod.toml", "is not a replay")):
        assert main(["replay", str(path), "--check"]) == 1
        assert said in capsys.readouterr().err


def test_a_reformatted_file_is_not_an_edited_one(tmp_path):
    file = tmp_path / "pretty.json"
    file.write_text(json.dumps(json.loads(fixture("shards").read_bytes()), indent=1), "utf-8")
    assert read_replay(file).timeline.record == read_replay(fixture("shards")).timeline.record
