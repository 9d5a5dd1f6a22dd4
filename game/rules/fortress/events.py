"""What a turn reports, in order. `wording.told` has a sentence for each."""

from typing import ClassVar, Literal

from game.rules.contract import Event, Result
from game.rules.fortress.actions import Intuition, Offer, Stance, SwapClues
from game.rules.fortress.board import Side, SiteKind
from game.rules.fortress.cards import Axis, Colour, DeckCard, Effect, Stat, Trait
from game.rules.fortress.state import Contest, Laid, Score, Verdict
from game.rules.house import MomentCame

Die = Literal["d2", "d3", "d4", "d6", "ed6"]
Purpose = Literal[
    "move", "encounter", "search", "direction", "meeting", "shrine", "happening",
    "trap", "door", "jail", "oracle",
    "combat", "ambush", "terrain", "strike", "damage", "resistance", "skimpy", "flee", "rich",
    "ability", "event", "dig",
]  # fmt: skip
Gauge = Literal["life", "gold", "exp"] | Stat
Ending = Literal["slain", "fled", "sneaked", "bolted", "relieved", "repelled"]
Find = Literal["nothing", "encounter", "danger", "path", "loot", "hoard"]


class RoundBegan(Event, frozen=True):
    round: int


class Escalated(Event, frozen=True):
    stage: int


class TurnBegan(Event, frozen=True):
    seals: ClassVar[bool] = True
    seat: int


class Rolled(Event, frozen=True):
    """A D2 shows 0 or 1 and an ED6 0 to 7. `by_foe` is a die of the hero's monster or trap."""

    seat: int
    die: Die
    face: int
    purpose: Purpose
    by_foe: bool = False


class Arrived(Event, frozen=True):
    """The hero is put on a cell without walking there."""

    seat: int
    cell: int
    cause: Literal["entrance", "portal", "teleport", "jail"]


class TileLaid(Event, frozen=True):
    seat: int
    cell: int
    laid: Laid


class Walked(Event, frozen=True):
    """`path` starts at the cell that the hero left."""

    seat: int
    path: tuple[int, ...]


class Paused(Event, frozen=True):
    seat: int
    to: Literal["wait", "meditate"]


class Tested(Event, frozen=True):
    """A passed door test opens the door underfoot."""

    seat: int
    purpose: Purpose
    score: Score
    passed: bool


class Listened(Event, frozen=True):
    """An encounter roll."""

    seat: int
    score: Score
    needed: int


class Searched(Event, frozen=True):
    seat: int
    cell: int
    score: Score
    found: Find


class Dug(Event, frozen=True):
    """A hidden path is a bridge that took no digging."""

    seat: int
    cell: int
    side: Side
    progress: int
    hidden: bool = False


class Drew(Event, frozen=True):
    """From an encounter, Horror or loot deck."""

    seat: int
    deck: str
    card: DeckCard


class Reshuffled(Event, frozen=True):
    deck: str


class TrapSprung(Event, frozen=True):
    seat: int
    cell: int


class Met(Event, frozen=True):
    seat: int
    monster: str
    guard: bool
    move: int = 0


class Ambushed(Event, frozen=True):
    seat: int
    by: Literal["hero", "monster"]


class Overreached(Event, frozen=True):
    """SF-30: an overconfident hero's fumble turns the foe's die to 7."""

    seat: int


class Contested(Event, frozen=True):
    """Both totals, with every modifier. It comes again, `nudged`, if fuel changes them."""

    seat: int
    contest: Contest
    nudged: bool = False


class Judged(Event, frozen=True):
    seat: int
    verdict: Verdict


class Swung(Event, frozen=True):
    seat: int
    strike: int
    chosen: bool


class Glanced(Event, frozen=True):
    """A damage roll, the hero's or the foe's, did nothing."""

    seat: int
    by_foe: bool


class FoeWounded(Event, frozen=True):
    seat: int
    monster: str
    wounds: int
    life: int


class FoeHealed(Event, frozen=True):
    seat: int
    monster: str
    amount: int
    life: int


class Spared(Event, frozen=True):
    """The exchange's winner strikes no blow, because of the card that is named."""

    seat: int
    by_foe: bool
    name: str


class ExchangeEnded(Event, frozen=True):
    """Both still stand. `move` is a champion's next."""

    seat: int
    move: int


class StrikeChosen(Event, frozen=True):
    seat: int
    strike: int


class PowerUsed(Event, frozen=True):
    seat: int
    power: str


class Triggered(Event, frozen=True):
    """A card's effect is about to happen."""

    seat: int
    card: str
    name: str
    effect: Effect


class Marked(Event, frozen=True):
    """So many of a mark came or went. Those that `lapsed` had only run their time."""

    seat: int
    mark: str
    amount: int
    lapsed: bool = False


class TalentsDrawn(Event, frozen=True):
    seals: ClassVar[bool] = True
    seat: int
    talents: tuple[str, ...]


