"""Today's challenge, beside a calendar of those before it."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.content.players import FIRST_PLAYER
from game.content.registry import active_shelf
from game.ecs.components import Hotspot
from game.rules.contract import Result
from game.rules.phrases import count
from game.rules.registry import GAMES
from game.scenes import routes, save_dialogs
from game.scenes.menus.tables import poster
from game.scenes.records.keeping import amend, rival_in, verdict_of
from game.scenes.registry import GAME_SCREENS
from game.scenes.screen import Screen
from game.scenes.table.host import Host
from game.scenes.table.result import ResultPanel
from game.scenes.unsaved import before_leaving
from game.storage.daily import daily_file, daily_game, daily_sitting
from game.storage.dream_diary import Diary, diary_file
from game.storage.players import read_roster
from game.storage.records import Day, Records
from game.storage.sittings import Sitting
from game.ui import tips, widgets
from game.ui.app import App
from game.ui.art import icon
from game.ui.cards import arch
from game.ui.layout import WIDTH, spread
from game.ui.markup import ICON
from game.ui.materials import inn_table
from game.ui.palette import FADED_INK, GILT, INK, MUTED, PAPER
from game.ui.text import Style, fitted, heading, label, numeral, paragraph

_TERMS = FRect(296, 120, 380, 480)
_CALENDAR = FRect(692, 120, 540, 480)
_WEEKS, _CELL = 4, 70


def _outcome(day: Day) -> tuple[str, str]:
    """An icon, and what it stands for."""
    if day.won and day.tries > 1:
        return "tick", f"Won in {day.tries} tries"
    if day.won:
        return ("tick", "Won with a hint") if day.hinted else ("star", "Won at the first try")
    return ("cross", "Tried, and not won") if day.tries else ("", "Not played")


class Daily(Screen):
    """The daily challenge's screen."""

    def __init__(self, app: App, records: Records, today: date, kept: Sitting | None) -> None:
        self._sitting = daily_sitting(today)
        super().__init__(app)
        self._records, self._today = records, today
        players = (read_roster(app.saver, app.home).find(FIRST_PLAYER), None)
        choices = self._sitting.choices
        self._sitting.choices = replace(choices, players=players[: len(choices.seats)])
        self._dreams = (app.saver.peek(diary_file(app.home)) or Diary()).days
        self._begun = self._if_todays(kept) is not None

    def compose(self) -> None:
        show, game = self.stage.show, daily_game(self._today)
        self.backdrop(inn_table)
        show("title", heading("The daily challenge", 42, GILT, 3), (WIDTH / 2, 66), lift=3)
        show(
            "poster", poster(game, GAMES[game].title, GAME_SCREENS[game].blurb), (166, 360), lift=7
        )
        self._show_terms(game)
        self._show_calendar()
        self.button("back", "Back", (140, 658), self.back, size=(170, 50))
        primer = partial(routes.open_rulebook, self.app, game)
        self.button("how_to_play", "How to play", (336, 658), primer, size=(200, 50))
        self._show_dream()
        words = (
            "Continue" if self._begun else "Again" if self._today in self._records.days else "Play"
        )
        self.button("play", words, (1116, 656), self._play, size=(230, 62), main=True)

    def cancel(self) -> None:
        routes.to_title(self.app)

    def _show_dream(self) -> None:
        score = self._dreams.get(self._today.isoformat())
        note = "The same for everyone" if score is None else f"Your first try scored {score}"
        press = partial(routes.to_daily_dream, self.app, self._today)
        self.button("dream", "The day's Dream", (830, 656), press, size=(300, 64), note=note)

    def _play(self) -> None:
        """The file is read afresh, since another copy of the game may have played meanwhile."""

        def sit(kept: Sitting | None) -> None:
            sitting = self._if_todays(kept) or self._sitting
            routes.to_hosted_table(DailyHost(self.app, sitting, self._today))

        save_dialogs.load_to_play(self.app, daily_file(self.app.home, self._today), sit)

    def _if_todays(self, kept: Sitting | None) -> Sitting | None:
        return kept if kept and kept.match.seed == self._sitting.match.seed else None

    def _show_terms(self, game: str) -> None:
        show, x, today = self.stage.show, _TERMS.centerx, self._today
        show("terms", widgets.plate(*_TERMS.size, radius=14), _TERMS.center, lift=6)
        day = fitted(f"{today:%A} {today.day} {today:%B}", _TERMS.w - 40, 24, GILT)
        show("date", day, (x, _TERMS.top + 40), 1)
        rival = rival_in(self._sitting)
        show("face", arch(rival.portrait, "teal", 132, 138), (x, _TERMS.top + 136), 1, lift=4)
        name = widgets.plaque(fitted(rival.name, 270, 19), 294, 42)
        show("rival", name, (x, _TERMS.top + 218), 2, lift=3)
        names = active_shelf(game).deck_names
        yours, *theirs = (names.get(deck, deck) for deck in self._sitting.choices.decks)
        words = f"You play {yours}" + "".join(f" against {deck}" for deck in theirs)
        words += ".\nEveryone gets this deal and these dice today. Win by midnight for your streak."
        show("words", paragraph(words, _TERMS.w - 44, Style(19)), (x, _TERMS.top + 354), 1)

    def _show_calendar(self) -> None:
        show, today, area = self.stage.show, self._today, _CALENDAR
        show("calendar", widgets.plate(*area.size, PAPER, radius=14), area.center, lift=6)
        columns = spread(7, area.centerx, _CELL + 2)
        monday = today - timedelta(today.weekday() + 7 * (_WEEKS - 1))
        for index in range(7 * _WEEKS):
            day, (week, weekday) = monday + timedelta(index), divmod(index, 7)
            if not week:
                name = label(f"{day:%a}", 17, FADED_INK)
                show(("weekday", weekday), name, (columns[weekday], area.top + 34), 1)
            self._show_day(day, columns[weekday], area.top + 94 + week * (_CELL + 2))
        streak, best = self._records.streak(today), self._records.best_streak()
        words = f"Streak: {count(streak, 'day')}. Best: {best}."
        show("streak", heading(words, 24, INK), (area.centerx, area.bottom - 96), 1)
        key = label(
            f"{ICON.star} First try   {ICON.tick} Won   {ICON.cross} Not won", 18, FADED_INK
        )
        show("key", key, (area.centerx, area.bottom - 48), 1)

    def _show_day(self, day: date, x: float, y: float) -> None:
        show, to_come = self.stage.show, day > self._today
        mark, meaning = _outcome(self._records.days.get(day, Day()))
        about = f"{GAMES[daily_game(day)].title}: {'to come' if to_come else meaning.lower()}"
        cell = widgets.plate(_CELL, _CELL, "dark", "gold" if day == self._today else "oak")
        hot = Hotspot(tip=tips.caption(about), rise=0, focusable=bool(mark))
        glow = GILT if day == self._today else None
        show(("day", day), cell, (x, y), 1, alpha=0.35 if to_come else 1, glow=glow, hot=hot)
        number = numeral(day.day, 17 if mark else 22, MUTED)
        show(("number", day), number, (x, y - 16 * bool(mark)), 2)
        if mark:
            show(("mark", day), icon(mark, 30), (x, y + 12), 2)


