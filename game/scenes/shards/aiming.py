"""Turns a player's picks and drops into moves, and knows what the move in hand would do."""

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Vector2

from game.ecs.components import Drag, Hotspot, Key
from game.rules.shards.moves import (
    CURSES,
    DECLINE,
    PASS,
    Attack,
    Capture,
    Cast,
    ChooseRival,
    Counter,
    CurseZones,
    Move,
    Play,
    Rouse,
    UseAbility,
)
from game.rules.shards.preview import Preview, preview, preview_pass
from game.scenes.shards.layout import CHAIN, STRIP, Spot, spot_for, spot_of
from game.ui.layout import Point
from game.ui.picture import Picture

if TYPE_CHECKING:
    from game.scenes.shards.table import ShardsTable

HOTKEYS = {
    "zone": (pygame.K_1, pygame.K_2, pygame.K_3, pygame.K_4),
    "slot": (pygame.K_q, pygame.K_w, pygame.K_e, pygame.K_r),
}
CAPTURE_BUTTON = "capture"


class Aiming:
    def __init__(self, table: "ShardsTable") -> None:
        self._table = table
        self.held: Spot | None = None
        self.capturing = False
        self.warned = False
        """Whether a pass that runs away has been asked for once."""
        self.complaint = ""
        self.dropped_on: Key | None = None
        """What the pointer was left on by the last move. Its tip would only be in the way."""
        self._released: dict[Spot, Vector2] = {}
        self._previews: dict[Move, Preview] = {}

    @property
    def over(self) -> Spot | None:
        return spot_for(self._table.cursor.over)

    def reset(self) -> None:
        self.put_down()
        self._previews, self._released = {}, {}

    def origin(self, source: Spot) -> Vector2:
        """Where a card that has just been played sets off from: its place, or its drop."""
        return self._released.get(source) or self._table.at(source)

    def put_down(self) -> bool:
        """Says whether there was anything to put down."""
        busy = bool(self.held or self.capturing or self.warned)
        self.held, self.capturing, self.warned, self.complaint = None, False, False, ""
        return busy

    def moves_from(self, source: Spot) -> dict[Spot, Move]:
        """Each place where the viewer's card or creature can go, with the move that it makes."""
        view = self._table.view
        found: dict[Spot, Move] = {}
        if source.seat != self._table.viewer:
            return {}
        for move in self._table.legal:
            match move, source.kind:
                case Counter(zone=source.place), "zone":
                    found |= dict.fromkeys((spot_of(view.chain[-1].attacker), CHAIN), move)
                case Capture(zone=source.place), "zone" if self.capturing:
                    found[spot_of(move.target)] = move
                case Cast(zone=source.place), "zone" if not self.capturing:
                    found[spot_of(move.target) if move.target else self._home(source)] = move
                case Attack(slot=source.place), "slot":
                    found[spot_of(move.target)] = move
                case UseAbility(slot=source.place) | Rouse(slot=source.place), "slot":
                    found[Spot("duelist", source.seat)] = move
        return found

    def options(self) -> dict[Spot, Move]:
        """What a click on each place would do now."""
        if self.held:
            return self.moves_from(self.held)
        found: dict[Spot, Move] = {}
        for move in self._table.legal:
            if isinstance(move, ChooseRival):
                found[Spot("duelist", move.seat)] = move
            elif isinstance(move, CurseZones) and (victim := self._table.view.cursing) is not None:
                found |= {Spot("zone", victim, zone): move for zone in move.zones}
        return found

    def only_move(self) -> Move | None:
        moves = set(self.options().values())
        return moves.pop() if len(moves) == 1 else None

    def preview(self, move: Move | None) -> Preview | None:
        if not isinstance(move, Play | Counter):
            return None
        if move not in self._previews:
            self._previews[move] = preview(self._table.view, move)
        return self._previews[move]

    def intended(self) -> Move | None:
        """The move to forecast: the one pointed at, or else the first that the card has."""
        over, options = self.over, self.options()
        if over and over in options:
            return options[over]
        if not self.held:
            options = self.moves_from(over) if over else {}
        return next(iter(options.values()), None)

    def hotspot(self, spot: Spot, tip: Picture | None, size: Point) -> Hotspot:
        table = self._table
        if not table.legal or table.view.phase == "throw":
            return Hotspot(tip=tip, size=size, rise=0)
        press = partial(self._press, spot)
        if self._is_own_piece(spot):
            drag = Drag(
                partial(self._lift, spot), self._drop, lambda _: None, lambda _: self.carried_to()
            )
            return Hotspot(press, (HOTKEYS[spot.kind][spot.place],), tip, drag, size, rise=8)
        wanted = self.held or table.view.phase in ("curse", "rival")
        return Hotspot(press if wanted else None, tip=tip, size=size, rise=0)

    def carried_to(self) -> Vector2:
        """A dragged card stops at the middle of the table, so that it never hides a target."""
        pointer = self._table.cursor.at
        home = self._table.at(self.held) if self.held else pointer
        before, beyond = STRIP.centery - home.y, pointer.y - STRIP.centery
        return home.lerp(pointer, before / (before + beyond)) if before * beyond > 0 else pointer

    def next_target(self) -> None:
        spots, over = list(self.options()), self.over
        if spots:
            after = spots.index(over) + 1 if over and over in spots else 0
            self._table.cursor.focus(spots[after % len(spots)])

    def toggle_capture(self) -> None:
        self.capturing, self.complaint, self.warned = not self.capturing, "", False
        if self.held and self.held.kind == "slot":
            self.held = None
        self._offer_target()

    def give_way(self) -> None:
        """Passes, or lets an attack land. A pass that runs away must be asked for twice."""
        table = self._table
        if PASS in table.legal and not self.warned and preview_pass(table.view).runs_away:
            self.put_down()
            self.warned = True
            table.sound("bell")
            table.pause_input()
        else:
            self.make(PASS if PASS in table.legal else DECLINE)

    def make(self, move: Move) -> None:
        table = self._table
        if not table.legal:
            return
        self.put_down()
        if table.cursor.by_keyboard:
            table.cursor.focus(None)
        self.dropped_on = table.cursor.over
        if refusal := table.act(move):
            self._refuse(None, refusal.reason)
        elif isinstance(move, ChooseRival):  # it has no event of its own
            table.sound("put_down")

    def _is_own_piece(self, spot: Spot) -> bool:
        view = self._table.view
        if spot.seat != view.seat or spot.kind not in HOTKEYS:
            return False
        pieces = view.own.zones if spot.kind == "zone" else view.own.slots
        return view.phase in ("act", "counter") and pieces[spot.place] is not None

    def _home(self, source: Spot) -> Spot:
        """Where a card with no target goes: its slot, or else its Duelist."""
        view = self._table.view
        kind = view.setup.cards[view.own.held(source.place).card].kind
        if kind in ("independent", "helper"):
            return source._replace(kind="slot")
        return Spot("duelist", source.seat)

    def _press(self, spot: Spot) -> None:
        own = self._is_own_piece(spot)
        if not self._table.legal:
            return
        if spot in (options := self.options()) and not (own and self._table.by_hotkey):
            self.make(options[spot])
        elif spot == self.held:
            self.put_down()
            self._table.sound("put_down")
        elif own:
            self._pick(spot)
            self._offer_target()
        else:
            self._refuse(spot, self._why_not(self.held, spot))

    def _offer_target(self) -> None:
        """The keyboard goes straight to the first target."""
        if self._table.by_keys and (spots := list(self.options())):
            self._table.cursor.focus(spots[0])

    def _pick(self, source: Spot) -> None:
        self.capturing &= source.kind == "zone"
        self.held, self.complaint, self.warned = source, "", False
        if self.moves_from(source):
            self._table.sound("pick_up")
            return
        reason = self._why_not(source, Spot("duelist", source.seat))
        if source.kind == "zone" and self._table.can_capture:
            reason += " It can still be thrown: press Capture."
        else:
            self.held = None
        self._refuse(source, reason)

    def _lift(self, source: Spot) -> list[Key]:
        if not (self._table.legal and self._is_own_piece(source)):
            return []
        self._pick(source)
        return [source] if self.held else []

    def _drop(self, key: Key | None) -> None:
        onto = spot_for(key)
        if not (self.held and self._table.legal):
            return
        if onto and onto in (options := self.options()):
            self._released = {self.held: self.carried_to()}
            self.make(options[onto])
        elif key == CAPTURE_BUTTON and self.held.kind == "zone":
            self.capturing, self.complaint = True, ""
        elif onto and onto != self.held:
            source, self.held = self.held, None
            self._refuse(source, self._why_not(source, onto))
        else:
            self.held = None
            self._table.sound("put_down")

    def _why_not(self, source: Spot | None, goal: Spot) -> str:
        table = self._table
        if source is None:
            wrong = CURSES[0] if table.view.phase == "rival" else PASS
            refusal = table.why_not(wrong)
            return refusal.reason if refusal else ""
        options, move = self.moves_from(source), self._attempt(source, goal)
        first = next(iter(options.values()), None)
        if isinstance(first, Counter):
            return "A counter goes at the attacker, or on to the chain."
        if isinstance(first, Cast) and not first.target:
            home = self._home(source)
            place = f"slot {home.place + 1}" if home.kind == "slot" else "your own Duelist"
            return f"That card goes to {place}. To throw it at a foe, press Capture first."
        refusal = table.why_not(move)
        return (
            refusal.reason
            if refusal
            else "Cards in zones are safe. Aim at a Duelist or a creature."
        )

    def _attempt(self, source: Spot, goal: Spot) -> Move:
        """The move that a drop seems to mean, for the rules to refuse."""
        if source.kind == "slot":
            return Attack(source.place, goal.target)
        if self._table.view.phase == "counter":
            return Counter(source.place)
        return (Capture if self.capturing else Cast)(source.place, goal.target)

    def _refuse(self, spot: Spot | None, reason: str) -> None:
        self.complaint, self.dropped_on = reason, self._table.cursor.over
        self._table.rebuff(spot, 5)
