"""The Shard Duel table."""

import re
from collections import deque
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Vector2

from game.ecs.aiming import show_arrow
from game.ecs.components import Hotspot, Key
from game.match.match import seen_by
from game.rules.contract import Event, Result
from game.rules.shards import events as e
from game.rules.shards import moves as m
from game.rules.shards.moves import Capture, Move
from game.rules.shards.narration import Narrator
from game.rules.shards.state import LAST_ROUND, Shard, View
from game.scenes.people import Mood
from game.scenes.screen import Script
from game.scenes.shards import forecast, layout, pieces
from game.scenes.shards.aiming import CAPTURE_BUTTON, Aiming
from game.scenes.shards.cards import KEYWORDS
from game.scenes.shards.layout import CHAIN, STRIP, Side, Spot, spot_of
from game.scenes.shards.playback import Playback
from game.scenes.shards.sidebar import Sidebar
from game.scenes.shards.sides import SideOfTable
from game.scenes.shards.stack import THREAT_Z, Stack
from game.scenes.shards.vying import VyingBoard
from game.scenes.table.base import TableScreen
from game.scenes.table.host import Host
from game.ui import widgets
from game.ui.app import App
from game.ui.input import CONFIRM_KEYS, Input, Typed
from game.ui.layout import HEIGHT, spread
from game.ui.palette import CREAM, GILT, MUTED, TONES, WARNING
from game.ui.text import Style, extra_room, heading, label, paragraph, width_of, within

_UNLOGGED = (e.SignPicked, e.SignsLocked, e.TurnBegan, e.Tired, e.Idled)
_MINOR = (e.Dealt, e.Unanswered, e.ShardSpawned, e.VyingBegan, e.Vied)
_REMEMBERED = 14
_SHARDS_A_ROW = 7
_TALLEST_STRIP = 82
_LONGEST_CAPTURES = 130
_ROUND_TIP = widgets.tip(
    "Rounds",
    "A round ends when someone has no card left to play, or runs away. Vying follows.",
    f"After round {LAST_ROUND}, the highest share of health wins, then the most mana.",
)
_BOWL_TIP = widgets.tip(
    "The shard pool",
    "Every hit breaks off a shard: 1-4 damage is worth {mana} 1, 5-8 is worth {mana} 3, and 9 or "
    "more {mana} 5. All vie for them when the round ends.",
    "A shard that nobody wins turns old and cracked. It gets one more vie, then vanishes.",
)


