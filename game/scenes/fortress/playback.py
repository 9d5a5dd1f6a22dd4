"""Plays events out on the table, changing the shown view one event at a time."""

from collections.abc import Sequence
from functools import singledispatchmethod
from itertools import groupby
from typing import TYPE_CHECKING

from pygame import Vector2

from game.ecs.effects import LUNGE_LANDS
from game.rules.contract import Event
from game.rules.fortress import events as e
from game.rules.fortress import wording
from game.rules.fortress.board import STEPS
from game.rules.fortress.cards import STRIKE_NAMES
from game.rules.fortress.state import BRIDGE, NOWHERE
from game.scenes.fortress import cards, pieces, shown
from game.scenes.fortress.board import LAYING_SECONDS, STEP_SECONDS
from game.scenes.fortress.layout import FELT, PACK, VIEW
from game.scenes.fortress.satchel import PURSE
from game.scenes.fortress.sidebar import SOLIDS
from game.scenes.screen import Script
from game.ui import widgets
from game.ui.art import icon, portrait, prop
from game.ui.palette import CREAM, GILT, LEGAL, MUTED, WARNING
from game.ui.picture import Picture

if TYPE_CHECKING:
    from game.scenes.fortress.table import FortressTable

_ABOVE = (VIEW.centerx, VIEW.top + 150)
_QUICK_ROLLS = ("encounter", "meeting", "strike", "flee", "rich")
"""These are shown as they fell. Waiting for each to tumble would make quiet turns drag."""
_ROLL_NOTES = {
    "meeting": "Who sees whom?\n1 the foe, 6 you",
    "flee": "A 6 lets you flee",
    "rich": "It bolts on 1-3",
}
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
        self._table, self._fx = table, table.fx

    def tell(self, events: Sequence[Event]) -> Script:
        for are_rolls, group in groupby(events, lambda event: isinstance(event, e.Rolled)):
            if are_rolls:
                yield from self._roll([roll for roll in group if isinstance(roll, e.Rolled)])
                continue
            for event in group:
                self._heed(event)
                yield from self._show(event)

    def _heed(self, event: Event) -> None:
        table, seat = self._table, getattr(event, "seat", None)
        if isinstance(event, _INTERRUPTIONS):
            table.wayfarer.goals.pop(table.viewer if seat is None else seat, None)
        if not isinstance(event, _NOT_NEWS):
            table.news = table.describe(event) or table.news

    def _apply(self, event: Event) -> None:
        shown.follow(self._table.view, event)

    def _call(self, words: str, seat: int, colour: str = CREAM, *, over_foe: bool = False) -> None:
        table = self._table
        if table.view.heroes[seat].cell != NOWHERE:
            at = table.board.foe_place(seat) if over_foe else table.board.hero_place(seat)
            if VIEW.collidepoint(at):
                self._fx.say(words, at - (0, 52), colour, 28)

    def _present(self, seat: int, picture: Picture, sound: str, seconds: float) -> Script:
        """Holds something up. A bot's finds are only told, so that its turn does not drag."""
        self._table.sound(sound)
        if self._table.dwells_on(seat):
            self._fx.announce(picture, _ABOVE, seconds + 0.25)
            yield seconds

    def _roll(self, rolls: list[e.Rolled]) -> Script:
        table, sidebar = self._table, self._table.sidebar
        if rolls[0].die == "d2" and not rolls[0].face:
            table.news = "The D2 fell short, so the walk stops a cell early."
        if not (dice := [roll for roll in rolls if roll.die in SOLIDS]):
            return
        if len(dice) > 1 and dice[0].purpose in _QUICK_ROLLS:
            dice = dice[-1:]
        purpose = dice[0].purpose
        sidebar.dice, sidebar.dice_note = dice, _ROLL_NOTES.get(purpose, purpose.title())
        if purpose in _QUICK_ROLLS or not table.dwells_on(dice[0].seat):
            table.recompose()
            table.sound("dice_thud", volume=0.5)
            for key in sidebar.die_keys(dice[0].die):
                self._fx.sprout(key)
            return
        if purpose not in ("damage", "resistance"):
            sidebar.contest = None
        yield from table.roll(*((sidebar.die_keys(die), FELT) for die in SOLIDS))

    @singledispatchmethod
    def _show(self, event: Event) -> Script:
        if call := _CALLS.get(type(event)):
            self._call(call[0], event.seat, call[1])  # type: ignore[attr-defined]
            self._table.sound(call[2])
            yield 0.5
        elif sound := _SOUNDS.get(type(event)):
            self._table.sound(sound)
        self._apply(event)

    @_show.register
    def _(self, event: e.TurnBegan) -> Script:
        table = self._table
        table.sidebar.contest = None
        if event.seat != table.actor:
            yield 0.3
            table.turn_to(event.seat)

    @_show.register
    def _(self, event: e.Escalated) -> Script:
        title, _, rule = wording.ESCALATION[event.stage].partition(": ")
        self._table.sound("bell")
        self._fx.pop("clock", 1.1)
        self._fx.announce(widgets.banner(title, rule[0].upper() + rule[1:]), VIEW.center, 2.4)
        self._table.haste = 1
        yield 2.1

    @_show.register
    def _(self, event: e.Arrived) -> Script:
        table = self._table
        self._apply(event)
        if event.cause == "entrance" and all(hero.cell != NOWHERE for hero in table.view.heroes):
            table.maze.close_in(event.cell)
            for seat in table.view.order:
                table.remark(seat, "greet")
        table.turn_to(event.seat)
        table.recompose()
        table.stage.settle()
        table.sound("door" if event.cause in ("entrance", "jail") else "spell")
        self._fx.sprout(("hero", event.seat))
        self._fx.glitter("violet", table.board.hero_place(event.seat))
        yield 0.4

    @_show.register
    def _(self, event: e.TileLaid) -> Script:
        table = self._table
        table.maze.follow(event.cell)
        table.sound("draw")
        table.board.lay(event)
        self._fx.pop("bag", 1.15)
        yield LAYING_SECONDS
        table.board.land()
        self._apply(event)
        table.sound("tile_drop")

    @_show.register
    def _(self, event: e.Walked) -> Script:
        table = self._table
        table.maze.follow(event.path[-1])
        for cell in event.path[1:]:
            table.view.heroes[event.seat].cell = cell
            table.recompose()
            self._fx.hop(("hero", event.seat), STEP_SECONDS, table.maze.lens.size / 7)
            table.sound("step")
            yield STEP_SECONDS
        self._apply(event)

    @_show.register
    def _(self, event: e.Listened) -> Script:
        quiet = event.score.total < event.needed
        verdict = "All is quiet" if quiet else "Something stirs!"
        self._table.sidebar.dice_note = (
            f"{verdict}\n{event.score.total} is {'under' if quiet else 'at least'} {event.needed}"
        )
        yield 0 if quiet else 0.25

    @_show.register
    def _(self, event: e.Tested) -> Script:
        self._apply(event)
        self._table.sidebar.dice_note = (
            f"{event.purpose.title()} test\n{event.score.total} against 8+"
        )
        won = {"door": "Forced!", "trap": "Dodged!"}.get(event.purpose, "Passed!")
        self._call(
            won if event.passed else "Failed", event.seat, LEGAL if event.passed else WARNING
        )
        self._table.sound("door" if event.passed and event.purpose == "door" else "block")
        yield 0.45

    @_show.register
    def _(self, event: e.Searched) -> Script:
        self._apply(event)
        self._table.sidebar.dice_note = f"Search {event.score.total}:\n{event.found}"
        if event.found == "nothing":
            self._call("Only dust", event.seat, MUTED)
        yield 0.25

    @_show.register
    def _(self, event: e.Dug) -> Script:
        table = self._table
        wall = (
            table.maze.place_of(event.cell) + Vector2(STEPS[event.side]) * table.maze.lens.size / 2
        )
        self._fx.lunge(("hero", event.seat), wall, 22)
        yield LUNGE_LANDS
        self._apply(event)
        table.sound("dig")
        self._fx.burst("stone", wall, 16 if event.progress == BRIDGE else 6)
        yield 0.25

    @_show.register
    def _(self, event: e.Met) -> Script:
        table = self._table
        self._apply(event)
        table.sidebar.contest = None
        table.turn_to(event.seat)
        table.recompose()
        table.sound("monster")
        self._fx.sprout(("foe", event.seat))
        self._fx.pop("card", 1.08)
        yield 0.45

    @_show.register
    def _(self, event: e.Contested) -> Script:
        table = self._table
        table.sidebar.contest = event.contest
        if event.nudged:
            table.sound("spark")
            self._fx.pop(("ledger", 0), 1.08)
        yield 0.5

    @_show.register
    def _(self, event: e.Judged) -> Script:
        verdict = event.verdict
        if verdict.won is None:
            self._call("Both fumble", event.seat, MUTED)
        else:
            self._fx.flash(("ledger", int(not verdict.won)))
            said = (
                "Crushing!" if verdict.crushing else "Opening!" if verdict.exposed else "Advantage"
            )
            self._call(
                said, event.seat, LEGAL if verdict.won else WARNING, over_foe=not verdict.won
            )
        self._table.sound("swing")
        yield 0.35

    @_show.register
    def _(self, event: e.Swung) -> Script:
        self._table.sidebar.dice_note = STRIKE_NAMES[event.strike].title()
        self._call(f"{STRIKE_NAMES[event.strike].title()}!", event.seat)
        yield 0.1 if event.chosen else 0.4

    def _blow(self, seat: int, *, by_foe: bool) -> Script:
        board = self._table.board
        if self._table.view.heroes[seat].fight:
            target = board.hero_place(seat) if by_foe else board.foe_place(seat)
            self._fx.lunge(("foe" if by_foe else "hero", seat), target)
            yield LUNGE_LANDS

    def _reel(self, who: str, seat: int, wounds: int) -> None:
        board, fx = self._table.board, self._fx
        self._table.sound("hit")
        fx.shake((who, seat), 8)
        fx.flash((who, seat))
        at = board.foe_place(seat) if who == "foe" else board.hero_place(seat)
        if VIEW.collidepoint(at):
            fx.burst("bone" if who == "foe" else "red", at)
        self._call(f"−{wounds} {{heart}}", seat, WARNING, over_foe=who == "foe")

    @_show.register
    def _(self, event: e.Glanced) -> Script:
        yield from self._blow(event.seat, by_foe=event.by_foe)
        self._table.sound("block")
        self._call(
            "Unhurt" if event.by_foe else "Glances off",
            event.seat,
            MUTED,
            over_foe=not event.by_foe,
        )
        yield 0.4

    @_show.register
    def _(self, event: e.FoeWounded) -> Script:
        yield from self._blow(event.seat, by_foe=False)
        self._apply(event)
        self._reel("foe", event.seat, event.wounds)
        self._fx.shake("card")
        self._table.remark(event.seat, "gloat")
        yield 0.45

    @_show.register
    def _(self, event: e.FightEnded) -> Script:
        table = self._table
        if event.how == "slain":
            table.sound("death")
            self._fx.burst("bone", table.board.foe_place(event.seat), 18, 340)
        else:
            table.sound("hop")
        self._apply(event)
        table.sidebar.contest = None
        yield 0.2

    @_show.register
    def _(self, event: e.Changed) -> Script:
        table, seat, gauge = self._table, event.seat, event.gauge
        if gauge == "life" and event.amount < 0:
            yield from self._blow(seat, by_foe=True)
            self._reel("hero", seat, -event.amount)
            table.remark(seat, "wince")
        else:
            unit = {"life": "{heart}", "gold": "{gold}", "exp": "EXP"}.get(gauge, gauge.title())
            self._call(f"{event.amount:+} {unit}", seat, LEGAL if event.amount > 0 else WARNING)
            table.sound({"life": "heal", "gold": "coin"}.get(gauge, "charge"))
        if seat == table.subject:
            if gauge == "gold" and event.amount > 0 and event.cause != "shop":
                for coin in range(3):
                    self._fx.fly(
                        icon("gold", 30), table.board.hero_place(seat), PURSE, delay=coin * 0.07
                    )
            self._fx.pop(gauge)
            self._fx.shake(("imp", gauge), 4)
        self._apply(event)
        yield 0.1 if event.cause == "shop" else 0.4

    @_show.register
    def _(self, event: e.ItemGained) -> Script:
        table, art = self._table, pieces.gear(event.item, 54)
        if event.cause not in ("shop", "vault"):
            tip = cards.item_tip(table.view.setup.items[event.item], None)
            yield from self._present(event.seat, tip, "chest", 1.1)
        if event.seat == table.subject:
            self._fx.fly(art, _ABOVE, PACK.center, 0.25)
            yield 0.25
        self._apply(event)

    @_show.register
    def _(self, event: e.ChestOpened) -> Script:
        yield from self._present(event.seat, prop("chest", 150), "chest", 0.6)

    @_show.register
    def _(self, event: e.Flipped) -> Script:
        self._apply(event)
        tip = cards.intuition_tip(self._table.view.setup, event.card)
        yield from self._present(event.seat, tip, "card_swish", 1.1)

    @_show.register
    def _(self, event: e.Happened) -> Script:
        rule = wording.effect_text(event.effect, self._table.view.setup.items)
        story = widgets.tip("A Happening!", widgets.quoted(event.effect.text), rule)
        yield from self._present(event.seat, story, "thunder", 2.4)

    @_show.register
    def _(self, event: e.Cursed) -> Script:
        self._apply(event)
        tip = cards.perk_tip(self._table.view.setup.curses[event.curse], "{curse} A curse!")
        yield from self._present(event.seat, tip, "poison", 1.6)

    @_show.register
    def _(self, event: e.PetJoined) -> Script:
        self._apply(event)
        tip = cards.perk_tip(self._table.view.setup.pets[event.pet])
        both = widgets.row((portrait(f"fortress/{event.pet}", 120), tip))
        yield from self._present(event.seat, both, "heal", 1.6)

    @_show.register
    def _(self, event: e.Learnt) -> Script:
        table = self._table
        self._apply(event)
        name = table.view.setup.monsters[event.boss].name if event.boss else "A clue!"
        self._fx.pop("boss", 1.1)
        news = widgets.banner(name, f"The boss: {', '.join(event.clues.values())}.")
        table.haste = 1
        yield from self._present(table.viewer, news, "thunder" if event.boss else "page", 1.5)

    @_show.register
    def _(self, event: e.QuestDone) -> Script:
        self._apply(event)
        name = self._table.view.setup.quests[event.quest].name
        yield from self._present(event.seat, widgets.banner("Quest done!", name), "level_up", 1.3)

    @_show.register
    def _(self, event: e.Ended) -> Script:
        yield 0.9
