import json

from game.cli import main
from game.tools.bench.memory import Memory


def test_memory_is_measured_alone_in_a_window_of_the_size_asked_for(capsys):
    brief = ["--game", "daggers", "--matches", "1", "--window", "720p"]
    assert main(["bench", "--memory", *brief, "--json"]) == 0

    figures = json.loads(capsys.readouterr().out)
    assert figures["window"] == [1280, 720]
    assert figures["memory"]["after_each_mb"] == [figures["memory"]["end_mb"]]


def test_the_report_shows_whether_memory_levels_off():
    rising = Memory(20, 120, 110, 120, 40, [100.0 + match for match in range(1, 21)])
    assert str(rising).endswith("2 at a time: 102, 104, 106, 108, 110, 112, 114, 116, 118, 120 MB")