class TalentLearnt(Event, frozen=True):
    seat: int
    talent: str


class FightEnded(Event, frozen=True):
    """A rich monster `bolted`. A hero is `relieved` when another kills the guard."""

    seat: int
    monster: str
    how: Ending
    side: Side | None = None


class GuardHealed(Event, frozen=True):
    cell: int


class Changed(Event, frozen=True):
    """`cause` is a card's id, or a plain word such as trap, shop or quest."""

    seat: int
    gauge: Gauge
    amount: int
    now: int
    cause: str


class Levelled(Event, frozen=True):
    seat: int
    level: int


class ItemGained(Event, frozen=True):
    seat: int
    item: str
    cause: str


class ItemLost(Event, frozen=True):
    seat: int
    item: str
    cause: str


class Equipped(Event, frozen=True):
    seat: int
    weapon: str | None
    offhand: str | None
    armour: str | None


class ChestOpened(Event, frozen=True):
    """SF-45. Its gold follows."""

    seat: int


class IntuitionDrawn(Event, frozen=True):
    seat: int
    colour: Colour


class IntuitionSpent(Event, frozen=True):
    seat: int
    card: Intuition
    cause: str


class Flipped(Event, frozen=True):
    seat: int
    card: Intuition


class StanceTaken(Event, frozen=True):
    seat: int
    stance: Stance


class Used(Event, frozen=True):
    seat: int
    cell: int
    kind: SiteKind | None = None
    """Old records leave it to the board."""


class Happened(Event, frozen=True):
    """Only old records have it."""

    seat: int
    effect: Effect


class SignSeen(Event, frozen=True):
    """Of the empty cell beyond that wall or doorway. An empty `sign` is none."""

    seat: int
    cell: int
    sign: str
    wall: int


class SignsFaded(Event, frozen=True):
    cells: tuple[int, ...]


class EventMet(Event, frozen=True):
    """One that is not `drawn` is a further page."""

    seals: ClassVar[bool] = True
    seat: int
    card: str
    drawn: bool


class EventChosen(Event, frozen=True):
    seals: ClassVar[bool] = True
    seat: int
    card: str
    option: int


class EventEnded(Event, frozen=True):
    """The outcome's effects follow."""

    seat: int
    card: str
    option: int
    outcome: int


class RumourSettled(Event, frozen=True):
    """The cell has the site that was dealt to `other`, which has the cell's in exchange."""

    seat: int
    cell: int
    other: int
    kind: SiteKind


class Helped(Event, frozen=True):
    """The ally's mark follows."""

    seat: int
    ally: int


class HunterMoved(Event, frozen=True):
    """A `path` of one cell is his entry. `due` is as in `State.hunter_due`."""

    path: tuple[int, ...]
    due: int


class HunterStalled(Event, frozen=True):
    rounds: int
    due: int


class Caught(Event, frozen=True):
    seat: int
    warnings: int
    due: int


class Cursed(Event, frozen=True):
    seat: int
    curse: str


class CurseLifted(Event, frozen=True):
    seat: int
    curse: str


class PetJoined(Event, frozen=True):
    seat: int
    pet: str


class Freed(Event, frozen=True):
    seat: int


class Learnt(Event, frozen=True):
    """All that these seats now know of the boss."""

    seals: ClassVar[bool] = True
    seats: tuple[int, ...]
    clues: dict[Axis, Trait]
    boss: str | None

    def seen_by(self, seat: int) -> bool:
        return seat in self.seats


class QuestDone(Event, frozen=True):
    seals: ClassVar[bool] = True
    seat: int
    quest: str


class Offered(Event, frozen=True):
    seat: int
    offer: Offer | SwapClues


class Answered(Event, frozen=True):
    seals: ClassVar[bool] = True
    seat: int
    accepted: bool


class Died(Event, frozen=True):
    seat: int
    cause: str


class Ended(Event, frozen=True):
    result: Result


AnyEvent = (
    RoundBegan | Escalated | TurnBegan | Rolled | Arrived | TileLaid | Walked | Paused | Tested
    | Listened | Searched | Dug | Drew | Reshuffled | TrapSprung | Met | Ambushed | Overreached
    | Contested | Judged | Swung | Glanced | FoeWounded | FightEnded | GuardHealed | Changed
    | Levelled | ItemGained | ItemLost | Equipped | ChestOpened | IntuitionDrawn | IntuitionSpent
    | Flipped | StanceTaken | Used | Happened | Cursed | CurseLifted | PetJoined | Freed | Learnt
    | QuestDone | Offered | Answered | Died | Ended | FoeHealed | Spared | ExchangeEnded
    | StrikeChosen | PowerUsed | Triggered | Marked | TalentsDrawn | TalentLearnt | MomentCame
    | SignSeen | SignsFaded | EventMet | EventChosen | EventEnded
    | HunterMoved | HunterStalled | Caught
    | RumourSettled | Helped
)  # fmt: skip
