"""Plays events out on the pillars, changing the shown view one event at a time."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import Vector2

from game.ecs.effects import LUNGE_LANDS
from game.rules.contract import Event
from game.rules.daggers import events as told
from game.rules.daggers.state import BOOST, LAST_ROUND, STARTING_RP, View
from game.scenes.daggers import figures, pieces, words
from game.scenes.daggers.layout import CORNERS, MIDDLE, PARAPET_TOP, VERDICT
from game.scenes.daggers.sides import Showing, Tumbling
from game.scenes.screen import Script
from game.ui import widgets
from game.ui.palette import CREAM, GILT, LEGAL, WARNING
from game.ui.text import heading

if TYPE_CHECKING:
    from game.scenes.daggers.table import DaggersTable

_FALL_SECONDS = 0.72  # when the sound of the fall hits the ground
_FALL_FRAMES = 36
_HEADLINES = told.Attacked | told.Interrupted | told.Wounded | told.Activated | told.Allowed


class Playback:
    def __init__(self, table: "DaggersTable") -> None:
        self._table, self._fx, self._showing = table, table.fx, table.showing

    @property
    def _view(self) -> View:
        return self._table.view

    def tell(self, events: Sequence[Event]) -> Script:
        for event in events:
            if isinstance(event, _HEADLINES):
                self._table.narration = self._table.describe(event) or ""
            yield from self._choice(event)
            yield from self._deed(event)
            yield from self._progress(event)
        self._table.narration = ""

    def _choice(self, event: Event) -> Script:
        match event:
            case told.Committed(seat, boosting) if not self._table.shared:
                self._view.sides[seat].boosting = boosting
            case told.Locked(seat):
                self._clear_rolls()
                self._showing[seat].locked = True
                self._table.sound("lock", volume=0.6)
                # Between two people, long enough that a double press cannot answer for both.
                yield 0.25 if self._table.shared else 0.08
            case told.GangstersRevealed(gangsters):
                for side, gangster in zip(self._view.sides, gangsters, strict=True):
                    side.gangster = gangster
            case told.BoostsRevealed(boosts):
                yield from self._reveal(boosts)

    def _deed(self, event: Event) -> Script:
        match event:
            case told.InitiativeRolled():
                yield from self._initiative(event)
            case told.Activated(seat, had, rp):
                self._view.active = seat
                self._table.sound("phase", volume=0.6)
                self._gain_rp(seat, rp - had)
                yield 0.3
            case told.Attacked(seat):
                self._declare(seat)
                self._table.sound("swing", volume=0.6)
                yield 0.3
            case told.Interrupted(seat):
                yield from self._interrupt(seat)
            case told.AttackRolled():
                yield from self._attack(event)
            case told.Wounded():
                yield from self._wound(event)

    def _progress(self, event: Event) -> Script:
        view = self._view
        match event:
            case told.DuelBegan(duel):
                yield from self.begin_duel(duel)
            case told.RoundBegan(number):
                view.duel_round, view.step = number, "initiative"
                view.first = view.active = None
                self._fx.pop("round", 1.12)
                if number == LAST_ROUND:
                    yield from self._proclaim("Last round", "If both stand, fewer wounds wins.")
            case told.ToppedUp():
                yield from self._top_up(event)
            case told.DuelEnded():
                yield from self._end_duel(event)
            case told.Ended(result):
                view.outcome = result

    def begin_duel(self, duel: int) -> Script:
        view = self._view
        view.duel, view.duel_round, view.step = duel, 1, "initiative"
        view.first = view.active = None
        for seat, side in enumerate(view.sides):
            side.hp, side.rp = view.gangster(seat).hp, STARTING_RP
            self._showing[seat] = Showing(mood="greet" if duel == 1 else "ponder")
        self._table.narration = ""
        self._table.sound("bell")
        yield from self._proclaim(f"Duel {duel}", " against ".join(words.names(view)))

    def _proclaim(self, title: str, below: str) -> Script:
        self._table.announce(widgets.banner(title, below), (MIDDLE, 500), 1.3)
        yield 1.1

    def _clear_rolls(self) -> None:
        for showing in self._showing:
            showing.roll, showing.boosted = None, False

    def _move_on(self) -> None:
        for showing in self._showing:
            showing.past, showing.boosted = True, False

    def _gain_rp(self, seat: int, gained: int) -> None:
        side = self._view.sides[seat]
        side.rp += gained
        self._table.recompose()
        for index in range(side.rp - gained, side.rp):
            self._fx.sprout(("token", seat, index))
        if gained > 0:
            self._fx.say(f"+{gained} RP", CORNERS[seat].rack.midtop, LEGAL, 24)

    def _reveal(self, boosts: tuple[bool, bool]) -> Script:
        for seat, (side, showing) in enumerate(zip(self._view.sides, self._showing, strict=True)):
            showing.locked, showing.boosted, side.boosting = False, boosts[seat], False
            side.rp -= boosts[seat]
            if boosts[seat]:
                self._fx.say(f"Boost +{BOOST}", CORNERS[seat].tray.midtop + Vector2(0, -24), GILT)
                self._fx.glitter("gold", CORNERS[seat].chest)
        self._table.narration = self._table.describe(told.BoostsRevealed(boosts)) or ""
        if any(boosts):
            self._table.sound("charge")
            yield 0.2

    def _throw(self, faces: Sequence[int]) -> Script:
        for showing, face in zip(self._showing, faces, strict=True):
            showing.face, showing.roll, showing.past = face, None, False
        felts = [corner.tray.inflate(-22, -26) for corner in CORNERS]
        yield from self._table.roll(*(([("die", seat)], felts[seat]) for seat in (0, 1)))

    def _show_sums(
        self, rolls: Sequence[told.Roll], stats: Sequence[str], winner: int | None
    ) -> None:
        for seat, showing in enumerate(self._showing):
            showing.roll, showing.stat, showing.won_roll = rolls[seat], stats[seat], seat == winner
        self._table.recompose()
        self._fx.pop(("sum", winner), 1.16)

    def _initiative(self, event: told.InitiativeRolled) -> Script:
        rolls = event.rolls
        yield from self._throw([roll.face for roll in rolls])
        if event.dice_off:
            self._show_sums(rolls, ("", ""), None)
            self._table.narration = "A tie. Dice off, with no boosts!"
            yield 0.5
            self._clear_rolls()
            yield from self._throw(event.dice_off)
            rolls = told.Roll(event.dice_off[0], 0, 0), told.Roll(event.dice_off[1], 0, 0)
        self._show_sums(rolls, ("", ""), event.first)
        self._view.first = self._view.active = event.first
        self._table.narration = f"{words.names(self._view)[event.first]} goes first."
        yield 0.35

    def _declare(self, seat: int) -> None:
        corner = CORNERS[seat]
        self._view.sides[seat].rp -= 1
        if not self._table.spending.dropped:
            self._fx.fly(pieces.token(corner.tone), corner.rack.center, corner.chest, 0.28)
        self._view.chain += (seat,)
        self._move_on()

    def _interrupt(self, seat: int) -> Script:
        table, (facing, tone) = self._table, CORNERS[seat]
        self._declare(seat)
        self._clear_rolls()
        self._showing[seat].stance, self._showing[1 - seat].stance = "lunge", "dodge"
        table.cutting_in = seat
        table.sound("block", climb=2 * (len(self._view.chain) - 2))
        self._fx.announce(pieces.slash(tone, facing), (MIDDLE, 280), 0.35)
        self._fx.burst("gold", (MIDDLE + 40 * facing, 270), 8)
        self._fx.shake(("link", len(self._view.chain) - 2))
        yield 0.55
        table.cutting_in = self._showing[0].stance = self._showing[1].stance = None

    def _attack(self, event: told.AttackRolled) -> Script:
        table, attacker, target = self._table, event.attacker, 1 - event.attacker
        order = 1 if attacker == 0 else -1
        rolls = (event.attack, event.defence)[::order]
        yield from self._throw([roll.face for roll in rolls])
        self._show_sums(rolls, ("Brawl", "Reflex")[::order], attacker if event.hit else target)
        self._showing[attacker].stance = "lunge"
        self._fx.lunge(("figure", attacker), CORNERS[target].chest, 44)
        table.sound("swing")
        yield LUNGE_LANDS
        self._view.chain = ()
        verdict = "Hit!" if event.hit else "Miss"
        table.narration = (
            f"{event.attack.total} against {event.defence.total}. {verdict.rstrip('!')}."
        )
        self._fx.announce(
            heading(verdict, 52, WARNING if event.hit else CREAM, 4),
            VERDICT,
            0.7,
            14,
        )
        if not event.hit:
            self._showing[target].stance = "dodge"
            yield 0.35
            self._showing[0].stance = self._showing[1].stance = None

    def _wound(self, event: told.Wounded) -> Script:
        table, seat, corner = self._table, event.seat, CORNERS[event.seat]
        self._view.sides[seat].hp = event.hp
        struck, striker = self._showing[seat], self._showing[1 - seat]
        struck.stance, struck.mood, striker.mood = "hit", "wince", "gloat"
        table.sound("stab")
        self._fx.announce(pieces.slash("red", -corner.facing, 0.55), corner.chest, 0.3)
        self._fx.shake(("figure", seat), 9)
        self._fx.pop(("hp", seat))
        self._fx.burst("red", corner.chest)
        self._fx.say(f"-{event.lost}", corner.at(280, 330), WARNING, 44)
        yield 0.5
        striker.stance = None
        if event.hp:
            struck.stance = None
        else:
            yield from self._fall(seat)

    def _fall(self, seat: int) -> Script:
        """Teeters on the edge, then goes over backwards, and leaves only a hat."""
        table, showing, corner = self._table, self._showing[seat], CORNERS[seat]
        back = -corner.facing
        self._clear_rolls()
        table.sound("thunder")
        for lean in (3, 7, 10, 7, 3, 0, 3, 7, 10, 14, 18, 18):
            showing.tumbling = Tumbling(Vector2(back * (lean * 3.6), lean * 0.3), back * lean, 1)
            yield 0.05
        showing.stance = "falling"
        table.sound("fall")
        blade = figures.part(self._view.gangster(seat).id, "blade", 130)
        self._fx.scatter([blade], corner.chest, 1, 300, 1300)
        for frame in range(_FALL_FRAMES):
            t = frame / _FALL_FRAMES
            by = Vector2(back * (65 + 120 * t), 700 * t * t - 260 * t)
            showing.tumbling = Tumbling(by, back * round(18 + 260 * t), 1 - 0.6 * t)
            yield _FALL_SECONDS / _FALL_FRAMES
        showing.tumbling = showing.stance = None
        self._fx.burst("ice", corner.at(320, PARAPET_TOP), 22, 430)
        for key in (("tray", seat), ("die", seat), ("rack", seat), ("card", seat)):
            self._fx.shake(key, 8)
        yield 0.4

    def _top_up(self, event: told.ToppedUp) -> Script:
        self._view.first = self._view.active = None
        self._move_on()
        self._table.narration = "Top-Up: 1 HP back, and RP refill."
        self._table.sound("heal" if any(event.hp) else "coin", volume=0.7)
        for seat, side in enumerate(self._view.sides):
            side.hp += event.hp[seat]
            self._gain_rp(seat, event.rp[seat])
            if event.hp[seat]:
                self._fx.pop(("hp", seat))
                self._fx.say(f"+{event.hp[seat]} {{heart}}", CORNERS[seat].feet, LEGAL)
            else:
                self._showing[seat].mood = "ponder"
        yield 0.4

    def _end_duel(self, event: told.DuelEnded) -> Script:
        view, winner = self._view, event.winner
        view.sides[winner].wins = event.score[winner]
        self._showing[winner].stance = "triumph"
        self._table.narration = ""
        self._table.sound("level_up")
        self._fx.pop(("crown", winner, event.score[winner] - 1), 1.8)
        how = {
            "fall": "The last one standing.",
            "fewer_wounds": "Time is up: fewer wounds.",
            "acted_second": "Time is up: level, but activated second.",
        }
        yield from self._proclaim(f"{words.names(view)[winner]} wins the duel", how[event.cause])
        yield 0.2
