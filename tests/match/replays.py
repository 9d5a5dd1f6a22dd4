"""Matches to replay, and rules that have changed since."""

from pathlib import Path

from game.content.shelf import Choices
from game.lab.simulate import play_out
from game.storage.sittings import Sitting

FIXTURES = Path(__file__).parents[1] / "fixtures"


def fixture(game):
    return FIXTURES / "replay-v1" / f"{game}.json"


def finished(game, seats=("random", "random"), seed=1, **options):
    sitting = Sitting.begin(game, Choices(seats, options=options), seed)
    play_out(sitting.match, 0.02)
    return sitting


def blunt_daggers(monkeypatch):
    """A hit takes 1 HP and not 2."""
    monkeypatch.setattr("game.rules.daggers.resolution.Resolution.wound", lambda *_: 1)
