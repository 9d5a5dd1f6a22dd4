"""The end of a game: who won and why, the running score, and a rematch."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.shelf import Choices
from game.rules.contract import Result
from game.rules.phrases import count
from game.scenes import routes
from game.scenes.overlay import Overlay
from game.scenes.people import people_in
from game.scenes.registry import GAME_SCREENS
from game.scenes.unsaved import before_leaving
from game.storage.replays import Replay
from game.storage.sittings import Sitting, sitting_file
from game.ui import tips, widgets
from game.ui.app import App
from game.ui.art import icon, looking
from game.ui.cards import arch
from game.ui.layout import spread
from game.ui.palette import CREAM, GILT, MUTED
from game.ui.retouch import tinted
from game.ui.text import Style, fitted, label, paragraph


class ResultPanel(Overlay):
    """Shows who won and the running score, and offers what may follow."""

    def __init__(
        self, app: App, sitting: Sitting, result: Result, why: str, open_log: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._sitting, self._winners, self._open_log = sitting, result.winners, open_log
        self._decider = sitting.decider(routes.fresh_seed())
        self._people = people_in(sitting.choices.seats, sitting.choices.players)
        self.why = why
        journal = GAME_SCREENS[sitting.match.rules.key].journal
        self._epilogue = journal.ending(app, sitting) if journal else None
        self.title, tune = self._verdict()
        self.sound(tune)
        self.pause_input()
        if tune == "victory":
            self.fx.confetti()

    def _verdict(self) -> tuple[str, str]:
        humans, winners = self._sitting.choices.humans, self._winners
        if not winners:
            lost_together = not self._sitting.match.rules.can_draw
            return ("Defeat", "defeat") if lost_together else ("A draw", "draw")
        if len(humans) == 1 or len(winners) > 1:
            won = not humans or bool(set(humans) & set(winners))
            return ("Victory!", "victory") if won else ("Defeat", "defeat")
        return f"{self._people[winners[0]].name} wins!", "victory"

    def compose(self) -> None:
        area = self.panel(self.title, 1100, 700 if self._epilogue else 580)
        why = paragraph(self.why, 1000 if self._epilogue else 780, Style(20))
        self.stage.show("why", why, (area.centerx, area.top + 104))
        if self._epilogue:
            self._epilogue.show(self, FRect(area.left + 50, area.top + 144, 1000, area.h - 250))
        else:
            self._show_score(area)
        self.show_buttons(area, area.bottom - 62)

    def _show_score(self, area: FRect) -> None:
        show = self.stage.show
        step = 480 if self._decider else min(330, 840 / len(self._people))
        places = spread(len(self._people), area.centerx, step)
        for seat, x in enumerate(places):
            self._show_person(seat, x, area.top + 254)
        if self._sitting.practice:
            note = label("Played on from a replay, so it is not in your record.", 19, MUTED)
            show("practice", note, (area.centerx, area.bottom - 116))
        elif draws := self._sitting.score.draws:
            games = "Draws" if self._sitting.match.rules.can_draw else "Defeats"
            show("draws", label(f"{games}: {draws}", 19, MUTED), (area.centerx, area.bottom - 116))

    def show_buttons(self, area: FRect, y: float) -> None:
        if self._epilogue and (step := self._epilogue.next_step):
            at, tip = (area.left + 200, y - 130), tips.tip(step.label, step.about)
            press = partial(self._play, step.choices)
            self.button("next_step", step.label, at, press, size=(300, 52), tip=tip)
        if decider := self._decider:
            settle = partial(routes.to_table, self.app, decider)
            at = (area.centerx, area.top + 254)
            self.button("decider", "Sudden death", at, settle, size=(220, 64), main=True)
        at = (area.left + 170, y)
        self.button("rematch", "Rematch", at, self._rematch, size=(240, 64), main=not decider)
        self.button("review", "Luck, or me?", (area.left + 412, y), self._review, size=(220, 52))
        self.button(
            "new_set_up", "New set-up", (area.left + 629, y), self._change_setup, size=(190, 52)
        )
        self.button("log", "Log", (area.left + 796, y), self._open_log, size=(120, 52))
        self.button("leave", "Leave", (area.left + 958, y), self._leave, size=(180, 52))

    def _show_person(self, seat: int, x: float, y: float) -> None:
        show, person, won = self.stage.show, self._people[seat], seat in self._winners
        expression = "win" if won else "lose" if self._winners else "plain"
        face = arch(looking(person.who, expression), person.tone, 168, 176)
        if self._winners and not won:
            face = tinted(face, "#9a8c9c")
        show(("face", seat), face, (x, y), lift=6, glow=GILT if won else None)
        if won:
            show(("crown", seat), icon("hero", 60), (x, y - 94), 1, lift=3, source=(x, y - 140))
        name = widgets.plaque(fitted(person.name, 170, 21), 194, 42)
        show(("name", seat), name, (x, y + 100), 1, lift=3)
        wins = self._sitting.score.wins[seat]
        tally = fitted(count(wins, "win"), 170, 26, GILT if won else CREAM)
        show(("wins", seat), tally, (x, y + 143))
        alone = len(self._winners) == 1  # an ally has nobody to crow over
        if remark := person.says("win" if won else "lose", 0) * alone:
            words = paragraph(widgets.quoted(remark), 200, Style(17, MUTED, "italic"))
            show(("remark", seat), words, (x, y + 162), anchor="midtop")

    def cancel(self) -> None:
        """The game is over, so there is nothing to go back to."""

    def _rematch(self) -> None:
        sit = partial(routes.to_table, self.app)
        routes.after_any_draft(self.app, sit, self._sitting.rematch(routes.fresh_seed()))

    def _play(self, choices: Choices) -> None:
        game, seed = self._sitting.match.rules.key, routes.fresh_seed()
        routes.to_table(self.app, Sitting.begin(game, choices, seed, self._sitting.score))

    def _review(self) -> None:
        routes.open_review(self.app, Replay.of(self._sitting))

    def _change_setup(self) -> None:
        game, choices = self._sitting.match.rules.key, self._sitting.choices
        self._clear_table(lambda: routes.to_setup(self.app, game, choices))

    def _leave(self) -> None:
        self._clear_table(lambda: routes.to_title(self.app))

    def _clear_table(self, then: Callable[[], None]) -> None:
        def clear() -> None:
            self.app.saver.retire(sitting_file(self.app.home, self._sitting.match.rules.key))
            then()

        before_leaving(self.app, clear)
