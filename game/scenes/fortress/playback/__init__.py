"""Plays events out on the table, changing the shown view one event at a time."""

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from game.rules.contract import Event
from game.rules.fortress import events as e
from game.rules.fortress.state import NOWHERE
from game.scenes.fortress import following
from game.scenes.fortress.layout import FELT
from game.scenes.fortress.playback import fighting, finding, roaming
from game.scenes.fortress.sidebar import SOLIDS
from game.scenes.screen import Script
from game.ui.palette import CREAM, GILT, LEGAL, WARNING
from game.ui.picture import Picture

if TYPE_CHECKING:
    from game.scenes.fortress.table import FortressTable

_SCRIPTS = roaming.SCRIPTS | fighting.SCRIPTS | finding.SCRIPTS
_QUICK_ROLLS = ("encounter", "meeting", "strike", "flee", "rich")
"""These are shown as they fell. Waiting for each to tumble would make quiet turns drag."""
_ROLL_NOTES = {
    "flee": "A 6 lets you flee",
    "rich": "It bolts on 1-3",
}
_MEETINGS = {1: "It saw you first", 6: "You saw it first"}
_NOT_NEWS = (
    e.TurnBegan,
    e.RoundBegan,
    e.Walked,
    e.Listened,
    e.TileLaid,
    e.Contested,
    e.Equipped,
    e.Drew,
)
_INTERRUPTIONS = (e.Met, e.TrapSprung, e.Happened, e.Escalated)
_CALLS: dict[type, tuple[str, str, str]] = {
    e.Ambushed: ("Ambush!", WARNING, "stab"),
    e.Overreached: ("Overreached!", WARNING, "fall"),
    e.TrapSprung: ("A trap!", WARNING, "trap"),
    e.StanceTaken: ("En garde!", CREAM, "block"),
    e.Levelled: ("Level up!", GILT, "level_up"),
    e.CurseLifted: ("Cured!", LEGAL, "heal"),
    e.Freed: ("Free!", LEGAL, "door"),
    e.Died: ("Fallen", WARNING, "death"),
}
"""Events that are a word over the hero, in a colour, with a sound."""
_SOUNDS: dict[type, str] = {
    e.Equipped: "put_down",
    e.ItemLost: "put_down",
    e.IntuitionDrawn: "draw",
    e.IntuitionSpent: "card_swish",
    e.Used: "spell",
    e.Paused: "page",
    e.Offered: "page",
    e.Answered: "click",
}


class Playback:
    def __init__(self, table: "FortressTable") -> None:
        self.table, self.fx = table, table.fx

    def tell(self, events: Sequence[Event]) -> Script:
        for are_rolls, group in groupby(events, lambda event: isinstance(event, e.Rolled)):
            if are_rolls:
                yield from self._roll([roll for roll in group if isinstance(roll, e.Rolled)])
                continue
            for event in group:
                self._heed(event)
                yield from self._show(event)

    def _heed(self, event: Event) -> None:
        table, seat = self.table, getattr(event, "seat", None)
        if isinstance(event, _INTERRUPTIONS):
            table.wayfarer.goals.pop(table.viewer if seat is None else seat, None)
        if isinstance(event, e.Happened):  # with its rule, it would not fit on a line
            table.news = event.effect.text
        elif not isinstance(event, _NOT_NEWS):
            table.news = table.describe(event) or table.news

    def apply(self, event: Event) -> None:
        following.follow(self.table.view, event)

    def call(self, words: str, seat: int, colour: str = CREAM, *, over_foe: bool = False) -> None:
        table = self.table
        if table.view.heroes[seat].cell != NOWHERE:
            at = table.board.foe_place(seat) if over_foe else table.board.hero_place(seat)
            if self.table.room.view.collidepoint(at):
                self.fx.say(words, at - (0, 52), colour, 28)

    def present(self, seat: int, picture: Picture, sound: str, seconds: float) -> Script:
        """Holds something up. A bot's finds are only told, so that its turn does not drag."""
        self.table.sound(sound)
        if self.table.dwells_on(seat):
            self.table.announce(picture, self.table.room.aloft, seconds + 0.25)
            yield seconds

    def _roll(self, rolls: list[e.Rolled]) -> Script:
        table, sidebar = self.table, self.table.sidebar
        if rolls[0].die == "d2" and not rolls[0].face:
            table.news = "The D2 fell short, so the walk stops a cell early."
        if rolls[0].purpose == "direction":  # if a wall opens, that is the next news
            table.news = "The search finds a draught, but no hidden path that way."
        if not (dice := [roll for roll in rolls if roll.die in SOLIDS]):
            return
        if len(dice) > 1 and dice[0].purpose in _QUICK_ROLLS:
            dice = dice[-1:]
        purpose = dice[0].purpose
        sidebar.dice, sidebar.dice_note = dice, _ROLL_NOTES.get(purpose, purpose.title())
        if purpose == "meeting":
            sidebar.dice_note = _MEETINGS.get(dice[0].face, "You see each other")
        if purpose in _QUICK_ROLLS or not table.dwells_on(dice[0].seat):
            table.recompose()
            table.sound("dice_thud", volume=0.5)
            for key in sidebar.die_keys(dice[0].die):
                self.fx.sprout(key)
            return
        if purpose not in ("damage", "resistance"):
            sidebar.contest = None
        yield from table.roll(*((sidebar.die_keys(die), FELT) for die in SOLIDS))

    def _show(self, event: Event) -> Script:
        if script := _SCRIPTS.get(type(event)):
            yield from script(self, event)
            return
        if call := _CALLS.get(type(event)):
            self.call(call[0], event.seat, call[1])  # type: ignore[attr-defined]
            self.table.sound(call[2])
            yield 0.5
        elif sound := _SOUNDS.get(type(event)):
            self.table.sound(sound)
        self.apply(event)
