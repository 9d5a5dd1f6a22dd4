"""What an answer would lead to."""

from game.rules.daggers import wording
from game.rules.daggers.house import WOUND, Source
from game.rules.daggers.odds import (
    Case,
    coming_rp,
    is_good_for,
    may_fire,
    odds,
    standing_chance,
    wounds,
)
from game.rules.daggers.play import HOLD, SPENDS
from game.rules.daggers.resolution import Boosts
from game.rules.daggers.state import Hold, Move, View
from game.rules.phrases import percent
from game.scenes.daggers.words import effect_line
from game.ui.markup import ICON

_ATTACK_ENDS = ("it misses", "it hits")


def prospects(view: View, move: Move) -> tuple[str, ...]:
    """What an answer leads to: the exact chance, and the chance against a boost."""
    found = odds(view, move)
    if found is None and view.first == view.seat:
        return f"Keep {view.own.rp} RP", "to interrupt or defend"
    if found is None:
        is_last = view.duel_round == view.setup.last_round
        return "End the round", "Time is up" if is_last else "Top-Up follows"
    stakes = [f" for {hp}" * (hp != WOUND) for hp in wounds(view, move)] or [""]
    plain = f"{percent(found.chance)} {wording.AIMS[found.of]}{stakes[0]}"
    if found.if_rival_boosts is None:
        return plain, "They cannot boost"
    return plain, f"{percent(found.if_rival_boosts)}{stakes[-1]} if they boost"


def tag(view: View, move: Move) -> tuple[str, bool] | None:
    """The name of what an answer may set off, and whether that is to the viewer's good.

    What the other answer would set off too comes last, and a sure thing after what is at stake.
    """
    other = SPENDS[view.step] if isinstance(move, Hold) else HOLD
    shared: set[tuple[int, Source]] = {(e.seat, e.source) for e in may_fire(view, other)}
    cases = may_fire(view, move)
    fired = sorted(cases, key=lambda e: ((e.seat, e.source) in shared, not _if(view, cases[e])))
    if not fired:
        return None
    return view.name_of(fired[0].seat, fired[0].source), is_good_for(view.seat, fired[0])


def effects(view: View, move: Move) -> list[str]:
    """All that an answer may set off, each with what must happen first."""
    return [
        f"{ICON.star if is_good_for(view.seat, e) else ICON.skull} "
        f"{_if(view, cases)}{effect_line(view, e)}"
        for e, cases in may_fire(view, move).items()
    ]


def _if(view: View, cases: set[Case]) -> str:
    """What all the cases have in common. Empty if the roll and the rival's boost do not matter."""
    results, boosts = {case.succeeds for case in cases}, {case.rival_boosts for case in cases}
    ways = ("they go first", "you go first") if view.step == "initiative" else _ATTACK_ENDS
    needs = [ways[results.pop()]] if len(results) == 1 else []
    if len(boosts) == 1 and view.rival.rp:
        needs.insert(0, "they boost" if boosts.pop() else "they do not boost")
    return f"If {' and '.join(needs)}, " if needs else ""


def consequence(view: View, move: Move) -> str:
    """What the answer does to the RP of an activation still to come."""
    coming = coming_rp(view, view.seat, spending=not isinstance(move, Hold))
    return "" if coming is None else f"You would then activate with {coming} RP."


def threat(view: View, boosts: Boosts) -> str:
    """The chance of the attack that now stands."""
    return f"{percent(standing_chance(view, boosts))} to hit"
