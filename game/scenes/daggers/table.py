"""The Dagger Lords table."""

from collections.abc import Sequence
from typing import cast

from pygame import Vector2

from game.ecs.components import Hotspot, Key
from game.rules.contract import Event, Result
from game.rules.daggers import events as told
from game.rules.daggers.state import LAST_ROUND, Hold, Move, Pick, View
from game.scenes.daggers import layout, night, pieces, words
from game.scenes.daggers.layout import (
    CONTROLS_FOOT,
    CORNERS,
    MIDDLE,
    PARAPET_TOP,
    PARAPET_Z,
    PIECE_Z,
)
from game.scenes.daggers.picking import Picking
from game.scenes.daggers.playback import Playback
from game.scenes.daggers.sides import Showing, SideOfTable
from game.scenes.daggers.spending import Spending
from game.scenes.screen import Script
from game.scenes.table.base import TableScreen
from game.scenes.table.host import Host
from game.ui import widgets
from game.ui.app import App
from game.ui.art import icon
from game.ui.layout import spread
from game.ui.palette import CREAM, GILT, MUTED
from game.ui.retouch import filled
from game.ui.text import Style, extra_room, heading, width_of

_CLOCK_TIP = widgets.tip(
    "A round",
    "Initiative, then each gangster activates once, then Top-Up.",
    f"If both stand after round {LAST_ROUND}, whoever is missing fewer HP wins the duel.",
    "{hero} A crown marks each duel won.",
)


