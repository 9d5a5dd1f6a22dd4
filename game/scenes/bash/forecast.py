"""What the foe could do, what may be drawn, and what would go to waste."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from game.rules.bash.actions import AnyAction, Attack, Hire
from game.rules.bash.odds import next_draw
from game.rules.bash.previews import forecast, threats
from game.rules.bash.state import HAND_LIMIT, View
from game.rules.bash.statics import cost_of
from game.rules.phrases import percent
from game.scenes.bash.outlook import read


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
    turn = view.turn + (2 if view.active == view.seat else 1)
    return not view.outcome and turn <= view.setup.last_turn


def tax(view: View, card: str) -> int:
    """What the foe adds to the price of a card in the viewer's hand."""
    held = view.cards[view.seat][card]
    return cost_of(view, view.seat, held) - held.cost


def waste(view: View, legal: Sequence[AnyAction]) -> str:
    """What ending the turn now would plainly throw away."""
    for action in legal:
        if isinstance(action, Attack) and action.target in view.setup.board.homes:
            if (told := forecast(view, action)) and any(read(view, told).health):
                return f"{view.card_on(action.grid).name} can still hit their noble."
        elif isinstance(action, Hire) and view.coins >= view.figures(view.seat).coins:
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
