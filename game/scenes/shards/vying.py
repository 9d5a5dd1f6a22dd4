"""The vying board: a column for each shard, a row for each seat, and the signs to pick from."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import TYPE_CHECKING

import pygame
from pygame import FRect, Vector2

from game.ecs.components import Hotspot
from game.rules.phrases import listed, percent
from game.rules.shards.events import Vied
from game.rules.shards.moves import Sign, Throw
from game.rules.shards.odds import vie_odds
from game.rules.shards.state import Purpose, Shard
from game.rules.shards.vying import DEFEATS, THREE_SIGNS
from game.scenes.screen import Script
from game.scenes.shards import cards, pieces
from game.ui import widgets
from game.ui.art import icon
from game.ui.layout import box, spread
from game.ui.palette import CREAM, GILT, LEGAL_GLOW, MUTED
from game.ui.retouch import tinted
from game.ui.solids import D3
from game.ui.text import Style, fitted, heading, label, paragraph

if TYPE_CHECKING:
    from game.scenes.shards.table import ShardsTable

_Z = 100
_COLUMNS, _ROW, _HEAD, _FOOT = 7, 60, 168, 140
_TITLES: dict[Purpose, str] = {
    "shards": "Vie for the shards",
    "paralysis": "Vie against Paralysis",
    "snatch": "Vie to snatch a shard",
}


@dataclass
class Contest:
    purpose: Purpose
    seats: tuple[int, ...]
    stakes: Sequence[Shard | None]
    by_hand: int = 0
    """How many of the stakes are thrown for by hand."""
    locked: set[int] = field(default_factory=set)
    shown: list[Vied] = field(default_factory=list)
    dice: dict[int, Vied] = field(default_factory=dict)
    """The throws whose dice are on the board, by column."""
    page: int = 0


def verdict(event: Vied, names: Sequence[str]) -> str:
    if event.purpose == "paralysis":
        steady = event.winner in (None, event.seats[0])
        return f"{names[event.seats[0]]} {'goes ahead' if steady else 'fumbles'}."
    if event.taken and event.winner is not None:
        return f"{names[event.winner]} takes the shard."
    return "Nobody takes that shard."


class VyingBoard:
    def __init__(self, table: "ShardsTable") -> None:
        self._table = table
        self.contest: Contest | None = None
        self._rng = Random()
        self._order: list[Sign] = []

    def open(
        self, purpose: Purpose, seats: tuple[int, ...], stakes: Sequence[Shard | None]
    ) -> None:
        self.contest = Contest(purpose, seats, stakes)

    def follow_view(self) -> None:
        view = self._table.view
        if not (view.vie and view.phase == "throw"):
            self.contest = None
            return
        vie = view.vie
        shards = {"shards": view.pool[:], "snatch": view.pool[:1]}.get(vie.purpose)
        stakes: Sequence[Shard | None] = shards if shards else (None,)
        locked = set(vie.seats[: vie.seats.index(view.asked)])
        page = min(len(view.own.signs), vie.throws - 1) // _COLUMNS
        self.contest = Contest(vie.purpose, vie.seats, stakes, vie.throws, locked, page=page)
        if not view.own.signs or not self._order:
            self._order = list(vie.signs)
            if self._table.shared:  # or the pointer would rest on the last player's last pick
                self._rng.shuffle(self._order)

    def prompt(self) -> str:
        view, vie = self._table.view, self._table.view.vie
        assert vie is not None
        pick = f"Pick sign {len(view.own.signs) + 1} of {vie.throws}."
        if vie.throws == 1:
            pick = "Pick a sign."
        if self._table.shared:
            return f"{pick} Number keys show nothing. To click, have the others look away."
        if vie.purpose == "paralysis":
            return f"{pick} The paralysed side fumbles if it loses."
        rest = vie.purpose == "shards" and vie.throws < len(view.pool)
        return (
            f"{pick} The winner of each shard gains its mana." + " Chance throws the rest." * rest
        )

    @property
    def _foot(self) -> float:
        return _FOOT + 34 * (self._table.text_zoom > 1)

    @property
    def area(self) -> FRect:
        """It drops its foot, where the signs are offered, once all have picked."""
        contest = self.contest
        assert contest is not None
        w = 780 if contest.by_hand or len(contest.stakes) > 2 else 520
        h = _HEAD + _ROW * len(contest.seats)
        area = box((w, h + (self._foot if contest.by_hand else 26)), (625, 340))
        if contest.shown:
            area.h = h + 26
        return area

    def place(self, column: int, seat: int | None = None) -> Vector2:
        """A seat's sign for a stake, or with no seat the stake itself."""
        assert self.contest is not None
        area, across = self.area, min(_COLUMNS, len(self.contest.stakes))
        x = spread(across, area.centerx + 92, 76 if across > 4 else 104)[column % _COLUMNS]
        if seat is None:
            return Vector2(x, area.top + 112)
        return Vector2(x, area.top + _HEAD + _ROW * (self.contest.seats.index(seat) + 0.5))

    def reveal(self, event: Vied, coming: Sequence[Vied]) -> Script:
        """Turns up one column. Dice are rolled for it and those `coming` on its page at once."""
        table, contest = self._table, self.contest
        assert contest is not None
        column = len(contest.shown)
        contest.page = column // _COLUMNS
        if event.by == "die" and column not in contest.dice:
            contest.dice = dict(enumerate([event, *coming][:_COLUMNS], column))
            rows = ([("die", seat, index) for index in contest.dice] for seat in contest.seats)
            yield from table.roll(*((keys, self.area.inflate(-70, -70)) for keys in rows))
        elif column == 0:
            for beat in range(2):
                for seat in contest.seats:
                    table.fx.pop(("sign", seat, 0), 1.3)
                table.sound("dice_thud", climb=beat * 2)
                yield 0.22
        contest.shown.append(event)
        table.recompose()
        for seat in contest.seats:
            table.fx.pop(("sign", seat, column), 1.45 if seat == event.winner else 1.1)
        table.sound("block" if event.winner is None else "dice_clack")

    def compose(self) -> None:
        contest, show = self.contest, self._table.stage.show
        if contest is None:
            return
        area = self.area
        cover = Hotspot(rise=0, focusable=False)
        board = widgets.panel(*area.size, "#221c48")
        show("vying", board, area.midtop, _Z, anchor="midtop", lift=14, hot=cover, glide=0)
        title = heading(_TITLES[contest.purpose], 28, GILT, 2)
        show("vying title", title, (area.centerx, area.top + 44), _Z + 1)
        first = contest.page * _COLUMNS
        columns = range(first, min(len(contest.stakes), first + _COLUMNS))
        if later := len(contest.stakes) - columns.stop:
            more = label(f"{later} more to come", 17, MUTED)
            show("vying more", more, (area.left + 120, area.top + 112), _Z + 1)
        for column in columns:
            self._show_stake(contest, column)
        for seat in contest.seats:
            self._show_seat(seat)
            for column in columns:
                self._show_sign(contest, seat, column)
        if self._table.legal:
            self._show_choices()

    def _show_stake(self, contest: Contest, column: int) -> None:
        show, stake, at = self._table.stage.show, contest.stakes[column], self.place(column)
        if stake is None:
            show("vying stake", icon("paralyse", 60), at, _Z + 2)
            return
        taken = column < len(contest.shown) and contest.shown[column].taken
        gem, source = pieces.gem(stake, 0.85), self._table.bowl_mouth
        alpha = 0.2 if taken else 1
        show(("stake", column), gem, at - (0, 4), _Z + 2, alpha=alpha, source=source, glide=0.35)
        worth = label(f"{{mana}}{stake.mana}" + " old" * stake.old, 17, MUTED if taken else CREAM)
        show(("worth", column), worth, at + Vector2(0, 43), _Z + 2)

    def _show_seat(self, seat: int) -> None:
        table, area, y = self._table, self.area, self.place(0, seat).y
        show, asked = table.stage.show, bool(table.legal) and seat == table.viewer
        lane = widgets.plate(area.w - 48, _ROW - 2, "#171232", "gold" if asked else "plum")
        show(("vier lane", seat), lane, (area.centerx, y), _Z + 1)
        face = cards.duelist_face(table.view.setup.duelist(seat), 50, 50)
        show(("vier", seat), face, (area.left + 58, y + 1), _Z + 2)
        name = fitted(table.people[seat].name, 130, 18, GILT if asked else CREAM)
        show(("vier name", seat), name, (area.left + 88, y), _Z + 2, anchor="midleft")

    def _show_sign(self, contest: Contest, seat: int, column: int) -> None:
        table, at, key = self._table, self.place(column, seat), ("sign", seat, column)
        picked = table.view.players[seat].signs
        glow = None
        if column < len(contest.shown):
            vied = contest.shown[column]
            won = vied.winner == seat
            picture = pieces.token(
                vied.signs[vied.seats.index(seat)], 50, "gold" if won else "bone"
            )
            picture, glow = (picture, GILT) if won else (tinted(picture, "#9088a8"), None)
        elif rolled := contest.dice.get(column):
            value = THREE_SIGNS.index(rolled.signs[rolled.seats.index(seat)]) + 1
            table.stage.show_die(("die", seat, column), D3, value, at, _Z + 5, size=36)
            return
        elif column < len(picked) and not table.shared:
            picture = pieces.token(picked[column], 50)
        elif column < len(picked) or (seat in contest.locked and column < contest.by_hand):
            picture = pieces.token(None, 50, "violet")
        elif column < contest.by_hand:
            picture = tinted(icon("question", 30), "#9088a8")
            if table.legal and seat == table.viewer and column == len(picked):
                picture, glow = icon("question", 36), LEGAL_GLOW
        else:
            picture = tinted(icon("die", 26), "#686088")
        table.stage.show(key, picture, at, _Z + 3, glow=glow)

    def _show_choices(self) -> None:
        table, area, vie = self._table, self.area, self._table.view.vie
        assert vie is not None
        show, y = table.stage.show, area.bottom - self._foot + 48
        for sign, x in zip(self._order, spread(len(self._order), area.centerx, 140), strict=True):
            number = vie.signs.index(sign)
            beaten = [other for other in DEFEATS[sign] if other in vie.signs]
            win, lose = map(percent, vie_odds(sign, vie.signs, len(vie.seats)))
            beats = f"{sign.title()} beats {listed([s.title() for s in beaten])}"
            tip = widgets.tip(beats, f"Against random signs it wins {win}, and loses {lose}.")
            hot = Hotspot(partial(self._throw, sign), (pygame.K_1 + number,), tip, rise=5)
            show(("choice", sign), pieces.token(sign, 72), (x, y), _Z + 3, lift=4, hot=hot, glide=0)
            if name := table.spell(f"[{number + 1}]"):
                key = widgets.badge(name, "plum", 17)
                table.stage.attach(("choice key", sign), key, ("choice", sign), (-30, -24))
            signs = "".join(f"{{{other}}}" for other in beaten)
            words = paragraph(f"beats {signs} {win}", 136, Style(17, MUTED))
            show(("beats", sign), words, (x, y + 40), _Z + 3, anchor="midtop", glide=0)

    def _throw(self, sign: Sign) -> None:
        table = self._table
        if table.shared and table.cursor.by_keyboard:
            table.cursor.focus(None)
        if not table.shared:  # there, a missing tip would give the pick away
            table.aiming.dropped_on = table.cursor.over
        table.act(Throw(sign))
