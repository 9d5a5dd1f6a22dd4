"""The set-up, the position, and what a seat sees of it."""

from bisect import bisect_right
from functools import cached_property
from typing import Any, Literal, Self

import msgspec
from msgspec.structs import replace

from game.rules.contract import Result
from game.rules.fortress.abilities import Abilities, Effect, Harm
from game.rules.fortress.actions import Intuition, Offer, Stance, SwapClues
from game.rules.fortress.board import Board, Side, Site, Tile, rumour_about
from game.rules.fortress.cards import (
    COLOURS,
    Aim,
    Axis,
    Card,
    Colour,
    DeckCard,
    EventCard,
    Face,
    Format,
    Happenings,
    HeroCard,
    Item,
    Kind,
    Mark,
    Monster,
    Power,
    Sign,
    Stat,
    Theme,
    Trait,
)
from game.rules.fortress.house import Figures
from game.rules.house import House, HouseRule, Moments

MAX_HEROES = 4
MAX_LIFE = 6  # SF-42
MAX_STAT = 9  # SF-17
LEVELS_AT = (3, 7, 12)  # SF-18
FREE_ACTIONS = 20  # SF-6
BRIDGE = 3  # SF-15
DOOM_EVERY = 3
"""No rule uses it. It stays for programs that import it."""
RESTLESS, KEEP_WAKES, HUNTED, DOOM = 1, 2, 3, 4  # SF-42's stages
HUNTER_ENTERS = KEEP_WAKES  # SF-59
NOWHERE = -1

Prompt = Literal[
    "entrance", "turn", "shop", "offer", "meeting", "fight", "nudge", "strike", "critical",
    "flight", "level", "blessing", "hand_limit", "offering", "burden", "talent", "event", "arrival",
]  # fmt: skip
Chore = Literal[
    "trap", "door", "explored", "stopped", "lingered", "verdict", "harm", "aftermath",
    "exchange", "hazard", "monster", "trigger", "study", "dig", "card", "page",
]  # fmt: skip
Secrecy = Literal["revealed", "mystery", "unknowable"]


class Survey(msgspec.Struct):
    """A maze, and what `surroundings` has worked out about it. It is never saved."""

    tiles: dict[int, "Laid"] = {}
    walls: dict[int, int] = {}
    cleared: tuple[int, ...] = ()
    onward: dict[int, Any] = {}
    answers: dict[object, Any] = {}
    sites: dict[int, Site] = {}


