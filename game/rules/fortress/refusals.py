"""Why an action is not legal. `legal` decides; this finds the words and the rule."""

from collections.abc import Callable
from typing import Any

from game.rules.contract import Refusal
from game.rules.fortress import actions, belongings, event_decks, play, powers, shops
from game.rules.fortress.ability_text import cost_text
from game.rules.fortress.actions import FREE, AnyAction
from game.rules.fortress.event_reading import HeroReading
from game.rules.fortress.maze import exits_of, open_sides
from game.rules.fortress.sheet import sheet_of
from game.rules.fortress.state import FREE_ACTIONS, View

_IN_A_TURN = (
    actions.Explore, actions.Move, actions.Search, actions.Dig,
    actions.Meditate, actions.Use, actions.Wait,
)  # fmt: skip
_CARDS = (actions.Flip, actions.Play)
_IN_A_FIGHT = (actions.Equip, actions.Throw, actions.Respond, actions.ChooseStrike, actions.Flee)
_ASKED: dict[str | None, tuple[tuple[type, ...], str, str]] = {
    "entrance": ((actions.Enter,), "Choose an entrance first.", "SF-4"),
    "turn": (
        (*_IN_A_TURN, *(FREE - {actions.Buy, actions.Sell, actions.ChooseStrike})),
        "Now is the time to explore, move, search, dig, meditate, use a place or wait.",
        "SF-6",
    ),
    "arrival": ((actions.Use,), "Use this place, or leave it for now.", "SF-36"),
    "shop": ((actions.Buy, actions.Sell), "Finish at the shop first.", "SF-36"),
    "offer": ((), "Accept or decline the offer first.", "SF-6"),
    "meeting": ((), "It has not seen you. Ambush it, or sneak by.", "SF-21"),
    "fight": ((*_IN_A_FIGHT, *_CARDS), "You are locked in combat.", "SF-26"),
    "nudge": ((actions.Nudge,), "Spend fuel on this roll, or let it stand.", "SF-33"),
    "talent": ((), "Choose one of the talents drawn.", "SF-52"),
    "event": ((actions.Choose,), "Choose one of the card's options first.", "SF-60"),
    "strike": ((), "You won the exchange. Make your strike.", "SF-23"),
    "critical": ((), "Choose one sure wound, or a roll for two.", "SF-25"),
    "flight": ((actions.Flee,), "Flee or stay?", "SF-27"),
    "level": ((), "Choose two different stats to raise, up to 9.", "SF-18"),
    "blessing": ((), "Choose one stat to raise, up to 9.", "SF-36"),
    "hand_limit": ((), "Your hand is too full. Discard one of your cards.", "SF-32"),
    "offering": ((), "The altar is waiting for one of your cards.", "SF-36"),
    "burden": ((), "You can hardly stand. Dump something heavy that you carry.", "SF-19"),
}


def why_not(seen: View, action: AnyAction) -> Refusal | None:
    if seen.outcome:
        return Refusal("The game is over.", "SF-40")
    if play.to_move(seen) != seen.seat:
        return Refusal("It is another hero's move.", "SF-6")
    if action in play.legal(seen):
        return None
    kinds, reason, rule = _ASKED[seen.prompt]
    if type(action) not in kinds:
        return Refusal(reason, rule)
    if type(action) in FREE and seen.free_actions >= FREE_ACTIONS:
        return Refusal(f"That is {FREE_ACTIONS} changes already. Time to get on.", "SF-6")
    if type(action) in _IN_A_TURN and seen.own.jail_tries is not None:
        return Refusal("You are in jail. Struggle free first.", "SF-37")
    if type(action) in _IN_A_TURN and seen.own.escape:
        return Refusal("The fight is broken off, so you must go the way out.", "SF-27")
    return _REASONS[type(action)](seen, action)


def _explore(seen: View, action: actions.Explore) -> Refusal:
    border = seen.setup.board.border(seen.own.cell, action.side)
    if border is None:
        return Refusal("That way is solid.", "SF-9")
    if exits_of(seen, border.beyond):
        return Refusal("That ground is already known.", "SF-7")
    return Refusal("There is no exit that way, but you could dig one.", "SF-7")


def _move(seen: View, action: actions.Move) -> Refusal:
    if action.cell == seen.own.cell:
        return Refusal("You are already there.", "SF-10")
    if not exits_of(seen, action.cell):
        return Refusal("A Move stays on known ground.", "SF-10")
    return Refusal("You cannot get there in one Move.", "SF-10")


def _dig(seen: View, action: actions.Dig) -> Refusal:
    if action.side in open_sides(seen, seen.own.cell):
        return Refusal("That way is already open.", "SF-15")
    return Refusal("Nobody can dig through rubble or the outer wall.", "SF-15")


def _search(seen: View, _: actions.Search) -> Refusal:
    laid = seen.tiles.get(seen.own.cell)
    again = laid is not None and laid.searched
    return Refusal("This room has been searched." if again else "Only rooms hide things.", "SF-13")


def _use(seen: View, _: actions.Use) -> Refusal:
    site = seen.site(seen.own.cell)
    if site and site.kind == "clue" and seen.secrecy == "unknowable":
        return Refusal("The clue has been scratched out. This boss is unknowable.", "SF-41")
    reasons = {
        "altar": "The altar lifts a curse, for 200 gold or 3 intuition cards.",
        "pool": "The pool can do nothing for you now.",
        "shrine": "The shrine answers each hero once.",
        "clue": "You already know this clue.",
        "vault": "Nothing in the vault is yours.",
    }
    return Refusal(reasons.get(site.kind if site else "", "There is nothing to use."), "SF-36")


