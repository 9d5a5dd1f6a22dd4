"""At a shared machine, no frame depends on the signs that the first player picked."""

from functools import partial
from random import Random
from zlib import crc32

import pygame
import pytest

from game.rules.shards.moves import PASS, Throw
from tests.scenes.shards.test_table import actions, seated, vying


def frames(home, monkeypatch, sign, *, by_mouse):
    """The pixels of each frame until the second player has one sign left to pick."""
    seen = []
    with seated(home / sign, vying().do(PASS)) as driver:
        frame = driver.app.frame

        def look(dt):
            frame(dt)
            # The others look away from a pointer, until the pick that ends the turn.
            if not by_mouse or len(actions(driver)) >= 2:
                seen.append(crc32(driver.app.window.native.get_surface().get_buffer()))

        monkeypatch.setattr(driver.app, "frame", look)
        for _ in range(2):
            if by_mouse:
                driver.click(("choice", sign))
                driver.move(pygame.Vector2(5, 5))
            else:
                driver.key(pygame.K_1 + driver.table.match.view.vie.signs.index(sign))
            driver.frames(10)
        driver.key(pygame.K_1)
        driver.frames(10)
        assert actions(driver) == [Throw(sign), Throw(sign), Throw("rock")]
    return seen


@pytest.mark.parametrize("by_mouse", [False, True])
def test_every_frame_is_the_same_whatever_was_picked(home, monkeypatch, by_mouse):
    monkeypatch.setattr("game.scenes.shards.signs.Random", partial(Random, 1))
    ours, theirs = (frames(home, monkeypatch, s, by_mouse=by_mouse) for s in ("rock", "paper"))
    assert len(set(ours)) > 3
    assert ours == theirs
