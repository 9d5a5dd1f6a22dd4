"""Picking up and putting down gear, wares and intuition cards."""

from typing import get_args

from game.ecs.components import Key
from game.rules.fortress import actions as a
from game.rules.fortress.actions import AnyAction, Intuition, Slot
from game.rules.fortress.state import Hero, View
from game.scenes.fortress.layout import SATCHEL
from game.scenes.table.input import TableInput

_SLOTS: dict[str, Slot] = {"weapon": "weapon", "shield": "offhand", "armour": "armour"}


def slot_of(hero: Hero, item: str) -> Slot | None:
    return next((slot for slot in get_args(Slot) if getattr(hero, slot) == item), None)


class Handling:
    """Holds the item or card that has been picked up, whose choices are on the buttons."""

    def __init__(self, inputs: TableInput[View, AnyAction]) -> None:
        self._input, self._screen, self._match = inputs, inputs.screen, inputs.match
        self.held: str | Intuition | None = None
        self.copy = 1
        """Which of several like cards was picked."""

    def payment(self) -> Intuition | None:
        """The card that would pay for a strike: the one picked, or else the most plentiful."""
        if isinstance(self.held, Intuition):
            return self.held
        hand = self._match.view.own.hand
        return max(hand, key=lambda card: (not card.face, hand.count(card)), default=None)

    def uses(self) -> list[AnyAction]:
        """The legal things to do with what is held."""
        return [action for action in self._match.legal if self._concerns(action) == self.held]

    def advice(self, thing: str | Intuition) -> str:
        """What to do with the item or card in hand, or why nothing can be done."""
        tried: AnyAction
        if isinstance(thing, str):
            tried = a.Sell(thing) if self._match.view.prompt == "shop" else a.Dump(thing)
            advice = self._about_fitting(thing)
        elif thing.face:
            tried, advice = a.Play(thing), "Play it for its face, or go back."
        else:
            tried = a.Flip(thing.colour)
            advice = "Flip it to gamble on its face, or go back and keep it to add 1 to a die."
            if self._match.view.own.fight:
                advice = "Flip it to gamble on its face, or spend it to choose your next strike."
        refusal = None if self.uses() else self._match.why_not(tried)
        return refusal.reason if refusal else advice

    def _about_fitting(self, item: str) -> str:
        """Gear that no slot will take says why."""
        view = self._match.view
        if any(isinstance(action, a.Equip) and action.item for action in self.uses()):
            return "Put it in a slot that glows, or choose on the right."
        refusal = None
        if (slot := _SLOTS.get(view.setup.items[item].kind)) and not slot_of(view.own, item):
            refusal = self._match.why_not(a.Equip(slot, item))
        return refusal.reason if refusal else "Choose on the right."

    def press_item(self, key: Key, item: str) -> None:
        worn = isinstance(key, tuple) and key[0] == "worn"
        if worn and self._meant(key) in self._match.legal:
            self.drop(key)
        else:
            self._pick(item)

    def pick_card(self, card: Intuition, copy: int) -> None:
        if a.Discard(card) in self._match.legal:
            self._input.attempt(a.Discard(card))
            return
        self.copy = copy
        self._pick(card)
        if self.held and self._screen.cursor.by_keyboard:
            self._screen.cursor.focus(None)  # on to its buttons

    def lift(self, key: Key, item: str | None = None) -> tuple[Key]:
        """Begins to drag one of the hero's items, or a ware."""
        self.held = item
        self._screen.sound("pick_up")
        return (key,)

    def drop(self, target: Key | None) -> None:
        action, self.held = self._meant(target), None
        if action:
            self._input.attempt(action)

    def drop_ware(self, item: str, target: Key | None) -> None:
        if target is not None and SATCHEL.collidepoint(self._screen.cursor.at):
            self._input.attempt(a.Buy(item))

    def _pick(self, thing: str | Intuition) -> None:
        self.held = None if self.held == thing else thing
        self._input.refusal = ""
        self._screen.sound("pick_up")

    def _concerns(self, action: AnyAction) -> str | Intuition | None:
        match action:
            case a.Equip(slot, item):
                return item or getattr(self._match.view.own, slot)
            case a.Consume(item) | a.Throw(item) | a.Sell(item) | a.Dump(item):
                return item
            case a.Flip(colour):
                return Intuition(colour)
            case a.Play(card) | a.ChooseStrike(_, card):
                return card
        return None

    def _meant(self, target: Key | None) -> AnyAction | None:
        """What putting the held item there would do."""
        item, hero = self.held, self._match.view.own
        if not isinstance(item, str):
            return None
        worn = slot_of(hero, item)
        kind = target[0] if isinstance(target, tuple) else target
        if isinstance(target, tuple) and kind in ("slot", "worn"):
            return None if target[1] == worn else a.Equip(target[1], item)
        if kind in ("pack", "spare"):
            return a.Equip(worn, None) if worn else None
        if kind in ("counter", "ware"):
            return a.Sell(item)
        if kind == "card" and hero.fight:
            return a.Throw(item)
        return a.Consume(item) if kind == "portrait" else None
