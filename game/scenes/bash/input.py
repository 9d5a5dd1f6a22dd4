"""A person's turn: what each click, drag or key does, and what the prompt asks for next."""

from collections.abc import Sequence

from game.ecs.components import Key
from game.rules.bash import wording
from game.rules.bash.actions import (
    DECLINE,
    END_TURN,
    Aim,
    AnyAction,
    Attack,
    Cast,
    Hire,
    Move,
    Pick,
)
from game.rules.bash.previews import hardest_blows, reach
from game.rules.bash.refusals import why_not_play
from game.rules.bash.state import Pending, View
from game.rules.bash.statics import cost_of
from game.rules.contract import Refusal
from game.scenes.bash import forecast
from game.scenes.bash.held import HandCard, Held, Offers, grid_of
from game.scenes.bash.layout import SHEET
from game.scenes.bash.outlook import Outlook, ends_differ, outlook
from game.scenes.bash.words import last_call
from game.scenes.screen import Screen
from game.scenes.table.input import TableInput
from game.scenes.table.match import ShownMatch
from game.scenes.table.prompt import Prompt
from game.scenes.tooltips import PROMPT
from game.ui.palette import GILT, LEGAL, WARNING


class BashInput(TableInput[View, AnyAction]):
    """Picks up cards and mercenaries, and sends them to grids."""

    def __init__(self, screen: Screen, match: ShownMatch[View, AnyAction]) -> None:
        super().__init__(screen, match)
        self.held = Held()
        self.warned = False
        """End turn was pressed once with something going to waste. The next press goes through."""
        self.shows_threats = False
        self.hardest_blows: dict[int, int] = {}
        """On each threatened grid, while those are shown."""
        self._moved_to: int | None = None

    @property
    def holding(self) -> bool:
        return self.held != Held()

    @property
    def choosing_grid(self) -> bool:
        return self.holding or bool(self.match.legal and self.match.view.pending)

    @property
    def pointed_grid(self) -> int | None:
        return self._grid_at(self.screen.cursor.over)

    @property
    def pointed_card(self) -> HandCard | None:
        match self.screen.cursor.over:
            case ("card", str(card), int(copy)) if card in self.match.view.hand:
                return HandCard(card, copy)
        return None

    def points_at_map(self) -> bool:
        return not self.screen.cursor.by_keyboard and SHEET.collidepoint(self.screen.cursor.at)

    def offers(self) -> Offers:
        return self.held.offers(self.match.view, self.match.legal)

    def ready_units(self) -> list[int]:
        return sorted({a.grid for a in self.match.legal if isinstance(a, Move | Attack)})

    def playable(self) -> set[str]:
        return {a.card for a in self.match.legal if isinstance(a, Hire | Cast)}

    def picks(self) -> list[str]:
        """The cards of the viewer's deck, while one of them is to be chosen."""
        return [action.card for action in self.match.legal if isinstance(action, Pick)]

    def outlook(self) -> Outlook:
        return outlook(self.match.view, self.held, self.offers(), self.pointed_grid)

    def prompt(self) -> Prompt:
        match, view, card = self.match, self.match.view, self.held.card or self.pointed_card
        if self.warned:
            return Prompt(f"{forecast.waste(view, match.legal)} Press again to end the turn.", GILT)
        if foretold := self.outlook().words:
            asker = f"{view.setup.name_of(view.pending.card)}: " if view.pending else ""
            return Prompt(asker + foretold)
        if view.pending:
            return self._ask(view.pending)
        if self.held.unit is None and card and (refusal := why_not_play(view, card.id)):
            return Prompt(refusal.reason, WARNING if self.holding else GILT)
        if self.holding:
            return Prompt(self.held.instruction(view, match.legal), LEGAL)
        if self.shows_threats:
            return Prompt(forecast.threat_words(view, self.hardest_blows, self.pointed_grid))
        steps = ["drag a glowing card to a lit grid"] * bool(self.playable())
        steps += ["pick a glowing mercenary to move or attack"] * bool(self.ready_units())
        if not steps:
            return Prompt("Nothing is left to do. Press End turn.", LEGAL)
        words = f"{', or '.join(steps).capitalize()}."
        if self._is_crowded_out():
            words = "Your grids are full. Move a mercenary off one, and you can hire again."
        if match.shared and not match.undoable() and (late := last_call(view.setup, view.turn)):
            words += f"\n{late}"
        return Prompt(words)

    def _is_crowded_out(self) -> bool:
        """Whether the only thing between the viewer and a hire is a mercenary that can move."""
        view, legal = self.match.view, self.match.legal
        doors, cards = view.setup.board.deploys[view.seat], view.cards[view.seat]
        hires = (cards[key] for key in view.hand if not cards[key].is_spell)
        return (
            not self.playable()
            and any(isinstance(action, Move) and action.grid in doors for action in legal)
            and any(cost_of(view, view.seat, card) <= view.coins for card in hires)
        )

    def _ask(self, pending: Pending) -> Prompt:
        setup = self.match.view.setup
        match self.screen.cursor.over:
            case ("pick", str(card)):
                return Prompt(f"{setup.name_of(card)} goes on top of your deck, for all to see.")
        where = " Your deck is at the top right." * bool(self.picks())
        return Prompt(wording.prompt(setup, pending) + where, LEGAL)

    def pieces_of(self, action: AnyAction) -> Sequence[Key]:
        match action:
            case Hire(card) | Cast(card):
                return [("grid", grid_of(self.match.view, action)), HandCard(card).key]
            case Move(grid, to) | Attack(grid, to):
                return [("grid", grid), ("grid", to)]
            case Aim(target):
                return [("grid", target)]
            case Pick(card):
                return [("pick", card)]
        return ["end_turn"]

    def let_go(self) -> None:
        self.held, self.warned = Held(), False

    def view_changed(self) -> None:
        """A mercenary that walked into range stays picked up."""
        grid, self._moved_to = self._moved_to, None
        self.put_down()
        if any(isinstance(a, Attack) and a.grid == grid for a in self.match.legal):
            self.held = Held(unit=grid)
        self._lead_focus()
        self._find_threats()

    def refuse(self, reason: str, culprit: Key = PROMPT, rule: str = "") -> None:
        super().refuse(reason, culprit, rule)
        self.warned = False
        self.screen.fx.pop(PROMPT, 1.06)

    def press_card(self, card: HandCard) -> None:
        if card == self.held.card:
            self._put_back()
        elif refusal := why_not_play(self.match.view, card.id):
            self.put_down()
            self.refuse(refusal.reason, card.key, refusal.rule)
        else:
            self._pick_up(Held(card))

    def drag_card(self, card: HandCard) -> list[Key]:
        """A mercenary is carried. A spell stays in the hand, and is aimed."""
        self._pick_up(Held(card))
        return [] if self.match.view.setup.cards[card.id].is_spell else [card.key]

    def drag_unit(self, grid: int) -> list[Key]:
        if self.held != Held(unit=grid):
            self._pick_up(Held(unit=grid))
        return []

    def drop(self, target: Key | None) -> None:
        """Whatever comes of it, a dropped card is no longer held."""
        card, grid = self.held.card, self._grid_at(target)
        if self.holding and grid is not None and grid != self.held.unit:
            self._send_to(grid)
        elif card and target != card.key and self.points_at_map():
            missed = Refusal("Let go over a lit grid.", "")
            refusal = why_not_play(self.match.view, card.id) or missed
            self.refuse(refusal.reason, rule=refusal.rule)
        else:
            self.screen.sound("put_down")
        self.held = self.held._replace(card=None)

    def press_grid(self, grid: int) -> None:
        view = self.match.view
        if grid in self.offers() or self.held.card or view.pending:
            self._send_to(grid)
        elif grid == self.held.unit:
            self._put_back()
        elif grid in self.ready_units():
            self._pick_up(Held(unit=grid))
        elif (unit := view.units[grid]) and unit.seat == view.seat:
            stuck = "can go nowhere now, and has nobody in range"
            why = stuck if unit.can_move or unit.can_attack else "cannot act until your next turn"
            self.refuse(f"{view.card_on(grid).name} {why}.", ("unit", grid), "CSB-8")
        elif self.holding:
            self._send_to(grid)
        else:
            self.refuse("Pick up a card or one of your own mercenaries first.")

    def next_unit(self) -> None:
        ready, unit = self.ready_units(), self.held.unit
        later = [grid for grid in ready if unit is not None and grid > unit]
        self._pick_up(Held(unit=(later or ready)[0]))

    def toggle_threats(self) -> None:
        self.shows_threats = not self.shows_threats
        self._find_threats()

    def end_turn(self) -> None:
        if forecast.waste(self.match.view, self.match.legal) and not self.warned:
            self.put_down()
            self.warned = True
            self.screen.sound("refuse", volume=0.6)
        else:
            self._take(END_TURN)

    def pick(self, card: str) -> None:
        self._take(Pick(card))

    def decline(self) -> None:
        self.screen.sound("put_down")
        self._take(DECLINE)

    def _grid_at(self, key: Key | None) -> int | None:
        match key:
            case ("grid", _) | "map" if (noble := self.held.noble(self.match.view)) is not None:
                return noble
            case ("grid", int(grid)):
                return grid
        return None

    def _find_threats(self) -> None:
        shown = self.shows_threats and self.match.legal
        self.hardest_blows = hardest_blows(self.match.view) if shown else {}

    def _pick_up(self, held: Held) -> None:
        self.put_down()
        self.held = held
        self.screen.sound("pick_up")
        self.screen.fx.squash(("unit", held.unit), 0.15)
        self._lead_focus()

    def _put_back(self) -> None:
        self.put_down()
        self.screen.sound("put_down")

    def _lead_focus(self) -> None:
        """Takes the keyboard to a lit grid, a target if any, so that Enter finishes the job."""
        if self.screen.app.controls.device == "mouse":
            return
        if picks := self.picks():
            self.screen.cursor.focus(("pick", picks[0]))
        elif lit := self.offers():
            first = min(lit, key=lambda grid: (self.match.view.is_empty(grid), grid))
            self.screen.cursor.focus(("grid", first))

    def _send_to(self, grid: int) -> None:
        if not (actions := self.offers().get(grid)):
            refusal = self._why_not(grid) or Refusal("Wait for your turn.", "")
            self.refuse(refusal.reason, ("unit", grid), refusal.rule)
        elif ends_differ(self.match.view, actions):
            self.held, self.refusal = self.held._replace(lunge_at=grid), ""
            self._lead_focus()
        else:
            self._take(actions[0])

    def _take(self, action: AnyAction) -> None:
        self.put_down()
        self._moved_to = action.to if isinstance(action, Move) else None
        self.attempt(action)

    def _why_not(self, grid: int) -> Refusal | None:
        view, (held, unit, lunge_at) = self.match.view, self.held
        if held and view.setup.cards[held.id].is_spell:
            target = grid if self.held.noble(view) is None else None
            return self.match.why_not(Cast(held.id, target))
        if held:
            return self.match.why_not(Hire(held.id, grid))
        if unit is None:
            return self.match.why_not(Aim(grid))
        if lunge_at is not None:
            return Refusal("Choose a lit grid to lunge from.", "")
        if stands := reach(view, unit).after_moving.get(grid):
            names = " or ".join(view.setup.board.grids[stand].name for stand in stands[:3])
            return Refusal(f"Too far from here. Move to {names} first.", "CSB-9")
        is_taken = view.units[grid] or grid == view.setup.board.homes[1 - view.seat]
        return self.match.why_not((Attack if is_taken else Move)(unit, grid))
