from msgspec.structs import replace

from game.content.dream import active_land
from game.rules.dream import play
from game.rules.dream.boons import grant
from game.rules.dream.land import Boon
from game.rules.dream.state import Bout, Terms

LAND = active_land()


def begun(seed=1, hero="fighter", **terms):
    return play.start(LAND, Terms(seed=seed, hero=hero, **terms))


def in_the_maze(seed=1, party=None, charms=(), terms=None, **changes):
    run = replace(begun(seed, **terms or {}), todo=(), **changes)
    members = tuple(LAND.members[key] for key in party) if party else run.deck.party
    held = tuple(LAND.charms[key] for key in charms)
    return replace(run, deck=replace(run.deck, party=members), charms=held)


def given(run, do, amount=1, of=""):
    return grant(LAND, run, Boon(do, amount, of))


def won(run, hurt=0):
    return play.settle(LAND, run, life=max(1, run.life - hurt), won=True, done={})


def wander(run, rng):
    """Every position of a run whose matches are all won, and whose choices are random."""
    while not run.ending:
        yield run
        is_bout = isinstance(run.step, Bout)
        run = won(run, 2) if is_bout else play.apply(LAND, run, rng.choice(play.legal(LAND, run)))
    yield run
