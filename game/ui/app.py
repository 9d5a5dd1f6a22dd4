"""The loop, the stack of scenes, and the services that scenes share."""

import gc
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
import pygame

from game.errors import GameError
from game.storage.atomic import remove_abandoned_files
from game.storage.mods import InstalledMods
from game.storage.placement import keep_placement, last_placement
from game.storage.saver import BackgroundSaver
from game.storage.settings import Settings, merged, settings_file
from game.ui import heap
from game.ui.bindings import Bindings
from game.ui.commands import MENUS
from game.ui.compositor import Stamp
from game.ui.controls import Controls
from game.ui.input import Dropped, Input, Typed
from game.ui.scene import Scene
from game.ui.sound import NO_DEVICE, Sounds
from game.ui.text_input import TextInput
from game.ui.window import Window

if TYPE_CHECKING:
    from game.ai.worker import BotWorker
    from game.storage.crash import BackgroundErrorLog

BUSY_RATE, IDLE_RATE = 60, 30
_LONGEST_STEP = 1 / 15  # a slow frame slows the animation, and skips none of it


class App:
    """Runs the loop over a stack of scenes, and holds the services that they share."""

    def __init__(
        self,
        home: Path,
        report: Callable[["App", GameError], None],
        confirm_quit: Callable[["App", Callable[[], None]], None],
        size: tuple[int, int] | None = None,
        effort: float = 1.0,
    ) -> None:
        """`report` shows an error to the player, and `effort` scales the bots' thinking.

        `confirm_quit` calls what it is given, unless something is unsaved and the player stays.
        """
        self.home = home
        self.window = Window(size, last_placement(home))
        self.settings = Settings()
        self.settings_file = settings_file(home)
        self.controls = Controls(self.window.to_stage)
        self.mods = InstalledMods(home)
        self.sounds = Sounds()
        self.saver = BackgroundSaver()
        self.scenes: list[Scene] = []
        self.running = True
        self.hold_quit: Callable[[], None] | None = None
        """Set while work may be unsaved. It calls `quit_unheld`, unless the player stays."""
        self.take_zip: Callable[[App, Path], None] | None = None
        """Gets any zip that is dropped on the window, whatever the scene."""
        self._report, self._confirm_quit = report, confirm_quit
        self._claim = ExitStack()
        self._text_input = TextInput(self.window)
        self._effort = effort
        self._error_log: BackgroundErrorLog | None = None
        self._closed: list[Scene] = []
        self._stale = self._busy = True
        self._clock = pygame.Clock()

    @cached_property
    def bots(self) -> "BotWorker":
        from game.ai.worker import BotWorker  # the title screen need not wait for this import

        return BotWorker(self._effort)

    @property
    def scope(self) -> str:
        return next((scene.scope for scene in reversed(self.scenes) if scene.scope), MENUS)

    def go(self, scene: Scene, claim: ExitStack | None = None) -> None:
        """Makes this the only scene. Any `claim` on a file lasts until the next one."""
        self._claim.close()
        self._claim = claim or ExitStack()
        self._closed += self.scenes
        self.scenes = [scene]
        self._stale = True

    def open(self, overlay: Scene) -> None:
        if self.scenes:
            self.scenes[-1].suspend()
        self.scenes.append(overlay)
        self._stale = True

    def dismiss(self, overlay: Scene) -> None:
        if overlay in self.scenes[1:]:
            self.scenes.remove(overlay)
            self._closed.append(overlay)
            self.scenes[-1].refresh()
            self._stale = True

    def dismiss_above(self, scene: Scene) -> None:
        for overlay in self.scenes[self.scenes.index(scene) + 1 :]:
            self.dismiss(overlay)

    def quit(self) -> None:
        (self.hold_quit or self.quit_unheld)()

    def quit_unheld(self) -> None:
        self._confirm_quit(self, self._stop)

    def adopt(self, settings: Settings) -> None:
        if settings.fullscreen != self.settings.fullscreen:
            self.window.place.set_fullscreen(settings.fullscreen)
        self.settings = settings
        self.controls.bindings = Bindings(settings.keys)
        self.sounds.adjust(settings)
        for scene in self.scenes:
            scene.refresh()

    def change_settings(self, **changes: object) -> None:
        before = self.settings
        self.adopt(msgspec.structs.replace(before, **changes))
        self.saver.amend(self.settings_file, lambda kept: merged(kept or before, before, changes))

    def wake(self) -> None:
        """The parts of starting up that can follow the first frame."""
        from game.storage.crash import BackgroundErrorLog

        self._error_log = self._error_log or BackgroundErrorLog(self.home)
        remove_abandoned_files(self.home)
        heap.keep_large_blocks_apart()
        self.window.dress()
        self.controls.pads.start()
        self.sounds.start(self.settings)
        if not self.sounds.available:
            print(NO_DEVICE, file=sys.stderr)

    def run(self) -> None:
        self.frame(0)
        self.wake()
        while self.running:
            self.tick()
        keep_placement(self.home, self.window.place.placement())

    def tick(self) -> None:
        """One frame in real time. The rate drops while nothing changes or waits to be painted."""
        self.frame(self._clock.tick(BUSY_RATE if self._busy else IDLE_RATE) / 1000)

    def frame(self, dt: float) -> bool:
        """Takes input, moves time on and draws. Says whether anything was redrawn."""
        self.saver.advance(dt)
        with self.saver.held():
            return self._frame(dt)

    def _frame(self, dt: float) -> bool:
        self.window.advance(dt)
        events = pygame.event.get()
        self.window.place.follow(events)
        if self.window.follow_size():
            self._stale = True
            for scene in self.scenes:
                scene.refresh()
        try:
            for event in events:
                self._dispatch(event)
            dt = min(dt, _LONGEST_STEP)
            if held := self.controls.repeat(dt):
                self._give(held)
            self._stale |= self.scenes[-1].update(dt)
        except GameError as error:
            self._report(self, error)
        if self._error_log and (mishap := self._error_log.news()):
            self._report(self, mishap)
        # Closed only now, since a scene usually asks for its own replacement.
        if self._closed:
            self._clear_away()
        self._text_input.follow(self.scenes[-1].caret)
        self._busy, self._stale = self._stale, False
        return self._busy and self.window.show(self._stamps())

    def close(self) -> None:
        self.saver.close()
        if self._error_log:
            self._error_log.stop()
        for failure in self.saver.failures.values():
            print(failure, file=sys.stderr)
        if "bots" in vars(self):
            self.bots.close()
        for scene in self.scenes + self._closed:
            scene.close()
        self.sounds.close()
        self.window.close()

    def _stop(self) -> None:
        self.running = False

    def _clear_away(self) -> None:
        whole_screen = any(scene.covers for scene in self._closed)
        while self._closed:
            self._closed.pop().close()
        if whole_screen:
            gc.collect()  # scenes are full of cycles, and a change of screen hides the pause
            heap.trim()

    def _dispatch(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.window.expose()
            self._stale = True
        else:
            device = self.controls.device
            given = self.controls.read(event, self.scope, self.scenes[-1].listening)
            if (device == "pad") != (self.controls.device == "pad"):
                for scene in self.scenes:
                    scene.refresh()  # they name other buttons now
            if given:
                self._give(given)

    def _give(self, given: Input) -> None:
        self._stale, top = True, self.scenes[-1]
        if self.controls.device == "pad":
            self.window.keep_awake()
        if isinstance(given, Typed) and given.key == pygame.K_F11 and top.listening != "any key":
            self.change_settings(fullscreen=not self.settings.fullscreen)
        elif isinstance(given, Dropped) and given.file.suffix.lower() == ".zip" and self.take_zip:
            self.take_zip(self, given.file)
        else:
            top.handle(given)

    def _stamps(self) -> list[Stamp]:
        """The top scene, over the nearest one that fills the window. Any between are hidden."""
        top = self.scenes[-1]
        ground = next(scene for scene in reversed(self.scenes) if scene.covers)
        return top.stamps() if top is ground else ground.stamps() + top.stamps()
