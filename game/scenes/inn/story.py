"""People talking, at the inn or in front of a painted scene."""

from collections.abc import Callable, Sequence

from game.content.campaign.model import Scene, Speech
from game.ecs.components import Hotspot
from game.ecs.stage import Stage
from game.scenes.overlay import Overlay
from game.ui import widgets
from game.ui.app import App
from game.ui.art import looking, portrait, scenery
from game.ui.layout import CENTRE, HEIGHT, WIDTH
from game.ui.palette import FADED_INK, GILT, INK, PAPER
from game.ui.retouch import outlined
from game.ui.text import Style, fitted, paragraph

ONWARD = (1056, HEIGHT - 72)
"""Where the main button lies."""


def show_scene(stage: Stage, scene: Scene) -> None:
    """A painting comes up out of the dark, and hides all that is below."""
    whole = stage.viewport.size
    stage.show("dark", widgets.veil(*whole), CENTRE, -12)
    stage.show(("scene", scene), scenery(f"story/{scene}", *whole), CENTRE, -11, fade=0.6)


class SpeechPanel(Overlay):
    """Shows what people say, a line at a time. A click goes on, and Escape skips to the end."""

    def __init__(
        self, app: App, lines: Sequence[Speech], told: Callable[[], None] | None = None
    ) -> None:
        super().__init__(app)
        self._lines, self._told, self._index = lines, told, 0
        self.sound("page")

    @property
    def line(self) -> Speech:
        return self._lines[self._index]

    @property
    def at_last_line(self) -> bool:
        return self._index == len(self._lines) - 1

    @property
    def is_asking(self) -> bool:
        """While it is, a stray click must not pass over the question."""
        return False

    def compose(self) -> None:
        show, line, whole = self.stage.show, self.line, self.stage.viewport.size
        anywhere = None if self.is_asking else Hotspot(self.go_on, rise=0, focusable=False)
        if line.scene == "inn":
            show("veil", widgets.veil(*whole), CENTRE, -9, alpha=0.45, hot=anywhere)
        else:
            show_scene(self.stage, line.scene)
            show("anywhere", widgets.blank(*whole), CENTRE, -9, hot=anywhere)
        page = widgets.plate(1040, 170, PAPER, "brass", 16)
        show("page", page, (WIDTH / 2, HEIGHT - 110), 2, lift=10)
        style = Style(25, INK) if line.speaker else Style(25, FADED_INK, "italic")
        words = paragraph(line.says, 780, style, "left")
        show(("words", self._index), words, (160, HEIGHT - 106), 3, anchor="midleft", fade=0.15)
        if speaker := line.speaker:
            who, foot = speaker.portrait, HEIGHT - 178
            figure = outlined(portrait(looking(who, line.face), 300), 3)
            show(
                ("who", who),
                figure,
                (300, foot),
                1,
                anchor="midbottom",
                source=(260, foot),
                fade=0.15,
            )
            name = widgets.plaque(fitted(speaker.name, 250, 24, GILT), 280, 48)
            show("name", name, (300, HEIGHT - 194), 4, lift=3)
        self.show_buttons()

    def show_buttons(self, last_word: str = "Right") -> None:
        words = last_word if self.at_last_line else "Go on"
        self.button("go_on", words, ONWARD, self.go_on, size=(160, 54), main=True)
        if not self.at_last_line:
            self.show_way_out("Skip")

    def show_way_out(self, words: str) -> None:
        self.button("skip", words, (ONWARD[0], ONWARD[1] - 66), self.cancel, size=(160, 46))

    def go_on(self) -> None:
        if self.at_last_line:
            self.cancel()
        else:
            self._index += 1

    def cancel(self) -> None:
        self.dismiss()
        if self._told:
            self._told()
