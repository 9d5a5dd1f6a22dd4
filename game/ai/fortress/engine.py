"""The fortress's engine: a table plays the last fight, and hard's choosers propose all else."""

from collections.abc import Sequence
from random import Random

from game.ai.engine.base import Engine, Option
from game.ai.engine.chances import Chances, less, mean
from game.ai.engine.network import Network, shipped
from game.ai.fortress import choose
from game.ai.fortress.fighting import Fighter
from game.ai.fortress.insight import Insight
from game.ai.fortress.routes import Routes
from game.ai.fortress.showdown.choices import Showdown, is_showdown
from game.ai.fortress.standing import Standing
from game.ai.fortress.strata import strata
from game.rules.contract import AnyRules
from game.rules.fortress import guards, play
from game.rules.fortress.actions import FREE, AnyAction, Flee, Leave, Move
from game.rules.fortress.maze import is_guarded
from game.rules.fortress.state import State, View

_PASSING = ("meeting", "nudge", "critical", "event", "level", "blessing")
"""The network is asked only once these questions are answered."""
_FIGHTING = ("fight", "nudge", "critical")
_CLEARLY, _FLEES_FOR = 0.015, 0.08
"""What the network must see in a talent to overrule hard's choice, or in leaving the last fight."""
_MOST_OPTIONS = 4
_FEW_WAYS, _WAYS_AT_THE_LAST = 12, 192


