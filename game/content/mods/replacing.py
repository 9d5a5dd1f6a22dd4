"""Says whatever a mod replaces: the game's own, or an earlier mod's."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from game.content.faults import Place
from game.content.files import art_name, read_data_file
from game.content.mods.active import Entry, Mod
from game.content.registry import LESSONS
from game.paths import ASSETS, DATA, MAPS


def replaced(mod: Mod, beneath: Sequence[Mod]) -> Iterator[str]:
    """A note for each thing."""
    own_art = {art_name(*entry) for entry in mod.entries}
    for entry, file in mod.entries.items():
        if (fields := built_in_entries(entry.game).get(entry)) is not None:
            name, is_map = fields.get("name", entry.section), entry.section == "map"
            place = Place(file) if is_map else Place(file) / entry.section / entry.id
            fix = "rename the file" if is_map else "give yours another id"
            yield f"{place}: replaces the game's own {name}. To have both, {fix}."
    for art, file in mod.portraits.items():
        if art not in own_art and (ASSETS / f"{art}.svg").is_file():
            yield f"{file}: replaces the game's own picture {art}."
    for other in beneath:
        both = [f"The {e.game} {e.section} {e.id!r}" for e in mod.entries if e in other.entries]
        both += [f"The picture {art}" for art in mod.portraits if art in other.portraits]
        for what in both:
            yield f"{what} is also set by {other.name}. This mod is later, and wins."


@cache
def built_in_entries(game: str) -> Mapping[Entry, Mapping[str, Any]]:
    """The fields of each of a game's own entries, as its files have them. A map has none."""
    entries: dict[Entry, Mapping[str, Any]] = {
        Entry(game, "map", path.stem): {} for path in (MAPS / game).glob("*.tmx")
    }
    for path in () if game == LESSONS else sorted((DATA / game).glob("*.toml")):
        for section, table in read_data_file(path).sections.items():
            entries |= {Entry(game, section, key): raw for key, raw in table.items()}
    return entries
