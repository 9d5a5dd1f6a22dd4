"""What things are worth to one hero now. Every worth is in turns."""

from functools import cached_property
from math import fsum
from random import Random
from statistics import fmean

from msgspec.structs import replace

from game.ai.fortress.appraisal import Rates, prowess, usual_rates, win_chance
from game.ai.fortress.play_style import PlayStyle
from game.rules.fortress import goals, guards, hunter, odds, play
from game.rules.fortress.actions import AnyAction
from game.rules.fortress.actor import HORRORS, encounter_deck
from game.rules.fortress.board import KEEP
from game.rules.fortress.cards import TRAP, TREASURE, Goal, GoalKind, Monster, Sign
from game.rules.fortress.secrets import suspects
from game.rules.fortress.sheet import Sheet, sheet_of
from game.rules.fortress.state import HUNTED, LEVELS_AT, NOWHERE, Hero, View
from game.rules.fortress.travel import deck_for, is_promised

LIFE = 9.0
DEATH = 70.0
EXP = 4.5
CARD = 1.2
GOLD = 0.02
LOOT = 3.5
PROWESS = 35.0
QUEST = 2 * EXP + 100 * GOLD
CLUE = 7.0
MOST_CARDS = 9
OBJECTIVE = 120.0
QUARRY_SHARE = 0.7
"""How much of a hero's measure is taken against the boss. The rest is against the Keep."""


