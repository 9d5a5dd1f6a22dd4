"""Shows the frame of a round: the deal, its end, the vying and who is out."""

from collections.abc import Iterable
from itertools import starmap, takewhile

from game.rules.contract import Event
from game.rules.shards import events as e
from game.scenes.screen import Script
from game.scenes.shards import pieces
from game.scenes.shards.layout import MIDDLE, Spot
from game.scenes.shards.playback.bent import BentRulesPlayback
from game.scenes.shards.staging import Contest
from game.scenes.shards.vying import COLUMNS, VyingBoard
from game.scenes.table.playback import shows
from game.ui import widgets
from game.ui.art import icon

_TO_NOTICE = 0.25
_LETTERS_A_SECOND = 45


class ShardsPlayback(BentRulesPlayback):
    """Shows a duel's events on the slate."""

    _unread = ""
    """Why the last event gave a person no say. Play waits while they read it."""

    def opening(self) -> Script:
        self.staging.lately.extend(filter(None, starmap(self.words.narration, self.words.story())))
        if not self.view.outcome:
            yield from self._deal(range(len(self.view.players)))
        if not self.match.sitting.match.steps:
            self._speak_up(self.view.rivals(self.match.viewer)[0])

    def before(self, event: Event) -> Script:
        yield from self._wait_for_reader()
        if not isinstance(event, e.Vied | e.ManaGained | e.SignPicked | e.SignsLocked):
            yield from self._close_board()
        self._credit(event)
        self._unread = self.words.why_unasked(self.view, event)
        if words := self.words.narration(event, self._unread):
            self.staging.narration = words
            self.staging.lately.append(words)

    def end(self) -> Script:
        yield from self._wait_for_reader()
        yield from self._close_board()

    def _wait_for_reader(self) -> Script:
        unread, self._unread = self._unread, ""
        yield _TO_NOTICE + len(unread) / _LETTERS_A_SECOND if unread else 0

    def _close_board(self) -> Script:
        if (contest := self.staging.contest) and contest.shown:
            yield 0.7 if contest.purpose == "shards" else 0.3
            self.staging.contest = None

    def _deal(self, seats: Iterable[int]) -> Script:
        """Flies the cards now in the zones out of their decks."""
        self.screen.recompose()
        for seat in seats:
            pile = self._side(seat).piles.center
            for zone, held in enumerate(self.view.players[seat].zones):
                if held:
                    spot, delay = Spot("zone", seat, zone), 0.06 * zone
                    self.fx.fly(icon("deck", 64), pile, self._at(spot), 0.2, delay=delay)
                    self.fx.sprout(spot, delay + 0.16)
        for _ in range(4):
            self.screen.sound("card_swish")
            yield 0.07

    def _proclaim(self, title: str, words: str, sound: str, seconds: float) -> Script:
        self.screen.announce(widgets.banner(title, words), MIDDLE, seconds + 0.1)
        self.screen.sound(sound)
        yield seconds

    @shows(e.RoundBegan)
    def _round_began(self, event: e.RoundBegan) -> Script:
        self.follow()
        self.staging.chain.clear()
        setup = self.view.setup
        end = "the healthiest wins" if setup.opening(0).clock else "then it is a draw"
        last = f"The last round: {end}." * (event.round == setup.last_round)
        yield from self._proclaim(f"Round {event.round}", last, "bell", 1.2 if last else 0.6)

    @shows(e.Dealt)
    def _dealt(self, event: e.Dealt) -> Script:
        self.follow()
        yield from self._deal([event.seat])

    @shows(e.RoundEnded)
    def _round_ended(self, event: e.RoundEnded) -> Script:
        self.staging.chain.live, self.staging.acting = False, None
        name = self.words.names[event.seat]
        why = "runs away" if event.why == "ran_away" else "has no card left to play"
        yield from self._proclaim("The round ends", f"{name} {why}.", "phase", 1)

    @shows(e.VyingBegan)
    def _vying_began(self, event: e.VyingBegan) -> Script:
        seats = tuple(self.view.living_from(self.view.lead))
        self.staging.contest = Contest("shards", seats, event.pool)
        self.staging.chain.clear()
        self.screen.sound("charge")
        yield 0.1

    @shows(e.SignPicked)
    def _sign_picked(self, event: e.SignPicked) -> None:
        """The same sound whatever the sign, and no wait, so that picks can be rattled off."""
        self.screen.sound("put_down")

    @shows(e.SignsLocked)
    def _signs_locked(self, event: e.SignsLocked) -> Script:
        if self.staging.contest:
            self.staging.contest.locked.add(event.seat)
        self.screen.sound("lock", volume=0.6)
        yield 0.2

    @shows(e.Vied)
    def _vied(self, event: e.Vied) -> Script:
        staging = self.staging
        if staging.contest and len(staging.contest.shown) == len(staging.contest.stakes):
            yield from self._close_board()
        contest = staging.contest or Contest(event.purpose, event.seats, [event.shard])
        staging.contest, column = contest, len(contest.shown)
        contest.page, board = column // COLUMNS, VyingBoard(self.screen, self.match, contest)
        if event.purpose == "paralysis":
            name = self.words.names[event.seats[0]]
            staging.narration = f"{name} must win or tie, or the move fumbles. {self._unread}"
        self._unread = ""  # it is read while the dice roll
        if event.by == "die" and column not in contest.dice:
            yield from self._roll(contest, board, event)
        elif column == 0:
            for beat in range(2):
                for seat in contest.seats:
                    self.fx.pop(("sign", seat, 0), 1.3)
                self.screen.sound("dice_thud", climb=beat * 2)
                yield 0.22
        contest.shown.append(event)
        self.follow()
        staging.narration = self.words.verdict(event)
        self.screen.recompose()
        for seat in contest.seats:
            self.fx.pop(("sign", seat, column), 1.45 if seat == event.winner else 1.1)
        self.screen.sound("block" if event.winner is None else "dice_clack")
        seconds = 0.45 if event.by == "hand" or event.purpose != "shards" else 0.26
        if event.by == "hand" and contest.readings:
            seconds += 0.3  # to see whether the tell was true
        if event.taken and event.shard and event.winner is not None:
            vial = self._side(event.winner).mana.center
            self.fx.fly(pieces.gem(event.shard), board.place(column), vial, seconds)
        yield seconds

    def _roll(self, contest: Contest, board: VyingBoard, event: e.Vied) -> Script:
        """The dice of a whole page are rolled at once."""
        run = takewhile(lambda later: isinstance(later, e.Vied | e.ManaGained), self.coming)
        coming = [later for later in run if isinstance(later, e.Vied) and later.purpose == "shards"]
        contest.dice = dict(enumerate([event, *coming][:COLUMNS], len(contest.shown)))
        rows = ([("die", seat, index) for index in contest.dice] for seat in contest.seats)
        return self.screen.roll(*((keys, board.area.inflate(-70, -70)) for keys in rows))

    @shows(e.ShardsAged)
    def _shards_aged(self, event: e.ShardsAged) -> Script:
        self.follow()
        if event.vanished:
            self.fx.burst("violet", self.staging.seating.bowl_mouth, 12)
            self.screen.sound("crack")
            yield 0.3

    @shows(e.Lost)
    def _lost(self, event: e.Lost) -> Script:
        self.follow()
        self.fx.shake(Spot("duelist", event.seat), 14)
        self.fx.burst("bone", self._duelist(event.seat), 26, 420)
        title = "Knockout!" if event.why == "knockout" else "Out of cards!"
        yield from self._proclaim(title, f"{self.words.names[event.seat]} is out.", "shatter", 1.3)

    @shows(e.Ended)
    def _ended(self, event: e.Ended) -> Script:
        self.staging.chain.live, self.staging.acting = False, None
        yield 0.2
