"""Two seats' standing against each other, as numbers. They say what cards do, never which they are.

A position is rated when a turn is about to be taken, or in the lull after a round's last turn.
"""

from math import fsum, sqrt

from msgspec.msgpack import encode

from game.ai.shards import holdings
from game.ai.shards.holdings import BOARD, DECK, HAND, WEARER, Blow, Board, Body, Hand, Wearer
from game.rules.shards.cards import BEATS
from game.rules.shards.state import ZONES, State

_VITALS = (
    *("health", "root of health", "frailty", "share of health", "mana", "root of mana"),
    *("last mana", "room for mana", "idle", "cannot pay to counter", "short of mana"),
    *("deadly", "sure share of the foe's life", "share of it this round", "share of it a round"),
)
_MEETING = (
    *("clear damage", "faced damage", "faced and killed", "best kill", "all kills", "free kill"),
    *("surest blow", "spare counters", "moves left"),
)
_SIDE = (*_VITALS, *WEARER, *BOARD, *HAND, *_MEETING, *DECK)
FEATURES = (
    *(f"{whose}{name}" for whose in ("", "foe's ") for name in _SIDE),
    *("lull", "rounds left", "clock", "lead on the clock", "ahead at the last"),
    *("new shards", "old shards"),
)
_DECK_DAMAGE = DECK.index("deck's damage")
_SHORT_DECK, _FAR_OFF = 6, 10

Floats = tuple[float, ...]


class Features:
    """For one set-up. Neighbouring positions share most of their parts, so those are kept."""

    def __init__(self) -> None:
        self._wearers: dict[object, Wearer] = {}
        self._boards: dict[object, Board] = {}
        self._hands: dict[object, Hand] = {}
        self._meetings: dict[object, Floats] = {}
        self._decks: dict[object, Floats] = {}
        self._shares: dict[object, Floats] = {}
        self._most: dict[int, tuple[int, int]] = {}

    def row(self, state: State, seat: int, foe: int) -> Floats:
        """`seat` is the one of the two that will play sooner."""
        dealt = state.phase == "act"
        own, other = self._wearer(state, seat), self._wearer(state, foe)
        ours, theirs = self._board(state, seat, foe, other), self._board(state, foe, seat, own)
        held = self._hand(state, seat, foe, (own, other), ours, theirs)
        faced = self._hand(state, foe, seat, (other, own), theirs, ours)
        first = self._side(state, seat, foe, (own, ours, held, other, theirs, faced))
        second = self._side(state, foe, seat, (other, theirs, faced, own, ours, held))
        left = min(_FAR_OFF, state.setup.last_round - state.round - (not dealt))
        clock = state.figures(0).clock / (1 + left)
        lead = first[_SHARE] - second[_SHARE]
        new = old = 0
        for shard in state.pool:
            new, old = (new, old + shard.mana) if shard.old else (new + shard.mana, old)
        ahead = (clock == 1) * max(-1, min(1, 5 * lead))
        return first + second + (not dealt, left / 5, clock, lead * clock, ahead, new, old)

    def _side(
        self,
        state: State,
        seat: int,
        foe: int,
        parts: tuple[Wearer, Board, Hand, Wearer, Board, Hand],
    ) -> Floats:
        wearer, board, hand, other, _, _ = parts
        player, life = state.players[seat], state.players[foe].health or 1
        if (meeting := self._meetings.get(parts)) is None:
            meeting = self._meetings[parts] = _meeting(*parts)
        deck = self._deck(state, seat, foe, other)
        if seat not in self._most:
            self._most[seat] = state.setup.max_health(seat), state.setup.max_mana(seat)
        health, mana, (most_health, most_mana) = player.health, player.mana, self._most[seat]
        clear, faced, surest = meeting[0], meeting[1], meeting[_SUREST]
        paid_for = hand.damage if mana >= hand.cost else hand.damage * (mana + 1) / (hand.cost + 1)
        vitals = (
            health,
            sqrt(health),
            4 / (3 + health),
            health / most_health,
            mana,
            sqrt(mana),
            mana if mana < 4 else 4,
            min(6, most_mana - mana),
            player.idle * (state.phase == "act"),
            mana < hand.cheapest,
            hand.cost - mana if hand.cost > mana else 0,
            surest >= life,
            min(1.2, clear / life),
            min(2.0, (clear + faced / 2 + paid_for) / life),
            min(2.0, (board.damage + 2 * deck[_DECK_DAMAGE]) / life),
        )
        return vitals + wearer.row + board.row + hand.row + meeting + deck

    def _wearer(self, state: State, seat: int) -> Wearer:
        player = state.players[seat]
        key = (seat, player.form, player.statuses, player.moments)
        if (found := self._wearers.get(key)) is None:
            found = self._wearers[key] = holdings.wearer(state, seat)
        return found

    def _board(self, state: State, seat: int, foe: int, other: Wearer) -> Board:
        dealt = state.phase == "act"
        key = (foe, other.defence, dealt, encode(state.players[seat].slots))
        if (found := self._boards.get(key)) is None:
            found = self._boards[key] = holdings.board(state, seat, other, dealt=dealt)
        return found

    def _hand(
        self,
        state: State,
        seat: int,
        foe: int,
        wearers: tuple[Wearer, Wearer],
        ours: Board,
        theirs: Board,
    ) -> Hand:
        player, (own, other) = state.players[seat], wearers
        barred = player.cursed_zones + theirs.squats
        worn = (own.might, own.can_counter, not player.form, player.moments)
        key = (seat, foe, other.defence, worn, barred, ours.columns, *player.zones)
        if (found := self._hands.get(key)) is None:
            found = self._hands[key] = holdings.hand(state, seat, own, other, barred)
        return found

    def _deck(self, state: State, seat: int, foe: int, other: Wearer) -> Floats:
        deck = state.players[seat].deck
        key = (foe, other.defence, *deck)
        if (found := self._decks.get(key)) is None:
            shares = [self._share(state, card, foe, other) for card in deck]
            sums = [*map(fsum, zip(*shares, strict=True))] or [0] * (len(DECK) - 2)
            means = [each / max(ZONES, len(deck)) for each in sums]
            found = self._decks[key] = (sqrt(len(deck)), max(0, _SHORT_DECK - len(deck)), *means)
        return found

    def _share(self, state: State, card: str, foe: int, other: Wearer) -> Floats:
        key = (card, foe, other.defence)
        if (found := self._shares.get(key)) is None:
            found = self._shares[key] = holdings.share_of_deck(state.setup.cards[card], other)
        return found


