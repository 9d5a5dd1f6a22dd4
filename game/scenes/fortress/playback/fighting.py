"""Scripts for fights, and for the wounds and gains that turn a hero's wheels."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from game.ecs.effects import LUNGE_LANDS
from game.rules.fortress import events as e
from game.rules.fortress.cards import STRIKE_NAMES
from game.scenes.fortress.satchel import PURSE
from game.scenes.screen import Script
from game.ui.art import icon
from game.ui.palette import LEGAL, MUTED, WARNING

if TYPE_CHECKING:
    from game.scenes.fortress.playback import Playback


def _met(play: "Playback", event: e.Met) -> Script:
    table = play.table
    play.apply(event)
    table.sidebar.contest = None
    table.turn_to(event.seat)
    table.recompose()
    table.sound("monster")
    play.fx.sprout(("foe", event.seat))
    play.fx.pop("card", 1.08)
    yield 0.45


def _contested(play: "Playback", event: e.Contested) -> Script:
    table = play.table
    table.sidebar.contest = event.contest
    if event.nudged:
        table.sound("spark")
        play.fx.pop(("ledger", 0), 1.08)
    yield 0.5


def _judged(play: "Playback", event: e.Judged) -> Script:
    verdict = event.verdict
    if verdict.won is None:
        play.call("Both fumble", event.seat, MUTED)
    else:
        play.fx.flash(("ledger", int(not verdict.won)))
        said = "Crushing!" if verdict.crushing else "Opening!" if verdict.exposed else "Advantage"
        play.call(said, event.seat, LEGAL if verdict.won else WARNING, over_foe=not verdict.won)
    play.table.sound("swing")
    yield 0.35


def _swung(play: "Playback", event: e.Swung) -> Script:
    play.table.sidebar.dice_note = STRIKE_NAMES[event.strike].title()
    play.call(f"{STRIKE_NAMES[event.strike].title()}!", event.seat)
    play.table.sound("swing", volume=0.6)
    yield 0.1 if event.chosen else 0.4


def _blow(play: "Playback", seat: int, *, by_foe: bool) -> Script:
    board = play.table.board
    if play.table.view.heroes[seat].fight:
        target = board.hero_place(seat) if by_foe else board.foe_place(seat)
        play.fx.lunge(("foe" if by_foe else "hero", seat), target)
        yield LUNGE_LANDS


def _reel(play: "Playback", who: str, seat: int, wounds: int) -> None:
    board, fx = play.table.board, play.fx
    play.table.sound("hit")
    fx.shake((who, seat), 8)
    fx.flash((who, seat))
    at = board.foe_place(seat) if who == "foe" else board.hero_place(seat)
    if play.table.room.view.collidepoint(at):
        fx.burst("bone" if who == "foe" else "red", at)
    play.call(f"−{wounds} {{heart}}", seat, WARNING, over_foe=who == "foe")


def _glanced(play: "Playback", event: e.Glanced) -> Script:
    yield from _blow(play, event.seat, by_foe=event.by_foe)
    play.table.sound("block")
    play.call(
        "Unhurt" if event.by_foe else "Glances off",
        event.seat,
        MUTED,
        over_foe=not event.by_foe,
    )
    yield 0.4


def _foe_wounded(play: "Playback", event: e.FoeWounded) -> Script:
    yield from _blow(play, event.seat, by_foe=False)
    play.apply(event)
    _reel(play, "foe", event.seat, event.wounds)
    play.fx.shake("card")
    play.table.remark(event.seat, "gloat")
    yield 0.45


def _fight_ended(play: "Playback", event: e.FightEnded) -> Script:
    table = play.table
    if event.how == "slain":
        table.sound("death")
        play.fx.burst("bone", table.board.foe_place(event.seat), 18, 340)
    else:
        table.sound("hop")
    play.apply(event)
    table.sidebar.contest = None
    yield 0.2


def _changed(play: "Playback", event: e.Changed) -> Script:
    table, seat, gauge = play.table, event.seat, event.gauge
    if gauge == "life" and event.amount < 0:
        yield from _blow(play, seat, by_foe=True)
        _reel(play, "hero", seat, -event.amount)
        table.remark(seat, "wince")
    else:
        unit = {"life": "{heart}", "gold": "{gold}", "exp": "EXP"}.get(gauge, gauge.title())
        play.call(f"{event.amount:+} {unit}", seat, LEGAL if event.amount > 0 else WARNING)
        table.sound({"life": "heal", "gold": "coin"}.get(gauge, "charge"))
    if seat == table.subject:
        if gauge == "gold" and event.amount > 0 and event.cause != "shop":
            for coin in range(3):
                play.fx.fly(
                    icon("gold", 30), table.board.hero_place(seat), PURSE, delay=coin * 0.07
                )
        play.fx.pop(gauge)
        play.fx.shake(("imp", gauge), 4)
    play.apply(event)
    yield 0.1 if event.cause == "shop" else 0.4


SCRIPTS: dict[type, Callable[["Playback", Any], Script]] = {
    e.Met: _met,
    e.Contested: _contested,
    e.Judged: _judged,
    e.Swung: _swung,
    e.Glanced: _glanced,
    e.FoeWounded: _foe_wounded,
    e.FightEnded: _fight_ended,
    e.Changed: _changed,
}
