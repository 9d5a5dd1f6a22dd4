"""A turn in the maze: the errand that pays best for its distance, until it is time for the boss."""

from collections.abc import Iterator
from functools import cached_property
from math import fsum
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.fortress.appraisal import usual_rates
from game.ai.fortress.event_choices import EVENT, company_worth
from game.ai.fortress.gifts import effects_worth, mark_worth
from game.ai.fortress.outfitting import best_deal, kit_worth, tidy
from game.ai.fortress.valuation import CARD, Valuation
from game.ai.fortress.wayfinding import PathCosts
from game.rules.fortress import guards, hunter, places, rumours, signs
from game.rules.fortress.actions import (
    AnyAction,
    Consume,
    Dig,
    Explore,
    Flip,
    Intuition,
    Invoke,
    Leave,
    Meditate,
    Move,
    Play,
    Search,
    Use,
    Wait,
)
from game.rules.fortress.board import Site
from game.rules.fortress.cards import CUBE
from game.rules.fortress.company import needs_help
from game.rules.fortress.fortunes import healable
from game.rules.fortress.maze import can_search, exits_of, ground, is_guarded
from game.rules.fortress.state import DOOM, HUNTED
from game.rules.fortress.travel import cards_of_meditating

SURE_THING = 0.9
WORTH_A_TURN = 0.3
"""It makes for the boss once no errand gives this much for each turn spent."""
NEW_TILE = 0.5
HELP = 3.0
HEAD_START = 3
"""The rounds that it likes to have in hand over the hunter."""
MUSTER = 3
"""Allies wait until all are within this many cells of the last door."""


class Errand(NamedTuple):
    worth: float
    cell: int
    action: AnyAction | None
    """What to do on arrival, if getting there is not enough."""


def take_turn(valuation: Valuation, roamer: "Roamer | None" = None) -> AnyAction:
    for chore in (*_remedies(valuation), *tidy(valuation)):
        if chore in valuation.legal:
            return chore
    is_free = valuation.hero.jail_tries is None
    action = (roamer or Roamer(valuation)).choose() if is_free else None
    if action is None or action not in valuation.legal:
        action = Wait() if Wait() in valuation.legal else valuation.legal[0]
    action = _out_of_reach(valuation, action)
    return _boon_for(valuation, action) or action


def arrive(valuation: Valuation) -> AnyAction:
    return Roamer(valuation).best_use() or Leave()


def _out_of_reach(valuation: Valuation, action: AnyAction) -> AnyAction:
    """It will take one warning to get on. After that it dodges, towards the quarry if it can."""
    seen, hero, board = valuation.seen, valuation.hero, valuation.setup.board

    def end_of(step: AnyAction) -> int:
        border = board.border(hero.cell, step.side) if isinstance(step, Explore) else None
        return step.cell if isinstance(step, Move) else border.beyond if border else hero.cell

    def is_safe(step: AnyAction) -> bool:
        cell = end_of(step)
        return cell == valuation.quarry_cell or cell not in valuation.hunted

    if is_safe(action) or not hero.warnings:
        return action
    ways = [x for x in valuation.legal if is_safe(x) and not is_guarded(seen, end_of(x))]
    return min(ways, key=lambda x: board.apart(end_of(x), valuation.quarry_cell), default=action)


def _remedies(valuation: Valuation) -> Iterator[AnyAction]:
    hero, wounds = valuation.hero, healable(valuation.seen, valuation.hero)
    room = valuation.full_hand - len(hero.hand)
    for action in valuation.legal:
        if isinstance(action, Play) and valuation.setup.faces[action.card.face or ""].do == "heal":
            yield action
        elif isinstance(action, Consume) and (use := valuation.setup.items[action.item].use):
            needed = {"heal": wounds + (hero.life <= 3), "draw": room}.get(use.do, use.amount)
            if needed >= use.amount:
                yield action
        elif isinstance(action, Invoke):
            power = valuation.setup.powers[action.power]
            if effects_worth(valuation, power.effects) > 2.5 * CARD * len(power.cost):
                yield action


def _boon_for(valuation: Valuation, action: AnyAction) -> Play | None:
    """A flipped card that would help this very action."""
    helps = {Dig: "dig", Search: "search", Move: "encounter"}.get(type(action))
    for play in valuation.legal:
        if isinstance(play, Play):
            face = valuation.setup.faces[play.card.face or ""]
            if any(perk.do == helps for perk in face.perks):
                return play
    return None


