"""Moves the shown view on by one event, so that counters change as the animation reaches them."""

from msgspec.structs import replace

from game.rules.bash import events as ev
from game.rules.bash.state import SeenSide, Unit, View
from game.rules.contract import Event


def follow(view: View, event: Event) -> None:
    """All but who stands where in a fight, which the playback settles as the dust clears."""
    if (seat := getattr(event, "seat", None)) is not None:
        red, blue = (_side(s, event) if n == seat else s for n, s in enumerate(view.sides))
        view.sides = (red, blue)
    units = view.units
    match event:
        case ev.TurnBegan(seat, turn, coins):
            view.active, view.turn, view.coins = seat, turn, coins
        case ev.TurnEnded():
            view.coins, view.units = 0, [unit and Unit(unit.card, unit.seat) for unit in units]
        case ev.CoinsGained(gained=gained):
            view.coins += gained
        case ev.Played(seat, card, paid, grid):
            view.coins -= paid
            if grid is not None:
                ready = view.setup.cards[card].effect == "charge"
                units[grid] = Unit(card, seat, ready, ready)
        case ev.Moved(path=path) if unit := units[path[0]]:
            units[path[0]], units[path[-1]] = None, replace(unit, can_move=False)
        case ev.Swapped(grid=grid, to=to):
            units[grid], units[to] = units[to], units[grid]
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
        case ev.Stowed(card=card, pile="hand"):
            return replace(side, hand=(*hand, card))
        case ev.Stowed(card=card, pile=pile):
            return replace(side, deck=(card, *deck) if pile == "top" else (*deck, card))
    return side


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
