"""The easy and normal bots: a few rules of thumb each, which a person can spot and punish."""

from game.rules.daggers.house import Trigger
from game.rules.daggers.state import Setup, View

# How often each goes against its habit, so that a read is never quite a certainty.
EASY_WHIM = 0.1
NORMAL_WHIM = 0.05


def easy_picks(setup: Setup) -> list[float]:
    """It likes a big Brawl."""
    return [1 + gangster.brawl for gangster in setup.roster.values()]


def normal_picks(setup: Setup) -> list[float]:
    """It likes to last."""
    return [gangster.hp**2 for gangster in setup.roster.values()]


def easy_spend(view: View) -> float:
    """The hothead spends on every chance to attack and none to defend. Hurt, it rushes in.

    It varies only its secret choices, as a person bluffs.
    """
    if view.step in ("interrupt", "again", "attack"):
        return 1.0
    if view.step == "initiative":
        habit = view.own.hp < view.terms(view.seat).figures.hp
    else:
        habit = view.chain[-1] == view.seat
    return 1 - EASY_WHIM if habit else EASY_WHIM


def normal_spend(view: View) -> float:
    """The counter-puncher answers an attack, and boosts when someone may fall or an effect pays."""
    if view.step == "attack":
        return 1.0
    if view.step == "initiative":
        return 1 - NORMAL_WHIM if _pays_to_boost(view, "initiative", "lead") else 0.0
    if view.step == "interrupt":
        habit = not (_pays_to_boost(view, "defence", "dodge") and view.rival.rp >= view.own.rp)
    elif view.step == "again":
        habit = not view.rival.rp
    else:
        attacker = view.chain[-1]
        habit = view.sides[1 - attacker].hp <= view.terms(attacker).figures.wound
        if attacker == view.seat:
            habit |= _pays_to_boost(view, "attack", "hit")
        else:
            habit |= _pays_to_boost(view, "defence", "dodge")
    return 1 - NORMAL_WHIM if habit else NORMAL_WHIM


def _pays_to_boost(view: View, *triggers: Trigger) -> bool:
    return any(
        effect.on in triggers and effect.when in ("boosted", "lone_boost") and effect.do != "slip"
        for _, effect in view.terms(view.seat).effects
    )
