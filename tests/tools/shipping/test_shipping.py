"""The build's choices. The build itself takes too long to run here."""

import json
import os
import shutil
import tarfile
import zipfile
from importlib.metadata import files, version
from importlib.util import find_spec
from pathlib import Path

import msgspec
import pytest
from PIL import Image

from game import paths
from game.ai.engine.network import WEIGHTS
from game.rules.registry import GAMES
from game.scenes.registry import GAME_SCREENS
from game.tools.shipping import contents, extras, licences


def test_the_modules_that_are_imported_by_name_go_in():
    named = {
        name.partition(":")[0] for each in (GAMES, GAME_SCREENS) for name in each._names.values()
    }
    modules = contents.modules()
    assert named <= set(modules)
    tools = {name.split(".")[2] for name in modules if name.startswith("game.tools.")}
    assert "bench" in tools
    assert tools.isdisjoint({"figures", "portable_floats", "shipping", "synth"})


def test_every_shipped_file_goes_where_the_game_will_look():
    targets = {Path(source): Path(target) for source, target in contents.data()}
    assert targets[WEIGHTS / "crystal.json"] == Path("game/ai/engine/weights")
    for folder in (paths.ASSETS, paths.DATA, paths.MAPS, paths.RULEBOOKS, paths.EXAMPLE_MOD.parent):
        assert targets[folder] == "game/bundled" / folder.relative_to(contents.ROOT)


def test_only_what_playing_needs_goes_in():
    left_out = set(contents.left_out())
    assert {"pyspiel", "pytest", "mypy", "pypdf"} <= left_out
    assert (
        not {"game", "numpy", "pygame", "PIL", "reportlab", "charset_normalizer", "esper"}
        & left_out
    )


def test_windows_gets_a_program_with_no_console_and_one_for_commands(tmp_path):
    assert list(contents.programs("win32").values()) == [False, True]
    extras.write_read_me(tmp_path, "win32")
    assert 'open "Crystal and Bone"' in (tmp_path / "Read me.txt").read_text("utf-8")


def test_the_icon_is_a_drawing_with_clear_corners(tmp_path):
    with Image.open(extras.write_icon(tmp_path)) as icon:
        assert icon.size == (256, 256)
        assert (icon.getpixel((0, 0))[3], icon.getpixel((128, 128))[3]) == (0, 255)


def test_each_file_brings_its_makers_licence_and_a_stranger_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    stranger, folder = tmp_path / "libstranger.so", tmp_path / "licences"
    fonts = list((paths.ASSETS / "fonts").glob("*.ttf"))
    sources = [Path(msgspec.__file__), Path(os.__file__), contents.ROOT / "main.py", stranger]
    assert licences.write(folder, sources + fonts) == [stranger]

    def text(name):
        return "".join(file.read_text("utf-8") for file in (folder / name).iterdir())

    assert "Redistribution and use" in text("msgspec")
    assert "PYTHON SOFTWARE FOUNDATION" in text("Python")
    families = ("BarlowSemiCondensed", "Fraunces", "NotoSans", "NotoSansSymbols", "Vollkorn")
    assert all("Open Font License" in text(f"fonts/{family}") for family in families)
    assert (folder / "index.txt").read_text("utf-8").splitlines()[3:] == [
        *(f"fonts/{family}" for family in families),
        f"msgspec {version('msgspec')}",
        "No licence was found for libstranger.so.",
    ]


def test_the_svg_renderer_brings_the_licences_of_its_parts():
    (work,) = licences.works_in(Path(find_spec("resvg_py").origin).resolve())
    names = {text.name for text in work.texts}
    assert names >= {"LICENSE", "Apache-2.0.txt", "tiny-skia.txt", "resvg_py.cyclonedx.json"}
    assert "resvg_py" not in contents.left_out()
    (crates,) = (json.loads(text.read_bytes()) for text in work.texts if text.suffix == ".json")
    others = [c["name"] for c in crates["components"] if "Apache-2.0" not in str(c["licenses"])]
    assert {f"{name.removesuffix('-path')}.txt" for name in others} <= names


