"""The chapters made of finished runs: their history, and the ladder of danger."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ecs.components import Hotspot
from game.rules.phrases import count, listed
from game.scenes.fortress.chronicle import pictures
from game.scenes.fortress.chronicle.chapter import Chapter, show_story
from game.scenes.fortress.chronicle.danger import LENGTHS, ladder
from game.scenes.screen import Screen
from game.storage.chronicle import Chronicle, Run
from game.ui import tips, widgets
from game.ui.art import icon, portrait
from game.ui.markup import ICON
from game.ui.palette import FADED_INK
from game.ui.picture import Picture
from game.ui.text import fitted

SetOut = Callable[[str, int], None]
"""Is given a length and a level of danger."""
_PLAIN = ("The plain game", "No house rules. It is dangerous enough to be going on with.")
_MOST_FACES = 12


def _terms(run: Run) -> str:
    rules = "house rules" if run.danger is None else f"Danger {run.danger}" * bool(run.danger)
    return ", ".join(filter(None, (LENGTHS.get(run.length, run.length), rules)))


class History(Chapter[Run]):
    """Finished runs, the latest first, each with its story."""

    title, icon, tone = "Runs", "log", "teal"
    empty = "Nobody has come back yet, or failed to. Each run that you finish is told here."

    def __init__(self, chronicle: Chronicle) -> None:
        self.entries = chronicle.runs[::-1]
        self.tally = f"{sum(run.won for run in self.entries)} won of {len(self.entries)}"

    def thumbnail(self, entry: Run, w: float, h: float) -> tuple[Picture, str]:
        face = portrait(f"fortress/{entry.heroes[0].id}", h - 6)
        words = f"{entry.day.isoformat()}. {_terms(entry)}. {count(entry.rounds, 'round')}."
        names = listed(hero.name for hero in entry.heroes)
        return pictures.row(face, names, words, w, h), "star" if entry.won else "skull"

    def show_entry(self, screen: Screen, entry: Run, area: FRect) -> None:
        words = f"{'Victory' if entry.won else 'Defeat'} in {entry.board}"
        title = fitted(words, area.w, 26, pictures.RED)
        screen.stage.show("caption", title, (area.centerx, area.top + 20), 3, roomy=True)
        show_story(
            screen, entry.story, FRect(area.left - 20, area.top + 48, area.w + 20, area.h - 48)
        )


class Ladder(Chapter[int]):
    """The levels of danger, who has beaten each, and a way to set out on one that is open."""

    title, icon, tone = "Danger", "skull", "violet"
    rows = 6

    def __init__(self, chronicle: Chronicle, set_out: SetOut | None) -> None:
        self._chronicle, self._set_out = chronicle, set_out
        self._levels = [_PLAIN, *((rule.name, rule.text) for rule in ladder())]
        self.entries, top = range(len(self._levels)), len(self._levels) - 1
        self._open = {length: chronicle.open_danger(length) for length in LENGTHS}
        self._highest = min(top + 1, max(self._open.values()))
        self.tally = f"{max(0, self._highest - 1)}/{top}"

    @property
    def first(self) -> int:
        return min(self._highest, self.entries[-1])

    def thumbnail(self, entry: int, w: float, h: float) -> tuple[Picture, str]:
        states = (f"{name}: {self._state(length, entry)}." for length, name in LENGTHS.items())
        face = icon("lock" if entry > self._highest else "skull" if entry else "lantern", 48)
        is_beaten = all(self._chronicle.wins_at(length, entry) for length in LENGTHS)
        return pictures.row(
            face, self._levels[entry][0], " ".join(states), w, h
        ), "star" * is_beaten

    def _state(self, length: str, level: int) -> str:
        if self._chronicle.wins_at(length, level):
            return "won"
        return "open" if level <= self._open[length] else "locked"

    def show_entry(self, screen: Screen, entry: int, area: FRect) -> None:
        name, text = self._levels[entry]
        rules = "\n".join(f"{ICON.skull} {each}" for _, each in self._levels[1 : entry + 1])
        words = (
            fitted(name, area.w, 28, pictures.RED),
            pictures.passage(rules or text, area.w, 280, 20),
        )
        screen.stage.show(
            "caption", widgets.column(words), area.topleft, 3, anchor="topleft", roomy=True
        )
        for index, length in enumerate(LENGTHS):
            place = FRect(area.left, area.top + 340 + 104 * index, area.w, 100)
            self._show_length(screen, length, entry, place)

    def _show_length(self, screen: Screen, length: str, level: int, area: FRect) -> None:
        show, is_open = screen.stage.show, level <= self._open[length]
        why = "Set out from free play."
        if not is_open:
            why = f"First win a {LENGTHS[length].lower()} at the level before, with no other rule."
        press = partial(self._set_out, length, level) if self._set_out and is_open else None
        words = f"{ICON.lock} " * (not is_open) + LENGTHS[length]
        at = (area.left + 100, area.centery)
        screen.button(("set out", length), words, at, press, size=(200, 56), why=why)
        wins = self._chronicle.wins_at(length, level)
        victors = {hero.id: hero.name for run in wins for hero in run.heroes if hero.alive}
        if not victors:
            none = fitted("Nobody has won this yet.", area.w - 220, 18, FADED_INK, face="text")
            show(("none", length), none, (area.left + 220, area.centery), 3, anchor="midleft")
            return
        faces = tuple(portrait(f"fortress/{key}", 48) for key in victors)[:_MOST_FACES]
        rows = tuple(widgets.row(faces[i : i + 6], 1) for i in range(0, len(faces), 6))
        hot = Hotspot(tip=tips.tip("Won by", f"{listed(victors.values())}."), rise=0)
        at = (area.left + 220, area.centery)
        show(("victors", length), widgets.column(rows), at, 3, anchor="midleft", hot=hot)