class Valuation:
    """What things are worth to one hero in one position, in turns."""

    def __init__(self, seen: View, style: PlayStyle, rng: Random) -> None:
        self.seen, self.style, self.rng = seen, style, rng
        self.setup, self.hero = seen.setup, seen.own
        self.sheet = sheet_of(seen.setup, seen.own)
        self.objective = seen.setup.objective_of(seen.seat).goal
        self._deck_worths: dict[tuple[str, tuple[str, ...]], float] = {}

    @cached_property
    def legal(self) -> list[AnyAction]:
        return play.legal(self.seen)

    @cached_property
    def quarry_cell(self) -> int:
        return next(cell for cell in self.setup.board.sites if guards.is_quarry(self.seen, cell))

    @cached_property
    def quarries(self) -> tuple[Monster, ...]:
        """Two opposite corners have each word that is still in doubt, and so stand for all."""
        seen = self.seen if self.style.reads_clues else replace(self.seen, boss=None, clues={})
        bosses = suspects(seen) or [self.setup.monsters[self.setup.format.den_guard]]
        opposite = min(bosses, key=lambda boss: len({*boss.traits} & {*bosses[0].traits}))
        return tuple(dict.fromkeys((bosses[0], opposite)))

    @cached_property
    def rank_and_file(self) -> tuple[Monster, ...]:
        monsters, cards = self.setup.monsters, dict.fromkeys(self.setup.themes[KEEP].encounters)
        return tuple(monsters[card] for card in cards if card in monsters)[:2] or self.quarries

    @cached_property
    def deadline(self) -> float:
        """The round by which it means to be at the quarry's door."""
        patience = self.style.patience
        if self.style.caution:
            patience += self.style.caution * (1 - self.quarry_chance)
        return patience * self.setup.board.escalation[HUNTED - 1]

    def at_rest(self, hero: Hero, marks: tuple[str, ...] = ()) -> Sheet:
        """With nothing that passes, such as the rule of the region."""
        return sheet_of(self.setup, replace(hero, boons=(), marks=marks, cell=NOWHERE))

    def might(self, hero: Hero, marks: tuple[str, ...] = ()) -> float:
        """The worth of a hero's stats, talents and equipped gear, with these marks."""
        sheet = self.at_rest(hero, marks)
        boss, others = prowess(sheet, self.quarries), prowess(sheet, self.rank_and_file)
        mixed = QUARRY_SHARE * boss + (1 - QUARRY_SHARE) * others
        return PROWESS * mixed - DEATH * (sheet.grace < 1)

    @cached_property
    def quarry_chance(self) -> float:
        """Of winning the last fight as things stand, with allies taking their share."""
        seen, cell = self.seen, self.quarry_cell
        allies = sum(seen.heroes[seat].life > 0 for seat in self.setup.team(seen.seat))
        return fmean(
            win_chance(
                usual_rates(self.at_rest(self.hero), foe),
                self.hero.life,
                -(-guards.full_life(seen, foe.id, cell) // allies),
            )
            for foe in self.quarries
        )

    @cached_property
    def wanted(self) -> list[tuple[Goal, float]]:
        """The quest's and objective's goals that are still open, with the worth of one step."""
        hero, found = self.hero, []
        if hero.quest and not hero.quest_done and (goal := self.setup.quests[hero.quest].goal):
            found.append((goal, QUEST / max(1, goal.amount - goals.progress(hero, goal))))
        if (goal := self.objective) and not self.objective_met:
            found.append((goal, OBJECTIVE / goal.amount))
        return found

    @cached_property
    def objective_met(self) -> bool:
        figures = goals.objective_progress(self.seen, self.seen.seat)
        return figures is not None and figures[0] >= figures[1]

    def bonus(self, do: GoalKind, *details: str) -> float:
        return fsum(
            worth
            for goal, worth in self.wanted
            if goal.do == do and (goal.trait or goal.site or goal.item) in (None, *details)
        )

    @cached_property
    def gold(self) -> float:
        objective = self.objective
        if objective and objective.do == "gold":
            return OBJECTIVE / objective.amount
        return GOLD * bool(self.setup.board.cells_of("shop"))

    @cached_property
    def loot(self) -> float:
        return LOOT + 100 * (self.gold - GOLD)

    @cached_property
    def life(self) -> float:
        """The worth of 1 LP, which is less while there are spares in the pack."""
        uses = (self.setup.items[held.item].use for held in self.hero.items)
        spare = sum(use.amount for use in uses if use and use.do == "heal")
        return LIFE / (1 + spare / 4)

    def loss(self, wounds: int) -> float:
        return self.life * wounds if self.hero.life > wounds else DEATH

    @cached_property
    def clue(self) -> float:
        return CLUE * (self.style.follows_clues and self.seen.secrecy == "mystery")

    @cached_property
    def full_hand(self) -> int:
        """As many cards as it cares to hold."""
        return min(self.sheet.hand_limit, MOST_CARDS)

    def kill_worth(self, foe: Monster) -> float:
        useful = min(foe.exp, max(0, LEVELS_AT[-1] - self.hero.exp))
        return EXP * useful + self.bonus("slay", *foe.traits) + foe.exp * self.bonus("avenge")

    def fight_worth(self, foe: Monster, each: Rates, foe_life: int) -> float:
        """Of seeing a fight through."""
        wins = win_chance(each, self.hero.life, foe_life)
        wounds = min(self.hero.life, each.price * foe_life)
        if "rich" in foe.traits:
            return each.wound * self.kill_worth(foe) - each.hurt * self.life
        delay = min(8.0, foe_life / each.wound - 1) / 2
        return wins * self.kill_worth(foe) - wounds * self.life - (1 - wins) * DEATH - delay

    def trap_cost(self, cell: int) -> float:
        chance = float(odds.trap_chance(self.sheet, self.seen.theme(cell).trap))
        return chance * self.loss(1)

    @cached_property
    def signless(self) -> View:
        return replace(self.seen, signs={})

    @cached_property
    def hunted(self) -> set[int]:
        """The cells where the hunter could catch the hero next turn."""
        return hunter.in_reach(self.seen)

    def encounter_worth(self, cell: int, sign: Sign | None = None) -> float:
        """Of drawing an encounter there. A bad fight is often cut short by flight."""
        deck = deck_for(self.seen, cell, sign)
        key = (deck, sign.holds if sign else ())
        if key not in self._deck_worths:
            cards = [card for card in self._cards_of(deck) if is_promised(self.seen, sign, card)]
            each = {card: self._card_worth(card, cell) for card in dict.fromkeys(cards)}
            self._deck_worths[key] = fmean([each[card] for card in cards] or [0])
        return self._deck_worths[key]

    def _cards_of(self, deck: str) -> tuple[str, ...]:
        if deck == HORRORS:
            return self.setup.format.horrors
        return next(
            t.encounters for t in self.setup.themes.values() if encounter_deck(t.id) == deck
        )

    def _card_worth(self, card: str, cell: int) -> float:
        if foe := self.setup.monsters.get(card):
            # The region underfoot must not count, or two ways would change places at its edge.
            sheet = self.at_rest(self.hero, self.hero.marks)
            worth = self.fight_worth(foe, usual_rates(sheet, foe), foe.life)
            return worth if worth > 0 else worth * 0.6
        return -self.trap_cost(cell) if card == TRAP else self.loot * (card == TREASURE)
