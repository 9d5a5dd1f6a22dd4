from math import dist

import pygame
import pytest
from pygame import Vector2

from game.rules.fortress.actions import Dig, Explore, Move
from game.rules.fortress.board import STEPS, Tile
from game.rules.fortress.cards import Perk
from game.rules.fortress.state import Pile
from game.scenes.fortress.cells import Cells
from game.scenes.maze.masonry import STONEWORK
from game.ui.palette import mix
from tests.rules.fortress.positions import EAST, MID, NORTH, WEST, Position
from tests.scenes.driver import FRAME
from tests.scenes.fortress.seating import NEVER_MET, at, seated, shown, taken


def corridor(*perks):
    """Known ground from the middle: north to the top row, then west to the entrance."""
    return Position().trait(NEVER_MET, *perks).lay(NORTH).lay(2).lay(1)


def test_a_quiet_turn_is_one_click_and_under_a_second(home):
    with seated(home, Position().trait(NEVER_MET)) as driver:
        driver.click(at(driver, EAST))
        frames = 0
        while driver.table.busy:
            driver.frames()
            frames += 1
        assert taken(driver) == [Explore("E")]
        assert 0 < frames * FRAME < 1
        assert "Dust." in shown(driver)


def test_a_tile_is_in_the_air_before_it_is_on_the_board(home):
    with seated(home, Position(bag=Tile("halls", 2, "SW", "corridor")).trait(NEVER_MET)) as driver:
        driver.key(pygame.K_d)
        assert "loose_tile" in shown(driver)
        assert EAST not in driver.table.match.view.tiles
        driver.until_asked(skipping=False)
        assert "loose_tile" not in shown(driver)
        # The rulebook's fifth case: the entry faces west and the other exit north.
        walls = driver.table.board.cells.square((3, 2)).walls
        assert [wall is None for wall in walls] == [True, False, False, True]


def test_a_far_click_shows_its_path_and_walks_it_a_turn_at_a_time(home):
    # With Move 1, a turn is one cell, or two on a lucky D2.
    with seated(home, corridor(Perk("move", -2))) as driver:
        driver.key(pygame.K_z)
        driver.move(at(driver, 0))
        driver.frames()
        assert [stretch.path for stretch in driver.table.input.walking.way] == [
            (12, 7, 2),
            (2, 1, 0),
        ]
        assert driver.sees(("turn", 1))
        driver.click(at(driver, 0))
        driver.until(lambda: driver.table.match.view.own.cell == 0, skipping=False)
        assert len(taken(driver)) >= 2
        assert all(isinstance(action, Move) for action in taken(driver))


def test_a_click_on_far_fog_walks_to_its_exit_and_explores(home):
    with seated(home, corridor()) as driver:
        driver.key(pygame.K_z)
        driver.click(at(driver, 3))
        driver.until(lambda: driver.table.match.view.own.cell == 3, skipping=False)
        assert taken(driver) == [Move(2), Explore("E")]


@pytest.mark.parametrize("perk", [NEVER_MET, Perk("encounter", 9)], ids=["a key", "a trap"])
def test_a_long_walk_is_stopped(home, perk):
    position = corridor().trait(perk)
    position.state.piles["halls encounters"] = Pile(("trap",))
    with seated(home, position) as driver:
        driver.key(pygame.K_z)
        driver.click(at(driver, 3))
        if perk is NEVER_MET:
            driver.key(pygame.K_RETURN)
        driver.until_asked(skipping=False)
        driver.wait()
        assert taken(driver) == [Move(2)]


def test_a_wall_refuses_and_then_is_dug(home):
    with seated(home, Position().trait(NEVER_MET, Perk("dig", 2)).lay(MID, exits="S")) as driver:
        driver.click(at(driver, WEST))
        assert taken(driver) == []
        assert "you could dig one" in shown(driver)
        driver.key(pygame.K_g, pygame.K_a)
        driver.until_asked()
        assert (taken(driver), driver.table.match.view.own.cell) == ([Dig("W")], WEST)


def test_a_thin_wall_needs_no_choosing_of_dig(home):
    position = Position().lay(MID, exits="S").set(walls={2 * WEST: 2})
    with seated(home, position) as driver:
        driver.click(("mark", Dig("W")))
        assert taken(driver) == [Dig("W")]


def test_dragging_pans_the_board_and_its_pieces_and_takes_no_action(home):
    with seated(home, Position()) as driver:
        cell, hero = at(driver, MID), Vector2(driver.table.stage.rect(("hero", 0)).center)
        driver.drag(("mark", Explore("E")), at(driver, EAST) + Vector2(60, -20))
        moved = at(driver, MID) - cell
        assert moved.distance_to((60, 0)) < 2
        assert driver.table.stage.rect(("hero", 0)).center - hero == moved
        assert taken(driver) == []


def test_the_wheel_zooms_about_the_pointer_and_z_shows_every_cell(home):
    with seated(home, Position()) as driver:
        board, point = driver.table.board, at(driver, EAST)
        size = board.cell_size
        driver.move(point)
        driver.post(pygame.MOUSEWHEEL, y=1)
        assert board.cell_size > size
        assert at(driver, EAST).distance_to(point) < 2
        driver.key(pygame.K_z)
        assert all(board.areas.clear.collidepoint(at(driver, cell)) for cell in range(25))
        assert board.cell_under(Vector2(board.areas.view.topleft) + Vector2(2)) is None


def test_light_goes_down_a_corridor_and_not_through_a_wall():
    position = Position().lay(MID, exits="E").lay(EAST).lay(WEST)
    cells = Cells(position.state)
    middle = 4
    assert cells.square((3, 2)).light[middle] > cells.square((1, 2)).light[middle]


def test_neighbours_agree_on_the_wall_between_them():
    cells = Cells(Position().lay(MID, exits="NS").lay(EAST).state)
    assert cells.square((2, 2)).walls[1] == cells.square((3, 2)).walls[3] is not None
    assert cells.square((2, 2)).walls[0] is cells.square((2, 1)).walls[2] is None


@pytest.mark.parametrize("look", STONEWORK)
def test_a_wall_stands_out_from_every_shade_of_its_floor(look):
    work = STONEWORK[look]
    lit = [mix(*work.floor, step / 4) for step in range(5)]
    shades = map(pygame.Color, [*lit, *(mix(shade, "#000000", 0.35) for shade in lit)])
    assert min(dist(pygame.Color(work.stone), shade) for shade in shades) > 50


def test_a_hero_and_their_light_leave_the_walls_round_them_in_sight(home):
    def walls(position):
        with seated(home / str(position.hero.cell), position.lay(MID, exits="")) as driver:
            board = driver.table.board
            board.follow(MID, always=True)
            driver.table.cut()
            driver.frames(60)
            frame, scale = driver.app.window.native.get_surface(), driver.table.stage.viewport.scale
            sides = (Vector2(step) * board.cell_size / 2 for step in STEPS.values())
            return [frame.get_at((at(driver, MID) + side) * scale) for side in sides]

    with_hero, without = walls(Position()), walls(Position().lay(2).set(cell=2))
    assert max(map(dist, with_hero, without)) < 40
