import pygame

from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.rules.fortress.maze import exits_of
from game.scenes import routes
from game.tools.bench import maze
from game.tools.bench.boards import explored, write_repeated
from tests.scenes.driver import playing

BOARD = active_shelf("fortress").setup(Choices(("human",), (), {"map": "old_fortress"}), 1).board


def test_a_repeated_board_is_read_back_and_fully_explored(tmp_path):
    write_repeated(BOARD, 2, 1, tmp_path / "wide.tmx")
    view = explored(tmp_path / "wide.tmx").match.view(0)
    board = view.setup.board
    assert (board.columns, board.rows) == (30, 15)
    assert board.themes[:30] == BOARD.themes[:15] * 2
    assert all(exits_of(view, cell) for cell, theme in enumerate(board.themes) if theme)


def test_ten_times_the_cells_take_no_more_to_draw_at_any_zoom(home, tmp_path):
    counts = []
    with playing(home) as driver:
        for across, down in ((1, 1), (5, 2)):
            write_repeated(BOARD, across, down, tmp_path / "board.tmx")
            routes.to_table(driver.app, explored(tmp_path / "board.tmx"))
            driver.until_asked()
            close = len(driver.table.board.maze.blocks)
            driver.key(pygame.K_z)
            counts.append((close, len(driver.table.board.maze.blocks)))
    # The view is 730 x 572 and no block is under 90 wide: at most 10 x 8, counting part blocks.
    assert counts[0][0] == counts[1][0]
    assert all(0 < count <= 80 for pair in counts for count in pair)


def test_the_benchmark_really_scrolls(home, monkeypatch):
    monkeypatch.setattr(maze, "_FRAMES", 16)
    monkeypatch.setattr(maze, "_LOADS", 1)
    corners = set()
    home.mkdir(exist_ok=True)
    with playing(home) as driver:
        frame = driver.app.frame

        def watched(dt):
            corners.add(tuple(driver.table.board.camera.lens.corner))
            return frame(dt)

        driver.app.frame = watched
        figures = maze.scrolled_mazes(driver.app, lambda _: None)
    assert (figures.usual.cells, figures.tenfold.cells) == (225, 2250)
    assert len(corners) >= 12
