"""Scripts for turns, and for getting about the maze."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from pygame import Vector2

from game.ecs.effects import LUNGE_LANDS
from game.rules.fortress import events as e
from game.rules.fortress import wording
from game.rules.fortress.board import STEPS
from game.rules.fortress.state import BRIDGE, NOWHERE
from game.rules.phrases import capitalised
from game.scenes.fortress.board import LAYING_SECONDS, STEP_SECONDS
from game.scenes.screen import Script
from game.ui import widgets
from game.ui.palette import LEGAL, MUTED, WARNING

if TYPE_CHECKING:
    from game.scenes.fortress.playback import Playback

_FINDS = {"path": "a draught", "encounter": "trouble", "danger": "trouble", "hoard": "double loot"}


def _turn_began(play: "Playback", event: e.TurnBegan) -> Script:
    table = play.table
    table.sidebar.contest = None
    if event.seat != table.actor:
        yield 0.3
        table.turn_to(event.seat)


def _escalated(play: "Playback", event: e.Escalated) -> Script:
    title, _, rule = wording.ESCALATION[event.stage].partition(": ")
    play.table.sound("bell")
    play.fx.pop("clock", 1.1)
    play.table.announce(widgets.banner(title, capitalised(rule)), play.table.room.view.center, 2.4)
    play.table.haste = 1
    yield 2.1


def _arrived(play: "Playback", event: e.Arrived) -> Script:
    table = play.table
    play.apply(event)
    if event.cause == "entrance" and all(hero.cell != NOWHERE for hero in table.view.heroes):
        table.maze.close_in(event.cell)
        for seat in table.view.order:
            table.remark(seat, "greet")
    table.turn_to(event.seat)
    table.recompose()
    table.stage.settle()
    table.sound("door" if event.cause in ("entrance", "jail") else "spell")
    play.fx.sprout(("hero", event.seat))
    play.fx.glitter("violet", table.board.hero_place(event.seat))
    yield 0.4


def _tile_laid(play: "Playback", event: e.TileLaid) -> Script:
    table = play.table
    table.maze.follow(event.cell)
    table.sound("draw")
    table.board.lay(event)
    play.fx.pop("bag", 1.15)
    yield LAYING_SECONDS
    table.board.land()
    play.apply(event)
    table.sound("tile_drop")


def _walked(play: "Playback", event: e.Walked) -> Script:
    table = play.table
    table.maze.follow(event.path[-1])
    for cell in event.path[1:]:
        table.view.heroes[event.seat].cell = cell
        table.recompose()
        play.fx.hop(("hero", event.seat), STEP_SECONDS, table.maze.lens.size / 7)
        table.sound("step")
        yield STEP_SECONDS
    play.apply(event)


def _listened(play: "Playback", event: e.Listened) -> Script:
    quiet = event.score.total < event.needed
    verdict = "All is quiet" if quiet else "Something stirs!"
    play.table.sidebar.dice_note = (
        f"{verdict}\n{event.score.total} is {'under' if quiet else 'at least'} {event.needed}"
    )
    yield 0 if quiet else 0.25


def _tested(play: "Playback", event: e.Tested) -> Script:
    play.apply(event)
    play.table.sidebar.dice_note = f"{event.purpose.title()} test\n{event.score.total} against 8+"
    won = {"door": "Forced!", "trap": "Dodged!"}.get(event.purpose, "Passed!")
    play.call(won if event.passed else "Failed", event.seat, LEGAL if event.passed else WARNING)
    play.table.sound("door" if event.passed and event.purpose == "door" else "block")
    yield 0.45


def _searched(play: "Playback", event: e.Searched) -> Script:
    play.apply(event)
    play.table.sidebar.dice_note = (
        f"Search {event.score.total}:\n{_FINDS.get(event.found, event.found)}"
    )
    play.table.sound("dig", volume=0.5)
    if event.found == "nothing":
        play.call("Only dust", event.seat, MUTED)
    yield 0.25


def _dug(play: "Playback", event: e.Dug) -> Script:
    table = play.table
    wall = table.maze.place_of(event.cell) + Vector2(STEPS[event.side]) * table.maze.lens.size / 2
    play.fx.lunge(("hero", event.seat), wall, 22)
    yield LUNGE_LANDS
    play.apply(event)
    table.sound("dig")
    play.fx.burst("stone", wall, 16 if event.progress == BRIDGE else 6)
    yield 0.25


def _ended(play: "Playback", event: e.Ended) -> Script:
    yield 0.9


SCRIPTS: dict[type, Callable[["Playback", Any], Script]] = {
    e.TurnBegan: _turn_began,
    e.Escalated: _escalated,
    e.Arrived: _arrived,
    e.TileLaid: _tile_laid,
    e.Walked: _walked,
    e.Listened: _listened,
    e.Tested: _tested,
    e.Searched: _searched,
    e.Dug: _dug,
    e.Ended: _ended,
}
