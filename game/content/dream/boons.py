"""The effects of the Dream's rooms, services, depths and events."""

from collections.abc import Collection, Sequence
from typing import get_args

from game.content.dream.entries import BoonEntry
from game.content.event_cards import SECTION, EventVocabulary
from game.content.faults import Place
from game.content.files import Entries
from game.content.shapes import word
from game.errors import suggest
from game.rules.crystal.cards import Kin, Rarity
from game.rules.dream.land import Boon, Grade, Need

DECKS = ("start", "wonder", "hearth", "chest")
MOST_CHOICES = 4
_COUNTERS = ("life", "most_life", "sand", "candle")


class BoonReader:
    """Turns entries into boons, noting each fault."""

    def __init__(self, entries: Entries) -> None:
        self._faults = entries.faults
        self._of: dict[str, Collection[str]] = {
            "card": ("", *get_args(Kin), *get_args(Rarity)),
            "charm": ("", *get_args(Grade), *entries.ids("charm")),
            "event": (*DECKS, *entries.ids(SECTION)),
        }
        self.events = EventVocabulary[Need, BoonEntry, Need, Boon](
            decks=DECKS,
            tests=(),
            condition_entry=Need,  # type: ignore[arg-type]
            condition=lambda need, _: need,
            effect_entry=BoonEntry,
            effect=self._of_an_event,
            cost=self._cost,
        )

    def all_of(self, entries: Sequence[BoonEntry], place: Place) -> tuple[Boon, ...]:
        return tuple(self._one(entry, place / "effects" / at) for at, entry in enumerate(entries))

    def _one(self, entry: BoonEntry, place: Place) -> Boon:
        of, known = word(entry.of), self._of.get(entry.do, ("",))
        if of not in known:
            fix = suggest(of, [*filter(None, known)]) if entry.do in self._of else "Take it out."
            self._faults.add(place / "of", f"{entry.do} cannot be of {entry.of!r}. {fix}")
        if entry.do in ("card", "charm") and entry.amount not in range(1, MOST_CHOICES + 1):
            self._faults.add(place / "amount", f"found {entry.amount}. Use 1 to {MOST_CHOICES}.")
        if entry.do not in (*_COUNTERS, "card", "charm") and entry.amount != 1:
            self._faults.add(place / "amount", f"{entry.do} takes no amount. Take it out.")
        return Boon(entry.do, entry.amount, of)

    def _of_an_event(self, entry: BoonEntry, place: Place) -> Boon:
        if entry.do == "event":
            self._faults.add(place / "do", "one event leads to another by `then` or `later`.")
            return Boon("sand", 0)
        return self._one(entry, place)

    def _cost(self, entry: BoonEntry, place: Place) -> Boon:
        is_loss = entry.do in _COUNTERS and entry.amount < 0
        if not (is_loss or entry.do in ("lose_card", "lose_charm")):
            fix = f"Use lose_card, lose_charm, or an amount below 0 of: {', '.join(_COUNTERS)}."
            self._faults.add(place, f"is not something to pay. {fix}")
        return self._one(entry, place)
