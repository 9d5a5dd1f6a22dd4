"""A turn in the maze: the errand that pays best for its distance, until it is time for the boss."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.fortress.appraisal import usual_rates
from game.ai.fortress.outfitting import best_deal, kit_worth, tidy
from game.ai.fortress.outlook import CARD, Outlook
from game.ai.fortress.wayfinding import Chart
from game.rules.fortress import combat, odds, places
from game.rules.fortress.actions import (
    AnyAction,
    Consume,
    Dig,
    Flip,
    Intuition,
    Meditate,
    Move,
    Play,
    Search,
    Use,
    Wait,
)
from game.rules.fortress.board import Site
from game.rules.fortress.cards import CUBE
from game.rules.fortress.fortunes import healable
from game.rules.fortress.maze import can_search, exits_of, ground, is_guarded
from game.rules.fortress.state import DOOM, HUNTED

SURE_THING = 0.9
WORTH_A_TURN = 0.3
"""It makes for the boss once no errand gives this much for each turn spent."""
CLUE = 3.0
NEW_TILE = 0.5
MUSTER = 3
"""Allies wait until all are within this many cells of the last door."""


class Errand(NamedTuple):
    worth: float
    cell: int
    action: AnyAction | None
    """What to do on arrival, if getting there is not enough."""


def take_turn(outlook: Outlook) -> AnyAction:
    for chore in (*_remedies(outlook), *tidy(outlook)):
        if chore in outlook.legal:
            return chore
    action = _Roamer(outlook).choose() if outlook.hero.jail_tries is None else None
    if action is None or action not in outlook.legal:
        return Wait() if Wait() in outlook.legal else outlook.legal[0]
    return _boon_for(outlook, action) or action


def _remedies(outlook: Outlook) -> Iterator[AnyAction]:
    hero, wounds = outlook.hero, healable(outlook.seen, outlook.hero)
    room = outlook.sheet.hand_limit - len(hero.hand)
    for action in outlook.legal:
        if isinstance(action, Play) and outlook.setup.faces[action.card.face or ""].do == "heal":
            yield action
        elif isinstance(action, Consume) and (use := outlook.setup.items[action.item].use):
            needed = {"heal": wounds + (hero.life <= 3), "draw": room}.get(use.do, use.amount)
            if needed >= use.amount:
                yield action


def _boon_for(outlook: Outlook, action: AnyAction) -> Play | None:
    """A flipped card that would help this very action."""
    helps = {Dig: "dig", Search: "search", Move: "encounter"}.get(type(action))
    for play in outlook.legal:
        if isinstance(play, Play):
            face = outlook.setup.faces[play.card.face or ""]
            if any(perk.do == helps for perk in face.perks):
                return play
    return None


class _Roamer:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._seen, self._hero = outlook, outlook.seen, outlook.hero
        self._chart = Chart(outlook)

    def choose(self) -> AnyAction | None:
        outlook, costs = self._outlook, self._chart.costs
        exits = [cell for cell in outlook.setup.board.cells_of("entrance") if cell in costs]
        if outlook.objective_met and exits:
            return self._chart.step_towards(min(exits, key=costs.__getitem__))
        if outlook.quarry_cell not in costs:  # another guard stands in the way
            guards = [c for c in costs if is_guarded(self._seen, c) and c != self._hero.cell]
            return self._chart.step_towards(guards[0]) if guards else None
        if self._seen.round > outlook.deadline / 2 and (flip := self._flip_for_a_stance()):
            return flip
        errand = max(self._errands(), key=self._appeal, default=None)
        if errand is None or self._appeal(errand) < self._bar():
            return self._assault()
        return self._chart.step_towards(errand.cell) or errand.action

    def _appeal(self, errand: Errand) -> float:
        return errand.worth / (self._chart.costs[errand.cell] + (errand.action is not None) + 0.1)

    def _bar(self) -> float:
        """What an errand must give a turn. It rises as the deadline passes."""
        outlook, cell = self._outlook, self._outlook.quarry_cell
        if self._ally_fighting() or not outlook.temper.patience:
            return float("inf")
        late = self._seen.round + 1.3 * len(self._chart.path_to(cell)) - outlook.deadline
        if outlook.setup.objective.goal:
            late -= outlook.deadline / 4
        ready = outlook.quarry_chance > SURE_THING
        return WORTH_A_TURN + ready + (0.6 + late / 8 if late > 0 else 0)

    def _ally_fighting(self) -> bool:
        allies = (self._seen.heroes[seat] for seat in self._outlook.setup.team(self._seen.seat))
        return any(ally.fight and ally.cell == self._outlook.quarry_cell for ally in allies)

    def _assault(self) -> AnyAction | None:
        chart, cell = self._chart, self._outlook.quarry_cell
        if not self._ally_fighting() and not self._hero.escape:
            pause = self._rehearsal() or self._muster()
            if pause:
                return chart.step_towards(cell, stop_short=True) or pause
        return chart.step_towards(cell)

    def _flip_for_a_stance(self) -> Flip | None:
        """It looks only with a nearly full hand, and while there is time to draw again."""
        outlook, hand = self._outlook, self._hero.hand
        faces = [outlook.setup.faces[card.face].do for card in hand if card.face]
        spare = len(hand) >= outlook.sheet.hand_limit - 1 and self._is_safe_to_linger()
        if "stance" in faces or not spare or not outlook.temper.rehearses:
            return None
        flips = [action for action in outlook.legal if isinstance(action, Flip)]
        return max(flips, key=lambda flip: hand.count(Intuition(flip.colour)), default=None)

    def _rehearsal(self) -> AnyAction | None:
        """A full hand for the last fight, while standing still is safe."""
        outlook = self._outlook
        if not outlook.temper.rehearses or not self._is_safe_to_linger():
            return None
        short = len(self._hero.hand) < outlook.sheet.hand_limit
        return Meditate() if short else self._flip_for_a_stance()

    def _is_safe_to_linger(self) -> bool:
        piles = self._seen.piles["intuition"]
        return self._seen.stage < HUNTED and bool(piles.cards or piles.discards)

    def _muster(self) -> AnyAction | None:
        seen, board = self._seen, self._outlook.setup.board
        column, row = board.position(self._outlook.quarry_cell)
        allies = [seen.heroes[seat] for seat in seen.setup.team(seen.seat) if seat != seen.seat]
        places_now = [board.position(ally.cell) for ally in allies if ally.life]
        far = any(abs(x - column) + abs(y - row) > MUSTER for x, y in places_now)
        in_time = seen.round < (board.escalation[HUNTED - 1] + board.escalation[DOOM - 1]) / 2
        return Wait() if far and in_time else None

    def _errands(self) -> Iterator[Errand]:
        outlook, seen, hero = self._outlook, self._seen, self._hero
        if not hero.escape and self._is_safe_to_linger():
            short = outlook.sheet.hand_limit - len(hero.hand)
            worth = CARD * min(short, 4) / 3 * (1 + outlook.sheet.totals["meditate"])
            yield Errand(
                worth * (1 - outlook.temper.forgets) + outlook.bonus("meditate"),
                hero.cell,
                Meditate(),
            )
        frontier: dict[str, float] = {}
        for cell in self._chart.costs:
            if cell == hero.cell and hero.escape:
                continue
            if site := seen.site(cell):
                yield from self._site_errands(cell, site)
            elif not exits_of(seen, cell):
                if (theme := seen.theme(cell).id) not in frontier:  # the nearest of its theme
                    frontier[theme] = self._explore_worth(cell)
                    yield Errand(frontier[theme], cell, None)
            elif can_search(seen, cell):
                yield Errand(self._search_worth(cell), cell, Search())

    def _explore_worth(self, cell: int) -> float:
        outlook = self._outlook
        encounter = float(odds.encounter_chance(self._seen, cell)) * outlook.encounter_worth(cell)
        rooms = 0.15 * outlook.loot + 0.2 * outlook.bonus("search")
        return NEW_TILE + max(0, encounter) + rooms + outlook.bonus("place") - 0.3

    def _search_worth(self, cell: int) -> float:
        outlook = self._outlook
        if ground(self._seen, cell) == "room":
            found = outlook.loot / 3 + outlook.encounter_worth(cell) / 6
        else:
            found = outlook.loot + min(-outlook.trap_cost(cell), outlook.encounter_worth(cell)) / 3
        return found + outlook.bonus("search")

    def _site_errands(self, cell: int, site: Site) -> Iterator[Errand]:
        outlook, seen = self._outlook, self._seen
        if cell == outlook.quarry_cell:
            return
        if guard := combat.guard_of(seen, cell):
            foe = outlook.setup.monsters[guard]
            each, life = usual_rates(outlook.sheet, foe), combat.full_life(seen, guard, cell)
            prize = outlook.loot * (2 + (site.kind == "den")) + outlook.bonus("rout")
            yield Errand(outlook.fight_worth(foe, each, life) + prize, cell, None)
            return
        if cell != self._hero.cell:
            yield Errand(outlook.bonus("enter", site.kind), cell, None)
        if site.kind == "altar" and seen.secrecy == "mystery":
            yield Errand(self._clue_worth() * (len(CUBE) - len(seen.clues)), cell, Meditate())
        for use in places.uses(seen, self._hero, cell):
            yield Errand(self._use_worth(cell, site, use), cell, use)

    def _clue_worth(self) -> float:
        return CLUE * self._outlook.temper.follows_clues

    def _use_worth(self, cell: int, site: Site, use: Use) -> float:
        outlook, hero = self._outlook, self._hero
        wounds = healable(self._seen, hero)
        cure = outlook.might(replace(hero, curse=None)) - outlook.might(hero) if hero.curse else 0
        match site.kind:
            case "pool":
                healed = min(wounds, places.POOL_HEALS) * (cell not in hero.used)
                return cure + outlook.life * healed * (1 if healed > 1 else 0.7)
            case "altar":
                return cure - (places.ALTAR_GOLD * outlook.gold if use.pay == "gold" else 3 * CARD)
            case "shrine":
                return (wounds - 1.5) * outlook.life / 6
            case "clue":
                return self._clue_worth()
            case "vault":
                restored = replace(hero, items=hero.items + hero.vaulted)
                return kit_worth(outlook, restored) - kit_worth(outlook, hero)
            case "shop":
                return self._shopping
        return 0

    @cached_property
    def _shopping(self) -> float:
        """The best deal, and a guess at the lesser ones that the purse would stretch to."""
        return best_deal(self._outlook)[0] * (1 + min(self._hero.gold, 900) / 600)
