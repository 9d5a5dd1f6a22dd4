import os
import shutil
import subprocess
from collections import Counter

import pytest

from game.content.faults import ContentError
from game.content.fortress import FortressShelf
from game.content.fortress.boards import FOLDER, MAZE
from game.content.shelf import Choices
from game.lab.simulate import SimulationRequest, simulate
from tests.content.fortress.drawing import HALLS, board, properties
from tests.rules.fortress.positions import SHELF, dealt


def test_the_bags_hold_the_rulebooks_tiles():
    def split(bag, field):
        counts = Counter()
        for tile in SHELF.bags[bag]:
            counts[getattr(tile, field)] += tile.count
        return counts

    exits = {"NESW": 24, "NES": 24, "NSW": 24, "ESW": 24, "NS": 20, "ES": 12, "SW": 12, "S": 4}
    assert split("halls", "exits") == exits
    assert list(split("keep", "kind").values()) == [9, 8, 7, 3, 2, 3, 2, 2]
    assert {split(bag, "kind").total() for bag in SHELF.bags if bag != "halls"} == {36}


def test_a_board_of_any_shape_is_read_cell_for_cell(tmp_path):
    regions = [("keep", 2, 0, 2, 1), HALLS]
    read = dealt(map=board(tmp_path, "E#$L ....", regions, escalation="5 6,7; 8")).board
    assert read.themes == ("halls", None, "keep", "keep", *["halls"] * 4)
    assert {c: site.kind for c, site in read.sites.items()} == {0: "entrance", 2: "shop", 3: "lair"}
    assert (read.name, read.columns, read.rows, read.escalation) == ("my board", 4, 2, (5, 6, 7, 8))


@pytest.mark.parametrize("picture", ["EL", "E.D.L", "EO. #.. O.L", "E" + "." * 40 + "L"])
def test_bots_finish_on_odd_boards(tmp_path, picture):
    choices = Choices(("ai:hard", "random"), (), {"map": board(tmp_path, picture)})
    assert simulate(SimulationRequest("fortress", choices, 1)).games == 1


def test_nobody_is_dealt_a_quest_that_the_board_cannot_meet(tmp_path):
    quests = dealt(map=board(tmp_path, "E$.L")).quests
    assert "window_shopping" in quests
    assert not {"pilgrim", "eviction_notice"} & set(quests)


@pytest.mark.parametrize(
    ("picture", "more", "fault"),
    [
        ("E.L ### ...", {}, r"'blocked', cells \(0, 2\), \(1, 2\), \(2, 2\): cut off"),
        ("EL.", {}, r"'blocked', cell \(2, 0\): cut off .* does not cross the lair"),
        ("E..", {}, "'attractions': a full board needs a lair"),
        ("..L", {}, "'entrances': is empty"),
        ("E.L ..L", {}, r"'attractions', .*cell \(2, 1\): is a second lair"),
        ("EOL", {}, r"'attractions', .*cell \(1, 0\): this portal leads nowhere"),
        ("EJL", {}, r"cell \(1, 0\): a jail needs a vault"),
        ("E?L", {}, r"cell \(1, 0\): a clue needs an 'axis'"),
        ("EDL", {"format": "delve"}, r"cell \(2, 0\): a delve has no lair"),
        ("E.L", {"regions": [("halls", 0, 0, 2, 1)]}, r"'regions', cell \(2, 0\): in no region"),
        ("E.L", {"regions": [HALLS, ("keep", 0, 0, 3, 1)]}, "'regions', cells .* two regions"),
        ("E.L", {"regions": [("crpt", 0, 0, 3, 1)]}, "'regions', .* Did you mean 'crypt'"),
        ("E.L", {"escalation": "9, 8, 7, 6"}, "escalation: .* four rising rounds"),
        ("E.L", {"game": "bash"}, "game: unknown word 'bash'"),
    ],
)
def test_an_unplayable_board_names_the_layer_and_cell(tmp_path, picture, more, fault):
    with pytest.raises(ContentError, match=rf"my board\.tmx: .*{fault}"):
        dealt(map=board(tmp_path, picture, **more))


@pytest.mark.parametrize(
    ("to", "fault"),
    [
        ('x="96" y="32"', "is on rubble"),
        ('x="-32" y="0"', "off the board"),
        ('x="0" y="0"', "another"),
    ],
)
def test_a_misplaced_shop(tmp_path, to, fault):
    with pytest.raises(ContentError, match=f"'attractions', .*cell .*{fault}"):
        dealt(map=moved_shop(tmp_path, to))


def moved_shop(tmp_path, to):
    """A copy of a shipped board, away from its pictures and tileset."""
    text = (FOLDER / "old_fortress.tmx").read_text(encoding="utf-8")
    text = text.replace('"drift" type="int" value="2"', '"drift" value="0"')
    (tmp_path / "b.tmx").write_text(text.replace('x="224" y="96"', to), encoding="utf-8")
    return str(tmp_path / "b.tmx")


def test_moving_a_shop_moves_it_in_the_game(tmp_path):
    assert dealt(map=moved_shop(tmp_path, 'x="224" y="96"')).board.cells_of("shop")[0] == 3 * 15 + 7
    assert dealt(map=moved_shop(tmp_path, 'x="35" y="-3"')).board.cells_of("shop")[0] == 1


def halls(setup):
    return [(tile.exits, tile.count) for tile in setup.tiles if tile.bag == "halls"]


def maze_tile(**changes):
    given = {"bag": "Halls", "exits": "s, n", "kind": "Room", "count": "3", "variant": ""} | changes
    return f'<tile id="1">{properties(**given)}</tile>'


def test_a_boards_own_tiles_replace_that_bag(tmp_path):
    assert halls(dealt(map=board(tmp_path, "E.L", tiles=maze_tile()))) == [("NS", 3)]


def test_a_tileset_beside_a_board_or_in_a_mod_replaces_its_bags(tmp_path):
    tileset = f'<tileset name="t" tilewidth="8" tileheight="8">{maze_tile(count=9)}</tileset>'
    (tmp_path / MAZE).write_text(tileset, encoding="utf-8")
    assert halls(dealt(map=board(tmp_path, "E.L"))) == [("NS", 9)]
    assert halls(FortressShelf([tmp_path / MAZE]).setup(Choices(("human",)), 1)) == [("NS", 9)]


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"exits": "NE"}, "exits: .* always with S"),
        ({"kind": "special"}, "variant: .* Use one of: corpse"),
        ({"bag": "hall"}, "bag: .* Did you mean 'halls'"),
        ({"count": "-1"}, "count: found '-1'"),
    ],
)
def test_a_faulty_tile_is_named(tmp_path, changes, fault):
    with pytest.raises(ContentError, match=f"tile 1.{fault}"):
        dealt(map=board(tmp_path, "E.L", tiles=maze_tile(**changes)))


@pytest.mark.skipif(not shutil.which("tiled"), reason="needs the Tiled editor")
def test_files_saved_by_tiled_play_the_same(tmp_path):
    def resave(option, kind, name):
        copied = shutil.copy(FOLDER / name, tmp_path)
        command = ["tiled", option, kind, copied, copied]
        environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "HOME": str(tmp_path)}
        subprocess.run(command, check=True, env=environment, capture_output=True)

    shutil.copy(FOLDER / "maze.png", tmp_path)  # a board must survive the loss of its picture
    resave("--export-tileset", "tsx", MAZE)
    for name in ("old_fortress", "old_well"):
        resave("--export-map", "tmx", f"{name}.tmx")
        assert dealt(map=str(tmp_path / f"{name}.tmx")) == dealt(map=name)
