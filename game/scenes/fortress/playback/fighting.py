"""Scripts for fights, and for the wounds and gains that turn a hero's wheels."""

from game.rules.fortress import events as e
from game.rules.fortress.cards import STRIKE_NAMES
from game.scenes.fortress.layout import PURSE
from game.scenes.fortress.playback.base import BasePlayback
from game.scenes.screen import Script
from game.scenes.table.playback import shows
from game.ui.art import icon
from game.ui.markup import ICON
from game.ui.palette import GILT, LEGAL, MUTED, WARNING

_ENDINGS: dict[e.Ending, str] = {
    "slain": "Slain!",
    "fled": "Away!",
    "sneaked": "Tiptoe…",
    "bolted": "Gone!",
    "relieved": "Phew!",
    "repelled": "Driven out!",
}


class FightingPlayback(BasePlayback):
    """Shows meetings, blows and wounds."""

    @shows(e.Met)
    def _met(self, event: e.Met) -> Script:
        self.follow()
        self.staging.contest = None
        self.turn_to(event.seat)
        if self.board.is_staged and self.view.setup.monsters[event.monster].moves:
            yield from self._make_entrance(event.seat)
        self.screen.recompose()
        self.screen.sound("monster")
        self.fx.sprout(("foe", event.seat))
        self.fx.pop("card", 1.08)
        yield 0.45

    def _make_entrance(self, seat: int) -> Script:
        """A shadow rises, lightning shows it, and it is named."""
        staging, foe = self.staging, self.board.figure("foe", seat)
        staging.haste, staging.entrance = 1, 1
        for _ in range(3):
            self.screen.recompose()
            self.screen.sound("dice_thud")
            self.fx.shake("parapet", 4)
            yield 0.45
        staging.entrance = 2
        self.screen.recompose()
        self.screen.sound("thunder")
        self.fx.flash("arena")
        self.fx.pop(foe, 1.15)
        self.fx.sprout("title")
        self.fx.burst("stone", self.board.foe_place(seat), 24, 420)
        yield 2.4
        staging.entrance = 0

    @shows(e.Contested)
    def _contested(self, event: e.Contested) -> Script:
        self.staging.contest = event.contest
        if event.nudged:
            self.screen.sound("spark")
            self.fx.pop(("ledger", 0), 1.08)
        yield 0.5

    @shows(e.Judged)
    def _judged(self, event: e.Judged) -> Script:
        verdict = event.verdict
        if verdict.won is None:
            self.call("Both fumble", event.seat, MUTED)
        else:
            self.fx.flash(("ledger", int(not verdict.won)))
            said = (
                "Crushing!" if verdict.crushing else "Opening!" if verdict.exposed else "Advantage"
            )
            self.call(said, event.seat, LEGAL if verdict.won else WARNING, over_foe=not verdict.won)
        self.screen.sound("swing")
        yield 0.35

    @shows(e.Swung)
    def _swung(self, event: e.Swung) -> Script:
        self.staging.dice_note = STRIKE_NAMES[event.strike].title()
        self.call(f"{STRIKE_NAMES[event.strike].title()}!", event.seat)
        self.screen.sound("swing", volume=0.6)
        yield 0.1 if event.chosen else 0.4

    def _reel(self, who: str, seat: int, wounds: int) -> None:
        board, fx = self.board, self.fx
        figure, force = board.figure(who, seat), 1 + board.is_staged
        self.screen.sound("hit")
        fx.shake(figure, 8 * force)
        fx.flash(figure)
        fx.pop(("standing", who), 1.15)
        at = board.foe_place(seat) if who == "foe" else board.hero_place(seat)
        if self.board.areas.view.collidepoint(at):
            fx.burst("bone" if who == "foe" else "red", at, 12 * force, 260 + 120 * board.is_staged)
            if board.is_staged:
                fx.announce(icon("damage", 110), at, 0.3)
        self.call(f"−{wounds} {ICON.heart}", seat, WARNING, over_foe=who == "foe")

    @shows(e.Glanced)
    def _glanced(self, event: e.Glanced) -> Script:
        yield from self.blow(event.seat, by_foe=event.by_foe)
        self.screen.sound("block")
        said = "Unhurt" if event.by_foe else "Glances off"
        self.call(said, event.seat, MUTED, over_foe=not event.by_foe)
        yield 0.4

    @shows(e.FoeWounded)
    def _foe_wounded(self, event: e.FoeWounded) -> Script:
        yield from self.blow(event.seat, by_foe=False)
        self.follow()
        self._reel("foe", event.seat, event.wounds)
        self.fx.shake("card")
        self.remark(event.seat, "gloat")
        yield 0.45

    @shows(e.FoeHealed)
    def _foe_healed(self, event: e.FoeHealed) -> Script:
        self.follow()
        self.screen.sound("drain")
        self.fx.glitter("green", self.board.foe_place(event.seat), 16)
        self.fx.pop(("standing", "foe"), 1.15)
        self.call(f"+{event.amount} {ICON.heart}", event.seat, WARNING, over_foe=True)
        yield 0.55

    @shows(e.FightEnded)
    def _fight_ended(self, event: e.FightEnded) -> Script:
        if event.how == "slain":
            self.screen.sound("death")
            self.fx.burst("bone", self.board.foe_place(event.seat), 18, 340)
        else:
            self.screen.sound("hop")
        self.staging.contest = None
        if self.board.is_staged:
            self.call(
                _ENDINGS[event.how], event.seat, GILT, over_foe=event.how in ("slain", "bolted")
            )
            yield 1.2 if self.view.setup.monsters[event.monster].moves else 0.4
        self.follow()
        yield 0.2

    @shows(e.Changed)
    def _changed(self, event: e.Changed) -> Script:
        seat, gauge = event.seat, event.gauge
        if gauge == "life" and event.amount < 0:
            fight = self.view.heroes[seat].fight
            if fight and event.cause == fight.monster:
                yield from self.blow(seat, by_foe=True)
            self._reel("hero", seat, -event.amount)
            self.remark(seat, "wince")
        else:
            unit = {"life": ICON.heart, "gold": ICON.gold, "exp": "EXP"}.get(gauge, gauge.title())
            self.call(f"{event.amount:+} {unit}", seat, LEGAL if event.amount > 0 else WARNING)
            self.screen.sound({"life": "heal", "gold": "coin"}.get(gauge, "charge"))
        if seat == self.staging.subject(self.match):
            if gauge == "gold" and event.amount > 0 and event.cause != "shop":
                start = self.board.hero_place(seat)
                for coin in range(3):
                    self.fx.fly(icon("gold", 30), start, PURSE, delay=coin * 0.07)
            self.fx.pop(gauge)
            self.fx.shake(("imp", gauge), 4)
        self.follow()
        yield 0.1 if event.cause == "shop" else 0.4
