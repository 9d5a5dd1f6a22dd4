"""A game's keywords on the screen: underlined in text, and explained on request."""

from dataclasses import dataclass
from functools import lru_cache

from game.content.glossary import glossary
from game.ecs.components import Hotspot
from game.ui.markup import FLAVOUR
from game.ui.picture import Picture
from game.ui.text import marked
from game.ui.tips import Term, Tip


@dataclass(frozen=True)
class Keywords:
    """Marks one game's keywords in text, and makes tips that know them."""

    game: str

    def marked(self, words: str) -> str:
        return _marked(self.game, words)

    def hotspot(self, *texts: str) -> Hotspot | None:
        """For a prompt, whose only tip is what its keywords mean."""
        notes = tuple(f"{term.name}: {term.means}" for term in _terms(self.game, texts))
        return Hotspot(tip=Tip("Keywords", notes), rise=0) if notes else None

    def tip(self, title: str, *notes: str, also: str = "", picture: Picture | None = None) -> Tip:
        """It can explain the keywords in its notes, and those in `also`."""
        rules = tuple(note for note in notes if not note.endswith(FLAVOUR))
        shown = tuple(self.marked(note) if note in rules else note for note in notes if note)
        return Tip(title, shown, picture, _terms(self.game, (*rules, also)))


@lru_cache(maxsize=1024)
def _marked(game: str, words: str) -> str:
    return marked(words, glossary(game).pattern)


@lru_cache(maxsize=1024)
def _terms(game: str, texts: tuple[str, ...]) -> tuple[Term, ...]:
    return tuple(Term(each.name, each.means, each.rule) for each in glossary(game).found_in(*texts))
