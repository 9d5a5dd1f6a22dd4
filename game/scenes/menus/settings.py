"""The settings panel. Each change takes effect, and is saved, at once."""

from collections.abc import Mapping
from functools import partial
from typing import Any, get_args

from game.scenes.menus.controls import spinner
from game.scenes.overlay import Overlay
from game.storage.settings import Speed
from game.ui.palette import WARNING
from game.ui.sound import NO_DEVICE
from game.ui.text import heading, label

_VOLUMES = {0: "Off"} | {step: f"{step * 10}%" for step in range(1, 11)}
_ROWS: tuple[tuple[str, str, Mapping[Any, str]], ...] = (
    ("speed", "Animation speed", {speed: speed.title() for speed in get_args(Speed)}),
    ("effects_volume", "Effects", _VOLUMES),
    ("music_volume", "Music", _VOLUMES),
    ("fullscreen", "Screen (F11)", {False: "Window", True: "Full screen"}),
    ("reduced_motion", "Shakes and flashes", {False: "On", True: "Off"}),
)


class SettingsPanel(Overlay):
    def compose(self) -> None:
        area = self.panel("Settings", 640, 520)
        for index, (field, words, names) in enumerate(_ROWS):
            y = area.top + 124 + index * 58
            self.stage.show(field, heading(words), (area.left + 54, y), anchor="midleft")
            current, choose = getattr(self.app.settings, field), partial(self._change, field)
            at = (area.right - 184, y)
            spinner(self, field, names, current, choose, at, 264, wraps=names is not _VOLUMES)
        if not self.app.sounds.available:
            self.stage.show("silent", label(NO_DEVICE, 17, WARNING), (area.centerx, area.top + 402))
        self.button("Done", (area.centerx, area.bottom - 62), self.dismiss, main=True)

    def _change(self, field: str, value: object) -> None:
        self.app.change_settings(**{field: value})
