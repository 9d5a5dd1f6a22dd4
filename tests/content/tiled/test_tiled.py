import base64
import gzip
import pickle
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.check import check
from game.content.faults import ContentError
from game.content.tiled import named_game, read_map, read_tileset

TILES = """<image source="yard.png" width="30" height="10"/>
<tile id="0" type="grass"><properties><property name="toll" type="int" value="4"/></properties>
</tile><tile id="1" type="pond"/>"""
SHEET = 'name="yard" tilewidth="10" tileheight="10" tilecount="3"'
GIDS = (1, 2, 0, 3, 1, 1)
LAWN = [["grass", "pond", None], ["", "grass", "grass"]]
PACKED = struct.pack("<6I", *GIDS)


def tileset(body=TILES, extra=""):
    return f'<tileset firstgid="1" {SHEET} {extra}>{body}</tileset>'


def layer(data="1,2,0,\n3,1,1", form='encoding="csv"', extra=""):
    return f'<layer name="lawn" {extra}><data {form}>{data}</data></layer>'


def things(*objects, extra=""):
    return f'<objectgroup name="things" {extra}>{"".join(objects)}</objectgroup>'


def props(*entries):
    return f"<properties>{''.join(f'<property {entry}/>' for entry in entries)}</properties>"


def yard(*parts, head='width="3" height="2"'):
    return f'<map {head} tilewidth="10" tileheight="10">{"".join(parts)}</map>'


def b64(data, compression=""):
    return layer(base64.b64encode(data).decode(), f'encoding="base64" compression="{compression}"')


def classes(board):
    return [[c and c.tile.class_name for c in row] for row in board.tile_layer("lawn").rows]


@pytest.fixture
def write(tmp_path):
    def write(text, name="yard.tmx", encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode(encoding))
        return path

    return write


@pytest.fixture
def thing(write):
    def thing(xml, sheet=None):
        board = read_map(write(yard(sheet or tileset(), things(xml))))
        return board.object_layer("things").objects[0]

    return thing


@pytest.mark.parametrize(
    "lawn",
    [
        layer(),
        b64(PACKED),
        b64(zlib.compress(PACKED), "zlib"),
        b64(gzip.compress(PACKED, mtime=0), "gzip"),
        layer("".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in GIDS), ""),
        f"<group><group>{layer()}</group></group>",
    ],
    ids=["csv", "base64", "zlib", "gzip", "xml", "grouped"],
)
def test_every_layer_format_gives_the_same_cells(write, lawn):
    assert classes(read_map(write(yard(tileset(), lawn)))) == LAWN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("link", ["décor/庭.tsx", "décor\\庭.tsx"])
def test_files_saved_by_other_editors_are_read(write, encoding, link):
    write(tileset(), "décor/庭.tsx", encoding)
    text = yard(f'<tileset firstgid="1" source="{link}"/>', layer())
    text = f'<?xml version="1.0" encoding="UTF-8"?>\n{text}'.replace("\n", "\r\n")
    assert classes(read_map(write(text, "Höf 庭.tmx", encoding))) == LAWN


def test_a_second_tileset_may_be_a_collection_with_gaps(write):
    extra = '<tileset firstgid="4" tilecount="1"><tile id="5" class="well"/></tileset>'
    board = read_map(write(yard(tileset(), extra, layer("9,2,0,0,0,0"))))
    assert classes(board)[0] == ["well", "pond", None]
    assert [tile.id for tile in board.tilesets[1].tiles] == [5]


def test_flips_are_kept_apart_from_the_tile(write):
    gids = ",".join(str(2 | 1 << bit) for bit in (31, 30, 29))
    top = read_map(write(yard(tileset(), layer(gids + ",0,0,0")))).tile_layer("lawn").rows[0]
    assert {cell.tile.class_name for cell in top} == {"pond"}
    assert [(c.flipped_horizontally, c.flipped_vertically, c.flipped_diagonally) for c in top] == [
        (True, False, False),
        (False, True, False),
        (False, False, True),
    ]


def test_a_tileset_is_read_on_its_own(write):
    found = read_tileset(write(tileset(props('name="game" value="x"') + TILES), "yard.tsx"))
    assert (found.name, found.properties) == ("yard", {"game": "x"})
    assert [(tile.class_name, tile.properties) for tile in found.tiles] == [
        ("grass", {"toll": 4}),
        ("pond", {}),
        ("", {}),
    ]


def test_collision_shapes_are_no_layer_and_a_property_is_no_class(write):
    tile = '<tile id="0" type="grass">' + props('name="type" value="mine"')
    sheet = tileset(tile + things('<object id="1"/>') + "</tile>")
    board = read_map(write(yard(sheet)))
    assert board.layers == ()
    assert board.tilesets[0].tiles[0].class_name == "grass"


