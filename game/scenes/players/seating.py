"""Who sits where, and the plate on which a seat is taken."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.content.players import Player
from game.content.registry import active_shelf
from game.content.shelf import ANY_DECK, HUMAN, Choices
from game.ecs.components import Hotspot
from game.scenes.people import REGULARS, Person, Sitter, introduced, people_in
from game.scenes.players.deck_gallery import Deck, DeckGallery
from game.scenes.players.editor import PlayerEditor
from game.scenes.players.guest_book import GuestBook
from game.scenes.players.roster import OpenRoster
from game.scenes.screen import Screen
from game.ui import tips
from game.ui.app import App
from game.ui.cards import arch
from game.ui.layout import spread
from game.ui.palette import GILT, MUTED
from game.ui.retouch import resized
from game.ui.text import fitted

_PITCH = 46
_NARROW = 8
"""A row with fewer places has no room for a new player's button, or for the random bot."""


class Seating:
    """Holds a sitter for each seat, and shows the faces by which one click changes it."""

    def __init__(self, app: App, choices: Choices) -> None:
        """Where the choices name no players, those who played last sit down."""
        self._app, self.roster = app, OpenRoster(app)
        choices = choices if choices.players else self.roster.now.in_seats(choices)
        pairs = zip(choices.players, choices.seats, strict=True)
        self._sitters: list[Sitter] = [player or kind for player, kind in pairs]

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(HUMAN if isinstance(each, Player) else each for each in self._sitters)

    @property
    def players(self) -> tuple[Player | None, ...]:
        """As they are called now. One who has been removed sits on as a guest."""
        find = self.roster.now.find
        return tuple(find(s.id) if isinstance(s, Player) else None for s in self._sitters)

    @property
    def people(self) -> list[Person]:
        return people_in(self.seats, self.players)

    def resize(self, count: int, newcomers: Iterable[str]) -> None:
        self._sitters = [*self._sitters, *newcomers][:count]

    def seat(self, seat: int, sitter: Sitter) -> None:
        """A player who has another seat changes places."""
        if isinstance(sitter, Player) and sitter in self.players:
            self._sitters[self.players.index(sitter)] = self._sitters[seat]
        self._sitters[seat] = sitter

    def choices(self, decks: Sequence[Deck], options: Mapping[str, str]) -> Choices:
        return replace(Choices.bringing(self.seats, decks, options), players=self.players)

    def choose_deck(self, game: str, seat: int, now: Deck, chosen: Callable[[Deck], None]) -> None:
        self._app.open(DeckGallery(self._app, self.roster, self._owner(seat), game, now, chosen))

    def as_kept(self, game: str, seat: int, deck: Deck) -> Deck:
        """A deck chosen earlier, which may since have been edited or have lost its mod."""
        shelf = active_shelf(game)
        if isinstance(deck, str):
            return deck if deck in shelf.deck_names else ANY_DECK
        kept = self.roster.now.decks_of(self._owner(seat).id, game)
        deck = next((each for each in kept if each.name == deck.name), deck)
        return deck if not shelf.why_not_list(deck) or shelf.rules_allowing(deck) else ANY_DECK

    def _owner(self, seat: int) -> Player:
        """Whose decks the seat is offered. A bot or a guest borrows."""
        seated = (self.players[seat], *self.players, *self.roster.now.players)
        return next(filter(None, seated))

    def remember(self) -> None:
        """Has these players offered first next time."""
        players = self.players
        self.roster.amend(lambda roster: roster.after_seating(players))

    def show_sitter(self, screen: Screen, seat: int, area: FRect) -> None:
        """The face at the area's left, as tall as it is, and the name beside it."""
        show, person, player = screen.stage.show, self.people[seat], self.players[seat]
        face, hot = arch(person.who, person.tone, area.h, area.h), None
        if player:
            hot = Hotspot(partial(self._edit, player), tip=tips.caption("Change the name or face"))
        show(("face", seat), face, area.midleft, 1, anchor="midleft", hot=hot)
        left, w = area.left + area.h + 10, area.w - area.h - 10
        name = fitted(person.name, w, 23)
        show(("name", seat), name, (left, area.centery - 11), 1, anchor="midleft")
        _, about = introduced(player or self.seats[seat])
        about = about or ("" if player and player.name else "Press the face to sign in")
        words = fitted(about or f"Seat {seat + 1}", w, 16, MUTED, "text")
        show(("about", seat), words, (left, area.centery + 16), 1, anchor="midleft")

    def show_others(self, screen: Screen, seat: int, row: FRect) -> None:
        """As many players as fit, the way to the rest, and the bots."""
        room = int(row.w // _PITCH)
        is_wide = room >= _NARROW
        bots = list(REGULARS)[not is_wide :]
        players = self.roster.now.players[: room - len(bots) - 1 - is_wide]
        places = iter(spread(len(players) + is_wide + 1 + len(bots), row.centerx, _PITCH))
        take, y = partial(self.seat, seat), row.centery
        for player in players:
            self._show_other(screen, seat, player, (next(places), y))
        if is_wide:
            new, at = partial(self._edit, None, take), (next(places), y)
            screen.icon_button("plus", at, new, about="A new player", size=42, key=("new", seat))
        book = partial(self._open_book, take)
        at, key = (next(places), y), ("book", seat)
        screen.icon_button("people", at, book, about="Everyone", size=42, key=key)
        for bot in bots:
            self._show_other(screen, seat, bot, (next(places), y))

    def _show_other(self, screen: Screen, seat: int, who: Sitter, at: tuple[float, float]) -> None:
        def take() -> None:
            screen.sound("put_down")
            self.seat(seat, who)

        person, about = introduced(who)
        is_seated = who == (self.players[seat] or self.seats[seat])
        face = resized(arch(person.who, person.tone, 88, 92, 0 if is_seated else 0.4), 0.5)
        hot = Hotspot(take, tip=tips.caption(person.name + f" ({about})" * bool(about)))
        key = ("who", seat, who.id if isinstance(who, Player) else who)
        screen.stage.show(key, face, at, 50, glow=GILT if is_seated else None, hot=hot, glide=0)

    def _edit(self, player: Player | None, saved: Callable[[Player], None] | None = None) -> None:
        self._app.open(PlayerEditor(self._app, self.roster, player, saved))

    def _open_book(self, take: Callable[[Sitter], None]) -> None:
        self._app.open(GuestBook(self._app, self.roster, take))