def _equip(seen: View, action: actions.Equip) -> Refusal:
    hero, bare_hand = seen.own, action == actions.Equip("weapon", None)
    if hero.fight and (hero.fight.exchanges or action.slot == "armour" or bare_hand):
        return Refusal("It is too late to change that in this fight.", "SF-20")
    if action.item and not hero.count(action.item):
        return _not_carried(seen, action)
    if getattr(hero, action.slot) == action.item:
        return Refusal("That would change nothing.", "SF-20")
    weapon = sheet_of(seen.setup, hero).weapon
    if action.slot == "offhand" and "two_hands" in sheet_of(seen.setup, hero).gear:
        return Refusal(f"Your {weapon.name} needs both hands.", "SF-20")
    if action.slot == "offhand":
        return Refusal("A free hand takes a shield, or a dual wielder's second weapon.", "SF-20")
    return Refusal("That does not go there.", "SF-20")


def _not_carried(*_: object) -> Refusal:
    return Refusal("You are not carrying that.", "SF-20")


def _trinket(seen: View, action: actions.Consume | actions.Throw) -> Refusal:
    if not seen.own.count(action.item):
        return _not_carried()
    return Refusal("That would do nothing now.", "SF-20")


def _play(seen: View, action: actions.Play) -> Refusal:
    if action.card not in seen.own.hand or action.card.face is None:
        return Refusal("Only a flipped card in your hand can be played.", "SF-34")
    return Refusal("That card would do nothing now.", "SF-34")


def _offer(seen: View, action: actions.Offer | actions.SwapClues) -> Refusal:
    if action.seat not in [other.seat for other in belongings.partners(seen, seen.own)]:
        return Refusal("You can deal only with a hero in your cell who is not fighting.", "SF-6")
    if isinstance(action, actions.SwapClues):
        return Refusal("You both know the same clues.", "SF-41")
    return Refusal("Each side can put up one item, or 50, 100 or 200 gold, that it has.", "SF-6")


def _buy(seen: View, action: actions.Buy) -> Refusal:
    if action.item in shops.under_the_counter(seen, seen.own, seen.own.cell):
        return Refusal("That stays under the counter until you have its clue.", "SF-53")
    if action.item not in shops.wares_at(seen, seen.own, seen.own.cell):
        return Refusal("The shop does not stock that.", "SF-36")
    price = seen.setup.items[action.item].price
    return Refusal(f"That costs {price} gold, and you have {seen.own.gold}.", "SF-36")


def _sell(seen: View, action: actions.Sell) -> Refusal:
    if not seen.own.count(action.item):
        return _not_carried()
    return Refusal("The shopkeeper will not put a price on that.", "SF-36")


def _power(seen: View, action: actions.Respond | actions.Invoke) -> Refusal:
    hero, power = seen.own, seen.setup.powers.get(action.power)
    if not power or power not in powers.known(seen, hero, sheet_of(seen.setup, hero)):
        return Refusal("You have no such power to use now.", "SF-51")
    if not powers.can_pay(hero, power):
        return Refusal(f"{power.name} costs {cost_text(power)}, face down.", "SF-51")
    if hero.fight:
        return Refusal(f"{power.name} is spent. Fight once with no answer to get it back.", "SF-49")
    return Refusal(f"{power.name} is spent until your next level.", "SF-51")


def _flee(seen: View, _: actions.Flee) -> Refusal:
    if seen.prompt == "fight" and not (seen.own.fight and seen.own.fight.may_flee):
        return Refusal("To flee, first win an exchange, or lose one and roll a 6.", "SF-27")
    return Refusal("There is no way out on that side.", "SF-27")


def _choose(seen: View, action: actions.Choose) -> Refusal:
    options = event_decks.card_before(seen, seen.own).options
    if not 0 <= action.option < len(options):
        return Refusal("The card has no such option.", "SF-60")
    return Refusal(HeroReading(seen, seen.own).why_closed(options[action.option]), "SF-60")


def _always(reason: str, rule: str) -> Callable[[View, Any], Refusal]:
    return lambda *_: Refusal(reason, rule)


_REASONS: dict[type, Callable[[View, Any], Refusal]] = {
    actions.Enter: _always("That is not a free entrance.", "SF-4"),
    actions.Explore: _explore,
    actions.Move: _move,
    actions.Dig: _dig,
    actions.Search: _search,
    actions.Use: _use,
    actions.Equip: _equip,
    actions.Dump: _not_carried,
    actions.Consume: _trinket,
    actions.Throw: _trinket,
    actions.Flip: _always("You hold no face-down card of that colour.", "SF-32"),
    actions.Play: _play,
    actions.Offer: _offer,
    actions.SwapClues: _offer,
    actions.Buy: _buy,
    actions.Sell: _sell,
    actions.Nudge: _always("Spend just enough of your fuel to turn the roll, or none.", "SF-33"),
    actions.ChooseStrike: _always("One card from your hand chooses your next strike.", "SF-23"),
    actions.Respond: _power,
    actions.Invoke: _power,
    actions.Flee: _flee,
    actions.Choose: _choose,
}