class Setup(msgspec.Struct, frozen=True, kw_only=True, dict=True):
    """What a run is played with: only the content that it can meet."""

    board: Board
    format: Format
    heroes: tuple[HeroCard, ...]
    rivals: bool
    objective: Aim
    tiles: tuple[Tile, ...]
    """The first is the spare corridor for an empty bag (SF-7)."""
    themes: dict[str, Theme]
    monsters: dict[str, Monster]
    bosses: tuple[str, ...]
    items: dict[str, Item]
    faces: dict[str, Face]
    quests: dict[str, Aim]
    happenings: Happenings | None
    """Only a run that was saved with no `events` has these."""
    curses: dict[str, Card]
    pets: dict[str, Card]
    marks: dict[str, Mark] = {}
    talents: dict[str, Card] = {}
    answers: tuple[Power, ...] = ()
    """SF-49: those that every hero has."""
    hazards: dict[str, Card] = {}
    kinds: dict[str, Kind] = {}
    house: tuple[HouseRule[Abilities], ...] = ()
    signs: dict[str, Sign] = {}
    events: dict[str, EventCard] = {}
    own_objectives: tuple[Aim, ...] = ()
    """SF-40: one for each rival, in place of `objective`."""

    @cached_property
    def event_cards(self) -> dict[str, EventCard]:
        table = self.happenings
        return self.events | ({table.id: table.as_event()} if table else {})

    @cached_property
    def event_decks(self) -> dict[str, list[EventCard]]:
        decks: dict[str, list[EventCard]] = {}
        for _, card in sorted(self.event_cards.items()):
            decks.setdefault(card.deck, []).append(card)
        return decks

    @cached_property
    def terms(self) -> House[Figures, Abilities]:
        return House(self.house, Figures())

    @cached_property
    def figures(self) -> Figures:
        """For those that are the same for every seat."""
        return self.terms[0, ()].figures

    @cached_property
    def powers(self) -> dict[str, Power]:
        given = (power for card in self._cards() for power in card.powers)
        return {power.id: power for power in (*self.answers, *given)}

    @cached_property
    def effects(self) -> tuple[Effect, ...]:
        """Those of every card and house rule."""
        foes = (part for foe in self.monsters.values() for part in (foe, *foe.kinds, *foe.moves))
        house = (abilities for rule in self.house for abilities in rule.effects)
        others = (*self.powers.values(), *self.marks.values(), *self.hazards.values())
        return (
            *(x for card in (*self._cards(), *foes, *house, *others) for x in card.effects),
            *(x for event in self.event_cards.values() for x in event.effects()),
        )

    @cached_property
    def foe_triggers(self) -> dict[str, set[str | None]]:
        return {
            key: {x.on for part in (foe, *foe.kinds, *foe.moves) for x in part.effects}
            for key, foe in self.monsters.items()
        }

    def _cards(self) -> list[Card]:
        """All that can be on a hero's sheet."""
        kept = (self.items, self.faces, self.curses, self.pets, self.talents, self.themes)
        return [*self.heroes, *(card for cards in kept for card in cards.values())]

    @cached_property
    def region_rules(self) -> tuple[str | None, ...]:
        """Each cell's theme, if that has a rule. The last is for `NOWHERE`."""
        ruled = {key for key, theme in self.themes.items() if theme.perks or theme.effects}
        return (*(theme if theme in ruled else None for theme in self.board.themes), None)

    @cached_property
    def wares(self) -> tuple[str, ...]:
        """SF-53: what the shops draw their stock from."""
        return tuple(sorted({ware for theme in self.themes.values() for ware in theme.wares}))

    @cached_property
    def bags(self) -> dict[str, list[int]]:
        """Each theme's full bag, as indexes into `tiles`."""
        bags: dict[str, list[int]] = {theme: [] for theme in self.themes}
        for index, tile in enumerate(self.tiles[1:], 1):
            bags[tile.bag] += [index] * tile.count
        return bags

    @cached_property
    def sheets(self) -> dict[object, Any]:
        """A memo for `sheet_of`, which nearly every rule calls."""
        return {}

    @cached_property
    def gear_actions(self) -> dict[object, Any]:
        """A memo for `belongings.gear_actions`, by sheet."""
        return {}

    @cached_property
    def survey(self) -> Survey:
        """Of the maze that was last asked about."""
        return Survey()

    @cached_property
    def faces_behind(self) -> dict[Colour, list[str]]:
        """SF-34: every face that has a colour for its back, once for each copy."""
        behind: dict[Colour, list[str]] = {colour: [] for colour in COLOURS}
        for key, face in sorted(self.faces.items()):
            for colour, copies in face.copies.items():
                behind[colour] += [key] * copies
        return behind

    def objective_of(self, seat: int) -> Aim:
        return self.own_objectives[seat] if self.own_objectives else self.objective

    def team(self, seat: int) -> tuple[int, ...]:
        """SF-40: in competitive play each hero is a team."""
        return (seat,) if self.rivals else tuple(range(len(self.heroes)))


