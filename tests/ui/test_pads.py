"""With SDL's own virtual pads, which go through all that real ones do."""

import ctypes
from pathlib import Path

import pygame
import pytest

from tests.scenes.driver import playing

_PYGAME = Path(pygame.__file__).parent
SDL = [*_PYGAME.parent.glob("pygame_ce.libs/libSDL2-2*"), *_PYGAME.glob("SDL2.dll")]
CONTROLLER, AXES, BUTTONS = 1, 6, 15


@pytest.mark.skipif(not SDL, reason="this build of pygame keeps SDL elsewhere")
def test_pads_keep_their_order_as_others_come_and_go(home):
    sdl = ctypes.CDLL(str(SDL[0]))
    with playing(home) as driver:
        pads = driver.app.controls.pads
        pads.start()
        real = len(pads.present)
        places = [sdl.SDL_JoystickAttachVirtual(CONTROLLER, AXES, BUTTONS, 0) for _ in range(2)]
        driver.frames()
        first, second = pads.present[real:]
        assert first < second
        for left in ([second], []):
            sdl.SDL_JoystickDetachVirtual(places[0])
            driver.frames()
            assert pads.present[real:] == left
