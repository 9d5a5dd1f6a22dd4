"""Works the real app with posted mouse and key events, as a player would."""

from contextlib import contextmanager

import msgspec
import pygame
from pygame import Vector2

from game.ai import worker
from game.content.shelf import Choices
from game.scenes import routes
from game.scenes.launch import opened
from game.scenes.table.curtain import Curtain
from game.storage.sittings import Sitting
from game.ui.pad import BUTTONS

FRAME = 1 / 15
PAD_BUTTONS = {name: number for number, name in BUTTONS.items()}


def is_a(kind, key):
    return type(key) is tuple and key[0] == kind


class InlineBots(worker.BotWorker):
    """The worker's own `answer` without its process, so that a seeded run repeats exactly."""

    def consult(self, question, game, view, seed):
        self._request = worker.Request(1, question, game, seed, 0.02, msgspec.json.encode(view))

    def poll(self):
        reply = worker.answer(self._request)
        assert not reply.failure, reply.failure
        return reply.answer

    def warm_up(self):
        pass

    close = warm_up


class Driver:
    def __init__(self, app):
        self.app = app

    @property
    def top(self):
        return self.app.scenes[-1]

    @property
    def table(self):
        return self.app.scenes[0]

    @property
    def match(self):
        return self.table.match.sitting.match

    def frames(self, count=1):
        for _ in range(count):
            self.app.frame(FRAME)

    def wait(self):
        """Long enough for a double click to be over."""
        self.frames(5)

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))
        self.app.frame(0.001)

    def find(self, target):
        """The key of something on the stage, given as its key or as the words on its button."""
        if target in self.top.stage.entities:
            return target
        looks = ((key, repr(look.picture)) for key, _, look in self.top.stage.shown())
        return next((key for key, look in looks if look.startswith(f"button({target!r},")), target)

    def _pixel(self, target):
        """A target is a point, given as a Vector2, or what `find` takes."""
        stage = self.top.stage
        point = target if isinstance(target, Vector2) else stage.rect(self.find(target)).center
        return tuple(map(round, self.app.window.viewport.to_pixels(point)))

    def move(self, target):
        self.post(pygame.MOUSEMOTION, pos=self._pixel(target))

    def press(self, target, button=1):
        self.post(pygame.MOUSEBUTTONDOWN, pos=self._pixel(target), button=button)

    def release(self, target, button=1):
        self.post(pygame.MOUSEBUTTONUP, pos=self._pixel(target), button=button)

    def click(self, target, button=1):
        point = self.app.window.viewport.to_stage(self._pixel(target))
        self.move(point)
        self.press(point, button)
        self.release(point, button)

    def drag(self, source, target):
        start = self.app.window.viewport.to_stage(self._pixel(source))
        self.move(start)
        self.press(start)
        self.move(start + Vector2(0, -20))
        self.move(target)
        self.release(target)

    def key(self, *keys, mod=0):
        for key in keys:
            self.post(pygame.KEYDOWN, key=key, mod=mod)
            pygame.event.post(pygame.Event(pygame.KEYUP, key=key, mod=mod))

    def pad(self, *buttons, pad=0):
        """Taps buttons of a gamepad, named as in `game.ui.pad.BUTTONS`."""
        for name in buttons:
            fields = {"instance_id": pad, "button": PAD_BUTTONS[name]}
            self.post(pygame.CONTROLLERBUTTONDOWN, **fields)
            pygame.event.post(pygame.Event(pygame.CONTROLLERBUTTONUP, fields))

    def tilt(self, axis, amount):
        self.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=int(amount * 32767))

    def resize(self, size):
        self.app.window.native.size = size
        self.frames()

    def sees(self, key):
        return self.find(key) in self.top.stage.entities

    def tip(self):
        """The recipe of the tip that comes up once the pointer has rested, or ""."""
        self.frames(8)
        shown = self.top.stage.shown()
        return "".join(repr(look.picture) for key, _, look in shown if is_a("tip", key))

    def until(self, done, *, skipping=True, limit=4000):
        """Lets time pass, skipping animations with Enter, until something holds."""
        for _ in range(limit):
            if done():
                self.wait()
                return
            if skipping and self.top.busy:
                self.key(pygame.K_RETURN)
            self.frames()
        raise AssertionError(f"stuck on {self.top}")

    def until_asked(self, *, skipping=True):
        """Runs on until a person must decide or the result is up, lifting any curtain."""
        while True:
            self.until(
                lambda: self.top is not self.table or self.table.match.legal, skipping=skipping
            )
            if not isinstance(self.top, Curtain):
                return
            self.click("Show the table")


@contextmanager
def playing(
    home,
    game=None,
    seats=("human", "ai:easy"),
    decks=(),
    options=None,
    seed=1,
    *,
    inline=True,
    lists=(),
):
    """The app on the title screen, or on a table if a game is given."""
    with opened(home, size=(1280, 720), effort=0.02) as app:
        pygame.event.clear()
        if inline:
            app.bots = InlineBots()
        if game:
            routes.begin(
                app, Sitting.begin(game, Choices(seats, decks, options or {}, lists), seed)
            )
        driver = Driver(app)
        driver.frames()
        yield driver
