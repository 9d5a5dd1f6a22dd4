"""The camera and the maze system, on a board that belongs to no game."""

import esper
import pytest
from pygame import FRect, Vector2

from game.ecs.camera import Areas, CameraSystem
from game.ecs.components import Look, Place
from game.ecs.maze import LayingSystem, MazeSystem
from game.ecs.stage import Stage
from game.scenes.maze.squares import Square, block, loose_tile
from game.ui.layout import Viewport
from game.ui.widgets import plate

VIEW = FRect(100, 100, 600, 400)
FOG, FLOOR = (
    Square(ground, "garden", (0, 0), (None,) * 4, (None,) * 4) for ground in ("fog", "floor")
)


def painter(*laid):
    return lambda spots, pixels: block(tuple(FLOOR if s in laid else FOG for s in spots), pixels)


@pytest.fixture
def stage():
    made = Stage(Viewport(1280, 720))
    yield made
    made.close()


def systems(stage, extent):
    camera = CameraSystem(
        stage, extent, Areas(VIEW, VIEW.inflate(-40, -40), VIEW.inflate(-80, -80))
    )
    maze = MazeSystem(stage, camera, painter(), z=0)
    stage.add_systems(camera, maze, LayingSystem())
    stage.settle()
    return camera, maze


def pictures_at(point):
    things = esper.get_components(Place, Look)
    return [look.picture for _, (place, look) in things if place.at.distance_to(point) < 1]


@pytest.mark.parametrize("extent", [(12, 9), (400, 300)])
def test_the_view_stays_tiled_by_a_few_entities_on_any_board(stage, extent):
    camera, _ = systems(stage, extent)
    camera.pan(Vector2(-250, 130))
    assert stage.advance(0.01)
    for corner in (VIEW.topleft, VIEW.move(-1, -1).bottomright):
        assert pictures_at(camera.place_of(camera.spot_under(corner))) == [block((FOG,), 96)]
    assert len(esper.get_component(Look)) <= 8 * 6  # 600 x 400 of cells 96 wide, however it lies
    assert not stage.advance(0.01)


def test_the_camera_carries_what_stands_on_the_board(stage):
    camera, _ = systems(stage, (12, 9))
    with stage.composing():
        camera.show("pawn", plate(20, 20), camera.place_of((10, 7)), 1)
        stage.show("button", plate(20, 20), (50, 50))
    assert not VIEW.collidepoint(stage.rect("pawn").center)
    camera.follow((10, 7))
    stage.settle()
    camera.zoom(1, about=camera.place_of((10, 7)))
    assert (camera.lens.size, camera.spot_under(stage.rect("pawn").center)) == (128, (10, 7))
    assert stage.rect("button").center == (50, 50)


def test_a_tile_flies_to_its_cell_though_the_camera_moves(stage):
    (camera, maze), tile, bag = systems(stage, (12, 9)), loose_tile(FLOOR, 96), Vector2(900, 50)
    for seconds in maze.lay(tile, (6, 4), bag, turn=90, z=5):
        stage.advance(0)
        assert pictures_at(bag) == [tile]
        camera.pan(Vector2(40, 0))
        stage.advance(seconds)
        assert tile in pictures_at(camera.place_of((6, 4)))
    maze.show(painter((6, 4)))
    assert pictures_at(camera.place_of((6, 4))) == [block((FLOOR,), 96)]
