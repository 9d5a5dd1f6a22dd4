"""Each row of the table of limits in docs/content.md."""

import re
import struct
import zlib
from pathlib import Path

import pytest

from game.content.faults import ContentError
from game.paths import MAPS
from game.tools.checking import check
from tests.content.mods.making import CHAPEL, example, member, png, svg, write

PAGE = (Path(__file__).parents[2] / "docs" / "content.md").read_text("utf-8")
TABLE = PAGE.partition("## Limits")[2]
CROSSROADS = (MAPS / "bash" / "crossroads.tmx").read_text("utf-8")


def chapel(more):
    return CHAPEL.replace("</map>", f"{more}</map>")


def in_layer(board, name, objects):
    return board.replace(f'name="{name}">', f'name="{name}">' + "<object/>" * objects, 1)


def blanketed(times):
    """The largest board, with that many regions over all of it."""
    board = CHAPEL.replace('width="7" height="7"', 'width="512" height="512"')
    board = re.sub(r'(?s)(?<="csv">).*?(?=</data>)', ",".join("0" * 512**2), board)
    blankets = '<object width="99999" height="99999"/>' * times
    return board.replace('name="regions">', f'name="regions">{blankets}')


def png_of(width, height):
    head = b"IHDR" + struct.pack(">II", width, height) + png()[24:29]
    return png()[:12] + head + struct.pack(">I", zlib.crc32(head)) + png()[33:]


def effects(name, count):
    return example()[name].replace("effects = [", "effects = [" + "{}, " * count, 1)


def perks(count):
    return 'game = "fortress"\n[pet.a]\nname = "A"\nperks = [' + '{ do = "carry" }, ' * count + "]"


# The limit as the table states it, a file just past it (or the size of one), and the refusal.
PAST = [
    ("4 MB", "a.toml", (4 << 20) + 1, "over 4 MB"),
    ("32 MB", "a.json", (32 << 20) + 1, "over 32 MB"),
    ("48 MB", "a.png", (48 << 20) + 1, "over 48 MB"),
    ("500 lines", "a.txt", "dog\n" * 501, "over 500 lines"),
    ("32 levels", "a.toml", "a = " + "[" * 33 + "]" * 33, "over 32 deep"),
    ("32 levels", "a.toml", "a = " + "[" * 99_999, "over 32 deep"),
    ("32 levels", "a.toml", "a." * 99_999 + "a = 1", "over 32 deep"),
    ("32 levels", "a.tmx", chapel("<group>" * 32 + "</group>" * 32), "over 32 deep"),
    ("1,000 levels", "a.json", "[" * 99_999, "nested too deeply"),
    ("1,000 entries", "a.toml", example()["bash.toml"].replace("[\n", "[" + '"a",' * 992), "1000"),
    ("200 faults", "a.toml", "?\n" * 99_999, "Stopped after 200 faults"),
    ("512 × 512", "a.tmx", CHAPEL.replace('width="7"', 'width="513"'), "each side 1 to 512"),
    ("64 layers", "a.tmx", chapel("<objectgroup/>" * 61), "over 64 layers"),
    ("20,000 objects", "a.tmx", in_layer(CHAPEL, "regions", 20_000), "over 20000 objects"),
    ("32 tilesets", "a.tmx", chapel("<tileset/>" * 32), "over 32 tilesets"),
    ("16,384 tiles", "a.tmx", CHAPEL.replace('count="1"', 'count="16385"'), "over 16384 tiles"),
    ("4 million cells", "a.tmx", blanketed(16), "over 4000000 cells"),
    ("64 grids", "a.tmx", in_layer(CROSSROADS, "grids", 64), "at most 64"),
    ("64 million pixels", "a.png", png_of(8001, 8000), "over 64 million pixels"),
    ("16,384 a side", "a.png", png_of(16_385, 1), "over 16384 pixels"),
    ("20,000 shapes", "a.svg", svg("<g/>" * 20_000), "over 20000 shapes"),
    ("100 groups", "a.svg", svg("<g>" * 100 + "</g>" * 100), "over 100 deep"),
    ("3 effects", "a.toml", effects("crystal.toml", 2), "found 4 entries. Use 1 to 3"),
    ("3 effects", "a.toml", effects("shards.toml", 3), "found 4 entries. Use at most 3"),
    ("4 perks", "a.toml", perks(5), "found 5 entries. Use at most 4"),
    (
        "1 ability",
        "a.toml",
        example()["bash.toml"].replace("ability = {", "ability = [{}, {").replace("1 }", "1 }]"),
        "ability: found .* Use a table",
    ),
]


@pytest.mark.parametrize(("stated", "name", "content", "refusal"), PAST, ids=[p[0] for p in PAST])
def test_a_file_past_a_stated_limit_is_refused(tmp_path, stated, name, content, refusal):
    if isinstance(content, int):
        with (tmp_path / name).open("wb") as file:
            file.truncate(content)
    else:
        write(tmp_path, {name: content})
    assert stated in TABLE
    with pytest.raises(ContentError, match=f"(?s){name}.*{refusal}"):
        check(tmp_path / name)


def test_a_mod_past_the_stated_limits_is_refused(tmp_path, monkeypatch):
    assert "20,000 files, 16 folders deep" in TABLE
    with pytest.raises(ContentError, match="over 16 folders deep"):
        check(write(tmp_path, {"a/" * 16 + "a.toml": member(), "mod.toml": ""}))
    monkeypatch.setattr(Path, "iterdir", lambda folder: [folder / "a.png"] * 20_001)
    with pytest.raises(ContentError, match="over 20000 files"):
        check(tmp_path)
