"""A person's turn: what is picked up, where it may go, and what each click or drop does."""

from typing import TYPE_CHECKING, NamedTuple

from game.ecs.components import Key
from game.rules.bash.actions import DECLINE, END_TURN, Aim, AnyAction, Attack, Cast, Hire, Move
from game.rules.bash.cards import Card
from game.rules.bash.previews import forecast, reach
from game.rules.bash.refusals import why_not_play
from game.rules.bash.state import TURN_COINS, View

if TYPE_CHECKING:
    from game.scenes.bash.table import BashTable

Offers = dict[int, list[AnyAction]]
"""The legal actions behind each lit grid. Only a lunge has several, one for each way in."""


class HandCard(NamedTuple):
    """A hand can hold two of a card, once one has changed sides."""

    id: str
    copy: int = 0

    @property
    def key(self) -> Key:
        return ("card", *self)


def hand_cards(view: View) -> list[HandCard]:
    """Cheapest first, so that the order does not shift with what the foe knows."""
    ids = sorted(view.hand, key=lambda card: (view.setup.cards[card].cost, card))
    return [HandCard(card, ids[:index].count(card)) for index, card in enumerate(ids)]


def spell_mark(view: View, card: Card, seat: int) -> int:
    """The noble at whom a spell that takes no target is aimed."""
    return view.setup.board.homes[1 - seat if card.effect == "damage" else seat]


