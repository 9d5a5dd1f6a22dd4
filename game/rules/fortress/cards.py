"""Heroes, monsters, items and the other cards: frozen data over the words of `abilities`."""

from functools import cached_property
from typing import Literal

import msgspec

from game.rules import event_cards
from game.rules.fortress.abilities import FIGHT_PERKS as FIGHT_PERKS
from game.rules.fortress.abilities import Abilities, Condition
from game.rules.fortress.abilities import Effect as Effect
from game.rules.fortress.abilities import EffectKind as EffectKind
from game.rules.fortress.abilities import Harm as Harm
from game.rules.fortress.abilities import Perk as Perk
from game.rules.fortress.abilities import PerkKind as PerkKind
from game.rules.fortress.abilities import Stat as Stat
from game.rules.fortress.abilities import Trait as Trait
from game.rules.fortress.board import SiteKind, Terrain, Tile, TileKind

Colour = Literal["red", "green", "blue"]
Axis = Literal["element", "nature", "form"]
GoalKind = Literal[
    "gold", "hold", "enter", "slay", "avenge", "rout", "place", "search", "dig", "meditate"
]  # fmt: skip
Doubles = Literal["ghosts", "bodies"]
Span = Literal["exchange", "fight", "rest", "run"]

STATS: tuple[Stat, ...] = ("persistence", "brutality", "grace")
COLOURS: tuple[Colour, ...] = ("red", "green", "blue")
CUBE: dict[Axis, tuple[Trait, Trait]] = {  # SF-41
    "element": ("fire", "frost"),
    "nature": ("beast", "undead"),
    "form": ("swarm", "illusion"),
}
STRIKE_NAMES = ("forehand", "backhand", "stab")

DeckCard = str | int
"""A monster, item or colour by id, one of the words below, or so much gold."""
TRAP, TREASURE, HAPPENING, CHEST = "trap", "treasure", "happening", "chest"
MONSTER, RARE, NO_SIGN = "monster", "rare", "none"

EventCard = event_cards.EventCard[Condition, Effect]
SHRINE, POND, DOOR, SECRET, HUNTER = "shrine", "pond", "door", "secret", "hunter"
EVENT_DECKS = ("room", "prisoner", SHRINE, POND, DOOR, SECRET, HAPPENING, HUNTER)  # SF-60


class Goal(msgspec.Struct, frozen=True, omit_defaults=True):
    do: GoalKind
    amount: int = 1
    trait: Trait | None = None
    site: SiteKind | None = None
    item: str | None = None


class Formula(msgspec.Struct, frozen=True, array_like=True):
    """A flat figure, plus so many halves of Brutality and of Grace."""

    flat: int
    brutality_halves: int
    grace_halves: int

    def value(self, brutality: int, grace: int) -> int:
        """SF-1: half stats round up."""
        halves = self.brutality_halves * brutality, self.grace_halves * grace
        return self.flat + (halves[0] + 1) // 2 + (halves[1] + 1) // 2


class Blow(msgspec.Struct, frozen=True):
    damage: Formula
    type: Harm


class Weapon(msgspec.Struct, frozen=True):
    combat: Formula
    strikes: tuple[Blow, Blow, Blow]
    hands: int = 1
    spear: bool = False


class Resistance(msgspec.Struct, frozen=True):
    """A figure against each kind of harm."""

    slash: int
    pierce: int
    blunt: int

    def to(self, harm: Harm) -> int:
        return self.slash if harm == "slash" else self.pierce if harm == "pierce" else self.blunt


class Card(Abilities, frozen=True, kw_only=True, cache_hash=True):
    id: str
    name: str
    flavour: str = ""
    icon: str = ""
    """For a card that has no picture of its own."""
    powers: tuple["Power", ...] = ()


class Power(Card, frozen=True, kw_only=True):
    """An answer, whose perks and triggers count for one exchange, unless it is for `roaming`."""

    cost: tuple[Colour, ...] = ()
    roaming: bool = False
    uses_up: bool = False
    """Whether the item that gives it is spent."""
    when: Condition | None = None


class Mark(Card, frozen=True, kw_only=True):
    """A passing state of a hero, or of the foe as that hero faces it (SF-47)."""

    lasts: Span = "fight"
    most: int = 1
    on_foe: bool = False
    ailment: bool = False
    doubles: Doubles | None = None
    """How each is shown, if as one more of the foe."""


class Kind(Card, frozen=True, kw_only=True):
    """What one word of the clue cube makes a boss do (SF-54)."""

    remedies: tuple[str, ...] = ()
    """The items and talents that answer it. A shop stocks the first."""


class HeroCard(Card, frozen=True, kw_only=True):
    life: int
    persistence: int
    brutality: int
    grace: int
    move: int
    gear: tuple[str, ...] = ()


