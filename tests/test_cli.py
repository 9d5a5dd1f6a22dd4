import json
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest

from game.cli import main
from game.rules.registry import GAMES
from game.storage.sittings import sitting_file

MAIN = Path(__file__).parents[1] / "main.py"


def run(*args, cwd, env=None):
    command = [sys.executable, MAIN, *args]
    return subprocess.run(command, capture_output=True, text=True, cwd=cwd, env=env, timeout=120)


@pytest.mark.parametrize("game", list(GAMES))
def test_simulate_prints_one_json_object_and_nothing_else(tmp_path, game):
    done = run("simulate", game, "--games", "2", "--seats", "random,random", "--json", cwd=tmp_path)
    report = json.loads(done.stdout)

    assert (done.returncode, done.stderr) == (0, "")
    assert [report[key] for key in ("game", "games", "seed")] == [game, 2, 1]
    assert report["seats"] == ["random", "random"]
    assert {"wins", "draws", "decisions", "seconds"} <= report.keys()
    assert report["rounds"]["median"] <= report["rounds"]["max"]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("simulate crystal --games 0 --seats ai,ai", "above 0"),
        ("simulate crystal --games 2 --seats ai,ai --effort nan", "above 0"),
        ("simulate crystal --games 2 --seats human,ai", "Only bots"),
        ("simulate crystal --games 2 --seats ai", "seats 2, not 1"),
        ("simulate crystal --games 2 --seats ai,ai --option mode", "key=value"),
        ("simulate chess --games 2 --seats ai,ai", "invalid choice"),
        ("play crystal --seats human,ai:hrad", "Did you mean 'ai:hard'"),
        ("play crystal --seed 99999999999999999999", "18 digits"),
    ],
)
def test_a_bad_call_exits_with_2(capsys, call, message):
    assert main(call.split()) == 2
    printed = capsys.readouterr()
    assert message in printed.err
    assert printed.out == ""


def test_check_passes_the_shipped_content_and_fails_a_bad_file(capsys, tmp_path):
    assert main(["check"]) == 0
    assert len(capsys.readouterr().out.splitlines()) > len(GAMES)

    typo = tmp_path / "typo.toml"
    typo.write_text('game = "crystal"\n[hero.x]\nnmae = "X"')
    assert main(["check", str(typo)]) == 1
    assert "typo.toml: hero.x.nmae: unknown key. Did you mean 'name'?" in capsys.readouterr().err


@pytest.mark.parametrize("command", [[], ["play"], ["simulate"], ["check"], ["bench"]])
def test_every_command_has_help_and_takes_home(capsys, command):
    assert main([*command, "--help"]) == 0
    assert "--home DIR" in capsys.readouterr().out


@pytest.mark.parametrize("driver", [None, "no_such_driver"])
def test_a_missing_display_gives_a_message(tmp_path, driver):
    if driver is None and sys.platform != "linux":
        pytest.skip("other systems always have a display")
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in unset}
    done = run(cwd=tmp_path, env=env | ({"SDL_VIDEODRIVER": driver} if driver else {}))

    assert done.returncode == 1
    assert "cannot open a window" in done.stderr
    assert "Traceback" not in done.stderr


def test_an_unforeseen_error_keeps_the_save_and_names_its_log(home, capsys):
    def crash_after_a_frame(app):
        app.frame(0)
        raise ZeroDivisionError

    with patch("game.ui.app.App.run", crash_after_a_frame):
        assert main(["play", "crystal", "--seats", "human,human", "--seed", "5"]) == 1

    assert str(home / "crash.log") in capsys.readouterr().err
    assert "crash_after_a_frame" in (home / "crash.log").read_text(encoding="utf-8")
    assert sitting_file(home, "crystal").load().match.seed == 5


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_reader_that_leaves_early_is_no_crash_and_costs_no_report(tmp_path, unbuffered):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, MAIN, "balance", "daggers"]
    command += ["--games=1", f"--output={tmp_path}", f"--home={tmp_path}"]
    env = {**os.environ, "PYTHONUNBUFFERED": unbuffered}
    with os.fdopen(writing, "wb") as pipe:
        done = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, env=env, timeout=120)
    assert (done.returncode, done.stderr) == (1, b"")
    assert [file.name for file in tmp_path.iterdir()] == ["balance-daggers.html"]
