"""The table at which decks are drafted."""

from collections.abc import Callable
from functools import partial
from random import Random

import pygame
from pygame import FRect

from game.ai.drafting import pick
from game.content.shelf import HUMAN
from game.ecs.components import Drag, Hotspot, Key
from game.match.draft import Draft
from game.rules.phrases import count
from game.scenes import routes
from game.scenes.binder import pictures
from game.scenes.binder.catalogue import CATALOGUES
from game.scenes.inn import faces
from game.scenes.overlay import Answer, Dialog, Overlay
from game.scenes.pads import is_out_of_turn
from game.scenes.people import people_in
from game.scenes.screen import Script
from game.storage.sittings import Sitting
from game.ui import widgets
from game.ui.app import App
from game.ui.cards import arch
from game.ui.input import Input
from game.ui.layout import WIDTH, Point, box, spread
from game.ui.materials import inn_table
from game.ui.palette import GILT, LEGAL_GLOW, MUTED
from game.ui.retouch import resized, tinted
from game.ui.text import fitted

_CARD, _CARD_Y, _PITCH = (168, 268), 238, 172
_PLATE_TOP, _PLATE_H = 384, 252
_FOOT_Y = 670


class DraftTable(Overlay):
    """Holds the draft that a new sitting asks for. `sit` is given it, dealt with those decks."""

    covers = True

    def __init__(self, app: App, sitting: Sitting, sit: Callable[[Sitting], None]) -> None:
        game, seed, choices = sitting.match.rules.key, sitting.match.seed, sitting.choices
        self.draft = Draft(game, choices.undrafted(), seed)
        super().__init__(app)
        self._sitting, self._sit, self._game, self._rng = sitting, sit, game, Random(seed)
        self._people = people_in(choices.seats, choices.players)
        self._gists = {entry.card.id: entry.gist for entry in CATALOGUES[game].entries()}
        self._is_ordered = CATALOGUES[game].is_ordered and bool(choices.humans)
        self._places: dict[str, Point] = {}
        self.pause_input()

    @property
    def _picker(self) -> int | None:
        """The person whose pick it is."""
        turn = self.draft.turns[:1]
        return turn[0] if turn and turn[0] in self.draft.choices.humans and not self.busy else None

    def handle(self, given: Input) -> None:
        if not is_out_of_turn(self, given, self._people, self.draft.choices.humans, self._picker):
            super().handle(given)

    def idle(self) -> None:
        if self.draft.is_over and not self._is_ordered:
            self._play()
        elif not self.draft.is_over and self._picker is None:
            self.play(self._let_bot_pick())

    def compose(self) -> None:
        draft, show = self.draft, self.stage.show
        self.backdrop(inn_table)
        show("prompt", widgets.plaque(fitted(self._prompt(), 780, 24), 820, 54), (WIDTH / 2, 60))
        for index, x in enumerate(spread(len(draft.laid), WIDTH / 2, _PITCH)):
            self._places[card := draft.laid[index]] = (x, _CARD_Y)
            if card in draft.spread:
                self._show_card(card, index)
        w = min(590, 1208 // len(self._people) - 10)
        for seat, x in enumerate(spread(len(self._people), WIDTH / 2, w + 10)):
            self._show_seat(seat, box((w, _PLATE_H), (x, _PLATE_TOP), "midtop"))
        for turn, seat in enumerate(draft.turns):
            person, at = self._people[seat], (560 + 54 * turn, _FOOT_Y - 2)
            face = arch(person.who, person.tone, 48, 50, 0.4 * bool(turn))
            show(("turn", len(draft.turns) - turn), face, at, glow=None if turn else GILT)
        self.button("back", "Back", (130, _FOOT_Y), self.back, size=(170, 46))
        rules, keys = partial(routes.open_rulebook, self.app, self._game), (pygame.K_F1,)
        self.button("rulebook", "Rulebook", (322, _FOOT_Y), rules, size=(190, 46), keys=keys)
        if draft.is_over and self._is_ordered:
            self.button("play", "Play", (WIDTH / 2, _CARD_Y), self._play, size=(280, 72), main=True)
        elif not draft.is_over:
            show("terms", fitted(self._terms(), 440, 17, MUTED, "text"), (1010, _FOOT_Y))

    def back(self) -> None:
        if not any(self.draft.picked):
            self.dismiss()
            return
        answers = (Answer("Draft on"), Answer("Leave", self.dismiss))
        self.app.open(Dialog(self.app, "Leave the draft?", "The picks will not be kept.", answers))

    def cancel(self) -> None:
        """A stray right click must not end it."""

    def _prompt(self) -> str:
        draft = self.draft
        if draft.is_over:
            return "The order counts. Press a card to move it up." * self._is_ordered or "Ready!"
        seat = draft.turns[0]
        person, leads = self._people[seat], draft.shelf.collectibles[draft.spread[0]].leads
        if draft.choices.seats[seat] != HUMAN:
            return f"{person.name} is choosing\u2026"
        what = f"a {draft.shelf.leader}" if leads else "a card"
        twice = ", and then another" * (draft.turns[1:2] == [seat])
        return f"Take {what}{twice}" if person.is_you else f"{person.name}: take {what}{twice}"

    def _terms(self) -> str:
        form = self.draft.format
        copies = f"Each pick is {form.copies} copies. " * (form.copies > 1)
        limit = f"At most {count(form.most, 'pick')} of {form.limited_word}."
        return copies + limit if form.limited else "What is left over is swept away."

    def _show_card(self, card: str, index: int) -> None:
        name, key, at = f"{self._game}/{card}", ("card", card), self._places[card]
        face, hot = pictures.in_hand(name), Hotspot(tip=faces.explained(name))
        w, h = face.size(self.stage.viewport.scale)
        face = resized(face, round(min(_CARD[0] / w, _CARD[1] / h), 2))
        if self._picker is not None:
            drag = Drag(lambda: [key], partial(self._drop, card))
            keys = (pygame.K_1 + index,)
            hot = Hotspot(partial(self._take, card), keys, hot.tip, drag, rise=8)
        if self.draft.why_not(card):
            face = tinted(face, "#6a5c6c")
        source = (WIDTH / 2, -160)
        self.stage.show(key, face, at, 20, lift=6, hot=hot, source=source, delay=0.04 * index)

    def _show_seat(self, seat: int, area: FRect) -> None:
        show, person, is_next = self.stage.show, self._people[seat], self.draft.turns[:1] == [seat]
        plate = widgets.plate(*area.size, "dark", "gold" if is_next else "brass", 14)
        glow = LEGAL_GLOW if is_next and self.cursor.dragging else None
        hot = Hotspot(rise=0, focusable=False)
        show(("seat", seat), plate, area.center, lift=6, glow=glow, hot=hot)
        name = fitted(person.name, area.w - 30, 19, GILT)
        show(("name", seat), name, (area.centerx, area.top + 24), 1)
        columns = 2 if area.w > 500 else 1
        rows = -(-self.draft.size // columns)
        w, h = (area.w - 20) // columns - 4, min(62, (area.h - 52) // rows) - 2
        for place in range(self.draft.size):
            column, row = divmod(place, rows)
            at = (
                spread(columns, area.centerx, w + 4)[column],
                area.top + 44 + (h + 2) * (row + 0.5),
            )
            if place < len(self.draft.picked[seat]):
                self._show_pick(seat, place, at, w, h)
            else:
                show(("slot", seat, place), pictures.hollow(w, h), at, 1)

    def _show_pick(self, seat: int, place: int, at: Point, w: float, h: float) -> None:
        key = self.draft.picked[seat][place]
        name, card = f"{self._game}/{key}", self.draft.shelf.collectibles[key]
        strip = pictures.strip(name, card.name, card.rarity, self._gists[key], w, h, owned=True)
        is_movable = self._is_ordered and self.draft.is_over and seat in self.draft.choices.humans
        move = partial(self._move_up, seat, place) if is_movable and place > 1 else None
        hot = Hotspot(move, tip=pictures.enlarged(name), rise=1)
        self.stage.show(("pick", seat, key), strip, at, 2, hot=hot, source=self._places.get(key))

    def _drop(self, card: str, target: Key | None) -> None:
        match target:
            case ("seat" | "pick", seat, *_) if seat == self._picker:
                self._take(card)
            case _:
                self.sound("put_down")

    def _take(self, card: str) -> None:
        if why := self.draft.why_not(card):
            self.rebuff(("card", card))
            self.announce(widgets.caption(why), self._places[card], 1.8)
        else:
            self.play(self._taking(card))
            self.pause_input()

    def _let_bot_pick(self) -> Script:
        card = pick(self.draft, self.draft.choices.seats[self.draft.turns[0]], self._rng)
        yield 0.45
        self.fx.pop(("card", card), 1.15)
        yield 0.3
        yield from self._taking(card)

    def _taking(self, card: str) -> Script:
        self.sound("card_swish" if len(self.draft.turns) == 1 else "put_down")
        self.draft.take(card)
        if self.draft.is_over:
            yield 1.2

    def _move_up(self, seat: int, place: int) -> None:
        picks = self.draft.picked[seat]
        picks.insert(place - 1, picks.pop(place))
        self.sound("pick_up")

    def _play(self) -> None:
        seed, earlier = self._sitting.match.seed, self._sitting.earlier
        self.dismiss()
        self._sit(Sitting.begin(self._game, self.draft.drafted(), seed, earlier))
