"""The Clash, Slash & Bash table."""

from collections.abc import Sequence
from typing import cast

import pygame
from pygame import Vector2

from game.ecs.components import Hotspot, Key
from game.rules.bash import events as ev
from game.rules.bash.actions import Aim, AnyAction, Attack, Cast, Hire, Move
from game.rules.bash.board import COLOURS
from game.rules.bash.cards import Card
from game.rules.bash.previews import Threat, threats
from game.rules.bash.state import KNOCKOUT, LAST_TURN, TURN_COINS, View
from game.rules.bash.statics import rally_at
from game.rules.bash.wording import log_line
from game.rules.contract import Event, Result
from game.scenes.bash import advice, cards, holdings, layout, pieces, roadmap
from game.scenes.bash.choosing import Choosing, HandCard, spell_mark
from game.scenes.bash.field import Field
from game.scenes.bash.layout import HINT, PURSE, SIDE_TONES, SIDEBAR_X
from game.scenes.bash.playback import Playback
from game.scenes.people import Mood
from game.scenes.screen import Script
from game.scenes.table.base import TableScreen
from game.scenes.table.host import Host
from game.scenes.table.input import UNDO_KEYS
from game.scenes.table.rival import show_rival
from game.ui import widgets
from game.ui.app import App
from game.ui.input import Input, Moved, Typed
from game.ui.layout import spread
from game.ui.palette import CREAM, MUTED
from game.ui.picture import Picture
from game.ui.text import Style, line_height, paragraph, wrap

_TOOLS_X = 1040
_PURSE_TIP = widgets.tip(
    "Coins and turns",
    f"Each turn brings {TURN_COINS} {{gold}} and a card. Spare coins go back to the chest.",
    f"After turn {LAST_TURN} the healthier noble wins. A tie goes to whoever went second.",
)


