"""A seeded monkey that clicks, drags, types and resizes, during animations too."""

from random import Random
from unittest.mock import patch

import pygame
from pygame import Vector2

from game.scenes import routes
from game.scenes.menus.title import Title
from game.scenes.overlay import Dialog
from game.scenes.table.base import TableScreen

KEYS = [
    *(pygame.K_RETURN, pygame.K_SPACE, pygame.K_TAB, pygame.K_ESCAPE, pygame.K_F1, pygame.K_l),
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_BACKSPACE),
]
EXITS = ["Leave", "Leave the table", "Leave the inn"]
TROUBLES = ("Something is amiss", "Something went wrong", "The bot is stuck")
SIZES = [(1280, 720), (1400, 720), (1280, 800)]


class Monkey:
    def __init__(self, driver, game, keys, seed, sizes=SIZES):
        self.driver, self.game, self.keys, self.rng = driver, game, [*KEYS, *keys], Random(seed)
        self.actions_taken, self._sizes = 0, sizes
        self._post, driver.post = driver.post, self._checked_post

    def _checked_post(self, kind, **fields):
        """One event takes at most one action, and none while an animation is playing."""
        table = self.driver.table
        if not isinstance(table, TableScreen):
            self._post(kind, **fields)
            return
        steps = table.match.sitting.match.steps
        before = sum(table.match.is_human(step.seat) for step in steps)
        was_busy = table.busy
        self._post(kind, **fields)
        taken = sum(table.match.is_human(step.seat) for step in steps) - before
        assert taken <= (0 if was_busy else 1)
        self.actions_taken += max(0, taken)

    def run(self, gestures):
        moves = {
            self._click: 30,
            self._double_click: 8,
            self._drag: 12,
            self._drag_to_the_light: 8,
            self._type: 25,
            self._fumble: 8,
            self._dawdle: 12,
            self._resize: 0.8,
        }
        with patch.object(routes, "fresh_seed", lambda: self.rng.getrandbits(32)):
            for _ in range(gestures):
                self.rng.choices(list(moves), list(moves.values()))[0]()
                self._check()
                self.wander_back()

    def find_the_way_out(self):
        """Wherever it ended up, Escape and the buttons must lead back to the title."""
        driver = self.driver
        for _ in range(20):
            driver.wait()
            if isinstance(driver.top, Title):
                return
            if exits := [words for words in EXITS if driver.sees(words)]:
                driver.click(exits[0])
            else:
                driver.key(pygame.K_ESCAPE)
        raise AssertionError(f"stuck on {driver.top}")

    def _check(self):
        top, table = self.driver.top, self.driver.table
        assert not (isinstance(top, Dialog) and top.title in TROUBLES), top.message
        if top is table and isinstance(table, TableScreen) and table.match.legal:
            assert table.match.view == table.match.sitting.match.view(table.match.viewer)

    def wander_back(self):
        """Most of its time should go on the table, and not in the menus."""
        driver = self.driver
        driver.app.running = True
        if self.rng.random() > 0.4:
            return
        if not isinstance(driver.table, TableScreen):
            routes.resume(driver.app, self.game)
            driver.frames()
        elif driver.top is not driver.table:
            driver.wait()
            driver.key(pygame.K_RETURN)

    def _somewhere(self, wanted=lambda hot: True):
        spots = [key for key, hot in self.driver.top.cursor.hotspots() if wanted(hot)]
        if spots and self.rng.random() < 0.9:
            return Vector2(self.driver.top.stage.rect(self.rng.choice(spots)).center)
        return Vector2(self.rng.uniform(-20, 1300), self.rng.uniform(-20, 740))

    def _click(self):
        self.driver.click(self._somewhere(lambda hot: hot.press), self.rng.choice((1, 1, 1, 1, 3)))

    def _double_click(self):
        at = self._somewhere(lambda hot: hot.press)
        self.driver.click(at)
        self.driver.click(at)

    def _drag(self):
        self.driver.drag(self._somewhere(lambda hot: hot.drag), self._somewhere())

    def _drag_to_the_light(self):
        """It looks at what is on offer once the thing is lifted, so more of these count."""
        driver, start = self.driver, self._somewhere(lambda hot: hot.drag)
        driver.press(start)
        driver.move(start + Vector2(12, 0))
        goal = self._somewhere(lambda hot: hot.press and hot.focusable)
        driver.move(goal)
        driver.release(goal)

    def _type(self):
        self.driver.key(self.rng.choice(self.keys), mod=self.rng.choice((0, pygame.KMOD_LSHIFT)))

    def _fumble(self):
        """Half a gesture: a drag left hanging, a stray release, the wheel, or lost focus."""
        driver = self.driver
        match self.rng.randrange(4):
            case 0:
                driver.press(self._somewhere(lambda hot: hot.drag))
                driver.move(self._somewhere())
            case 1:
                driver.release(self._somewhere())
            case 2:
                driver.post(pygame.MOUSEWHEEL, y=self.rng.choice((-1, 1)))
            case _:
                driver.post(pygame.WINDOWFOCUSLOST)

    def _dawdle(self):
        self.driver.frames(self.rng.randrange(1, 9))

    def _resize(self):
        self.driver.resize(self.rng.choice(self._sizes))
