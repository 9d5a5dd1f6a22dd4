"""Works any screen with only the four directions, Confirm and Back, on a keyboard or a pad."""

import pygame
from pygame import Vector2

from game.ecs.focus import HEADINGS, neighbour
from game.ui.commands import COMMANDS
from tests.scenes.driver import Driver

DEVICES = ("keyboard", "pad")
_BUTTONS = {command.key: command.button for command in COMMANDS if command.button}


def _links(stops):
    return {
        key: {arrow: neighbour(stops, key, heading) for arrow, heading in HEADINGS.items()}
        for key in stops
    }


def _routes(links, start):
    """The shortest run of arrows to each stop that they can reach."""
    found, queue = {start: []}, [start]
    for here in queue:
        for arrow, there in links[here].items():
            if there not in found:
                found[there] = [*found[here], arrow]
                queue.append(there)
    return found


def unreachable(screen):
    """The stops to which, from some other stop, no run of arrows leads."""
    screen.recompose()
    links = _links(screen.cursor.stops())
    return {key for start in links for key in links.keys() - _routes(links, start).keys()}


def focus_is_shown(driver):
    driver.frames()
    top = driver.top
    top.recompose()
    return driver.sees("focus") and top.stage.rect("focus").colliderect(
        top.stage.rect(top.cursor.over)
    )


class Steering(Driver):
    """A driver with no mouse: a click steers the focus there and confirms, and a drag is two."""

    def __init__(self, app, device):
        super().__init__(app)
        self.device = device

    def post(self, kind, **fields):
        on_a_pad = kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERAXISMOTION)
        assert on_a_pad if self.device == "pad" else kind == pygame.KEYDOWN
        super().post(kind, **fields)

    def key(self, *keys):
        if self.device == "pad":
            self.pad(*(_BUTTONS[key] for key in keys))
        else:
            super().key(*keys)

    def move(self, target):
        """The way is found again if it goes astray, since pointing may move things."""
        target = self.find(target)
        for _ in range(20):
            cursor, stops = self.top.cursor, self.top.cursor.stops()
            if cursor.by_keyboard and cursor.over == target:
                return
            assert target in stops, f"the focus cannot stop on {target}"
            if not (cursor.by_keyboard and cursor.over in stops):
                self.key(pygame.K_LEFT)
                continue
            routes = _routes(_links(stops), cursor.over)
            assert target in routes, f"no arrows lead from {cursor.over} to {target}"
            self.key(*routes[target])
        raise AssertionError(f"the arrows never reach {target}")

    def click(self, target):
        self.move(target)
        self.key(pygame.K_RETURN)

    def drag(self, source, target):
        if not isinstance(source, Vector2):  # a pan, which the focus does for itself
            if source not in self.top.cursor.stops():  # something is still held from the last move
                self.key(pygame.K_ESCAPE)
            self.click(source)
            self.click(target)
