"""Steps enlarged lettering down where a scene has left it too little room."""

from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from game.ecs.components import Key, Look, Place
from game.ecs.stage import Stage
from game.ui.layout import HEIGHT, WIDTH, box
from game.ui.picture import ZOOM_STEP, Picture

_GAP = 2
_WORD_GAP = 7
_PLATE_RIM = 7
_SOLID = 128


@dataclass
class _Thing:
    """Something on the stage, with the room that its ink takes."""

    key: Key
    place: Place
    look: Look
    usual: FRect
    """Its ink with the lettering at its usual size."""
    ink: FRect

    @property
    def family(self) -> Key:
        """The rows of a list would look odd in different sizes."""
        return self.key[0] if type(self.key) is tuple else self.key


def fit_lettering(stage: Stage, zoom: float) -> dict[Key, Picture]:
    """Gives what could not have the whole zoom, with its lettering at the usual size."""
    if zoom == 1:
        return {}
    k = stage.viewport.scale
    things = [
        _Thing(key, place, look, ink(usual, place, k), ink(look.picture, place, k))
        for key, place, look in stage.shown()
        if look.alpha and not look.blend
        for usual in [look.picture if look.roomy else look.picture.capped(1)]
    ]
    growing = [(thing, *_bounds(thing, things)) for thing in things if thing.ink != thing.usual]
    zooms = {thing.family: zoom for thing, _, _ in growing}
    while crowded := {
        thing.family
        for thing, room, neighbours in growing
        if zooms[thing.family] > 1 and _is_crowded(thing, room, neighbours)
    }:
        for family in crowded:
            zooms[family] -= ZOOM_STEP
        for thing, _, _ in growing:
            if thing.family in crowded:
                thing.look.picture = thing.look.picture.capped(zooms[thing.family])
                thing.ink = ink(thing.look.picture, thing.place, k)
    cramped = (thing for thing, _, _ in growing if zooms[thing.family] < zoom)
    return {thing.key: thing.look.picture.capped(1) for thing in cramped}


def ink(picture: Picture, place: Place, k: float) -> FRect:
    """Where on the stage a picture is not clear."""
    whole, marked = _extent(picture, k)
    return marked.move(box(whole, place.home, place.anchor).topleft)


@lru_cache(maxsize=2048)
def _extent(picture: Picture, k: float) -> tuple[tuple[float, float], FRect]:
    image = picture.at(k)
    marked = FRect([side / k for side in image.get_bounding_rect(_SOLID)])
    return (image.width / k, image.height / k), marked


def _bounds(thing: _Thing, things: list[_Thing]) -> tuple[FRect, list[_Thing]]:
    """The plate that it must stay on, and the things that it must stay clear of."""
    grounds = [
        other
        for other in things
        if other.place.z < thing.place.z and other.usual.contains(thing.usual)
    ]
    room, floor = FRect(0, 0, WIDTH, HEIGHT), float("-inf")
    if ground := max(grounds, key=lambda other: other.place.z, default=None):
        room, floor = room.clip(ground.ink), ground.place.z
    if thing.look.clip:  # it scrolls, so only its sides are bound
        room = FRect(room.x, -1e6, room.w, 2e6)
    near = thing.ink.inflate(thing.ink.size)
    neighbours = [
        other
        for other in things
        if other.place.z > floor
        and other.ink.colliderect(near)
        and not other.usual.colliderect(thing.usual)
    ]
    return room.inflate(-2 * _PLATE_RIM, -2 * _PLATE_RIM).union(thing.usual), neighbours


def _is_crowded(thing: _Thing, room: FRect, neighbours: list[_Thing]) -> bool:
    return not room.contains(thing.ink) or any(
        thing.ink.inflate(2 * _side_gap(thing, other), _GAP).colliderect(other.ink)
        for other in neighbours
    )


def _side_gap(thing: _Thing, other: _Thing) -> float:
    """Two labels of a row need a space between them, or they read as one word."""
    return _WORD_GAP if thing.family == other.family else _GAP
