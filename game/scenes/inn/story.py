"""People talking, and the credits."""

from collections.abc import Callable, Sequence

from game.content.campaign.model import Speech
from game.ecs.components import Hotspot
from game.games import SPECS
from game.rules.registry import GAMES
from game.scenes.menus.controls import Paging
from game.scenes.menus.tables import POSTERS_A_PAGE, poster
from game.scenes.overlay import Overlay
from game.ui import widgets
from game.ui.app import App
from game.ui.art import portrait
from game.ui.layout import CENTRE, HEIGHT, WIDTH, spread
from game.ui.palette import FADED_INK, GILT, INK, MUTED, PAPER
from game.ui.retouch import outlined
from game.ui.text import Style, fitted, label, paragraph

_LETTERING = "Lettered in Fraunces and Barlow Semi Condensed, under the Open Font License"


class SpeechPanel(Overlay):
    """Shows what people say, a line at a time. A click goes on, and Escape skips to the end."""

    def __init__(
        self, app: App, lines: Sequence[Speech], told: Callable[[], None] | None = None
    ) -> None:
        super().__init__(app)
        self._lines, self._told, self._index = lines, told, 0
        self.sound("page")

    def compose(self) -> None:
        show, line = self.stage.show, self._lines[self._index]
        speaker = line.speaker
        whole = self.stage.viewport.size
        anywhere = Hotspot(self._go_on, rise=0, focusable=False)
        show("veil", widgets.veil(*whole), CENTRE, -9, alpha=0.45, hot=anywhere)
        show(
            "page",
            widgets.plate(1040, 170, PAPER, "brass", 16),
            (WIDTH / 2, HEIGHT - 110),
            2,
            lift=10,
        )
        style = Style(25, INK) if speaker else Style(25, FADED_INK, "italic")
        words = paragraph(line.says, 780, style, "left")
        show(("words", self._index), words, (160, HEIGHT - 106), 3, anchor="midleft", fade=0.15)
        if speaker:
            name, who = speaker.name, speaker.portrait
            figure = outlined(portrait(who, 300), 3)
            show(
                ("who", who),
                figure,
                (300, HEIGHT - 178),
                1,
                anchor="midbottom",
                source=(260, HEIGHT - 178),
                fade=0.15,
            )
            show(
                "name",
                widgets.plaque(fitted(name, 250, 24, GILT), 280, 48),
                (300, HEIGHT - 194),
                4,
                lift=3,
            )
        last = self._index == len(self._lines) - 1
        at = (1056, HEIGHT - 72)
        self.button(
            "go_on", "Right" if last else "Go on", at, self._go_on, size=(160, 54), main=True
        )

    def _go_on(self) -> None:
        if self._index + 1 < len(self._lines):
            self._index += 1
        else:
            self.cancel()

    def cancel(self) -> None:
        self.dismiss()
        if self._told:
            self._told()


class Credits(Overlay):
    """The panel that follows the ending."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.sound("victory")
        self.pause_input()
        self.fx.confetti()
        self._paging = Paging()

    def scroll(self, steps: int) -> None:
        self._paging.scroll(steps)

    def compose(self) -> None:
        area, show = self.panel("The End", 1256, 690), self.stage.show
        games = self._paging.of(list(GAMES), POSTERS_A_PAGE)
        for index, x in enumerate(spread(len(games), area.centerx, 236)):
            game = games[index]
            picture, at = poster(game, GAMES[game].title, SPECS[game].credit), (x, area.top + 304)
            show(game, picture, at, lift=7, source=(x, at[1] + 40), fade=0.5, delay=0.4 * index)
        show("lettering", label(_LETTERING, 19, MUTED), (area.centerx, area.bottom - 144))
        self._paging.show(self, (area.right - 150, area.bottom - 66))
        at = (area.centerx, area.bottom - 66)
        self.button(
            "the_inn_stays_open", "The inn stays open", at, self.dismiss, size=(340, 60), main=True
        )
