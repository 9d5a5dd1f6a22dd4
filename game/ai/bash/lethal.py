"""The search for a turn that wins at once, whatever it costs."""

from game.ai.bash.reach import Reach
from game.ai.bash.turns import Actions, Searcher
from game.rules.bash.piles import recallable
from game.rules.bash.state import State

_PATIENCE = 4
_CARRYING = frozenset(("swap", "haste", "rove"))
"""Those that can take a mercenary further than its speed."""


def find_lethal(searcher: Searcher, state: State, reach: Reach, width: int) -> Actions | None:
    seat, foe = state.active, 1 - state.active
    if _most_damage(state) < state.sides[foe].health:
        return None
    cards, home = state.cards[seat], state.setup.board.homes[foe]

    def promise(after: State) -> float:
        """Damage done, and damage in reach. Means not yet spent break ties."""
        taken = sum(1 << grid for grid, unit in enumerate(after.units) if unit)
        total = 0.02 * after.coins - after.sides[foe].health
        for grid, unit in enumerate(after.units):
            if unit and unit.seat == seat and unit.can_attack:
                card = cards[unit.card]
                near = unit.can_move and reach.zone(grid, card, taken) >> home & 1
                total += card.atk * (0.9 if near else 0.2 * unit.can_move)
        return total

    lines = searcher.lines(state, promise, width, _PATIENCE)
    outcome = lines[0].state.outcome
    return lines[0].actions if outcome and seat in outcome.winners else None


def _most_damage(state: State) -> int:
    """A generous guess at the most that this turn could deal, to skip hopeless searches."""
    seat, cards, board = state.active, state.cards[state.active], state.setup.board
    hand = [cards[key] for key in state.sides[seat].hand]
    army = {g: cards[u.card] for g, u in enumerate(state.units) if u and u.seat == seat}
    own = [*hand, *army.values()]
    far = board.distances[board.homes[1 - seat]]
    if "recall" in state.setup.effects:
        own += [cards[key] for _, key in recallable(state, seat)]
    anywhere = state.pending or any(not _CARRYING.isdisjoint(card.powers) for card in own)
    hitters = [
        card for grid, card in army.items() if anywhere or far[grid] <= card.speed + card.range
    ]
    hitters += [card for card in own if "charge" in card.powers]
    rally = sum(card.powers.get("rally", 0) for card in own)
    effects = sum(2 * card.powers.get("damage", 0) for card in own)
    bonuses = sum(
        card.powers.get("flank", 0) + card.powers.get("advance", 0) * max(far.values())
        for card in hitters
    )
    return sum(card.atk + rally for card in hitters) + bonuses + effects
