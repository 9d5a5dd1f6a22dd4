from pathlib import Path

import pytest

from game.content.check import check
from game.content.faults import ContentError
from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.errors import UsageError

SHELF = active_shelf("bash")


def grid(name, x, kind, side):
    given = f'<property name="kind" value="{kind}"/><property name="side" value="{side}"/>'
    return f'<object name="{name}" x="{x}" y="50"><properties>{given}</properties><point/></object>'


def road(x, points="0,0 100,0"):
    return f'<object id="{x}" x="{x}" y="50"><polyline points="{points}"/></object>'


LANE = f"""<map width="64" height="36" tilewidth="20" tileheight="20">
<properties><property name="game" value="bash"/></properties>
<objectgroup name="grids">{grid("RC", 100, "character", "red")}{grid("R", 200, "deploy", "red")}
{grid("X", 300, "field", "none")}{grid("B", 400, "deploy", "blue")}
{grid("BC", 500, "character", "blue")}</objectgroup>
<objectgroup name="roads">{road(100)}{road(200)}{road(300)}{road(400)}</objectgroup></map>"""


def board(name):
    return SHELF.setup(Choices(("human", "human"), (), {"map": str(name)}), 1).board


@pytest.fixture
def lane(tmp_path):
    def lane(old="", new=""):
        assert old in LANE
        path = tmp_path / "My Lane.tmx"
        path.write_text(LANE.replace(old, new, 1), encoding="utf-8")
        return path

    return lane


def test_high_street_is_the_rulebooks_map():
    book = (Path(__file__).parents[3] / "docs/rules/clash-slash-bash.md").read_text("utf-8")
    grids, roads = board("High Street").grids, board("High Street").roads
    named = ["-".join(grids[end].name for end in road.ends) for road in roads]
    assert f"{len(roads)} roads: {', '.join(named)}." in book
    assert all(f"{grid.name} ({grid.x}, {grid.y})" in book for grid in grids)


def test_crossroads_is_the_map_of_the_worked_cases():
    listed = """RC-R1 RC-R2 RC-R3 R1-R2 R2-R3 R1-N1 R2-X R3-S1 N1-N2 S1-S2 X-N1 X-N2 X-S1 X-S2
        N2-B1 X-B2 S2-B3 B1-B2 B2-B3 BC-B1 BC-B2 BC-B3"""
    grids, roads = board("Crossroads").grids, board("Crossroads").roads
    assert {"-".join(grids[end].name for end in road.ends) for road in roads} == {*listed.split()}
    assert [(g.kind, g.seat, g.x, g.y) for g in grids if g.name in ("RC", "X", "B3")] == [
        ("character", 0, 120, 360),
        ("field", None, 640, 360),
        ("deploy", 1, 980, 560),
    ]


@pytest.mark.parametrize("name", ["high_street", "crossroads", "two_bridges", "back_door"])
def test_a_shipped_map_is_the_same_from_either_side(name):
    grids = board(name).grids
    spots = {(grid.x, grid.y): (grid.kind, grid.seat) for grid in grids}
    flip = {0: 1, 1: 0, None: None}
    assert spots == {(1280 - x, 720 - y): (kind, flip[s]) for (x, y), (kind, s) in spots.items()}
    roads = {frozenset((grids[g].x, grids[g].y) for g in road.ends) for road in board(name).roads}
    assert roads == {frozenset((1280 - x, 720 - y) for x, y in ends) for ends in roads}


def test_a_path_plays_and_checks_someone_elses_map(lane):
    path = lane(road(200), road(200, "0,8 50,40 100,0"))
    found = board(path)
    assert (found.name, found.distances[0][4]) == ("My Lane", 4)
    assert found.roads[1].bends == ((250, 90),)
    assert check(path)[0].endswith("5 maps")


def test_an_unknown_map_is_a_bad_call_and_a_missing_file_a_bad_file():
    with pytest.raises(UsageError, match="Did you mean 'back_door'"):
        board("backdoor")
    with pytest.raises(ContentError, match=r"gone\.tmx: cannot be read"):
        board("gone.tmx")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"bash"', '"fortress"', "Use one of: bash"),
        ('name="roads"', 'name="rods"', "no object layer 'roads'"),
        ('"field"', '"feild"', "'X'.kind: .*Did you mean 'field'"),
        ('"none"', '"red"', "'X'.side: a field is grey"),
        ('value="blue"', 'value=""', "'B'.side: a deploy grid needs red or blue"),
        ('"character"', '"deploy"', "red has 0 character grids"),
        ('value="blue"', 'value="red"', "blue has no deploy grid"),
        ("<point/>", "<ellipse/>", "'RC': .*Insert Point"),
        ('name="X"', 'name="r"', "has this name too"),
        ('name="X"', 'name=""', "needs a Name"),
        ('x="500"', 'x="1300"', "'BC': is at .*inside 1280 x 720"),
        ('x="300"', 'x="230"', "'X': is too near R"),
        (road(200), road(200, "0,0 100,9"), r"'roads', object 200: ends at \(300, 59\)"),
        (road(200), road(200, "0,0 100,0 200,0"), "object 200: bends on a third grid"),
        (road(200), road(200, "0,0 2,0"), "joins R to itself"),
        (road(200), road(200) + road(300, "0,0 -100,0"), "another road joins X and R"),
        ("<polyline", "<polygon", "object 100: is no polyline"),
        (road(400), "", "'BC': no road leads here"),
        (road(200), road(100, "0,0 200,0"), "'X': no road leads here.*round grids aside"),
    ],
)
def test_a_map_that_cannot_be_played_names_the_object_at_fault(lane, old, new, fault):
    with pytest.raises(ContentError, match=rf"My Lane\.tmx: .*{fault}"):
        board(lane(old, new))
