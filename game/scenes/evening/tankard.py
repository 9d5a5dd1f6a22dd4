"""The end of an evening: the winner's name is cut into the house tankard."""

from contextlib import suppress
from functools import partial

from pygame import FRect, Surface

from game.content.shelf import HUMAN
from game.rules.phrases import count
from game.scenes import routes
from game.scenes.evening.honours import honours
from game.scenes.evening.host import engraving
from game.scenes.people import people_in
from game.scenes.screen import Screen, Script
from game.scenes.unsaved import before_leaving
from game.storage.documents import StorageError
from game.storage.evening import Evening, evening_file
from game.storage.records import Records, records_file
from game.storage.replays import Replay
from game.ui import widgets
from game.ui.app import App
from game.ui.art import drawing, icon
from game.ui.canvas import Canvas
from game.ui.cards import arch
from game.ui.layout import WIDTH, box
from game.ui.materials import inn_table
from game.ui.palette import GILT, INK, MUTED, PAPER
from game.ui.picture import painted
from game.ui.retouch import tinted
from game.ui.text import Style, fitted, heading, paragraph

_CUP = (WIDTH / 2 + 26, 330)
_SIDES = (222, WIDTH - 222)


@painted
def _tankard(k: float, name: str, score: str) -> Surface:
    canvas = Canvas.over(k, drawing("scenery/tankard", 340, 370).at(k).copy())
    canvas.put(fitted(name, 150, 30, INK).capped(1), (144, 206))
    canvas.put(heading(score, 26, INK).capped(1), (144, 244))
    return canvas.surface


class Tankard(Screen):
    """Engraves the winner, hands out honours, and names the forfeit."""

    def __init__(self, app: App, evening: Evening, why: str = "") -> None:
        super().__init__(app)
        assert evening.champion is not None
        self.evening, self._champion, self._why = evening, evening.champion, why
        self._people = people_in(evening.terms.seats, evening.terms.players)
        won, records = engraving(evening), None
        with suppress(StorageError):  # the saver reports it
            records = app.saver.peek(records_file(app.home))
        records = records or Records()
        self._evenings = records.after_evening(won).evenings_between(won.winner, won.loser)
        self._cut = ""
        self.play(self._engrave())
        self.ignore_drumming()

    def compose(self) -> None:
        show, champion = self.stage.show, self._people[self._champion]
        self.backdrop(inn_table)
        score = "" if self.busy else "{} to {}".format(*sorted(self.evening.marks, reverse=True))
        cup, glow = _tankard(self._cut, score), None if self.busy else GILT
        show("tankard", cup, _CUP, lift=12, glow=glow, source=(_CUP[0], 440), glide=0.6, fade=0.5)
        if self.busy:
            show("why", paragraph(self._why, 1100, Style(22, edge=2)), (WIDTH / 2, 76))
            return
        title = f"{champion.name} take{'s' * (not champion.is_you)} the evening!"
        show("title", heading(title, 44, GILT, 3), (WIDTH / 2, 72), lift=3)
        for seat, x in enumerate(_SIDES):
            self._show_person(seat, x)
        show("reckoning", paragraph(self._reckoning(), 440, Style(20, PAPER, edge=2)), (640, 568))
        self.button("leave", "Good night", (150, 664), self._leave, size=(210, 50))
        self.button("review", "Luck, or me?", (372, 664), self._review, size=(210, 50))
        again = partial(routes.to_evening_terms, self.app, self.evening.terms)
        self.button("again", "Another evening", (1080, 660), again, size=(300, 62), main=True)

    def _engrave(self) -> Script:
        yield 1.2
        name = self._people[self._champion].name
        for letters in range(1, len(name) + 1):
            self._cut = name[:letters]
            self.sound("spark", letters)
            self.fx.glitter("gold", (_CUP[0] - 26 + 4 * letters, _CUP[1] + 20), 5)
            yield min(0.25, 1.6 / len(name))
        yield 0.4
        self.sound("victory" if self.evening.terms.seats[self._champion] == HUMAN else "defeat")
        self.fx.pop("tankard", 1.15)
        self.fx.confetti()

    def _show_person(self, seat: int, x: float) -> None:
        show, person, won = self.stage.show, self._people[seat], seat == self._champion
        face = arch(person.who, person.tone, 150, 156)
        face = face if won else tinted(face, "#9a8c9c")
        show(("face", seat), face, (x, 206), lift=6, glow=GILT if won else None, fade=0.3)
        show(("name", seat), widgets.plaque(fitted(person.name, 190, 22), 214, 42), (x, 296), 1)
        earned = [h for h in honours(self.evening.played, self._champion) if h.seat == seat]
        for index, honour in enumerate(earned):
            area = box((360, 112), (x, 388 + 120 * index))
            self._show_honour((seat, index), area, *honour[1:])
        if remark := person.says("win" if won else "lose", 0):
            words = fitted(widgets.quoted(remark), 360, 18, MUTED, "text")
            show(("remark", seat), words, (x, 356 + 120 * len(earned)))

    def _show_honour(
        self, key: tuple[int, int], area: FRect, symbol: str, title: str, why: str
    ) -> None:
        show, left = partial(self.stage.show, fade=0.3, delay=0.4 + 0.4 * key[1]), area.left + 76
        show(("honour", key), widgets.plate(*area.size), area.center, lift=4)
        show(("symbol", key), icon(symbol, 48), (area.left + 42, area.centery), 1)
        show(("for", key), fitted(title, 270, 21, GILT), (left, area.top + 26), 1, anchor="midleft")
        words = paragraph(why, 270, Style(17), "left")
        show(("because", key), words, (left, area.top + 44), 1, anchor="topleft")

    def _reckoning(self) -> str:
        loser = self._people[1 - self._champion]
        forfeit, (won, lost) = self.evening.terms.forfeit, self._evenings
        tally = f"That is {count(won, 'evening')} to {lost}."
        return f"{loser.name} must {forfeit}.\n{tally}" if forfeit else tally

    def _review(self) -> None:
        assert self.evening.sitting
        routes.open_review(self.app, Replay.of(self.evening.sitting))

    def _leave(self) -> None:
        def clear() -> None:
            self.app.saver.retire(evening_file(self.app.home))
            routes.to_title(self.app)

        before_leaving(self.app, clear)
