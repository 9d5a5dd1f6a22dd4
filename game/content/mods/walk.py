"""Lists the files in a mod's folder."""

import os
import re
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from stat import S_ISREG

from game.content.faults import Faults, Place
from game.content.mods.links import stays_in

MAX_FILES = 20_000
MAX_DEPTH = 16

_LITTER = re.compile(
    r"""\..* | __macosx | thumbs\.db | desktop\.ini | icon\r | ~\$.* | .*~
    | .*\.(bak | tmp | tiled-project | tiled-session)""",
    re.IGNORECASE | re.VERBOSE,
)
_FOR_PEOPLE = re.compile(
    r"""(read.?me | licen[cs]e | copying | credits | changelog | notes) (\.(txt|rtf|pdf|html))?
    | .*\.md""",
    re.IGNORECASE | re.VERBOSE,
)


def is_litter(path: Path) -> bool:
    """Left by a system or an editor."""
    return bool(_LITTER.fullmatch(path.name))


def is_for_people(path: Path) -> bool:
    return bool(_FOR_PEOPLE.fullmatch(path.name))


def is_stray(path: Path) -> bool:
    return is_litter(path) or is_for_people(path)


def legible(name: str) -> str:
    """An old archive may give a file a name that is not text, and that no save could hold."""
    return name.encode(errors="replace").decode()


def neighbours_of(folder: Path) -> list[Path]:
    """All the mods that are installed with this one, if it is in a mods/."""
    parent = folder.absolute().parent
    with suppress(OSError):
        if parent.name == "mods":
            return sorted(path for path in parent.iterdir() if not is_stray(path))
    return []


def whole_mod(folder: Path, manifest: str) -> Path | None:
    """The mod of which this is only a subfolder, going by the nearest file of that name."""
    here = Path(os.path.abspath(folder))  # noqa: PTH100 - `resolve` would leave a linked folder
    for each in (here, *here.parents)[:MAX_DEPTH]:
        if os.path.isfile(each / manifest) or each.parent.name == "mods":  # noqa: PTH113
            return None if each == here else each
    return None


def files_in(
    folder: Path, faults: Faults, skipping: Callable[[Path], bool] = is_stray
) -> list[Path]:
    """The shallowest first, then by name. `folder` must be resolved."""
    found: list[Path] = []
    waiting, seen = deque([folder]), 0
    while waiting:
        here = waiting.popleft()
        try:
            paths = [path for path in here.iterdir() if not skipping(path)]
            if (seen := seen + len(paths)) > MAX_FILES:
                faults.add(Place(folder), f"holds over {MAX_FILES} files. Split it into mods.")
                return []
            for path in sorted(paths, key=lambda path: (path.name.casefold(), path.name)):
                if fault := _fault(folder, path):
                    faults.add(Place(path), fault)
                elif path.is_file():
                    found.append(path)
                elif path.resolve() == path:  # a linked folder is reached by its own name
                    waiting.append(path)
        except OSError as error:
            faults.add(Place(here), f"cannot be read: {error.strerror}.")
    return found


def _fault(folder: Path, path: Path) -> str:
    is_plain_file = S_ISREG(path.lstat().st_mode)  # in a folder that has been judged already
    if not (is_plain_file or stays_in(folder, path)):
        return "is a link that leads outside the mod. Put a copy of the file in its place."
    if not (is_plain_file or path.is_file() or path.is_dir()):
        return "is neither a file nor a folder. Remove it."
    if legible(path.name) != path.name:
        return "has a name in an old encoding. Rename it."
    if len(path.parts) - len(folder.parts) > MAX_DEPTH:
        return f"is over {MAX_DEPTH} folders deep. Move it up."
    return ""
