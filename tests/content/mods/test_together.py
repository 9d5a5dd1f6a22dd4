"""Mods beside one another and the game's own content, and what `check` says of their parts."""

from base64 import b64decode, b64encode
from io import BytesIO

import pytest
from PIL import Image

from game.cli import main
from game.content.mods import loading
from game.content.mods.active import active, mod_picture
from game.content.mods.tags import untagged
from game.content.registry import active_shelf
from game.content.tiled import read_tileset
from game.paths import EXAMPLE_MOD
from game.storage.workshop.card_store import CardStore
from game.storage.workshop.draft import Draft
from tests.content.mods.making import CHAPEL, member, png, svg, tagged_photo, write

HERO = """game = "crystal"
[hero.knight]
name = "Knight"
portrait = "crystal/fighter"
rarity = "common"
cost = 3
effects = [{ do = "damage", amount = 3 }]
barrier_look = "Storm Clouds"
"""
ENTRANCES = '<objectgroup color="#68c858" id="3" name="entrances">'


def deck(key, card):
    return f'[deck.{key}]\nname = "D"\nhero = "mage"\nparty = ["{card}", "dog", "imp"]'


def checked(capsys, path):
    assert main(["check", str(path)]) == 0
    return capsys.readouterr().out


def test_mods_use_one_anothers_cards_in_any_order_and_beside_a_broken_one(tmp_path, capsys):
    files = {
        "a/x.toml": member("newt", more=deck("one", "eft")),
        "b/x.toml": member("olm", more=deck("two", "nobody")),
        "c/x.toml": member("eft", more=deck("three", "newt")),
        "d/x.toml": member("axolotl", more=deck("four", "olm")),
    }
    mods = write(tmp_path / "mods", files)
    _, broken, _, stranded = loading.load(sorted(mods.iterdir()))
    assert [mod.name for mod in active()] == ["a", "c"]
    assert "eft" in active_shelf("crystal").deck_list("one").cards
    assert "unknown member 'nobody'" in broken.faults[0]
    assert "unknown member 'olm'" in stranded.faults[0]
    assert "works only beside that mod" in checked(capsys, mods / "a")


def test_a_replaced_card_map_and_picture_are_each_named(tmp_path, capsys):
    files = {"a.toml": member("cook"), "old_well.tmx": CHAPEL, "goose.png": png()}
    said = checked(capsys, write(tmp_path, files))
    assert f"replaces the game's own {active_shelf('crystal').members['cook'].name}." in said
    assert "old_well.tmx: replaces the game's own map." in said
    assert "goose.png: replaces the game's own picture portraits/crystal/goose." in said


def test_a_monster_that_nobody_can_meet_is_named(tmp_path, capsys):
    fen = (EXAMPLE_MOD / "fortress" / "fen.toml").read_text("utf-8")
    said, alone = "monster.bog_angler: nothing in this mod uses it", fen.partition("# A region")[0]
    assert said in checked(capsys, write(tmp_path, {"fen.toml": alone}))
    assert said not in checked(capsys, write(tmp_path, {"fen.toml": fen}))


def test_a_hero_brings_its_own_barrier(tmp_path):
    (mod,) = loading.load([write(tmp_path, {"a.toml": HERO})])
    assert "unknown word 'storm_clouds'" in mod.faults[0]
    (mod,) = loading.load([write(tmp_path, {"barriers/Storm-clouds.svg": svg()})])
    assert (mod.faults, mod.notes) == ((), ())
    look = active_shelf("crystal").heroes["knight"].barrier_look
    assert mod_picture(f"barriers/{look}").name == "Storm-clouds.svg"


def test_a_subfolder_is_checked_with_its_mod_and_a_new_mods_board_has_its_picture(tmp_path, capsys):
    assert main(["new-mod", str(tmp_path / "mine")]) == 0
    assert "Note" not in checked(capsys, tmp_path / "mine" / "fortress")
    assert (tmp_path / "mine" / "fortress" / "rubble.png").is_file()


@pytest.mark.parametrize(
    ("old", "new", "note"),
    [
        ("<properties>", '<properties><property name="gm" value="x"/>', "'gm': is not used"),
        (ENTRANCES, f'{ENTRANCES}<object id="9"><text>boo</text></object>', "is a label"),
        ('name="pool" x', 'visible="0" x', "hidden, but still counts"),
        (
            ENTRANCES,
            f'<layer name="sketch" visible="0" offsetx="4"><data encoding="csv">{"0," * 48}0'
            f"</data></layer>{ENTRANCES}",
            "'sketch': is not used",
        ),
        (' tilecount="1" columns="1"', "", "No faults"),
    ],
    ids=["property", "label", "hidden", "sketch", "no tile count"],
)
def test_what_a_map_maker_adds_for_themselves_loads(tmp_path, capsys, old, new, note):
    assert old in CHAPEL
    board = CHAPEL.replace(old, new).replace('<tile id="0" type="rubble"/>', "")
    assert note in checked(capsys, write(tmp_path, {"m.tmx": board}) / "m.tmx")


def test_a_tileset_with_no_count_has_the_tiles_that_its_picture_holds(tmp_path):
    head = '<tileset name="t" tilewidth="32" tileheight="32" margin="1" spacing="1">'
    write(tmp_path, {"t.tsx": f'{head}<image source="t.png" width="265" height="199"/></tileset>'})
    assert len(read_tileset(tmp_path / "t.tsx").tiles) == 8 * 6


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_the_workshops_copy_of_a_photo_is_upright_and_has_no_tags(tmp_path, kind):
    photo = write(tmp_path, {"me.jpg": tagged_photo(kind)}) / "me.jpg"
    copy = CardStore(tmp_path / "mods").add(Draft(name="Me", picture=photo), ()).draft.picture
    with Image.open(copy) as image:
        assert (image.size, dict(image.getexif())) == ((8, 16), {})
    assert b"Snapomatic" not in copy.read_bytes()
    assert untagged(copy) == copy.read_bytes()


def test_a_photo_inside_a_drawing_loses_its_tags_too(tmp_path):
    link = f"data:image/jpeg;base64,{b64encode(tagged_photo()).decode()}"
    drawing = write(tmp_path, {"a.svg": svg(f'<image href="{link}"/>')}) / "a.svg"
    inner = b64decode(untagged(drawing).partition(b"base64,")[2].partition(b'"')[0])
    with Image.open(BytesIO(inner)) as image:
        assert (image.size, dict(image.getexif())) == ((8, 16), {})
