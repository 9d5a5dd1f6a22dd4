"""The easy and normal bots: a few rules of thumb each, which a person can spot and punish."""

from game.rules.daggers.state import WOUND, Setup, View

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
    if view.step in ("interrupt", "again"):
        return 1.0
    if view.step == "initiative":
        habit = view.own.hp < view.gangster(view.seat).hp
    else:
        habit = view.chain[-1] == view.seat
    return 1 - EASY_WHIM if habit else EASY_WHIM


def normal_spend(view: View) -> float:
    """The counter-puncher always answers an attack, and boosts only when someone may fall."""
    if view.step == "initiative":
        return 0.0
    if view.step == "interrupt":
        habit = True
    elif view.step == "again":
        habit = not view.rival.rp
    else:
        habit = view.sides[1 - view.chain[-1]].hp <= WOUND
    return 1 - NORMAL_WHIM if habit else NORMAL_WHIM
