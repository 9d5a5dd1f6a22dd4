"""Between an evening's games: the score, the choice of a table, and the favour."""

from functools import partial
from typing import Any

import pygame
from pygame import Surface

from game.content.shelf import ANY_DECK, HUMAN, Choices
from game.ecs.components import Hotspot
from game.games import SPECS
from game.rules.house import HouseRule
from game.rules.registry import GAMES
from game.scenes import routes
from game.scenes.evening.slate import ring_at, show_slate
from game.scenes.menus.controls import Paging
from game.scenes.menus.tables import POSTERS_A_PAGE
from game.scenes.people import people_in
from game.scenes.players.deck_gallery import Deck, name_of
from game.scenes.players.seating import Seating
from game.scenes.registry import GAME_SCREENS
from game.scenes.screen import Screen, Script
from game.scenes.table.house import token
from game.scenes.unsaved import before_leaving
from game.storage.evening import Evening, tables
from game.storage.replays import Replay
from game.storage.sittings import Sitting
from game.ui import tips, widgets
from game.ui.app import App
from game.ui.art import drawing
from game.ui.canvas import Canvas
from game.ui.cards import arch
from game.ui.layout import WIDTH, spread
from game.ui.materials import inn_table
from game.ui.palette import GILT, INK, PAPER
from game.ui.picture import lettered, painted
from game.ui.retouch import tinted
from game.ui.text import Style, fitted, heading, paragraph, within
from game.ui.vector import NONE, inset, path, rounded

_POSTER, _FAVOUR = (204, 262), (310, 196)
_ROW_Y, _FOOT_Y = 486, 664
_TERMS_X = 748


@painted
def _poster(k: float, game: str) -> Surface:
    w, h = _POSTER
    canvas = Canvas(k, w, h, path(inset(w, h, 2, 12), "brass"))
    canvas.put(drawing(f"scenery/table_{game}", w - 18, 218), (w / 2, 9), "midtop")
    canvas.draw(
        path(rounded(9, 9, w - 18, 218, 4), NONE, INK, 3),
        path(rounded(2, h - 44, w - 4, 42, 6), "dark"),
    )
    canvas.put(fitted(SPECS[game].short_title, w - 18, 21).capped(1), (w / 2, h - 23))
    return canvas.surface


@lettered
def _favour(k: float, symbol: str, name: str, text: str) -> Surface:
    w, h = _FAVOUR
    canvas = Canvas.over(k, widgets.plate(w, h, PAPER, radius=14).paint(k))
    canvas.put(token(symbol, 48), (40, 38))
    canvas.put(fitted(name, w - 90, 22, INK), (72, 38), "midleft")
    words = paragraph(text, w - 34, Style(17, INK))
    canvas.put(within(k, words, w - 30, h - 76), (w / 2, h / 2 + 27))
    return canvas.surface


