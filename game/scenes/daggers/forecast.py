"""What an answer would lead to."""

from game.rules.daggers import wording
from game.rules.daggers.dice import hit_chance
from game.rules.daggers.odds import coming_rp, odds
from game.rules.daggers.state import LAST_ROUND, Hold, Move, View
from game.rules.phrases import percent


def prospects(view: View, move: Move) -> tuple[str, ...]:
    """What an answer leads to: the exact chance, and the chance against a boost."""
    found = odds(view, move)
    if found is None and view.first == view.seat:
        return f"Keep {view.own.rp} RP", "to interrupt or defend"
    if found is None:
        return "End the round", "Time is up" if view.duel_round == LAST_ROUND else "Top-Up follows"
    plain = f"{percent(found.chance)} {wording.AIMS[found.of]}"
    if found.if_rival_boosts is None:
        return plain, "They cannot boost"
    return plain, f"{percent(found.if_rival_boosts)} if they boost"


def consequence(view: View, move: Move) -> str:
    """What the answer does to the RP of an activation still to come."""
    coming = coming_rp(view, view.seat, spending=not isinstance(move, Hold))
    return "" if coming is None else f"You would then activate with {coming} RP."


def threat(view: View, boosts: tuple[bool, bool]) -> str:
    """The chance of the attack that now stands."""
    attacker = view.chain[-1]
    brawl, reflex = view.gangster(attacker).brawl, view.gangster(1 - attacker).reflex
    return f"{percent(hit_chance(brawl, reflex, boosts[attacker], boosts[1 - attacker]))} to hit"
