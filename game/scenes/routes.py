"""The ways from one screen to another.

Screens lead to each other in circles, and the title should not wait for the tables to load. So
each is imported only when a route to it is taken.
"""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING

from game.content.drafts import DRAFTED
from game.content.shelf import Choices
from game.rules.registry import GAMES
from game.scenes import save_dialogs
from game.scenes.registry import GAME_SCREENS
from game.storage.sittings import Sitting, sitting_file
from game.ui.app import App

if TYPE_CHECKING:
    from game.lab.review.reviewer import Reviewer
    from game.scenes.table.host import Host
    from game.storage.evening import Evening, Terms
    from game.storage.replays import Replay


def fresh_seed() -> int:
    return SystemRandom().getrandbits(48)


def to_title(app: App) -> None:
    from game.scenes.menus.title import Title

    app.go(Title(app))


def to_tables(app: App) -> None:
    from game.scenes.menus.tables import Tables

    app.go(Tables(app))


def to_setup(app: App, game: str, choices: Choices | None = None) -> None:
    from game.scenes.menus.setup import MatchSetup

    app.go(MatchSetup(app, game, choices))


def to_table(app: App, sitting: Sitting) -> None:
    """Free play."""
    from game.scenes.table.host import Host

    to_hosted_table(Host(app, sitting))


def to_hosted_table(host: "Host") -> None:
    with host.claim() as claim:
        table = GAME_SCREENS[host.sitting.match.rules.key].table(host.app, host)
        host.app.go(table, claim.pop_all())


def to_lesson(app: App, game: str, afterwards: Callable[[], None]) -> None:
    from game.scenes.lessons.host import LessonHost

    to_hosted_table(LessonHost(app, game, afterwards))


def open_campaigns(app: App, *, latest: bool = False) -> None:
    from game.scenes.inn import campaigns

    campaigns.open_campaigns(app, latest=latest)


def to_evening_terms(app: App, last: "Terms | None" = None) -> None:
    from game.scenes.evening.terms import EveningTerms

    app.go(EveningTerms(app, last))


def to_evening(app: App, evening: "Evening", why: str = "") -> None:
    """To wherever it has got to. `why` is how its last game ended, if that was just now."""
    from game.scenes.evening import host
    from game.scenes.evening.chalkboard import Chalkboard
    from game.scenes.evening.tankard import Tankard

    evening = evening.settling_a_draw()
    if evening.is_playing:
        to_hosted_table(host.EveningHost(app, evening))
        return
    screen = Chalkboard if evening.champion is None else Tankard
    with host.claim(app) as claim:
        app.go(screen(app, evening, why), claim.pop_all())


def resume_evening(app: App) -> None:
    from game.scenes.evening import host

    host.load(app, lambda kept: to_evening(app, kept) if kept else None)


def to_bedside(app: App, wake: Callable[[], None] | None = None, bed: int | None = None) -> None:
    """`wake` leads back, to the title unless it is given. `bed` is a campaign's seed."""
    from game.scenes.dream.bedside import Bedside, with_files

    back = wake or partial(to_title, app)
    with_files(app, lambda diary, kept: app.go(Bedside(app, diary, kept, back, bed)))


def resume_dream(app: App) -> None:
    from game.scenes.dream.bedside import resume

    resume(app, partial(to_title, app))


def to_daily_dream(app: App, day: date) -> None:
    from game.scenes.dream.bedside import begin_daily

    begin_daily(app, day, partial(to_daily, app))


def to_daily(app: App) -> None:
    from game.scenes.records.daily import Daily
    from game.storage.daily import daily_file
    from game.storage.records import Records, records_file

    def show(records: Records | None) -> None:
        def go(kept: Sitting | None) -> None:
            app.go(Daily(app, records or Records(), today, kept))

        save_dialogs.load(app, daily_file(app.home, today), "saved game", go)

    today = date.today()
    save_dialogs.load(app, records_file(app.home), "record of wins", show)


def to_records(app: App) -> None:
    from game.scenes.records.board import RecordBoard
    from game.storage.records import Records, records_file

    def show(records: Records | None) -> None:
        app.go(RecordBoard(app, records or Records()))

    save_dialogs.load(app, records_file(app.home), "record of wins", show)


def open_mods(app: App) -> None:
    """Only over the title, since any other screen holds content that a reload would outdate."""
    from game.scenes.mods.screen import ModsPanel

    app.open(ModsPanel(app))


def take_dropped_mod(app: App, file: Path) -> None:
    from game.scenes.mods.handing_over import take_dropped

    take_dropped(app, file)


def open_workshop(app: App) -> None:
    """Only over the Mods screen, since saving a card reloads the mods."""
    from game.scenes.workshop.card_editor import CardEditor
    from game.scenes.workshop.screen import Workshop

    app.open(Workshop(CardEditor(app)))


def open_settings(app: App) -> None:
    from game.scenes.menus.settings import SettingsPanel

    app.open(SettingsPanel(app))


def open_rulebook(app: App, game: str | None = None, rule: str = "", why: str = "") -> None:
    """At a game's first page, or at a rule, with a word or two on why that one."""
    from game.scenes.rulebook.book import Rulebook

    app.open(Rulebook(app, game or next(iter(GAMES)), rule, why))


def open_replays(app: App) -> None:
    from game.scenes.replay.replay_list import ReplayList

    app.open(ReplayList(app))


def open_replay(app: App, replay: "Replay") -> None:
    from game.scenes.replay.screen import ReplayScreen

    app.open(ReplayScreen(app, replay))


def open_review(
    app: App,
    replay: "Replay",
    leaving: Callable[[], None] | None = None,
    seat: int | None = None,
    reviewer: "Reviewer | None" = None,
) -> None:
    from game.scenes.replay.review import Review

    app.open(Review(app, replay, leaving, seat, reviewer))


def resume(app: App, game: str) -> None:
    def sit(kept: Sitting | None) -> None:
        if kept:
            to_table(app, kept)

    save_dialogs.load_to_play(app, sitting_file(app.home, game), sit)


def begin(app: App, sitting: Sitting) -> None:
    """Starts a sitting, asking first if it would replace an unfinished one."""
    carry_on = partial(resume, app, sitting.match.rules.key)
    sit = partial(after_any_draft, app, partial(to_table, app))
    save_dialogs.before_new_match(app, sitting, sit, carry_on)


def after_any_draft(app: App, sit: Callable[[Sitting], None], new: Sitting) -> None:
    """If the sitting asks for a draft, the players hold it, and their decks replace the bots'."""
    if DRAFTED in new.choices.decks:
        from game.scenes.draft import DraftTable

        app.open(DraftTable(app, new, sit))
    else:
        sit(new)


def play_on(app: App, sitting: Sitting, leaving: Callable[[], None] | None) -> None:
    """Free play from a replay. `leaving` is called only if the player does go to the table."""

    def sit(chosen: Sitting) -> None:
        to_table(app, chosen)
        if leaving:
            leaving()

    save_dialogs.before_playing_on(app, sitting, sit)