class Choosing:
    def __init__(self, table: "BashTable") -> None:
        self._table = table
        self.card: HandCard | None = None
        self.unit: int | None = None
        """The grid of the mercenary that is picked up."""
        self.lunge_at: int | None = None
        """The target of a lunge whose way in has yet to be chosen."""
        self.complaint = ""
        self.warned = False
        """End turn was pressed once with something going to waste. The next press goes through."""
        self._follow: int | None = None

    @property
    def holding(self) -> bool:
        return self.card is not None or self.unit is not None

    @property
    def choosing_grid(self) -> bool:
        return self.holding or bool(self._table.legal and self._table.view.pending)

    def put_down(self) -> bool:
        """Lets go of whatever is picked up, and says whether anything was."""
        held = self.holding
        self.card = self.unit = self.lunge_at = None
        self.complaint, self.warned = "", False
        return held

    def resume(self) -> None:
        """The table is ready again. A mercenary that walked into range stays picked up."""
        grid, self._follow = self._follow, None
        self.put_down()
        if any(isinstance(a, Attack) and a.grid == grid for a in self._table.legal):
            self.unit = grid

    def ready_units(self) -> list[int]:
        return sorted({a.grid for a in self._table.legal if isinstance(a, Move | Attack)})

    def playable(self) -> set[str]:
        return {a.card for a in self._table.legal if isinstance(a, Hire | Cast)}

    def offers(self) -> Offers:
        found: Offers = {}
        for action in self._table.legal:
            if (grid := self._lit_by(action)) is not None:
                found.setdefault(grid, []).append(action)
        return found

    def _lit_by(self, action: AnyAction) -> int | None:
        view, held = self._table.view, self.card.id if self.card else None
        match action:
            case Aim(target):
                return target
            case Hire(card, grid) if card == held:
                return grid
            case Cast(card, target) if card == held:
                mark = spell_mark(view, view.setup.cards[card], view.seat)
                return mark if target is None else target
            case Move(grid, to) if grid == self.unit and self.lunge_at is None:
                return to
            case Attack(grid, target) if grid == self.unit and self.lunge_at is None:
                return target
            case Attack(grid, target, via) if (grid, target) == (self.unit, self.lunge_at):
                return via
        return None

    def press_card(self, card: HandCard) -> None:
        if card == self.card:
            self.put_down()
            self._table.sound("put_down")
        elif refusal := why_not_play(self._table.view, card.id):
            self.put_down()
            self._table.cite(refusal.rule)
            self._refuse(refusal.reason, card.key)
        else:
            self._pick_up(card=card)

    def drag_card(self, card: HandCard) -> list[Key]:
        """A mercenary is carried. A spell stays in the hand, and is aimed."""
        self._pick_up(card=card)
        return [] if self._table.view.setup.cards[card.id].is_spell else [card.key]

    def drag_unit(self, grid: int) -> list[Key]:
        if self.unit != grid or self.lunge_at is not None:
            self._pick_up(unit=grid)
        return []

    def drop(self, target: Key | None) -> None:
        """Whatever comes of it, a dropped card is no longer in the hand's grip."""
        match target:
            case ("grid", int(grid)) if self.holding and grid != self.unit:
                self._send_to(grid)
            case _ if self.card and target != self.card.key and self._table.points_at_map():
                refusal = why_not_play(self._table.view, self.card.id)
                self._table.cite(refusal.rule if refusal else "")
                self._refuse(refusal.reason if refusal else "Let go over a lit grid.", None)
            case _:
                self._table.sound("put_down")
        self.card = None

    def press_grid(self, grid: int) -> None:
        view = self._table.view
        unit = view.units[grid]
        if grid in self.offers() or self.card or view.pending:
            self._send_to(grid)
        elif grid == self.unit:
            self.put_down()
            self._table.sound("put_down")
        elif grid in self.ready_units():
            self._pick_up(unit=grid)
        elif unit and unit.seat == view.seat:
            self._table.cite("CSB-8")
            self._refuse(self._why_idle(grid), ("unit", grid))
        elif self.unit is not None:
            self._send_to(grid)
        else:
            self._refuse("Pick up a card or one of your own mercenaries first.", None)

    def next_unit(self) -> None:
        ready = self.ready_units()
        later = [grid for grid in ready if self.unit is not None and grid > self.unit]
        self._pick_up(unit=(later or ready)[0])

    def end_turn(self) -> None:
        if self.waste() and not self.warned:
            self.put_down()
            self.warned = True
            self._table.sound("refuse", volume=0.6)
        else:
            self._take(END_TURN)

    def decline(self) -> None:
        self._table.sound("put_down")
        self._take(DECLINE)

    def waste(self) -> str:
        """What ending the turn now would plainly throw away."""
        view = self._table.view
        for action in self._table.legal:
            if isinstance(action, Attack) and action.target in view.setup.board.homes:
                if (card := self.card_on(action.grid)).atk:
                    return f"{card.name} can still hit their noble."
            elif isinstance(action, Hire) and view.coins >= TURN_COINS:
                return "You have hired nobody, and spare coins are lost."
        return ""

    def card_on(self, grid: int) -> Card:
        unit = self._table.view.units[grid]
        assert unit is not None
        return self._table.view.setup.cards[unit.card]

    def _pick_up(self, card: HandCard | None = None, unit: int | None = None) -> None:
        self.put_down()
        self.card, self.unit = card, unit
        self._table.sound("pick_up")
        self._table.fx.squash(("unit", unit), 0.15)
        self._table.lead_focus()

    def _send_to(self, grid: int) -> None:
        actions = self.offers().get(grid)
        if not actions:
            self._refuse(self._why_not(grid), ("unit", grid))
        elif self._ends_differ(actions):
            self.lunge_at, self.complaint = grid, ""
            self._table.lead_focus()
        else:
            self._take(actions[0])

    def _ends_differ(self, actions: list[AnyAction]) -> bool:
        told = (forecast(self._table.view, action) for action in actions)
        return len({outcome.lunge_ends for outcome in told if outcome}) > 1

    def _take(self, action: AnyAction) -> None:
        self.put_down()
        self._follow = action.to if isinstance(action, Move) else None
        self._table.act(action)

    def _why_not(self, grid: int) -> str:
        view = self._table.view
        tried: AnyAction = Aim(grid)
        if self.card:
            card = view.setup.cards[self.card.id]
            if refusal := why_not_play(view, card.id):
                self._table.cite(refusal.rule)
                return refusal.reason
            if card.is_spell and card.effect != "bounce":
                return f"Aim {card.name} at {'their' if card.effect == 'damage' else 'your'} noble."
            tried = Cast(card.id, grid) if card.is_spell else Hire(card.id, grid)
        elif self.lunge_at is not None:
            return "Choose a lit grid to lunge from."
        elif self.unit is not None:
            if stands := reach(view, self.unit).after_moving.get(grid):
                names = " or ".join(view.setup.board.grids[stand].name for stand in stands[:3])
                self._table.cite("CSB-9")
                return f"Too far from here. Move to {names} first."
            is_taken = view.units[grid] or grid == view.setup.board.homes[1 - view.seat]
            tried = Attack(self.unit, grid) if is_taken else Move(self.unit, grid)
        refusal = self._table.why_not(tried)
        return refusal.reason if refusal else "Wait for your turn."

    def _why_idle(self, grid: int) -> str:
        unit, name = self._table.view.units[grid], self.card_on(grid).name
        if unit and (unit.can_move or unit.can_attack):
            return f"{name} can go nowhere now, and has nobody in range."
        return f"{name} cannot act until your next turn."

    def _refuse(self, reason: str, culprit: Key | None) -> None:
        self.complaint, self.warned = reason, False
        self._table.rebuff(culprit)
        self._table.fx.pop("hint", 1.06)
