"""Traces each bundled file to its maker, and copies that maker's licence."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from functools import cache
from importlib.metadata import Distribution, distributions
from itertools import count
from pathlib import Path
from platform import python_version
from typing import NamedTuple

from game.paths import ASSETS
from game.tools.shipping.contents import ROOT

_NOTICES = Path(__file__).with_name("notices")
_FILED_UNDER = {"ogg": "ogg-vorbis", "vorbis": "ogg-vorbis", "sharpyuv": "webp"}
_BUILT_INTO = {
    "sdl2_ttf": ("freetype", "harfbuzz", "zlib"),
    "png": ("zlib",),
    "transform.cp": ("sdl_gfx",),
}
"""The code inside a binary of pygame's, by the start of the binary's name."""
_LICENCE_FILE = re.compile(
    r"[/\\](licen[cs]e|copying|notice|lgpl)[^/\\]*(?<!\.py)(?<!\.pyc)$|-info[/\\]licenses[/\\]",
    re.I,
)
_SHARED_LIBRARY = re.compile(r"lib.+\.so[.\d]*|.+\.(dll|dylib)", re.I)
_COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.-]*\w")
_PYTHON = re.compile(r"(lib)?python3[\d.t]*\.(dll|dylib|so[.\d]*)", re.I)
_INCORPORATED = re.compile(r"(lib)?(expat|ffi|mpdec|z|zlib1?)[-.].+", re.I)
"""Libraries that some Pythons keep apart, and whose notices are among Python's own."""
_STDLIB = Path(sysconfig.get_path("stdlib")).resolve()
_PREFIX = Path(sys.base_prefix).resolve()


class Work(NamedTuple):
    name: str
    version: str
    texts: tuple[Path, ...]


def write(folder: Path, sources: Iterable[Path]) -> list[Path]:
    """Makes a folder for each work, and an index. Gives the files that have no known licence."""
    found = {source: works_in(source.resolve()) for source in sources}
    works = sorted({work for each in found.values() for work in each if work.texts})
    unknown = [source for source, each in found.items() if not all(work.texts for work in each)]
    for work in works:
        (folder / work.name).mkdir(parents=True, exist_ok=True)
        for text in work.texts:
            shutil.copyfile(text, _free(folder / work.name, text))
    lines = ["Crystal & Bone is built with these works. Each folder here has one's licence.", ""]
    lines += [f"{work.name} {work.version}".strip() for work in works]
    lines += [f"No licence was found for {source.name}." for source in unknown]
    (folder / "index.txt").write_text("\n".join(lines) + "\n", "utf-8")
    return unknown


def works_in(file: Path) -> list[Work]:
    """There are none in a file of our own. A work whose licence is unknown has no texts."""
    if work := _installed().get(os.path.normcase(file)):
        return [work, *_within_pygame(file.name)] if work.name == "pygame-ce" else [work]
    if file.is_relative_to(ASSETS / "fonts"):
        family = re.split(r"[-.]", file.name)[0]
        return [Work(f"fonts/{family}", "", tuple(file.parent.glob(f"{family}-LICENSE*")))]
    if file.name.lower().startswith("vcruntime"):
        return [Work("Microsoft Visual C++ Runtime", "", (_NOTICES / "python" / "vcruntime.txt",))]
    if any(map(file.is_relative_to, (_STDLIB, _PREFIX / "DLLs"))) or _PYTHON.fullmatch(file.name):
        return [_python()]
    if file.is_relative_to(ROOT) and not _SHARED_LIBRARY.fullmatch(file.name):
        return []
    work = _from_debian(file)
    return [_python() if not work.texts and _INCORPORATED.fullmatch(file.name) else work]


@cache
def _installed() -> dict[str, Work]:
    """The maker of each file that pip installed."""
    owners: dict[str, Work] = {}
    for package in distributions():
        site = os.path.realpath(str(package.locate_file("")))
        files = [os.path.normpath(f"{site}/{file}") for file in package.files or ()]
        owners |= dict.fromkeys(map(os.path.normcase, files), _work_of(package, files))
    return owners


def _work_of(package: Distribution, files: list[str]) -> Work:
    """Those in its metadata are its own. Others may be for parts that are not bundled."""
    texts = [Path(file) for file in files if _LICENCE_FILE.search(file)]
    declared = [file for file in texts if any(part.endswith(".dist-info") for part in file.parts)]
    if package.name == "resvg_py":  # its own licence leaves out the Rust crates that it is made of
        declared += [Path(file) for file in files if file.endswith(".cyclonedx.json")]
        declared += sorted((_NOTICES / "resvg").iterdir())
    return Work(package.name, package.version, tuple(declared or texts))


def _within_pygame(name: str) -> list[Work]:
    bare = name.lower().removeprefix("lib")
    built_in = (
        each for start, works in _BUILT_INTO.items() if bare.startswith(start) for each in works
    )
    carried = [name] if _SHARED_LIBRARY.fullmatch(name) else []
    return [_carried_by_pygame(each) for each in (*carried, *built_in)]


def _carried_by_pygame(library: str) -> Work:
    """By the longest name that starts the library's, so SDL2_image is not taken for SDL2."""
    notices = {path.stem.lower(): path for path in _NOTICES.glob("*.txt")}
    notices |= {name: notices[other] for name, other in _FILED_UNDER.items()}
    bare = library.lower().removeprefix("lib")
    if name := max(filter(bare.startswith, notices), key=len, default=""):
        return Work(f"pygame-ce/{notices[name].stem}", "", (notices[name],))
    return Work(library, "", ())


def _python() -> Work:
    places = (_STDLIB / "LICENSE.txt", _PREFIX / "LICENSE.txt", _PREFIX / "LICENSE_PYTHON.txt")
    own = next(filter(Path.is_file, places), None)
    texts = (own, _NOTICES / "python" / "incorporated-software.txt") if own else ()
    return Work("Python", python_version(), texts)


def _from_debian(file: Path) -> Work:
    """Debian and its kin can say which package a system library came from."""
    if dpkg := shutil.which("dpkg"):
        asked = (dpkg, "--search", f"*/{file.parent.name}/{file.name}")
        package = subprocess.run(asked, capture_output=True, text=True).stdout.partition(":")[0]
        if package and (text := Path("/usr/share/doc", package, "copyright")).is_file():
            cited = sorted(set(_COMMON_LICENCE.findall(text.read_text("utf-8", "replace"))))
            return Work(f"system/{package}", "", (text, *filter(Path.is_file, map(Path, cited))))
    return Work(file.name, "", ())


def _free(folder: Path, text: Path) -> Path:
    """A second LICENSE takes the name of the part that it is for."""
    names = ("-".join(text.parts[-depth:]) for depth in count(1))
    return next(folder / name for name in names if not (folder / name).exists())