class Chalkboard(Screen):
    """Chalks up the last game. Then the loser picks a table, and the one behind a favour."""

    def __init__(self, app: App, evening: Evening, why: str = "") -> None:
        """`why` is how the last game ended, if it has only just done so."""
        self._tables, self._open = tables(), evening.open_tables()
        super().__init__(app)
        self.evening, self._why, terms = evening, why, evening.terms
        self._people = people_in(terms.seats, terms.players)
        self._seating = Seating(app, Choices(terms.seats, players=terms.players))
        self._paging, self._chalked = Paging(), evening.played
        self.game = evening.bots_table()
        self._decks: list[Deck] = [ANY_DECK, ANY_DECK]
        self._drafting = False
        if why:
            self.play(self._chalk_up())
            self.ignore_drumming()

    def compose(self) -> None:
        self.backdrop(inn_table)
        show_slate(self, self.evening.terms, self._people, self._chalked)
        news = paragraph(self._why if self.busy else self._question(), 1160, Style(21, edge=2))
        self.stage.show("news", news, (WIDTH / 2, 314), glide=0)
        if self.busy:
            self._show_winner()
            return
        if self.game:
            self._show_terms(self.game)
        else:
            self._show_tables()
        self.button("leave", "Leave", (120, _FOOT_Y), self._leave, size=(150, 48))
        if self.evening.sitting:
            self.button("review", "Luck, or me?", (305, _FOOT_Y), self._review, size=(200, 48))

    def cancel(self) -> None:
        if not self.evening.bots_table():
            self.game = None

    def scroll(self, steps: int) -> None:
        self._paging.scroll(steps)

    def _chalk_up(self) -> Script:
        winner, self._chalked = self.evening.played[-1].winner, self.evening.earlier
        yield 0.7
        self._chalked = self.evening.played
        if winner is None:
            self.sound("draw")
        else:
            mark = self.evening.marks[winner] - 1
            self.sound("victory" if self.evening.terms.seats[winner] == HUMAN else "defeat")
            self.fx.pop(("mark", winner, mark), 1.6)
            self.fx.pop(("face", winner))
            self.fx.glitter("bone", ring_at(winner, mark), 16)
        yield 1.5

    def _show_winner(self) -> None:
        winner, words = self.evening.played[-1].winner, "A draw"
        if winner is not None:
            person = self._people[winner]
            face, words = arch(person.who, person.tone, 190, 200), f"{person.name} wins!"
            words = "You win!" if person.is_you else words
            self.stage.show("winner", face, (WIDTH / 2, 470), lift=8, glow=GILT, fade=0.2)
        self.stage.show("verdict", heading(words, 44, GILT, 3), (WIDTH / 2, 620), lift=3)

    def _question(self) -> str:
        evening, picker = self.evening, self._people[self.evening.picker]
        if not self.game:
            ask = "Pick a table." if picker.is_you else f"{picker.name} picks a table."
            return ask if evening.played else f"The coin has spoken. {ask}"
        picked = f"{picker.name} pick{'s' * (not picker.is_you)} {GAMES[self.game].title}."
        if evening.behind is None or not evening.favours(self.game):
            return picked
        behind = self._people[evening.behind]
        if evening.terms.seats[evening.behind] != HUMAN:
            return f"{picked} {behind.name} is behind, and not too proud to take a favour."
        who = "You are" if behind.is_you else f"{behind.name} is"
        return f"{picked} {who} behind, and may take one favour."

    def _show_tables(self) -> None:
        games = self._paging.of(self._tables, POSTERS_A_PAGE)
        for game, x in zip(games, spread(len(games), WIDTH / 2, 232), strict=True):
            picture, blurb = _poster(game), GAME_SCREENS[game].blurb
            hot = Hotspot(partial(self._pick, game), tip=tips.tip(GAMES[game].title, blurb), rise=8)
            if game not in self._open:
                picture = tinted(picture, "#6a5c6c")
                hot = Hotspot(tip=tips.caption("You have won here. Pick another table."), rise=0)
            glow = GILT if hot.press and self.cursor.over == game else None
            self.stage.show(game, picture, (x, _ROW_Y), lift=7, glow=glow, hot=hot, fade=0.2)
        self._paging.show(self, (WIDTH / 2, _FOOT_Y))

    def _show_terms(self, game: str) -> None:
        evening, favours = self.evening, self.evening.favours(game)
        is_asked = bool(favours) and evening.terms.seats[evening.behind or 0] == HUMAN
        favours = favours if is_asked else favours[:1]
        self.stage.show(game, _poster(game), (150, _ROW_Y), lift=7, glow=GILT)
        for rule, x in zip(favours, spread(len(favours), _TERMS_X, _FAVOUR[0] + 14), strict=True):
            self._show_favour(game, rule, x, is_asked=is_asked)
        if not favours:
            blurb = paragraph(GAME_SCREENS[game].blurb, 700, Style(24, PAPER, "italic", 2))
            self.stage.show("blurb", blurb, (_TERMS_X, 446))
        primer, keys = partial(routes.open_rulebook, self.app, game), (pygame.K_F1,)
        self.button("rulebook", "How to play", (515, _FOOT_Y), primer, size=(200, 48), keys=keys)
        if not evening.bots_table():
            self.button("another", "Another table", (735, _FOOT_Y), self.cancel, size=(220, 48))
        taken = favours[0].id if favours and not is_asked else ""
        self._show_decks(game, None if is_asked else taken)
        play, words = partial(self._play, game, taken), "No favours" if is_asked else "Play"
        self.button("play", words, (1116, _FOOT_Y - 4), play, size=(230, 60), main=not is_asked)

    def _show_favour(self, game: str, rule: HouseRule[Any], x: float, *, is_asked: bool) -> None:
        key, picture = ("favour", rule.id), _favour(rule.icon, rule.name, rule.text)
        take = partial(self._play, game, rule.id) if is_asked else None
        hot = Hotspot(take, tip=tips.tip(rule.name, rule.text) if self.text_zoom > 1 else None)
        glow = GILT if self.cursor.over == key or not is_asked else None
        self.stage.show(key, picture, (x, 452), lift=6, glow=glow, hot=hot, fade=0.25)

    def _show_decks(self, game: str, favour: str | None) -> None:
        """Once the `favour` is settled, asking for a draft begins it."""

        def turn() -> None:
            self._drafting = not self._drafting
            if self._drafting and favour is not None:
                self._play(game, favour)
                self._drafting = False

        if SPECS[game].appraiser:
            words = "Decks" if self._drafting else "Draft"
            self.button("draft", words, (922, _FOOT_Y), turn, size=(134, 48))
        if self._drafting:
            words = "You will draft your decks from cards on the table."
            self.stage.show("drafting", fitted(words, 900, 21, GILT), (_TERMS_X, 590))
            return
        for seat, x in enumerate(spread(2, _TERMS_X, 486)):
            self._show_deck(game, seat, x)

    def _show_deck(self, game: str, seat: int, x: float) -> None:
        deck = self._decks[seat] = self._seating.as_kept(game, seat, self._decks[seat])
        name = fitted(self._people[seat].name, 170, 19, GILT)
        self.stage.show(("brings", seat), name, (x - 66, 590), anchor="midright")
        chosen = partial(self._decks.__setitem__, seat)
        press = partial(self._seating.choose_deck, game, seat, deck, chosen)
        self.button(("deck", seat), name_of(game, deck), (x + 86, 590), press, size=(284, 46))

    def _pick(self, game: str) -> None:
        self.sound("card_swish")
        self.game, self._decks, self._drafting = game, [ANY_DECK, ANY_DECK], False
        self.pause_input()

    def _play(self, game: str, favour: str) -> None:
        def sit(sitting: Sitting) -> None:
            routes.to_evening(self.app, self.evening.at_table(sitting))

        dealt = self.evening.deal(game, None if self._drafting else self._decks, favour)
        routes.after_any_draft(self.app, sit, dealt)

    def _review(self) -> None:
        assert self.evening.sitting
        routes.open_review(self.app, Replay.of(self.evening.sitting))

    def _leave(self) -> None:
        before_leaving(self.app, partial(routes.to_title, self.app))
