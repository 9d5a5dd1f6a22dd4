"""The map in play: standees, lit grids, reach, threats and forecasts."""

from functools import partial

from pygame import Vector2

from game.ecs.aiming import show_arrow
from game.ecs.components import Drag, Hotspot
from game.rules.bash.actions import Attack, Hire, Move
from game.rules.bash.movement import speed_at
from game.rules.bash.previews import reach
from game.rules.bash.state import Unit
from game.rules.bash.statics import bonus_at
from game.scenes.bash import cards, pieces
from game.scenes.bash.input import BashInput
from game.scenes.bash.layout import SHEET, MapLayout
from game.scenes.bash.marks import marks
from game.scenes.bash.staging import BashStaging
from game.ui import widgets
from game.ui.art import icon
from game.ui.layout import box, spread
from game.ui.markup import ICON
from game.ui.palette import GILT, INK
from game.ui.retouch import outlined, resized, tinted
from game.ui.text import heading
from game.ui.tips import Tip

_RING_Z, _PIECE_Z, _TAG_Z, _MARK_Z = 1, 10, 30, 60
_READY_GLOW = "#f4ffe8"


class Field:
    """Shows the map. It is made afresh each time the table is composed."""

    def __init__(self, inputs: BashInput, staging: BashStaging, plan: MapLayout) -> None:
        self._input, self._staging, self._map = inputs, staging, plan
        self._screen, self._view, self._held = inputs.screen, inputs.match.view, inputs.held
        self._show, self._zoom = inputs.screen.stage.show, plan.zoom
        self._homes, self._noble = self._view.setup.board.homes, self._held.noble(self._view)
        self._offers, self._ready = inputs.offers(), inputs.ready_units()
        self._marks = marks(self._view)

    def compose(self) -> None:
        for grid, standing in enumerate(self._view.units):
            self._show_hotspot(grid)
            self._show_marks(grid)
            if unit := self._staging.units.get(grid, standing):
                self._show_unit(grid, unit)
        if self._noble is not None:
            press = partial(self._input.press_grid, self._noble)
            hot = Hotspot(press, size=SHEET.size, rise=0, focusable=False)
            self._show("map", widgets.blank(1, 1), SHEET.center, -1, hot=hot)
        for seat in (0, 1):
            self._show_noble(seat)
        if self._input.match.legal:
            self._show_threats()
            self._show_reach()
            self._show_offers()
            self._show_outlook()
            self._show_aim()
        if self._staging.cloud:
            self._show("cloud", *self._staging.cloud, 80, glide=0)

    def _show_hotspot(self, grid: int) -> None:
        inputs, goal = self._input, grid if self._noble is None else self._noble
        drag = Drag(partial(inputs.drag_unit, grid), inputs.drop)
        hot = Hotspot(
            partial(inputs.press_grid, goal) if inputs.match.legal else None,
            tip=None if inputs.choosing_grid else self._tip(grid),
            drag=drag if grid in self._ready else None,
            size=Vector2(116, 128) * self._zoom,
            rise=0,
            focusable=grid in self._offers or not inputs.choosing_grid,
        )
        at = self._map.spots[grid] - (0, 26 * self._zoom)
        self._show(("grid", grid), widgets.blank(1, 1), at, _PIECE_Z, hot=hot)

    def _tip(self, grid: int) -> Tip | None:
        view, notes = self._view, [mark.words for mark in self._marks.get(grid, ())]
        if unit := view.units[grid]:
            notes += ["Stunned, so it misses its next turn."] * self._is_stunned(unit)
            return cards.card_tip(view.card_of(unit), *notes, pictured=False)
        return cards.KEYWORDS.tip(view.setup.board.grids[grid].name, *notes) if notes else None

    def _is_stunned(self, unit: Unit) -> bool:
        return unit.seat != self._view.active and not unit.can_attack

    def _show_marks(self, grid: int) -> None:
        """At the foot of an empty grid, and beside whoever stands on another."""
        here, zoom = self._marks.get(grid, []), self._zoom
        for index, (mark, x) in enumerate(zip(here, spread(len(here), 0, 32), strict=True)):
            offset = (x, 27) if self._view.is_empty(grid) else (50, -8 - 54 * index)
            picture = resized(pieces.mark(mark.icon, mark.seat), max(0.6, zoom))
            at, key = self._map.spots[grid] + Vector2(offset) * zoom, ("mark", grid, *mark[:2])
            self._show(key, picture, at, _TAG_Z + 1, lift=2, fade=0.2)

    def _show_unit(self, grid: int, unit: Unit) -> None:
        view, zoom = self._view, self._zoom
        in_turn = unit.seat == view.active and not view.outcome
        spent = in_turn and not (unit.can_move or unit.can_attack) and not self._screen.busy
        spent = spent or self._is_stunned(unit)
        away = self._staging.travelling.get(grid)
        foot = self._map.spots[grid] if away is None else away
        offset = self._map.figure(grid) - self._map.spots[grid]
        glows = grid in self._ready and not self._input.choosing_grid
        glow = GILT if grid == self._held.unit else _READY_GLOW if glows else None
        z = _PIECE_Z + foot.y / 100 + (away is not None) * _TAG_Z
        standee = pieces.standee(unit.card, unit.seat, zoom, spent)
        self._show(("unit", grid), standee, foot + offset, z, lift=3, glow=glow)
        if away is not None:
            return
        card, speed = view.card_of(unit), speed_at(view, unit, grid)
        tag = pieces.figures(card, bonus_at(view, unit, grid), unit.seat, zoom, speed)
        self._show(("figures", grid), tag, foot + Vector2(0, 8 + 14 * zoom), _TAG_Z, lift=2)
        can_strike = unit.can_attack and bool(card.range or (speed and unit.can_move))
        unused = ["boot"] * bool(unit.can_move and speed) + ["attack"] * can_strike
        for index, symbol in enumerate(unused * in_turn):
            at = foot + Vector2(-max(32, 52 * zoom), -8 - 24 * index)
            self._show((symbol, grid), pieces.token(symbol), at, _TAG_Z)
        if spent:
            at = foot + Vector2(40, -78) * zoom
            self._show(("zz", grid), heading("zZ", 19, edge=2), at, _TAG_Z)

    def _show_noble(self, seat: int) -> None:
        grid, zoom, health = self._homes[seat], self._zoom, self._view.sides[seat].health
        picture = pieces.standee(self._view.setup.characters[seat].id, seat, zoom * 1.2)
        at = self._map.figure(grid) - (0, 9 * zoom)
        if not health:
            picture, at = tinted(picture, "#b0a0b0"), at + Vector2(0, 20 * zoom)
        fallen = 0 if health else 80 if seat else -80
        self._show(("unit", grid), picture, at, _PIECE_Z + at.y / 100, lift=3, angle=fallen)
        plate = pieces.nameplate(self._input.match.people[seat].name, health, seat, zoom)
        below = self._map.spots[grid] + Vector2(0, 12 * zoom)
        place = box(plate.size(self._screen.stage.viewport.scale), below, "midtop").clamp(SHEET)
        self._show(("health", seat), plate, place.center, _TAG_Z, lift=3)

    def _ring(self, grid: int, tone: str, *, dashed: bool = False) -> None:
        """One to a grid: a later ring replaces an earlier."""
        ring = pieces.ring(tone, self._zoom, grid in self._homes, dashed)
        chosen = not dashed and grid == self._input.pointed_grid
        at = self._map.spots[grid]
        self._show(("ring", grid), ring, at, _RING_Z, glow=GILT if chosen else None)

    def _show_threats(self) -> None:
        for grid, hardest in self._input.hardest_blows.items():
            self._ring(grid, "red", dashed=True)
            at = self._map.spots[grid] + Vector2(50, -36) * self._zoom
            self._show(
                ("threat", grid), widgets.badge(f"{ICON.damage}{hardest}", "dark"), at, _MARK_Z
            )

    def _show_reach(self) -> None:
        """Of the mercenary that is picked up or, failing that, pointed at."""
        grid = self._held.unit if self._input.choosing_grid else self._input.pointed_grid
        if grid is None or self._held.lunge_at is not None:
            return
        within = reach(self._view, grid)
        for to in within.moves:
            self._ring(to, "bone", dashed=True)
        for target in [*within.after_moving, *(attack.target for attack in within.attacks)]:
            self._ring(target, "gold", dashed=True)

    def _show_offers(self) -> None:
        for grid, (action, *_) in self._offers.items():
            strikes = isinstance(action, Attack) and self._held.lunge_at is None
            self._ring(grid, "red" if strikes else "green")
            if grid != self._input.pointed_grid:
                self._show_sign(grid, strikes=strikes)
            elif isinstance(action, Hire) and not self._screen.cursor.dragging:
                self._show_ghost(action.card, grid)
            elif isinstance(action, Move):
                self._show_ghost(self._view.card_on(action.grid).id, grid)

    def _show_sign(self, grid: int, *, strikes: bool) -> None:
        """A sign over a lit grid, since colour alone is lost on a green map."""
        sign = widgets.badge(ICON.attack, "red", 22) if strikes else icon("down", 34)
        height = 36 if self._view.is_empty(grid) else 88
        at = self._map.spots[grid] - (0, height * self._zoom)
        self._show(("sign", grid), sign, at, _MARK_Z, lift=3, source=at - (0, 12))

    def _show_ghost(self, card: str, grid: int) -> None:
        ghost = pieces.standee(card, self._view.seat, self._zoom)
        self._show("ghost", ghost, self._map.figure(grid), _TAG_Z - 1, alpha=0.6, glide=0)

    def _show_outlook(self) -> None:
        seen, plan, zoom = self._input.outlook(), self._map, self._zoom
        for grid in seen.deaths:
            skull = outlined(icon("skull", 20 + 30 * zoom), 2.5, INK)
            self._show(("skull", grid), skull, plan.figure(grid), _MARK_Z, glow="#ff4a3a")
            self._verdict(grid, "Dies", "red")
        for grid in seen.survivors:
            self._verdict(grid, f"{ICON.barrier} Lives", "blue")
        for grid, change in zip(self._homes, seen.health, strict=True):
            if change:
                self._verdict(grid, f"{ICON.heart} {change:+}", "green" if change > 0 else "red")
        for grid, fate in seen.fates:
            at = plan.figure(grid) + Vector2(0, 26 * zoom)
            self._show(("fate", grid), widgets.badge(fate, "violet", 18), at, 960, lift=3)
        for grid, unit in seen.landings:
            ghost = pieces.standee(unit.card, unit.seat, zoom)
            self._show(("landing", grid), ghost, plan.figure(grid), _TAG_Z - 1, alpha=0.55, glide=0)
        if seen.lunge_ends is not None and self._held.unit is not None:
            at = plan.spots[seen.lunge_ends] - (0, 5 * zoom)
            self._show("lunge ends", widgets.badge("Ends here", "gold"), at, _MARK_Z, glide=0)
            if not self._view.units[seen.lunge_ends]:
                self._show_ghost(self._view.card_on(self._held.unit).id, seen.lunge_ends)

    def _verdict(self, grid: int, words: str, tone: str) -> None:
        at = self._map.figure(grid) - (0, 46 * self._zoom)
        self._show(("verdict", grid), widgets.badge(words, tone, 20), at, 960, lift=3)

    def _show_aim(self) -> None:
        screen, held, pending = self._screen, self._held, self._view.pending
        source = held.unit
        if pending:
            source = pending.grid if pending.target is None else pending.target
        if self._input.picks():
            return
        if source is not None:
            start = self._map.figure(source)
        elif pending:
            start = self._map.figure(self._homes[self._view.seat])
        elif held.card and self._view.setup.cards[held.card.id].is_spell:
            start = Vector2(screen.stage.rect(held.card.key).midtop)
        else:
            return
        grid = self._input.pointed_grid
        if grid is not None and grid in self._offers:
            strikes = isinstance(self._offers[grid][0], Attack)
            tone = "red" if strikes else "violet" if held.unit is None else "gold"
            end = self._map.figure(grid)
            short = (start - end).clamp_magnitude(30 * self._zoom) if start != end else Vector2()
            show_arrow(screen.stage, start, end + short, tone)
        elif self._input.points_at_map() and (held.unit is None or screen.cursor.dragging):
            show_arrow(screen.stage, start, screen.cursor.at, "bone")
