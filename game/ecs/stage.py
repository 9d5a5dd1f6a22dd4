"""A scene's world of entities, kept in step with what the scene says is on the table."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

import esper
from pygame import FRect, Vector2

from game.ecs.components import (
    Attached,
    Carried,
    Die,
    FadeIn,
    Flicker,
    Glide,
    Hotspot,
    Key,
    Look,
    Motion,
    Place,
    Tumble,
)
from game.ecs.dice_physics import TumbleSystem
from game.ecs.drawn import Drawn
from game.ecs.motion import SYSTEMS, System, ease_out
from game.ui.dice import die as die_picture
from game.ui.layout import Anchor, Point, Viewport, box
from game.ui.picture import Picture
from game.ui.ration import Ration
from game.ui.solids import Solid

GLIDE_SECONDS = 0.22
_FOREVER = 1e6
_FLICKER_SECONDS = 0.14
_world_numbers = count(1)


class Stage:
    """A scene names each thing with a key and shows it where it belongs.

    A new key becomes an entity, a moved one glides, and one that is no longer shown goes. So a
    scene only ever describes the present, and cannot drift from its view of the game.
    """

    def __init__(self, viewport: Viewport) -> None:
        self.viewport = viewport
        self.entities: dict[Key, int] = {}
        self.drawn: dict[int, Drawn] = {}
        self.drawn_in = viewport
        self.waited: dict[int, int] = {}
        """The frames for which each entity has been drawn out of date."""
        self.ration = Ration()
        self.ahead: list[Picture] = []
        """Dear pictures that will soon be wanted. Rationed frames paint them with time to spare."""
        self._world = f"stage {next(_world_numbers)}"
        self._shown: set[Key] = set()
        self._systems: list[System] = []
        self._flickered = 0.0
        self.add_systems(*(system() for system in SYSTEMS), TumbleSystem())

    def add_systems(self, *systems: System) -> None:
        """They run in the order added, so a scene's own come after the shared ones."""
        self.enter()
        self._systems += systems
        for system in systems:
            esper.add_processor(system)

    def enter(self) -> None:
        """esper has one current world, so this comes before any use of it."""
        if esper.current_world != self._world:
            esper.switch_world(self._world)

    def close(self) -> None:
        self.drawn = {}  # a scene is full of cycles, so its surfaces would wait for the collector
        esper.switch_world("default")
        esper.delete_world(self._world)

    @contextmanager
    def composing(self) -> Iterator[None]:
        self.enter()
        self._shown = set()
        yield
        for key in self.entities.keys() - self._shown:
            esper.delete_entity(self.entities.pop(key), immediate=True)

    def show(
        self,
        key: Key,
        picture: Picture,
        at: Point,
        z: float = 0,
        *,
        anchor: Anchor = "center",
        lift: float = 0,
        glow: str | None = None,
        alpha: float = 1,
        angle: float = 0,
        blend: int = 0,
        clip: FRect | None = None,
        roomy: bool = False,
        hot: Hotspot | None = None,
        glide: float = GLIDE_SECONDS,
        source: Point | None = None,
        fade: float = 0,
        delay: float = 0,
    ) -> int:
        """Things of equal `z` lie in the order shown. `source`, `fade` and `delay` apply once,
        when the key is new; `glide` is the seconds that any move takes."""
        home = Vector2(at)
        look = Look(picture, lift, glow, alpha, angle, blend, clip, roomy)
        entity = self.entities.get(key)
        if entity is None:
            start = Vector2(at if source is None else source)
            entity = self.entities[key] = esper.create_entity(Place(start, start), look, Motion())
            if fade:
                esper.component_for_entity(entity, Motion).fade = 0
                esper.add_component(entity, FadeIn(seconds=fade, elapsed=-delay))
        else:
            delay = 0
            if esper.component_for_entity(entity, Look) != look:
                esper.add_component(entity, look)
        place = esper.component_for_entity(entity, Place)
        place.z, place.anchor = z + len(self._shown) * 1e-5, anchor
        if place.home != home:
            place.home = home
            _send_home(entity, place, glide, delay)
        if hot:
            esper.add_component(entity, hot)
        else:
            esper.try_remove_component(entity, Hotspot)
        self._shown.add(key)
        return entity

    def attach(self, key: Key, picture: Picture, parent: Key, offset: Point) -> None:
        """Shows a part that moves with something already shown, such as a counter on a card."""
        holder = self.entities[parent]
        place = esper.component_for_entity(holder, Place)
        look = esper.component_for_entity(holder, Look)
        entity = self.show(
            key, picture, place.home + offset, place.z, alpha=look.alpha, clip=look.clip, glide=0
        )
        esper.add_component(entity, Attached(holder, Vector2(offset)))

    def shown(self) -> Iterator[tuple[Key, Place, Look]]:
        """All that has been shown since composing began."""
        self.enter()
        for key, entity in self.entities.items():
            if key in self._shown:
                place = esper.component_for_entity(entity, Place)
                yield key, place, esper.component_for_entity(entity, Look)

    def is_shown(self, key: Key) -> bool:
        return key in self._shown

    def show_die(
        self,
        key: Key,
        solid: Solid,
        value: int,
        at: Point,
        z: float,
        *,
        size: float,
        tone: str = "bone",
        yaw: float = 0,
        lift: float = 4,
        glow: str | None = None,
        alpha: float = 1,
        hot: Hotspot | None = None,
    ) -> None:
        picture = die_picture(solid, value, size, tone, yaw)
        entity = self.show(key, picture, at, z, lift=lift, glow=glow, alpha=alpha, hot=hot)
        if not esper.has_component(entity, Tumble):
            esper.add_component(entity, Die(solid, value, size, tone, yaw))

    def show_flicker(
        self, key: Key, pictures: tuple[Picture, ...], at: Point, z: float = 0, *, blend: int = 0
    ) -> None:
        picture = pictures[self._flicker_step() % len(pictures)]
        esper.add_component(self.show(key, picture, at, z, blend=blend), Flicker(pictures))

    def entity(self, key: Key) -> int | None:
        self.enter()
        return self.entities.get(key)

    def rect(self, key: Key) -> FRect:
        """Where a thing belongs, which is where it can be pointed at."""
        self.enter()
        entity = self.entities[key]
        place = esper.component_for_entity(entity, Place)
        hot = esper.try_component(entity, Hotspot)
        picture = esper.component_for_entity(entity, Look).picture
        size = hot.size if hot and hot.size else picture.size(self.viewport.scale)
        return box(size, place.home, place.anchor)

    def advance(self, dt: float) -> bool:
        """Runs the systems, and says whether anything moved."""
        self.enter()
        esper.process(dt)
        esper.clear_dead_entities()
        return any(system.active for system in self._systems)

    def settle(self) -> None:
        """Ends every motion at once, and lets nothing of the past linger on the screen."""
        self.ration.waive()
        self.advance(_FOREVER)

    def flicker(self, dt: float) -> bool:
        """Moves flames and the like on, and says whether any changed."""
        before = self._flicker_step()
        self._flickered += dt
        if (step := self._flicker_step()) == before:
            return False
        self.enter()
        flames = esper.get_components(Flicker, Look)
        for _, (flicker, look) in flames:
            look.picture = flicker.pictures[step % len(flicker.pictures)]
        return bool(flames)

    def _flicker_step(self) -> int:
        return int(self._flickered / _FLICKER_SECONDS)


def _send_home(entity: int, place: Place, seconds: float, delay: float) -> None:
    if esper.has_component(entity, Carried) or esper.has_component(entity, Tumble):
        return
    if seconds:
        esper.add_component(
            entity, Glide(place.at.copy(), ease_out, seconds=seconds, elapsed=-delay)
        )
    else:
        esper.try_remove_component(entity, Glide)
        place.at = place.home.copy()