def test_numpy_brings_its_licence_and_those_of_its_parts(tmp_path):
    assert licences.write(tmp_path, [Path(find_spec("numpy").origin)]) == []
    texts = {text.name: text.read_text("utf-8") for text in (tmp_path / "numpy").iterdir()}
    assert "NumPy Developers" in texts["LICENSE.txt"]
    # Older versions name their parts in that one file, and newer ones have a file for each.
    assert "dragon4" in " ".join([*texts, *texts.values()]).lower()
    assert len(texts) == max(1, sum("licenses" in file.parts for file in files("numpy")))


def test_every_native_library_in_pygames_wheel_has_a_notice():
    native = [f for f in files("pygame-ce") if ".libs" in f.parts[0] or f.suffix == ".dll"]
    if not native:
        pytest.skip("only the libraries of the Linux and Windows wheels have been traced")
    for library in native:
        pygame, *carried = licences.works_in(Path(library.locate()).resolve())
        assert [text.name for text in pygame.texts] == ["LGPL.txt"]
        assert carried, library
        assert all(work.texts for work in carried), library


@pytest.mark.parametrize(
    ("library", "notices"),
    [
        ("SDL2.dll", ["sdl2"]),
        ("libSDL2_image-2.so.0", ["sdl2_image"]),
        ("SDL2_ttf.dll", ["sdl2_ttf", "freetype", "harfbuzz", "zlib"]),
        ("transform.cp311-win_amd64.pyd", ["sdl_gfx"]),
        ("libnew.so", []),
    ],
)
def test_a_notice_goes_by_the_librarys_name(library, notices):
    works = licences._within_pygame(library)
    assert [text.stem for work in works for text in work.texts] == notices


def test_condas_windows_python_brings_its_licences(tmp_path, monkeypatch):
    prefix, folder = tmp_path.resolve(), tmp_path / "licences"
    monkeypatch.setattr(shutil, "which", lambda _: None)
    monkeypatch.setattr(licences, "_PREFIX", prefix)
    monkeypatch.setattr(licences, "_STDLIB", prefix / "Lib")
    (prefix / "LICENSE_PYTHON.txt").write_text("The PSF's terms", "utf-8")
    known = ("Lib/os.py", "DLLs/_ctypes.pyd", "python311.dll", "zlib.dll", "VCRUNTIME140.dll")
    known += ("Library/bin/ffi-8.dll", "Library/bin/libexpat.dll")
    stranger = prefix / "Library/bin/zstd.dll"

    assert licences.write(folder, [*(prefix / name for name in known), stranger]) == [stranger]

    assert sorted(path.relative_to(folder).as_posix() for path in folder.glob("*/*")) == [
        "Microsoft Visual C++ Runtime/vcruntime.txt",
        "Python/LICENSE_PYTHON.txt",
        "Python/incorporated-software.txt",
    ]


def test_the_libraries_that_windows_has_stay_out():
    names = ("ucrtbase.dll", "api-ms-win-crt-math-l1-1-0.dll", "VCRUNTIME140.dll")
    assert list(filter(contents.is_wanted, names)) == ["VCRUNTIME140.dll"]


@pytest.mark.parametrize(("system", "ending"), [("win32", ".zip"), ("linux", ".tar.gz")])
def test_the_archive_unpacks_to_one_folder(tmp_path, system, ending):
    folder = tmp_path / "dist" / contents.NAME
    folder.mkdir(parents=True)
    extras.write_read_me(folder, system)

    archive = extras.pack(folder, system)

    assert archive.name.endswith(ending)
    with zipfile.ZipFile(archive) if system == "win32" else tarfile.open(archive) as opened:
        names = opened.namelist() if system == "win32" else opened.getnames()
    assert [name.rstrip("/") for name in names] == [folder.name, f"{folder.name}/Read me.txt"]
