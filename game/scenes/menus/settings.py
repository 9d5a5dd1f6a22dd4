"""The settings panel. Each change takes effect, and is saved, at once."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple, get_args

from game.scenes.menus.controls import spinner
from game.scenes.menus.keys import ControlsPanel
from game.scenes.overlay import Overlay
from game.storage.settings import Speed, TextSize
from game.ui import widgets
from game.ui.art import icon
from game.ui.palette import MUTED, WARNING
from game.ui.sound import NO_DEVICE
from game.ui.text import Style, heading, paragraph


class _Row(NamedTuple):
    field: str
    emblem: str
    words: str
    names: Mapping[Any, str]
    about: str


_VOLUMES = {0: "Off"} | {step: f"{step * 10}%" for step in range(1, 11)}
_ROWS = (
    _Row(
        "text_size",
        "zoom_in",
        "Text size",
        {size: f"{size}%" for size in get_args(TextSize)},
        "Enlarges the words on every screen, and the tips of cards.",
    ),
    _Row(
        "reduced_motion",
        "eye",
        "Reduced motion",
        {False: "Off", True: "On"},
        "Things fade into place. Nothing flies, tumbles, shakes or flashes.",
    ),
    _Row(
        "speed",
        "hourglass",
        "Animation speed",
        {speed: speed.title() for speed in get_args(Speed)},
        "How long each move takes to show. A click skips any of them.",
    ),
    _Row(
        "fullscreen",
        "map",
        "Screen ([F11])",
        {False: "Window", True: "Full screen"},
        "A window can be dragged to any size.",
    ),
    _Row("effects_volume", "die", "Effects", _VOLUMES, "The volume of dice, cards and blows."),
    _Row("music_volume", "bell", "Music", _VOLUMES, "The volume of the music."),
)


class SettingsPanel(Overlay):
    """Shows the settings, and changes them."""

    def compose(self) -> None:
        area, show = self.panel("Settings", 820, 280 + 64 * len(_ROWS)), self.stage.show
        for index, (field, emblem, words, names, _) in enumerate(_ROWS):
            y = area.top + 122 + index * 64
            show(("row", field), widgets.plate(740, 58, "dark", "oak"), (area.centerx, y), -1)
            show(("emblem", field), icon(emblem, 36), (area.left + 78, y))
            name = heading(self.spell(words))
            show(("name", field), name, (area.left + 112, y), anchor="midleft")
            current, choose = getattr(self.app.settings, field), partial(self._change, field)
            at = (area.right - 204, y)
            spinner(self, field, names, current, choose, at, 300, wraps=names is not _VOLUMES)
        words, colour = self._note()
        show("note", paragraph(words, 660, Style(17, colour)), (area.centerx, area.bottom - 142))
        y = area.bottom - 62
        self.button("controls", "Controls", (area.centerx - 146, y), self._open_controls)
        self.button("done", "Done", (area.centerx + 146, y), self.dismiss, main=True)

    def _note(self) -> tuple[str, str]:
        """About the row that is pointed at."""
        over = self.cursor.over
        if row := next((r for r in _ROWS if isinstance(over, tuple) and over[0] == r.field), None):
            return row.about, MUTED
        if not self.app.sounds.available:
            return NO_DEVICE, WARNING
        return "Each change is saved at once.", MUTED

    def _open_controls(self) -> None:
        self.app.open(ControlsPanel(self.app))

    def _change(self, field: str, value: object) -> None:
        self.app.change_settings(**{field: value})
