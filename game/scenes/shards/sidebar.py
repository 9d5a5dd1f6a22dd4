"""The column beside the slate: the rival, the forecast and the buttons."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.ecs.components import Hotspot
from game.rules.shards.moves import CURSES, Attack, Capture, Counter, Move, Rouse, UseAbility
from game.scenes.shards import forecast, pieces
from game.scenes.shards.aiming import CAPTURE_BUTTON
from game.scenes.shards.layout import PAGE_FOOT, PAGE_H, SIDEBAR_W, SIDEBAR_X
from game.scenes.table.input import UNDO_KEYS
from game.ui import widgets
from game.ui.cards import arch
from game.ui.layout import spread
from game.ui.palette import CREAM, MUTED
from game.ui.text import Style, extra_room, fitted, line_height, within, wrap

if TYPE_CHECKING:
    from game.scenes.shards.table import ShardsTable

_UPPER, _LOWER = (SIDEBAR_X, 614), (SIDEBAR_X, 678)
_UPPER_SIZE, _LOWER_SIZE = (SIDEBAR_W, 48), (SIDEBAR_W, 72)
_TALLEST_PAGE, _PAGE_RIM = 486, 60
_VERBS: dict[type, str] = {
    Counter: "Counter",
    Capture: "Throw",
    Attack: "Attack",
    UseAbility: "Use",
    Rouse: "Rouse",
}
_WELCOME = (
    "All cards are dealt face up. Point at any of them to read it.",
    "Point at one of your own, and this sheet shows its cost, its damage and the counters to it.",
)
_CAPTURE_NOTES = (
    "Pay {mana} 1 and throw away any card, even a cursed one, to strike with your Duelist's "
    "{attack} attack in that card's element.",
    "A creature killed this way leaves the game.",
)


def _page_height() -> int:
    return PAGE_H - round(extra_room(40))


class Sidebar:
    def __init__(self, table: "ShardsTable") -> None:
        self._table = table

    def compose(self, intent: Move | None) -> None:
        table = self._table
        self._show_page(intent)
        if len(table.people) == 2:
            self._show_rival()
            table.show_table_buttons([(x, y) for y in (28, 75) for x in (1208, 1254)], 44)
        else:
            table.show_table_buttons([(x, 24) for x in spread(4, SIDEBAR_X, 56)], 42)
        phase = table.view.phase if table.legal else None
        if phase == "curse":
            self._show_curses()
        else:
            self._show_upper_button(phase)
            self._show_lower_button(phase)

    def _show_page(self, intent: Move | None) -> None:
        """A long forecast grows up over the rival, as far as the buttons."""
        stage, (title, lines) = self._table.stage, self._page(intent)
        k = stage.viewport.scale
        body = within(k, forecast.written(lines), SIDEBAR_W, _TALLEST_PAGE - _PAGE_RIM)
        page = pieces.page(title, body, max(_page_height(), round(body.size(k).y) + _PAGE_RIM))
        stage.show("page", page, (SIDEBAR_X, PAGE_FOOT), 60, anchor="midbottom", roomy=True)

    def _show_rival(self) -> None:
        table, show = self._table, self._table.stage.show
        seat = 1 - table.near
        if table.shared:
            seat = table.viewer if table.acting is None else table.acting
        person = table.people[seat]
        show("foe", arch(person.who, person.tone, 140, 122), (1112, 64), lift=6)
        show(
            "foe name",
            widgets.plaque(fitted(person.name, 210, 19), SIDEBAR_W, 36),
            (SIDEBAR_X, 124),
            1,
        )
        wins = table.sitting.score.wins if table.result else table.sitting.earlier.wins
        score = f"Games won: {wins[seat]} to me, {wins[1 - seat]} to you."
        speech = table.speech(seat) or (score if any(wins) else "May the better duelist win.")
        said = widgets.bubble(speech, SIDEBAR_W, 70 + PAGE_H - _page_height())
        if table.stage.rect("page").h <= _page_height() + 8:
            show("speech", said, (SIDEBAR_X, 139), 2, anchor="midtop", lift=3)

    def _page(self, intent: Move | None) -> tuple[str, list[forecast.Line]]:
        table = self._table
        if seen := table.aiming.preview(intent):
            return "If you play it", list(forecast.of_move(table.view, table.names, seen))
        if table.legal and (blow := forecast.threat(table.view)):
            return "If it lands", list(forecast.of_threat(table.view, blow))
        if table.lately:
            return "Lately", self._latest()
        return "Welcome", [(words, Style(17, MUTED)) for words in _WELCOME]

    def _latest(self) -> list[forecast.Line]:
        """As many of the last sentences as fit, the newest last and brightest."""
        lines: list[forecast.Line] = []
        room, k = _page_height() - _PAGE_RIM - 2.0, self._table.stage.viewport.scale
        for words in reversed(self._table.lately):
            style = Style(16, MUTED if lines else CREAM)
            room -= len(wrap(k, words, forecast.PAGE_WIDTH, style)) * (line_height(style) + 0.3) + 4
            if room < 0:
                break
            lines.insert(0, (words, style))
        return lines

    def _show_curses(self) -> None:
        for index, (curse, y) in enumerate(zip(CURSES, (620, 684), strict=True)):
            words = "{{curse}} Zones {} and {}".format(*(zone + 1 for zone in curse.zones))
            make, keys = partial(self._table.aiming.make, curse), (pygame.K_1 + index,)
            self._table.button(curse, words, (SIDEBAR_X, y), make, size=(SIDEBAR_W, 58), keys=keys)

    def _show_upper_button(self, phase: str | None) -> None:
        table = self._table
        if phase == "throw":
            undo = self._take_back if table.undoable() else None
            table.button(
                "take_back",
                "Take back",
                _UPPER,
                undo,
                size=_UPPER_SIZE,
                keys=UNDO_KEYS,
                why="You have picked no sign yet.",
            )
            return
        aiming = table.aiming
        table.button(
            CAPTURE_BUTTON,
            "{capture} Capture: on" if aiming.capturing else "{capture} Capture",
            _UPPER,
            aiming.toggle_capture if table.can_capture else None,
            size=_UPPER_SIZE,
            keys=(pygame.K_c,),
            why="A capture needs your own turn, a card and 1 mana.",
            tip=widgets.tip(table.spell("Capture cast ([C])"), *_CAPTURE_NOTES),
        )

    def _take_back(self) -> None:
        self._table.undo()

    def _show_lower_button(self, phase: str | None) -> None:
        """Enter confirms a move, but never passes: it is also the key that skips."""
        table, aiming = self._table, self._table.aiming
        give_way: Callable[[], None] | None = None
        if phase in ("act", "counter"):
            give_way = aiming.give_way
        if aiming.held and (move := aiming.only_move()):
            words, make = _VERBS.get(type(move), "Cast"), partial(aiming.make, move)
            table.button("confirm", words, _LOWER, make, size=_LOWER_SIZE, main=True)
            return
        words = "Take the hit" if phase == "counter" else "Run away?" if aiming.warned else "Pass"
        if not give_way:
            why = "This choice cannot be passed." if phase else "Wait for your turn."
            table.button("pass", words, _LOWER, None, size=_LOWER_SIZE, keys=(pygame.K_p,), why=why)
            return
        tone = "red" if aiming.warned or phase == "counter" else "teal"
        tip = widgets.caption(table.spell(f"{words} ([P])"))
        hot = Hotspot(give_way, (pygame.K_p,), tip)
        picture = widgets.button(words, *_LOWER_SIZE, tone, 29)
        table.stage.show("pass", picture, _LOWER, 50, lift=4, hot=hot)
