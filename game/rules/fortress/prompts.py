"""Each question that the game can ask, with its legal answers."""

from collections.abc import Callable
from itertools import combinations

from game.rules.fortress import (
    belongings,
    event_decks,
    fight,
    intuition,
    meeting,
    places,
    powers,
    shops,
    talents,
)
from game.rules.fortress.actions import (
    Ambush,
    Answer,
    AnyAction,
    Attack,
    Meditate,
    Raise,
    Sneak,
    Stay,
    Strike,
    Struggle,
    Wait,
)
from game.rules.fortress.cards import STATS
from game.rules.fortress.combat import MOST_PRESSES
from game.rules.fortress.guards import fight_of
from game.rules.fortress.sheet import sheet_of
from game.rules.fortress.state import FREE_ACTIONS, MAX_STAT, Hero, State
from game.rules.fortress.surroundings import surroundings

STATS_A_LEVEL = 2  # SF-18
_PAUSES = (Meditate(), Wait())


def _turn(state: State, hero: Hero) -> list[AnyAction]:
    """SF-6: the actions that take the turn, then the free ones."""
    found: list[AnyAction]
    sheet = sheet_of(state.setup, hero)
    if hero.jail_tries is not None:
        found = [Struggle()]
    else:
        around = surroundings(state, hero, sheet.move)
        found = list(around.actions)
        if not around.escape:
            if hero.cell in state.setup.board.sites:
                found += places.uses(state, hero, hero.cell)
            found += _PAUSES
    if state.free_actions < FREE_ACTIONS:
        found += belongings.gear_actions(state.setup, hero, sheet)
        if sheet.uses:
            found += belongings.trinket_uses(state, hero, sheet)
        found += intuition.card_actions(state, hero)
        if sheet.powers:
            found += powers.actions(state, hero, sheet)
        if len(state.heroes) > 1:
            found += belongings.offers(state, hero)
    return found


def _fight(state: State, hero: Hero) -> list[AnyAction]:
    """SF-20: the weapon can be chosen until the first exchange. SF-50: at last nothing is asked."""
    bout, sheet = fight_of(hero), sheet_of(state.setup, hero)
    if bout.attacks >= MOST_PRESSES:
        return [Attack()]
    found = [Attack(), *powers.actions(state, hero, sheet)]
    found += belongings.trinket_uses(state, hero, sheet)
    if bout.may_flee:
        found += meeting.flights(state, hero)
    if state.free_actions < FREE_ACTIONS:
        found += intuition.card_actions(state, hero) + fight.strike_choices(hero)
        if not bout.exchanges:
            found += belongings.gear_actions(state.setup, hero, sheet)
    return found


def _raises(hero: Hero, count: int) -> list[AnyAction]:
    stats = [stat for stat in STATS if hero.wheel(stat) < MAX_STAT]
    return [Raise(chosen) for chosen in combinations(stats, min(count, len(stats))) if chosen]


ANSWERS: dict[str, Callable[[State, Hero], list[AnyAction]]] = {
    "entrance": places.entrances,
    "turn": _turn,
    "arrival": places.on_arrival,
    "shop": shops.deals,
    "offer": lambda *_: [Answer(accept=True), Answer(accept=False)],
    "meeting": lambda *_: [Ambush(), Sneak()],
    "fight": _fight,
    "nudge": fight.nudges,
    "strike": lambda *_: [Strike()],
    "critical": fight.presses,
    "flight": lambda state, hero: [Stay(), *meeting.flights(state, hero)],  # only in old saves
    "talent": talents.choices,
    "event": event_decks.choices,
    "level": lambda _, hero: _raises(hero, STATS_A_LEVEL),
    "blessing": lambda _, hero: _raises(hero, 1),
    "hand_limit": intuition.excess,
    "offering": intuition.discards,
    "burden": belongings.forced_dumps,
}
"""A prompt with no answer is passed over, and one with a single answer is not asked."""
