"""Scripts for the dice."""

from game.rules.fortress import events as e
from game.rules.fortress.combat import BOLTS_ON
from game.rules.fortress.travel import BURIED, OVERHEARD
from game.scenes.fortress import forecast
from game.scenes.fortress.dice import SOLIDS
from game.scenes.fortress.layout import FELT
from game.scenes.fortress.playback.base import BasePlayback
from game.scenes.screen import Script
from game.scenes.table.playback import shows

_QUICK_ROLLS = ("encounter", "meeting", "strike", "flee", "rich", "ability", "dig")
"""These are shown as they fell. Waiting for each to tumble would make quiet turns drag."""
_MEETINGS = {1: "It saw you first", 6: "You saw it first"}


class RollingPlayback(BasePlayback):
    """Throws together the dice that are rolled one after another."""

    _gathered: tuple[e.Rolled, ...] = ()

    @shows(e.Rolled)
    def _gather(self, event: e.Rolled) -> Script:
        self._gathered += (event,)
        if not (self.coming and isinstance(self.coming[0], e.Rolled)):
            rolls, self._gathered = self._gathered, ()
            yield from self._throw(rolls)

    def _throw(self, rolls: tuple[e.Rolled, ...]) -> Script:
        screen, staging = self.screen, self.staging
        if rolls[0].die == "d2" and not rolls[0].face:
            staging.news = "The D2 fell short, so the walk stops a cell early."
        if rolls[0].purpose == "direction":  # if a wall opens, that is the next news
            staging.news = "The search finds a draught, but no hidden path that way."
        if not (dice := [roll for roll in rolls if roll.die in SOLIDS]):
            return
        if dice[0].purpose in _QUICK_ROLLS:
            dice = dice[-1:]
        first = dice[0]
        staging.dice, staging.dice_note = dice, self._note(first)
        if first.purpose in _QUICK_ROLLS or not self.dwells_on(first.seat):
            screen.recompose()
            screen.sound("dice_thud", volume=0.5)
            for key in staging.die_keys(first.die):
                self.fx.sprout(key)
            return
        if first.purpose not in ("damage", "resistance"):
            staging.contest = None
        yield from screen.roll(*((staging.die_keys(die), FELT) for die in SOLIDS))

    def _note(self, roll: e.Rolled) -> str:
        if roll.purpose == "meeting":
            return _MEETINGS.get(roll.face, "You see each other")
        if roll.purpose == "dig":
            return f"Loot on {BURIED},\ntrouble on {OVERHEARD}"
        if roll.purpose == "flee":
            return forecast.fleeing(self.view, roll.seat)
        return f"It bolts on 1-{BOLTS_ON}" if roll.purpose == "rich" else roll.purpose.title()
