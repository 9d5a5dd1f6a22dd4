"""What a screen shows above all else: the focus, a tip, and any trouble with saving."""

from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.ecs.components import Key
from game.ui import widgets
from game.ui.layout import HEIGHT, WIDTH, Point, box
from game.ui.picture import Picture
from game.ui.retouch import resized

if TYPE_CHECKING:
    from game.scenes.screen import Screen

TOOLTIP_Z = 2000
_TIP_DELAY = 0.35


class Tooltips:
    def __init__(self, screen: "Screen") -> None:
        self.excusing: Key | None = None
        """The disabled button whose reason is up, because it was pressed."""
        self._screen, self._stage, self._cursor = screen, screen.stage, screen.cursor
        self._magnified: Key | None = None
        self._pointed = 0.0
        self._failures = screen.app.saver.failures

    @property
    def loupe_is_stale(self) -> bool:
        return self._magnified != self._cramped_under_pointer()

    def delay_tip(self) -> None:
        self._pointed = 0

    def advance(self, dt: float) -> bool:
        """Says whether there is something new to show."""
        tip_is_due = self._pointed < _TIP_DELAY <= self._pointed + dt and bool(self._tip())
        self._pointed += dt
        before, self._failures = self._failures, self._screen.app.saver.failures
        return tip_is_due or before != self._failures

    def magnify(self, picture: Picture) -> Picture:
        """All of a picture at the player's text size, or as near to it as the stage has room."""
        if (zoom := self._screen.text_zoom) == 1:
            return picture
        picture = picture.capped(1)
        w, h = picture.size(self._stage.viewport.scale)
        return resized(picture, min(zoom, (WIDTH - 8) / w, (HEIGHT - 8) / h))

    def show(self) -> None:
        screen, show, over = self._screen, self._stage.show, self._cursor.over
        if self._failures and screen is screen.app.scenes[-1]:
            warning = f"Not saved. {next(iter(self._failures.values()))}"
            show("unsaved", widgets.notice(warning), (WIDTH / 2, 2), TOOLTIP_Z, anchor="midtop")
        self._magnified = self._cramped_under_pointer()
        if (key := self._magnified) is not None:
            self._show_beside(key, "loupe", self.magnify(widgets.loupe(screen.cramped[key])))
        if (excuse := self._cursor.hotspot(self.excusing)) and excuse.tip:
            self._show_beside(self.excusing, "tip", self.magnify(excuse.tip))
        if not self._stage.is_shown(over) or screen.holder is not screen.app.scenes[-1]:
            return
        if self._cursor.by_keyboard:
            target = self._stage.rect(over)
            ring = widgets.focus_ring(round(target.w) + 16, round(target.h) + 16)
            show("focus", ring, Vector2(target.center) - (0, 3), TOOLTIP_Z, glide=0.09)
        if self._pointed >= _TIP_DELAY and self.excusing is None and (tip := self._tip()):
            self._show_beside(over, "tip", tip)

    def _tip(self) -> Picture | None:
        hot = self._cursor.hotspot(self._cursor.over) if self._cursor.asking else None
        return self.magnify(hot.tip) if hot and hot.tip and self._screen.shows_tips() else None

    def _cramped_under_pointer(self) -> Key | None:
        stage, cursor = self._stage, self._cursor
        if not self._screen.cramped or cursor.by_keyboard or self._tip():
            return None
        shown = filter(stage.is_shown, self._screen.cramped)
        return next((key for key in shown if stage.rect(key).collidepoint(cursor.at)), None)

    def _show_beside(self, key: Key, kind: str, picture: Picture) -> None:
        at = _beside(self._stage.rect(key), picture.size(self._stage.viewport.scale))
        self._stage.show((kind, key), picture, at, TOOLTIP_Z + 1, lift=12, fade=0.1, glide=0)


def _beside(target: FRect, size: Vector2) -> Point:
    """Above, below, right or left of the target: the first that is on the stage and clear of it."""
    room, clear = FRect(4, 4, WIDTH - 8, HEIGHT - 8), target.inflate(10, 10)
    places = [
        box(size, clear.midtop, "midbottom").clamp(room),
        box(size, clear.midbottom, "midtop").clamp(room),
        box(size, clear.midright, "midleft").clamp(room),
        box(size, clear.midleft, "midright").clamp(room),
    ]
    return next((place for place in places if not place.colliderect(target)), places[-1]).center
