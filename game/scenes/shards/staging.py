"""What scripts put on the slate beyond what the view says."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import Vector2

from game.ecs.components import Key
from game.rules.shards.damage import blow_of
from game.rules.shards.events import Vied
from game.rules.shards.state import Link, Purpose, Shard, View
from game.scenes.shards.layout import Seating, Spot, link_place
from game.scenes.shards.tells import Reading
from game.scenes.table.playback import Staging
from game.ui.markup import ICON

_REMEMBERED = 14


@dataclass
class ShownChain:
    """The counter chain as it lies in its well. The last one stays until the next begins."""

    links: list[Link] = field(default_factory=list)
    live: bool = False
    threatening: bool = False
    """Whether the top card's attack is still to land."""
    verdict: str = ""
    number: int = 0

    def push(self, view: View, link: Link, *, first: bool) -> None:
        if first:
            self.links, self.number = [], self.number + 1
        self.links.append(link)
        self.live, self.threatening = True, link.target is not None
        self.verdict = f"{ICON.barrier} Blocked"
        if link.target:
            symbol = "capture" if link.manner == "capture" else "damage"
            self.verdict = f"{ICON[symbol]} {blow_of(view, link, link.target).amount}"

    def clear(self) -> None:
        self.links, self.live = [], False

    def key(self, index: int) -> Key:
        return "link", self.number, index % len(self.links)

    def place(self, index: int) -> Vector2:
        return link_place(index % len(self.links), len(self.links))


@dataclass
class Contest:
    """A vie as it stands on the vying board."""

    purpose: Purpose
    seats: tuple[int, ...]
    stakes: Sequence[Shard | None]
    by_hand: int = 0
    """How many of the stakes are thrown for by hand."""
    locked: set[int] = field(default_factory=set)
    shown: list[Vied] = field(default_factory=list)
    dice: dict[int, Vied] = field(default_factory=dict)
    """The throws whose dice are on the board, by column."""
    page: int = 0
    readings: dict[int, Reading] = field(default_factory=dict)


@dataclass(kw_only=True)
class ShardsStaging(Staging):
    """Where the seats are, and the chain and vie that are on show."""

    seating: Seating
    acting: int | None = None
    lately: deque[str] = field(default_factory=lambda: deque(maxlen=_REMEMBERED))
    chain: ShownChain = field(default_factory=ShownChain)
    contest: Contest | None = None
    emptied: Spot | None = None
    """The zone whose card is in the air."""
    dropped: dict[Spot, Vector2] = field(default_factory=dict)

    def origin(self, source: Spot) -> Vector2:
        """Where a card that has just been played sets off from: its place, or its drop."""
        return self.dropped.get(source) or self.seating.at(source)
