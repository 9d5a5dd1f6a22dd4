"""Works out whose picture each of a mod's picture files is."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path, PureWindowsPath
from typing import Any

from game.content.faults import Faults, Place
from game.content.files import art_name, read_data_file
from game.content.mods.active import Entry, Mod
from game.content.mods.links import inside, leads_outside
from game.content.mods.pictures import SUFFIXES
from game.content.shapes import slug, word
from game.errors import nearest
from game.games import SPECS
from game.paths import ASSETS, DATA

_DRAWINGS = ("portraits/*/*.svg", "gear/*.svg", "events/*/*.svg", "barriers/*.svg")
# In "art\newt.png", TOML reads a new line.
_UNESCAPED = str.maketrans({"\b": "/b", "\f": "/f", "\n": "/n", "\r": "/r", "\t": "/t"})


class PortraitMatcher:
    """Fills `found` with a file for each name in assets/ that a mod adds or replaces."""

    def __init__(
        self,
        folder: Path,
        pictures: Sequence[Path],
        faults: Faults,
        notes: Faults,
        *,
        expected: bool,
    ) -> None:
        """If pictures are `expected`, an entry with none gets a note."""
        self.found: dict[str, Path] = {}
        self._folder, self._faults, self._notes = folder, faults, notes
        self._pictures, self._expected = pictures, expected
        self._by_name: dict[str, list[Path]] = defaultdict(list)
        for path in pictures:
            self._by_name[_name(path.name)].append(path)
        drawings = (path for pattern in _DRAWINGS for path in ASSETS.glob(pattern))
        self._built_in = {
            path.relative_to(ASSETS).with_suffix("").as_posix(): path for path in sorted(drawings)
        }
        self._built_in_by_name: dict[str, list[str]] = defaultdict(list)
        for art in self._built_in:
            self._built_in_by_name[_name(art)].append(art)
        self._groups = {_group(art) for art in self._built_in}

    def match_entry(self, entry: Entry, raw: Mapping[str, Any], place: Place) -> None:
        """One of the mod's own entries: by its `portrait`, or else by its id or its name."""
        if not (art := art_name(*entry)):
            return
        fields = {word(key): value for key, value in raw.items()}
        if isinstance(look := fields.get("barrier_look"), str):
            barrier = f"barriers/{word(look)}"
            if path := self._own(look, barrier):
                self.found[barrier] = path
        asked = fields.get("portrait", "")
        if not isinstance(asked, str):
            self._faults.add(place / "portrait", f"found {asked!r}. Use text in quotes.")
        elif asked.strip():
            self._match_named(art, asked.strip().translate(_UNESCAPED), place / "portrait")
        elif path := self._own(entry.id, art) or self._own(str(fields.get("name", "")), art):
            self.found[art] = path
        elif self._expected and art not in self._built_in and "picture" not in fields:
            fix = f"Add {entry.id}.png, .jpg or .svg."
            self._notes.add(place, f"has no picture, so a stand-in is shown. {fix}")

    def match_the_rest(self, beneath: Iterable[Mod]) -> None:
        """A picture that no entry took replaces the game's, or an earlier mod's, of its name."""
        taken = set(self.found.values())
        if taken.issuperset(self._pictures):
            return
        entries = (*_built_in_rivals(), *(entry for mod in beneath for entry in mod.entries))
        known = [*self._built_in, *filter(None, (art_name(*entry) for entry in entries))]
        for art in known:
            if (path := self._own(art, art)) and path not in taken:
                self.found.setdefault(art, path)
        used = set(self.found.values())
        names = {_name(art) for art in (*known, *self.found)}
        for path in (path for path in self._pictures if path not in used):
            name = _name(path.name)
            fix = _near(name, names) or "Name it after a card's id, or name it in a `portrait`."
            if name in names:
                fix = "Another file has its name, or it is in another game's folder."
            self._notes.add(Place(path), f"is nobody's picture, so it is not used. {fix}")

    def _match_named(self, art: str, asked: str, place: Place) -> None:
        exact = inside(self._folder, place.file, asked)
        if exact is None:
            self._faults.add(place, leads_outside(asked))
            return
        spelled = (exact, self._folder / asked.replace("\\", "/"))
        own = next((path for path in spelled if path in self._by_name.get(_name(asked), ())), None)
        if path := own or self._own(asked, None) or self._borrowed(asked, art):
            self.found[art] = path
        else:
            names = {*self._by_name, *self._built_in_by_name}
            fix = _near(_name(asked), names) or "Put the picture in the mod's folder."
            self._notes.add(place, f"no picture is called {asked!r}, so a stand-in is shown. {fix}")

    def _own(self, name: str, art: str | None) -> Path | None:
        """A folder named after a game keeps its pictures to that game, and is preferred."""
        paths = self._by_name.get(_name(name), [])
        if art is None:
            return next(iter(paths), None)
        homes = {_group(art), *(game for game, spec in SPECS.items() if _group(art) in spec.art)}
        anywhere = _group(art) == "rivals"  # a rival is often kept beside their game's cards
        fitting = [path for path in paths if homes & self._groups_of(path)]
        fitting += [path for path in paths if anywhere or not self._groups_of(path)]
        return next(iter(fitting), None)

    def _groups_of(self, path: Path) -> set[str]:
        return self._groups & set(map(word, path.parts[len(self._folder.parts) : -1]))

    def _borrowed(self, asked: str, art: str) -> Path | None:
        """The game's own drawing, such as "crystal/goose" or "goose"."""
        group = word(PureWindowsPath(asked).parent.name) or _group(art)
        alike = self._built_in_by_name.get(_name(asked), ())
        best = min(alike, key=lambda other: _group(other) != group, default="")
        return self._built_in.get(best)


def _name(link: str) -> str:
    """
    >>> _name("art/Moth-Knight.PNG"), _name("moth knight.png.jpg")
    ('moth_knight', 'moth_knight')
    """
    name = link.replace("\\", "/").rpartition("/")[2].lower()
    while name.endswith(SUFFIXES):  # Windows hides the first, so people type another
        name = name.rpartition(".")[0]
    return slug(name) or word(name)


def _group(art: str) -> str:
    return art.split("/")[-2]


def _near(name: str, names: Iterable[str]) -> str:
    near = nearest(name, names)
    return f"Did you mean {near!r}?" if near else ""


def _built_in_rivals() -> Iterator[Entry]:
    for path in sorted((DATA / "campaign").glob("*.toml")):
        for section, table in read_data_file(path).sections.items():
            yield from (Entry("campaign", section, key) for key in table)
