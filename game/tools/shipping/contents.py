"""What goes into the built folder, and what stays out."""

import sys
import tomllib
from collections.abc import Iterable
from importlib.metadata import packages_distributions, requires
from pathlib import Path, PurePath
from typing import Any

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

NAME = "crystal-and-bone"
ROOT = Path(__file__).resolve().parents[3]

REPLACEABLE = ("pygame", "pytmx")
"""They are under the LGPL, so they stay as source files that a player can change."""

_FOR_DEVELOPERS = [
    ROOT / "game" / "tools" / name
    for name in ("figures", "portable_floats.py", "shipping", "synth")
]
_UNUSED_MODULES = (
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk", "_hashlib", "_ssl"),
    *("_uuid", "_zstd"),
    *("bz2", "curses", "lzma", "pydoc", "readline", "sqlite3", "ssl", "tkinter", "unittest"),
)
"""Libraries import these only on paths that the game never takes, or do without them."""
_UNUSED_FILES = ("freesansbold.ttf", "libgcc_s.so", "libstdc++.so")
"""pygame's own font, and two libraries whose older copies would break a newer desktop's drivers."""
_PART_OF_WINDOWS = ("api-ms-win-", "ucrtbase.dll")
"""Windows 10 and later use their own, even when a program brings a copy."""


def project() -> dict[str, Any]:
    return tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def programs(system: str) -> dict[str, bool]:
    """Each program's name, and whether it has a console. On Windows it cannot be optional."""
    return {"Crystal and Bone": False, NAME: True} if system == "win32" else {NAME: True}


def modules() -> list[str]:
    """All of the game's, since registries import by name, which PyInstaller cannot follow."""
    files = (path for path in _package_files() if path.suffix == ".py" and path.stem != "__main__")
    return [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in files]


def data() -> list[tuple[str, str]]:
    """What the wheel carries besides code: each source, and the folder that it goes to."""
    folders = project()["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    loose = {path: path.parent for path in _package_files() if path.suffix != ".py"}
    return [(str(ROOT / source), str(target)) for source, target in (folders | loose).items()]


def left_out() -> list[str]:
    """Every installed package that playing does not need, so that any environment will do."""
    needed = _with_requirements(project()["project"]["dependencies"]) | {NAME}
    spare = (
        module
        for module, owners in packages_distributions().items()
        if needed.isdisjoint(map(canonicalize_name, owners))
        and module not in sys.stdlib_module_names
    )
    return [*sorted(filter(str.isidentifier, spare)), *_UNUSED_MODULES]


def is_wanted(bundled: str) -> bool:
    return not PurePath(bundled).name.lower().startswith(_UNUSED_FILES + _PART_OF_WINDOWS)


def _package_files() -> list[Path]:
    return [
        path.relative_to(ROOT)
        for path in sorted((ROOT / "game").rglob("*"))
        if path.is_file()
        and "__pycache__" not in path.parts
        and not any(map(path.is_relative_to, _FOR_DEVELOPERS))
    ]


def _with_requirements(lines: Iterable[str]) -> set[str]:
    names: set[str] = set()
    for need in map(Requirement, lines):
        if not need.marker or need.marker.evaluate({"extra": ""}):
            names |= {canonicalize_name(need.name), *_with_requirements(requires(need.name) or ())}
    return names
