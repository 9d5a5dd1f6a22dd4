"""What each choice in the last fight leaves of the chance of winning it."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from math import fsum

from msgspec.structs import replace

from game.ai.fortress.showdown.bout import Bout, bout_of, opening
from game.ai.fortress.showdown.stage import Array, Stage, place_of, unaimed
from game.ai.fortress.showdown.table import Fuel, table_of
from game.rules.chance import ScriptedTable
from game.rules.fortress import actions as a
from game.rules.fortress import combat, exchanges, guards, play
from game.rules.fortress.actions import FACE_DOWN, AnyAction
from game.rules.fortress.cards import COLOURS, Colour, Power
from game.rules.fortress.exchanges import Ways
from game.rules.fortress.sheet import sheet_of
from game.rules.fortress.situation import Situation, perks_of, situation_of
from game.rules.fortress.state import Hero, State

_ROOM, _SKETCH = 80, 16
"""How many sets of marks are told apart, over all the foe's moves."""
_MOST_FUEL = 4
_AIM_KEPT = 0.5
"""What an aim is worth after a lost roll, as a share of what it adds to a won one."""


def is_showdown(state: State, hero: Hero) -> bool:
    return bool(hero.fight and hero.fight.guard and guards.is_quarry(state, hero.cell))


class Showdown:
    """For a hero who is fighting the quarry. Allies are counted on for their share of its LP."""

    def __init__(self, state: State, hero: Hero, room: int = _ROOM) -> None:
        self._state, self._hero, self._room = state, hero, room
        self._fight, now = guards.fight_of(hero), situation_of(state, hero)
        team = sum(state.heroes[seat].life > 0 for seat in state.setup.team(hero.seat))
        shares = (-(-life // team) for life in (now.foe_life, now.foe_full_life))
        self._now = replace(now, foe_life=next(shares), foe_full_life=next(shares))
        self._fuel: Fuel = tuple(min(_MOST_FUEL, hero.hand.count(FACE_DOWN[c])) for c in COLOURS)
        self._is_asked = play.to_move(state) == hero.seat and not state.outcome

    @cached_property
    def _bout(self) -> Bout:
        now, setup = self._now, self._state.setup
        sheet = sheet_of(setup, replace(self._hero, boons=(), marks=()))
        base = opening(sheet, now.monster, now.foe_full_life, now.marks)
        return bout_of(replace(base, stance=now.stance), setup.answers, self._room)

    @cached_property
    def _later(self) -> Array:
        fight, bout = self._fight, self._bout
        table = table_of(bout, (fight.move - fight.exchanges) % bout.moves)
        return table.before(fight.exchanges + 1, self._fuel)

    def chance(self) -> float:
        return max(self.worths().values())

    def worths(self) -> dict[AnyAction, float]:
        """Of the actions that it can weigh. It leaves out flight, flips and changes of gear."""
        prompt = self._state.prompt if self._is_asked else None
        if prompt == "nudge":
            return dict(self._nudges())
        if prompt == "critical":
            return dict(self._presses())
        if prompt != "fight":
            return self._exchanges(self._fight.aim, self._fuel)
        worths = self._exchanges(self._fight.aim, self._fuel)
        as_it_is = max(worths.values())
        for action in play.legal(self._state):
            if isinstance(action, a.ChooseStrike):
                fuel = self._less([] if action.card.face else [action.card.colour])
                worths[action] = max(self._exchanges(action.strike, fuel).values())
            elif isinstance(action, a.Play) and action.stance:
                gain = self._sketched(action.stance) - self._sketched(self._fight.stance)
                worths[action] = min(1, max(0, as_it_is + gain))
            elif isinstance(action, a.Play):
                state = self._state.copy()
                play.apply(state, action, ScriptedTable())
                worths[action] = Showdown(state, state.heroes[self._hero.seat], self._room).chance()
            else:
                worths |= self._spending(action)
        return worths

    def _sketched(self, stance: a.Stance | None) -> float:
        """A stance calls for a table of its own, and small ones do for comparing them."""
        hero = replace(self._hero, fight=replace(self._fight, stance=stance))
        return max(Showdown(self._state, hero, _SKETCH)._exchanges(None, self._fuel).values())

    def _less(self, cards: list[Colour]) -> Fuel:
        counts = (self._hero.hand.count(FACE_DOWN[c]) - cards.count(c) for c in COLOURS)
        return tuple(min(_MOST_FUEL, count) for count in counts)

    @cached_property
    def _by_aim(self) -> dict[int | None, list[Array]]:
        stage = _stage_at(self._bout, self._now)
        lost, won = stage.blows(self._later)
        usual = unaimed(won)
        return {None: stage.answered(lost, usual)} | {
            aim: stage.answered(lost + (each - usual) * _AIM_KEPT, each)
            for aim, each in enumerate(won)
        }

    def _exchanges(self, aim: int | None, fuel: Fuel) -> dict[AnyAction, float]:
        spent, worths = self._fight.spent, dict[AnyAction, float]()
        for answer, chances in zip(self._bout.answers, self._by_aim[aim], strict=True):
            chance = min(1.0, float(chances[(int(bool(spent)), *fuel, 0)]))
            if answer is None:
                worths[a.Attack()] = chance
            elif chance > 0 and answer.id not in spent:
                worths[a.Respond(answer.id)] = chance
        return worths

    def _spending(self, action: AnyAction) -> dict[AnyAction, float]:
        """An item can be used but once, so the table leaves it out, and it is weighed here."""
        setup, now = self._state.setup, self._now
        if isinstance(action, a.Throw) and (item := setup.items[action.item]).use:
            return {action: self._mean(exchanges.thrown(now, item, item.use), self._fuel)}
        if isinstance(action, a.Respond) and (power := setup.powers[action.power]).uses_up:
            ends = exchanges.exchange(now, power)
            return {action: self._mean(ends, self._less([*power.cost]))}
        return {}

    def _nudges(self) -> Iterator[tuple[AnyAction, float]]:
        contest, now = self._state.contest, self._now
        assert contest
        if contest.kind == "combat":
            ends = exchanges.clash(now)
            turned = [way for way in ends if way[0].won]
            left = [way for way in ends if not way[0].won]
        else:
            won = contest.kind == "damage"
            wounds = (contest.wounds, 0) if won else (0, contest.wounds)
            turned, left = (exchanges.concluded(now, won, each) for each in wounds)
        for nudge in play.legal(self._state):
            assert isinstance(nudge, a.Nudge)
            cards: list[Colour] = [combat.FUEL[contest.kind]] * nudge.up
            cards += [combat.FUEL["resistance"]] * nudge.down
            yield nudge, self._mean(turned if cards else left, self._less(cards))

    def _presses(self) -> Iterator[tuple[AnyAction, float]]:
        now, perks = self._now, perks_of(self._now)
        strikes = exchanges.matchup(now, perks).strikes
        lands = fsum(float(exchanges.wound_chance(margin)) for margin, _ in strikes) / len(strikes)
        stakes = (0, *(combat.wounds_dealt(perks, stake, by_foe=False) for stake in (1, 2)))
        none, one, two = (self._mean(exchanges.concluded(now, True, n), self._fuel) for n in stakes)
        yield a.Press(sure=True), one
        yield a.Press(sure=False), lands * two + (1 - lands) * none

    def _mean(self, ends: Ways, fuel: Fuel) -> float:
        bout, spent = self._bout, self._fight.spent
        move, chances = (self._now.move + 1) % bout.moves, self._later[(int(len(spent) > 1), *fuel)]
        last: Power | None = self._state.setup.powers[spent[-1]] if spent else None
        answer = bout.answers.index(last) if last in bout.answers else 0

        def chance_after(end: Situation) -> float:
            if end.is_over:
                return float(not end.foe_life)
            marks = bout.nearest(move, end.marks)
            return float(chances[place_of(bout, move, answer, marks, end.foe_life, end.life)])

        total = fsum(float(p) for _, p in ends) or 1
        return fsum(float(p) * chance_after(end) for end, p in ends) / total


@lru_cache(maxsize=1 << 8)
def _stage_at(bout: Bout, now: Situation) -> Stage:
    return Stage(bout, [now], [(now.foe_life, now.life)])