class Laid(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """A tile on the board. `exits` are as it lies, and `entry` is the side that was drawn at S."""

    tile: int
    exits: str
    entry: Side
    searched: bool = False
    opened: bool = False


class Pile(msgspec.Struct, frozen=True, gc=False):
    """A deck. A card is picked as it is drawn, so the order means nothing."""

    cards: tuple[DeckCard, ...]
    discards: tuple[DeckCard, ...] = ()


class Held(msgspec.Struct, frozen=True, gc=False, cache_hash=True):
    item: str
    deck: str | None = None
    """The deck that it goes back to. Shop and starting gear has none."""


class Modifier(msgspec.Struct, frozen=True, gc=False):
    label: str
    amount: int


class Score(msgspec.Struct, frozen=True, gc=False):
    """A die as it fell, and all that is added to it."""

    die: int
    modifiers: tuple[Modifier, ...]

    @property
    def total(self) -> int:
        total = self.die
        for modifier in self.modifiers:
            total += modifier.amount
        return total


class Contest(msgspec.Struct, frozen=True, gc=False):
    """Two ED6 totals. `kind` is what the hero rolls: resistance means that the hero was hit."""

    kind: Literal["combat", "damage", "resistance"]
    own: Score
    foe: Score
    wounds: int = 1
    cause: str = ""
    """For resistance, the monster's id or "trap"."""


class Verdict(msgspec.Struct, frozen=True, gc=False):
    """SF-22 and SF-25. `won` is None after two fumbles."""

    won: bool | None
    crushing: bool = False
    """A critical against a fumble."""
    exposed: bool = False
    """Armour and shield are ignored."""


class Fight(msgspec.Struct, frozen=True, gc=False):
    """One hero against one foe, from the meeting to the last exchange."""

    monster: str
    deck: str | None = None
    guard: bool = False
    wounds: int = 0
    """A guard's wounds are in `State.guard_wounds`, since heroes share them."""
    exchanges: int = 0
    ambush: Literal["hero", "monster"] | None = None
    stance: Stance | None = None
    verdict: Verdict | None = None
    """Of the latest exchange."""
    stake: int = 1
    """The wounds that the hero's damage roll is worth, before perks."""
    move: int = 0
    aim: int | None = None
    """The strike that has been chosen, until it is made."""
    spent: tuple[str, ...] = ()
    """The answers given since the last plain attack."""
    attacks: int = 0
    declined: int = 0
    """How often fuel was offered and kept."""
    may_flee: bool = False
    answer: str | None = None
    """This and the rest are of the exchange in hand."""
    strike: Harm | None = None
    landed: bool | None = None
    """Whether the winner's blow wounded. None if there was no blow."""
    wounded: bool = False

    def next_exchange(self, move: int) -> "Fight":
        fresh = replace(self, answer=None, strike=None, landed=None, wounded=False)
        return replace(fresh, exchanges=self.exchanges + 1, move=move)


class Hero(msgspec.Struct, kw_only=True, gc=False):
    """One seat's hero in play.

    The wheels are before items and burden. `sheet_of` gives the figures that count.
    """

    seat: int
    life: int
    persistence: int
    brutality: int
    grace: int
    cell: int = NOWHERE
    exp: int = 0
    gold: int = 0
    items: tuple[Held, ...] = ()
    weapon: str | None = None
    offhand: str | None = None
    armour: str | None = None
    hand: tuple[Intuition, ...] = ()
    boons: tuple[str, ...] = ()
    curse: str | None = None
    pet: str | None = None
    quest: str | None = None
    quest_done: bool = False
    deeds: dict[str, int] = {}
    knows: tuple[Axis, ...] = ()
    used: tuple[int, ...] = ()
    """The pools and shrines that have no more to give this hero."""
    fight: Fight | None = None
    escape: Side | None = None
    jail_tries: int | None = None
    """The failed tries so far, while in jail."""
    vaulted: tuple[Held, ...] = ()
    marks: tuple[str, ...] = ()
    """Sorted, and each as many times as it is had."""
    talents: tuple[str, ...] = ()
    offered: tuple[str, ...] = ()
    """The talents to choose from."""
    invoked: tuple[str, ...] = ()
    """The powers used outside a fight at this level."""
    moments: Moments = ()
    digging: Side | None = None
    """The wall at which the next turn digs on."""
    warnings: int = 0
    """How often the hunter has caught the hero."""
    event: str | None = None
    """The event card that awaits a choice."""
    awaited: tuple[str, ...] = ()
    """The sequels of the event cards met so far."""

    @property
    def level(self) -> int:
        return 1 + bisect_right(LEVELS_AT, self.exp)

    def wheel(self, stat: Stat) -> int:
        return int(getattr(self, stat))

    def count(self, item: str) -> int:
        return sum([held.item == item for held in self.items])

    def carried(self) -> list[str]:
        """Each kind of item once."""
        return list({held.item: None for held in self.items}) if self.items else []

    def copy(self) -> Self:
        twin = replace(self)
        twin.deeds = self.deeds.copy()
        return twin


class Task(msgspec.Struct, frozen=True, gc=False):
    step: Prompt | Chore
    seat: int
    about: str = ""
    """The monster, the trigger, the deck or the page."""


class State(msgspec.Struct, kw_only=True):
    """The true position, secrets included."""

    setup: Setup
    heroes: list[Hero]
    order: tuple[int, ...]
    piles: dict[str, Pile]
    boss: str | None = None
    secrecy: Secrecy | None = None
    round: int = 1
    turn: int | None = None
    """Whose turn it is. None until all have entered."""
    agenda: list[Task] = []
    """What is left of the turn, the next thing last. Between actions that is a prompt."""
    free_actions: int = 0
    tiles: dict[int, Laid] = {}
    walls: dict[int, int] = {}
    """The digging done on each wall. `BRIDGE` is a way through."""
    guard_wounds: dict[int, int] = {}
    cleared: tuple[int, ...] = ()
    """The cells whose guard is dead."""
    face_up: tuple[Intuition, ...] = ()
    """The flipped cards among the intuition discards."""
    contest: Contest | None = None
    offer: Offer | SwapClues | None = None
    outcome: Result | None = None
    stock: dict[int, tuple[str, ...]] = {}
    """What is left at each shop."""
    signs: dict[int, str] = {}
    """By the cell that each is of. An empty one is a doorway that gave none."""
    met: tuple[str, ...] = ()
    """The event cards and rare monsters so far."""
    stirred: tuple[int, ...] = ()
    """The pools that have been used."""
    hunter: int = NOWHERE
    hunter_due: int = 0
    """He neither moves nor catches before this round."""
    rumoured: tuple[int, ...] = ()
    sites: dict[int, Site] = {}
    """Those that are no longer where the board has them."""

    @property
    def stage(self) -> int:
        """SF-42: how many steps of escalation have come."""
        return bisect_right(self.setup.board.escalation, self.round)

    @property
    def prompt(self) -> Prompt | Chore | None:
        """The question before the seat to move."""
        return self.agenda[-1].step if self.agenda else None

    def site(self, cell: int) -> Site | None:
        if cell not in self.setup.board.sites:
            return None
        site = self.dealt_site(cell)
        return rumour_about(site) if cell in self.rumoured else site

    def dealt_site(self, cell: int) -> Site:
        """Behind a rumour it is only one of those that the cell may come to have."""
        return self.sites.get(cell) or self.setup.board.sites[cell]

    def tile(self, cell: int) -> Tile | None:
        laid = self.tiles.get(cell)
        return self.setup.tiles[laid.tile] if laid else None

    def theme(self, cell: int) -> Theme:
        return self.setup.themes[self.setup.board.themes[cell] or ""]

    def copy(self) -> Self:
        twin = replace(self)
        twin.heroes = [hero.copy() for hero in self.heroes]
        twin.piles = self.piles.copy()
        twin.agenda = self.agenda[:]
        twin.tiles = self.tiles.copy()
        twin.walls = self.walls.copy()
        twin.guard_wounds = self.guard_wounds.copy()
        twin.stock = self.stock.copy()
        twin.signs = self.signs.copy()
        twin.sites = self.sites.copy()
        return twin


class View(State, kw_only=True):
    """The position, less an unknown boss and the quests that rivals have yet to finish."""

    seat: int
    clues: dict[Axis, Trait]

    @property
    def own(self) -> Hero:
        return self.heroes[self.seat]