class BashTable(TableScreen[View, AnyAction]):
    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app, host)
        self.chart = layout.chart_of(self.view.setup.board)
        self.choosing = Choosing(self)
        self.shows_threats = False
        self.threats: dict[int, tuple[Threat, ...]] = {}
        self.mood: Mood = "greet" if self.view.turn <= 2 else "ponder"
        self.narration = self.hint = ""
        self.last_played: Card | None = None
        self.dealing = True
        """Whether a card that is new to the hand flies in from the deck."""
        self.astray: dict[int, Vector2] = {}
        """Where the mercenary of a grid is shown while it travels."""
        self.in_the_dust: set[int] = set()
        """The grids whose mercenaries are hidden in the `cloud` of a brawl."""
        self.cloud: tuple[Picture, Vector2] | None = None
        self._typing = False

    @property
    def pointed_grid(self) -> int | None:
        match self.cursor.over:
            case ("grid", int(grid)):
                return grid
        return None

    @property
    def pointed_card(self) -> HandCard | None:
        match self.cursor.over:
            case ("card", str(card), int(copy)) if card in self.view.hand:
                return HandCard(card, copy)
        return None

    def points_at_map(self) -> bool:
        return not self.cursor.by_keyboard and layout.SHEET.collidepoint(self.cursor.at)

    def whose_turn(self) -> str:
        name = self.people[self.view.active].name
        return "Your turn" if name == "You" else f"{name}'s turn"

    def lead_focus(self) -> None:
        """Takes the keyboard to a lit grid, a target if any, so that Enter finishes the job."""
        if self._typing and (lit := self.choosing.offers()):
            first = min(lit, key=lambda grid: (not self.is_occupied(grid), grid))
            self.cursor.focus(("grid", first))

    def is_occupied(self, grid: int) -> bool:
        return bool(self.view.units[grid]) or grid in self.view.setup.board.homes

    def opening(self) -> Script:
        self.recompose()
        for grid in range(len(self.view.units)):
            self.fx.sprout(("unit", grid), 0.02 * grid)
        self.sound("page")
        if not self.view.outcome:
            own = COLOURS[self.viewer]
            words = f"You are {own}. Bash their noble down to 0." * self.is_human(self.viewer)
            self.announce(widgets.banner(self.whose_turn(), words), layout.SHEET.center, 1.6)
        yield 0.8
        self.dealing = False

    def animate(self, events: Sequence[Event]) -> Script:
        return Playback(self, events).tell()

    def view_changed(self) -> None:
        self.choosing.resume()
        self.lead_focus()
        self._find_threats()

    def describe(self, event: Event) -> str | None:
        if isinstance(event, ev.TurnBegan):
            colour, name = COLOURS[event.seat].title(), self.people[event.seat].name
            return f"#Turn {event.turn}: {colour} ({name})"
        names = [person.name for person in self.people]
        return log_line(self.view.setup, cast(ev.AnyEvent, event), names)

    def log_opening(self) -> list[str]:
        return [self.describe(ev.TurnBegan(self.view.setup.first, 1, TURN_COINS)) or ""]

    def explain(self, result: Result) -> str:
        winner = result.winners[0]
        victor, loser = (self.view.setup.characters[seat].name for seat in (winner, 1 - winner))
        more, less = (self.view.sides[seat].health for seat in (winner, 1 - winner))
        if result.cause == KNOCKOUT:
            return (
                f"{loser} is knocked out on turn {self.view.turn}. {victor} has {more} health left."
            )
        if more == less:
            return f"Turn {LAST_TURN} ends with health level, so {victor} wins for going second."
        return f"Turn {LAST_TURN} ends with {victor} the healthier, {more} to {less}."

    def pieces_of(self, action: AnyAction) -> Sequence[Key]:
        match action:
            case Hire(card, grid):
                return [("grid", grid), HandCard(card).key]
            case Cast(card, target):
                mark = spell_mark(self.view, self.view.setup.cards[card], self.viewer)
                return [("grid", mark if target is None else target), HandCard(card).key]
            case Move(grid, to) | Attack(grid, to):
                return [("grid", grid), ("grid", to)]
            case Aim(target):
                return [("grid", target)]
        return ["end_turn"]

    def handle(self, given: Input) -> None:
        hands, pointed = self.choosing, self.cursor.over
        self._typing = isinstance(given, Typed)
        super().handle(given)
        if self.cursor.over != pointed and self.pointed_grid in hands.offers():
            hands.complaint = ""  # there is a forecast to show in its place
        if isinstance(given, Moved) and self.choosing.choosing_grid:
            self.refresh()  # the arrow follows the pointer

    def put_down(self) -> bool:
        return self.choosing.put_down()

    def compose(self) -> None:
        board, outlook = self.view.setup.board, advice.outlook(self)
        self.backdrop(lambda w, h: roadmap.backdrop(board, w, h))
        if self.busy or not self.dealing:
            holdings.show_hand(self)
        holdings.show_tracker(self)
        Field(self, outlook).compose()
        if self.cloud:
            self.stage.show("cloud", *self.cloud, 80, glide=0)
        self._show_foe()
        card, figures = self._inspected(), cards.KEYWORDS.hotspot(cards.FIGURES)
        self.stage.show("inspector", card, layout.INSPECTOR, lift=6, hot=figures, roomy=True)
        self._show_status(outlook)
        self._show_controls()

    def _show_foe(self) -> None:
        person = self.people[1 - self.viewer]
        wins = self.sitting.earlier.wins
        score = f"Games won:\nyou {wins[self.viewer]}, me {wins[1 - self.viewer]}."
        speech = person.says(self.mood, self.view.turn // 2) or score
        show_rival(self.stage, person, speech, SIDEBAR_X, SIDE_TONES[1 - self.viewer])

    def _inspected(self) -> Picture:
        """The card that is pointed at or picked up, or else the last one played."""
        view, setup = self.view, self.view.setup
        for grid in (self.pointed_grid, self.choosing.unit):
            if grid is not None and (unit := view.units[grid]):
                return cards.inspected(setup.cards[unit.card], 0, rally_at(view, unit.seat, grid))
            if grid in setup.board.homes:
                seat = setup.board.homes.index(grid)
                return cards.noble_face(setup.characters[seat], SIDE_TONES[seat])
        match self.cursor.over:
            case ("tracked", _, _, str(card)):
                return cards.inspected(setup.cards[card])
        if held := self.choosing.card or (self.cursor.by_keyboard and self.pointed_card):
            return cards.inspected(setup.cards[held.id], holdings.tax_on_card(view, held.id))
        if self.last_played:
            return cards.inspected(self.last_played)
        return cards.noble_face(setup.characters[self.viewer], SIDE_TONES[self.viewer])

    def _show_status(self, outlook: advice.Outlook) -> None:
        show, view = self.stage.show, self.view
        k, w = self.stage.viewport.scale, layout.status_width(len(view.hand))
        self.hint, colour = advice.hint(self, outlook) if self.legal else self._commentary()
        marked, style = cards.KEYWORDS.marked(self.hint), Style(18, colour)
        if len(wrap(k, marked, w - 28, style)) * line_height(style) > HINT.h - 16:
            style = Style(16, colour)
        words = paragraph(marked, w - 28, style)
        note = widgets.placard(k, words, w, HINT.h)
        hot = None if self.choosing.choosing_grid else cards.KEYWORDS.hotspot(self.hint)
        show("hint", note, HINT.bottomleft, anchor="bottomleft", lift=4, hot=hot, roomy=True)
        turn, tone = f"Turn {view.turn}/{LAST_TURN}", SIDE_TONES[view.active]
        purse = pieces.purse(w, PURSE.h, turn, self.whose_turn(), view.coins, tone)
        at, hot = (HINT.left, HINT.bottom - note.size(k).y - 2), Hotspot(tip=_PURSE_TIP, rise=0)
        show("purse", purse, at, anchor="bottomleft", lift=4, hot=hot, glide=0, roomy=True)

    def _commentary(self) -> tuple[str, str]:
        if self.result:
            return "The game is over.", MUTED
        if self.busy:
            return (self.narration, CREAM) if self.narration else ("Click to skip ahead.", MUTED)
        return self.awaiting, MUTED

    def _show_controls(self) -> None:
        hands, live = self.choosing, bool(self.legal)
        waiting = "The game is over." if self.result else "Wait for your turn."
        excuses = {"boot": "No mercenary of yours can act.", "undo": "There is nothing to undo."}
        tools = (
            ("boot", hands.next_unit, hands.ready_units(), "Next mercenary ([N])", (pygame.K_n,)),
            ("eye", self._toggle_threats, live, "Threatened grids ([T])", (pygame.K_t,)),
            ("undo", self._undo, self.undoable(), "Undo ([U])", UNDO_KEYS),
        )
        for (symbol, press, can, about, keys), y in zip(tools, spread(3, 619, 64), strict=True):
            why = excuses.get(symbol, "") if live else waiting
            self.icon_button(
                symbol,
                (_TOOLS_X, y),
                press if can else None,
                about=about,
                why=why,
                size=56,
                keys=keys,
            )
        if self.shows_threats:
            self.stage.attach("threats on", widgets.badge("On", "red", 16), "eye", (16, 22))
        holdings.show_next_draw(self)
        words, press = "Sure?" if hands.warned else "End turn", hands.end_turn
        if live and self.view.pending:
            words, press = "Decline", hands.decline
        self.button(
            "end_turn",
            words,
            (SIDEBAR_X, 688),
            press if live else None,
            size=(186, 56),
            main=not hands.choosing_grid,
            keys=(pygame.K_e,),
            why=waiting,
        )
        self.show_table_buttons([(x, 586) for x in spread(4, SIDEBAR_X, 48)], 45)

    def _toggle_threats(self) -> None:
        self.shows_threats = not self.shows_threats
        self._find_threats()

    def _find_threats(self) -> None:
        self.threats = threats(self.view) if self.shows_threats and self.legal else {}

    def _undo(self) -> None:
        before = self.view.units
        self.undo()
        self.last_played = None
        self.recompose()
        for grid, (was, now) in enumerate(zip(before, self.view.units, strict=True)):
            if was != now:
                self.fx.squash(("unit", grid))
                self.fx.glitter("gold", self.chart.figure(grid), 5)