class Item(Card, frozen=True, kw_only=True):
    kind: Literal["weapon", "armour", "shield", "trinket"]
    burden: int = 0
    price: int | None = None
    sells_for: int = 0
    weapon: Weapon | None = None
    protection: Resistance | None = None
    skimpy: bool = False
    use: Effect | None = None
    staple: bool = False
    """Every shop has it, and never runs out."""


class Monster(Card, frozen=True, kw_only=True):
    """A monster's or a boss's card."""

    life: int = 1
    combat: int
    damage: int
    strike: Harm
    resistance: Resistance
    armour: int = 0
    exp: int = 0
    traits: tuple[Trait, ...] = ()
    native: Terrain | None = None
    moves: tuple[Card, ...] = ()
    """SF-48: a champion makes these in turn, each for one exchange."""
    kinds: tuple[Kind, ...] = ()

    def clue(self, axis: Axis) -> Trait:
        """Where a boss lies on one axis of the cube."""
        first, second = CUBE[axis]
        return first if first in self.traits else second


class Face(Card, frozen=True, kw_only=True, dict=True):
    """The face of an intuition card. A boon's perks last the turn in which it is played."""

    do: Literal["stance", "heal", "boon", "junk", "dread"]
    amount: int = 1
    copies: dict[Colour, int]

    @cached_property
    def is_for_fights(self) -> bool:
        return self.do == "stance" or any(perk.do in FIGHT_PERKS for perk in self.perks)


class Aim(Card, frozen=True, kw_only=True):
    """A personal quest or an objective. Slay has no goal but the boss."""

    goal: Goal | None = None


_IN_SHORT = {
    "jail": "jail", "oracle": "an oracle", "teleport": "a teleport", "pet": "a pet",
    "curse": "a curse", "trap": "a trap",
}  # fmt: skip
"""Six outcomes in full would not fit on one button."""


class Happenings(Card, frozen=True, kw_only=True):
    """SF-37: the short way to write an event card that only branches on a D6."""

    rolls: tuple[Effect, ...]

    def as_event(self) -> EventCard:
        outcomes = tuple(
            event_cards.Outcome(
                text=roll.text or "It happens.",
                effects=(roll,),
                faces=1,
                veil=_IN_SHORT.get(roll.do, ""),
            )
            for roll in self.rolls
        )
        away = event_cards.Outcome[Effect](text="You will always wonder.")
        return EventCard(
            id=self.id,
            name=self.name,
            text=self.flavour or "The air prickles. Something is about to happen.",
            deck=HAPPENING,
            options=(
                event_cards.EventOption(label="Let it happen", outcomes=outcomes),
                event_cards.EventOption(label="Run", cost=(Effect("discard"),), outcomes=(away,)),
            ),
        )


class Sign(Card, frozen=True, kw_only=True):
    """What a doorway or a wall gives away of the empty cell beyond it (SF-58)."""

    tiles: tuple[TileKind, ...] = ()
    exits: int = 0
    """The tile is of one of those kinds, and has at least this many."""
    encounter_on: int | None = None
    holds: tuple[str, ...] = ()
    """The encounter is one of these: a monster, a trap or a treasure."""
    deck: str = ""
    """Or else it is a rare monster, or an event card of this deck."""
    asleep: bool = False
    wall: bool = False
    fades: bool = False
    """It goes when no hero is left beside it."""

    @property
    def tells_of_the_cell(self) -> bool:
        """One that does not tells only of its wall."""
        return any((self.tiles, self.exits, self.encounter_on, self.holds, self.deck, self.asleep))

    def fits(self, tile: Tile) -> bool:
        return len(tile.exits) >= self.exits and (not self.tiles or tile.kind in self.tiles)


class Theme(Card, frozen=True, kw_only=True):
    encounters: tuple[str, ...]
    loot: tuple[DeckCard, ...]
    wares: tuple[str, ...] = ()
    side: bool = False
    encounter_on: int = 5  # SF-8
    trap: int = 5  # SF-12
    rule: str = ""
    """The name of its abilities, which count for a hero who stands in it (SF-55)."""
    miniboss: str | None = None


class Format(msgspec.Struct, frozen=True, kw_only=True):
    """What a full run and a delve (SF-44) set differently, and the monsters outside the themes."""

    start_exp: int
    nest_guard: str
    den_guard: str
    den_life: int
    corpse: str
    horrors: tuple[str, ...]
    rares: tuple[str, ...] = ()
    signs: tuple[str, ...] = ()
    wall_signs: tuple[str, ...] = ()


_BRUTALITY = Formula(0, 2, 0)
_PUNCH = Blow(_BRUTALITY, "blunt")
FISTS = Item(id="fists", name="Fists", kind="weapon", weapon=Weapon(_BRUTALITY, (_PUNCH,) * 3))
