"""The one pytmx adapter: Tiled's files in, plain frozen data out. See docs/maps.md."""

import os

# pytmx imports pygame, whose banner would spoil JSON on stdout.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game.content.tiled.maps import named_game, read_map
from game.content.tiled.model import (
    Cell,
    MapObject,
    ObjectLayer,
    Tile,
    TiledMap,
    TileLayer,
    Tileset,
)
from game.content.tiled.tilesets import read_tileset

__all__ = [
    "Cell",
    "MapObject",
    "ObjectLayer",
    "Tile",
    "TileLayer",
    "TiledMap",
    "Tileset",
    "named_game",
    "read_map",
    "read_tileset",
]
