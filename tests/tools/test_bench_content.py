import json

from game.cli import main
from game.tools.bench import content


def test_the_benchmark_loads_a_whole_copy_of_the_content(capsys, monkeypatch):
    monkeypatch.setattr(content, "TIMES", 2)
    monkeypatch.setattr(content, "_RUNS", 1)
    assert main(["bench", "--content", "--json"]) == 0
    own, twice, pictured = json.loads(capsys.readouterr().out).values()
    for kind in ("cards", "maps", "challenges"):
        assert twice[kind] == pictured[kind] == 2 * own[kind] > 0
    assert pictured["pictures"] >= own["cards"] > twice["pictures"] == 0
