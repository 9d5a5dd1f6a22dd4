"""The only secrets are the boss and rivals' quests. No deck has an order until it is drawn."""

from random import Random

from msgspec.structs import asdict

from game.rules.fortress.cards import CUBE, Monster
from game.rules.fortress.goals import clues_of
from game.rules.fortress.state import Hero, State, View


def _hides_quest(state: State, hero: Hero, seat: int) -> bool:
    return state.setup.rivals and hero.seat != seat and not hero.quest_done and not state.outcome


def view(state: State, seat: int) -> View:
    """SF-39 and SF-41. All is shown once the game is over."""
    knows = tuple(CUBE) if state.outcome else state.heroes[seat].knows
    seen = View(**asdict(state.copy()), seat=seat, clues=clues_of(state, knows))
    if len(knows) < len(CUBE):
        seen.boss = None
    for hero in seen.heroes:
        if _hides_quest(state, hero, seat):
            hero.quest = None
    return seen


def suspects(seen: View) -> list[Monster]:
    """The bosses that fit the viewer's clues."""
    monsters = seen.setup.monsters
    bosses = [monsters[key] for key in ([seen.boss] if seen.boss else seen.setup.bosses)]
    return [boss for boss in bosses if all(clue in boss.traits for clue in seen.clues.values())]


def sample(seen: View, rng: Random) -> State:
    fields = asdict(seen.copy())
    del fields["seat"], fields["clues"]
    state = State(**fields)
    if state.setup.bosses and not state.boss:
        state.boss = rng.choice(suspects(seen)).id
    for hero in state.heroes:
        if state.setup.quests and _hides_quest(state, hero, seen.seat):
            hero.quest = rng.choice(sorted(state.setup.quests))
    return state
