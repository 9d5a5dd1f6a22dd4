"""The settings panel. Each change takes effect, and is saved, at once."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple, get_args

from game.scenes.menus.controls import spinner
from game.scenes.menus.keys import ControlsPanel
from game.scenes.overlay import Overlay
from game.storage.settings import Speed, TextSize
from game.ui.palette import MUTED, WARNING
from game.ui.sound import NO_DEVICE
from game.ui.text import Style, heading, paragraph


class _Row(NamedTuple):
    field: str
    words: str
    names: Mapping[Any, str]
    about: str


_VOLUMES = {0: "Off"} | {step: f"{step * 10}%" for step in range(1, 11)}
_ROWS = (
    _Row(
        "text_size",
        "Text size",
        {size: f"{size}%" for size in get_args(TextSize)},
        "Enlarges the words on every screen, and the tips of cards.",
    ),
    _Row(
        "reduced_motion",
        "Reduced motion",
        {False: "Off", True: "On"},
        "Things fade into place. Nothing flies, tumbles, shakes or flashes.",
    ),
    _Row(
        "speed",
        "Animation speed",
        {speed: speed.title() for speed in get_args(Speed)},
        "How long each move takes to show. A click skips any of them.",
    ),
    _Row(
        "fullscreen",
        "Screen ([F11])",
        {False: "Window", True: "Full screen"},
        "A window can be dragged to any size.",
    ),
    _Row("effects_volume", "Effects", _VOLUMES, "The volume of dice, cards and blows."),
    _Row("music_volume", "Music", _VOLUMES, "The volume of the music."),
)


class SettingsPanel(Overlay):
    def compose(self) -> None:
        area, show = self.panel("Settings", 760, 296 + 58 * len(_ROWS)), self.stage.show
        for index, (field, words, names, _) in enumerate(_ROWS):
            y = area.top + 124 + index * 58
            show(("name", field), heading(self.spell(words)), (area.left + 54, y), anchor="midleft")
            current, choose = getattr(self.app.settings, field), partial(self._change, field)
            at = (area.right - 204, y)
            spinner(self, field, names, current, choose, at, 300, wraps=names is not _VOLUMES)
        words, colour = self._note()
        show("note", paragraph(words, 660, Style(17, colour)), (area.centerx, area.bottom - 146))
        y = area.bottom - 62
        self.button("Controls", (area.centerx - 146, y), self._open_controls)
        self.button("Done", (area.centerx + 146, y), self.dismiss, main=True)

    def _note(self) -> tuple[str, str]:
        """About the row that is pointed at."""
        over = self.hand.over
        if row := next((r for r in _ROWS if isinstance(over, tuple) and over[0] == r.field), None):
            return row.about, MUTED
        if not self.app.sounds.available:
            return NO_DEVICE, WARNING
        return "Each change is saved at once.", MUTED

    def _open_controls(self) -> None:
        self.app.open(ControlsPanel(self.app))

    def _change(self, field: str, value: object) -> None:
        self.app.change_settings(**{field: value})
