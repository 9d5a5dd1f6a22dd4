"""What the Mods screen says of one mod."""

import os
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from game.content.mods.active import Mod
from game.content.mods.folder import WORKSHOP
from game.rules.phrases import count
from game.scenes.mods.letters import letter_notes
from game.storage.mods import Installed
from game.ui.markup import ICON
from game.ui.palette import CREAM, GILT, LEGAL, MUTED, WARNING
from game.ui.text import Style

BODY = Style(18)
_COUNTED_AS = {
    "deck": "deck", "map": "map", "rival": "rival", "delve": "delve", "theme": "region",
    "monster": "monster", "boss": "monster", "house_rule": "house rule", "event": "event",
    "charm": "charm",
}  # fmt: skip


class Passage(NamedTuple):
    words: str
    style: Style = BODY


def standing(each: Installed) -> Passage:
    """In a few words, for the list."""
    faults, notes = _some(len(each.mod.faults), "error"), _some(len(_notes(each.mod)), "note")
    if not each.on:
        return Passage(f"Off, {faults}" if faults else "Off", Style(17, MUTED))
    if faults:
        return Passage(f"{ICON.cross} Left out: {faults}", Style(17, WARNING))
    return Passage(f"{ICON.tick} In play" + f", {notes}" * bool(notes), Style(17, LEGAL))


def passages(each: Installed) -> list[Passage]:
    mod, kind = each.mod, "File" if each.mod.archive else "Folder"
    where = f"Named with --mod: {each.path}" if each.guest else f"{kind}: {each.path.name}"
    found = [Passage(mod.about)] * bool(mod.about)
    found.append(Passage(f"{where}. {_contents(mod)}", Style(17, MUTED)))
    if each.path.name == WORKSHOP and not each.guest:
        found.append(Passage("To change a card or its picture: Card workshop, then My cards."))
    for title, lines, colour in (
        (f"{ICON.cross} Errors. Mend them, then press Reload.", mod.faults, WARNING),
        (f"{ICON.bell} Notes", _notes(mod), GILT),
    ):
        found += [Passage(title, Style(19, colour, "bold"))] * bool(lines)
        found += [Passage(shortened(line, mod), Style(18, CREAM)) for line in lines]
    return found


def _notes(mod: Mod) -> tuple[str, ...]:
    return (*mod.notes, *letter_notes(mod.fields))


def _contents(mod: Mod) -> str:
    kinds = Counter(
        _COUNTED_AS.get(entry.section, "story part" if entry.game == "campaign" else "card")
        for entry in mod.entries
    )
    kinds["picture"] = len(set(mod.portraits.values()))
    listed = ", ".join(count(n, kind) for kind, n in kinds.most_common() if n)
    return listed and f"It holds {listed}."


def _some(number: int, thing: str) -> str:
    return count(number, thing) if number else ""


def shortened(line: str, mod: Mod | Path) -> str:
    """Paths start at the mod's folder, or inside its zip."""
    for folder in (mod.folder, mod.source) if isinstance(mod, Mod) else (mod,):
        line = line.replace(f"{folder}{os.sep}", "").replace(str(folder), folder.name)
    return line
