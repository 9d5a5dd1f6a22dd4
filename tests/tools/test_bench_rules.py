import json
import sys

import pytest

from game.cli import main
from game.rules.registry import GAMES
from game.tools.bench.rules import peer_playout

BRIEFLY = ["bench", "--rules", "--seconds", "0.01"]


def test_every_game_is_set_beside_the_peer_with_no_window(capsys, monkeypatch):
    pytest.importorskip("pyspiel")
    monkeypatch.setattr("game.tools.bench.opened", None)
    assert main([*BRIEFLY, "--json"]) == 0

    speeds = json.loads(capsys.readouterr().out)["rules"]
    assert list(speeds["games"]) == list(GAMES)
    assert [speeds["games"][game]["target"] for game in ("crystal", "bash")] == [4, 1]
    targets = {game: rate["target"] for game, rate in speeds["simulate"].items()}
    assert targets == {"crystal": 3, "daggers": 3, "bash": 2, "shards": 2, "fortress": 1}
    peer = speeds["peer"]["decisions"] / speeds["peer"]["seconds"]
    for rate in (*speeds["games"].values(), *speeds["simulate"].values()):
        assert rate["ratio"] == pytest.approx(rate["decisions"] / rate["seconds"] / peer)
        assert rate["games_per_second"] == pytest.approx(rate["games"] / rate["seconds"])


def test_the_peer_plays_whole_games_of_noughts_and_crosses():
    pytest.importorskip("pyspiel")
    playout = peer_playout()
    assert {playout() for _ in range(200)} == {5, 6, 7, 8, 9}


def test_a_missing_peer_is_named_and_the_games_are_still_measured(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "open_spiel.python.games.tic_tac_toe", None)
    assert main([*BRIEFLY, "--game", "daggers"]) == 0

    words = capsys.readouterr().out
    assert "python_tic_tac_toe: missing" in words
    assert "daggers: random play makes" in words
    assert "daggers: simulate makes" in words
    assert "times the peer" not in words
