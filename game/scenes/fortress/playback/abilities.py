"""Scripts for abilities, marks, answers and talents."""

from game.rules.fortress import events as e
from game.rules.fortress.cards import STRIKE_NAMES
from game.scenes.fortress.playback.base import BasePlayback
from game.scenes.screen import Script
from game.scenes.table.playback import shows
from game.ui import widgets
from game.ui.art import icon
from game.ui.markup import ICON
from game.ui.palette import CREAM, GILT, LEGAL, MUTED, WARNING

_LETTERS_A_SECOND = 45


class AbilitiesPlayback(BasePlayback):
    """Shows which card has acted, and what it did."""

    @shows(e.Triggered)
    def _triggered(self, event: e.Triggered) -> Script:
        fight, card = self.view.heroes[event.seat].fight, event.card
        for key in (("badge", ("mark", card)), ("badge", ("rule", card)), ("talent", card)):
            self.fx.pop(key, 1.3)
        self.fx.pop(("house", card), 1.3)
        if fight and card == fight.monster:
            self.fx.pop("herald", 1.04)
            self.fx.squash(self.board.figure("foe", event.seat), 0.12)
        self.screen.sound("spell", volume=0.5)
        if self.dwells_on(event.seat):
            words = event.effect.text or f"{event.name}!"
            seconds = 0.35 + len(words) / _LETTERS_A_SECOND
            self.screen.announce(widgets.caption(words), self.board.areas.caption, seconds + 0.3)
            yield seconds

    @shows(e.Marked)
    def _marked(self, event: e.Marked) -> Script:
        mark, seat = self.view.setup.marks[event.mark], event.seat
        self.follow()
        if event.lapsed:
            return
        at = self.board.foe_place(seat) if mark.on_foe else self.board.hero_place(seat)
        if event.amount > 0:
            colour = CREAM if mark.on_foe else WARNING if mark.ailment else LEGAL
            self.call(f"{ICON[mark.icon]} {mark.name}", seat, colour, over_foe=mark.on_foe)
            self.screen.sound("poison" if mark.ailment else "charge")
            self.screen.recompose()
            self.fx.sprout(("badge", ("mark", mark.id)))
            self.fx.scatter([icon(mark.icon, 28)], at, 6, 200, gravity=200)
        else:
            self.screen.sound("shatter" if mark.on_foe else "heal", volume=0.5)
            self.fx.glitter("violet" if mark.on_foe else "green", at, 12)
        yield 0.4

    @shows(e.PowerUsed)
    def _power_used(self, event: e.PowerUsed) -> Script:
        power = self.view.setup.powers[event.power]
        self.call(f"{ICON[power.icon]} {power.name}", event.seat, GILT)
        self.screen.sound("spark")
        self.fx.squash(self.board.figure("hero", event.seat), 0.15)
        yield 0.4

    @shows(e.StrikeChosen)
    def _strike_chosen(self, event: e.StrikeChosen) -> Script:
        self.call(STRIKE_NAMES[event.strike].title(), event.seat, LEGAL)
        yield 0.15

    @shows(e.Spared)
    def _spared(self, event: e.Spared) -> Script:
        if event.by_foe:
            yield from self.blow(event.seat, by_foe=True)
            hero = self.board.hero_place(event.seat)
            self.fx.lunge(self.board.figure("hero", event.seat), hero - (100, 0), 60)
        self.screen.sound("swing")
        self.call(
            "Missed!" if event.by_foe else event.name, event.seat, LEGAL if event.by_foe else MUTED
        )
        yield 0.45

    @shows(e.ExchangeEnded)
    def _exchange_ended(self, event: e.ExchangeEnded) -> Script:
        self.follow()
        self.staging.contest = None
        fight = self.view.heroes[event.seat].fight
        if fight and self.view.setup.monsters[fight.monster].moves and self.board.is_staged:
            self.screen.recompose()
            self.fx.sprout("herald")
            self.screen.sound("phase", volume=0.6)
            yield 0.25

    @shows(e.TalentLearnt)
    def _talent_learnt(self, event: e.TalentLearnt) -> Script:
        talent = self.view.setup.talents[event.talent]
        self.follow()
        self.screen.recompose()
        self.screen.sound("level_up")
        self.fx.sprout(("talent", talent.id))
        self.call(f"{ICON[talent.icon]} {talent.name}", event.seat, GILT)
        yield 0.4
