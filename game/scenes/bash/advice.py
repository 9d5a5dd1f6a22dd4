"""What the table tells a person: what to do next, and what would come of it."""

from typing import TYPE_CHECKING, NamedTuple

from game.rules.bash import events as ev
from game.rules.bash.actions import Attack, Move
from game.rules.bash.odds import next_draw
from game.rules.bash.previews import Forecast, forecast, reach
from game.rules.bash.refusals import why_not_play
from game.rules.bash.state import HAND_LIMIT, View
from game.rules.bash.wording import prompt
from game.rules.phrases import percent
from game.ui.palette import CREAM, GILT, LEGAL, WARNING

if TYPE_CHECKING:
    from game.scenes.bash.table import BashTable

_MISSED = "\nThe log ([L]) shows what you missed."


class Outlook(NamedTuple):
    """What would happen if the grid that is pointed at were chosen."""

    words: str = ""
    deaths: tuple[int, ...] = ()
    survivors: tuple[int, ...] = ()
    """Those who would take a blow and live."""
    health: tuple[int, int] = (0, 0)
    """The change to each noble's."""
    lunge_ends: int | None = None


def outlook(table: "BashTable") -> Outlook:
    view, hands, grid = table.view, table.choosing, table.pointed_grid
    if grid is None or not table.legal:
        return Outlook()
    if actions := hands.offers().get(grid):
        told = [outcome for action in actions if (outcome := forecast(view, action))]
        seen = _read(view, told[0], hands.unit)
        unsettled = len({outcome.lunge_ends for outcome in told}) > 1
        return seen._replace(lunge_ends=None) if unsettled else seen
    if hands.unit is None or hands.lunge_at is not None:
        return Outlook()
    for stand in reach(view, hands.unit).after_moving.get(grid, ()):
        moved = forecast(view, Move(hands.unit, stand))
        if moved and (fought := forecast(moved.after, Attack(stand, grid))):
            seen = _read(view, fought, hands.unit)
            first = f"Move to {view.setup.board.grids[stand].name} first. {seen.words}"
            deaths = tuple(hands.unit if dead == stand else dead for dead in seen.deaths)
            living = tuple(grid for grid in seen.survivors if grid not in deaths)
            return seen._replace(words=first, deaths=deaths, survivors=living)
    return Outlook()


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
        return f"{card.name} {fate}: {{attack}}{struck.atk} on {{barrier}}{card.defence}."

    match event:
        case ev.Attacked(defender=str(defender), blow=first, counter=counter):
            back = blow(counter, first.card) if counter else "It cannot strike back."
            return f"{blow(first, defender)}\n{back}"
        case ev.Damaged(seat, lost=lost):
            return f"{'You lose' if seat == view.seat else 'Their noble loses'} {lost}."
        case ev.Healed(seat, gained=gained):
            return f"{'You heal' if seat == view.seat else 'Their noble heals'} {gained}."
        case ev.CoinsGained(gained=gained):
            return f"You gain {gained} {{gold}}."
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


def draw_odds(view: View) -> str:
    """A line for each card that the viewer may draw next, or why there is none (CSB-4)."""
    if not (chances := next_draw(view).items()):
        return "Hand full: no draw" if len(view.hand) == HAND_LIMIT else "Deck empty: no draw"
    return "\n".join(f"{percent(chance)} {view.setup.cards[key].name}" for key, chance in chances)


def hint(table: "BashTable", seen: Outlook) -> tuple[str, str]:
    """What to do next, and its colour."""
    view, hands = table.view, table.choosing
    if hands.complaint:
        return hands.complaint, WARNING
    if hands.warned:
        return f"{hands.waste()} Press again to end the turn.", GILT
    if seen.words:
        return seen.words, CREAM
    if view.pending:
        return prompt(view.setup, view.pending), LEGAL
    if hands.holding:
        return _holding(table)
    if table.pointed_card and (refusal := why_not_play(view, table.pointed_card.id)):
        return refusal.reason, GILT
    if table.shows_threats:
        return _threatened(table), CREAM
    steps = ["drag a glowing card on to the map"] * bool(hands.playable())
    steps += ["pick a glowing mercenary to move or attack"] * bool(hands.ready_units())
    if not steps:
        return "Nothing is left to do. Press End turn.", LEGAL
    looked_away = table.is_human(1 - view.seat) and view.turn > 1 and not table.undoable()
    return (
        f"{', or '.join(steps).capitalize()}." + table.spell(_MISSED) * looked_away,
        CREAM,
    )


def _holding(table: "BashTable") -> tuple[str, str]:
    view, hands = table.view, table.choosing
    if hands.card:
        card = view.setup.cards[hands.card.id]
        if refusal := why_not_play(view, card.id):
            return refusal.reason, WARNING
        if card.is_spell:
            return f"Aim {card.name} at a lit target.", LEGAL
        return f"Put {card.name} on a lit grid.", LEGAL
    assert hands.unit is not None
    name = hands.card_on(hands.unit).name
    if hands.lunge_at is not None:
        return f"Choose the grid that {name} lunges from. It steps back there afterwards.", LEGAL
    kinds = {type(action) for actions in hands.offers().values() for action in actions}
    steps = ["move to a {down} grid"] * (Move in kinds) + ["attack a {attack} target"] * (
        Attack in kinds
    )
    return f"{name} can {', or '.join(steps)}.", LEGAL


def _threatened(table: "BashTable") -> str:
    threats, cards = table.threats, table.view.setup.cards
    if not threats:
        return "The foe threatens no grid next turn."
    if table.pointed_grid is None or table.pointed_grid not in threats:
        return "The foe could attack the marked grids next turn. Each shows its hardest blow."
    names = [
        cards[t.card].name + " from the hand" * (t.grid is None)
        for t in threats[table.pointed_grid]
    ]
    return f"Threatened by {', '.join(names[:4])}{' and more' * (len(names) > 4)}."
