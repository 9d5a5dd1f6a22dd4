"""Choosing a deck, a hero or a gangster by sight."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import product

from msgspec.structs import replace
from pygame import Surface, transform

from game.content.decklists import DeckList
from game.content.players import Player
from game.content.registry import active_shelf
from game.content.shelf import ANY_DECK, CardShelf
from game.ecs.components import Hotspot
from game.games import SPECS
from game.rules.contract import RARITIES
from game.scenes.binder.builder import DeckBuilder
from game.scenes.binder.gradual_painter import GradualPainter
from game.scenes.menus import brought
from game.scenes.menus.controls import Paging
from game.scenes.overlay import Overlay
from game.scenes.players.decks import PlayerDecks
from game.scenes.players.roster import OpenRoster
from game.scenes.registry import GAME_SCREENS
from game.ui import tips, widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.cards import card_back, sunburst
from game.ui.layout import spread
from game.ui.markup import ICON
from game.ui.palette import GILT, INK
from game.ui.picture import Picture, painted
from game.ui.text import fitted
from game.ui.tips import Tip
from game.ui.vector import NONE, inset, path

Deck = str | DeckList
"""One of the game's own by its id, `ANY_DECK`, or a list."""

TILE = (176, 158)
_COLUMNS, _ROWS = 6, 3
_MOST_NAMED = 12


def name_of(game: str, deck: Deck) -> str:
    shelf = active_shelf(game)
    if isinstance(deck, DeckList):
        return f"{ICON.star} {deck.name}"
    if deck == ANY_DECK:
        return "Pick in secret" if shelf.picks_at_table else "Surprise me"
    return shelf.deck_names[deck]


def tile(game: str, deck: Deck) -> Picture:
    """Its leader, or its rarest card, in front of two others."""
    cards = active_shelf(game).collectibles
    known = [cards[key] for key in dict.fromkeys(_cards(game, deck)) if key in cards]
    known.sort(key=lambda card: (not card.leads, -RARITIES.index(card.rarity)))
    return _tile(name_of(game, deck), tuple(f"{game}/{c.id}" for c in known[:3]), SPECS[game].tone)


def _cards(game: str, deck: Deck) -> tuple[str, ...]:
    if isinstance(deck, DeckList):
        return deck.cards
    return () if deck == ANY_DECK else active_shelf(game).deck_list(deck).cards


@painted
def _tile(k: float, name: str, faces: tuple[str, ...], tone: str) -> Surface:
    w, h = TILE
    canvas = Canvas.over(k, widgets.plate(w, h).paint(k))
    fronts = [
        _framed(who, "plum" if at else tone, 70 if at else 92) for at, who in enumerate(faces)
    ]
    front, *behind = fronts or [card_back(72, 92), *[card_back(52, 70)] * 2]
    for picture, side in zip(behind, (-1, 1), strict=False):
        leaning = transform.rotozoom(picture.at(k), -10 * side, 1)
        canvas.put(leaning, (w / 2 + 42 * side, 68), lift=2)
    canvas.put(front, (w / 2, 64), lift=3)
    canvas.put(fitted(name, w - 20, 19).capped(1), (w / 2, h - 25))
    return canvas.surface


@painted
def _framed(k: float, who: str, tone: str, w: float) -> Surface:
    h = w * 1.12
    canvas, edge = Canvas(k, w, h), inset(w, h, 3, 7)
    canvas.put(sunburst(who, tone, w, h), (w / 2, h / 2))
    canvas.cut(edge)
    canvas.draw(path(edge, NONE, INK, 6), path(edge, NONE, "brass", 3))
    return canvas.surface


def tip_of(game: str, deck: Deck) -> Tip | None:
    shelf, copies = active_shelf(game), Counter(_cards(game, deck))
    if not isinstance(shelf, CardShelf):
        return GAME_SCREENS[game].card_tip(next(iter(copies))) if copies else None
    names = [shelf.collectibles[key].name for key in copies if key in shelf.collectibles]
    cards = ", ".join(names[:_MOST_NAMED]) + "\u2026" * (len(names) > _MOST_NAMED)
    plan = shelf.plans.get(deck, "") if isinstance(deck, str) else ""
    return tips.tip(name_of(game, deck), plan, cards) if copies else None


class DeckGallery(Overlay):
    """Lays out what a seat may bring, with a way to the builder."""

    def __init__(
        self,
        app: App,
        roster: OpenRoster,
        builder: Player,
        game: str,
        current: Deck,
        choose: Callable[[Deck], None],
    ) -> None:
        """`builder` is the player whose own decks are offered."""
        self._won = brought.campaign_decks(app, game)
        super().__init__(app)
        self._roster, self._builder, self._game = roster, builder, game
        self._shelf, self._current, self._choose = active_shelf(game), current, choose
        self._painter, self._paging = GradualPainter(self), Paging()

    def idle(self) -> None:
        self._painter.paint_one()

    def compose(self) -> None:
        word = GAME_SCREENS[self._game].deck_word.lower()
        area, game = self.panel(f"Choose a {word}", 1200, 690), self._game
        own = dict.fromkeys((*self._kept, *self._won))
        decks: list[Deck] = [*own, ANY_DECK, *self._shelf.deck_names]
        shown = self._paging.of(decks, _COLUMNS * _ROWS)
        columns = min(_COLUMNS, max(3, -(-len(shown) // 2)))
        rows = spread(-(-len(shown) // columns), area.top + 340, TILE[1] + 10)
        self._painter.begin(())
        places = product(rows, spread(columns, area.centerx, TILE[0] + 10))
        for deck, (y, x) in zip(shown, places, strict=False):
            faults = self._shelf.why_not_list(deck) if isinstance(deck, DeckList) else []
            tip = tips.tip("Not ready", faults[0].reason) if faults else tip_of(game, deck)
            if faults and isinstance(deck, DeckList) and (by := self._shelf.rules_allowing(deck)):
                faults, tip = [], tips.tip(deck.name, f"It needs a house rule: {by[0].name}.")
            press = partial(self._build if faults else self._take, deck)
            self.stage.show(
                ("deck", deck),
                self._painter.once_painted(tile(game, deck), widgets.plate(*TILE)),
                (x, y),
                lift=4,
                alpha=0.55 if faults else 1,
                glow=GILT if deck == self._current else None,
                hot=Hotspot(press, tip=tip, first=deck == self._current),
                glide=0,
            )
        y = area.bottom - 56
        self.button("back", "Back", (area.left + 140, y), self.dismiss, size=(180, 50))
        self._paging.show(self, (area.centerx, y))
        if isinstance(self._shelf, CardShelf):
            build = partial(self._build, self._current)
            self.button("build", "Build a deck", (area.right - 170, y), build, size=(240, 52))

    def scroll(self, steps: int) -> None:
        self._paging.scroll(steps)

    @property
    def _kept(self) -> tuple[DeckList, ...]:
        return self._roster.now.decks_of(self._builder.id, self._game)

    def _take(self, deck: Deck) -> None:
        self.sound("card_swish")
        self.dismiss()
        self._choose(deck)

    def _build(self, deck: Deck) -> None:
        """One of the game's own decks is a place to start from."""
        if isinstance(deck, str):
            listed = self._shelf.deck_list(self._shelf.dealt_decks[0] if deck == ANY_DECK else deck)
            deck = replace(listed, name=f"My {listed.name}")
        keeper = PlayerDecks(self._roster, self._builder, self._game, deck, self._take)
        self.app.open(DeckBuilder(self.app, keeper, self._game))
