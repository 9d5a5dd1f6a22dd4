"""No frame shows a card that the people who are looking may not know."""

from zlib import crc32

import esper
import pygame
import pytest

from game.ecs.components import Look
from game.rules.bash.state import LAST_TURN, Side
from game.scenes.table.curtain import Curtain
from tests.rules.bash.positions import position
from tests.scenes.bash.staging import card, grid, lay, staged
from tests.scenes.driver import playing

PEOPLE = ("human", "human")


def drawn(driver):
    """Every recipe on the stage, tips included, as text."""
    tips = [hot.tip for _, hot in driver.table.cursor.hotspots()]
    return sorted(map(repr, [look.picture for _, look in esper.get_component(Look)] + tips))


def test_nothing_drawn_depends_on_the_foes_secret_cards(home):
    pictures = []
    with playing(home) as driver:
        for held, other in (("swordfish", "silencer"), ("silencer", "swordfish")):
            state = position("miner")
            state.sides = (state.sides[0], Side(30, (held,), 1, (None, "comedian"), (other,)))
            lay(driver, state)
            driver.click("eye")
            pictures.append(drawn(driver))
            assert driver.sees(("tracked", "their_hand", 0, None))
            assert driver.sees(("tracked", "their_deck", 1, "comedian"))
    assert pictures[0] == pictures[1]


def test_the_curtain_falls_before_the_next_hand_is_shown(home):
    state = position("backstab")
    state.sides = (state.sides[0], Side(30, ("swordfish",), 1, (None,), ("silencer",)))
    with staged(home, state, ("human", "human")) as driver:
        driver.key(pygame.K_e)
        assert isinstance(driver.top, Curtain)
        driver.until_asked()
        assert driver.sees(card("swordfish"))
        assert not driver.sees(card("backstab"))


def end_the_turn(driver):
    driver.key(pygame.K_e, pygame.K_e)  # it warns of the hit that is left


def end_it_with_the_focus_on_a_card(driver):
    driver.table.cursor.focus(next(k for k in driver.table.stage.entities if k[0] == "card"))
    end_the_turn(driver)


def knock_out(driver):
    driver.drag(grid("B1"), grid("BC"))


def frames_once_others_look(home, monkeypatch, turn, finish, held, other):
    """The pixels and tips of each frame, from the moment that the turn is seen to be over."""
    state = position("knightmare@B1", turn=turn, health=(30, 1))
    state.coins = 0
    state.sides = (Side(30, (held,), 1, (None, None), (other, "switcherooster")), state.sides[1])
    with staged(home / held, state, PEOPLE) as driver:
        table, frame, frames = driver.table, driver.app.frame, []

        def watched(dt):
            frame(dt)
            view = table.match.view
            if view.turn != turn or view.outcome:
                tips = [hot.tip for _, hot in table.cursor.hotspots()]
                frames.append((crc32(driver.app.window.native.get_surface().get_buffer()), tips))

        monkeypatch.setattr(driver.app, "frame", watched)
        finish(driver)
        driver.until(lambda: driver.top is not table, skipping=False)
        return frames


@pytest.mark.parametrize(
    ("turn", "finish"),
    [(5, end_the_turn), (LAST_TURN, end_it_with_the_focus_on_a_card), (5, knock_out)],
)
def test_no_frame_shows_a_secret_once_a_turn_has_ended(home, monkeypatch, turn, finish):
    ours, theirs = (
        frames_once_others_look(home, monkeypatch, turn, finish, *cards)
        for cards in (("hydra_gon", "miner"), ("miner", "hydra_gon"))
    )
    assert len(ours) > 3
    assert ours == theirs


def test_after_the_curtain_the_prompt_warns_of_the_last_turns(home):
    with staged(home, position("", "backstab", turn=35), PEOPLE) as driver:
        driver.key(pygame.K_e)
        driver.until_asked()
        assert "The healthier noble wins after turn 40." in driver.table.prompt.words
