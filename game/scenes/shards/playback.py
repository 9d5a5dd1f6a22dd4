"""Plays a move's events out on the table, changing the shown view one event at a time."""

from collections.abc import Sequence
from functools import singledispatchmethod
from itertools import takewhile
from typing import TYPE_CHECKING

from game.rules.contract import Event
from game.rules.shards import events as e
from game.rules.shards.following import follow
from game.rules.shards.state import LAST_ROUND
from game.scenes.screen import Script
from game.scenes.shards import pieces
from game.scenes.shards.layout import MIDDLE, Spot
from game.scenes.shards.turns import Turns
from game.scenes.shards.vying import verdict
from game.ui import widgets
from game.ui.art import icon

if TYPE_CHECKING:
    from game.scenes.shards.table import ShardsTable


class Playback:
    """Shows the frame of a round itself, and leaves what happens in a turn to `Turns`."""

    def __init__(self, table: "ShardsTable") -> None:
        self._table, self._fx, self._turns = table, table.fx, Turns(table)
        self._coming: Sequence[Event] = ()

    def tell(self, events: Sequence[Event]) -> Script:
        table = self._table
        for index, event in enumerate(events):
            self._coming = events[index + 1 :]
            if not isinstance(event, e.Vied | e.ManaGained | e.SignPicked | e.SignsLocked):
                yield from self._close_board()
            table.narrate(event)
            yield from self._show(event)
        yield from self._close_board()

    def deal(self, seats: Sequence[int]) -> Script:
        """Flies the cards now in the zones out of their decks."""
        table = self._table
        dealt = [
            Spot("zone", seat, zone)
            for seat in seats
            for zone, held in enumerate(table.view.players[seat].zones)
            if held
        ]
        table.recompose()
        for spot in dealt:
            delay, pile = 0.06 * spot.place, table.side(spot.seat).piles.center
            self._fx.fly(icon("deck", 64), pile, table.at(spot), 0.2, delay=delay)
            self._fx.sprout(spot, delay + 0.16)
        for _ in range(4):
            table.sound("card_swish")
            yield 0.07

    def _close_board(self) -> Script:
        board = self._table.board
        if board.contest and board.contest.shown:
            yield 0.7 if board.contest.purpose == "shards" else 0.3
            board.contest = None

    def _proclaim(self, title: str, words: str, sound: str, seconds: float) -> Script:
        self._table.announce(widgets.banner(title, words), MIDDLE, seconds + 0.1)
        self._table.sound(sound)
        yield seconds

    @singledispatchmethod
    def _show(self, event: Event) -> Script:
        yield from self._turns.show(event)

    @_show.register
    def _round_began(self, event: e.RoundBegan) -> Script:
        follow(self._table.view, event)
        self._table.stack.clear()
        self._table.remark("ponder")
        last = "The last round: the healthiest wins." * (event.round == LAST_ROUND)
        yield from self._proclaim(f"Round {event.round}", last, "bell", 1.2 if last else 0.6)

    @_show.register
    def _dealt(self, event: e.Dealt) -> Script:
        follow(self._table.view, event)
        yield from self.deal([event.seat])

    @_show.register
    def _round_ended(self, event: e.RoundEnded) -> Script:
        table = self._table
        table.stack.live, table.acting = False, None
        why = "runs away" if event.why == "ran_away" else "has no card left to play"
        yield from self._proclaim("The round ends", f"{table.names[event.seat]} {why}.", "phase", 1)

    @_show.register
    def _vying_began(self, event: e.VyingBegan) -> Script:
        view = self._table.view
        self._table.board.open("shards", tuple(view.living_from(view.lead)), event.pool)
        self._table.stack.clear()
        self._table.sound("charge")
        yield 0.1

    @_show.register
    def _sign_picked(self, event: e.SignPicked) -> Script:
        """The same sound whatever the sign, and no wait, so that picks can be rattled off."""
        self._table.view.players[event.seat].signs += (event.sign,)
        self._table.sound("put_down")
        yield 0

    @_show.register
    def _signs_locked(self, event: e.SignsLocked) -> Script:
        if contest := self._table.board.contest:
            contest.locked.add(event.seat)
        self._table.sound("lock", volume=0.6)
        yield 0.2

    @_show.register
    def _vied(self, event: e.Vied) -> Script:
        table, board = self._table, self._table.board
        if board.contest and len(board.contest.shown) == len(board.contest.stakes):
            yield from self._close_board()
        if not board.contest:
            board.open(event.purpose, event.seats, [event.shard])
        assert board.contest is not None
        run = takewhile(lambda later: isinstance(later, e.Vied | e.ManaGained), self._coming)
        coming = [later for later in run if isinstance(later, e.Vied) and later.purpose == "shards"]
        column = len(board.contest.shown)
        if event.purpose == "paralysis":
            table.narration = f"{table.names[event.seats[0]]} must win or tie, or the move fumbles."
        yield from board.reveal(event, coming)
        follow(self._table.view, event)
        table.narration = verdict(event, table.names)
        table.refresh()
        seconds = 0.45 if event.by == "hand" or event.purpose != "shards" else 0.26
        if event.taken and event.shard and event.winner is not None:
            vial = table.side(event.winner).mana.center
            self._fx.fly(pieces.gem(event.shard), board.place(column), vial, seconds)
        yield seconds

    @_show.register
    def _shards_aged(self, event: e.ShardsAged) -> Script:
        follow(self._table.view, event)
        if event.vanished:
            self._fx.burst("violet", self._table.bowl_mouth, 12)
            self._table.sound("crack")
            yield 0.3

    @_show.register
    def _lost(self, event: e.Lost) -> Script:
        follow(self._table.view, event)
        self._fx.shake(Spot("duelist", event.seat), 14)
        self._fx.burst("bone", self._table.at(Spot("duelist", event.seat)), 26, 420)
        title = "Knockout!" if event.why == "knockout" else "Out of cards!"
        yield from self._proclaim(title, f"{self._table.names[event.seat]} is out.", "shatter", 1.3)

    @_show.register
    def _ended(self, event: e.Ended) -> Script:
        self._table.stack.live, self._table.acting = False, None
        yield 0.2
