"""The chapter of event cards. It keeps each ending that has been seen, and hides the rest."""

from pygame import FRect

from game.content.fortress.catalogue import Catalogue
from game.ecs.components import Hotspot
from game.rules.event_cards import art_of
from game.rules.fortress.cards import EventCard
from game.scenes.event_panel import framed
from game.scenes.fortress.chronicle import pictures
from game.scenes.fortress.chronicle.chapter import Chapter
from game.scenes.screen import Screen
from game.storage.chronicle import Chronicle
from game.ui import tips
from game.ui.markup import ICON
from game.ui.picture import Picture

_PICTURE = (204, 136)
_STORY_H = 96
_WHERE = {
    "room": "It waits in some room.",
    "prisoner": "Somebody is locked up, somewhere.",
    "shrine": "It happens at a shrine.",
    "pond": "It happens at a pool.",
    "door": "It happens at a door.",
    "secret": "It lies behind a wall.",
    "hunter": "It happens to those who are caught.",
}


class BookOfEvents(Chapter[EventCard]):
    """Every event card, stamped once all its endings are known."""

    title, icon, tone = "Events", "eye", "blue"
    columns, rows = 4, 6

    def __init__(self, chronicle: Chronicle, cards: Catalogue) -> None:
        self._met, self._endings = chronicle.cards, chronicle.endings
        self.entries = list(cards.events.values())
        self.tally = f"{sum(card.id in self._met for card in self.entries)}/{len(self.entries)}"

    @property
    def first(self) -> int:
        return next((i for i, card in enumerate(self.entries) if card.id in self._met), 0)

    def _seen(self, card: EventCard, option: int) -> list[str]:
        outcomes, found = card.options[option].outcomes, self._endings.get(card.id, ())
        return [each.text for index, each in enumerate(outcomes) if (option, index) in found]

    def _unseen(self, card: EventCard) -> int:
        return sum(len(x.outcomes) - len(self._seen(card, i)) for i, x in enumerate(card.options))

    def thumbnail(self, entry: EventCard, w: float, h: float) -> tuple[Picture, str]:
        if entry.id not in self._met:
            return pictures.unknown(h * 0.6), ""
        return framed(art_of("fortress", entry), w, h), "star" * (not self._unseen(entry))

    def show_entry(self, screen: Screen, entry: EventCard, area: FRect) -> None:
        show, card, is_met = screen.stage.show, entry, entry.id in self._met
        head = FRect(area.topleft, _PICTURE)
        art = framed(art_of("fortress", card), *_PICTURE) if is_met else pictures.unknown(110)
        show("figure", art, head.center, 3, lift=3 * is_met)
        where = "It comes of something else."
        if card.deck and not card.sequel:
            where = _WHERE.get(card.deck, "It just happens.")
        endings = len(list(card.outcomes()))
        found = f"Endings seen: {endings - self._unseen(card)} of {endings}"
        words = (card.name, "", found) if is_met else ("Not yet met", "", where)
        caption = pictures.caption(*words, area.right - head.right - 16, head.h)
        show("caption", caption, (head.right + 16, head.centery), 3, anchor="midleft", roomy=True)
        if is_met:
            told = pictures.passage(card.text, area.w, _STORY_H)
            show("told", told, (area.left, head.bottom + 8), 3, anchor="topleft", roomy=True)
            top = head.bottom + _STORY_H + 14
            self._show_options(screen, card, FRect(area.left, top, area.w, area.bottom - top))

    def _show_options(self, screen: Screen, card: EventCard, area: FRect) -> None:
        """Each with its first known ending. The tip has them all."""
        h = min(100, area.h // len(card.options))
        for index, option in enumerate(card.options):
            seen = self._seen(card, index)
            marks = ICON.tick * len(seen) + ICON.question * (len(option.outcomes) - len(seen))
            line = pictures.option(f"{option.label} {marks}", next(iter(seen), ""), area.w, h - 2)
            hot = Hotspot(tip=tips.tip(option.label, *seen), rise=0) if seen else None
            at = (area.left, area.top + h * index)
            screen.stage.show(("option", index), line, at, 3, anchor="topleft", hot=hot, roomy=True)
