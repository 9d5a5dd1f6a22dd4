"""What would happen if the grid that is pointed at were chosen."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.bash import events as ev
from game.rules.bash.actions import DECLINE, AnyAction, Attack, Move
from game.rules.bash.aims import aims
from game.rules.bash.previews import Forecast, forecast, reach
from game.rules.bash.state import Unit, View
from game.rules.bash.wording import aim_verb
from game.rules.phrases import listed, sentence
from game.scenes.bash.held import Held, Offers
from game.ui.markup import ICON

SHIFTED = {"push": "Pushed", "pull": "Pulled", "shove": "Knocked"}
_MOST_NAMED = 4


class Outlook(NamedTuple):
    words: str = ""
    deaths: tuple[int, ...] = ()
    survivors: tuple[int, ...] = ()
    """Those who would take a blow and live."""
    health: tuple[int, int] = (0, 0)
    """The change to each noble's."""
    lunge_ends: int | None = None
    fates: tuple[tuple[int, str], ...] = ()
    """A word for each grid on which something else would happen."""
    landings: tuple[tuple[int, Unit], ...] = ()
    """Where a mercenary would be sent, or could then be."""


def outlook(view: View, held: Held, offers: Offers, grid: int | None) -> Outlook:
    if grid is None:
        return Outlook()
    if (actions := offers.get(grid)) and (told := forecast(view, actions[0])):
        seen = read(view, told)
        return seen._replace(lunge_ends=None) if ends_differ(view, actions) else seen
    if held.unit is None or held.lunge_at is not None:
        return Outlook()
    for stand in reach(view, held.unit).after_moving.get(grid, ()):
        first: list[AnyAction] = [Move(held.unit, stand)]
        while (moved := forecast(view, *first)) and moved.after.pending:
            first.append(DECLINE)
        if fought := forecast(view, *first, Attack(stand, grid)):
            seen, name = read(view, fought), view.setup.board.grids[stand].name
            return seen._replace(words=f"Move to {name} first. {seen.words}")
    return Outlook()


def ends_differ(view: View, lunges: Sequence[AnyAction]) -> bool:
    """Whether it matters which way in is taken."""
    told = filter(None, (forecast(view, way) for way in lunges))
    return len({(each.lunge_ends, each.after.coins) for each in told}) > 1


def read(view: View, told: Forecast) -> Outlook:
    red, blue = (b.health - a.health for a, b in zip(view.sides, told.after.sides, strict=True))
    words = [foretell(view, event) for event in told.events]
    fates = [fate for event in told.events if (fate := _fate(event))]
    shifts = (event for event in told.events if isinstance(event, ev.Shifted))
    landings = [(event.to, Unit(event.card, event.seat)) for event in shifts]
    pending = told.after.pending
    if pending and pending.target is not None and (unit := told.after.units[pending.target]):
        grids = aims(told.after, pending)
        names = listed((view.setup.board.grids[grid].name for grid in grids), "or")
        where = names if len(grids) <= _MOST_NAMED else f"one of {len(grids)} grids"
        verb = f"{'then ' * any(words)}{aim_verb(pending.effect)}"
        words.append(sentence(f"{verb} {view.setup.name_of(unit.card)} to {where}"))
        fates.append((pending.target, SHIFTED[pending.effect]))
        landings += [(grid, unit) for grid in grids]
    elif pending and pending.effect == "fetch":
        words.append("Then you may choose your next draw.")
    elif pending:
        words.append(f"Then you may choose whom to {aim_verb(pending.effect)}.")
    return Outlook(
        " ".join(filter(None, words)),
        told.deaths,
        told.survivors,
        (red, blue),
        told.lunge_ends,
        tuple(fates),
        tuple(landings),
    )


def _fate(event: ev.AnyEvent) -> tuple[int, str] | None:
    match event:
        case ev.Shifted(grid=grid, how=how):
            return grid, SHIFTED[how]
        case ev.Stunned(grid=grid):
            return grid, "Stunned"
        case ev.Bounced(grid=grid):
            return grid, "Leaves"
        case ev.Died(grid=grid, because="crushed"):
            return grid, "Crushed"
        case ev.Tolled(grid=grid, paid=paid):
            return grid, f"Toll {paid}{ICON.gold}"
    return None


def foretell(view: View, event: ev.AnyEvent) -> str:
    name = view.setup.name_of

    def blow(atk: int, seat: int, victim: str, *, kills: bool) -> str:
        figures = f"{ICON.attack}{atk} on {ICON.barrier}{view.cards[seat][victim].defence}"
        return f"{name(victim)} {'dies' if kills else 'lives'}: {figures}."

    match event:
        case ev.Attacked(seat, _, _, str(defender), first, counter):
            back = "It cannot strike back."
            back = blow(counter.atk, seat, first.card, kills=counter.kills) if counter else back
            return f"{blow(first.atk, 1 - seat, defender, kills=first.kills)}\n{back}"
        case ev.Struck(by, _, how, atk, hits):
            blows = (blow(atk, hit.seat, hit.card, kills=hit.kills) for hit in hits)
            return f"{name(by)} {'blasts' if how == 'blast' else 'ambushes'}! {' '.join(blows)}"
        case ev.Damaged(seat, lost=lost):
            return f"{'You lose' if seat == view.seat else 'Their noble loses'} {lost}."
        case ev.Healed(seat, gained=gained):
            return f"{'You heal' if seat == view.seat else 'Their noble heals'} {gained}."
        case ev.CoinsGained(gained=gained):
            return f"You gain {gained} {ICON.gold}."
        case ev.Tolled(paid=paid):
            return f"You pay a toll of {paid} {ICON.gold}."
        case ev.Echoed():
            return "\nIt echoes."
        case ev.Ended(result):
            return "You win!" if view.seat in result.winners else "You lose the game!"
    return _foretell_of_a_card(view, event)


def _foretell_of_a_card(view: View, event: ev.AnyEvent) -> str:
    name = view.setup.name_of
    match event:
        case ev.Bounced(card=card):
            return f"{name(card)} leaves the map."
        case ev.Died(card=card, because="full_hand"):
            return f"{name(card)} dies, as its owner's hand is full."
        case ev.Died(card=card, because="crushed"):
            return f"With nowhere to be pushed, {name(card)} is crushed."
        case ev.Swapped(card=card, other=other):
            return f"{name(card)} swaps with {name(other)}."
        case ev.Shifted(card=card, to=to, how=how):
            return f"{name(card)} is {SHIFTED[how].lower()} to {view.setup.board.grids[to].name}."
        case ev.Stunned(card=card):
            return f"{name(card)} misses its next turn."
        case ev.MoveRegained(card=card):
            return f"{name(card)} may move again."
        case ev.Fetched(seat, card, pile=pile) | ev.Stowed(seat, card, pile):
            return _whither(view, seat, card, pile)
    return ""


def _whither(view: View, seat: int, card: str, pile: ev.Pile) -> str:
    """Nothing is said of a card that goes under its own deck, as most do."""
    had = any(unit and (unit.card, unit.seat) == (card, seat) for unit in view.units)
    if pile == "bottom" and (had or view.setup.cards[card].is_spell):
        return ""
    where = {"hand": "to {} hand", "top": "on top of {} deck", "bottom": "under {} deck"}[pile]
    whose = "your" if seat == view.seat else "their"
    return f"{view.setup.name_of(card)} goes {where.format(whose)}."