_SHARE, _SUREST = _VITALS.index("share of health"), _MEETING.index("surest blow")


def _meeting(
    own: Wearer, board: Board, hand: Hand, foe: Wearer, theirs: Board, faced: Hand
) -> Floats:
    """What the seat's blows would meet: counters (SD-19, SD-20), and creatures to kill."""
    answers = faced.counters if foe.can_counter and not own.rages else {}
    clear = answered = surest = 0
    lost = best = kills = free = 0.0
    for slot, blow in board.ready.items():
        if answer := max(answers.values()) if answers and foe.ripostes else answers.get(slot):
            answered += blow.damage
            lost += board.bodies[slot].worth * _kills(answer, board.bodies[slot])
        else:
            clear += blow.damage
            surest = max(surest, blow.damage)
    spare = len(hand.counters) * own.can_counter - len(answers)
    if spare > 0 or not answers:
        for blow in hand.counters.values():
            surest = max(surest, blow.damage)
    for body in theirs.bodies.values():
        if body.guarded:
            continue
        cheaply = bool(hand.cards) and own.attack >= body.toughness
        for blow in board.ready.values():
            cheaply = cheaply or _kills(blow, body)
        killed = cheaply
        for blow in hand.counters.values():
            killed = killed or _kills(blow, body)
        if killed:
            best, kills = max(best, body.worth), kills + body.worth
            free = max(free, body.worth * cheaply)
    moves = min(3, hand.cards + len(board.ready))
    return clear, answered, lost, best, kills, free, surest, spare > 0, moves


def _kills(blow: Blow, body: Body) -> bool:
    affinity = (body.element in BEATS[blow.element]) - (blow.element in BEATS[body.element])
    return bool(blow.power) and blow.power + affinity >= body.toughness
