"""What each kind of effect does to the position."""

from collections.abc import Callable

from game.rules.crystal.cards import Effect, Kind
from game.rules.crystal.events import AnyEvent, DiceChanged, Gained, Levelled, Paid, Struck
from game.rules.crystal.house import MOST_KEPT
from game.rules.crystal.state import State

Log = list[AnyEvent]


def read_amount(effect: Effect, state: State, seat: int) -> int:
    if isinstance(effect.amount, int):
        return effect.amount
    side = state.sides[seat]
    return {
        "own_barrier": side.barrier,
        "own_dice": side.dice,
        "own_wounds": state.figures(seat).full_health - side.health,
        "foe_dice": state.sides[1 - seat].dice,
    }[effect.amount]


def pay(state: State, seat: int, card: str, effect: Effect, log: Log) -> bool:
    """CC-35: a price is paid whole or not at all, and never with the last health."""
    assert effect.pay
    side = state.sides[seat]
    left = getattr(side, effect.pay) - effect.price
    if left < (effect.pay == "health"):
        return False
    setattr(side, effect.pay, left)
    log.append(Paid(seat, card, effect.pay, effect.price))
    return True


def earn(state: State, seat: int, card: str, amount: int, log: Log) -> None:
    state.sides[seat].gold += amount
    log.append(Gained(seat, card, "gold", amount, amount))


def buy_dice(state: State, seat: int, log: Log) -> None:
    """CC-11, CC-12: a level costs as much as you have dice, and is bought unasked."""
    side = state.sides[seat]
    while side.gold and (price := state.die_price(seat)) and side.gold >= price:
        log.append(Levelled(seat, price))
        side.gold -= price
        side.dice += 1


def gold(state: State, seat: int, card: str, amount: int, log: Log) -> None:
    earn(state, seat, card, amount, log)
    buy_dice(state, seat, log)


def barrier(state: State, seat: int, card: str, amount: int, log: Log) -> None:
    """CC-13, up to the cap of CC-4, until Last Orders (CC-23)."""
    side = state.sides[seat]
    room = 0 if state.last_orders else state.figures(seat).most_barrier - side.barrier
    gained = max(0, min(amount, room))
    side.barrier += gained
    log.append(Gained(seat, card, "barrier", amount, gained))


def heal(state: State, seat: int, card: str, amount: int, log: Log) -> None:
    """Up to the cap of CC-5, until Last Orders (CC-23). A broken crystal stays broken."""
    side = state.sides[seat]
    mends = side.health and not state.last_orders
    gained = min(amount, state.figures(seat).full_health - side.health) if mends else 0
    side.health += gained
    log.append(Gained(seat, card, "health", amount, gained))


def energy(state: State, seat: int, card: str | None, amount: int, log: Log) -> None:
    """CC-15."""
    state.sides[seat].energy += amount
    log.append(Gained(seat, card, "energy", amount, amount))


def attack(state: State, seat: int, card: str, amount: int, log: Log) -> None:
    """CC-14: an attack takes barrier, and never health."""
    foe = state.sides[1 - seat]
    lost = min(amount, foe.barrier)
    foe.barrier -= lost
    log.append(Struck(seat, card, "attack", amount, "barrier", lost))


def drain(state: State, seat: int, card: str, amount: int, log: Log) -> None:
    foe = state.sides[1 - seat]
    lost = min(amount, foe.energy)
    foe.energy -= lost
    log.append(Struck(seat, card, "drain", amount, "energy", lost))


def tax(state: State, seat: int, card: str, amount: int, log: Log) -> None:
    foe = state.sides[1 - seat]
    lost = min(amount, foe.gold)
    foe.gold -= lost
    log.append(Struck(seat, card, "tax", amount, "gold", lost))


def damage(state: State, seat: int, card: str, amount: int, log: Log) -> None:
    """CC-17, CC-18: any barrier at all absorbs the whole hit, unless a house rule lets it spill."""
    foe = state.sides[1 - seat]
    if foe.barrier:
        lost = min(amount, foe.barrier)
        foe.barrier -= lost
        log.append(Struck(seat, card, "damage", amount, "barrier", lost))
        amount -= lost
        if not (amount and state.figures(seat).spill):
            return
    lost = min(amount, foe.health)
    foe.health -= lost
    log.append(Struck(seat, card, "damage", amount, "health", lost))


def direct(state: State, seat: int, card: str, amount: int, log: Log) -> None:
    foe = state.sides[1 - seat]
    lost = min(amount, foe.health)
    foe.health -= lost
    log.append(Struck(seat, card, "direct", amount, "health", lost))


def keep(state: State, seat: int, card: str, face: int, log: Log) -> None:
    """CC-36: a die showing this face joins the next roll."""
    if len(state.sides[seat].kept) < MOST_KEPT:
        state.sides[seat].kept += (face,)
        log.append(DiceChanged(seat, card, "keep", face))


def lend(state: State, seat: int, card: str, amount: int, log: Log) -> None:
    state.sides[seat].lent += amount
    log.append(DiceChanged(seat, card, "lend", amount))


def jinx(state: State, seat: int, card: str, amount: int, log: Log) -> None:
    state.sides[1 - seat].lent -= amount
    log.append(DiceChanged(seat, card, "jinx", amount))


EFFECTS: dict[Kind, Callable[[State, int, str, int, Log], None]] = {
    "gold": gold,
    "barrier": barrier,
    "heal": heal,
    "energy": energy,
    "attack": attack,
    "drain": drain,
    "tax": tax,
    "damage": damage,
    "direct": direct,
    "keep": keep,
    "lend": lend,
    "jinx": jinx,
}