def test_layers_keep_their_order_and_inherit_being_hidden(write):
    board = read_map(write(yard(tileset(), things(), f'<group visible="0">{layer()}</group>')))
    assert [(x.name, x.visible) for x in board.layers] == [("things", True), ("lawn", False)]
    assert classes(board) == LAWN


def test_a_layer_is_found_by_name_or_the_fault_is_told(write):
    draft = layer("2,2,2,2,2,2", extra='visible="0"')
    board = read_map(write(yard(tileset(), draft, layer(), things(), things())))
    assert [cell[:2] for cell in board.tile_layer("Lawn").filled()][:3] == [(0, 0), (1, 0), (0, 1)]
    with pytest.raises(ContentError, match=r"no object layer 'lawn'.*Layer > New > Object Layer"):
        board.object_layer("lawn")
    with pytest.raises(ContentError, match="layer 'things': another layer has this name"):
        board.object_layer("things")


@pytest.mark.parametrize(
    ("xml", "shape", "bounds"),
    [
        ('x="5" y="6"><point/>', "point", (5, 6, 0, 0)),
        ('x="5" y="6" width="8" height="2">', "rectangle", (5, 6, 8, 2)),
        ('x="5" y="6" width="8" height="2"><ellipse/>', "ellipse", (5, 6, 8, 2)),
        ('x="5" y="6" width="8" height="2" rotation="90">', "rectangle", (3, 6, 2, 8)),
        ('x="5" y="6"><polyline points="0,0 -3,4"/>', "polyline", (2, 6, 3, 4)),
        ('x="5" y="6" rotation="180"><polygon points="1,1 2,1 2,3"/>', "polygon", (3, 3, 1, 2)),
        ('x="10" y="20" width="10" height="10" gid="1">', "tile", (10, 10, 10, 10)),
        ('x="10" y="20" gid="2147483649" rotation="90">', "tile", (10, 20, 10, 10)),
    ],
)
def test_objects_lie_where_tiled_shows_them(thing, xml, shape, bounds):
    found = thing(f"<object {xml}</object>")
    assert (found.shape, found.bounds) == (shape, bounds)


def test_a_tile_object_follows_its_tilesets_alignment_and_offset(thing):
    sheet = tileset('<tileoffset x="1" y="0"/>' + TILES, 'objectalignment="center"')
    found = thing('<object gid="1" x="15" y="5" width="20" height="20"/>', sheet)
    assert found.centre == (17, 5)
    assert (found.class_name, found.properties) == ("grass", {"toll": 4})


def test_offsets_of_groups_and_layers_add_up(write):
    inner = things(
        '<object x="1" y="1"><polyline points="0,0 4,0"/></object>', extra='offsetx=".5"'
    )
    board = read_map(write(yard(f'<group offsetx="10" offsety="-3">{inner}</group>')))
    assert board.layers[0].objects[0].points == ((11.5, -2), (15.5, -2))
    assert board.cell_at((11.5, -2)) == (1, -1)


def test_properties_keep_their_types_under_any_name(thing):
    found = thing("""<object name="shed" class="hut"><properties>
        <property name="name" value="骨"/><property name="x" type="float" value="1.5"/>
        <property name="open" type="bool" value="false"/><property name="blank" value=""/>
        <property name="key" type="object" value="7"/><property name="note">a\nb</property>
        <property name="paint" type="color" value="#ff102030"/>
        <property name="stock" type="class" propertytype="Stock"><properties>
        <property name="rakes" type="int" value="2"/></properties></property>
        </properties></object>""")
    assert (found.name, found.class_name) == ("shed", "hut")
    assert found.properties == {
        "name": "骨",
        "x": 1.5,
        "open": False,
        "blank": "",
        "key": 7,
        "note": "a\nb",
        "paint": "#ff102030",
        "stock": {"rakes": 2},
    }
    assert pickle.loads(pickle.dumps(found)) == found


def test_a_template_fills_in_what_its_object_leaves_out(write, thing):
    write(tileset(), "yard.tsx")
    link = '<tileset firstgid="7" source="../yard.tsx"/>'
    given = props('name="a" value="old"', 'name="b" value="old"')
    model = f'<object name="gnome" gid="7" width="4" height="4">{given}</object>'
    write(f"<template>{link}{model}</template>", "kit/gnome.tx")
    changed = props('name="b" value="new"')
    found = thing(f'<object id="3" template="kit/gnome.tx" x="2" y="9">{changed}</object>')
    assert (found.name, found.class_name, found.bounds) == ("gnome", "grass", (2, 5, 4, 4))
    assert found.properties == {"toll": 4, "a": "old", "b": "new"}


