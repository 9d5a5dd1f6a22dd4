"""Agreeing on an evening: who plays, for how long, and for what."""

from functools import partial

from game.content.shelf import HUMAN, Choices
from game.scenes import routes
from game.scenes.evening import host
from game.scenes.menus.controls import spinner
from game.scenes.overlay import Answer, Dialog
from game.scenes.players.seating import Seating
from game.scenes.screen import Screen
from game.storage.evening import Evening, Terms
from game.storage.players import read_roster
from game.ui import widgets
from game.ui.app import App
from game.ui.art import icon
from game.ui.layout import WIDTH, box, spread
from game.ui.materials import inn_table
from game.ui.palette import GILT, INK, PAPER
from game.ui.text import Style, heading, label, paragraph

_LENGTHS = {
    2: "A quick one: first to 2",
    3: "An evening: first to 3",
    4: "A late night: first to 4",
}
_FORFEITS = ("wash up", "make the tea", "buy the next round", "sing", "say who is best", "")
_CUSTOMS = (
    ("undo", "The loser picks the next table, but never one at which they have won."),
    ("clover", "Whoever is behind may take a favour: a house rule all of their own."),
    ("hero", "The winner's name goes on the house tankard. You can stop, and go on another day."),
)


class EveningTerms(Screen):
    """The screen on which an evening begins."""

    def __init__(self, app: App, last: Terms | None = None) -> None:
        super().__init__(app)
        has_company = len(read_roster(app.saver, app.home).players) > 1
        usual = Choices((HUMAN, HUMAN if has_company else "ai:normal"))
        self.seating = Seating(app, Choices(last.seats, players=last.players) if last else usual)
        self._marks = last.marks if last and last.marks in _LENGTHS else 3
        self._forfeit = last.forfeit if last and last.forfeit in _FORFEITS else _FORFEITS[0]

    def compose(self) -> None:
        show = self.stage.show
        self.backdrop(inn_table)
        show("title", heading("An evening for two", 38, GILT, 3), (WIDTH / 2, 57), lift=3)
        for seat, x in enumerate(spread(2, WIDTH / 2, 550)):
            area = box((540, 150), (x, 172))
            show(("seat", seat), widgets.plate(*area.size, radius=14), area.center, lift=6)
            self.seating.show_sitter(self, seat, box((514, 72), (x, area.top + 48)))
            self.seating.show_others(self, seat, box((526, 46), (x, area.bottom - 38)))
        for index, x in enumerate(spread(len(_CUSTOMS), WIDTH / 2, 368)):
            symbol, words = _CUSTOMS[index]
            show(("custom", index), widgets.plate(354, 236, PAPER, radius=14), (x, 386), lift=5)
            show(("symbol", index), icon(symbol, 56), (x, 312), 1, lift=2)
            show(("words", index), paragraph(words, 310, Style(20, INK)), (x, 418), 1)
        forfeits = {each: each.capitalize() or "Live with it" for each in _FORFEITS}
        left, right = spread(2, WIDTH / 2, 550)
        show("length", label("How long?", 19, GILT), (left, 536))
        set_marks, set_forfeit = (partial(setattr, self, name) for name in ("_marks", "_forfeit"))
        spinner(self, "marks", _LENGTHS, self._marks, set_marks, (left, 576), 420)
        show("stake", label("The loser must", 19, GILT), (right, 536))
        spinner(self, "forfeit", forfeits, self._forfeit, set_forfeit, (right, 576), 420)
        self.button("back", "Back", (130, 662), self.back, size=(170, 48))
        begin, why = self._begin if HUMAN in self.seating.seats else None, "Bots have no evenings."
        self.button("begin", "Begin", (1110, 658), begin, size=(220, 62), main=True, why=why)

    def cancel(self) -> None:
        routes.to_tables(self.app)

    def _begin(self) -> None:
        host.load(self.app, self._unless_one_waits)

    def _unless_one_waits(self, kept: Evening | None) -> None:
        if kept is None or kept.champion is not None:
            self._sit_down()
            return
        message = "Your last evening stands at {} to {}. A new one wipes the board."
        answers = (
            Answer("Continue it", partial(routes.resume_evening, self.app)),
            Answer("Start anew", self._sit_down),
            Answer("Cancel"),
        )
        self.app.open(
            Dialog(self.app, "The chalk is still up", message.format(*kept.marks), answers)
        )

    def _sit_down(self) -> None:
        self.seating.remember()
        (first, second), (one, other) = self.seating.seats, self.seating.players
        seed = routes.fresh_seed()
        terms = Terms((first, second), (one, other), self._marks, self._forfeit, seed)
        routes.to_evening(self.app, Evening(terms))
