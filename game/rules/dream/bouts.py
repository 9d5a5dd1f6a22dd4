"""The Crystal Clash set-up for a bout. The dreamer's life and charms are house rules in it."""

from msgspec.structs import replace

from game.rules.chance import derive_seed
from game.rules.crystal.house import Standing
from game.rules.crystal.state import Setup
from game.rules.dream.land import DREAMER, FOE, Land, Rule
from game.rules.dream.state import Bout, Run
from game.rules.house import HouseRule

DICE = 3
LAST_ORDERS = 8
_CLOSING_TIME = 20


def setup_for(land: Land, run: Run, bout: Bout) -> Setup:
    foe = bout.foe
    dreaming: Rule = HouseRule(
        id="dreaming",
        name="Dreaming",
        text="Your crystal is your life. You can heal only what this match has cost you. "
        f"Last Orders come in round {LAST_ORDERS}.",
        icon="heart",
        seats=(DREAMER,),
        sets=(
            *_opening(run.life, DICE),
            ("last_orders", LAST_ORDERS),
            ("closing_time", _CLOSING_TIME),
        ),
    )
    dreamt: Rule = HouseRule(
        id="dreamt",
        name="Dreamt",
        text=f"It begins with {foe.health} health, {foe.barrier} barrier and {foe.dice} dice."
        + f" It gains {foe.energy} energy each round." * bool(foe.energy),
        icon="eye",
        seats=(FOE,),
        sets=(*_opening(foe.health, foe.dice), ("barrier", foe.barrier)),
        effects=(Standing("energy", foe.energy),) * bool(foe.energy),
    )
    charms = (charm.rule for charm in run.charms)
    house = (dreaming, *charms, dreamt, *bout.rules, *depth_rules(land, run, bout))
    return Setup((run.deck, replace(foe.deck, name=foe.name)), DREAMER, house)


def depth_rules(land: Land, run: Run, bout: Bout) -> list[Rule]:
    depths = land.depths[: run.terms.depth]
    return [depth.rule for depth in depths if depth.rule and bout.rank in depth.against]


def seed_for(run: Run) -> int:
    return derive_seed("dream match", run.terms.seed, len(run.path), len(run.met))


def _opening(health: int, dice: int) -> tuple[tuple[str, int], ...]:
    return ("health", health), ("most_health", 1), ("dice", dice)