class FortressEngine(Engine[State, View, AnyAction]):
    """It weighs a fixed few choices, so `effort` has no use."""

    ways = 36

    def __init__(self, rules: AnyRules, seats: int, network: Network | None = None) -> None:
        super().__init__(rules, seats)
        self._network = network or shipped(rules.key)

    @staticmethod
    def seats_at(view: View) -> int:
        return len(view.heroes)

    def estimate(self, state: State) -> Chances:
        seat, rng = play.to_move(state), Random(0)
        if state.prompt in _PASSING and not is_showdown(state, state.heroes[seat]):
            return self._sampled(state, choose(Insight(state, seat, rng)), _FEW_WAYS, rng)
        return Standing(self._network, state).chances()

    def move(self, view: View, effort: float, rng: Random) -> Sequence[AnyAction]:
        """Where hard's choice stands whatever the others are worth, they are not weighed."""
        if _is_at_the_last(view) or view.prompt == "talent":
            return super().move(view, effort, rng)
        return [choose(Insight(view, view.seat, rng))]

    def options(self, view: View, effort: float, rng: Random) -> Sequence[Option]:
        insight, seat = Insight(view, view.seat, rng), view.seat
        if _is_at_the_last(view):
            return self._at_the_last(insight)
        if view.prompt not in ("turn", "fight"):
            return self._looked_ahead(insight)
        if view.prompt == "turn":
            routes = Routes(insight)
            usual, worths = routes.usual(), routes.best(_MOST_OPTIONS)
        else:
            usual = choose(insight)
            worths = dict(Fighter(insight).options(answers=True, with_cards=True))
        standing, best = Standing(self._network, view), max(worths.values(), default=0)
        rate = standing.rate(seat)
        gains = {x: (worth - best) * rate for x, worth in worths.items()} | {usual: 0.0}
        chances = {action: standing.chances(seat, gain) for action, gain in gains.items()}
        return _in_order(chances, seat, usual)

    def gain(self, view: View, better: Option, chosen: AnyAction, rng: Random) -> Chances:
        seat, seed = view.seat, rng.getrandbits(48)
        insight, standing = Insight(view, seat, rng), Standing(self._network, view)
        if _is_at_the_last(view):
            weighed = {option.actions[0]: option.chances for option in self._at_the_last(insight)}
            return less(better.chances, weighed.get(chosen) or self.expected(view, chosen, rng))
        if view.prompt != "turn":
            found = self.expected(view, better.actions[0], Random(seed))
            return less(found, self.expected(view, chosen, Random(seed)))
        if type(chosen) in FREE:
            return less(better.chances, self.expected(view, chosen, rng))
        if not (isinstance(chosen, Move) and is_guarded(view, chosen.cell)):
            turns = Routes(insight).given_up(better.actions[0], chosen)
            return less(better.chances, standing.chances(seat, -turns * standing.rate(seat)))
        if guards.guard_of(view, chosen.cell):
            return less(better.chances, self.expected(view, chosen, rng))
        unknown = standing.at_the_door(seat) - standing.alone(seat)
        return less(better.chances, standing.chances(seat, unknown))

    def expected(self, state: State, action: AnyAction, rng: Random) -> Chances:
        is_last = is_showdown(state, state.heroes[play.to_move(state)])
        return self._sampled(state, action, _WAYS_AT_THE_LAST if is_last else self.ways, rng)

    def _sampled(self, state: State, action: AnyAction, ways: int, rng: Random) -> Chances:
        """Many falls of the dice end alike, and are judged once."""
        known: dict[object, Chances] = {}
        found = []
        for table in strata(ways, rng):
            after = self.after(state, action, table)
            if (gist := _gist(after)) not in known:
                known[gist] = self.chances(after)
            found.append(known[gist])
            if not table.picks:
                break
        return mean(found)

    def _at_the_last(self, insight: Insight) -> list[Option]:
        view, seat = insight.seen, insight.seen.seat
        standing, worths = Standing(self._network, view), Showdown(view, view.own).worths()
        best = max(worths.values())
        if view.prompt == "fight" and (change := Fighter(insight).rearming()):
            rearmed = self.after(view, change, next(strata(1, insight.rng)))
            worths[change] = Showdown(rearmed, rearmed.heroes[seat]).chance()
        first, allies = max(worths, key=worths.__getitem__), len(insight.team) - 1
        if allies:
            gains = {action: (worth - best) / (1 + allies) for action, worth in worths.items()}
        else:
            alone = standing.alone(seat)
            gains = {x: standing.fighting_on(seat, worth) - alone for x, worth in worths.items()}
            if ways_out := [action for action in insight.legal if isinstance(action, Flee)]:
                way, away = min(ways_out, key=Fighter(insight).peril), standing.in_flight(seat)
                gains[way], first = away - alone, way if away > best + _FLEES_FOR else first
        chances = {action: standing.chances(seat, gain) for action, gain in gains.items()}
        return _in_order(chances, seat, first)

    def _looked_ahead(self, insight: Insight) -> list[Option]:
        """Each choice is tried on the same dice."""
        view, seat = insight.seen, insight.seen.seat
        usual, seed = choose(insight), insight.rng.getrandbits(48)
        others = [Leave()] if view.prompt == "shop" else insight.legal[:_MOST_OPTIONS]
        chances = {
            action: self._sampled(view, action, _FEW_WAYS, Random(seed))
            for action in dict.fromkeys([usual, *others])
        }
        best = max(chances, key=lambda action: chances[action][seat])
        is_clear = chances[best][seat] > chances[usual][seat] + _CLEARLY
        return _in_order(chances, seat, best if is_clear and view.prompt == "talent" else usual)


def _is_at_the_last(view: View) -> bool:
    return is_showdown(view, view.own) and view.prompt in _FIGHTING


def _in_order(chances: dict[AnyAction, Chances], seat: int, first: AnyAction) -> list[Option]:
    ranked = sorted(chances, key=lambda action: (action != first, -chances[action][seat]))
    return [Option((action,), chances[action]) for action in ranked]


def _gist(state: State) -> object:
    """All that an estimate reads, and that the dice of one action may change."""
    heroes = [
        (
            *(x.life, x.persistence, x.brutality, x.grace, x.cell, x.exp, x.gold, x.items, x.hand),
            *(x.curse, x.pet, x.marks, x.talents, x.knows, x.warnings, x.jail_tries, x.event),
            x.fight and (x.fight.monster, x.fight.wounds, x.fight.exchanges, x.fight.ambush),
            x.fight and (x.fight.move, x.fight.aim, x.fight.spent, x.fight.answer, x.fight.strike),
            x.fight and state.tiles.get(x.cell),
            *x.deeds.items(),
        )
        for x in state.heroes
    ]
    turning = state.contest and (state.contest.kind, state.contest.wounds, *play.legal(state))
    clock = state.round, state.hunter, state.outcome
    return *heroes, *state.agenda, *state.guard_wounds.items(), turning, clock
