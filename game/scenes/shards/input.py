"""Turns a player's picks and drops into moves, and knows what the move in hand would do."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Vector2

from game.ecs.components import Drag, Hotspot, Key
from game.rules.shards import moves as m
from game.rules.shards.effects import duelist_effects
from game.rules.shards.moves import DECLINE, PASS, Move, Sign
from game.rules.shards.preview import Preview, preview, preview_pass
from game.rules.shards.state import Phase, View
from game.scenes.screen import Screen
from game.scenes.shards import forecast, targets
from game.scenes.shards.layout import STRIP, Spot, spot_for
from game.scenes.shards.signs import SignPicker
from game.scenes.shards.staging import ShardsStaging
from game.scenes.table.input import TableInput
from game.scenes.table.match import ShownMatch
from game.scenes.table.prompt import Prompt
from game.scenes.tooltips import PROMPT
from game.ui.input import CONFIRM_KEYS
from game.ui.layout import Point
from game.ui.palette import WARNING
from game.ui.tips import Tip

HOTKEYS = {
    "zone": (pygame.K_1, pygame.K_2, pygame.K_3, pygame.K_4),
    "slot": (pygame.K_q, pygame.K_w, pygame.K_e, pygame.K_r),
}
CAPTURE_BUTTON = "capture"


class ShardsInput(TableInput[View, Move]):
    """Holds the card or creature that is picked up, and whether it is thrown as a capture."""

    def __init__(
        self,
        screen: Screen,
        match: ShownMatch[View, Move],
        staging: ShardsStaging,
        names: Sequence[str],
    ) -> None:
        super().__init__(screen, match)
        self._staging, self._names, self._cursor = staging, names, screen.cursor
        self.held: Spot | None = None
        self.capturing = False
        self.warned = False
        """Whether a pass that runs away has been asked for once."""
        self.typed: int | None = None
        """The key now being handled."""
        self.left_on: Key | None = None
        """What the pointer was left on by the last move. Its tip would only be in the way."""
        self.signs = SignPicker(match)
        self._previews: dict[Move, Preview] = {}

    @property
    def holding(self) -> bool:
        return self.held is not None

    @property
    def overlooked(self) -> bool:
        return self.match.shared and self.match.view.phase == "throw"

    @property
    def phase(self) -> Phase | None:
        """The kind of decision that the viewer has, if any."""
        return self.match.view.phase if self.match.legal else None

    @property
    def over(self) -> Spot | None:
        return spot_for(self._cursor.over)

    @property
    def can_capture(self) -> bool:
        return any(isinstance(move, m.Capture) for move in self.match.legal)

    def prompt(self) -> Prompt:
        match, view = self.match, self.match.view
        if self.warned:
            return Prompt(forecast.running_warning(view), WARNING)
        if self.held:
            words = self.screen.spell(targets.next_step(view, [*self.options().values()]))
        elif self.capturing:
            words = "Capture: pick any card, and then a foe. "
            words += "A creature that it kills leaves the game."
        elif self.phase == "counter" and (seen := self.preview(DECLINE)) and seen.hit:
            whom = (
                f" It is aimed at {view.setup.cards[c].name}." if (c := seen.hit.creature) else ""
            )
            words = f"{forecast.attack_name(view)} is coming for {seen.hit.amount}!{whom} "
            words += "Counter with a glowing card, or take the hit."
        elif self.phase == "act" and all(isinstance(x, m.Capture | m.Pass) for x in match.legal):
            words = "Nothing can be cast. Throw a card with Capture, or pass."
        else:
            tells = bool(self._staging.contest and self._staging.contest.readings)
            words = targets.question(view, self._names, overlooked=self.overlooked, tells=tells)
        return Prompt(f"{match.people[match.viewer].name}: " * match.shared + words)

    def pieces_of(self, action: Move) -> Sequence[Key]:
        view = self.match.view
        pieces: list[Key] = [*filter(None, [targets.source_of(view, action)])]
        if isinstance(action, m.ChooseRival | m.Cast) or getattr(action, "target", None):
            pieces += targets.goals_of(view, action)
        if isinstance(action, m.Throw):
            return [("choice", action.sign)]
        return pieces + [CAPTURE_BUTTON] * isinstance(action, m.Capture) or [action, "pass"]

    def let_go(self) -> None:
        self.held, self.capturing, self.warned = None, False, False

    def put_down(self) -> bool:
        begun = self.capturing or self.warned
        return super().put_down() or begun

    def view_changed(self) -> None:
        super().view_changed()
        self._previews = {}
        self.signs.view_changed()

    def refuse(self, reason: str, culprit: Key = PROMPT, rule: str = "") -> None:
        self.left_on = self._cursor.over
        super().refuse(reason, culprit, rule)

    def moves_from(self, source: Spot | None) -> dict[Spot, Move]:
        """Each place where a piece can go, with the move that it makes. None is an empty hand."""
        view, barred = self.match.view, m.Cast if self.capturing else m.Capture
        if source and source.seat != view.seat:
            return {}
        return {
            goal: move
            for move in self.match.legal
            if not isinstance(move, barred) and targets.source_of(view, move) == source
            for goal in targets.goals_of(view, move)
        }

    def options(self) -> dict[Spot, Move]:
        """What a click on each place would do now."""
        return self.moves_from(self.held)

    def preview(self, move: Move | None) -> Preview | None:
        if not isinstance(move, m.Play | m.Counter | m.Decline | m.Pass):
            return None
        if move not in self._previews:
            self._previews[move] = preview(self.match.view, move)
        return self._previews[move]

    def foreseen(self) -> Preview | None:
        """What the move that is pointed at would do, or the card's first, or taking the hit."""
        if self._cursor.over == "pass" and self.phase == "act":
            rewarded = duelist_effects(self.match.view, self.match.view.seat, "pass")
            return self.preview(PASS) if rewarded else None
        over, options = self.over, self.moves_from(self.held or self.over)
        first = next(iter(options.values()), DECLINE if self.phase == "counter" else None)
        return self.preview(options.get(over, first) if over else first)

    def hotspot(self, spot: Spot, tip: Tip | None, size: Point) -> Hotspot:
        press = partial(self._press, spot)
        if self._is_own_piece(spot):
            drag = Drag(
                partial(self._lift, spot), self._drop, lambda _: None, lambda _: self.carried_to()
            )
            return Hotspot(press, (HOTKEYS[spot.kind][spot.place],), tip, drag, size, rise=8)
        wanted = self.held or self.phase in ("curse", "rival")
        keys = (HOTKEYS["slot"][spot.place],) if self._roams_to(spot) else ()
        return Hotspot(press if wanted else None, keys, tip, size=size, rise=0)

    def carried_to(self) -> Vector2:
        """A dragged card stops at the middle of the table, so that it never hides a target."""
        pointer = self._cursor.at
        home = self._staging.seating.at(self.held) if self.held else pointer
        before, beyond = STRIP.centery - home.y, pointer.y - STRIP.centery
        return home.lerp(pointer, before / (before + beyond)) if before * beyond > 0 else pointer

    def next_target(self) -> None:
        spots, over = list(self.options()), self.over
        if spots:
            after = spots.index(over) + 1 if over and over in spots else 0
            self._cursor.focus(spots[after % len(spots)])

    def toggle_capture(self) -> None:
        self.capturing, self.refusal, self.warned = not self.capturing, "", False
        if self.held and self.held.kind == "slot":
            self.held = None
        self._offer_target()

    def give_way(self) -> None:
        """Passes, or lets an attack land. A pass that runs away must be asked for twice."""
        passing = PASS in self.match.legal
        if passing and not self.warned and preview_pass(self.match.view).runs_away:
            self.put_down()
            self.warned = True
            self.screen.sound("bell")
            self.screen.pause_input()
        else:
            self.make(PASS if passing else DECLINE)

    def make(self, move: Move) -> None:
        if not self.match.legal:
            return
        self.put_down()
        if self._cursor.by_keyboard:
            self._cursor.focus(None)
        self.left_on = self._cursor.over
        if self.attempt(move) and isinstance(move, m.ChooseRival):  # its event is silent
            self.screen.sound("put_down")

    def throw(self, sign: Sign) -> None:
        if not self.match.shared:  # there, a missing tip would give the pick away
            self.left_on = self._cursor.over
        elif self._cursor.by_keyboard:
            self._cursor.focus(None)
        self.match.act(m.Throw(sign))

    def _is_own_piece(self, spot: Spot) -> bool:
        view = self.match.view
        if spot.seat != view.seat or spot.kind not in HOTKEYS:
            return False
        pieces = view.own.zones if spot.kind == "zone" else view.own.slots
        return self.phase in ("act", "counter") and pieces[spot.place] is not None

    def _roams_to(self, spot: Spot) -> bool:
        """Whether it is one of the slots that the card in hand may choose among."""
        options = self.options() if spot.kind == "slot" and spot.seat == self.match.viewer else {}
        return spot in options and len(options) > 1

    def _press(self, spot: Spot) -> None:
        own, by_hotkey = self._is_own_piece(spot), self.typed not in (None, *CONFIRM_KEYS)
        if spot in (options := self.options()) and (
            self._roams_to(spot) or not (own and by_hotkey)
        ):
            self.make(options[spot])
        elif spot == self.held:
            self.put_down()
            self.screen.sound("put_down")
        elif own:
            self._lift(spot)
            self._offer_target()
        elif self.held:
            self.refuse(self._why_not(self.held, spot), spot)
        elif self.phase:  # a Curse or a rival is being chosen, and the rules say where
            refusal = self.match.why_not(PASS)
            self.refuse(refusal.reason if refusal else "", spot)

    def _offer_target(self) -> None:
        """The keyboard goes straight to the first target, sparing the viewer's own creatures."""
        if self.typed is not None and (spots := list(self.options())):
            self._cursor.focus(min(spots, key=self._is_own_piece))

    def _lift(self, source: Spot) -> list[Key]:
        if not self._is_own_piece(source):
            return []
        self.capturing &= source.kind == "zone"
        self.held, self.refusal, self.warned = source, "", False
        if self.moves_from(source):
            self.screen.sound("pick_up")
            return [source]
        reason = self._why_not(source, Spot("duelist", source.seat))
        if source.kind == "zone" and self.can_capture:
            reason += " It can still be thrown: press Capture."
        else:
            self.held = None
        self.refuse(reason, source)
        return [source] if self.held else []

    def _drop(self, key: Key | None) -> None:
        source, onto = self.held, spot_for(key)
        if not source:
            return
        if onto and onto in (options := self.options()):
            self._staging.dropped = {source: self.carried_to()}
            self.make(options[onto])
        elif key == CAPTURE_BUTTON and source.kind == "zone":
            self.capturing, self.refusal = True, ""
        elif onto and onto != source:
            self.held = None
            self.refuse(self._why_not(source, onto), source)
        else:
            self.held = None
            self.screen.sound("put_down")

    def _why_not(self, source: Spot, goal: Spot) -> str:
        moves = [*self.moves_from(source).values()]
        return targets.why_not(self.match, source, goal, moves, capturing=self.capturing)
