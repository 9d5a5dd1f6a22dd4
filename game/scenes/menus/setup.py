"""Setting up a match of any game: who sits, what they bring, and the game's options."""

from functools import partial

import pygame
from pygame import FRect

from game.content import drafts, house_rules
from game.content.decklists import DeckList
from game.content.registry import active_shelf
from game.content.shapes import word
from game.content.shelf import ANY_DECK, Choices, Option, with_choice
from game.ecs.components import Hotspot
from game.games import SPECS
from game.rules import phrases
from game.rules.registry import GAMES
from game.scenes import routes
from game.scenes.menus import brought
from game.scenes.menus.controls import spinner
from game.scenes.menus.house_rules import HouseRuleChooser
from game.scenes.players.deck_gallery import Deck, name_of
from game.scenes.players.seating import Seating
from game.scenes.registry import GAME_SCREENS
from game.scenes.screen import Screen
from game.storage.sittings import Sitting
from game.ui import tips, widgets
from game.ui.app import App
from game.ui.cards import card_back
from game.ui.layout import WIDTH, box, spread
from game.ui.materials import inn_table
from game.ui.palette import GILT
from game.ui.text import fitted, heading, label

_NEWCOMERS = ("ai:normal", "ai:hard", "ai:easy", "random")
_PICTURE = FRect(48, 104, 280, 152)
_SEAT_H, _SEAT_Y = 178, 180
_PREVIEW = FRect(50, 278, WIDTH - 100, 280)