class DaggersTable(TableScreen[View, Move]):
    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app, host)
        self.showing = [Showing(), Showing()]
        self.cutting_in: int | None = None
        self.narration = ""
        self.picking = Picking(self)
        self.spending = Spending(self)
        self._playback = Playback(self)

    def opening(self) -> Script:
        if self.view.step != "pick" and not self.sitting.match.steps:
            yield from self._playback.begin_duel(1)

    def animate(self, events: Sequence[Event]) -> Script:
        return self._playback.tell(events)

    def view_changed(self) -> None:
        view = self.view
        secret = view.step in ("initiative", "boost") and not view.outcome
        self.showing[0].locked = secret and view.turn == 1 and view.sides[0].rp > 0

    @property
    def watching(self) -> bool:
        """Under cover, Up and Down are the answers, and a focus would only mislead."""
        return super().watching or self.spending.covered

    @property
    def overlooked(self) -> bool:
        return self.spending.covered

    def needs_curtain(self, seat: int) -> bool:
        """Only for the pick. A boost is given under cover of the hand."""
        return self.view.step == "pick"

    def describe(self, event: Event) -> str | None:
        return words.log_line(cast("told.AnyEvent", event), self.view)

    def log_opening(self) -> list[str]:
        if self.first_view().step == "pick":
            return []
        return [self.describe(event) or "" for event in (told.DuelBegan(1), told.RoundBegan(1))]

    def explain(self, result: Result) -> str:
        return words.ending(result, self.view)

    def pieces_of(self, action: Move) -> Sequence[Key]:
        if isinstance(action, Pick):
            return [("pick", action.gangster)]
        return ["hold" if isinstance(action, Hold) else "spend"]

    def shows_tips(self) -> bool:
        return super().shows_tips() and not (self.busy or self.spending.held)

    def cancel(self) -> None:
        self.spending.right_click()

    def put_down(self) -> bool:
        return self.spending.put_down()

    def compose(self) -> None:
        self.backdrop(night.backdrop)
        night.show_rain(self.stage)
        wall = night.parapet(*night.parapet_size(self.stage))
        self.stage.show("parapet", wall, (MIDDLE, PARAPET_TOP), PARAPET_Z, anchor="midtop", glide=0)
        for seat in (0, 1):
            SideOfTable(self, seat).compose()
        if self.view.step == "pick":
            self._show_pick()
        else:
            self._show_score()
            self._show_chain()
            self._show_question()
        if self.cutting_in is not None:
            self._show_cut_in(self.cutting_in)
        y = 681 if self.view.step == "pick" else layout.BUTTONS_Y
        self.show_table_buttons([(x, y) for x in spread(4, CORNERS[1].rack.centerx, 51)])

    def _show_pick(self) -> None:
        who = f"{self.people[self.viewer].name}: p" if self.shared else "P"
        title = f"{who}ick your gangster in secret" if self.legal else "The bosses are choosing…"
        self.stage.show(
            "title", pieces.slab(heading(title, 25, GILT), 600, 56), (MIDDLE, 40), PIECE_Z, lift=5
        )
        if self.legal:
            self.picking.compose()

    def _show_score(self) -> None:
        show, view = self.stage.show, self.view
        title = heading(f"Duel {view.duel}, round {view.duel_round} of {LAST_ROUND}", 22, GILT)
        hot, wider = Hotspot(tip=_CLOCK_TIP, rise=0), round(extra_room(90))
        show("round", pieces.slab(title, 460 + wider, 50), (MIDDLE, 34), PIECE_Z, lift=4, hot=hot)
        for seat, corner in enumerate(CORNERS):
            for index in range(view.setup.wins_needed):
                crown = icon("hero", 32)
                picture = crown if index < view.sides[seat].wins else filled(crown, "#3a4674")
                show(
                    ("crown", seat, index),
                    picture,
                    corner.at(200 + wider / 2 - 35 * index, 33),
                    PIECE_Z + 1,
                )

    def _show_chain(self) -> None:
        show, view = self.stage.show, self.view
        for index, seat in enumerate(view.chain):
            facing, tone = CORNERS[seat]
            cancelled = index < len(view.chain) - 1
            link = pieces.link("Interrupt" if index else "Attack", tone, facing, cancelled)
            at = Vector2(MIDDLE, 398 + 29 * index)
            show(("link", index), link, at, PIECE_Z, lift=3, source=at - (110 * facing, 0))
        if view.chain:
            chance = words.threat(view, (self.showing[0].boosted, self.showing[1].boosted))
            badge = widgets.badge(chance, CORNERS[view.chain[-1]].tone, 22)
            show("threat", badge, (MIDDLE, 86), PIECE_Z, lift=3)

    def _show_cut_in(self, seat: int) -> None:
        show, view = self.stage.show, self.view
        facing, tone = CORNERS[seat]
        strip, at = (
            pieces.cut_in(view.gangster(seat).id, tone, facing),
            CORNERS[seat].at(262, 116),
        )
        show("cut in", strip, at, PIECE_Z + 9, lift=8, source=at - (380 * facing, 0), glide=0.16)

    def _show_question(self) -> None:
        show, k = self.stage.show, self.stage.viewport.scale
        if not self.spending.asked:
            style = Style(21, CREAM if self.narration else MUTED)
            news = pieces.placard(k, self.narration or self._waiting(), style, 102)
            show("narration", news, (MIDDLE, CONTROLS_FOOT), PIECE_Z, anchor="midbottom", lift=4)
            return
        prompt, colour = self.spending.prompt()
        style = Style(19, colour, "display")
        if width_of(k, prompt, style) > layout.CONTROLS_WIDTH - 28:
            style = style._replace(face="text")
        asked = pieces.placard(k, pieces.KEYWORDS.marked(prompt), style, 44)
        at = (MIDDLE, CONTROLS_FOOT - layout.choice_size()[1] - 6)
        hot = None if self.spending.covered else pieces.KEYWORDS.hotspot(prompt)
        show("prompt", asked, at, PIECE_Z + 1, anchor="midbottom", lift=3, hot=hot, glide=0)
        self.spending.compose()

    def _waiting(self) -> str:
        if self.result:
            return "The match is over."
        return (
            "Click to skip ahead." if self.busy else f"{self.people[self.mover].name} is deciding…"
        )
