"""The list of replays. Only the files on the open page are read."""

from functools import partial

from game.content.shelf import HUMAN
from game.rules.phrases import count
from game.rules.registry import GAMES
from game.scenes import routes
from game.scenes.menus.controls import no_page, spinner
from game.scenes.overlay import Answer, Dialog, Overlay
from game.scenes.replay.people import people_in_replay, verdict
from game.storage.documents import StorageError
from game.storage.replays import Summary, read_replay
from game.storage.replays_folder import delete_replay, read_summary, replay_folder, replay_names
from game.ui import widgets
from game.ui.app import App
from game.ui.cards import arch
from game.ui.markup import ICON
from game.ui.palette import GILT, MUTED, WARNING
from game.ui.retouch import resized
from game.ui.text import Style, fitted, paragraph

A_PAGE = 5
_ROW, _ROW_WIDTH = 94, 1110
_LEAP = 10
_NONE_YET = "Every match that you finish is kept here, to watch, review or play on from any move."


class ReplayList(Overlay):
    """Lists the player's replays, a page at a time."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.saver.flush()
        self._folder = replay_folder(app.home)
        self._all = self.names = replay_names(self._folder)
        self._game, self.page = "", 0
        self._read: dict[str, Summary | StorageError] = {}

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.names) // A_PAGE))

    def compose(self) -> None:
        area = self.panel("Replays", 1200, 690)
        for index, name in enumerate(self.names[self.page * A_PAGE :][:A_PAGE]):
            self._show_row(index, name, area.left + 45, area.top + 136 + index * (_ROW + 3))
        if not self.names:
            self.stage.show("none", paragraph(_NONE_YET, 620, Style(20, MUTED)), area.center)
        y = area.bottom - 64
        self.button(
            "back", "Back", (area.left + 135, y), self.dismiss, size=(180, 52), main=not self.names
        )
        games = {"": "All games"} | {key: rules.title for key, rules in GAMES.items()}
        spinner(self, "game", games, self._game, self._choose, (area.left + 460, y), 400)
        if self.pages > 1:
            self._show_pager(area.right - 245, y)

    def scroll(self, steps: int) -> None:
        self._turn(-steps)

    def _show_row(self, index: int, name: str, x: float, y: float) -> None:
        self.stage.show(("row", index), widgets.plate(_ROW_WIDTH, _ROW), (x, y), anchor="midleft")

        def write(part: str, words: str, at: tuple[float, float], w: float, style: Style) -> None:
            picture = fitted(words, w, style.size, style.colour, style.face)
            self.stage.show((part, index), picture, (x + at[0], y + at[1]), 1, anchor="midleft")

        summary = self._summary(name)
        watch = review = None
        if isinstance(summary, StorageError):
            fault = str(summary).replace(str(self._folder / name), "It")
            write("title", name, (24, -19), 720, Style(19, face="bold"))
            write("players", fault, (24, 18), 720, Style(16, WARNING))
        else:
            people, winners = (
                people_in_replay(summary),
                summary.result.winners if summary.result else (),
            )
            face = people[next((s for s, kind in enumerate(summary.seats) if kind != HUMAN), 0)]
            portrait = arch(face.who, face.tone, 136, 144)
            self.stage.show(("face", index), resized(portrait, 0.52), (x + 52, y), 1)
            write("title", GAMES[summary.game].title, (100, -19), 330, Style(21, face="display"))
            write("players", ", ".join(p.name for p in people), (100, 18), 330, Style(17, MUTED))
            won = any(summary.seats[seat] == HUMAN for seat in winners)
            outcome = f"{ICON.hero} " * won + verdict(summary, people)
            write("result", outcome, (446, -19), 320, Style(19, GILT, "bold"))
            write("date", _when(summary), (446, 18), 320, Style(17, MUTED))
            watch, review = partial(self._watch, name), partial(self._review, name)
        buttons = (("watch", "Watch", watch, 842), ("review", "Review", review, 976))
        for key, words, press, across in buttons:
            main = not index and key == "watch"
            self.button(
                (key, index),
                words,
                (x + across, y),
                press,
                size=(128, 46),
                main=main,
                why="This file cannot be read.",
            )
        delete = partial(self._ask_to_delete, name)
        self.icon_button("cross", (x + 1072, y), delete, about="Delete", key=("delete", index))

    def _show_pager(self, x: float, y: float) -> None:
        number = fitted(f"{self.page + 1} of {self.pages}", 156, 19)
        self.stage.show("page", widgets.plaque(number, 176, 42), (x, y))
        turns = (
            ("skip_back", -_LEAP, -160),
            ("left", -1, -114),
            ("right", 1, 114),
            ("skip_on", _LEAP, 160),
        )
        for symbol, by, across in turns:
            can = self.page > 0 if by < 0 else self.page < self.pages - 1
            turn = partial(self._turn, by) if can else None
            about = f"{_LEAP} pages" * (abs(by) > 1)
            self.icon_button(symbol, (x + across, y), turn, about=about, size=42, why=no_page(by))

    def _summary(self, name: str) -> Summary | StorageError:
        if name not in self._read:
            try:
                self._read[name] = read_summary(self._folder / name)
            except StorageError as error:
                self._read[name] = error
        return self._read[name]

    def _turn(self, by: int) -> None:
        self.page = max(0, min(self.pages - 1, self.page + by))

    def _choose(self, game: str) -> None:
        self._game, self.page = game, 0
        self.names = [name for name in self._all if game in name]

    def _watch(self, name: str) -> None:
        routes.open_replay(self.app, read_replay(self._folder / name))

    def _review(self, name: str) -> None:
        routes.open_review(self.app, read_replay(self._folder / name))

    def _ask_to_delete(self, name: str) -> None:
        def delete() -> None:
            delete_replay(self._folder / name)
            self._all = [other for other in self._all if other != name]
            self.names = [other for other in self.names if other != name]
            self._turn(0)

        summary, which = self._summary(name), name
        if isinstance(summary, Summary):
            which = f"{GAMES[summary.game].title} ({_when(summary)})"
        answers = (Answer("Keep it"), Answer("Delete", delete))
        self.app.open(
            Dialog(self.app, "Delete this replay?", f"{which} will be gone for good.", answers)
        )


def _when(summary: Summary) -> str:
    local = summary.played.astimezone()
    rounds = count(summary.rounds, GAMES[summary.game].round_word)
    return f"{local.day} {local:%b %Y, %H:%M}, {rounds}"
