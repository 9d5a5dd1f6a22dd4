"""The build's choices. The build itself takes too long to run here."""

import os
import shutil
from importlib.metadata import files, version
from pathlib import Path

import msgspec
import pytest
from PIL import Image

from game import paths
from game.lab.review.model import WEIGHTS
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
    assert tools.isdisjoint({"figures", "shipping", "synth"})


def test_every_shipped_file_goes_where_the_game_will_look():
    targets = {Path(source): Path(target) for source, target in contents.data()}
    assert targets[WEIGHTS] == Path("game/lab/review")
    for folder in (paths.ASSETS, paths.DATA, paths.MAPS, paths.RULEBOOKS, paths.EXAMPLE_MOD.parent):
        assert targets[folder] == "game/bundled" / folder.relative_to(contents.ROOT)


def test_only_what_playing_needs_goes_in():
    left_out = set(contents.left_out())
    assert {"numpy", "pyspiel", "pytest", "mypy", "pypdf"} <= left_out
    assert not {"game", "pygame", "PIL", "reportlab", "charset_normalizer", "esper"} & left_out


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


def test_every_native_library_in_pygames_wheel_has_a_notice():
    libraries = [Path(f.locate()).resolve() for f in files("pygame-ce") if ".libs" in f.parts[0]]
    if not libraries:
        pytest.skip("only the Linux wheel's libraries have been traced")
    for library in libraries:
        pygame, carried = licences.works_in(library)
        assert [text.name for text in pygame.texts] == ["LGPL.txt"]
        assert carried.texts, library


@pytest.mark.parametrize(
    ("library", "notices"),
    [("SDL2.dll", ["sdl2"]), ("libSDL2_image-2.so.0", ["sdl2_image"]), ("libnew.so", [])],
)
def test_a_notice_goes_by_the_librarys_name(library, notices):
    assert [text.stem for text in licences._carried_by_pygame(library).texts] == notices
