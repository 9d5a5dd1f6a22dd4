"""Plays events out on the pillars."""

from collections.abc import Sequence

from pygame import Vector2

from game.ecs.effects import LUNGE_LANDS
from game.rules.contract import Event
from game.rules.daggers import events as told
from game.rules.daggers.house import Verb
from game.rules.daggers.state import View
from game.scenes.daggers import figures, pieces
from game.scenes.daggers.cards import INTERRUPT
from game.scenes.daggers.layout import CORNERS, MIDDLE, PARAPET_TOP, VERDICT
from game.scenes.daggers.staging import DaggersStaging, SideStaging, Tumbling
from game.scenes.daggers.words import names
from game.scenes.screen import Script
from game.scenes.table.playback import Playback, shows
from game.ui import widgets
from game.ui.markup import ICON
from game.ui.palette import CREAM, GILT, LEGAL, WARNING
from game.ui.text import heading

_FALL_SECONDS = 0.72  # when the sound of the fall hits the ground
_FALL_FRAMES = 36
_EFFECT_SOUNDS: dict[Verb, str] = {
    "bonus": "charge",
    "wound": "crack",
    "persist": "brawl",
    "rp": "coin",
    "steal": "drain",
    "heal": "heal",
    "harm": "barrier_hit",
    "slip": "hop",
}
_HEADLINES = (
    *(told.Attacked, told.Interrupted, told.Wounded),
    *(told.Activated, told.Allowed, told.BoostsRevealed, told.Fired, told.Resumed),
)


