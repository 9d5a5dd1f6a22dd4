"""'Test this deck' (CP-13): the win rate against a rival, filling in as the games end."""

from pygame import Surface

from game.campaign.matchup import Opponent
from game.content.decklists import DeckList
from game.lab import deck_tester
from game.lab.summary import interval
from game.rules.phrases import count
from game.scenes.menus.controls import spinner
from game.scenes.overlay import Overlay
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.cards import arch
from game.ui.palette import CREAM, GILT, INK, MUTED, TONES
from game.ui.picture import painted
from game.ui.text import Style, fitted, heading, label, paragraph
from game.ui.vector import NONE, path, rounded

_GAUGE = 440
_METHOD = (
    "A Normal bot plays your deck, and both sides think quickly. The true rate lies in the "
    "green band 19 times in 20. A draw is not a win."
)


@painted
def _gauge(k: float, low: int, rate: int | None, high: int) -> Surface:
    """The rate and its margin, on a scale of percentages."""

    def x(percent: int) -> float:
        return 24 + (_GAUGE - 48) * percent / 100

    shapes = [path(rounded(x(0) - 4, 8, x(100) - x(0) + 8, 24, 8), "#1a1018", "brass", 2.5)]
    if rate is not None:
        band = rounded(x(low), 12, max(4, x(high) - x(low)), 16, 2)
        needle = f"M{x(rate)} 4V36"
        shapes += [
            path(band, TONES["green"].base, NONE),
            path(needle, NONE, INK, 8),
            path(needle, NONE, CREAM, 4),
        ]
    canvas = Canvas(k, _GAUGE, 60, *shapes)
    for percent in (0, 50, 100):
        canvas.put(label(f"{percent}%", 16, MUTED), (x(percent), 49))
    return canvas.surface


class DeckTestPanel(Overlay):
    """Shows a deck's win rate against a rival, as bot games end."""

    def __init__(self, app: App, rivals: list[Opponent], deck: DeckList) -> None:
        super().__init__(app)
        self._rivals, self._rival, self._deck = rivals, 0, deck
        self.games: deck_tester.DeckTester | None = None
        self._start()

    def idle(self) -> None:
        if self.games and self.games.poll():
            self.refresh()

    def close(self) -> None:
        self._stop()
        super().close()

    def compose(self) -> None:
        area, show = self.panel("Test this deck", 940, 540), self.stage.show
        rival, x = self._rivals[self._rival], area.left + 212
        show("face", arch(rival.portrait, "teal", 170, 178), (x, area.top + 184), lift=5)
        names = dict(enumerate(each.name for each in self._rivals))
        spinner(self, "rival", names, self._rival, self._face, (x, area.top + 304), 340)
        about = paragraph(rival.about, 330, Style(17, MUTED))
        show("about", about, (x, area.top + 336), anchor="midtop")
        x, y = area.right - 280, area.bottom - 62
        show("deck", fitted(self._deck.name, _GAUGE, 24), (x, area.top + 118))
        self._show_figures(x, area.top + 176)
        show("method", paragraph(_METHOD, _GAUGE, Style(16, MUTED)), (x, area.top + 376))
        running = bool(self.games and self.games.running)
        words, press = ("Stop", self._stop) if running else ("Test again", self._start)
        self.button("run", words, (x - 116, y), press, size=(200, 52))
        self.button("done", "Done", (x + 116, y), self.dismiss, size=(200, 56), main=True)

    def _show_figures(self, x: float, y: float) -> None:
        show, games = self.stage.show, self.games
        if not (games and games.played):
            words = "Shuffling\u2026" if games and games.running else "No games yet"
            show("rate", heading(words, 34, MUTED), (x, y))
            show("gauge", _gauge(0, None, 0), (x, y + 76))
            return
        low, high = (round(100 * end) for end in interval(games.won, games.played))
        rate = round(100 * games.won / games.played)
        show("rate", heading(f"Wins {rate}%", 52, GILT, 3), (x, y))
        show("gauge", _gauge(low, rate, high), (x, y + 76))
        so_far = f"{games.played} of {games.games} games"
        played = so_far if games.running else count(games.played, "game")
        words = f"Margin: {low}% to {high}%, after {played}"
        show("margin", label(words, 20), (x, y + 132))

    def _face(self, rival: int) -> None:
        self._rival = rival
        self._start()

    def _start(self) -> None:
        self._stop()
        matchup = self._rivals[self._rival].matchup(self._deck, deck_tester.STAND_IN)
        self.games = deck_tester.DeckTester(matchup, deck_tester.GAMES)

    def _stop(self) -> None:
        if self.games:
            self.games.job.stop()
