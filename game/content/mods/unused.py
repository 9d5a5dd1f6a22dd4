"""Notes on what a person may have meant for the game, though the game does not read it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from game.content.faults import Place
from game.content.mods.active import Mod
from game.content.mods.pictures import SUFFIXES
from game.content.mods.replacing import built_in_entries
from game.content.shapes import word
from game.errors import nearest
from game.games import SPECS
from game.rules.registry import Registry

if TYPE_CHECKING:
    from game.content.tiled.model import MapNames

USED = (".toml", ".tmx", ".tsx", *SUFFIXES)
_MAP_NAMES: "Registry[MapNames]" = Registry(
    dream="game.content.dream.boards:MAP_NAMES",
    **{game: spec.map_names for game, spec in SPECS.items() if spec.map_names},
)
_FIXES = {
    ".gif .webp .bmp .tif .tiff .heic .avif .psd .xcf .svgz": "Export it as PNG, JPEG or SVG.",
    ".zip .7z .rar .gz .tar": "Unpack it.",
    ".py .lua .js .sh .bat .exe .dll .so": "A mod is data, and runs no code.",
    ".txt .tml .tom .ini .cfg": "If it holds cards, change the end of its name to .toml.",
    ".rtf .doc .docx .odt .pages": "If it holds cards, save it as Plain Text, ending in .toml.",
    ".json .xml .tj": "If it is from Tiled, use File > Save As and choose .tmx, .tsx or .tx.",
    ".tx": "No map uses this template.",
}


def is_misnamed(path: Path) -> bool:
    """As Notepad leaves it: cards.toml.txt."""
    return path.stem.lower().endswith(USED) and path.suffix.lower() == ".txt"


def fix_for_unused(path: Path) -> str:
    suffix = path.suffix.lower()
    if is_misnamed(path):
        return f"Rename it to {path.stem}. Your system may be hiding the {path.suffix}."
    fixes = (fix for suffixes, fix in _FIXES.items() if suffix in suffixes.split())
    return next(fixes, f"The game reads these files: {', '.join(USED)}.")


def unmet_monsters(mod: Mod) -> Iterator[str]:
    """A note for each new monster that nothing else in its mod names."""
    named = Counter(map(word, _strings(list(mod.fields.values()), skipping="name")))
    for entry, file in mod.entries.items():
        is_new_monster = entry.section == "monster" and entry not in built_in_entries(entry.game)
        if is_new_monster and named[entry.id] == 1:
            fix = "To have it met, add it to the encounters of a theme."
            yield f"{Place(file) / entry.section / entry.id}: nothing in this mod uses it. {fix}"


def _strings(value: object, skipping: str) -> Iterator[str]:
    """Every key and text in parsed TOML, but for the values of one key."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from value
        yield from _strings([x for key, x in value.items() if word(key) != skipping], skipping)
    elif isinstance(value, list):
        for each in value:
            yield from _strings(each, skipping)


def unused_in_map(path: Path, game: str) -> list[str]:
    """Layers and properties that are allowed, as the map-maker's own, but change nothing.

    Also objects that do not count as they look: labels, and those that are hidden.
    """
    from game.content.tiled.source import read_xml  # pytmx is slow to import

    root, known = read_xml(path, "map"), _MAP_NAMES[game]
    layers = (*root.iter("layer"), *_object_layers(root))
    shown = [layer for layer in layers if layer.get("visible") != "0" or _is_shifted(layer)]
    notes = list(_unknown("layer", shown, known.layers))
    for holder, names in (("", known.of_map), (".//object/", known.of_objects)):
        if names:
            notes += _unknown("property", root.iterfind(f"{holder}properties/property"), names)
    for layer in _object_layers(root):
        if word(layer.get("name", "")) in known.layers:
            notes += _deceptive(layer)
    return [f"{path}: {note}" for note in notes]


def _is_shifted(layer: Element) -> bool:
    return {layer.get("offsetx", "0"), layer.get("offsety", "0")} != {"0"}


def _deceptive(layer: Element) -> Iterator[str]:
    from game.content.tiled.source import class_of

    for node in layer.iterfind("object"):
        place = f"layer {layer.get('name')!r}, object {node.get('id', '?')}"
        if node.find("text") is not None and not class_of(node) and node.find("properties") is None:
            yield f"{place}: is a label, and is not used."
        elif node.get("visible") == "0":
            yield f"{place}: is hidden, but still counts. To be rid of it, delete it."


def _object_layers(root: Element) -> Iterator[Element]:
    """Not a tile's collision shapes, which have the same tag."""
    for group in (root, *root.iter("group")):
        yield from group.iterfind("objectgroup")


def _unknown(what: str, nodes: Iterable[Element], known: tuple[str, ...]) -> Iterator[str]:
    for name in dict.fromkeys(node.get("name", "") for node in nodes):
        if word(name) not in known:
            near = nearest(name, known)
            fix = f"Did you mean {near!r}?" if near else f"The game reads: {', '.join(known)}."
            yield f"{what} {name!r}: is not used. {fix}"