class DaggersPlayback(Playback[View, DaggersStaging]):
    """Shows a duel's events on the pillars."""

    def opening(self) -> Script:
        if self.view.step != "pick" and not self.match.sitting.match.steps:
            yield from self.play([told.DuelBegan(1)])

    def before(self, event: Event) -> None:
        if isinstance(event, _HEADLINES):
            self.staging.narration = self.words.line(event) or ""

    @shows(told.Locked)
    def _lock(self, event: told.Locked) -> Script:
        self._clear_rolls()
        self.staging.sides[event.seat].locked = True
        self.screen.sound("lock", volume=0.6)
        # Between two people, long enough that a double press cannot answer for both.
        yield 0.25 if self.match.shared else 0.08

    @shows(told.Activated)
    def _activate(self, event: told.Activated) -> Script:
        self.follow()
        self.screen.sound("phase", volume=0.6)
        self._show_new_rp(event.seat, event.rp - event.had)
        yield 0.3

    @shows(told.Attacked)
    def _threaten(self, event: told.Attacked) -> Script:
        self._declare(event.seat)
        self.screen.sound("swing", volume=0.6)
        yield 0.3

    @shows(told.RoundBegan)
    def _begin_round(self, event: told.RoundBegan) -> Script:
        self.follow()
        self.fx.pop("round", 1.12)
        if event.duel_round == self.view.setup.last_round:
            end = "fewer wounds wins" if self.view.setup.has_clock else "it is a draw"
            yield from self._proclaim("Last round", f"If both stand, {end}.")

    @shows(told.DuelBegan)
    def _begin_duel(self, event: told.DuelBegan) -> Script:
        self.follow()
        self.staging.sides = [SideStaging(), SideStaging()]
        self.staging.narration = ""
        self.screen.sound("bell")
        yield from self._proclaim(f"Duel {event.duel}", " against ".join(names(self.view)))

    def _proclaim(self, title: str, below: str) -> Script:
        self.screen.announce(widgets.banner(title, below), (MIDDLE, 500), 1.3)
        yield 1.1

    def _clear_rolls(self) -> None:
        for side in self.staging.sides:
            side.roll, side.boosted = None, False

    def _move_on(self) -> None:
        for side in self.staging.sides:
            side.past, side.boosted = True, False

    def _show_new_rp(self, seat: int, gained: int) -> None:
        side = self.view.sides[seat]
        self.screen.recompose()
        for index in range(side.rp - gained, side.rp):
            self.fx.sprout(("token", seat, index))
        if gained > 0:
            self.fx.say(f"+{gained} RP", CORNERS[seat].rack.midtop, LEGAL, 24)

    @shows(told.BoostsRevealed)
    def _reveal(self, event: told.BoostsRevealed) -> Script:
        self.follow()
        boosts = event.boosts
        for seat, side in enumerate(self.staging.sides):
            side.locked, side.boosted = False, boosts[seat]
            if boosts[seat]:
                boost = self.view.terms(seat).figures.boost
                self.fx.say(f"Boost +{boost}", CORNERS[seat].tray.midtop + Vector2(0, -24), GILT)
                self.fx.glitter("gold", CORNERS[seat].chest)
        if any(boosts):
            self.screen.sound("charge")
            yield 0.2

    def _throw(self, faces: Sequence[int]) -> Script:
        for side, face in zip(self.staging.sides, faces, strict=True):
            side.face, side.roll, side.past = face, None, False
        felts = [corner.tray.inflate(-22, -26) for corner in CORNERS]
        yield from self.screen.roll(*(([("die", seat)], felts[seat]) for seat in (0, 1)))

    def _show_sums(
        self, rolls: Sequence[told.Roll], stats: Sequence[str], winner: int | None
    ) -> None:
        for seat, side in enumerate(self.staging.sides):
            side.roll, side.stat, side.won_roll = rolls[seat], stats[seat], seat == winner
        self.screen.recompose()
        self.fx.pop(("sum", winner), 1.16)

    @shows(told.InitiativeRolled)
    def _initiative(self, event: told.InitiativeRolled) -> Script:
        rolls = event.rolls
        yield from self._throw([roll.face for roll in rolls])
        if event.dice_off:
            self._show_sums(rolls, ("", ""), None)
            self.staging.narration = "A tie. Dice off, with no boosts!"
            yield 0.5
            self._clear_rolls()
            yield from self._throw(event.dice_off)
            rolls = told.Roll(event.dice_off[0], 0, 0), told.Roll(event.dice_off[1], 0, 0)
        self._show_sums(rolls, ("", ""), event.first)
        self.follow()
        self.staging.narration = f"{names(self.view)[event.first]} goes first."
        yield 0.35

    def _declare(self, seat: int) -> None:
        corner = CORNERS[seat]
        self.follow()
        if not self.staging.token_dropped:
            self.fx.fly(pieces.token(corner.tone), corner.rack.center, corner.chest, 0.28)
        self._move_on()

    @shows(told.Interrupted)
    def _interrupt(self, event: told.Interrupted) -> Script:
        seat, (facing, tone) = event.seat, CORNERS[event.seat]
        self._declare(seat)
        self._clear_rolls()
        self.staging.sides[seat].stance, self.staging.sides[1 - seat].stance = "lunge", "dodge"
        self.staging.cutting_in = (seat, INTERRUPT)
        self.screen.sound("block", climb=2 * (len(self.view.chain) - 2))
        self.fx.announce(pieces.slash(tone, facing), (MIDDLE, 280), 0.35)
        self.fx.burst("gold", (MIDDLE + 40 * facing, 270), 8)
        self.fx.shake(("link", len(self.view.chain) - 2))
        yield 0.55
        self.staging.cutting_in = self.staging.sides[0].stance = self.staging.sides[1].stance = None

    @shows(told.Resumed)
    def _resume(self, event: told.Resumed) -> Script:
        self._move_on()
        self.screen.recompose()
        self.fx.pop(("link", len(self.view.chain) - 1), 1.4)
        self.screen.sound("swing", volume=0.6)
        yield 0.6

    @shows(told.Fired)
    def _fire(self, event: told.Fired) -> Script:
        """A power cuts in with its owner's face, and a house rule's token jumps."""
        seat, own, rival = event.seat, CORNERS[event.seat], CORNERS[1 - event.seat]
        if event.source is None:
            self.staging.cutting_in = (seat, f"{self.view.name_of(seat, None)}!")
            self.fx.pop(("card", seat), 1.1)
        else:
            self.fx.pop(("house", event.source), 1.3)
        self.screen.sound(_EFFECT_SOUNDS[event.do])
        match event.do:
            case "steal":
                self.fx.fly(pieces.token(rival.tone), rival.rack.center, own.rack.center, 0.45)
                self.fx.say(f"-{event.amount} RP", rival.rack.midtop, WARNING, 24)
                yield 0.4
            case "heal":
                self.fx.say(f"+{event.amount} {ICON.heart}", own.feet, LEGAL)
            case "bonus":
                self.fx.say(f"+{event.amount}", own.tray.midtop + Vector2(0, -56), GILT, 44)
                self.fx.glitter("gold", own.chest)
            case "persist":
                self.fx.pop(("link", len(self.view.chain) - 2), 1.4)
            case "wound" | "harm":
                self.fx.burst("gold", rival.chest, 18, 360)
            case "slip":
                self.fx.burst("ice", own.feet, 14)
        had = self.view.sides[seat].rp
        self.follow()
        self._show_new_rp(seat, self.view.sides[seat].rp - had)
        yield 0.75 if event.source is None else 0.4
        self.staging.cutting_in = None

    @shows(told.AttackRolled)
    def _attack(self, event: told.AttackRolled) -> Script:
        attacker, target = event.attacker, 1 - event.attacker
        order = 1 if attacker == 0 else -1
        rolls = (event.attack, event.defence)[::order]
        yield from self._throw([roll.face for roll in rolls])
        self._show_sums(rolls, ("Brawl", "Reflex")[::order], attacker if event.hit else target)
        self.staging.sides[attacker].stance = "lunge"
        self.fx.lunge(("figure", attacker), CORNERS[target].chest, 44)
        self.screen.sound("swing")
        yield LUNGE_LANDS
        self.follow()
        verdict = "Hit!" if event.hit else "Miss"
        self.staging.narration = (
            f"{event.attack.total} against {event.defence.total}. {verdict.rstrip('!')}."
        )
        self.fx.announce(
            heading(verdict, 52, WARNING if event.hit else CREAM, 4),
            VERDICT,
            0.7,
            14,
        )
        if not event.hit:
            self.staging.sides[target].stance = "dodge"
            yield 0.35
            self.staging.sides[0].stance = self.staging.sides[1].stance = None

    @shows(told.Wounded)
    def _wound(self, event: told.Wounded) -> Script:
        seat, corner = event.seat, CORNERS[event.seat]
        self.follow()
        struck, striker = self.staging.sides[seat], self.staging.sides[1 - seat]
        struck.stance = "hit"
        self.screen.sound("stab")
        self.fx.announce(pieces.slash("red", -corner.facing, 0.55), corner.chest, 0.3)
        self.fx.shake(("figure", seat), 9)
        self.fx.pop(("hp", seat))
        self.fx.burst("red", corner.chest)
        self.fx.say(f"-{event.lost}", corner.at(280, 330), WARNING, 44)
        yield 0.5
        striker.stance = None
        if event.hp:
            struck.stance = None
        else:
            yield from self._fall(seat)

    def _fall(self, seat: int) -> Script:
        """Teeters on the edge, then goes over backwards, and leaves only a hat."""
        side, corner = self.staging.sides[seat], CORNERS[seat]
        back = -corner.facing
        self._clear_rolls()
        self.screen.sound("thunder")
        for lean in (3, 7, 10, 7, 3, 0, 3, 7, 10, 14, 18, 18):
            side.tumbling = Tumbling(Vector2(back * (lean * 3.6), lean * 0.3), back * lean, 1)
            yield 0.05
        side.stance = "falling"
        self.screen.sound("fall")
        blade = figures.part(self.view.gangster(seat).id, "blade", 130)
        self.fx.scatter([blade], corner.chest, 1, 300, 1300)
        for frame in range(_FALL_FRAMES):
            t = frame / _FALL_FRAMES
            by = Vector2(back * (65 + 120 * t), 700 * t * t - 260 * t)
            side.tumbling = Tumbling(by, back * round(18 + 260 * t), 1 - 0.6 * t)
            yield _FALL_SECONDS / _FALL_FRAMES
        side.tumbling = side.stance = None
        self.fx.burst("ice", corner.at(320, PARAPET_TOP), 22, 430)
        for key in (("tray", seat), ("die", seat), ("rack", seat), ("card", seat)):
            self.fx.shake(key, 8)
        yield 0.4

    @shows(told.ToppedUp)
    def _top_up(self, event: told.ToppedUp) -> Script:
        self.follow()
        self._move_on()
        self.staging.narration = f"Top-Up: {'HP and RP' if any(event.hp) else 'RP'} come back."
        self.screen.sound("heal" if any(event.hp) else "coin", volume=0.7)
        for seat in (0, 1):
            self._show_new_rp(seat, event.rp[seat])
            if event.hp[seat]:
                self.fx.pop(("hp", seat))
                self.fx.say(f"+{event.hp[seat]} {ICON.heart}", CORNERS[seat].feet, LEGAL)
        yield 0.4

    @shows(told.DuelEnded)
    def _end_duel(self, event: told.DuelEnded) -> Script:
        view, winner = self.view, event.winner
        self.follow()
        self.staging.sides[winner].stance = "triumph"
        self.staging.narration = ""
        self.screen.sound("level_up")
        self.fx.pop(("crown", winner, event.score[winner] - 1), 1.8)
        how = {
            "fall": "The last one standing.",
            "fewer_wounds": "Time is up: fewer wounds.",
            "acted_second": "Time is up: level, but activated second.",
        }
        yield from self._proclaim(f"{names(view)[winner]} wins the duel", how[event.cause])
        yield 0.2
