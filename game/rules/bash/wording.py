"""Card text and log lines, made from data so that they cannot disagree with play."""

from collections.abc import Sequence
from functools import singledispatchmethod

from game.rules.bash import events as ev
from game.rules.bash.cards import Card, Effect, Trigger
from game.rules.bash.state import KNOCKOUT, LAST_TURN, Pending, Setup
from game.rules.phrases import capitalised, count, sentence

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
    "hand": "goes to {} hand",
    "top": "goes on top of {} deck",
    "bottom": "goes under {} deck",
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


def log_line(setup: Setup, event: ev.AnyEvent, names: Sequence[str]) -> str:
    """A seat named "You" is spoken to."""
    return _Log(setup, names).line(event)


class _Log:
    """Words each event as a line of the log."""

    def __init__(self, setup: Setup, names: Sequence[str]) -> None:
        self._setup, self._names = setup, names

    def _is_you(self, seat: int) -> bool:
        return self._names[seat] == "You"

    def _does(self, seat: int, verb: str) -> str:
        return f"{self._names[seat]} {verb}" + "s" * (not self._is_you(seat))

    def _whom(self, seat: int) -> str:
        return "you" if self._is_you(seat) else self._names[seat]

    def _whose(self, seat: int) -> str:
        return "your" if self._is_you(seat) else f"{self._names[seat]}'s"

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
            coins = count(event.coins, "coin")
            return f"Turn {event.turn}: {self._does(event.seat, 'take')} {coins}."
        if isinstance(event, ev.TurnEnded):
            spare = f", returning {count(event.spare, 'coin')}" if event.spare else ""
            return f"{self._does(event.seat, 'end')} the turn{spare}."
        how = "by a knockout" if event.result.cause == KNOCKOUT else f"after turn {LAST_TURN}"
        return f"{self._does(event.result.winners[0], 'win')} {how}."

    @line.register
    def _draw(self, event: ev.Drew | ev.DrewSecret | ev.DrewUnseen | ev.DrewNothing) -> str:
        if isinstance(event, ev.DrewNothing):
            why = "hand is full" if event.because == "full_hand" else "deck is empty"
            return f"{capitalised(self._whose(event.seat))} {why}, so no card is drawn."
        card = "a card" if isinstance(event, ev.DrewUnseen) else self._card(event.card)
        return f"{self._does(event.seat, 'draw')} {card}."

    @line.register
    def _play(self, event: ev.Played) -> str:
        card, price = self._card(event.card), count(event.paid, "coin")
        if event.grid is None:
            return f"{self._does(event.seat, 'cast')} {card} for {price}."
        return f"{self._does(event.seat, 'hire')} {card} on {self._grid(event.grid)} for {price}."

    @line.register
    def _amount(self, event: ev.CoinsGained | ev.Damaged | ev.Healed) -> str:
        card, who = self._card(event.card), self._whom(event.seat)
        if isinstance(event, ev.CoinsGained):
            return f"{card} gives {who} {count(event.gained, 'coin')}."
        if isinstance(event, ev.Damaged):
            return f"{self._does(event.seat, 'lose')} {event.lost} health to {card}."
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
        target = self._card(event.defender) if event.defender else self._whom(1 - event.seat)
        line = f"{self._card(event.blow.card)} attacks {target} with {_force(event.blow)}."
        if event.counter:
            return f"{line} {target} strikes back with {_force(event.counter)}."
        return f"{line} {target} cannot reach to strike back." if event.defender else line

    @line.register
    def _leave(self, event: ev.Died | ev.Bounced | ev.Stowed) -> str:
        card, whose = self._card(event.card), self._whose(event.seat)
        if isinstance(event, ev.Stowed):
            return f"{card} {_PILES[event.pile].format(whose)}."
        if isinstance(event, ev.Bounced):
            return f"{card} vanishes from {self._grid(event.grid)}."
        return f"{card} dies" + ("." if event.because == "fight" else f", as {whose} hand is full.")

    @line.register
    def _extra(self, event: ev.Echoed | ev.Readied | ev.Declined) -> str:
        card = self._card(event.card)
        if isinstance(event, ev.Declined):
            return f"{self._does(event.seat, 'choose')} nobody for {card}."
        return f"{card} echoes." if isinstance(event, ev.Echoed) else f"{card} may attack again."


def _force(blow: ev.Blow) -> str:
    return f"ATK {blow.atk}" + (f" (+{blow.rally} from friends)" if blow.rally else "")
