"""Card text and log lines, made from data so that they cannot disagree with play."""

from functools import singledispatchmethod

from game.rules.bash import events as ev
from game.rules.bash.board import COLOURS
from game.rules.bash.cards import Card, Effect, Trigger
from game.rules.bash.state import KNOCKOUT, LAST_TURN, Pending, Setup
from game.rules.phrases import count, sentence

_MOMENTS: dict[Trigger | None, str] = {
    "play": "When played, ",
    "death": "On death, ",
    "leave": "On leaving the map, ",
    "kill": "After attacking, killing and surviving, ",
}
_EFFECTS: dict[Effect, str] = {
    "damage": "deal {n} to the enemy noble",
    "heal": "heal your noble by {n}",
    "coins": "gain {coins}",
    "bounce": "return any mercenary to its owner's hand",
    "swap": "may swap places with any mercenary",
    "escape": "returns to your hand if there is room",
    "defect": "goes on top of your opponent's deck",
    "again": "may attack again",
    "tunnel": "may also enter on a grey grid",
    "tax": "enemy mercenaries cost {n} more",
    "rally": "adjacent friends have +{n} ATK",
    "echo": "your spells resolve twice",
    "silence": "your opponent cannot play spells",
    "charge": "may act on the turn it is played",
}
_PILES: dict[ev.Pile, str] = {
    "hand": "goes to {}'s hand",
    "top": "goes on top of {}'s deck",
    "bottom": "goes under {}'s deck",
}


def card_text(card: Card) -> str:
    """The card's effect in one sentence. A plain mercenary has none."""
    if not card.effect:
        return ""
    moment = "" if card.is_spell else _MOMENTS.get(card.trigger, "")
    return sentence(moment + _EFFECTS[card.effect].format(n=card.n, coins=count(card.n, "coin")))


def prompt(setup: Setup, pending: Pending) -> str:
    name = setup.cards[pending.card].name
    if pending.effect == "swap":
        return f"Choose another mercenary to swap with {name}, or decline."
    return f"Choose a second mercenary for {name}, or decline."


def log_line(setup: Setup, event: ev.AnyEvent) -> str:
    return _Log(setup).line(event)


class _Log:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup

    def _card(self, key: str) -> str:
        return self._setup.cards[key].name

    def _grid(self, grid: int) -> str:
        return self._setup.board.grids[grid].name

    @singledispatchmethod
    def line(self, event: object) -> str:
        raise TypeError(f"{event!r} is no event of this game")

    @line.register
    def _turn(self, event: ev.TurnBegan | ev.TurnEnded | ev.Ended) -> str:
        if isinstance(event, ev.TurnBegan):
            return f"Turn {event.turn}: {_who(event.seat)} takes {count(event.coins, 'coin')}."
        if isinstance(event, ev.TurnEnded):
            spare = f" and returns {count(event.spare, 'coin')}" if event.spare else ""
            return f"{_who(event.seat)} ends the turn{spare}."
        how = "by a knockout" if event.result.cause == KNOCKOUT else f"after turn {LAST_TURN}"
        return f"{_who(event.result.winners[0])} wins {how}."

    @line.register
    def _draw(self, event: ev.Drew | ev.DrewSecret | ev.DrewUnseen | ev.DrewNothing) -> str:
        if isinstance(event, ev.DrewNothing):
            why = "a full hand" if event.because == "full_hand" else "an empty deck"
            return f"{_who(event.seat)} has {why} and draws nothing."
        card = "a card" if isinstance(event, ev.DrewUnseen) else self._card(event.card)
        return f"{_who(event.seat)} draws {card}."

    @line.register
    def _play(self, event: ev.Played) -> str:
        card, price = self._card(event.card), count(event.paid, "coin")
        if event.grid is None:
            return f"{_who(event.seat)} casts {card} for {price}."
        return f"{_who(event.seat)} hires {card} on {self._grid(event.grid)} for {price}."

    @line.register
    def _amount(self, event: ev.CoinsGained | ev.Damaged | ev.Healed) -> str:
        card, who = self._card(event.card), _who(event.seat)
        if isinstance(event, ev.CoinsGained):
            return f"{card} gives {who} {count(event.gained, 'coin')}."
        if isinstance(event, ev.Damaged):
            return f"{who} loses {event.lost} health to {card}."
        if not event.gained:
            return f"{card} finds {who} in full health."
        return f"{card} heals {who} by {event.gained}."

    @line.register
    def _travel(self, event: ev.Moved | ev.Lunged | ev.SteppedBack | ev.Swapped) -> str:
        card = self._card(event.card)
        if isinstance(event, ev.Swapped):
            return f"{card} swaps places with {self._card(event.other)} on {self._grid(event.to)}."
        if isinstance(event, ev.SteppedBack):
            return f"{card} steps back to {self._grid(event.to)}."
        verb = "moves" if isinstance(event, ev.Moved) else "lunges"
        return f"{card} {verb} from {self._grid(event.path[0])} to {self._grid(event.path[-1])}."

    @line.register
    def _fight(self, event: ev.Attacked) -> str:
        target = self._card(event.defender) if event.defender else _who(1 - event.seat)
        line = f"{self._card(event.blow.card)} attacks {target} with {_force(event.blow)}."
        if event.counter:
            return f"{line} {target} strikes back with {_force(event.counter)}."
        return f"{line} {target} cannot reach to strike back." if event.defender else line

    @line.register
    def _leave(self, event: ev.Died | ev.Bounced | ev.Stowed) -> str:
        card, who = self._card(event.card), _who(event.seat)
        if isinstance(event, ev.Stowed):
            return f"{card} {_PILES[event.pile].format(who)}."
        if isinstance(event, ev.Bounced):
            return f"{card} vanishes from {self._grid(event.grid)}."
        return f"{card} dies" + ("." if event.because == "fight" else f", as {who}'s hand is full.")

    @line.register
    def _extra(self, event: ev.Echoed | ev.Readied | ev.Declined) -> str:
        card = self._card(event.card)
        if isinstance(event, ev.Declined):
            return f"{_who(event.seat)} chooses nobody for {card}."
        return f"{card} echoes." if isinstance(event, ev.Echoed) else f"{card} may attack again."


def _who(seat: int) -> str:
    return COLOURS[seat].title()


def _force(blow: ev.Blow) -> str:
    return f"ATK {blow.atk}" + (f" (+{blow.rally} from friends)" if blow.rally else "")
