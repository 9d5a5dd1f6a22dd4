"""The vying board: a column for each shard, and a row for each seat."""

from pygame import Vector2

from game.ecs.components import Hotspot
from game.rules.phrases import percent
from game.rules.shards.moves import Move
from game.rules.shards.state import Purpose, Shard, View
from game.rules.shards.vying import THREE_SIGNS
from game.rules.shards.wording import HABITS
from game.scenes.screen import Screen
from game.scenes.shards import cards, pieces
from game.scenes.shards.staging import Contest
from game.scenes.shards.tells import GESTURES, readings
from game.scenes.table.match import ShownMatch
from game.ui import tips, widgets
from game.ui.art import icon
from game.ui.layout import box, spread
from game.ui.markup import ICON
from game.ui.palette import CREAM, GILT, LEGAL_GLOW, MUTED, TONES
from game.ui.picture import Picture
from game.ui.retouch import tinted
from game.ui.solids import D3
from game.ui.text import fitted, heading, label, within

BOARD_Z, COLUMNS = 100, 7
_ROW, _HEAD, _FOOT = 60, 168, 140
_TITLES: dict[Purpose, str] = {
    "shards": "Vie for the shards",
    "paralysis": "Vie against Paralysis",
    "snatch": "Vie to snatch a shard",
}


def open_contest(match: ShownMatch[View, Move]) -> Contest | None:
    """The vie that is waiting for signs."""
    view = match.view
    if not ((vie := view.vie) and view.phase == "throw"):
        return None
    shards = {"shards": view.pool[:], "snatch": view.pool[:1]}.get(vie.purpose)
    stakes: list[Shard | None] = [*shards] if shards else [None]
    locked = set(vie.seats[: vie.seats.index(view.asked)])
    page = min(len(view.own.signs), vie.throws - 1) // COLUMNS
    return Contest(
        vie.purpose, vie.seats, stakes, vie.throws, locked, page=page, readings=readings(match)
    )


