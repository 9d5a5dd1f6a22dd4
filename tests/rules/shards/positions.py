"""Builds positions as the rulebook's worked cases do: 20 health, 10 mana and fresh cards."""

from msgspec.structs import replace

from game.content.house_rules import seated
from game.content.registry import active_shelf
from game.rules.chance import ScriptedTable
from game.rules.shards import play
from game.rules.shards.cards import Deck, Effect
from game.rules.shards.legality import legal, why_not
from game.rules.shards.moves import Target
from game.rules.shards.state import Creature, Form, Held, Player, Setup, State
from game.rules.shards.steps import EndTurn

SHELF = active_shelf("shards")
_MANA = Effect("round_end", "mana", 2)
_FIGURES = {
    "barrow_hide": {"effects": (Effect("worn", "armour", 1),)},
    "bramble_boar": {"power": 5, "health": 9},
    "cinder_fox": {"power": 4},
    "dawn_sabre": {"power": 6},
    "gutter_gargoyle": {"effects": (Effect("struck", "blast", 3), Effect("struck", "petrify"))},
    "powder_keg": {"effects": (Effect("struck", "blast", 6),)},
    "rain_crown": {"effects": (Effect("worn", "might", 1), _MANA)},
    "root_snare": {"effects": (Effect("enters", "blast", 6),)},
    "tin_magpie": {"cost": 0},
    "well_newt": {"effects": (_MANA,)},
}
"""The rule tests are worked from these, whatever balance asks of the shipped cards."""
CARDS = {key: replace(card, **_FIGURES.get(key, {})) for key, card in SHELF.cards.items()}
FILLER = "well_newt"
"""Keeps a hand from running out. It cannot counter."""
ROCK, PAPER, SCISSORS = range(3)
A, B, C, D = map(Target, range(4))


def creature(card, health=None, *statuses, ready=None):
    ready = CARDS[card].kind == "independent" if ready is None else ready
    return Creature(card, CARDS[card].health if health is None else health, ready, statuses)


def side(duelist, *hand, slots=(), form=None, deck=(FILLER,) * 8, fill=FILLER, **fields):
    """A hand from zone 1, with the other zones holding `fill`."""
    hand = [*hand, *[fill] * (4 - len(hand))]
    zones = [Held(card, CARDS[card].uses) if isinstance(card, str) else card for card in hand]
    slots = [creature(c) if isinstance(c, str) else c for c in [*slots, *[None] * (4 - len(slots))]]
    form = Form(form, CARDS[form].health) if isinstance(form, str) else form
    fields = {"health": 20, "mana": 10, **fields}
    return duelist, Player(deck=sorted(deck), zones=zones, slots=slots, form=form, **fields)


class _Script(ScriptedTable):
    """After the script: every vie is a tie, and every draw is a deck's first card."""

    def pick(self, n):
        return super().pick(n) if self.left else 0


class Duel:
    """A position with the first side to act, and the events since."""

    def __init__(self, *sides, pool=(), number=1, vying="die", cards=None, house=()):
        """`house` is the option's value, or rules of the test's own."""
        if isinstance(house, str):
            house = seated(SHELF.house_rules, house, len(sides))
        decks = tuple(Deck("Test", SHELF.duelists[duelist], ()) for duelist, _ in sides)
        setup = Setup(
            decks, CARDS | (cards or {}), tuple(range(len(sides))), vying=vying, house=tuple(house)
        )
        self.players = [player for _, player in sides]
        self.state = State(setup, self.players, list(pool), [EndTurn()], number, phase="act")
        self.log = []

    def do(self, *moves, picks=()):
        table = _Script(*picks)
        for move in moves:
            assert move in legal(self.state), self.refused(move)
            self.log += play.apply(self.state, move, table)
        assert not table.left
        return self

    @property
    def view(self):
        return play.view(self.state, self.state.asked)

    @property
    def asked(self):
        return self.state.asked, self.state.phase

    @property
    def vitals(self):
        return [(player.health, player.mana) for player in self.players]

    @property
    def pool(self):
        return [shard.mana for shard in self.state.pool]

    def refused(self, move):
        """The rule that bars a move, or None."""
        refusal = why_not(self.view, move)
        assert (refusal is None) == (move in legal(self.state))
        return refusal and refusal.rule

    def events(self, kind):
        return [event for event in self.log if isinstance(event, kind)]
