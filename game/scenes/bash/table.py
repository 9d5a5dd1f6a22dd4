"""The Clash, Slash & Bash table."""

from game.ecs.components import Hotspot
from game.rules.bash.actions import AnyAction
from game.rules.bash.state import View
from game.scenes.bash import house, layout, pieces, roadmap, sidebar, sides
from game.scenes.bash.field import Field
from game.scenes.bash.input import BashInput
from game.scenes.bash.layout import PROMPT_AREA, PURSE, SIDE_TONES, SIDEBAR_X
from game.scenes.bash.playback import BashPlayback
from game.scenes.bash.staging import BashStaging
from game.scenes.bash.words import BashWords, purse_tip, turn_of
from game.scenes.table.base import TableScreen
from game.scenes.table.handover import Secrecy
from game.scenes.table.host import Host
from game.scenes.table.prompt import Prompt
from game.scenes.tooltips import PROMPT
from game.ui import widgets
from game.ui.app import App
from game.ui.input import Input, Moved
from game.ui.layout import spread
from game.ui.picture import Picture
from game.ui.text import Style, line_height, paragraph, wrap


class BashTable(TableScreen[View, AnyAction]):
    """A road map, with the tracker above it and the viewer's hand below."""

    input: BashInput
    secrecy = Secrecy(alternative="Open hands", replays=True, is_payoff=lambda step: False)

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app, host)
        self.map = layout.map_layout(self.match.view.setup.board)
        self.staging = BashStaging()
        self.words, self.input = BashWords(self.match), BashInput(self, self.match)
        self.playback = BashPlayback(self, self.match, self.staging, self.words)

    def handle(self, given: Input) -> None:
        pointed = self.cursor.over
        super().handle(given)
        if self.cursor.over != pointed and self.input.pointed_grid in self.input.offers():
            self.input.refusal = ""  # there is a forecast to show in its place
        if isinstance(given, Moved) and self.input.choosing_grid:
            self.refresh()  # the arrow follows the pointer

    def compose(self) -> None:
        cloth = self.host.cloth
        self.backdrop(lambda w, h: roadmap.backdrop(self.match.view.setup.board, w, h, cloth))
        if self.match.alone and (self.busy or not self.staging.dealing):
            sides.Hand(self.input, self.map, dealing=self.staging.dealing).compose()
        sides.show_tracker(self.input)
        Field(self.input, self.staging, self.map).compose()
        house.show_tokens(self.stage, self.match, self.match.view.setup.board)
        sidebar.show_sidebar(self.input, self.staging)
        self.show_prompt(self._plate, PROMPT_AREA.bottomleft, anchor="bottomleft", lift=4)
        self._show_purse()
        sidebar.show_buttons(self.input, self._undo)
        self.show_table_buttons([(x, 586) for x in spread(4, SIDEBAR_X, 48)], 45)

    def _plate(self, prompt: Prompt) -> Picture:
        k, w = self.stage.viewport.scale, layout.status_width(len(self.match.view.hand))
        style = Style(18, prompt.colour)
        if len(wrap(k, prompt.words, w - 28, style)) * line_height(style) > PROMPT_AREA.h - 16:
            style = Style(16, prompt.colour)
        return widgets.placard(k, paragraph(prompt.words, w - 28, style), w, PROMPT_AREA.h)

    def _show_purse(self) -> None:
        view, hot = self.match.view, Hotspot(tip=purse_tip(self.match.view), rise=0)
        last = f"/{view.setup.last_turn}" * view.setup.clock
        turn, whose = f"Turn {view.turn}{last}", turn_of(self.match.people[view.active])
        w, tone = layout.status_width(len(view.hand)), SIDE_TONES[view.active]
        purse = pieces.purse(w, PURSE.h, turn, whose, view.coins, tone)
        at, show = self.stage.rect(PROMPT).move(0, -2).topleft, self.stage.show
        show("purse", purse, at, anchor="bottomleft", lift=4, hot=hot, glide=0, roomy=True)

    def _undo(self) -> None:
        before = self.match.view.units
        self.match.undo()
        self.staging.last_played = None
        self.recompose()
        for grid, (was, now) in enumerate(zip(before, self.match.view.units, strict=True)):
            if was != now:
                self.fx.squash(("unit", grid))
                self.fx.glitter("gold", self.map.figure(grid), 5)
