"""What a person has picked up, and the grids that it may go to."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ecs.components import Key
from game.rules.bash.actions import Aim, AnyAction, Attack, Cast, Hire, Move
from game.rules.bash.cards import AIMED_EFFECTS
from game.rules.bash.state import View
from game.ui.markup import ICON

Offers = dict[int, list[AnyAction]]
"""The legal actions behind each lit grid. Only a lunge has several, one for each way in."""


class HandCard(NamedTuple):
    """A hand can hold two of a card, once one has changed sides."""

    id: str
    copy: int = 0

    @property
    def key(self) -> Key:
        return ("card", *self)


class Held(NamedTuple):
    """A card or a mercenary that is picked up, or neither."""

    card: HandCard | None = None
    unit: int | None = None
    """The mercenary's grid."""
    lunge_at: int | None = None
    """The target of its lunge, while the way in has yet to be chosen."""

    def offers(self, view: View, legal: Sequence[AnyAction]) -> Offers:
        found: Offers = {}
        for action in legal:
            if (grid := self._lit_by(view, action)) is not None:
                found.setdefault(grid, []).append(action)
        return found

    def noble(self, view: View) -> int | None:
        """The grid that a spell with no target goes to, wherever on the map it is put."""
        card = self.card and view.setup.cards[self.card.id]
        if card and card.is_spell and card.effect not in AIMED_EFFECTS:
            return grid_of(view, Cast(card.id))
        return None

    def instruction(self, view: View, legal: Sequence[AnyAction]) -> str:
        """What to do with it."""
        if self.card:
            where = "on a lit grid" if self.noble(view) is None else "anywhere on the map"
            return f"Put {view.setup.cards[self.card.id].name} {where}."
        assert self.unit is not None
        name = view.card_on(self.unit).name
        if self.lunge_at is not None:
            return f"Choose the grid that {name} lunges from. It steps back there afterwards."
        kinds = {type(actions[0]) for actions in self.offers(view, legal).values()}
        steps = ((Move, f"move to a {ICON.down} grid"), (Attack, f"attack a {ICON.attack} target"))
        return f"{name} can {', or '.join(words for kind, words in steps if kind in kinds)}."

    def _lit_by(self, view: View, action: AnyAction) -> int | None:
        match action:
            case Aim(target):
                return target
            case Hire(card) | Cast(card) if self.card and card == self.card.id:
                return grid_of(view, action)
            case Move(grid, to) | Attack(grid, to) if grid == self.unit and self.lunge_at is None:
                return to
            case Attack(grid, target, via) if (grid, target) == (self.unit, self.lunge_at):
                return via
        return None


def hand_cards(view: View) -> list[HandCard]:
    """Cheapest first, so that the order does not shift with what the foe knows."""
    ids = sorted(view.hand, key=lambda card: (view.setup.cards[card].cost, card))
    return [HandCard(card, ids[:index].count(card)) for index, card in enumerate(ids)]


def grid_of(view: View, play: Hire | Cast) -> int:
    """Where a card is put. A spell that takes no target goes to the noble that it affects."""
    if (grid := play.grid if isinstance(play, Hire) else play.target) is not None:
        return grid
    hurts = view.setup.cards[play.card].effect == "damage"
    return view.setup.board.homes[1 - view.seat if hurts else view.seat]
