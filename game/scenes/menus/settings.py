"""The settings panel. Each change takes effect, and is saved, at once."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple, get_args

from game.scenes.menus.controls import spinner
from game.scenes.menus.keys import ControlsPanel
from game.scenes.overlay import Overlay
from game.storage.settings import Speed, TextSize
from game.ui import widgets
from game.ui.app import App
from game.ui.art import icon
from game.ui.palette import MUTED, WARNING
from game.ui.sound import NO_DEVICE
from game.ui.text import Style, heading, paragraph


class Row(NamedTuple):
    field: str
    emblem: str
    words: str
    names: Mapping[Any, str]
    about: str


class OwnSetting(NamedTuple):
    """A setting that belongs to whatever opened the panel, such as a campaign."""

    row: Row
    read: Callable[[], Any]
    write: Callable[[Any], None]


_VOLUMES = {0: "Off"} | {step: f"{step * 10}%" for step in range(1, 11)}
_ROWS = (
    Row(
        "text_size",
        "zoom_in",
        "Text size",
        {size: f"{size}%" for size in get_args(TextSize)},
        "Enlarges the words on every screen, and the tips of cards.",
    ),
    Row(
        "reduced_motion",
        "eye",
        "Reduced motion",
        {False: "Off", True: "On"},
        "Things fade into place. Nothing flies, tumbles, shakes or flashes.",
    ),
    Row(
        "speed",
        "hourglass",
        "Animation speed",
        {speed: speed.title() for speed in get_args(Speed)},
        "How long each move takes to show. A click skips any of them.",
    ),
    Row(
        "fullscreen",
        "map",
        "Screen ([F11])",
        {False: "Window", True: "Full screen"},
        "A window can be dragged to any size.",
    ),
    Row("effects_volume", "die", "Effects", _VOLUMES, "The volume of dice, cards and blows."),
    Row("music_volume", "bell", "Music", _VOLUMES, "The volume of the music."),
)


class SettingsPanel(Overlay):
    """Shows the settings, and changes them."""

    def __init__(self, app: App, own: OwnSetting | None = None) -> None:
        super().__init__(app)
        self._own, self._rows = own, (own.row, *_ROWS) if own else _ROWS

    def compose(self) -> None:
        step = 60 if self._own else 64
        area, show = self.panel("Settings", 820, 280 + step * len(self._rows)), self.stage.show
        for index, (field, emblem, words, names, _) in enumerate(self._rows):
            y = area.top + 122 + index * step
            show(("row", field), widgets.plate(740, 58, "dark", "oak"), (area.centerx, y), -1)
            show(("emblem", field), icon(emblem, 36), (area.left + 78, y))
            name = heading(self.spell(words))
            show(("name", field), name, (area.left + 112, y), anchor="midleft")
            current, choose = self._control(field)
            at = (area.right - 204, y)
            spinner(self, field, names, current, choose, at, 300, wraps=names is not _VOLUMES)
        words, colour = self._note()
        show("note", paragraph(words, 660, Style(17, colour)), (area.centerx, area.bottom - 142))
        y = area.bottom - 62
        self.button("controls", "Controls", (area.centerx - 146, y), self._open_controls)
        self.button("done", "Done", (area.centerx + 146, y), self.dismiss, main=True)

    def _control(self, field: str) -> tuple[Any, Callable[[Any], None]]:
        """Its value, and what changes it."""
        if self._own and field == self._own.row.field:
            return self._own.read(), self._own.write
        return getattr(self.app.settings, field), partial(self._change, field)

    def _note(self) -> tuple[str, str]:
        """About the row that is pointed at."""
        over = self.cursor.over
        pointed = (row for row in self._rows if isinstance(over, tuple) and over[0] == row.field)
        if row := next(pointed, None):
            return row.about, MUTED
        if not self.app.sounds.available:
            return NO_DEVICE, WARNING
        return "Each change is saved at once.", MUTED

    def _open_controls(self) -> None:
        self.app.open(ControlsPanel(self.app))

    def _change(self, field: str, value: object) -> None:
        self.app.change_settings(**{field: value})
