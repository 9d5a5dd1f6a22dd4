"""What the Crystal Clash table says: the log, the endings and the forecast."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.rules.contract import Event, Result
from game.rules.crystal.cards import Deck
from game.rules.crystal.events import (
    Charged,
    Gained,
    Levelled,
    Phase,
    PhaseBegan,
    Revealed,
    RoundBegan,
    Stat,
    Struck,
    Tricked,
)
from game.rules.crystal.play import forecast
from game.rules.crystal.state import CLOSING_TIME, LAST_ORDERS, Assign, Dice, View

STAT_ICONS: dict[Stat, str] = {
    "health": "heart",
    "barrier": "barrier",
    "gold": "gold",
    "energy": "energy",
}
PHASES: dict[Phase, tuple[str, str]] = {
    "gold": ("Gold", "Members bring in gold, and new dice are bought."),
    "barrier": ("Barrier", "Members raise barrier and heal."),
    "attack": ("Party attack", "Members knock down the foe's barrier, drain energy and tax gold."),
    "energy": ("Energy", "Members charge the hero, whose cost is paid as often as it can be."),
    "hero": ("Hero", "Each hero acts once for every payment. Only this can harm a crystal."),
}
_ENDINGS = {
    "both_broken": "Both crystals broke in the same instant.",
    "closing_health": "Closing Time. The healthier crystal takes it.",
    "closing_barrier": "Closing Time, with health level. The higher barrier takes it.",
    "closing_tie": "Closing Time, with health and barrier level.",
}


def added(dice: Dice) -> str:
    return "+".join(map(str, dice))


def countdown(number: int) -> str:
    if number < LAST_ORDERS:
        return f"Last Orders in {LAST_ORDERS - number}"
    return (
        f"Closing Time in {CLOSING_TIME - number}" if number < CLOSING_TIME else "The final round"
    )


class Narrator:
    def __init__(self, names: Sequence[str], decks: Sequence[Deck]) -> None:
        self._names, self._decks = names, decks

    def whose(self, seat: int) -> str:
        return "Your" if self._names[seat] == "You" else f"{self._names[seat]}'s"

    def line(self, event: Event) -> str | None:
        match event:
            case RoundBegan(number, rolls):
                pairs = zip(self._names, rolls, strict=True)
                rolled = "; ".join(
                    f"{name} rolled {', '.join(map(str, roll))}" for name, roll in pairs
                )
                return f"#Round {number}{': Last Orders' * (number == LAST_ORDERS)}\n{rolled}."
            case Revealed(placed):
                return "\n".join(self._placing(seat, moves) for seat, moves in enumerate(placed))
            case Tricked(seat, member, _, old, new):
                return f"{{die}} {self._card(seat, member)} turns a {old} into a {new}."
            case Gained():
                return self._gain(event)
            case Levelled(seat, paid):
                return f"{{die}} {self.whose(seat)} purse pays {paid} gold for another die."
            case Charged(seat, paid):
                return (
                    f"{{hero}} {self._card(seat, self._decks[seat].hero.id)} takes {paid} energy."
                )
            case Struck():
                return self._blow(event)
        return None

    def ending(self, result: Result, number: int) -> str:
        if result.cause == "crystal_broken":
            return f"{self.whose(1 - result.winners[0])} crystal shattered in round {number}."
        favoured = " A tie goes to the challenger." * bool(result.winners)
        return _ENDINGS[result.cause] + favoured * (result.cause == "closing_tie")

    def _card(self, seat: int, card: str) -> str:
        return f"{self.whose(seat)} {self._decks[seat].card(card).name.removeprefix('The ')}"

    def _placing(self, seat: int, moves: Sequence[Assign]) -> str:
        deck = self._decks[seat]
        listed = ", ".join(f"{added(move.dice)} on {deck.card(move.member).name}" for move in moves)
        return f"{{die}} {self._names[seat]} placed {listed or 'nothing'}."

    def _gain(self, event: Gained) -> str:
        symbol = f"{{{STAT_ICONS[event.stat]}}}"
        if event.card is None:
            return f"{symbol} {self.whose(event.seat)} hero gets 1 energy from Last Orders."
        lost = event.offered - event.gained
        waste = f" ({lost} wasted)" if lost else ""
        giver = self._card(event.seat, event.card)
        return f"{symbol} {giver} gives {event.gained} {event.stat}{waste}."

    def _blow(self, event: Struck) -> str:
        start = f"{{{event.kind}}} {self._card(event.seat, event.card)}"
        if event.kind == "damage" and event.stat == "barrier":
            return f"{start} hits for {event.power}, absorbed by {event.lost} barrier."
        if not event.lost:
            return f"{start} finds no {event.stat} to take."
        if event.stat == "health":
            return f"{start} hits the crystal for {event.lost}."
        verb = {"drain": "drains", "tax": "takes"}.get(event.kind, "knocks down")
        return f"{start} {verb} {event.lost} {event.stat}."


class Yield(NamedTuple):
    """What the viewer's dice would do as they lie, were the foe to place none."""

    by_phase: dict[Phase, str]
    gains: Counter[Stat]
    """From members."""
    foe_loses: Counter[Stat]


def expected(view: View) -> Yield:
    totals: dict[Phase, int] = {}
    gains: Counter[Stat] = Counter()
    foe_loses: Counter[Stat] = Counter()
    phase: Phase = "gold"
    for event in forecast(view):
        match event:
            case PhaseBegan():
                phase = event.phase
            case Gained(seat=view.seat) if phase != "hero":
                totals[phase] = totals.get(phase, 0) + event.gained
                gains[event.stat] += event.gained
            case Struck(seat=view.seat):
                foe_loses[event.stat] += event.lost
                if phase != "hero":
                    totals[phase] = totals.get(phase, 0) + event.lost
            case Charged(seat=view.seat):
                totals["hero"] = totals.get("hero", 0) + 1
    signs = {"attack": "−", "hero": "×"}
    signed = {p: f"{signs.get(p, '+')}{n}" if n else "0" for p, n in totals.items()}
    return Yield(signed, gains, foe_loses)


NO_YIELD = Yield({}, Counter(), Counter())
