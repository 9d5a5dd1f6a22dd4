"""What the Crystal Clash table says: the log and the endings."""

from collections.abc import Sequence

from game.rules.contract import Event, Result
from game.rules.crystal.events import (
    Charged,
    DiceChanged,
    Gained,
    Grew,
    Levelled,
    Paid,
    Phase,
    Revealed,
    RoundBegan,
    Struck,
    Tricked,
    Woke,
)
from game.rules.crystal.house import LONGEST, Figures
from game.rules.crystal.state import Assign, Dice, View
from game.scenes.crystal.card_words import ICONS, STAT_ICONS
from game.scenes.table.words import Words
from game.ui.markup import HEADING, ICON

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
    "endless": f"Both crystals stood for {LONGEST} rounds.",
    "tie_break": "Nothing else parted them, so the last round's energy and dice decided it.",
}


def added(dice: Dice) -> str:
    return "+".join(map(str, dice))


def countdown(number: int, figures: Figures) -> str:
    if not figures.clock:
        return "No Closing Time"
    if number < figures.last_orders < figures.closing_time:
        return f"Last Orders in {figures.last_orders - number}"
    left = figures.closing_time - number
    return f"Closing Time in {left}" if left else "The final round"


def clock(figures: Figures) -> list[str]:
    """What comes in which round."""
    late = f"Cards that say Late work from round {figures.late}."
    if not figures.clock:
        return [late, f"{ICON.hourglass} After round {LONGEST} the game is drawn."]
    last_orders = (
        f"{ICON.bell} Last Orders, from round {figures.last_orders}: "
        "no barrier or healing, and 1 extra energy a round."
    )
    closing_time = (
        f"{ICON.hourglass} Closing Time, after round {figures.closing_time}: "
        "higher health wins, then higher barrier."
    )
    return [late, last_orders * (figures.last_orders <= figures.closing_time), closing_time]


class CrystalWords(Words[View]):
    """Calls each side by its player's name."""

    def whose(self, seat: int) -> str:
        person = self.match.people[seat]
        return "Your" if person.is_you else f"{person.name}'s"

    def opening(self) -> list[str]:
        first, second = self.match.first_view().sides
        return [self.line(RoundBegan(1, (first.roll, second.roll))) or ""]

    def line(self, event: Event) -> str | None:
        match event:
            case RoundBegan(number, rolls):
                pairs = zip(self.match.people, rolls, strict=True)
                rolled = "; ".join(
                    f"{who.name} rolled {', '.join(map(str, roll))}" for who, roll in pairs
                )
                figures = self.match.view.figures(0)
                called = ": Last Orders" * (figures.clock and number == figures.last_orders)
                return f"{HEADING}Round {number}{called}\n{rolled}."
            case Revealed(placed):
                return "\n".join(self._placing(seat, moves) for seat, moves in enumerate(placed))
            case Tricked(seat, member, _, old, new):
                return f"{ICON.die} {self._card(seat, member)} turns a {old} into a {new}."
        return self._effect(event)

    def _effect(self, event: Event) -> str | None:
        match event:
            case Gained():
                return self._gain(event)
            case Woke(seat, card, member):
                woken = self.match.view.setup.name_of(seat, member)
                return f"{ICON.wake} {self._card(seat, card)} wakes {woken}."
            case Paid(seat, card, stat, price):
                return f"{ICON[STAT_ICONS[stat]]} {self._card(seat, card)} costs {price} {stat}."
            case Grew(seat, card):
                return f"{ICON.grow} {self._card(seat, card)} grows by 1."
            case DiceChanged(seat, card, kind, amount):
                dice = "a die" if amount == 1 else f"{amount} dice"
                deed = {
                    "keep": f"keeps a {amount}",
                    "lend": f"lends {dice}",
                    "jinx": f"jinxes {dice}",
                }
                return f"{ICON[ICONS[kind]]} {self._card(seat, card)} {deed[kind]} for next round."
            case Levelled(seat, paid):
                return f"{ICON.die} {self.whose(seat)} purse pays {paid} gold for another die."
            case Charged(seat, paid):
                hero = self._card(seat, self.match.view.setup.decks[seat].hero.id)
                return f"{ICON.hero} {hero} takes {paid} energy."
            case Struck():
                return self._blow(event)
        return None

    def ending(self, result: Result) -> str:
        if result.cause == "crystal_broken":
            loser = self.whose(1 - result.winners[0])
            return f"{loser} crystal shattered in round {self.match.view.round}."
        favoured = " A tie goes to the challenger." * bool(result.winners)
        return _ENDINGS[result.cause] + favoured * (result.cause == "closing_tie")

    def _card(self, seat: int, card: str) -> str:
        name = self.match.view.setup.name_of(seat, card)
        return f"{self.whose(seat)} {name.removeprefix('The ')}"

    def _placing(self, seat: int, moves: Sequence[Assign]) -> str:
        deck = self.match.view.setup.decks[seat]
        listed = ", ".join(f"{added(move.dice)} on {deck.card(move.member).name}" for move in moves)
        return f"{ICON.die} {self.match.people[seat].name} placed {listed or 'nothing'}."

    def _gain(self, event: Gained) -> str:
        symbol = ICON[STAT_ICONS[event.stat]]
        if event.card is None:
            return f"{symbol} {self.whose(event.seat)} hero gets 1 energy from Last Orders."
        lost = event.offered - event.gained
        waste = f" ({lost} wasted)" if lost else ""
        giver = self._card(event.seat, event.card)
        return f"{symbol} {giver} gives {event.gained} {event.stat}{waste}."

    def _blow(self, event: Struck) -> str:
        start = f"{ICON[event.kind]} {self._card(event.seat, event.card)}"
        if event.kind == "damage" and event.stat == "barrier":
            if self.match.view.figures(event.seat).spill and event.power > event.lost:
                return f"{start} hits for {event.power}, through {event.lost} barrier."
            return f"{start} hits for {event.power}, absorbed by {event.lost} barrier."
        if not event.lost:
            return f"{start} finds no {event.stat} to take."
        if event.stat == "health":
            return f"{start} hits the crystal for {event.lost}."
        verb = {"drain": "drains", "tax": "takes"}.get(event.kind, "knocks down")
        return f"{start} {verb} {event.lost} {event.stat}."
