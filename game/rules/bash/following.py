"""Moves a view on by one event."""

from msgspec.structs import replace

from game.rules.bash import events as ev
from game.rules.bash.state import SeenSide, Unit, View
from game.rules.contract import Event
from game.rules.house import MomentCame


def follow(view: View, event: Event) -> None:
    if (seat := getattr(event, "seat", None)) is not None:
        red, blue = (_side(s, event) if n == seat else s for n, s in enumerate(view.sides))
        view.sides = (red, blue)
    _follow_course(view, event)
    _follow_map(view, event)
    _follow_fight(view.units, event)


def _follow_course(view: View, event: Event) -> None:
    match event:
        case ev.TurnBegan(seat, turn, coins):
            view.active, view.turn, view.coins = seat, turn, coins
        case ev.TurnEnded():
            view.coins = 0
        case ev.CoinsGained(gained=gained):
            view.coins += gained
        case ev.Played(paid=paid) | ev.Tolled(paid=paid):
            view.coins -= paid
        case MomentCame(seat, moment):
            view.note_moments(seat, moment)
        case ev.Ended(result):
            view.outcome = result


def _follow_map(view: View, event: Event) -> None:
    units = view.units
    match event:
        case ev.TurnEnded(seat):
            units[:] = [Unit(u.card, seat) if u and u.seat == seat else u for u in units]
        case ev.Played(seat, card, _, int(grid)):
            ready = "charge" in view.cards[seat][card].powers
            units[grid] = Unit(card, seat, ready, ready)
        case ev.Moved(path=path) if unit := units[path[0]]:
            units[path[0]], units[path[-1]] = None, replace(unit, can_move=False)
        case ev.Swapped(grid=grid, to=to) | ev.Shifted(grid=grid, to=to):
            units[grid], units[to] = units[to], units[grid]
        case ev.Stunned(seat, card, grid):
            units[grid] = Unit(card, seat, can_move=False, can_attack=False)
        case ev.MoveRegained(grid=grid) if unit := units[grid]:
            units[grid] = replace(unit, can_move=True)
        case ev.Bounced(grid=grid):
            units[grid] = None


def _follow_fight(units: list[Unit | None], event: Event) -> None:
    """CSB-12: a grid holds one, so a lunger is off the map until it wins a grid or steps back."""
    match event:
        case ev.Lunged(path=path):
            units[path[0]] = None
        case ev.Attacked(seat, grid, target, _, blow, counter) if grid == target:
            if blow.kills and not (counter and counter.kills):
                units[grid] = Unit(blow.card, seat, can_move=False, can_attack=False)
        case ev.Attacked(grid=grid) if unit := units[grid]:
            units[grid] = replace(unit, can_attack=False)
        case ev.SteppedBack(seat, card, _, to):
            units[to] = Unit(card, seat, can_move=False, can_attack=False)
        case ev.Died(seat, _, grid) if (unit := units[grid]) and unit.seat == seat:
            units[grid] = None
        case ev.Readied(grid=grid) if unit := units[grid]:
            units[grid] = replace(unit, can_attack=True)


def _side(side: SeenSide, event: Event) -> SeenSide:
    hand, deck, secrets = side.hand, side.deck, side.secrets
    match event:
        case ev.Damaged(lost=lost):
            return replace(side, health=side.health - lost)
        case ev.Healed(gained=gained):
            return replace(side, health=side.health + gained)
        case ev.Drew(card=card):
            return replace(side, hand=(*hand, card), deck=deck[1:])
        case ev.DrewSecret() | ev.DrewUnseen():
            drawn = event.card if isinstance(event, ev.DrewSecret) else None
            hand = (*hand[:secrets], drawn, *hand[secrets:])
            return SeenSide(side.health, hand, secrets + 1, deck[1:], _without(side.unseen, drawn))
        case ev.Played(card=card):
            return _played(side, card)
        case ev.Stowed(card=card, pile=pile):
            return _with(side, card, pile)
        case ev.Fetched(_, card, depth, pile):
            unseen = side.unseen if deck[depth] else _without(side.unseen, card)
            rest = replace(side, deck=deck[:depth] + deck[depth + 1 :], unseen=unseen)
            return _with(rest, card, pile)
    return side


def _with(side: SeenSide, card: str, pile: ev.Pile) -> SeenSide:
    if pile == "hand":
        return replace(side, hand=(*side.hand, card))
    return replace(side, deck=(card, *side.deck) if pile == "top" else (*side.deck, card))


def _played(side: SeenSide, card: str) -> SeenSide:
    """A known copy goes before a secret one, as in the rules."""
    shown = card if card in side.hand else None
    index = max(n for n, held in enumerate(side.hand) if held == shown)
    return replace(
        side,
        hand=side.hand[:index] + side.hand[index + 1 :],
        secrets=side.secrets - (index < side.secrets),
        unseen=side.unseen if shown else _without(side.unseen, card),
    )


def _without(cards: tuple[str, ...], card: str | None) -> tuple[str, ...]:
    return tuple(other for other in cards if other != card)
