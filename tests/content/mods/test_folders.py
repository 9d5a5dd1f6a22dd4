"""What is made of the files in a mod's folder."""

import os
import struct
import zlib
from contextlib import suppress

import pytest
from PIL import Image, ImageFile

from game.content.mods import walk
from game.content.mods.folder import read_mod
from game.paths import ASSETS
from tests.content.mods.making import CHAPEL, encoded, member, png, svg, write

NEWT = "portraits/crystal/newt"


@pytest.fixture
def read(tmp_path):
    return lambda files: read_mod(write(tmp_path / "mod", files))


def shown(mod):
    return {art: path.relative_to(mod.folder).as_posix() for art, path in mod.portraits.items()}


def test_files_may_lie_anywhere_and_strays_pass_without_a_word(read):
    strays = (".DS_Store", "a/Thumbs.db", "README", "ReadMe.txt", "__MACOSX/._x.toml", "x.toml~")
    files = {"Mod/Mod.toml": 'Name = "Pond"\nversion = 1.5', "a/b/Cards.TOML": member()}
    mod = read(files | {"c/NEWT.PNG": png()} | dict.fromkeys(strays, b"\0\xff"))
    assert (mod.name, mod.about, mod.faults, mod.notes) == ("Pond", "Version 1.5.", (), ())
    assert shown(mod) == {NEWT: "c/NEWT.PNG"}


@pytest.mark.parametrize(
    ("name", "note"),
    [
        ("cards.toml.txt", "Rename it to cards.toml."),
        ("nwet.png", "Did you mean 'newt'?"),
        ("newt.svg", "Another file has its name"),
        ("newt.webp", "Export it as PNG"),
        ("setup.py", "runs no code"),
        ("cards.csv", "The game reads these files"),
        ("cards.txt", "change the end of its name to .toml"),
        ("map.json", "If it is from Tiled"),
    ],
)
def test_a_file_that_looks_meant_but_is_not_used_gets_a_note(read, name, note):
    mod = read({"a.toml": member(), "newt.png": png(), name: "raise SystemExit"})
    (line,) = mod.notes
    assert (name in line, note in line, mod.faults) == (True, True, ())


@pytest.mark.parametrize(
    ("more", "name"),
    [
        ("", "Ditch-Newt.png.jpg"),
        ('portrait = "Slimy"', "art/slimy.png"),
        (r"portrait = 'art\slimy.png'", "art/slimy.png"),
    ],
)
def test_a_picture_is_found_by_the_cards_name_or_its_portrait(read, more, name):
    mod = read({"a.toml": member(name="Ditch Newt", more=more), name: png()})
    assert (shown(mod), mod.faults, mod.notes) == ({NEWT: name}, (), ())


def test_a_portrait_may_name_the_games_own_art(read):
    mod = read({"a.toml": member(more='portrait = "shards/well_newt"')})
    assert mod.portraits == {NEWT: ASSETS / "portraits" / "shards" / "well_newt.svg"}


def test_a_lone_picture_replaces_the_games_own_and_a_games_folder_narrows_it(read):
    names = ("goose.png", "odda.png", "shards/mimic.png", "crystal/toad.png")
    mod = read(dict.fromkeys(names, png()))
    assert shown(mod) == {
        "portraits/crystal/goose": "goose.png",
        "portraits/crystal/toad": "crystal/toad.png",
        "portraits/rivals/odda": "odda.png",
    }


def test_a_new_cards_picture_leaves_another_games_card_of_that_id_alone(read):
    mod = read({"a.toml": member("skeleton"), "skeleton.png": png()})
    assert list(mod.portraits) == ["portraits/crystal/skeleton"]


OUTSIDE = ("../secret", "a/../../secret", r"..\secret", "/secret", r"C:\secret", "file:///secret")
LINKS = {
    "a.toml": lambda link: member(more=f"portrait = '{link}'"),
    "tileset.tmx": lambda link: CHAPEL.replace('name="rubble"', f'source="{link}"'),
    "image.tmx": lambda link: CHAPEL.replace("rubble.png", link),
    "template.tmx": lambda link: CHAPEL.replace('name="pool"', f'template="{link}"'),
    "goose.svg": lambda link: svg(f'<image xlink:href="{link}"/>'),
    "toad.svg": lambda link: svg(f'<path style="fill:url({link})"/>'),
}


@pytest.mark.parametrize("name", LINKS)
def test_no_link_leads_outside_the_mod(read, name):
    for link in OUTSIDE:
        (fault,) = read({name: LINKS[name](link)}).faults
        assert name in fault
        assert "leads outside the mod" in fault


@pytest.mark.parametrize("target", ["secret", "secret/a.toml"])
def test_a_symbolic_link_out_of_the_mod_is_not_followed(tmp_path, target):
    write(tmp_path, {"secret/a.toml": member(), "mod/goose.png": png()})
    link = tmp_path / "mod" / "link.toml"
    with suppress(OSError):
        link.symlink_to(tmp_path / target)
    if os.name == "nt" and not link.is_symlink():
        pytest.skip("Wine makes no symbolic links, and Windows does only in Developer Mode")
    (tmp_path / "mod" / "loop").symlink_to(tmp_path / "mod")
    mod = read_mod(tmp_path / "mod")
    (fault,) = mod.faults
    assert ("leads outside" in fault, mod.files) == (True, {})


def claiming(width, height):
    data = png()
    head = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + head + struct.pack(">I", zlib.crc32(head)) + data[33:]


@pytest.mark.parametrize("size", [(9000, 9000), (20_000, 1), (1 << 30, 1 << 30)])
def test_a_huge_picture_is_refused_before_it_is_decoded(read, monkeypatch, size):
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("decoded"))
    (fault,) = read({"goose.png": claiming(*size)}).faults
    assert "Scale it down" in fault


@pytest.mark.parametrize(
    ("name", "content", "why"),
    [
        ("goose.png", b"", "not a PNG or a JPEG"),
        ("goose.png", png()[:-20], "Export it again"),
        ("goose.jpg", encoded(Image.effect_noise((64, 64), 99), "JPEG")[:900], "Export it again"),
        ("goose.svg", "<svg", "not valid SVG"),
        ("goose.svg", svg(head='width="100%" height="100%"'), "has no size"),
        ("goose.svg", svg("<g>" * 200 + "</g>" * 200), "100 deep"),
    ],
    ids=range(6),
)
def test_a_spoiled_picture_is_a_fault(read, name, content, why):
    (fault,) = read({name: content}).faults
    assert why in fault


def test_what_an_svg_cannot_show_gets_a_note(read):
    mod = read({"goose.svg": svg('<image href="beak.png"/>')})
    assert ("Embed that picture" in mod.notes[0], mod.faults) == (True, ())


def test_a_folder_past_the_limits_is_refused(read, monkeypatch):
    assert "folders deep" in read({"a/" * 17 + "a.toml": member()}).faults[0]
    monkeypatch.setattr(walk, "MAX_FILES", 3)
    assert "Split it" in read({f"{n}.png": b"" for n in range(4)}).faults[0]


@pytest.mark.parametrize(("folder", "notes"), [("pond", 1), ("workshop", 0)])
def test_a_card_with_no_picture_gets_a_note_except_in_the_workshop(tmp_path, folder, notes):
    assert len(read_mod(write(tmp_path / folder, {"newt.toml": member()})).notes) == notes
