"""The maze on the table, and what stands on it."""

from collections.abc import Callable
from functools import partial

import esper
import pygame
from pygame import Vector2

from game.ecs.camera import CameraSystem
from game.ecs.components import Flicker, Key
from game.ecs.maze import LayingSystem, MazeSystem
from game.rules.fortress import hunter
from game.rules.fortress.board import OPPOSITE, SIDES
from game.rules.fortress.signs import promise_of
from game.rules.fortress.state import NOWHERE, Hero, Laid
from game.scenes.fortress import pieces
from game.scenes.fortress.arena_pieces import hurts
from game.scenes.fortress.cells import Cells, cell_at, unlaid
from game.scenes.fortress.layout import BAG, CELLS_Z, FIGURES_Z, HUD_Z, Middle, middle
from game.scenes.fortress.staging import FortressMatch, FortressStaging
from game.scenes.maze.mist import Mist
from game.scenes.maze.squares import loose_tile
from game.scenes.screen import Screen, Script
from game.ui.art import icon
from game.ui.layout import Point, spread
from game.ui.materials import pool
from game.ui.palette import WARNING

HUNTER, HUNTER_ART = "hunter", "fortress/chamberlain"
_FLAME = ("#3c2408", "#42280a", "#3c2408", "#382106", "#42280a", "#382106", "#3c2408")
_TORCH = 1.1
"""In cells. Any wider, and its light would wash out the walls round the hero."""