class ShardsTable(TableScreen[View, Move]):
    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app, host)
        humans = self.sitting.choices.humans
        self.near = self.viewer if len(self.people) > 2 else next(iter(humans), 0)
        """The seat at the bottom. Two players keep their sides; more take turns to sit there."""
        self.acting: int | None = None
        self.by_keys = self.by_hotkey = False
        """How the input now being handled came."""
        self.lately: deque[str] = deque(maxlen=_REMEMBERED)
        self.aiming, self.stack, self.board = Aiming(self), Stack(self), VyingBoard(self)
        self._narrator = Narrator(self.view.setup)
        self.names = self._narrator.names
        self._playback, self._sidebar = Playback(self), Sidebar(self)
        self.narration = ""
        self._moods: list[Mood] = ["greet"] * len(self.people)

    def side(self, seat: int) -> Side:
        order = self.view.setup.order
        return layout.sides(len(order))[(order.index(seat) - order.index(self.near)) % len(order)]

    def at(self, spot: Spot) -> Vector2:
        return Vector2(layout.WELL.center) if spot == CHAIN else self.side(spot.seat).at(spot)

    @property
    def bowl_mouth(self) -> Vector2:
        return layout.bowl(len(self.people))[0]

    @property
    def can_capture(self) -> bool:
        return any(isinstance(move, Capture) for move in self.legal)

    def remark(self, mood: Mood) -> None:
        self._moods = [mood] * len(self.people)

    def react_to_blow(self, victim: int) -> None:
        self._moods = ["wince" if seat == victim else "gloat" for seat in range(len(self.people))]
        self._speak_up(victim)

    def _speak_up(self, seat: int) -> None:
        """At a crowded table nobody has the sidebar, so a remark pops up at the speaker's place."""
        if len(self.people) > 2 and (words := self.speech(seat)):
            at = Vector2(self.side(seat).face.midbottom) + Vector2(66, 34)
            self.announce(widgets.bubble(words, 230, 70), at, 2.2)

    def speech(self, seat: int) -> str:
        return self.people[seat].says(self._moods[seat], self.view.round + len(self.view.pool))

    def narrate(self, event: Event) -> None:
        if words := self._briefly(event):
            self.narration = words
            self.lately.append(words)

    def _briefly(self, event: Event) -> str:
        """The log's line without its sums, or nothing for what the table makes plain."""
        match event:
            case e.Moved(why="spent") | e.Moved(to="slot") | e.Recovered(why="round_end"):
                return ""
            case e.Played(how="counter") | e.Healed(gained=0, form_gained=0):
                return ""
            case e.Chained(cancelled=None, link=link) if link.manner != "creature":
                return ""
        words = "" if isinstance(event, _MINOR) else self.describe(event) or ""
        return re.sub(r"^#| \(.*\)|\n.*", "", words)

    def opening(self) -> Script:
        steps = self.sitting.match.steps[-_REMEMBERED:]
        past = (event for step in steps for event in seen_by(step, self.viewer))
        self.lately.extend(filter(None, map(self._briefly, past)))
        if not self.view.outcome:
            yield from self._playback.deal(range(len(self.people)))
        if not steps:
            self._speak_up(self.view.rivals(self.viewer)[0])

    def animate(self, events: Sequence[Event]) -> Script:
        return self._playback.tell(events)

    @property
    def overlooked(self) -> bool:
        return self.shared and self.view.phase == "throw"

    def needs_curtain(self, seat: int) -> bool:
        """Signs are the only secret, and at a shared machine they are never drawn."""
        return False

    def view_changed(self) -> None:
        view = self.view
        if len(self.people) > 2 and view.phase != "throw" and self.near != self.viewer:
            self.near = self.viewer
            self.pause_input()
        self.acting = None if view.outcome else view.asked
        self.narration = ""
        self.aiming.reset()
        self.stack.follow_view()
        self.board.follow_view()

    def describe(self, event: Event) -> str | None:
        if isinstance(event, _UNLOGGED) or (isinstance(event, e.Moved) and event.why == "shuffled"):
            return None
        if isinstance(event, e.RoundBegan):
            return f"#Round {event.round}"
        sentence = self._narrator.sentence(event)
        if isinstance(event, e.Ended):
            return "\n".join([sentence, *self._narrator.captures(self.view)])
        return sentence

    def log_opening(self) -> list[str]:
        hands = (
            e.Dealt(seat, tuple(held.card for held in player.zones if held))
            for seat, player in enumerate(self.first_view().players)
        )
        return ["#Round 1", *map(self._narrator.sentence, hands)]

    def explain(self, result: Result) -> str:
        captures = " ".join(self._narrator.captures(self.view))
        if len(captures) > _LONGEST_CAPTURES:
            counts = zip(self.names, self.view.players, strict=True)
            tally = ", ".join(f"{name} {len(p.captives)}" for name, p in counts if p.captives)
            captures = f"Captures, which the log lists: {tally}."
        return f"{self._narrator.sentence(e.Ended(result))} {captures}".strip()

    def pieces_of(self, action: Move) -> Sequence[Key]:
        zone, slot = partial(Spot, "zone", self.viewer), partial(Spot, "slot", self.viewer)
        match action:
            case m.Capture(place, target):
                return [zone(place), spot_of(target), CAPTURE_BUTTON]
            case m.Cast(place, m.Target() as target):
                return [zone(place), spot_of(target)]
            case m.Cast(place) | m.Counter(place):
                return [zone(place)]
            case m.Attack(place, target):
                return [slot(place), spot_of(target)]
            case m.UseAbility(place) | m.Rouse(place):
                return [slot(place)]
            case m.ChooseRival(seat):
                return [Spot("duelist", seat)]
            case m.Throw(sign):
                return [("choice", sign)]
        return [action, "pass"]

    def shows_tips(self) -> bool:
        resting = self.cursor.over == self.aiming.dropped_on
        return super().shows_tips() and not (self.busy or self.aiming.held or resting)

    def handle(self, given: Input) -> None:
        self.by_keys = isinstance(given, Typed)
        self.by_hotkey = isinstance(given, Typed) and given.key not in CONFIRM_KEYS
        super().handle(given)
        if self.cursor.over != self.aiming.dropped_on:
            self.aiming.dropped_on = None

    def put_down(self) -> bool:
        return self.aiming.put_down()

    def compose(self) -> None:
        self.backdrop(partial(pieces.backdrop, len(self.people)))
        options, intent = self.aiming.options(), self.aiming.intended()
        for seat in range(len(self.people)):
            SideOfTable(self, seat, options, intent).compose()
        seen = self.aiming.preview(intent)
        self._show_bowl(seen.shard if seen else None)
        self.stack.compose(wanted=CHAIN in options)
        self._show_strip()
        self._show_aim(options)
        self.board.compose()
        self._sidebar.compose(intent)

    def _show_bowl(self, coming: Shard | None) -> None:
        show, (mouth, scale) = self.stage.show, layout.bowl(len(self.people))
        contest = self.board.contest
        pool = [] if contest and contest.purpose == "shards" else self.view.pool
        light = pieces.bowl_light(scale, len(pool))
        self.stage.show_flicker("light", light, mouth - (0, 14), 1, blend=pygame.BLEND_RGB_ADD)
        hot = Hotspot(tip=_BOWL_TIP, rise=0, size=(190 * scale, 170 * scale))
        show("bowl", pieces.bowl(scale, front=False), mouth, 2, hot=hot)
        rows = max(1, -(-len(pool) // _SHARDS_A_ROW))
        for row in range(rows):  # the largest stand at the back
            shards = pool[len(pool) * row // rows : len(pool) * (row + 1) // rows]
            places = sorted(spread(len(shards), 0, min(34, 160 / max(1, len(shards)))), key=abs)
            for index, (shard, x) in enumerate(zip(shards, places, strict=True)):
                y = -4 - shard.mana * 4 - (rows - 1 - row) * min(18, 36 / rows) + x * x / 900
                at, gem = mouth + Vector2(x, y) * scale, pieces.gem(shard, scale)
                show(("shard", row, index), gem, at, 3, angle=round(x / 12) * 3)
        show("bowl front", pieces.bowl(scale, front=True), mouth, 4, lift=4)
        if coming:
            at = mouth - (0, 100 if scale == 1 else 46)
            show("coming", pieces.gem(coming, scale), at, 5, alpha=0.75, glow=TONES["ice"].base)
        old = sum(shard.old for shard in pool)
        worth = f"{{mana}} {sum(shard.mana for shard in pool)}"
        ages = (f"{n} {age}" for n, age in ((len(pool) - old, "new"), (old, "old")) if n)
        words = f"{', '.join(ages)}  {worth}"
        count = widgets.plaque(
            label(words if pool else "No shards", 17),
            184 + round(extra_room(20)),
            36 + round(extra_room(4)),
        )
        show("pool", count, mouth + Vector2(0, 124 if scale == 1 else 82), 5)

    def _show_strip(self) -> None:
        number = self.view.round
        clock = widgets.row(
            (heading(f"Round {number}", 25, GILT, 2), label(f"of {LAST_ROUND}", 17, MUTED))
        )
        hot = Hotspot(tip=_ROUND_TIP, rise=0, size=(190, 44))
        self.stage.show("round", clock, layout.ROUND, 2, hot=hot)
        words, colour = self.hint()
        k, trim = self.stage.viewport.scale, "gold" if self.legal else "brass"
        style = Style(18 if width_of(k, words, Style(18)) < STRIP.w - 30 else 16, colour)
        text = paragraph(KEYWORDS.marked(words), STRIP.w - 30, style)
        strip = widgets.placard(k, within(k, text, STRIP.w, _TALLEST_STRIP - 16), *STRIP.size, trim)
        half = strip.size(k).y / 2
        at = STRIP.center
        if self.board.contest:
            at = (STRIP.centerx, min(HEIGHT - 4 - half, self.board.area.bottom + half))
        legend = None if self.aiming.held else KEYWORDS.hotspot(words)
        z = 110 if self.board.contest else THREAT_Z + 1
        self.stage.show("hint", strip, at, z, glide=0, hot=legend, roomy=True)

    def hint(self) -> tuple[str, str]:
        aiming, view = self.aiming, self.view
        if not self.legal:
            if self.result:
                return "The duel is over.", MUTED
            if view.own.out and self.is_human(self.viewer) and not (self.shared or self.narration):
                return "You are out, but the duel goes on. Click to hurry it.", MUTED
            waiting = "" if self.busy else self.awaiting
            return self.narration or waiting or "Click to skip ahead.", MUTED
        if aiming.complaint:
            return aiming.complaint, WARNING
        if aiming.warned:
            return forecast.running_warning(view), WARNING
        if view.phase == "throw":
            words = self.board.prompt()
        elif aiming.held and (moves := list(aiming.options().values())):
            words = forecast.next_step(view, moves)
        elif aiming.held:
            words = "That card can only be thrown. Press Capture, or pick another."
        else:
            words = forecast.prompt(view, self.names, capturing=aiming.capturing)
        return f"{self.people[self.viewer].name}: " * self.shared + words, CREAM

    def _show_aim(self, options: dict[Spot, Move]) -> None:
        """An arrow from the card in hand to where it is aimed."""
        held, over = self.aiming.held, self.aiming.over
        if options:
            hot = Hotspot(self.aiming.next_target, (pygame.K_t,), focusable=False)
            self.stage.show("next target", widgets.blank(1, 1), (-99, -99), hot=hot)
        if held and self.cursor.dragging:
            show_arrow(self.stage, self.aiming.carried_to(), self.cursor.at)
        elif held and over and over in options:
            start, end = self.at(held), self.at(over)
            show_arrow(self.stage, start.move_towards(end, 100), end.move_towards(start, 56))
