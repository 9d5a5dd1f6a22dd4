"""The chapter of monsters. One that has not been met is a shadow, and a word on where to look."""

from collections import Counter

from pygame import FRect

from game.content.fortress.catalogue import Catalogue
from game.ecs.components import Hotspot
from game.rules.fortress import wording
from game.rules.fortress.ability_text import move_text
from game.rules.fortress.cards import Monster
from game.rules.phrases import count, listed
from game.scenes.fortress import cards as tips
from game.scenes.fortress.arena_pieces import fighter
from game.scenes.fortress.chronicle import pictures
from game.scenes.fortress.chronicle.chapter import Chapter
from game.scenes.screen import Screen
from game.storage.chronicle import Chronicle
from game.ui import widgets
from game.ui.art import portrait
from game.ui.markup import ICON
from game.ui.picture import Picture

_FIGURE = 176


class Bestiary(Chapter[Monster]):
    """Every monster, then the champions."""

    title, icon, tone = "Bestiary", "claw", "red"
    columns, rows = 5, 5

    def __init__(self, chronicle: Chronicle, cards: Catalogue) -> None:
        self._met, self._cards = chronicle.monsters, cards
        foes = [*cards.monsters.values(), *cards.bosses.values()]
        self.entries = sorted(foes, key=lambda foe: bool(foe.moves))
        self.tally = f"{sum(foe.id in self._met for foe in foes)}/{len(foes)}"
        self._slain = Counter(key for run in chronicle.runs for key in run.slain)
        self._fell_to = Counter(key for run in chronicle.runs for key in run.fell_to)

    @property
    def first(self) -> int:
        return next((i for i, foe in enumerate(self.entries) if foe.id in self._met), 0)

    def thumbnail(self, entry: Monster, w: float, h: float) -> tuple[Picture, str]:
        if entry.id not in self._met:
            return pictures.shadow(entry.id, h - 6), ""
        stamp = "tick" if self._slain[entry.id] else "skull" * bool(self._fell_to[entry.id])
        return portrait(f"fortress/{entry.id}", h - 6), stamp

    def show_entry(self, screen: Screen, entry: Monster, area: FRect) -> None:
        show, foe, is_met = screen.stage.show, entry, entry.id in self._met
        figure = fighter(foe.id, _FIGURE) if is_met else pictures.shadow(foe.id, _FIGURE)
        show(
            "figure", figure, (area.left + _FIGURE / 2, area.top + _FIGURE / 2), 3, lift=3 * is_met
        )
        words = (
            (foe.name, widgets.quoted(foe.flavour), self._score(foe))
            if is_met
            else ("Not yet met", "", self._haunts(foe))
        )
        left = area.left + _FIGURE + 16
        caption = pictures.caption(*words, area.right - left, _FIGURE)
        show("caption", caption, (left, area.top + _FIGURE / 2), 3, anchor="midleft", roomy=True)
        if is_met:
            top, lines = area.top + _FIGURE + 12, "\n".join(self._lines(foe))
            rules = pictures.passage(tips.KEYWORDS.marked(lines), area.w, area.bottom - top, 20)
            notes = tips.glosses(None, foe, *foe.kinds, *foe.moves)
            tip = tips.KEYWORDS.tip(foe.name, self._haunts(foe), *notes, also=lines)
            hot = Hotspot(tip=tip, rise=0)
            show("rules", rules, (area.left, top), 3, anchor="topleft", hot=hot, roomy=True)

    def _lines(self, foe: Monster) -> list[str]:
        figures = " ".join([f"Life {foe.life}.", *wording.monster_figures(foe)])
        moves = [f"{ICON[move.icon]} {move.name}: {move_text(move)}" for move in foe.moves]
        lines = [figures, *wording.monster_rules(foe), *moves]
        return lines if moves else [*lines, self._haunts(foe)]

    def _score(self, foe: Monster) -> str:
        slain, fell = self._slain[foe.id], self._fell_to[foe.id]
        lines = [f"{ICON.attack} Slain: {slain}"] * bool(slain)
        lines += [f"{ICON.skull} Has ended {count(fell, 'career')}"] * bool(fell)
        return "\n".join(lines) or "Not yet slain in a finished run."

    def _haunts(self, foe: Monster) -> str:
        cards = self._cards
        if foe.id in cards.bosses:
            return f"A boss. Its clues are {listed(kind.name for kind in foe.kinds)}."
        themes = cards.themes.values()
        if dens := [theme.name for theme in themes if theme.miniboss == foe.id]:
            return f"Holds the den of {listed(dens, 'or')}."
        if homes := [theme.name for theme in themes if foe.id in theme.encounters]:
            return f"Found in {listed(homes) if len(homes) < 4 else 'most regions'}."
        if any(foe.id in each.horrors for each in cards.formats.values()):
            return "A Horror. It comes for those who linger."
        if any(foe.id in each.rares for each in cards.formats.values()):
            return "Rare, and worth the finding. Follow strange tracks."
        return "Seldom seen, and never where it is looked for."
