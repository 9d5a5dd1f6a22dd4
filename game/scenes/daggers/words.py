"""What the table says: chances, the log and the ending."""

from game.rules.contract import Result
from game.rules.daggers import events as told
from game.rules.daggers import wording
from game.rules.daggers.dice import hit_chance
from game.rules.daggers.odds import coming_rp, odds
from game.rules.daggers.state import LAST_ROUND, Hold, Move, View
from game.rules.phrases import percent

_UNLOGGED = told.Picked | told.Committed | told.Locked | told.Ended
"""Secrets stay out of the log, since the reveal tells them to both."""


def names(view: View) -> list[str]:
    """The two gangsters, told apart by their scarves if they are the same one."""
    red, blue = (view.gangster(seat).name for seat in (0, 1))
    return ["Red", "Blue"] if red == blue else [red, blue]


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


def log_line(event: told.AnyEvent, view: View) -> str | None:
    if isinstance(event, _UNLOGGED):
        return None
    heading = "#" * isinstance(event, told.DuelBegan | told.RoundBegan)
    line = wording.sentence(event, view.setup, names(view))
    return heading + line.removesuffix("." * bool(heading))


def ending(result: Result, view: View) -> str:
    winner = result.winners[0]
    victor, loser = names(view)[winner], names(view)[1 - winner]
    how = (
        f"{loser} falls"
        if result.cause == "fall"
        else f"Round {LAST_ROUND} ends with both standing"
    )
    score = f"{view.sides[winner].wins} to {view.sides[1 - winner].wins}"
    return f"{how}, and {victor} takes the match {score}."
