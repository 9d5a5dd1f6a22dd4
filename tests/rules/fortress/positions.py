"""Builds small positions, and plays them with scripted dice.

The test board is 5 x 5 Halls with the Keep along its last row. The hero starts on MID.
"""

from msgspec.structs import replace

from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.rules.chance import ScriptedTable
from game.rules.fortress import RULES, play
from game.rules.fortress.actions import Intuition
from game.rules.fortress.actor import FACES
from game.rules.fortress.board import SPARE_TILE, Board, Site, Tile
from game.rules.fortress.opening import full_piles
from game.rules.fortress.sheet import sheet_of
from game.rules.fortress.state import Fight, Held, Hero, Laid, Pile, State, Task

SHELF = active_shelf("fortress")
CARDS = SHELF.cards
MID, NORTH, EAST, SOUTH, WEST = 12, 7, 13, 17, 11
RUBBLE, LAIR, IN_KEEP = 4, 24, 22
TILES = (
    SPARE_TILE,
    Tile("halls", 2, "NESW", "corridor", description="Dust."),
    Tile("keep", 2, "NESW", "corridor"),
    *(Tile("halls", 0, "NESW", kind) for kind in ["room", "dark", "cramped", "partial", "door"]),
    *(Tile("halls", 0, "NESW", "special", v) for v in ["corpse", "treasure", "garbage"]),
    *(Tile("halls", 0, "NESW", "hazard", v) for v in ["spikes", "pit", "lava", "acid"]),
)
WARES = ("draught", "ember_ring", "rime_ring", "sword", "greataxe", "mail", "plate", "buckler")
FIRST = 0
"""The pick that takes the first of a bag or deck."""


def ed6(*faces):
    return tuple(FACES["ed6"].index(face) for face in faces)


def d6(*faces):
    """Also a D3 or D4."""
    return tuple(face - 1 for face in faces)


QUIET = d6(1)


def dealt(heroes=("jayne",), seed=0, **options):
    return SHELF.setup(Choices(("random",) * len(heroes), tuple(heroes), options), seed)


class Position:
    def __init__(self, *heroes, sites=None, bag=None, delve=False, **options):
        themes = [None if c == RUBBLE else "keep" if c >= 20 else "halls" for c in range(25)]
        sites = {c: Site(s) if isinstance(s, str) else s for c, s in (sites or {}).items()}
        sites = {0: Site("entrance"), **({} if delve else {LAIR: Site("lair")}), **sites}
        length = "delve" if delve else "full"
        board = Board("Test", length, 5, tuple(themes), sites, (26, 46, 61, 81))
        setup = replace(
            dealt(heroes or ["jayne"], format=length, **options),
            board=board,
            format=CARDS.formats[length],
            tiles=(TILES[0], bag or TILES[1], *TILES[2:]),
            themes={key: CARDS.themes[key] for key in ["halls", "keep"]},
            monsters=CARDS.monsters | CARDS.bosses,
            happenings=CARDS.happenings["old_mischief"],
            signs={},
            events={},
            quests=CARDS.quests,
            talents={},
        )
        party = [self._hero(seat, card) for seat, card in enumerate(setup.heroes)]
        order = tuple(range(len(party)))
        self.state = State(setup=setup, heroes=party, order=order, piles=full_piles(setup), turn=0)
        if not delve:
            self.state.boss, self.state.secrecy = "candle_king", "mystery"
        self.state.stock = dict.fromkeys(board.cells_of("shop"), WARES)
        self.state.agenda = [Task("turn", 0)]
        self.hero, self.events = party[0], []
        if MID not in sites:
            self.lay(MID)

    @staticmethod
    def _hero(seat, card):
        wheels = {k: getattr(card, k) for k in ["life", "persistence", "brutality", "grace"]}
        gear = {CARDS.items[key].kind: key for key in reversed(card.gear)}
        worn = {"weapon": gear["weapon"], "armour": gear["armour"], "offhand": gear.get("shield")}
        return Hero(seat=seat, cell=MID, items=tuple(map(Held, card.gear)), **wheels, **worn)

    def set(self, **fields):
        """Sets fields of the first hero, or else of the state."""
        for name, value in fields.items():
            setattr(self.hero if hasattr(self.hero, name) else self.state, name, value)
        return self

    def trait(self, *perks):
        setup = self.state.setup
        heroes = (replace(setup.heroes[0], perks=perks), *setup.heroes[1:])
        self.state.setup = replace(setup, heroes=heroes)
        return self

    def rules(self, **fields):
        """Sets fields of the set-up."""
        self.state.setup = replace(self.state.setup, **fields)
        return self

    def lay(self, cell, kind=None, exits="NESW"):
        index = next(i for i, t in enumerate(TILES) if not kind or kind in (t.kind, t.variant))
        self.state.tiles[cell] = Laid(index, exits, "S")
        return self

    def carry(self, *items, **slots):
        self.hero.items += tuple(map(Held, [*items, *filter(None, slots.values())]))
        return self.set(**slots)

    def hold(self, *cards):
        """Each is a colour, or a colour and a face."""
        return self.set(hand=tuple(Intuition(*card.split()) for card in cards))

    def stack(self, deck, *cards):
        self.state.piles[deck] = Pile((*cards, *self.state.piles[deck].cards))
        return self

    def facing(self, monster, **fields):
        """Locked in combat. A spare Thunderstone keeps the game asking before each exchange."""
        self.state.agenda = [Task("fight", 0)]
        return self.carry("thunderstone").set(fight=Fight(monster, **fields))

    def do(self, action, *dice):
        """Plays a legal action, which must use exactly these picks."""
        assert action in self.legal, self.refusal(action)
        table = ScriptedTable(*(p for d in dice for p in (d if isinstance(d, tuple) else (d,))))
        self.events = play.apply(self.state, action, table)
        assert not table.left
        return self

    @property
    def legal(self):
        return play.legal(self.state)

    @property
    def sheet(self):
        return sheet_of(self.state.setup, self.hero)

    def view(self, seat=0):
        return RULES.view(self.state, seat)

    def refusal(self, action):
        return RULES.why_not(self.view(play.to_move(self.state)), action)

    def options(self, kind):
        return [action for action in self.legal if isinstance(action, kind)]

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]