class Roamer:
    """Chooses a hero's next action in the maze."""

    def __init__(self, valuation: Valuation) -> None:
        self._valuation, self._seen, self._hero = valuation, valuation.seen, valuation.hero
        self.paths = PathCosts(valuation)
        self._unveiled = replace(self._seen, rumoured=())
        """With each rumour as one of the things that it may be."""
        self._site_worths: dict[int, float] = {}

    def choose(self) -> AnyAction | None:
        valuation, costs = self._valuation, self.paths.costs
        exits = [cell for cell in valuation.setup.board.cells_of("entrance") if cell in costs]
        if valuation.objective_met and exits:
            return self.paths.step_towards(min(exits, key=costs.__getitem__))
        if valuation.quarry_cell not in costs:  # another guard stands in the way
            blockers = [c for c in costs if is_guarded(self._seen, c) and c != self._hero.cell]
            return self.paths.step_towards(blockers[0]) if blockers else None
        if self._seen.round > valuation.deadline / 2 and (flip := self._flip_for_a_stance()):
            return flip
        errand = max(self.errands, key=self.appeal, default=None)
        if errand is None or self.appeal(errand) < self.bar():
            return self._assault()
        return self.paths.step_towards(errand.cell) or errand.action

    def best_use(self) -> AnyAction | None:
        """Of the place underfoot, if that pays. A portal does if the way lies through it."""
        cell = self._hero.cell
        site = self._seen.dealt_site(cell)
        if site.kind == "portal":
            return Use() if self.choose() == Use() else None
        uses = places.uses(self._seen, self._hero, cell)
        worths = {use: self._use_worth(cell, site, use) for use in uses}
        best = max(worths, key=worths.__getitem__)
        return best if worths[best] > WORTH_A_TURN else None

    def appeal(self, errand: Errand) -> float:
        return errand.worth / (self.turns(errand) + 0.1)

    def turns(self, errand: Errand) -> float:
        return self.paths.costs[errand.cell] + self.takes_a_turn(errand)

    def takes_a_turn(self, errand: Errand) -> bool:
        is_on_arrival = isinstance(errand.action, Use) and errand.cell != self._hero.cell
        return errand.action is not None and not is_on_arrival

    def bar(self) -> float:
        """What an errand must give a turn. It rises as the deadline passes."""
        valuation, cell = self._valuation, self._valuation.quarry_cell
        if self._ally_fighting() or not valuation.style.patience:
            return float("inf")
        late = self._seen.round + 1.3 * len(self.paths.path_to(cell)) - valuation.deadline
        if valuation.objective:
            late -= valuation.deadline / 4
        ready = valuation.quarry_chance > SURE_THING
        return WORTH_A_TURN + ready + (0.6 + late / 8 if late > 0 else 0)

    def _ally_fighting(self) -> bool:
        allies = (self._seen.heroes[seat] for seat in self._valuation.setup.team(self._seen.seat))
        return any(ally.fight and ally.cell == self._valuation.quarry_cell for ally in allies)

    def _assault(self) -> AnyAction | None:
        paths, cell = self.paths, self._valuation.quarry_cell
        if not self._ally_fighting() and not self._hero.escape:
            pause = self._rehearsal() or self._muster()
            if pause:
                return paths.step_towards(cell, stop_short=True) or pause
        return paths.step_towards(cell)

    def _flip_for_a_stance(self) -> Flip | None:
        """It looks only with a nearly full hand, and while there is time to draw again."""
        valuation, hand = self._valuation, self._hero.hand
        faces = [valuation.setup.faces[card.face].do for card in hand if card.face]
        spare = len(hand) >= valuation.full_hand - 1 and self._is_safe_to_linger()
        style = valuation.style
        if "stance" in faces or not spare or not (style.rehearses and style.flips):
            return None
        flips = [action for action in valuation.legal if isinstance(action, Flip)]
        return max(flips, key=lambda flip: hand.count(Intuition(flip.colour)), default=None)

    def _rehearsal(self) -> AnyAction | None:
        """A full hand for the last fight, while standing still is safe."""
        valuation = self._valuation
        if not valuation.style.rehearses or not self._is_safe_to_linger():
            return None
        draws = cards_of_meditating(valuation.sheet) > 0
        short = draws and len(self._hero.hand) < valuation.full_hand
        return Meditate() if short else self._flip_for_a_stance()

    def _is_safe_to_linger(self) -> bool:
        piles = self._seen.piles["intuition"]
        is_near = self._hero.cell in hunter.in_reach(self._seen, HEAD_START)
        return self._seen.stage < HUNTED and not is_near and bool(piles.cards or piles.discards)

    def _muster(self) -> AnyAction | None:
        seen, board = self._seen, self._valuation.setup.board
        column, row = board.position(self._valuation.quarry_cell)
        allies = [seen.heroes[seat] for seat in seen.setup.team(seen.seat) if seat != seen.seat]
        places_now = [board.position(ally.cell) for ally in allies if ally.life]
        far = any(abs(x - column) + abs(y - row) > MUSTER for x, y in places_now)
        in_time = seen.round < (board.escalation[HUNTED - 1] + board.escalation[DOOM - 1]) / 2
        return Wait() if far and in_time else None

    @cached_property
    def errands(self) -> list[Errand]:
        return list(self._errands())

    def _errands(self) -> Iterator[Errand]:
        valuation, seen, hero = self._valuation, self._seen, self._hero
        if not hero.escape and self._is_safe_to_linger():
            short = valuation.full_hand - len(hero.hand)
            worth = CARD * min(short, 4) / 3 * (1 + valuation.sheet.totals["meditate"])
            worth += self._rest_worth()
            yield Errand(
                worth * (1 - valuation.style.forgets) + valuation.bonus("meditate"),
                hero.cell,
                Meditate(),
            )
        for ally in seen.heroes:
            if needs_help(seen, hero, ally) and Move(ally.cell) in valuation.legal:
                yield Errand(HELP, ally.cell, None)
        frontier: dict[str, float] = {}
        for cell in self.paths.costs:
            if cell == hero.cell and hero.escape:
                continue
            if cell in seen.rumoured:
                yield Errand(self._rumour_worth(cell), cell, None)
            elif site := seen.site(cell):
                yield from self._site_errands(cell, site)
            elif valuation.style.reads_signs and signs.promise_of(seen, cell):
                yield Errand(self._explore_worth(cell), cell, None)
            elif not exits_of(seen, cell):
                if (theme := seen.theme(cell).id) not in frontier:  # the nearest of its theme
                    frontier[theme] = self._explore_worth(cell)
                    yield Errand(frontier[theme], cell, None)
            elif can_search(seen, cell):
                yield Errand(self._search_worth(cell), cell, Search())

    def _rest_worth(self) -> float:
        """Of the marks that meditating ends, and of all that it sets off."""
        valuation, marks = self._valuation, self._valuation.setup.marks
        ended = [mark for mark in self._hero.marks if marks[mark].lasts == "rest"]
        effects = (
            x for card in valuation.sheet.sources for x in card.effects if x.on == "meditate"
        )
        fresh = [x for x in effects if not (x.mark and x.mark.id in self._hero.marks)]
        return effects_worth(valuation, fresh) - fsum(mark_worth(valuation, x) for x in ended)

    def _explore_worth(self, cell: int) -> float:
        valuation = self._valuation
        encounter = company_worth(valuation, cell)
        rooms = 0.15 * valuation.loot + 0.2 * valuation.bonus("search")
        return NEW_TILE + max(0, encounter) + rooms + valuation.bonus("place") - 0.3

    def _search_worth(self, cell: int) -> float:
        valuation = self._valuation
        if ground(self._seen, cell) == "room":
            found = valuation.loot / 3 + valuation.encounter_worth(cell) / 6
        else:
            found = (
                valuation.loot
                + min(-valuation.trap_cost(cell), valuation.encounter_worth(cell)) / 3
            )
        return found + valuation.bonus("search")

    def _rumour_worth(self, cell: int) -> float:
        """The mean of what it may turn out to be."""
        return fmean(map(self._site_worth, rumours.alike(self._seen, cell)))

    def _site_worth(self, cell: int) -> float:
        if cell not in self._site_worths:
            errands = self._site_errands(cell, self._unveiled.dealt_site(cell))
            self._site_worths[cell] = max([0, *(errand.worth for errand in errands)])
        return self._site_worths[cell]

    def _site_errands(self, cell: int, site: Site) -> Iterator[Errand]:
        valuation, seen = self._valuation, self._unveiled
        if cell == valuation.quarry_cell:
            return
        if guard := guards.guard_of(seen, cell):
            foe = valuation.setup.monsters[guard]
            each, life = usual_rates(valuation.sheet, foe), guards.full_life(seen, guard, cell)
            prize = valuation.loot * (2 + (site.kind == "den")) + valuation.bonus("rout")
            yield Errand(valuation.fight_worth(foe, each, life) + prize, cell, None)
            return
        if cell != self._hero.cell:
            yield Errand(valuation.bonus("enter", site.kind), cell, None)
        if site.kind == "altar" and seen.secrecy == "mystery":
            yield Errand(valuation.clue * (len(CUBE) - len(seen.clues)), cell, Meditate())
        for use in places.uses(seen, self._hero, cell):
            yield Errand(self._use_worth(cell, site, use), cell, use)

    def _use_worth(self, cell: int, site: Site, use: Use) -> float:
        valuation, hero = self._valuation, self._hero
        wounds = healable(self._unveiled, hero)
        cure = (
            valuation.might(replace(hero, curse=None)) - valuation.might(hero) if hero.curse else 0
        )
        match site.kind:
            case "pool":
                healed = min(wounds, valuation.setup.figures.pool_heals) * (cell not in hero.used)
                card = EVENT * bool(places.deck_at(self._unveiled, hero, cell))
                return cure + card + valuation.life * healed * (1 if healed > 1 else 0.7)
            case "altar":
                return cure - (
                    places.ALTAR_GOLD * valuation.gold if use.pay == "gold" else 3 * CARD
                )
            case "shrine" if places.deck_at(self._unveiled, hero, cell):
                return EVENT
            case "shrine":
                return (wounds - 1.5) * valuation.life / 6
            case "clue":
                return valuation.clue
            case "vault":
                restored = replace(hero, items=hero.items + hero.vaulted)
                return kit_worth(valuation, restored) - kit_worth(valuation, hero)
            case "shop":
                return self._shopping(cell)
        return 0

    def _shopping(self, shop: int) -> float:
        """The best deal, and a guess at the lesser ones that the purse would stretch to."""
        return best_deal(self._valuation, shop)[0] * (1 + min(self._hero.gold, 900) / 600)
