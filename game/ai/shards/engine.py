"""Shard Duel's engine: the network rates each pair of seats, and a tree searches the round."""

from collections.abc import Sequence
from itertools import combinations
from math import comb, fsum, sqrt
from random import Random

from msgspec.msgpack import encode
from msgspec.structs import astuple, replace

from game.ai.engine.base import Engine, Option
from game.ai.engine.chances import Chances, less, mean, mixed
from game.ai.engine.network import Network, chance_of, shipped
from game.ai.search import scaled
from game.ai.shards.features import Features
from game.ai.shards.tree import Node, Tree, sensible
from game.ai.shards.vies import challenged, masters_choice, thrown_at_random
from game.rules.chance import RandomTable
from game.rules.contract import AnyRules
from game.rules.shards import play
from game.rules.shards.advice import in_words
from game.rules.shards.legality import legal
from game.rules.shards.moves import Move, Throw
from game.rules.shards.setup import Setup
from game.rules.shards.state import State, View
from game.rules.shards.vying import THREE_SIGNS, Ties

MASTER_WORK = 1_800
"""Moves tried in a duel. More seats get fewer, since each pair of them is rated."""
_GLANCE = 0
"""The effort behind the review's line in the midst of a round: one turn, with its counters."""
_OPTIONS = 4
_DEALS_RATED, _DEALS_SEARCHED = 80, 9
_SKIM = 0.15
"""The effort for a deal that might have been. Many such searches give a truer mean than a few."""