class Board:
    """Puts the fortress's cells under a camera, with its heroes, their torchlight and foes."""

    def __init__(self, screen: Screen, match: FortressMatch, staging: FortressStaging) -> None:
        self._screen, self._match, self._staging = screen, match, staging
        stage, plan = screen.stage, match.view.setup.board
        self._spot, self.cells = plan.position, Cells(match.view)
        self.camera = CameraSystem(stage, (plan.columns, plan.rows), self.areas.camera)
        self.maze = MazeSystem(stage, self.camera, self.cells.block, CELLS_Z)
        stage.add_systems(self.camera, self.maze, LayingSystem())
        self.mist = Mist(stage, self.areas.view, CELLS_Z + 2)
        if match.view.prompt == "entrance":
            self.camera.see_whole()

    @property
    def areas(self) -> Middle:
        return middle(self._screen.text_zoom)

    @property
    def cell_size(self) -> float:
        return self.camera.lens.size

    def place_of(self, cell: int) -> Vector2:
        return self.camera.place_of(self._spot(cell))

    def cell_under(self, at: Point) -> int | None:
        spot = self.camera.spot_under(at)
        return cell_at(self._match.view, spot) if spot else None

    def is_low(self, cell: int) -> bool:
        """Whether a cell will be in the lower half of the view, once the camera is at rest."""
        return self.camera.resting_place_of(self._spot(cell)).y > self.areas.clear.centery + 1

    @property
    def is_staged(self) -> bool:
        """Whether a fight covers the maze. A bot's does only when there is nobody else to watch."""
        match, seat = self._match, self._staging.actor
        watched = match.is_human(seat) or not match.humans
        return bool(match.view.heroes[seat].fight) and watched and not self._staging.peeking

    @property
    def shows_event(self) -> bool:
        """Whether an event card covers the maze. A bot's is only told, as its fights are."""
        match, seat = self._match, self._staging.actor
        watched = match.is_human(seat) or not match.humans
        return bool(self._staging.outcome or (match.view.heroes[seat].event and watched))

    def _is_on_stage(self, seat: int) -> bool:
        return seat == self._staging.actor and self.is_staged

    def figure(self, who: str, seat: int) -> Key:
        """The key of a seat's "hero" or "foe", on the stage or on the maze."""
        return ("fighter", who) if self._is_on_stage(seat) else (who, seat)

    def hero_place(self, seat: int) -> Vector2:
        """Heroes in one cell stand in a row, and a fighter steps back to face the foe."""
        if self._is_on_stage(seat):
            return Vector2(self.areas.hero_stand.center)
        heroes = self._match.view.heroes
        hero = heroes[seat]
        mates = [h.seat for h in heroes if (h.cell == hero.cell and h.life) or h is hero]
        across = spread(len(mates), 0, 0.9 / len(mates))[mates.index(seat)]
        offset = Vector2(across - 0.36 * bool(hero.fight), -0.04)
        return self.place_of(hero.cell) + offset * self.cell_size

    def foe_place(self, seat: int) -> Vector2:
        if self._is_on_stage(seat):
            return Vector2(self.areas.foe_stand().center)
        cell = self._match.view.heroes[seat].cell
        return self.place_of(cell) + Vector2(0.5, -0.04) * self.cell_size

    def follow(self, cell: int, *, always: bool = False) -> None:
        if cell != NOWHERE:
            self.camera.follow(self._spot(cell), always=always)

    def close_in(self, cell: int) -> None:
        self.camera.close_in(self._spot(cell))

    def lay(self, cell: int, laid: Laid) -> Script:
        tile = loose_tile(unlaid(self._match.view, cell, laid), self.cell_size)
        turn = (0, 90, 180, -90)[SIDES.index(OPPOSITE[laid.entry])]
        return self.maze.lay(tile, self._spot(cell), BAG, turn, HUD_Z + 60)

    def show_maze(self) -> None:
        """It comes before anything that is placed by a cell."""
        self.camera.fit(self.areas.camera)
        if not self.cells.shows(self._match.view):
            self.cells = Cells(self._match.view)
        self.maze.show(self.cells.block)

    def show_figures(self) -> None:
        if not self.is_staged:
            self._show_signs()
            self._show_hunter()
        for hero in self._match.view.heroes:
            if hero.cell != NOWHERE and not self.is_staged:
                self._show_hero(hero)

    def show_camera_buttons(self) -> None:
        zoom, view = self.camera.zoom, self.areas.view
        if self.is_staged or self._staging.peeking:
            symbol, about = (
                ("map", "See the maze") if self.is_staged else ("attack", "Back to the fight")
            )
            at, z_key = (view.right - 27, view.top + 27), (pygame.K_z,)
            self._screen.icon_button(
                symbol, at, self._peek, about=f"{about} ([Z])", size=44, keys=z_key
            )
            return
        closer = (pygame.K_EQUALS, pygame.K_PLUS, pygame.K_KP_PLUS)
        buttons: tuple[tuple[str, Callable[[], None], str, tuple[int, ...]], ...] = (
            ("zoom_out", partial(zoom, -1), "Zoom out ([-])", (pygame.K_MINUS, pygame.K_KP_MINUS)),
            ("zoom_in", partial(zoom, 1), "Zoom in ([=])", closer),
            ("map", self._toggle_whole, "Whole board ([Z])", (pygame.K_z,)),
            ("person", self._find_hero, "Find the hero ([C])", (pygame.K_c,)),
        )
        for index, (symbol, press, about, keys) in enumerate(buttons):
            at = (view.right - 27, view.top + 27 + 46 * index)
            self._screen.icon_button(symbol, at, press, about=about, size=44, keys=keys)

    def _peek(self) -> None:
        self._staging.peeking = not self._staging.peeking

    def _toggle_whole(self) -> None:
        if self.camera.is_whole:
            self._find_hero()
        else:
            self.camera.see_whole()

    def _find_hero(self) -> None:
        if (cell := self._match.view.heroes[self._staging.actor].cell) != NOWHERE:
            self.close_in(cell)
            self.follow(cell, always=True)

    def _show_signs(self) -> None:
        view, size = self._match.view, self.cell_size
        for cell in view.signs:
            if sign := promise_of(view, cell):
                at = self.place_of(cell)
                self.camera.show(("sign", cell), pieces.sign(sign.id, size * 0.5), at, CELLS_Z + 3)

    def _show_hunter(self) -> None:
        """With a red frame on each cell that he can reach as the next round begins."""
        view, size = self._match.view, self.cell_size
        if view.hunter == NOWHERE:
            return
        figure = pieces.standee(HUNTER_ART.partition("/")[2], "red", max(44, size * 0.8))
        at = self.place_of(view.hunter) + Vector2(0.2, -0.16) * size
        self.camera.show(HUNTER, figure, at, FIGURES_Z - 0.5, lift=4)
        for cell in hunter.in_reach(view) - {view.hunter}:
            ring = pieces.cursor(size * 1.15, WARNING)
            self.camera.show((HUNTER, cell), ring, self.place_of(cell), CELLS_Z + 3, fade=0.2)

    def _show_hero(self, hero: Hero) -> None:
        show, seat = self.camera.show, hero.seat
        size, at, acting = self.cell_size, self.hero_place(seat), seat == self._staging.actor
        if not hero.life:
            show(("grave", seat), icon("skull", size * 0.4), at, FIGURES_Z - 1, lift=2)
            return
        width, who = max(44, size * 0.76), self._match.view.setup.heroes[seat].id
        harm = hurts(hero.life, self._match.view.setup.heroes[seat].life)
        figure = pieces.standee(who, pieces.SEAT_TONES[seat], width, harm)
        z = FIGURES_Z + acting
        show(("hero", seat), figure, at, z, lift=2)
        if acting:
            flame = tuple(pool(size * _TORCH, size * _TORCH, colour) for colour in _FLAME)
            torch = show(("torch", seat), flame[0], at, CELLS_Z + 1, blend=pygame.BLEND_RGB_ADD)
            esper.add_component(torch, Flicker(flame))
        if hero.fight:
            foe = pieces.standee(hero.fight.monster, "red", width)
            show(("foe", seat), foe, self.foe_place(seat), z, lift=4)
