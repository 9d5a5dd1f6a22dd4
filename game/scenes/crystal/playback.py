"""Plays a round's events out on the table."""

from collections.abc import Sequence

from game.rules.contract import Event
from game.rules.crystal import events as told
from game.rules.crystal.state import View
from game.scenes.crystal.effects import EffectsPlayback
from game.scenes.crystal.layout import FELT, TRACK_Y
from game.scenes.screen import Script
from game.scenes.table.playback import shows
from game.ui import widgets
from game.ui.palette import GILT

_MIDDLE = (FELT.centerx, TRACK_Y)


class CrystalPlayback(EffectsPlayback):
    """Shows a round phase by phase. A long chain of effects climbs in pitch, and hurries."""

    def play(self, events: Sequence[Event]) -> Script:
        for wait in super().play(events):
            yield wait * self.staging.chain.pace

    def opening(self) -> Script:
        self.staging.rolled, self.staging.revealed = True, bool(self.view.outcome)
        self.staging.place_dice(self.match)
        if not (self.view.outcome or self.view.own.placed):
            yield from self._throw()

    def begin(self, events: Sequence[Event]) -> None:
        if any(event.seals for event in events):
            self.staging.place_dice(self.match)

    def before(self, event: Event) -> None:
        self.staging.chain.add(event)
        if not isinstance(event, told.RoundBegan | told.Revealed):
            self.staging.narration = self.words.line(event) or self.staging.narration

    def end(self) -> None:
        self.staging.phase = None

    def ends_turn(self, event: Event) -> bool:
        """The second lock is followed by the reveal, so it leaves nothing to hide."""
        return event == told.Locked(self.view.setup.opener(self.view.round))

    def _throw(self) -> Script:
        """Kept dice are the last of a roll, and stay as they lie."""
        throws = []
        for seat, side in enumerate(self.view.sides):
            thrown = range(len(side.roll) - self.staging.stayed[seat])
            throws.append(([("die", seat, index) for index in thrown], self.half(seat).felt))
        yield from self.screen.roll(*throws)

    @shows(told.Tricked)
    def _trick(self, event: told.Tricked) -> Script:
        key, at = self.source(event.seat, event.member)
        self.follow()
        self.staging.clear_round(self.match)
        self.fx.pop(key, 1.08)
        self.fx.glitter("gold", at)
        changed = ("die", event.seat, event.index)
        if self.view.tricks(event.seat)[event.member] == "reroll":
            yield from self.screen.roll(([changed], self.half(event.seat).felt))
        else:
            self.screen.sound("dice_clack")
            self.fx.pop(changed, 1.4)
            self.fx.say(f"{event.old} to {event.new}", at, GILT)
            yield 0.6

    @shows(told.Locked)
    def _lock(self, event: told.Locked) -> Script:
        self.follow()
        if not self.match.alone:
            self.staging.place_dice(self.match)
            self.screen.cut()
        self.screen.sound("lock")
        yield 0.15

    @shows(told.Revealed)
    def _reveal(self, event: told.Revealed) -> Script:
        self.follow()
        self.staging.revealed, self.staging.narration = True, "Both sides show their dice."
        self.staging.place_dice(self.match)
        self.screen.sound("put_down")
        yield 0.8

    @shows(told.PhaseBegan)
    def _begin_phase(self, event: told.PhaseBegan) -> Script:
        quiet = isinstance(self.coming[0], told.PhaseBegan | told.RoundBegan)
        self.staging.phase = event.phase
        self.screen.sound("phase", volume=0.5 if quiet else 1)
        if not quiet:
            self.fx.pop(("phase", event.phase), 1.1)
        yield 0.14 if quiet else 0.26

    @shows(told.RoundBegan)
    def _new_round(self, event: told.RoundBegan) -> Script:
        yield 0.25
        self.staging.phase, self.staging.narration = None, ""
        if notice := _notice(self.view, event.round):
            self.screen.sound("bell")
            self.screen.announce(widgets.banner(*notice), _MIDDLE, 2.4)
            yield 2.1
        self.staging.stayed = [len(side.kept) for side in self.view.sides]
        self.follow()
        self.staging.clear_round(self.match)
        self.fx.pop("round")
        yield from self._throw()

    @shows(told.Ended)
    def _end_game(self, event: told.Ended) -> Script:
        self.follow()
        if all(side.health for side in self.view.sides):
            self.screen.sound("bell")
            self.screen.announce(widgets.banner("Closing Time"), _MIDDLE, 1.4)
        yield 1.1


def _notice(view: View, number: int) -> tuple[str, str] | None:
    figures = view.figures(0)
    if figures.clock and number == figures.closing_time:
        return "The final round", "If both crystals stand, the healthier one wins."
    if figures.clock and number == figures.last_orders:
        return "Last Orders!", "No more barrier or healing. Both heroes gain 1 energy a round."
    return None
