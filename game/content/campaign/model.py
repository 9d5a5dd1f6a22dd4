"""What the campaign is made of. A card is named "game/id", which is also its portrait."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from game.content.decklists import DeckList
from game.content.talk import Expression, Happening

Line = Annotated[str, Meta(min_length=1, max_length=160)]
Name = Annotated[str, Meta(min_length=1, max_length=28)]
_Count = Annotated[int, Meta(ge=0, le=99)]

Kind = Literal["rival", "finale", "master", "delve", "run"]
Tier = Annotated[int, Meta(ge=1, le=3)]
Scene = Literal["inn", "arrival", "cellar", "gate", "bedroom", "woken", "dawn"]
"""A painting in assets/scenery/story, or the inn as it stands."""
Topic = Literal["rivals", "nemesis", "favourite", "closest"]
"""Something of the player's own campaign that a line can recall."""


class Needs(msgspec.Struct, frozen=True):
    """All of these must hold. Once met, they stay met."""

    beat: tuple[str, ...] = ()
    count: _Count = 0
    """How many of `beat` will do. 0 means all."""
    tried: tuple[str, ...] = ()
    """Challenges played to any end."""
    wins: _Count = 0
    """How many different challenges have been won."""
    seals: _Count = 0
    table: str = ""
    """A table that the player has asked for."""


class Voice(msgspec.Struct, frozen=True):
    """`win` and `lose` are what the speaker says on winning and on losing."""

    greet: Line
    remark: Line
    win: Line
    lose: Line


class Seal(msgspec.Struct, frozen=True):
    """What a champion holds. Any three open the gate."""

    name: Name
    boon: Line
    gear: tuple[str, ...]
    """What the hero takes through the gate for it."""

    @property
    def promise(self) -> str:
        return f"For the last run: {self.boon}"


class Challenge(msgspec.Struct, frozen=True, kw_only=True):
    """A rival to beat or a way into the fortress. The player always has seat 0."""

    id: str
    kind: Kind
    game: str
    name: str
    portrait: str
    about: str
    """The rival's plan, or what lies down there."""
    tier: int
    """1 to 3. It sets the coins, and how rare the loot runs."""
    needs: Needs
    options: dict[str, str]
    house_rules: tuple[str, ...]
    """A sentence for each option that is not the table's usual one."""
    prize: tuple[str, ...]
    tip: str
    seal: Seal | None = None
    voice: Voice | None = None
    bot: str | None = None
    deck: DeckList | None = None
    den_life: int | None = None
    """A delve's handicap, in place of its guard's usual Lifepoints."""
    talk: dict[Happening, tuple[str, ...]] = {}
    cloth: str = ""
    music: str = ""
    """A champion's own colour of table, and piece."""
    answers: tuple[str, ...] = ()
    """The bare ids of cards that do well here, the best first, for the innkeeper to suggest."""


OWN_LOAN = "own"
"""Among a table's loans, its own `deck`."""


class Loan(msgspec.Struct, frozen=True):
    """A deck that a table may lend, or give as a new plan."""

    deck: DeckList
    about: str
    cards: tuple[str, ...]
    """The deck's and any spares."""


class Table(msgspec.Struct, frozen=True):
    name: str
    needs: Needs
    starter: DeckList
    lent: tuple[str, ...]
    """The starter's cards and any spares. They come with the table and are never at stake."""
    options: dict[str, str]
    loans: dict[str, Loan]
    """The starter, and any that the player may choose in its place."""
    plans: dict[str, Loan]
    """CP-19: by their leaders."""
    pitch: str
    """What Marta says of a game that waits to be asked for. With none, it opens by itself."""


class Act(msgspec.Struct, frozen=True):
    name: Name
    needs: Needs = Needs()


class Speaker(msgspec.Struct, frozen=True):
    name: Name
    portrait: str


class Speech(msgspec.Struct, frozen=True):
    speaker: Speaker | None
    """None for the narrator."""
    says: str
    scene: Scene = "inn"
    face: Expression = "plain"
    recalls: Topic | None = None


class Beat(msgspec.Struct, frozen=True):
    """A few lines of story, told once. The credits follow the one that `ends` it."""

    id: str
    needs: Needs
    lines: tuple[Speech, ...]
    ends: bool = False
    until: Needs | None = None
    """If it is still untold when these are met, it is too late for it."""
    before: str = ""
    """An entrance is told only as the player first sits down to this challenge."""
    offers: str = ""
    """A challenge that can be begun from its last line."""
