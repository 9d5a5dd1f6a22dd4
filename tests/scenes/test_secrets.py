"""In local play, two matches that differ only in one seat's secrets look alike to the other.

Each case deals a pair of such twins, and lets the keeper of the secret take its turn. What the
onlooker can then see, hear or call up must be equal in both, and again once they are resumed.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

import pygame
import pytest
from msgspec.structs import replace

from game.content.shelf import Choices
from game.match.match import Match
from game.match.record import restore, snapshot
from game.rules.bash.actions import EndTurn
from game.rules.bash.state import Side
from game.rules.chance import SeededTable
from game.rules.crystal.state import Ready
from game.rules.daggers.state import Boost, Hold, Pick
from game.rules.fortress.actions import Use
from game.rules.registry import GAMES
from game.rules.shards.moves import Throw
from game.scenes import routes
from game.scenes.rulebook.typesetting import PRIMER
from game.scenes.table.curtain import Curtain
from game.storage.sittings import Sitting
from tests.rules.bash.positions import position
from tests.rules.crystal.positions import PLAIN
from tests.rules.test_contract import probe
from tests.scenes.bash.staging import lay
from tests.scenes.driver import playing
from tests.scenes.test_tables import player

pytestmark = pytest.mark.usefixtures("unpainted")

PEOPLE = ("human", "human")


def dealt(game, *decks, **options):
    return Sitting.begin(game, Choices(PEOPLE, decks, options), 1)


def plain_pair(seed=1):
    """Two people with their seats taken, as the set-up screen has them."""
    choices = Choices(PEOPLE, lists=(PLAIN, PLAIN), players=(None, None))
    return Sitting.begin("crystal", choices, seed)


def altered(sitting, change):
    """The sitting as if it had begun from its present state, changed."""
    rules, record = sitting.match.rules, sitting.match.record()
    start = snapshot(change(restore(rules, record.setup, record.anchor)), 0)
    record = replace(record, steps=(), rounds=(start,), anchor=start)
    return Sitting(sitting.choices, Match.resume(rules, record), sitting.earlier)


def played_until(sitting, done):
    match, rng = sitting.match, Random(1)
    while not done(match.view(match.to_move)):
        match.act(match.to_move, rng.choice(match.legal(match.to_move)))
    return sitting


def other_hand(twin):
    def change(state):
        if twin:
            return probe("bash").with_other_secrets(state, 1 - state.active, Random(1))
        return state

    return altered(dealt("bash", "a", "b"), change)


def other_quest_and_clue(twin):
    def change(state):
        setup, keeper = state.setup, state.heroes[state.turn]
        keeper.cell = setup.board.cells_of("clue")[0]
        state.rumoured, state.sites = (), {}  # each site is where the board has it
        axis = setup.board.sites[keeper.cell].axis
        bosses = sorted(setup.bosses, key=lambda boss: setup.monsters[boss].clue(axis))
        state.boss, state.secrecy = bosses[-twin], "mystery"
        keeper.quest = [key for key, quest in setup.quests.items() if quest.goal.do == "slay"][twin]
        for hero in state.heroes:
            hero.knows = ()
        return state

    sitting = dealt("fortress", "sable", "valka", mode="rivals")
    return altered(played_until(sitting, lambda view: view.prompt == "turn"), change)


def at_a_vie(_):
    return played_until(dealt("shards", "maren", "ysolt"), lambda view: view.phase == "throw")


def signs(table, twin):
    return [Throw(table.match.view.vie.signs[twin])] * table.match.view.vie.throws


class Case(NamedTuple):
    deal: Callable
    """Gives the sitting of twin 0 or twin 1."""
    moves: Callable
    """Gives the keeper's turn, from the table and the twin."""
    curtained: bool = True
    """Otherwise the onlooker watches that turn too."""


