"""A mod as a zip."""

import stat
from io import BytesIO
from zipfile import ZIP_BZIP2, ZipFile, ZipInfo

import pytest
from PIL import Image

from game.cli import main
from game.content.mods import archive, loading
from game.content.mods.folder import read_mod
from game.content.registry import active_shelf
from game.storage.mods import InstalledMods
from tests.content.mods.making import member, png, tagged_photo, write, zipped


def test_a_packed_mod_plays_has_no_tags_and_says_what_it_left_out(tmp_path, home, capsys):
    files = {"a.toml": member(), "art/newt.jpg": tagged_photo(), "README.md": "Hello"}
    folder = write(tmp_path / "pond", files | {"newt.psd": b"layers", ".git/config": "secret"})
    file = home / "mods" / "pond.zip"
    assert main(["pack-mod", str(folder), "-o", str(file)]) == 0
    assert "newt.psd is left out" in capsys.readouterr().err
    with ZipFile(file) as made:
        assert sorted(made.namelist()) == sorted(files)
        assert not Image.open(BytesIO(made.read("art/newt.jpg"))).getexif()
    (installed,) = InstalledMods(home).load().installed
    assert (installed.mod.name, installed.mod.faults, installed.mod.notes) == ("pond", (), ())
    assert "newt" in active_shelf("crystal").members
    assert installed.mod.portraits["portraits/crystal/newt"].is_file()


@pytest.mark.parametrize(
    ("files", "output", "code", "words"),
    [
        ({"a.toml": member(do="glod")}, "out.zip", 1, "Did you mean 'gold'?"),
        ({"notes.md": ""}, "out.zip", 1, "holds nothing"),
        ({"goose.png": png()}, "pond/out.zip", 1, "is inside it"),
        ({"goose.png": png()}, "out.toml", 2, "must end in .zip"),
    ],
)
def test_a_bad_call_packs_nothing(tmp_path, capsys, files, output, code, words):
    folder = write(tmp_path / "pond", files)
    assert main(["pack-mod", str(folder), "-o", str(tmp_path / output)]) == code
    assert (words in capsys.readouterr().err, (tmp_path / output).exists()) == (True, False)


def test_a_zip_from_any_system_is_read_and_its_faults_name_the_zip(tmp_path):
    files = {"Pond/": "", "Pond\\a.toml": member(do="glod"), "__MACOSX/Pond/._a.toml": b"\0"}
    file = write(tmp_path, {"Pond.ZIP": zipped(files)}) / "Pond.ZIP"
    (fault,) = loading.examine(file).faults
    assert fault.startswith(f"{file / 'Pond' / 'a.toml'}: member.newt")


def marked(**fields):
    entry = ZipInfo("a.toml")
    for name, value in fields.items():
        setattr(entry, name, value)
    return entry


@pytest.mark.parametrize(
    ("name", "words"),
    [
        *((name, "leads outside") for name in ("../a", "b/../../a", "..\\a", "/a", "C:a")),
        (marked(external_attr=stat.S_IFLNK << 16), "is a link"),
        (marked(compress_type=ZIP_BZIP2), "plain zip"),
        ("GOOSE.png", "is there twice"),
        *((name, "Windows forbids") for name in ("nul.toml", "a.toml:b")),
        ("a/" * 17 + "a", "folders deep"),
    ],
)
def test_a_zip_with_a_bad_entry_is_refused_before_any_is_written(
    tmp_path, monkeypatch, name, words
):
    monkeypatch.setattr(archive, "TemporaryDirectory", None)
    write(tmp_path, {"a.zip": zipped({"goose.png": png(), name: "x"})})
    (fault,) = read_mod(tmp_path / "a.zip").faults
    assert words in fault


@pytest.mark.parametrize(("limit", "most"), [("MAX_UNPACKED", 50_000), ("MAX_FILES", 1)])
def test_a_zip_past_a_limit_is_refused_before_any_is_written(tmp_path, monkeypatch, limit, most):
    monkeypatch.setattr(archive, "TemporaryDirectory", None)
    monkeypatch.setattr(archive, limit, most)
    write(tmp_path, {"a.zip": zipped(dict.fromkeys("ab", bytes(30_000)))})
    assert "holds over" in read_mod(tmp_path / "a.zip").faults[0]