def test_a_template_gives_its_shape(write, thing):
    write('<template><object type="peg"><point/></object></template>', "peg.tx")
    found = thing('<object template="peg.tx" x="2" y="9"/>')
    assert (found.shape, found.class_name, found.points) == ("point", "peg", ((2, 9),))


REFUSED = {
    "untick Infinite": yard(head='width="3" height="2" infinite="1"'),
    "Orientation to Orthogonal": yard(head='width="3" height="2" orientation="isometric"'),
    "layer 'lawn': is compressed with zstd.*Format to CSV": yard(b64(b"", "zstd")),
    "JSON map.*Save As": '{"type": "map"}',
    "not valid XML.*line 1": yard()[:-3],
    "holds a <tileset>, not a map": tileset(),
    "513 x 2 cells.*Resize Map": yard(head='width="513" height="2"'),
    "over 64 layers": yard(things() * 65),
    "over 20000 objects": yard(things("<object/>" * 20_001)),
    "over 16384 tiles": yard('<tileset firstgid="1" tilecount="16385"/>'),
    "nested over 32": yard("<group>" * 40, "</group>" * 40),
    "cannot find 'gone.tsx'": yard('<tileset firstgid="1" source="gone.tsx"/>'),
    "object 4: cannot find 'gone.tx'": yard(things('<object id="4" template="gone.tx"/>')),
    "layer 'lawn': does not hold the 3 x 2": yard(tileset(), layer("1,1")),
    "does not hold the 3 x 2": yard(b64(zlib.compress(bytes(4000)), "zlib")),
    r"layer 'lawn', cell \(1, 1\): shows tile 4": yard(tileset(), layer("1,1,1,1,4,1")),
    "layer 'lawn': is damaged": yard(layer("1,x")),
    "layer 'lawn': is shifted.*Offset": yard(tileset(), layer(extra='offsety="10"')),
    "object 2 'a': is damaged": yard(things('<object id="2" name="a" x="left"/>')),
    "object 2: is far off": yard(things('<object id="2" x="nan"/>')),
    "property 'n': '1.5' does not fit": yard(props('name="n" type="int" value="1.5"')),
    "property 'n': has the type 'list'": yard(props('name="n" type="list"')),
    "property 'n': is given twice": yard(props('name="n"', 'name="n"')),
}


@pytest.mark.parametrize("message", REFUSED)
def test_what_cannot_be_read_right_is_refused_with_its_place(write, message):
    with pytest.raises(ContentError, match=rf"yard\.tmx: .*{message}"):
        read_map(write(REFUSED[message])).tile_layer("lawn")


def test_a_json_tileset_is_refused_with_the_fix(write):
    write("{}", "yard.tsj")
    with pytest.raises(ContentError, match=r"yard\.tsj: is a JSON tileset.*\.tsx"):
        read_map(write(yard('<tileset firstgid="1" source="yard.tsj"/>')))


@given(st.data())
def test_a_mistyped_attribute_never_crashes(tmp_path_factory, data):
    line = '<object id="1" x="1" rotation="0"><polyline points="0,0 1,1"/></object>'
    pieces = yard(tileset(), layer(), things(line, '<object gid="1" width="3"/>')).split('"')
    spot = data.draw(st.sampled_from(range(1, len(pieces), 2)))
    pieces[spot] = data.draw(st.sampled_from(["", "-1", "0", "x", "inf", "1e400", "1,", "9" * 30]))
    path = tmp_path_factory.mktemp("typo") / "yard.tmx"
    path.write_text('"'.join(pieces))
    try:
        outcome = str(read_map(path).place)
    except ContentError as error:
        outcome = str(error)
    assert outcome.startswith(str(path))


def test_check_asks_a_map_or_tileset_for_its_game(write):
    assert named_game(write(yard(props('name="Game" value=" Bash"')))) == "bash"
    with pytest.raises(ContentError, match=r"names no game.*Map > Map Properties"):
        check(write(yard()))
    with pytest.raises(ContentError, match=r"names no game.*Tileset > Tileset Properties"):
        check(write(tileset(), "yard.tsx"))
    with pytest.raises(ContentError, match="is a JSON map"):
        check(write("{}", "yard.tmj"))


def test_importing_the_adapter_prints_nothing(monkeypatch):
    monkeypatch.delenv("PYGAME_HIDE_SUPPORT_PROMPT")
    command = [sys.executable, "-c", "import game.content.tiled"]
    done = subprocess.run(command, capture_output=True, check=True, cwd=Path(__file__).parents[3])
    assert done.stdout == b""