CASES = {
    "a placing": Case(
        lambda _: Sitting.begin("crystal", Choices(PEOPLE, lists=(PLAIN, PLAIN)), 1),
        lambda table, twin: [*table.match.legal[:twin], Ready()],
    ),
    "a placing by the second seat, which goes first": Case(
        lambda _: played_until(plain_pair(), lambda view: view.round == 2),
        lambda table, twin: [*table.match.legal[:twin], Ready()],
    ),
    "a hand": Case(other_hand, lambda *_: [EndTurn()]),
    "a pick": Case(lambda _: dealt("daggers"), lambda _, twin: [Pick(("anvil", "eddie")[twin])]),
    "a quest and a clue": Case(other_quest_and_clue, lambda *_: [Use()], curtained=False),
    "a boost": Case(
        lambda _: dealt("daggers", "standard", "standard"),
        lambda _, twin: [(Hold(), Boost())[twin]],
        curtained=False,
    ),
    "signs": Case(at_a_vie, signs, curtained=False),
}


class Onlooker:
    """Notes every frame and every sound, while its eyes are open."""

    def __init__(self, driver, monkeypatch):
        self.driver, self.noted, self.looking = driver, [], False
        frame = driver.app.frame
        monkeypatch.setattr(driver.app, "frame", lambda dt: (frame(dt), self._look()))
        monkeypatch.setattr(driver.app.sounds, "play", lambda *sound: self._note({sound}))

    def _note(self, seen):
        if self.looking and [seen] != self.noted[-1:]:
            self.noted.append(seen)

    def _look(self):
        self.looking |= isinstance(self.driver.top, Curtain)
        scenes = self.driver.app.scenes
        ground = next(scene for scene in reversed(scenes) if scene.covers)
        self._note(on_show(ground) | on_show(scenes[-1]))

    def pry(self):
        """Opens and closes the hint, the log, the rulebook and the menu."""
        driver = self.driver
        for key in (pygame.K_h, pygame.K_l, pygame.K_F1, pygame.K_ESCAPE):
            driver.key(key, key)
            assert driver.top is driver.table
        self._note({*enumerate(driver.table.words.log()), len(driver.table.match.undoable())})


def on_show(scene):
    """Every picture in its place, with every tip and loupe that pointing could bring up."""
    shown = scene.stage.shown()
    return {
        *((look.picture, look.glow, look.alpha, look.lift, *at.home) for _, at, look in shown),
        *(hot.tip for _, hot in scene.cursor.hotspots()),
        *scene.tooltips.cramped.values(),
    }


def witnessed(home, monkeypatch, case, twin):
    """What the onlooker noted, and what the keeper knew."""

    def handed_over():
        return driver.table.match.viewer != keeper or isinstance(driver.top, Curtain)

    with playing(home / str(twin)) as driver:
        # Flames would tell how long a turn behind the curtain took, which is no secret.
        driver.app.change_settings(text_size=150, reduced_motion=case.curtained)
        sitting = case.deal(twin)
        game, keeper = sitting.match.rules.key, sitting.match.to_move
        routes.to_table(driver.app, sitting)
        driver.until_asked()
        onlooker = Onlooker(driver, monkeypatch)
        onlooker.looking = not case.curtained
        moves = case.moves(driver.table, twin)
        for index, move in enumerate(moves, 1):
            driver.until_asked(skipping=case.curtained)
            if onlooker.looking and index == len(moves):
                onlooker.pry()
            player(game).by_keyboard(driver, move)
            if move == Ready() and driver.table.match.legal:  # it warns of dice left over
                driver.key(pygame.K_r)
        for skipping in (case.curtained, True):
            driver.until(handed_over, skipping=skipping)
            assert isinstance(driver.top, Curtain) == case.curtained
            driver.until_asked()
            driver.key(pygame.K_u)
            onlooker.pry()
            routes.resume(driver.app, game)
            driver.frames()
        return onlooker.noted, sitting.match.view(keeper)


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_the_other_seat_learns_nothing_of(home, monkeypatch, case):
    monkeypatch.setattr("game.scenes.shards.signs.Random", partial(Random, 1))
    (noted, secret), (twin_noted, twin_secret) = (
        witnessed(home, monkeypatch, case, twin) for twin in (0, 1)
    )
    assert secret != twin_secret
    assert len(noted) > 10
    for ours, theirs in zip(noted, twin_noted, strict=True):
        assert ours ^ theirs == set()