class MatchSetup(Screen):
    """The screen on which a free match's seats, decks and options are chosen."""

    def __init__(self, app: App, game: str, choices: Choices | None = None) -> None:
        self._shelf = active_shelf(game)  # before the stage exists, since a faulty file raises
        super().__init__(app)
        self._game, self._screens = game, GAME_SCREENS[game]
        choices = choices or Choices(self._shelf.default_seats)
        self.seating = Seating(app, choices)
        usual = () if self._shelf.picks_at_table else self._shelf.dealt_decks
        seats = range(len(choices.seats))
        named, lists = dict(enumerate(choices.decks or usual)), dict(enumerate(choices.lists))
        self.decks: list[Deck] = [lists.get(seat) or named.get(seat, ANY_DECK) for seat in seats]
        self.options = {k: v for k, v in choices.options.items() if word(k) != drafts.OPTION}
        self._keep_rules_that_fit()
        self._looking_at = 0

    def compose(self) -> None:
        self.backdrop(inn_table)
        title = heading(GAMES[self._game].title, 38, GILT, 3)
        self.stage.show("title", title, (WIDTH / 2, 57), lift=3)
        w = min(292 if self._has_picture() else 540, 1208 // len(self.decks) - 10)
        for seat, x in enumerate(spread(len(self.decks), WIDTH / 2, w + 10)):
            self.decks[seat] = self.seating.as_kept(self._game, seat, self.decks[seat])
            self._show_seat(seat, box((w, _SEAT_H), (x, _SEAT_Y)))
        self._show_preview()
        options = self._shelf.options
        width = min(280, 1190 / max(1, len(options)) - 14)
        for option, x in zip(options, spread(len(options), WIDTH / 2, width + 14), strict=True):
            self._show_option(option, x, width)
        if len(counts := self._shelf.seat_counts) > 1:
            names = {n: phrases.count(n, "seat") for n in counts}
            spinner(self, "count", names, len(self.decks), self._set_count, (1116, 60), 220)
        self.button("back", "Back", (130, 662), self.back, size=(170, 48))
        rules = partial(routes.open_rulebook, self.app, self._game)
        self.button("rulebook", "Rulebook", (322, 662), rules, size=(190, 48), keys=(pygame.K_F1,))
        self.button("lesson", "Lesson", (504, 662), self._learn, size=(150, 48))
        if journal := self._screens.journal:
            self.button("journal", journal.name, (657, 662), self._open_journal, size=(140, 48))
        elif SPECS[self._game].appraiser:
            tip = tips.tip("Draft", "Take turns at cards on the table, and play with what you get.")
            self.button("draft", "Draft", (657, 662), self._draft, size=(132, 48), tip=tip)
        if self._shelf.house_rules:
            chosen = len(house_rules.chosen(self.options.get(house_rules.OPTION, "")))
            words = "House rules" + f": {chosen}" * bool(chosen)
            self.button("house_rules", words, (860, 662), self._choose_rules, size=(250, 48))
        self.button("start", "Start", (1110, 658), self._start, size=(220, 62), main=True)

    def cancel(self) -> None:
        routes.to_tables(self.app)

    def _has_picture(self) -> bool:
        """Whether an option's picture needs the room beside the seats."""
        usual = ((option.key, next(iter(option.values))) for option in self._shelf.options)
        return any(self._screens.option_picture(*each, _PICTURE.w) for each in usual)

    def _show_seat(self, seat: int, area: FRect) -> None:
        trim, inner = "gold" if seat == self._looking_at else "brass", area.inflate(-14, 0)
        look = Hotspot(partial(self._look_at, seat), rise=0, focusable=False)
        board = widgets.plate(*area.size, "dark", trim, 14)
        self.stage.show(("seat", seat), board, area.center, lift=6, hot=look)
        self.seating.show_sitter(self, seat, FRect(area.left + 13, area.top + 9, area.w - 26, 68))
        self.seating.show_others(self, seat, box((inner.w, 46), (area.centerx, area.top + 102)))
        words, at = name_of(self._game, self.decks[seat]), (area.centerx, area.bottom - 30)
        choose = partial(self.seating.choose_deck, self._game, seat, self.decks[seat])
        press = partial(choose, partial(self._set_deck, seat))
        self.button(("deck", seat), words, at, press, size=(min(400, area.w - 26), 42))

    def _show_preview(self) -> None:
        deck = self.decks[self._looking_at]
        if isinstance(deck, DeckList):
            brought.preview(self.stage, self._game, deck, _PREVIEW)
            return
        if deck != ANY_DECK:
            self._screens.preview(self.stage, deck, _PREVIEW)
            return
        for index, x in enumerate(spread(5, WIDTH / 2, 96)):
            at = (x, _PREVIEW.centery - 22 + abs(index - 2) ** 2 * 4)
            self.stage.show(("back", index), card_back(126, 190), at, lift=5, angle=(index - 2) * 6)
        words = label(f"The {self._screens.deck_word.lower()} is settled at the table.", 19)
        self.stage.show("surprise", words, (WIDTH / 2, _PREVIEW.bottom - 14))

    def _show_option(self, option: Option, x: float, width: float) -> None:
        meanings = dict(option.values)
        value = self.options.get(option.key, next(iter(meanings)))
        names = {key: key.replace("_", " ").capitalize() for key in meanings} | option.names
        if value not in meanings:  # a file named on the command line
            names[value], meanings[value] = "Your own", value
        offered, note = names, ""
        for key in house_rules.chosen(self.options.get(house_rules.OPTION, "")):
            if option.key in (shelved := self._shelf.house_rules[key]).options:
                value, note = shelved.options[option.key], f"Set by: {shelved.rule.name}."
                offered = {value: names[value]}
        self.stage.show(("label", option.key), label(option.label, 17, GILT), (x, 573))
        choose = partial(self._set_option, option.key)
        tip = tips.tip(f"{option.label}: {names[value]}", meanings[value], note)
        spinner(self, ("option", option.key), offered, value, choose, (x, 605), width, tip=tip)
        if picture := self._screens.option_picture(option.key, value, _PICTURE.w):
            large = self._screens.option_picture(option.key, value, 2 * _PICTURE.w)
            hot = Hotspot(tip=tips.tip(names[value], meanings[value], picture=large), rise=2)
            self.stage.show("pictured", picture, _PICTURE.midtop, anchor="midtop", lift=5, hot=hot)
            caption = fitted(f"{option.label}: {names[value]}", _PICTURE.w, 19, GILT)
            self.stage.show("caption", caption, _PICTURE.midbottom, anchor="midbottom")

    def _set_option(self, key: str, value: str) -> None:
        self.options = with_choice(self._shelf.options, self.options, key, value)

    def _choose_rules(self) -> None:
        names = ["you" if person.is_you else person.name for person in self.seating.people]
        value, rules = self.options.get(house_rules.OPTION, ""), self._shelf.house_rules
        change = partial(self.options.__setitem__, house_rules.OPTION)
        self.app.open(HouseRuleChooser(self.app, rules, names, value, change))

    def _keep_rules_that_fit(self) -> None:
        """A rule's mod may be off since it was chosen, or its seat gone."""
        chosen = house_rules.chosen(self.options.pop(house_rules.OPTION, ""))
        known, seats = self._shelf.house_rules, len(self.decks)
        kept = {
            key: at
            for key, at in chosen.items()
            if key in known and (at is None or (at in range(seats) and known[key].divisible))
        }
        if kept:
            self.options[house_rules.OPTION] = house_rules.as_option(kept)

    def _look_at(self, seat: int) -> None:
        self._looking_at = seat

    def _set_deck(self, seat: int, deck: Deck) -> None:
        self.decks[seat], self._looking_at = deck, seat

    def _set_count(self, count: int) -> None:
        self.seating.resize(count, [bot for bot in _NEWCOMERS if bot not in self.seating.seats])
        self.decks = (self.decks + [ANY_DECK] * count)[:count]
        self._looking_at = min(self._looking_at, count - 1)
        self._keep_rules_that_fit()

    def _choices(self) -> Choices:
        return self.seating.choices(self.decks, self.options)

    def _open_journal(self) -> None:
        assert self._screens.journal
        self._screens.journal.open(self.app, self._choices(), False)

    def _learn(self) -> None:
        come_back = partial(routes.to_setup, self.app, self._game, self._choices())
        routes.to_lesson(self.app, self._game, come_back)

    def _start(self) -> None:
        self._begin(self._choices())

    def _draft(self) -> None:
        self._begin(self.seating.choices((), self.options | {drafts.OPTION: "on"}))

    def _begin(self, choices: Choices) -> None:
        self.seating.remember()
        routes.begin(self.app, Sitting.begin(self._game, choices, routes.fresh_seed()))
