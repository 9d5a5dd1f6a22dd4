"""With a pad for each person, each pad is a seat."""

from collections.abc import Sequence

import pygame

from game.scenes.people import Person
from game.scenes.screen import Screen
from game.ui import widgets
from game.ui.input import Input, Typed
from game.ui.layout import WIDTH


def seat_of(screen: Screen, given: Input, humans: Sequence[int]) -> int | None:
    """Pads go to people in the order that they were plugged in. Too few are shared by all."""
    pads = screen.app.controls.pads.present
    if not isinstance(given, Typed) or not 1 < len(humans) <= len(pads):
        return None
    return dict(zip(pads, humans, strict=False)).get(given.pad)


def is_out_of_turn(
    screen: Screen, given: Input, people: Sequence[Person], humans: Sequence[int], mover: int | None
) -> bool:
    """Whether it comes from another person's pad, as the screen then says. Start always works."""
    seat = seat_of(screen, given, humans)
    if seat is None or mover is None or seat == mover or given == Typed(pygame.K_PAUSE):
        return False
    if isinstance(given, Typed) and not given.repeated:
        words = f"That is {people[seat].name}'s pad, and it is {people[mover].name}'s turn."
        screen.announce(widgets.caption(words), (WIDTH / 2, 40), 1.4)
    return True
