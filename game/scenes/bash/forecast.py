"""What a move would do, what the foe could do, and what may be drawn."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.bash import events as ev
from game.rules.bash.actions import AnyAction, Attack, Hire, Move
from game.rules.bash.odds import next_draw
from game.rules.bash.previews import Forecast, forecast, reach, threats
from game.rules.bash.state import HAND_LIMIT, LAST_TURN, TURN_COINS, View
from game.rules.bash.statics import cost_of
from game.rules.phrases import percent
from game.scenes.bash.held import Held, Offers
from game.ui.markup import ICON


class Outlook(NamedTuple):
    """What would happen if the grid that is pointed at were chosen."""

    words: str = ""
    deaths: tuple[int, ...] = ()
    survivors: tuple[int, ...] = ()
    """Those who would take a blow and live."""
    health: tuple[int, int] = (0, 0)
    """The change to each noble's."""
    lunge_ends: int | None = None


def outlook(view: View, held: Held, offers: Offers, grid: int | None) -> Outlook:
    if grid is None:
        return Outlook()
    if (actions := offers.get(grid)) and (told := forecast(view, actions[0])):
        seen = _read(view, told, held.unit)
        return seen._replace(lunge_ends=None) if ends_differ(view, actions) else seen
    if held.unit is None or held.lunge_at is not None:
        return Outlook()
    for stand in reach(view, held.unit).after_moving.get(grid, ()):
        moved = forecast(view, Move(held.unit, stand))
        if moved and (fought := forecast(moved.after, Attack(stand, grid))):
            deaths = tuple(held.unit if dead == stand else dead for dead in fought.deaths)
            seen = _read(view, replace(fought, deaths=deaths), held.unit)
            name = view.setup.board.grids[stand].name
            return seen._replace(words=f"Move to {name} first. {seen.words}")
    return Outlook()


def ends_differ(view: View, lunges: Sequence[AnyAction]) -> bool:
    """Whether it matters which way in is taken."""
    return len({told.lunge_ends for way in lunges if (told := forecast(view, way))}) > 1


def _read(view: View, told: Forecast, attacker: int | None) -> Outlook:
    struck: list[int | None] = []
    for event in told.events:
        if isinstance(event, ev.Attacked) and event.defender:
            struck += [event.target, attacker if event.counter else None]
    red, blue = (b.health - a.health for a, b in zip(view.sides, told.after.sides, strict=True))
    return Outlook(
        " ".join(filter(None, (_foretell(view, event) for event in told.events))),
        told.deaths,
        tuple(grid for grid in struck if grid is not None and grid not in told.deaths),
        (red, blue),
        told.lunge_ends,
    )


def _foretell(view: View, event: ev.AnyEvent) -> str:
    cards = view.setup.cards

    def blow(struck: ev.Blow, victim: str) -> str:
        fate = "dies" if struck.kills else "lives"
        card = cards[victim]
        return f"{card.name} {fate}: {ICON.attack}{struck.atk} on {ICON.barrier}{card.defence}."

    match event:
        case ev.Attacked(defender=str(defender), blow=first, counter=counter):
            back = blow(counter, first.card) if counter else "It cannot strike back."
            return f"{blow(first, defender)}\n{back}"
        case ev.Damaged(seat, lost=lost):
            return f"{'You lose' if seat == view.seat else 'Their noble loses'} {lost}."
        case ev.Healed(seat, gained=gained):
            return f"{'You heal' if seat == view.seat else 'Their noble heals'} {gained}."
        case ev.CoinsGained(gained=gained):
            return f"You gain {gained} {ICON.gold}."
        case ev.Echoed():
            return "\nIt echoes."
        case ev.Bounced(card=card):
            return f"{cards[card].name} leaves the map."
        case ev.Died(card=card, because="full_hand"):
            return f"{cards[card].name} dies, as its owner's hand is full."
        case ev.Swapped(card=card, other=other):
            return f"{cards[card].name} swaps with {cards[other].name}."
        case ev.Ended(result):
            return "You win!" if view.seat in result.winners else "You lose the game!"
    return ""


def draws(view: View) -> dict[str, Fraction]:
    """The chance of each card that the viewer may draw next, as things stand."""
    return next_draw(view) if _has_turn_to_come(view) else {}


def draw_odds(view: View) -> str:
    """A line for each of `draws`, or why there is none (CSB-4)."""
    if not _has_turn_to_come(view):
        return "No turn to come"
    if not (chances := draws(view).items()):
        return "Hand full: no draw" if len(view.hand) == HAND_LIMIT else "Deck empty: no draw"
    return "\n".join(f"{percent(chance)} {view.setup.cards[key].name}" for key, chance in chances)


def _has_turn_to_come(view: View) -> bool:
    return not view.outcome and view.turn + (2 if view.active == view.seat else 1) <= LAST_TURN


def tax(view: View, card: str) -> int:
    """What the foe adds to the price of a card in the viewer's hand."""
    return cost_of(view, view.seat, view.setup.cards[card]) - view.setup.cards[card].cost


def waste(view: View, legal: Sequence[AnyAction]) -> str:
    """What ending the turn now would plainly throw away."""
    for action in legal:
        if isinstance(action, Attack) and action.target in view.setup.board.homes:
            if (told := forecast(view, action)) and any(_read(view, told, action.grid).health):
                return f"{view.card_on(action.grid).name} can still hit their noble."
        elif isinstance(action, Hire) and view.coins >= TURN_COINS:
            return f"You still have {view.coins} coins to hire with, and spare coins are lost."
    return ""


def threat_words(view: View, marked: Collection[int], grid: int | None) -> str:
    if not marked:
        return "No foe that you know of could attack alone next turn."
    if grid is None or grid not in marked:
        return "Each mark is the hardest blow that one foe you know of could land there next turn."
    cards = view.setup.cards
    names = [cards[t.card].name + " from the hand" * (t.grid is None) for t in threats(view)[grid]]
    return f"Threatened by {', '.join(names[:4])}{' and more' * (len(names) > 4)}."