class VyingBoard:
    """Lays a contest out and shows it. It is made afresh whenever it is needed."""

    def __init__(self, screen: Screen, match: ShownMatch[View, Move], contest: Contest) -> None:
        self._stage, self._match, self._contest = screen.stage, match, contest
        w = 780 if contest.by_hand or len(contest.stakes) > 2 else 520
        h, foot = _HEAD + _ROW * len(contest.seats), _FOOT + 34 * (screen.text_zoom > 1)
        self.area = box((w, h + (foot if contest.by_hand else 26)), (625, 340))
        self.foot = Vector2(self.area.centerx, self.area.top + h)
        """The top of where the signs are offered, which is dropped once all have picked."""
        if contest.shown:
            self.area.h = h + 26

    def place(self, column: int, seat: int | None = None) -> Vector2:
        """A seat's sign for a stake, or with no seat the stake itself."""
        area, across = self.area, min(COLUMNS, len(self._contest.stakes))
        x = spread(across, area.centerx + 92, 76 if across > 4 else 104)[column % COLUMNS]
        if self._contest.readings:  # their habits need room
            x = spread(across, area.centerx + 152, min(104, 424 / across))[column % COLUMNS]
        if seat is None:
            return Vector2(x, area.top + 112)
        return Vector2(x, area.top + _HEAD + _ROW * (self._contest.seats.index(seat) + 0.5))

    def compose(self, bowl: Vector2) -> None:
        contest, show, area = self._contest, self._stage.show, self.area
        cover = Hotspot(rise=0, focusable=False)
        board = widgets.panel(*area.size, "#221c48")
        show("vying", board, area.midtop, BOARD_Z, anchor="midtop", lift=14, hot=cover, glide=0)
        title = heading(_TITLES[contest.purpose], 28, GILT, 2)
        show("vying title", title, (area.centerx, area.top + 44), BOARD_Z + 1)
        first = contest.page * COLUMNS
        columns = range(first, min(len(contest.stakes), first + COLUMNS))
        if later := len(contest.stakes) - columns.stop:
            more = label(f"{later} more to come", 17, MUTED)
            show("vying more", more, (area.left + 120, area.top + 112), BOARD_Z + 1)
        for column in columns:
            self._show_stake(column, bowl)
        for seat in contest.seats:
            self._show_seat(seat)
            for column in columns:
                self._show_sign(seat, column)

    def _is_picking(self, seat: int) -> bool:
        return bool(self._match.legal) and seat == self._match.viewer

    def _show_stake(self, column: int, bowl: Vector2) -> None:
        contest, show, at, z = self._contest, self._stage.show, self.place(column), BOARD_Z + 2
        if (stake := contest.stakes[column]) is None:
            show("vying stake", icon("paralyse", 60), at, z)
            return
        taken = column < len(contest.shown) and contest.shown[column].taken
        gem, alpha = pieces.gem(stake, 0.85), 0.2 if taken else 1
        show(("stake", column), gem, at - (0, 4), z, alpha=alpha, source=bowl, glide=0.35)
        worth = label(
            f"{ICON.mana}{stake.mana}" + " old" * stake.old, 17, MUTED if taken else CREAM
        )
        show(("worth", column), worth, at + Vector2(0, 43), z)

    def _show_seat(self, seat: int) -> None:
        show, area, y = self._stage.show, self.area, self.place(0, seat).y
        asked = self._is_picking(seat)
        lane = widgets.plate(area.w - 48, _ROW - 2, "#171232", "gold" if asked else "plum")
        show(("vier lane", seat), lane, (area.centerx, y), BOARD_Z + 1)
        face = cards.duelist_face(self._match.view.setup.duelist(seat), 50, 50)
        show(("vier", seat), face, (area.left + 58, y + 1), BOARD_Z + 2)
        name = fitted(self._match.people[seat].name, 130, 18, GILT if asked else CREAM)
        if self._contest.readings:
            name = self._with_habit(seat, name)
        show(("vier name", seat), name, (area.left + 88, y), BOARD_Z + 2, anchor="midleft")

    def _with_habit(self, seat: int, name: Picture) -> Picture:
        """And the figures that a habit may turn on, which the board can cover."""
        view = self._match.view
        player, habit = view.players[seat], HABITS[view.setup.duelist(seat).bluffs]
        lines = [
            widgets.row(
                (name, label(f"{ICON.heart}{player.health} {ICON.mana}{player.mana}", 16)), 8
            )
        ]
        if reading := self._contest.readings.get(seat):
            lines.append(label(f"{habit} · {percent(reading.kept)}", 16, TONES["teal"].light))
        return within(self._stage.viewport.scale, widgets.column(tuple(lines), 0), 244, _ROW - 6)

    def _show_tell(self, seat: int, column: int) -> None:
        """It stays beside the sign that is turned up, so that a bluff can be seen for one."""
        tells, kept = self._contest.readings[seat]
        at, shown = self.place(column, seat), tells[column].shown
        if column < len(self._contest.shown):
            small = pieces.tell(shown, 26)
            self._stage.show(("tell", seat, column), small, at + Vector2(-24, -16), BOARD_Z + 4)
            return
        name = self._match.people[seat].name
        tip = tips.tip(
            f"{GESTURES[shown]}: {shown.title()}?",
            f"An honest tell is the sign to come, so beat {shown.title()}. A bluff is meant to "
            f"beat your answer, so throw {shown.title()} yourself.",
            f"{name} keeps to the habit {percent(kept)} of the time.",
        )
        hot = Hotspot(tip=tip, rise=0)
        self._stage.show(("sign", seat, column), pieces.tell(shown, 50), at, BOARD_Z + 3, hot=hot)

    def _show_sign(self, seat: int, column: int) -> None:
        contest, at, glow = self._contest, self.place(column, seat), None
        picked = self._match.view.players[seat].signs
        if seat in contest.readings and column < contest.by_hand:
            self._show_tell(seat, column)
            if column >= len(contest.shown):
                return
        if column < len(contest.shown):
            vied = contest.shown[column]
            sign, won = vied.signs[vied.seats.index(seat)], vied.winner == seat
            picture = pieces.token(sign, 50, "gold" if won else "bone")
            picture, glow = (picture, GILT) if won else (tinted(picture, "#9088a8"), None)
        elif rolled := contest.dice.get(column):
            value = THREE_SIGNS.index(rolled.signs[rolled.seats.index(seat)]) + 1
            self._stage.show_die(("die", seat, column), D3, value, at, BOARD_Z + 5, size=36)
            return
        elif column < len(picked) and self._match.alone:
            picture = pieces.token(picked[column], 50)
        elif column < len(picked) or (seat in contest.locked and column < contest.by_hand):
            picture = pieces.token(None, 50, "violet")
        elif column >= contest.by_hand:
            picture = tinted(icon("die", 26), "#686088")
        elif self._is_picking(seat) and column == len(picked):
            picture, glow = icon("question", 36), LEGAL_GLOW
        else:
            picture = tinted(icon("question", 30), "#9088a8")
        self._stage.show(("sign", seat, column), picture, at, BOARD_Z + 3, glow=glow)
