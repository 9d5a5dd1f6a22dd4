"""The base of every scene: a stage, a cursor on it, and a script that may be playing."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import suppress

import pygame
from pygame import FRect, Vector2

from game.ecs import drawing
from game.ecs.components import Hotspot, Key
from game.ecs.cursor import Cursor
from game.ecs.effects import Effects, Handful
from game.ecs.fitting import fit_lettering
from game.ecs.stage import Stage
from game.scenes.fields import Fields
from game.scenes.tooltips import TOOLTIP_Z, Tooltips, magnified
from game.ui import tips, widgets
from game.ui.app import App
from game.ui.compositor import Stamp
from game.ui.controls import Listening
from game.ui.drumming import Drumming
from game.ui.field import TextField
from game.ui.input import CONFIRM_KEYS, Cancelled, Input, Pressed, Scrolled, Typed
from game.ui.layout import CENTRE, HEIGHT, WIDTH, Point, Viewport, box
from game.ui.picture import Picture, text_zoomed
from game.ui.ration import OutOfTimeError
from game.ui.tips import Tip

Script = Iterator[float]
"""An animation: a generator that changes the scene and yields the seconds to wait."""

_PACES = {"slow": 0.65, "normal": 1.0, "fast": 2.0}
_DOUBLE_CLICK = 0.25
_DOZE_AFTER = 30.0
_KNOCK_GAP = 0.045


class Screen(ABC):
    """Shows what `compose` describes, takes input through its cursor, and plays scripts."""

    covers = True
    scope: str | None = None
    music = "inn"
    """What plays while this is the scene at the bottom."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.stage = Stage(app.window.viewport)
        self.fx = Effects(self.stage)
        self.cursor = Cursor(self.stage)
        self.field: TextField | None = None
        """While set, it takes the typing."""
        self.fields = Fields(self)
        self.holder: Screen = self
        """The scene that the app knows it by. A replay's table is part of its viewer."""
        self.foot = 0.0
        """The stage units at the foot of the window that it leaves to its holder."""
        self.tooltips = Tooltips(self.stage, self.cursor)
        self._failures = app.saver.failures
        self._stale = True
        self._composed = False
        """Whether it has composed in this frame."""
        self._attended = self._must_look = False
        self._script: Script | None = None
        self._wait = 0.0
        self._cues: list[tuple[float, str, float]] = []
        """Sounds due with so much of the wait left. Unlike steps, they compose nothing."""
        self._skipping = False
        self._deaf = 0.0
        self._drumming = Drumming()
        self._unattended = 0.0

    @abstractmethod
    def compose(self) -> None:
        """Shows everything on the stage as it is now. It runs again after each change."""

    def compose_over(self) -> None:  # noqa: B027 - optional
        """Shows what a base class lays over each of its scenes."""

    def back(self) -> None:
        """Escape."""
        self.cancel()

    def cancel(self) -> None:  # noqa: B027 - optional
        """The right mouse button."""

    def scroll(self, steps: int) -> None:  # noqa: B027 - optional
        """The wheel, and whichever of the paging keys and the right stick nothing else takes."""

    def idle(self) -> None:  # noqa: B027 - optional
        """Each frame in which no script is playing."""

    def shows_tips(self) -> bool:
        return not self.cursor.dragging

    @property
    def text_zoom(self) -> float:
        return self.app.settings.text_size / 100

    @property
    def listening(self) -> Listening:
        return "text" if self.field else "commands"

    @property
    def caret(self) -> FRect | None:
        return self.fields.caret

    @property
    def watching(self) -> bool:
        """Whether the player has nothing to decide just now."""
        return self.busy

    def spell(self, words: str) -> str:
        """Names what to press now for each usual key in square brackets, as in "Log ([L])"."""
        return self.app.controls.spell(words, self.app.scope)

    @property
    def busy(self) -> bool:
        return self._script is not None

    def play(self, script: Script) -> None:
        """Starts a script, after ending any other. A click or Enter skips it."""
        self.skip()
        self._script, self._wait = script, 0
        if self.app.settings.speed == "instant":
            self.skip()
        else:
            self._run_script(0)

    def skip(self) -> None:
        if self._script is None:
            return
        self._skipping = True
        try:
            self._run_script(float("inf"))
        finally:
            self._skipping = False
        self.cut()

    def cut(self) -> None:
        """Shows the present at once, with nothing still on its way there."""
        self.recompose()
        self.stage.settle()

    def ignore_drumming(self) -> None:
        """Presses that began before now do nothing for as long as they keep coming."""
        self._drumming.ignore()

    def announce(self, news: Picture, at: Point, seconds: float = 1.0) -> None:
        """Holds up something to be read, at the player's text size."""
        w, h = news.capped(1).size(self.stage.viewport.scale)
        news = magnified(news, min(self.text_zoom, (WIDTH - 8) / w, (HEIGHT - 8) / h))
        place = box(news.size(self.stage.viewport.scale), at).clamp((0, 0, WIDTH, HEIGHT))
        self.fx.announce(news, place.center, seconds)

    def pause_input(self) -> None:
        """Lets the second half of a double click go by, so that it cannot act."""
        self._deaf = _DOUBLE_CLICK

    def sound(self, name: str, climb: int = 0, volume: float = 1.0) -> None:
        if not self._skipping:
            self.app.sounds.play(name, climb, volume)

    def rebuff(self, culprit: Key, reach: float = 4) -> None:
        """Says no: the thing that was refused shakes, with a sound."""
        self.sound("refuse")
        self.fx.shake(culprit, reach)

    def roll(self, *handfuls: Handful) -> Script:
        """Throws handfuls of the dice on the stage, each into its tray, and sounds their knocks."""
        if self._skipping:
            return
        self.recompose()
        seconds, knocks = yield from self.fx.throw(handfuls)
        now = 0.0
        for knock in knocks:
            if knock.time - now >= _KNOCK_GAP:
                now = knock.time
                name = "dice_clack" if knock.on_dice else "dice_thud"
                self._cues.append((seconds - now, name, min(1.0, 0.3 + knock.force / 16)))
        yield seconds

    def button(
        self,
        key: Key,
        words: str,
        at: Point,
        press: Callable[[], None] | None,
        *,
        size: tuple[float, float] = (260, 54),
        main: bool = False,
        keys: tuple[int, ...] = (),
        tip: Tip | None = None,
        why: str = "",
        note: str = "",
        z: float = 50,
    ) -> None:
        """With no `press` it is disabled, and says `why`. A `main` one is gold and takes Enter."""
        tone = "dark" if press is None else "gold" if main else "plum"
        lettering = (24 if main else 19) if note else max(18, round(size[1] * 0.4))
        picture = widgets.button(words, *size, tone, lettering, note)
        hot = Hotspot(self._clicking(press), keys, tip, first=main) if press else None
        hot = hot or self._excuse(key, why, keys)
        self.stage.show(key, picture, at, z, lift=4, hot=hot)

    def icon_button(
        self,
        symbol: str,
        at: Point,
        press: Callable[[], None] | None,
        *,
        about: str = "",
        why: str = "",
        size: float = 48,
        keys: tuple[int, ...] = (),
        key: Key | None = None,
        z: float = 50,
    ) -> None:
        picture = widgets.icon_button(symbol, size, "plum" if press else "dark")
        tip = tips.tip("", *self.spell(about).splitlines()) if about else None
        hot = Hotspot(self._clicking(press), keys, tip) if press else None
        hot = hot or self._excuse(key or symbol, why, keys)
        self.stage.show(key or symbol, picture, at, z, lift=3, alpha=1 if press else 0.6, hot=hot)

    def backdrop(self, paint: Callable[[float, float], Picture]) -> None:
        """Fills the window, whatever its shape, with an opaque picture of the size given."""
        self.stage.show("backdrop", paint(*self.stage.viewport.size), CENTRE, -1000)

    def refresh(self) -> None:
        self._stale = True

    def recompose(self) -> None:
        """Brings the stage up to date now, as a script must before an effect on something new."""
        self._stale, self._composed = False, True
        whole = self.app.window.viewport
        self.stage.viewport = Viewport(whole.width, whole.height - round(self.foot * whole.scale))
        self.fx.calm = self.app.settings.reduced_motion
        with self.stage.composing(), text_zoomed(self.text_zoom):
            self.compose()
            self.compose_over()
            self.tooltips.cramped = fit_lettering(self.stage, self.text_zoom)
            self._show_overhead()
        if not self._attended and self.app.scenes and self is self.app.scenes[-1]:
            self._attended = True
            self.cursor.steer(by_keyboard=self.app.controls.device != "mouse")
        self._look_again()

    def handle(self, given: Input) -> None:
        self._unattended = 0
        self.stage.ration.open(0)  # input acts on the whole of the present
        if self.tooltips.excusing is not None:
            self.tooltips.excusing, self._stale = None, True
        if self._stale:
            self.recompose()
        elif self._must_look:
            self._look_again()
        if self.fields.take(given):
            self._stale = True
            return
        if self._explains(given):
            return
        confirms = isinstance(given, Typed) and given.key in CONFIRM_KEYS
        drummed = self._drumming.take(given)
        if drummed or (self._deaf > 0 and (confirms or isinstance(given, Pressed))):
            return
        if self.busy and confirms:
            self.skip()
            self.pause_input()
        elif not self._follow_cursor(lambda: self.cursor.handle(given)):
            self._handle_unclaimed(given)
        elif self.busy and isinstance(given, Pressed):
            self._skip_unless_on_a_button()
        if self.app.controls.device == "pad" and not self.cursor.by_keyboard:
            self.cursor.steer(by_keyboard=True)
            self._stale = True

    def update(self, dt: float) -> bool:
        if isinstance(ground := self.app.scenes[0], Screen):
            self.app.sounds.accompany(ground.music)
        self.stage.ration.open(dt if self.watching else 0)
        self._composed = False
        self._deaf -= dt
        self._drumming.advance(dt)
        self._unattended += dt
        before, self._failures = self._failures, self.app.saver.failures
        self._stale |= self.tooltips.advance(dt) or before != self._failures
        if self.busy:
            dt *= _PACES.get(self.app.settings.speed, float("inf"))
            self._run_script(dt)
        else:
            self.idle()
        changed = self._stale or self._composed or self.stage.ration.behind
        if self._must_compose:
            self.recompose()
        elif self._must_look:
            self._look_again()
        awake = self._unattended < _DOZE_AFTER and not self.fx.calm
        return self.stage.advance(dt) | (awake and self.stage.flicker(dt)) | changed

    def stamps(self) -> list[Stamp]:
        if self._must_compose:
            self.recompose()
        return drawing.stamps(self.stage)

    def suspend(self) -> None:
        self.stage.ration.waive()
        self.cursor.withdraw()
        self._attended = False
        self.tooltips.delay_tip()
        self._stale = True

    def close(self) -> None:
        self.stage.close()

    @property
    def _must_compose(self) -> bool:
        """A script's changes wait a frame if it has composed already, or has used this one up."""
        ration = self.stage.ration
        can_wait = self.busy and ration.is_limited and (self._composed or ration.is_spent)
        return self._stale and not can_wait

    def _show_overhead(self) -> None:
        """Any trouble with saving, the focus, and a tip."""
        show, over, top = self.stage.show, self.cursor.over, self.app.scenes[-1:]
        if self._failures and top == [self]:
            warning = widgets.notice(f"Not saved. {next(iter(self._failures.values()))}")
            show("unsaved", warning, (WIDTH / 2, 2), TOOLTIP_Z, anchor="midtop")
        attended = top == [self.holder]
        if attended and self.cursor.by_keyboard and self.stage.is_shown(over):
            target = self.stage.rect(over)
            ring = widgets.focus_ring(round(target.w) + 16, round(target.h) + 16)
            show("focus", ring, Vector2(target.center) - (0, 3), TOOLTIP_Z, glide=0.09)
        how = self.spell("[F1]") if self.cursor.by_keyboard else "Right-click"
        self.tooltips.show(self.text_zoom, how, wanted=attended and self.shows_tips())

    def _explains(self, given: Input) -> bool:
        """While a tip leaves something out, the right button or the rulebook's key asks for it."""
        shown = self.tooltips.shown
        asks = given == (Typed(pygame.K_F1) if self.cursor.by_keyboard else Cancelled())
        if not (asks and shown) or shown.is_whole:
            return False
        from game.scenes.explanation import Explanation  # which is a screen itself

        self.app.open(Explanation(self.app, shown.tip))
        return True

    def _clicking(self, press: Callable[[], None]) -> Callable[[], None]:
        def click() -> None:
            self.sound("click")
            press()

        return click

    def _excuse(self, key: Key, why: str, keys: tuple[int, ...]) -> Hotspot | None:
        """A disabled button gives its reason to the pointer and the focus, and at once if pressed.

        During a script it gives none, so that a click there still skips.
        """

        def refuse() -> None:
            self.sound("refuse", volume=0.6)
            self.fx.shake(key, 3)
            self.tooltips.excusing = key

        return Hotspot(refuse, keys, tips.caption(why), rise=0) if why and not self.busy else None

    def _run_script(self, dt: float) -> None:
        self._wait -= dt
        while self._cues and self._cues[0][0] >= self._wait:
            _, name, volume = self._cues.pop(0)
            self.sound(name, volume=volume)
        while self._script and self._wait <= 0:
            wait = next(self._script, None)
            self._stale = True
            if wait is None:
                self._script = None
            else:
                self._wait += wait

    def _look_again(self) -> None:
        """Only a painted thing has a size to be pointed at, so this may wait a frame as well."""
        self._must_look = True
        with suppress(OutOfTimeError), self.stage.ration.applied():
            self._follow_cursor(lambda: self.cursor.look_again(watching=self.watching))
            self._must_look = False

    def _follow_cursor(self, move: Callable[[], bool | None]) -> bool:
        before = (self.cursor.over, self.cursor.by_keyboard)
        acted = bool(move())
        if (self.cursor.over, self.cursor.by_keyboard) != before:
            self.tooltips.delay_tip()
            self._stale = True
            if (hot := self.cursor.hotspot(self.cursor.over)) and hot.press and hot.focusable:
                self.sound("hover")
        self._stale |= acted or self.tooltips.loupe_is_stale
        return acted

    def _handle_unclaimed(self, given: Input) -> None:
        match given:
            case Pressed() if self.busy:
                self._skip_unless_on_a_button()
            case Typed(key=pygame.K_ESCAPE):
                if not self.cursor.let_go():
                    self.back()
            case Cancelled(by_player=True):
                self.cancel()
            case Scrolled(steps=steps):
                self.scroll(steps)
            case Typed(key=pygame.K_PAGEUP) | Typed(key=pygame.K_UP, shift=True):
                self.scroll(1)
            case Typed(key=pygame.K_PAGEDOWN) | Typed(key=pygame.K_DOWN, shift=True):
                self.scroll(-1)
            case _:
                return
        self._stale = True

    def _skip_unless_on_a_button(self) -> None:
        hot = self.cursor.hotspot(self.cursor.over)
        if not (hot and hot.press):
            self.cursor.let_go()
            self.skip()
            self.pause_input()