@pytest.mark.parametrize("by", ["keys", "pads"])
def test_with_no_curtain_every_answer_looks_and_sounds_alike(home, monkeypatch, by):
    def answered(home, keys, buttons):
        with playing(home) as driver:
            driver.app.change_settings(no_curtain=("crystal",))
            driver.app.controls.pads.present = [4, 7] * (by == "pads")
            routes.to_table(driver.app, plain_pair())
            driver.until_asked()
            onlooker = Onlooker(driver, monkeypatch)
            onlooker.looking = True
            for key, (button, pad) in zip(keys, buttons, strict=True):
                driver.pad(button, pad=pad) if by == "pads" else driver.key(ord(key))
                driver.frames(8)
            return onlooker.noted, driver.top.answers

    ours, secret = answered(home / "0", "sud", [("LB", 4), ("LB", 7), ("A", 4)])
    theirs, twin_secret = answered(home / "1", "ros", [("Y", 4), ("RB", 7), ("LB", 4)])
    assert (secret, twin_secret) == ({0: [1, 2], 1: [1]}, {0: [5, 1], 1: [3]})
    assert len(ours) >= 6  # a sound and a picture for each answer
    assert ours == theirs


@pytest.mark.parametrize("game", ["crystal", "bash"])
def test_those_who_are_called_back_see_no_secret_before_the_payoff(home, monkeypatch, game):
    def called_back(twin):
        with playing(home / str(twin)) as driver:
            driver.app.change_settings(reduced_motion=True)
            if game == "bash":
                held, other = ("hydra_gon", "miner")[:: 1 - 2 * twin]
                state = position("knightmare@B1", health=(30, 1))
                own = Side(30, (held,), 1, (None, None), (other, "switcherooster"))
                state.sides = (own, state.sides[1])
                lay(driver, state, PEOPLE)
                (last,) = (move for move in driver.table.match.legal if ends_it(state, move))
            else:
                sitting, last = plain_pair(), Ready()
                sitting.match.act(0, last)
                for move in sitting.match.legal(1)[:twin]:
                    sitting.match.act(1, move)
                routes.to_table(driver.app, sitting)
                driver.until_asked()
            secret, onlooker = repr(driver.table.match.view), Onlooker(driver, monkeypatch)
            onlooker.looking = True
            driver.table.match.act(last)
            driver.frames(24)
            return onlooker.noted, secret

    (ours, secret), (theirs, twin_secret) = called_back(0), called_back(1)
    assert secret != twin_secret
    assert ours[0] == {("bell", 0, 1.0)}
    assert ours == theirs


def ends_it(state, move):
    after = state.copy()
    GAMES["bash"].apply(after, move, SeededTable(1))
    return after.outcome


@pytest.mark.parametrize("case", [CASES["a boost"], CASES["signs"]], ids=["a boost", "signs"])
def test_no_hint_names_a_secret_choice_in_front_of_the_others(home, case):
    with playing(home) as driver:
        routes.to_table(driver.app, case.deal(0))
        driver.until_asked()
        driver.key(pygame.K_h)
        assert driver.table.hint.hint is None
        assert "secret choice" in driver.tip()


def test_in_front_of_the_curtain_the_rulebook_opens_at_no_rule(home):
    with playing(home, "bash", PEOPLE) as driver:
        assert isinstance(driver.top, Curtain)
        driver.key(pygame.K_ESCAPE, pygame.K_F1)
        assert driver.top.topic == PRIMER
