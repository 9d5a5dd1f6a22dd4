"""The shapes of the dice. x is right, y is down and z is towards the player; a d6 is 1 across."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from math import atan2, cos, radians, sin, sqrt

from pygame import Vector3

Pose = tuple[Vector3, Vector3, Vector3]
"""Where a solid's own x, y and z axes point."""


def posed(pose: Pose, point: Vector3) -> Vector3:
    return pose[0] * point.x + pose[1] * point.y + pose[2] * point.z


def turn(pose: Pose, degrees: float, axis: Vector3) -> Pose:
    """Any axis will do. A die that lands almost flat gives one too short for pygame as it is."""
    if not (length := axis.length()):
        return pose
    (x, y, z), axis = pose, axis / length
    return x.rotate(degrees, axis), y.rotate(degrees, axis), z.rotate(degrees, axis)


@dataclass(frozen=True, eq=False)
class Facet:
    """A face, with the directions in which its marking reads."""

    value: int
    normal: Vector3
    right: Vector3
    down: Vector3
    corners: tuple[complex, ...]
    """Its outline, measured along `right` and `down` from the foot of the normal."""

    def facing_up(self) -> Pose:
        """The pose in which this face is on top and reads upright."""
        r, d, n = self.right, self.down, self.normal
        return Vector3(r.x, d.x, n.x), Vector3(r.y, d.y, n.y), Vector3(r.z, d.z, n.z)


@dataclass(frozen=True, eq=False)
class Solid:
    """A die's shape."""

    name: str
    facets: tuple[Facet, ...]
    vertices: tuple[Vector3, ...]
    inradius: float
    symmetry: int
    """How many turns of a face look alike."""
    has_pips: bool = False

    def __repr__(self) -> str:
        return self.name

    @property
    def radius(self) -> float:
        return max(vertex.length() for vertex in self.vertices)

    def facet(self, value: int) -> Facet:
        return next(facet for facet in self.facets if facet.value == value)

    def top(self, pose: Pose) -> Facet:
        return max(self.facets, key=lambda facet: posed(pose, facet.normal).z)


def _solid(
    name: str, normals: list[Vector3], values: Sequence[int], inradius: float, symmetry: int
) -> Solid:
    """Builds a die from half its faces' normals. Values are listed so that opposites pair up."""
    normals = [n.normalize() for n in normals]
    normals += [-n for n in reversed(normals)]
    vertices: list[Vector3] = []
    for a, b, c in combinations(normals, 3):
        if abs(volume := a.dot(b.cross(c))) > 1e-6:
            meet = (b.cross(c) + c.cross(a) + a.cross(b)) * (inradius / volume)
            inside = all(meet.dot(n) < inradius + 1e-6 for n in normals)
            if inside and all(meet.distance_to(known) > 1e-4 for known in vertices):
                vertices.append(meet)
    facets = tuple(
        _facet(value, normal, [v for v in vertices if v.dot(normal) > inradius - 1e-6])
        for value, normal in zip(values, normals, strict=True)
    )
    return Solid(name, facets, tuple(vertices), inradius, symmetry, has_pips=symmetry == 4)


def _facet(value: int, normal: Vector3, ring: list[Vector3]) -> Facet:
    flat = [vertex - normal * vertex.dot(normal) for vertex in ring]
    up = max(flat, key=lambda corner: round(corner.length(), 6)).normalize()
    if len(ring) == 4 and min(c.length() for c in flat) > max(c.length() for c in flat) - 1e-6:
        up = up.rotate(45, normal)  # a square reads from an edge, other faces from a point
    down = -up
    right = down.cross(normal)
    corners = [complex(corner.dot(right), corner.dot(down)) for corner in flat]
    return Facet(
        value, normal, right, down, tuple(sorted(corners, key=lambda c: atan2(c.imag, c.real)))
    )


def _ring(height: float) -> list[Vector3]:
    return [Vector3(cos(radians(72 * i)), sin(radians(72 * i)), height) for i in range(5)]


_AXES = [Vector3(0, 0, 1), Vector3(1, 0, 0), Vector3(0, 1, 0)]
D3 = _solid("D3", _AXES, (1, 2, 3, 3, 2, 1), 0.5, 4)
D6 = _solid("D6", _AXES, range(1, 7), 0.5, 4)
D10 = _solid("D10", _ring(sqrt(0.8)), (1, 7, 3, 9, 5, 6, 2, 8, 4, 10), 0.48, 1)
ED6 = _solid("ED6", [_AXES[0], *_ring(0.5)], (0, 1, 2, 3, 2, 3, 4, 5, 4, 5, 6, 7), 0.55, 5)
