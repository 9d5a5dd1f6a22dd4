"""Each kind of action in each game is heard at its table."""

from dataclasses import replace
from random import Random
from typing import get_args

import pytest

from game.content.shelf import Choices
from game.match.match import Match
from game.paths import ASSETS
from game.rules.registry import GAMES
from game.scenes import routes
from game.scenes.screen import Screen
from game.storage.sittings import Score, Sitting
from tests.rules.bash.test_position import with_secrets
from tests.rules.shards.positions import Duel, creature, side
from tests.scenes.driver import playing
from tests.scenes.fortress.test_decisions import DECISIONS
from tests.scenes.test_tables import player

pytestmark = pytest.mark.usefixtures("unpainted")

HANDLING = {"hover", "click", "pick_up", "refuse"}
"""These answer the hand, and say nothing of what was done."""
RICHER = {
    "fortress": Choices(("human",)),
    "shards": Choices(("human",) * 4, ("ossick", "tobbin", "ysolt", "pim"), {"vying": "all"}),
}


@pytest.fixture
def heard(monkeypatch):
    """What would sound if nothing were skipped."""
    names = []

    def roll(_, *throws):
        names.append("dice_thud")
        yield 0

    monkeypatch.setattr(Screen, "sound", lambda _, name, *_args, **_options: names.append(name))
    monkeypatch.setattr(Screen, "roll", roll)
    return names


def _matches(game):
    """The rarer positions, then seeded matches between people."""
    states = []
    if game == "fortress":
        states = [position().state for position in DECISIONS.values()]
    if game == "shards":
        stone = creature("slate_ox", 3, "petrify")
        states = [Duel(side("maren", slots=[stone]), side("ysolt")).state]
    if game == "bash":
        states = [with_secrets()]
    for state in states:
        rules = replace(GAMES[game], start=lambda *_, state=state: state.copy())
        seats = ("human",) * (len(state.heroes) if game == "fortress" else 2)
        yield Sitting(Choices(seats), Match(rules, state.setup, seats, 1), Score((0,) * len(seats)))
    for seed in range(40):
        choices = RICHER.get(game, player(game).SITTINGS[0])
        seats = ("human",) * len(choices.seats)
        yield Sitting.begin(game, Choices(seats, choices.decks, choices.options), seed)


def _first_chances(game):
    """For each kind of action, a sitting in which one is legal just now."""
    wanted, rng = set(get_args(GAMES[game].action_type)), Random(1)
    for sitting in _matches(game):
        match = sitting.match
        while wanted and not match.result and len(match.steps) < 300:
            legal = match.legal(match.to_move)
            if action := next((each for each in legal if type(each) in wanted), None):
                wanted.remove(type(action))
                yield sitting, action
            else:
                match.act(match.to_move, rng.choice(legal))
    assert not wanted, "the matches never offered these"


@pytest.mark.parametrize("game", list(GAMES))
def test_each_kind_of_action_has_a_sound(home, heard, game):
    silent = []
    with playing(home) as driver:
        driver.app.change_settings(speed="instant")
        for sitting, action in _first_chances(game):
            routes.to_table(driver.app, sitting)
            driver.until_asked()
            heard.clear()
            taken = len(driver.match.steps)
            player(game).by_mouse(driver, action)
            if len(driver.match.steps) == taken:  # it asked whether the player was sure
                player(game).by_mouse(driver, action)
            assert driver.match.steps[taken].action == action
            silent += [action] * (set(heard) <= HANDLING)
            assert all((ASSETS / "sounds" / f"{name}.wav").is_file() for name in heard)
    assert not silent
