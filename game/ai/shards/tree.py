"""Best-first search to the end of the round. It grows the lines that look best to both sides."""

from collections.abc import Callable, Sequence
from math import sqrt

from msgspec.msgpack import encode

from game.ai.engine.chances import Chances, mixed
from game.ai.shards.lookahead import is_idle_capture
from game.rules.chance import Table, outcomes
from game.rules.shards.legality import legal
from game.rules.shards.moves import CURSES, DECLINE, Move
from game.rules.shards.play import apply_within_round
from game.rules.shards.state import State
from game.rules.shards.vying import Ties

Rate = Callable[[Sequence[State]], Sequence[Chances]]

CURIOSITY = 0.035
"""In an even game, how far behind the best a move may look and still be tried early."""
_LEAST_DOUBT = 0.02
_TIES = Ties()


class Node:
    """A position, or a vie that could lead to several."""

    __slots__ = ("below", "chances", "closed", "loose", "moves", "odds", "state", "visits")

    def __init__(self, state: State) -> None:
        self.state, self.visits = state, 0
        self.chances: Chances = ()
        self.below: list[Node] = []
        self.moves: list[Move] = []
        """Those that lead below, once all have been tried."""
        self.odds: list[float] = []
        """For a vie, the chance of each node below."""
        self.loose: Node | None = None
        """Where its chances rest on an attack going unanswered: itself, or the next node down."""
        self.closed = state.phase is None
        """Whether every line that matters has reached the round's end."""

    def refresh(self) -> None:
        below = self.below
        if self.odds:
            self.chances = mixed([(n.chances, p) for n, p in zip(below, self.odds, strict=True)])
            self.loose = next((node for node in below if node.loose), None)
            self.closed = all(node.closed for node in below)
        elif self.moves:
            seat, best, closed = self.state.asked, below[0], True
            for node in below:
                closed = closed and node.closed
                if node.chances[seat] > best.chances[seat]:
                    best = node
            self.chances, self.loose = best.chances, best if best.loose else None
            self.closed = closed or (best.closed and best.chances[seat] == 1)
        elif below:
            self.chances, self.loose = below[0].chances, self

    def best(self) -> "Node":
        return max(self.below, key=lambda node: node.chances[self.state.asked])

    def doubt(self, seat: int) -> float:
        """How far a first look is likely to be out. It is less, the more the game is decided."""
        return CURIOSITY * (4 * self.chances[seat] * (1 - self.chances[seat]) + _LEAST_DOUBT)

    def most_promising(self) -> "Node":
        if self.odds:
            ways = zip(self.below, self.odds, strict=True)
            return max(ways, key=lambda way: (not way[0].closed) * way[1] / (1 + way[0].visits))[0]
        seat = self.state.asked
        bonus, best, top = self.doubt(seat) * sqrt(sqrt(self.visits)), self, -1.0
        for node in self.below:
            score = node.chances[seat] + (0 if node.closed else bonus / sqrt(1 + node.visits))
            if score > top:
                best, top = node, score
        return best


class Tree:
    """Each seat plays for its own chance. Only turns and lulls are rated, never a counter chain.

    An attack is first taken to land, which flatters it, so its answers are tried only if it then
    looks best.
    """

    def __init__(self, state: State, rate: Rate, moves: list[Move]) -> None:
        self.work, self._rate = 0, rate
        self._known: dict[bytes, Node] = {}
        self._unrated: list[Node] = []
        self._stale: list[Node] = []
        self.root = Node(state)
        self._open(self.root, moves)
        self.settle(self.root)

    def grow(self, work: int) -> None:
        """Until so many moves have been tried in all, and lines followed."""
        while self.work < work and not self.root.closed:
            self.work += 1
            path = [node := self.root]
            while (node.moves or node.odds) and not node.closed:
                node.visits += 1
                path.append(node := node.most_promising())
            node.visits += 1
            if not node.closed:
                self._open(node, sensible(node.state))
            for node in reversed(path):
                if node.below:
                    node.refresh()
                    self.settle(node)

    def settle(self, node: Node) -> None:
        """Tries answers until the node's chances rest on no unanswered attack."""
        while node.loose:
            if node.loose is node:
                self._open(node, legal(node.state))
            else:
                self.settle(node.loose)
                node.refresh()

    def _open(self, node: Node, moves: list[Move]) -> None:
        # The way that was taken for granted, if there was one, is the last.
        untried = moves[: len(moves) - len(node.below)]
        node.below = [self._after(node.state, move) for move in untried] + node.below
        node.moves = moves
        if self._unrated:
            rated = self._rate([each.state for each in self._unrated])
            for each, chances in zip(self._unrated, rated, strict=True):
                each.chances = chances
        for each in self._stale:
            each.refresh()
        self._unrated, self._stale = [], []
        node.refresh()

    def _after(self, state: State, move: Move) -> Node:
        self.work += 1
        after, vies = state.copy(), _Vies(_TIES)
        apply_within_round(after, move, vies)
        if vies.picks < 2:
            return self._at(after)
        ways: dict[Node, float] = {}
        for end, chance in outcomes(lambda table: _played(state, move, _Vies(table))):
            self.work += 1
            node = self._at(end)
            ways[node] = ways.get(node, 0) + float(chance)
        node = Node(state)
        node.below, node.odds = [*ways], [*ways.values()]
        self._stale.append(node)
        return node

    def _at(self, state: State) -> Node:
        key = key_of(state)
        if (node := self._known.get(key)) is None:
            node = self._known[key] = Node(state)
            if state.phase in ("counter", "curse"):
                last = DECLINE if state.phase == "counter" else CURSES[-1]
                node.below = [self._after(state, last)]
                self._stale.append(node)
            else:
                self._unrated.append(node)
        return node


def key_of(state: State) -> bytes:
    """Alike for positions that differ only in the order of the moves that led there."""
    players = [
        (p.health, p.mana, p.zones, p.slots, p.form, p.statuses, p.cursed_zones, p.idle, p.deck)
        for p in state.players
    ]
    moments = state.setup.house and [player.moments for player in state.players]
    waiting = state.phase != "act" and (state.chain, state.agenda, state.played, state.again)
    return encode((players, moments, state.pool, state.turn, state.asked, state.phase, waiting))


def sensible(state: State) -> list[Move]:
    return [move for move in legal(state) if not is_idle_capture(state, move)]


def _played(state: State, move: Move, table: Table) -> State:
    after = state.copy()
    apply_within_round(after, move, table)
    return after


class _Vies:
    """A vie is two picks, and only the second need vary. A lone pick is a runner's lost card."""

    def __init__(self, table: Table) -> None:
        self.picks, self._table = 0, table

    def pick(self, n: int) -> int:
        self.picks += 1
        return n // 2 if self.picks % 2 else self._table.pick(n)
