"""The Dream between matches: the maze, the party, and whatever a room asks."""

from functools import partial

import pygame

from game.rules.dream import play
from game.rules.dream.reading import DreamReading
from game.rules.dream.state import Action, Bout, Choose, Go, MoveOn, Offer, Run, Scene, Told
from game.rules.event_cards import offer
from game.scenes import routes
from game.scenes.dream import panels, pieces
from game.scenes.dream.deeds import deed_banner
from game.scenes.dream.input import DreamInput
from game.scenes.dream.layout import BAR_Y, BUTTON_Y, HUD_Z, MAZE, PANEL, PANEL_Z, PROMPT_BOX
from game.scenes.dream.maze import DreamMaze
from game.scenes.dream.open_dream import OpenDream
from game.scenes.dream.party import show_party
from game.scenes.dream.sidebar import show_counters, show_sidebar
from game.scenes.event_panel import EventPanel
from game.scenes.overlay import Answer, Dialog
from game.scenes.screen import Screen, Script
from game.scenes.tooltips import PROMPT
from game.ui import widgets
from game.ui.palette import CREAM, LEGAL, WARNING
from game.ui.text import Style, paragraph, within

_MOVING_ON = {"card": "Take none", "charm": "Take none", "keepsake": "Take none"}


class DreamScreen(Screen):
    """Shows one floor. While a script plays, what it shows lags behind the run."""

    music = "dream"

    def __init__(self, opened: OpenDream, before: Run | None) -> None:
        super().__init__(opened.app)
        self.opened, self.shown = opened, opened.run
        self._maze, self._input = DreamMaze(self, opened.run.floor), DreamInput(self._act)
        self._asking, self._said = False, ""
        self._arrival: Script | None = self._arrive(before)

    def idle(self) -> None:
        if arrival := self._arrival:
            self._arrival = None
            self.play(arrival)

    def update(self, dt: float) -> bool:
        drawn = super().update(dt)
        self._maze.mist.drift(dt, MAZE, drawn=drawn)
        return drawn

    def cancel(self) -> None:
        self._input.put_down()
        self.refresh()

    def back(self) -> None:
        if self._input.put_down():
            self.refresh()
            return
        settings = partial(routes.open_settings, self.app)
        answers = (
            Answer("Dream on"),
            Answer("Settings", settings),
            Answer("Leave", self.opened.leave),
        )
        message = "Every choice is saved. The dream will be here when you come back."
        self.app.open(Dialog(self.app, "Half awake", message, answers))

    def compose(self) -> None:
        run, choosing = self.shown, self._asking and not self.shown.step
        self.backdrop(pieces.night)
        go = (lambda cell: self._act(Go(cell))) if choosing else None
        self._maze.show(run.floor, run.deck.hero.id, go)
        show_counters(self.stage, self.opened.land, run)
        show_sidebar(self.stage, run)
        show_party(self, self._input, run)
        rules = partial(routes.open_rulebook, self.app, "crystal")
        self.icon_button(
            "question", (1196, BAR_Y), rules, about="Rulebook ([F1])", keys=(pygame.K_F1,)
        )
        self.icon_button(
            "menu", (1248, BAR_Y), self.back, about="Menu ([Esc])", keys=(pygame.K_PAUSE,)
        )
        if self._asking:
            self._show_step(run)
            self._show_prompt(run)

    def _show_step(self, run: Run) -> None:
        reading, at = DreamReading(self.opened.land, run), (1138, BUTTON_Y)
        move_on, area = partial(self._act, MoveOn()), PANEL.inflate(-120, 0)
        match step := run.step:
            case Offer(kind):
                panels.show_offer(self, self._input, reading, step, self._said)
                if kind != "lose_card":
                    self.button("move on", _MOVING_ON.get(kind, "Leave"), at, move_on)
            case Bout():
                panels.show_bout(self, self.opened.land, run, step)
                self.button("play", "Play", at, self.opened.sit_down, size=(260, 62), main=True)
                if self.opened.is_first and run.floor.number == 1:
                    learn = partial(routes.to_lesson, self.app, "crystal", self.opened.show)
                    self.button("learn", "Teach me the game", (862, BUTTON_Y), learn)
            case Scene(card):
                offers = [offer(option, reading) for option in card.options]
                EventPanel(self, "dream", card, area, PANEL_Z, "crystal").show_options(
                    offers, lambda index: self._act(Choose(index)), lambda index: ("option", index)
                )
            case Told(card, chosen, text):
                EventPanel(self, "dream", card, area, PANEL_Z, "crystal").show_outcome(
                    chosen, text, move_on
                )

    def _show_prompt(self, run: Run) -> None:
        refusal, k = self._input.refusal, self.stage.viewport.scale
        if words := refusal or self._input.prompt(run, teaching=self.opened.is_first):
            text = paragraph(words, PROMPT_BOX.w - 32, Style(19, WARNING if refusal else CREAM))
            plate = widgets.placard(k, within(k, text, PROMPT_BOX.w, 92), *PROMPT_BOX.size)
            self.stage.show(PROMPT, plate, PROMPT_BOX.center, HUD_Z, lift=4, roomy=True)

    def _act(self, action: Action) -> None:
        before = self.opened.run
        if refusal := play.why_not(self.opened.land, before, action):
            self._input.refusal = refusal
            self.rebuff(PROMPT)
            return
        self._input.put_down()
        self.opened.act(action)
        self.pause_input()
        if self.opened.run.ending or self.opened.run.floor.number != before.floor.number:
            self.opened.show(before)
        elif isinstance(action, Go):
            self.play(self._walk(before))
        else:
            self.sound("card_swish")
            self.play(self._catch_up(before))

    def _arrive(self, before: Run | None) -> Script:
        run = self.shown
        if before and isinstance(before.step, Bout):
            self._said = f"{before.step.foe.name}: {widgets.quoted(before.step.foe.lose)}"
            self.sound("victory")
        elif len(run.floor.tiles) == 1 and (before or len(run.path) == 1):
            self.sound("spell")
            self.announce(widgets.banner(run.floor.name, run.floor.text), MAZE.center, 2.6)
            yield 2.3
        yield from self._catch_up(before or run)

    def _walk(self, before: Run) -> Script:
        self._asking, self._said = False, ""
        yield from self._maze.lay(self.opened.run.floor.tiles[-1])
        self.sound("tile_drop")
        self.shown = self.opened.run
        self.recompose()
        self.fx.hop("dreamer", 0.35, 30)
        self.fx.pop("candle", 1.15)
        yield 0.7
        yield from self._catch_up(before)

    def _catch_up(self, before: Run) -> Script:
        run = self.shown = self.opened.run
        keeper_comes = isinstance(run.step, Bout) and run.step.rank == "keeper"
        self._asking = not (keeper_comes and run.step != before.step)
        self.recompose()
        for key, change in (("life", run.life - before.life), ("sand", run.sand - before.sand)):
            if change:
                x, y = self.stage.rect(key).midbottom
                self.fx.pop(key)
                self.fx.say(f"{change:+}", (x, y + 50), LEGAL if change > 0 else WARNING)
        while self.opened.fresh_deeds:
            self.sound("level_up")
            self.announce(
                deed_banner(self.opened.land, self.opened.fresh_deeds.pop(0)), MAZE.center, 2.4
            )
            yield 2.2
        if not self._asking:
            self.sound("thunder")
            self.fx.shake("keeper", 9)
            news = widgets.banner("The candle goes out", f"{run.floor.keeper.name} is here.")
            self.announce(news, MAZE.center, 2.0)
            yield 1.8
            self._asking = True
