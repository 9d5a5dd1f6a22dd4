"""What stands on the maze: heroes with their torchlight, their foes, and a tile being laid."""

from typing import TYPE_CHECKING, Any

import esper
import pygame
from pygame import Vector2

from game.ecs.components import Flicker, Key
from game.rules.fortress.board import OPPOSITE, SIDES
from game.rules.fortress.events import TileLaid
from game.rules.fortress.state import NOWHERE, Hero
from game.scenes.fortress import pieces
from game.scenes.fortress.layout import BAG, CELLS_Z, FIGURES_Z, HUD_Z
from game.scenes.fortress.maze import Laying, OnBoard
from game.scenes.fortress.squares import loose_tile
from game.scenes.fortress.survey import unlaid
from game.ui.art import icon
from game.ui.layout import spread
from game.ui.materials import pool
from game.ui.palette import GILT
from game.ui.picture import Picture

if TYPE_CHECKING:
    from game.scenes.fortress.table import FortressTable

STEP_SECONDS = 0.17
LAYING_SECONDS = 0.5
_FLAME = ("#3c2408", "#42280a", "#3c2408", "#382106", "#42280a", "#382106", "#3c2408")


class Board:
    def __init__(self, table: "FortressTable") -> None:
        self._table = table
        self._laying: tuple[int, Picture] | None = None

    def show(self, key: Key, picture: Picture, at: Vector2, z: float, **options: Any) -> int:
        """Like `Stage.show`, for a thing that moves with the maze."""
        entity = self._table.stage.show(key, picture, at, z, clip=self._table.room.view, **options)
        if not esper.has_component(entity, OnBoard):
            esper.add_component(entity, OnBoard())
        return entity

    def lay(self, event: TileLaid) -> None:
        table = self._table
        tile = unlaid(table.view, event.cell, event.laid)
        self._laying = event.cell, loose_tile(tile, table.maze.lens.size)
        table.recompose()
        turn = (0, 90, 180, -90)[SIDES.index(OPPOSITE[event.laid.entry])]
        esper.add_component(table.stage.entities["tile"], Laying(BAG, turn, seconds=LAYING_SECONDS))

    def land(self) -> None:
        self._laying = None

    def hero_place(self, seat: int) -> Vector2:
        """Heroes in one cell stand in a row, and a fighter steps back to face the foe."""
        table, hero = self._table, self._table.view.heroes[seat]
        mates = [h.seat for h in table.view.heroes if (h.cell == hero.cell and h.life) or h is hero]
        across = spread(len(mates), 0, 0.9 / len(mates))[mates.index(seat)] - 0.36 * bool(
            hero.fight
        )
        return table.maze.place_of(hero.cell) + Vector2(across, -0.1) * table.maze.lens.size

    def foe_place(self, seat: int) -> Vector2:
        maze = self._table.maze
        return (
            maze.place_of(self._table.view.heroes[seat].cell) + Vector2(0.5, -0.1) * maze.lens.size
        )

    def compose(self) -> None:
        table = self._table
        for hero in table.view.heroes:
            if hero.cell != NOWHERE:
                self._show_hero(hero)
        if self._laying:
            cell, picture = self._laying
            entity = table.stage.show(
                "tile", picture, table.maze.place_of(cell), HUD_Z + 60, glide=0
            )
            esper.add_component(entity, OnBoard())

    def _show_hero(self, hero: Hero) -> None:
        table, seat = self._table, hero.seat
        size, at, acting = table.maze.lens.size, self.hero_place(seat), seat == table.actor
        if not hero.life:
            self.show(("grave", seat), icon("skull", size * 0.4), at, FIGURES_Z - 1, lift=2)
            return
        width, who = max(44, size * 0.92), table.view.setup.heroes[seat].id
        figure = pieces.standee(who, pieces.SEAT_TONES[seat], width)
        glow, z = GILT if acting else None, FIGURES_Z + acting
        self.show(("hero", seat), figure, at, z, lift=4, glow=glow)
        if acting:
            flame = tuple(pool(size * 2.4, size * 2.4, colour) for colour in _FLAME)
            add = pygame.BLEND_RGB_ADD
            entity = self.show(("torch", seat), flame[0], at, CELLS_Z + 1, blend=add)
            esper.add_component(entity, Flicker(flame))
        if hero.fight:
            foe = pieces.standee(hero.fight.monster, "red", width)
            self.show(("foe", seat), foe, self.foe_place(seat), z, lift=4)
