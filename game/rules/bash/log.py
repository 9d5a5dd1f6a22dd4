"""The line that the log gives to each event."""

from collections.abc import Sequence
from functools import singledispatchmethod

from game.rules.bash import events as ev
from game.rules.bash.cards import Effect
from game.rules.bash.state import KNOCKOUT, Setup
from game.rules.house import MomentCame
from game.rules.phrases import capitalised, count, listed

_PILES: dict[ev.Pile, str] = {
    "hand": "goes to {} hand",
    "top": "goes on top of {} deck",
    "bottom": "goes under {} deck",
}
_DEATHS: dict[ev.Cause, str] = {
    "full_hand": "dies, as {} hand is full",
    "crushed": "has nowhere to go, and is crushed",
}
_SHIFTS: dict[Effect, str] = {"push": "pushes", "pull": "pulls", "shove": "knocks"}


class Log:
    """Words each kind of event."""

    def __init__(self, setup: Setup, names: Sequence[str], you: Sequence[bool]) -> None:
        self._setup, self._names, self._you = setup, names, you

    def _does(self, seat: int, verb: str) -> str:
        return f"You {verb}" if self._you[seat] else f"{self._names[seat]} {verb}s"

    def _whom(self, seat: int) -> str:
        return "you" if self._you[seat] else self._names[seat]

    def _whose(self, seat: int) -> str:
        return "your" if self._you[seat] else f"{self._names[seat]}'s"

    def _card(self, key: str) -> str:
        return self._setup.name_of(key)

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
        late = f"after turn {self._setup.last_turn}"
        if not event.result.winners:
            return f"It is a draw {late}."
        how = "by a knockout" if event.result.cause == KNOCKOUT else late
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
        return f"{card} {_DEATHS.get(event.because, 'dies').format(whose)}."

    @line.register
    def _suffer(self, event: ev.Shifted | ev.Stunned) -> str:
        by, card = self._card(event.by), self._card(event.card)
        if isinstance(event, ev.Stunned):
            return f"{by} stuns {card}, who will miss a turn."
        return f"{by} {_SHIFTS[event.how]} {card} to {self._grid(event.to)}."

    @line.register
    def _strike(self, event: ev.Struck) -> str:
        verb = "blasts" if event.how == "blast" else "ambushes"
        whom = listed(self._card(hit.card) for hit in event.hits)
        return f"{self._card(event.by)} {verb} {whom} with ATK {event.atk}."

    @line.register
    def _toll(self, event: ev.Tolled) -> str:
        price = count(event.paid, "coin")
        return f"{self._does(event.seat, 'pay')} {self._card(event.card)} a toll of {price}."

    @line.register
    def _fetch(self, event: ev.Fetched) -> str:
        where = "into {} hand" if event.pile == "hand" else "on top of {} deck"
        by, card = self._card(event.by), self._card(event.card)
        return f"{by} puts {card} {where.format(self._whose(event.seat))}."

    @line.register
    def _moment(self, event: MomentCame) -> str:
        return f"The house rules change for {self._whom(event.seat)}."

    @line.register
    def _extra(self, event: ev.Echoed | ev.Readied | ev.MoveRegained | ev.Declined) -> str:
        card = self._card(event.card)
        if isinstance(event, ev.Declined):
            return f"{self._does(event.seat, 'decline')} the effect of {card}."
        if isinstance(event, ev.MoveRegained):
            return f"{card} may move again."
        return f"{card} echoes." if isinstance(event, ev.Echoed) else f"{card} may attack again."


def _force(blow: ev.Blow) -> str:
    return f"ATK {blow.atk}" + (f" (+{blow.rally} for position)" if blow.rally else "")
