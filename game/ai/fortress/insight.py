"""Hard's prices, with the true odds of the last fight in place of its guess."""

from functools import cached_property
from math import ceil
from random import Random
from statistics import fmean
from typing import Any

from msgspec.structs import asdict, replace

from game.ai.fortress.outfitting import best_changes
from game.ai.fortress.play_style import MASTER_STYLES
from game.ai.fortress.showdown.bout import opening
from game.ai.fortress.showdown.forecast import FUEL_COUNTED, forecast
from game.ai.fortress.showdown.stage import Array
from game.ai.fortress.valuation import Valuation
from game.rules.fortress import guards
from game.rules.fortress.actions import FACE_DOWN
from game.rules.fortress.cards import COLOURS
from game.rules.fortress.sheet import sheet_of
from game.rules.fortress.state import Hero, State, View


class Insight(Valuation):
    """For any seat of a view, or of a whole state, in which the boss is no secret."""

    def __init__(self, state: State, seat: int, rng: Random) -> None:
        fields: dict[str, Any] = {"clues": {}, **asdict(state), "seat": seat}
        seen = View(**fields)
        super().__init__(seen, MASTER_STYLES[state.setup.board.format], rng)
        self.fuel = tuple(self.hero.hand.count(FACE_DOWN[colour]) for colour in COLOURS)

    @cached_property
    def team(self) -> list[Hero]:
        """Those who live."""
        heroes = (self.seen.heroes[seat] for seat in self.setup.team(self.seen.seat))
        return [hero for hero in heroes if hero.life]

    @cached_property
    def dressed(self) -> Hero:
        """In the best of what it carries, and with nothing that passes."""
        hero = replace(self.hero, fight=None, boons=(), marks=(), cell=self.quarry_cell)
        return best_changes(self.setup, hero, self.might)[1]

    @cached_property
    def _forecasts(self) -> list[Array]:
        """Against its share of what is left of each boss that stands for the suspects."""
        seen, cell, found = self.seen, self.quarry_cell, []
        sheet, marks = sheet_of(self.setup, self.dressed), self.hero.marks
        is_next = self.hero.cell in self.setup.board.near(cell, 0 if self.hero.fight else 2)
        if not is_next:  # some other fight will end the rest
            marks = tuple(mark for mark in marks if sheet.marks[mark].lasts in ("rest", "run"))
        for foe in self.quarries:
            whole = guards.full_life(seen, foe.id, cell)
            full, left = (
                max(1, -(-life // len(self.team)))
                for life in (whole, whole - seen.guard_wounds.get(cell, 0))
            )
            base = opening(sheet, foe, full, marks)
            found.append(forecast(base, self.setup.answers)[..., :left, :])
        return found

    def odds(self, life: int, fuel: tuple[int, ...], share: float = 1) -> float:
        """Of taking that share of the quarry's LP, were the last fight to begin now."""
        hand = tuple(min(FUEL_COUNTED, cards) for cards in fuel)
        place = min(life, self.sheet.hero.life) - 1
        each = (by_foe_life[hand][:, place] for by_foe_life in self._forecasts)
        return fmean(float(chances[ceil(share * len(chances)) - 1]) for chances in each)

    @cached_property
    def quarry_chance(self) -> float:
        """Squared, since hard's thresholds were set for a gloomier guess."""
        chance = self.odds(self.hero.life, self.fuel)
        return chance * chance