class ShardsEngine(Engine[State, View, Move]):
    """Nothing but signs is secret, so a view is searched as it stands."""

    def __init__(self, rules: AnyRules, seats: int, network: Network | None = None) -> None:
        super().__init__(rules, seats)
        self.features, self._network = Features(), network or shipped(rules.key)
        self._searches: dict[object, list[Option]] = {}
        self._by_die: Setup | None = None

    @staticmethod
    def seats_at(view: View) -> int:
        return len(view.players)

    def rate(self, states: Sequence[State]) -> list[Chances]:
        """With no search. Each is at a turn, in a lull or at the end."""
        states = [state if state.phase == "act" else or_ended(state) for state in states]
        pairs = [[] if state.outcome else [*combinations(in_order(state), 2)] for state in states]
        row = self.features.row
        rows = [row(s, *pair) for s, each in zip(states, pairs, strict=True) for pair in each]
        scores = iter(self._network.scores(rows) if rows else ())
        return [
            self.shares(state.outcome)
            if state.outcome
            else self._shared_out({pair: next(scores) for pair in each})
            for state, each in zip(states, pairs, strict=True)
        ]

    def _shared_out(self, scores: dict[tuple[int, int], int]) -> Chances:
        """A seat's weight is the log of its odds in a duel, on average over its rivals."""
        chances = [0.0] * len(self.seats)
        if len(scores) == 1:
            [((seat, foe), score)] = scores.items()
            chances[seat] = chance_of(score)
            chances[foe] = 1 - chances[seat]
            return tuple(chances)
        totals = dict.fromkeys([seat for pair in scores for seat in pair], 0)
        for (seat, foe), score in scores.items():
            totals[seat] += score
            totals[foe] -= score
        for seat, total in totals.items():
            chance = chance_of(total // len(totals))
            chances[seat] = chance / (1 - chance)
        whole = fsum(chances)
        return tuple([odds / whole for odds in chances])

    def tree(self, state: State, moves: list[Move]) -> Tree:
        """Where players throw in the midst of a round, the die gives the same odds."""
        state = state.copy()
        if state.setup.vying == "all":
            state.setup = self._by_die = self._by_die or replace(state.setup, vying="die")
        return Tree(state, self.rate, moves)

    def estimate(self, state: State) -> Chances:
        """A deal's luck is measured from the round's first turn, so that gets a whole search."""
        if _is_just_dealt(state):
            return self._worth(state, 1)
        if state.phase == "act" and _pairs(state) > 1:  # too many moves for even a glance
            return self.rate([state])[0]
        return self._worth(state, _GLANCE)

    def options(self, view: View, effort: float, rng: Random) -> Sequence[Option]:
        if view.vie:
            chances = self._worth(view.copy(), _GLANCE)
            return [Option((masters_choice(view, rng),), chances)]
        return self._searched(view.copy(), effort)

    def gain(self, view: View, better: Option, chosen: Move, rng: Random) -> Chances:
        """The move gets the very search that the next decision will, so that the steps add up."""
        if view.vie:
            return less(better.chances, better.chances)
        [reached] = self.tree(view, [chosen]).root.below
        return less(better.chances, self._deepened(reached))

    def _deepened(self, node: Node) -> Chances:
        if node.odds:
            return mixed([*zip(map(self._deepened, node.below), node.odds, strict=True)])
        return self._worth(node.state, 1)

    def is_guess(self, action: Move) -> bool:
        return isinstance(action, Throw)

    def luck(self, state: State, action: Move, fell: Chances, rng: Random) -> Chances:
        vie, table = state.vie, RandomTable(rng)
        if vie and sum(vie.throws - len(state.players[seat].signs) for seat in vie.seats) > 1:
            return less(fell, fell)  # nothing is turned up until the last sign is in
        ends = [
            thrown_at_random(state, table) if vie else self.after(state, action, table)
            for _ in range(_DEALS_RATED)
        ]
        if any(end.round > state.round for end in ends) or (vie and not vie.actor):
            return less(fell, self._mean_of_deals(ends))
        return less(fell, self.estimate(state)) if vie else super().luck(state, action, fell, rng)

    def _mean_of_deals(self, deals: Sequence[State]) -> Chances:
        """The network rates them all. Some are searched too, which shows how far it is out."""
        rated = self.rate([_at_rest(deal) for deal in deals])
        searched = range(_DEALS_SEARCHED // (len(self.seats) - 1))
        errors = [less(rated[n], self._worth(deals[n], _SKIM)) for n in searched]
        return less(mean(rated), mean(errors))

    def _worth(self, state: State, effort: float) -> Chances:
        if state.vie and state.vie.actor:
            return mean([self._worth(challenged(state, sign), effort) for sign in THREE_SIGNS])
        if state.vie or not state.phase:
            return self.rate([state])[0]
        if effort == _GLANCE:
            return self.tree(state, sensible(state)).root.chances
        return self._searched(state, effort)[0].chances

    def _searched(self, state: State, effort: float) -> list[Option]:
        key = (effort, encode(astuple(state)[1:]))
        if key not in self._searches:
            self.features = Features()  # or a long review would keep every position's parts
            tree = self.tree(state, legal(state))
            tree.grow(scaled(MASTER_WORK, effort / _pairs(state)))
            self._searches[key] = _options_in(tree)
        return self._searches[key]


def in_order(state: State) -> list[int]:
    """The seats still playing, from the one that is next to take a turn."""
    if state.phase == "act":
        return state.living_from(state.turn)
    return state.living_from(state.rivals(state.lead)[0])


def _pairs(state: State) -> int:
    return comb(len(state.living_from(0)), 2)


def _options_in(tree: Tree) -> list[Option]:
    """A move that was hardly looked into must lead by more, to be put first."""
    root, seat = tree.root, tree.root.state.asked
    view = View(*astuple(root.state), seat=seat)

    def trusted(way: tuple[Move, Node]) -> tuple[float, int]:
        node = way[1]
        doubt = 0 if node.closed else node.doubt(seat) / sqrt(1 + node.visits)
        return node.chances[seat] - doubt, node.visits

    ways, found = [*zip(root.moves, root.below, strict=True)], dict[str, Option]()
    while ways and len(found) < _OPTIONS:
        move, node = way = max(ways, key=trusted)
        if node.loose:
            tree.settle(node)
        else:
            ways.remove(way)
            found.setdefault(in_words(view, move), Option((move,), node.chances))
    best, *others = found.values()
    return [best, *sorted(others, key=lambda option: -option.chances[seat])]


def or_ended(lull: State) -> State:
    """The end, if the clock or an empty deck will bring it before another turn (SD-6, SD-9)."""
    can_go_on = lull.round < lull.setup.last_round
    if lull.outcome or (can_go_on and all(p.deck or p.out for p in lull.players)):
        return lull
    ahead = lull.copy()
    ahead.pool, ahead.phase, ahead.vie = [], None, None
    play.run(ahead, Ties(), [])
    return ahead if ahead.outcome else lull


def _at_rest(state: State) -> State:
    """Past any chain, curse or vie in the midst of a round, which the network cannot rate."""
    while state.phase not in (None, "act") and not (state.vie and not state.vie.actor):
        state = state.copy()
        play.apply_within_round(state, legal(state)[-1], Ties())
    return state


def _is_just_dealt(state: State) -> bool:
    if state.phase != "act" or state.turn != state.lead:
        return False
    return all(_is_untouched(state, seat) for seat in state.living_from(state.lead))


def _is_untouched(state: State, seat: int) -> bool:
    player, cards = state.players[seat], state.setup.cards
    hand = [held for held in player.zones if held]
    return (
        not player.idle
        and (len(hand) == state.figures(seat).hand or not player.deck)
        and all(held.uses == cards[held.card].uses for held in hand)
        and all(c.ready or cards[c.card].kind == "helper" for c in player.slots if c)
    )
