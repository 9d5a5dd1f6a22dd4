"""Shows forms, house rules and neighbours as they bend the usual rules."""

from game.rules.contract import Event
from game.rules.shards import events as e
from game.rules.shards.house import HOUSE
from game.scenes.screen import Script
from game.scenes.shards import pieces
from game.scenes.shards.layout import spot_of
from game.scenes.shards.playback.turns import TurnPlayback
from game.scenes.table.playback import shows
from game.ui.palette import GILT


class BentRulesPlayback(TurnPlayback):
    """The part of the playback that gives a form or a house rule the credit for what it does."""

    def _credit(self, event: Event) -> None:
        """Pops the token or the form that an event comes from."""
        if not isinstance(event, e.Invoked | e.Pocketed | e.Healed | e.ManaGained | e.Damaged):
            return
        if event.card and event.card.startswith(HOUSE):
            self.fx.pop(("house", event.card.removeprefix(HOUSE)), 1.5)
        elif not isinstance(event, e.Damaged):
            form = self.view.players[event.seat].form
            if form and form.card == event.card:
                self.fx.pop(("form", event.seat), 1.5)

    @shows(e.Invoked)
    def _invoked(self, event: e.Invoked) -> Script:
        if event.verb in ("haste", "riposte", "shelter"):
            self._say(f"{event.verb.title()}!", self._duelist(event.seat), GILT, 32)
            self.screen.sound("charge", volume=0.6)
            yield 0.3
        yield 0.25

    @shows(e.Pocketed)
    def _pocketed(self, event: e.Pocketed) -> Script:
        self.follow()
        bowl, vial = self.staging.seating.bowl_mouth, self._side(event.seat).mana.center
        self.fx.fly(pieces.gem(event.shard), bowl, vial, 0.4, arc=40)
        yield 0.4

    @shows(e.Woken)
    def _woken(self, event: e.Woken) -> Script:
        self.follow()
        spot = spot_of(event.target)
        self.fx.pop(spot, 1.3)
        self._say("Awake!", self._at(spot), GILT, 28)
        self.screen.sound("bell", volume=0.6)
        yield 0.5
