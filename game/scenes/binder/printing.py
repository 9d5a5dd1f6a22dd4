"""The Print panel: choose, watch it go, and open the file."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect, Surface

from game.campaign.binder import collection
from game.campaign.campaign import Campaign
from game.content.decklists import DeckList
from game.content.mods.active import Mod
from game.rules.phrases import count
from game.rules.registry import GAMES
from game.scenes.binder.print_job import PrintJob, free_path
from game.scenes.menus.controls import spinner
from game.scenes.overlay import Answer, Dialog, Overlay
from game.ui import desktop
from game.ui.app import App
from game.ui.palette import MUTED
from game.ui.picture import painted
from game.ui.text import Style, heading, label, paragraph
from game.ui.vector import NONE, inset, path, render, rounded

FOLDER = "prints"

_WHOLE_GAME = "The whole game"
_PAPERS = {"a4": "A4", "letter": "Letter"}
_INKS = {False: "Full colour", True: "Ink saver"}
_ROWS = {"cards": "Cards", "paper": "Paper", "ink": "Ink"}
_BAR = (560, 30)


@painted
def _bar(k: float, percent: int) -> Surface:
    w, h = _BAR
    filled = path(rounded(4, 4, 12 + (w - 20) * percent / 100, h - 8, 6), "gold", NONE)
    return render(k, w, h, path(inset(w, h, 1.5, 9), "dark", "brass", 2), filled)


class Selection(NamedTuple):
    game: str
    cards: DeckList | None = None
    mod: Mod | None = None


def from_binder(campaign: Campaign, game: str) -> dict[str, Selection]:
    """What there is to print, by its name in the panel. The deck in use comes first."""
    owned = collection(campaign.progress, game)
    if not owned.cards:
        return {_WHOLE_GAME: Selection(game)}
    known, decks = set(owned.cards), {}
    for deck in (campaign.deck(game), *campaign.decks(game)):
        if cards := tuple(key for key in deck.cards if key in known):
            decks[f"Deck: {deck.name}"] = Selection(game, DeckList(deck.name, cards))
    return {**decks, "My collection": Selection(game, owned), _WHOLE_GAME: Selection(game)}


def from_mod(mod: Mod) -> dict[str, Selection]:
    return {GAMES[game].title: Selection(game, mod=mod) for game in GAMES if mod.ids_in(game)}


class PrintPanel(Overlay):
    """Asks what to print, and follows the printing."""

    def __init__(self, app: App, subject: str, selections: Mapping[str, Selection]) -> None:
        super().__init__(app)
        self._subject, self._selections = subject, selections
        self._chosen: dict[str, Any] = {
            "cards": next(iter(self._selections)),
            "paper": "a4",
            "ink": False,
        }
        self.job: PrintJob | None = None
        self._percent = 0

    def compose(self) -> None:
        area = self.panel(f"Print {self._subject}", 780, 520)
        if self.job:
            self._show_progress(area)
            return
        rows: dict[str, Mapping[Any, str]] = {
            "cards": {name: name for name in self._selections},
            "paper": _PAPERS,
            "ink": _INKS,
        }
        for index, (row, names) in enumerate(rows.items()):
            y, choose = area.top + 130 + 60 * index, partial(self._chosen.__setitem__, row)
            self.stage.show(
                ("name", row), heading(_ROWS[row]), (area.left + 60, y), anchor="midleft"
            )
            spinner(self, row, names, self._chosen[row], choose, (area.right - 300, y), 480)
        about = paragraph(self._about(), 680, Style(17, MUTED))
        self.stage.show("about", about, (area.centerx, area.top + 348))
        self.button("cancel", "Cancel", (area.centerx - 146, area.bottom - 62), self.dismiss)
        self.button(
            "make_the_pdf",
            "Make the PDF",
            (area.centerx + 146, area.bottom - 62),
            self._start,
            main=True,
        )

    def idle(self) -> None:
        job = self.job
        if job and job.succeeded is not None:
            self.job = None
            self._report(job)
        elif job and job.percent != self._percent:
            self._percent = job.percent
            self.refresh()

    def cancel(self) -> None:
        if self.job:
            self._stop()
        else:
            self.dismiss()

    def close(self) -> None:
        self._stop()
        super().close()

    def _about(self) -> str:
        _, cards, mod = self._selections[self._chosen["cards"]]
        what = "Only what this mod adds" if mod else "Every card, with the rules and all the pieces"
        if cards:
            what = count(len(cards.cards), "card")
        how = (
            "Line art on white, with no backs." if self._chosen["ink"] else "In colour, with backs."
        )
        return f"{what}, at true size with cut marks.\n{how}"

    def _show_progress(self, area: FRect) -> None:
        words = label(f"Making the pages: {self._percent}%", 21)
        self.stage.show("doing", words, (area.centerx, area.centery - 50))
        self.stage.show("bar", _bar(self._percent), area.center)
        self.button("stop", "Stop", (area.centerx - 146, area.bottom - 62), self._stop)

    def _start(self) -> None:
        (game, cards, mod), paper = self._selections[self._chosen["cards"]], self._chosen["paper"]
        saver = ["--ink-saver"] * self._chosen["ink"]
        subject = cards or mod
        name = " ".join((GAMES[game].title, subject.name if subject else "", paper, *saver))
        file = free_path(self.app.home.absolute() / FOLDER, name)
        arguments = [game, f"--paper={paper}", f"--home={self.app.home}", *saver]
        arguments += [f"--only-mod={mod.source}"] if mod else []
        self.job, self._percent = PrintJob(file, arguments, cards), 0

    def _stop(self) -> None:
        if self.job:
            self.job.stop()
            self.job = None

    def _report(self, job: PrintJob) -> None:
        said = "\n".join(job.said)
        if not job.succeeded:
            self.app.open(
                Dialog(self.app, "Nothing was printed", said or "The work was cut short.")
            )
            return

        answers = (
            Answer("Open it", partial(desktop.show, job.file)),
            Answer("Show folder", partial(desktop.show, job.file.parent)),
            Answer("Done"),
        )
        self.dismiss()
        self.app.open(Dialog(self.app, "Ready to print", said, answers))