class DailyHost(Host):
    """Runs a daily challenge, and records how it went."""

    def __init__(self, app: App, sitting: Sitting, day: date) -> None:
        super().__init__(app, sitting)
        self._day, self._file = day, daily_file(app.home, day)

    def hinted(self) -> None:
        amend(self.app, lambda records: records.after_hint(self._day))

    def finish(self, result: Result, why: str, open_log: Callable[[], None]) -> None:
        won = verdict_of(self.sitting, 0) == "won"
        amend(self.app, lambda records: records.after_daily(self._day, won=won))
        self.app.saver.retire(self._file)
        self.app.open(_DailyResult(self.app, self.sitting, result, why, open_log))

    def leave(self) -> None:
        _back_to_the_calendar(self.app)


def _back_to_the_calendar(app: App) -> None:
    before_leaving(app, partial(routes.to_daily, app))


class _DailyResult(ResultPanel):
    """The result of a daily challenge, with its own buttons."""

    def show_buttons(self, area: FRect, y: float) -> None:
        x, onward = area.centerx, partial(_back_to_the_calendar, self.app)
        self.button("log", "Log", (x - 290, y), self._open_log, size=(130, 52))
        self.button("review", "Luck, or me?", (x - 100, y), self._review, size=(220, 52))
        self.button("leave", "The calendar", (x + 190, y), onward, size=(300, 64), main=True)
