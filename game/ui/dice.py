"""Draws a die as a projected solid, in any pose.

A tumbling die is drawn anew each frame, so this uses plain polygons, drawn large and shrunk. That
is several times quicker than SVG. Flat points are complex numbers, for speed too.
"""

from cmath import phase, rect
from functools import cache
from math import atan2, degrees, tau
from operator import attrgetter

import pygame
from pygame import Color, Surface, Vector3, transform

from game.ui.palette import CREAM, INK, TONES, mix
from game.ui.picture import painted
from game.ui.retouch import silhouette
from game.ui.solids import Facet, Pose, Solid, posed, turn
from game.ui.text import numeral

_SUN = Vector3(-0.4, -0.55, 0.73)
_X, _Y, _Z = Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1)
_PIPS = {
    1: (0j,),
    2: (1 - 1j, -1 + 1j),
    3: (1 - 1j, 0j, -1 + 1j),
    4: (-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j),
    5: (-1 - 1j, 1 - 1j, 0j, -1 + 1j, 1 + 1j),
    6: (-1 - 1j, 1 - 1j, -1 + 0j, 1 + 0j, -1 + 1j, 1 + 1j),
}
_AT_REST = 3
_HIDDEN = -0.45
"""A face turned further away than this adds nothing even to the outline."""
_PALE_TONES = ("bone", "gold", "ice", "steel", "teal", "green")


@painted
def die(
    k: float, solid: Solid, value: int, size: float, tone: str = "bone", yaw: float = 0
) -> Surface:
    """At rest, with `value` on top."""
    return draw_die(solid, resting(solid, value, yaw), size * k, tone, _AT_REST)


def resting(solid: Solid, value: int, yaw: float) -> Pose:
    return turn(solid.facet(value).facing_up(), yaw, _Z)


def draw_die(solid: Solid, pose: Pose, size: float, tone: str, detail: int = 2) -> Surface:
    """`size` is in pixels. The table is seen a little from the front right, so sides show."""
    lean = 1.0 if solid.has_pips else 0.5
    seen = turn(turn(pose, 19 * lean, _X), -15 * lean, _Y)
    span = round(size * (2 * solid.radius + 0.06))
    image = Surface((span * detail, span * detail), pygame.SRCALPHA)
    image.fill((*Color(INK)[:3], 0))
    unit, middle = size * detail * 0.9, complex(1, 1) * span * detail / 2
    faces, numerals = [], []
    for facet in solid.facets:
        normal = posed(seen, facet.normal)
        if normal.z < _HIDDEN:
            continue
        right, down = posed(seen, facet.right), posed(seen, facet.down)
        frame = (
            middle + _flat(normal) * solid.inradius * unit,
            _flat(right) * unit,
            _flat(down) * unit,
        )
        flat = _bevelled(facet, solid.has_pips, 2 * detail - 2)
        faces.append((facet, normal, right, frame, _project(flat, frame)))
    core = solid.inradius * unit * 0.95
    rim = _hull([arm for *_, points in faces for p in points if abs(arm := p - middle) > core])
    hull = [middle + arm for arm in rim]
    contour = [middle + arm + rect(unit * 0.065, phase(arm)) for arm in rim]
    _fill(image, INK, contour)
    _fill(image, mix(TONES[tone].shade, TONES[tone].base, 0.25 if solid.has_pips else 0), hull)
    for facet, normal, right, frame, points in faces:
        if normal.z > 0.04:
            paint, mark = _colours(tone, round(normal.dot(_SUN) * 24), round(normal.z * 12))
            _fill(image, paint, points)
            if solid.has_pips:
                for pip in _pips(facet.value, 8 * detail - 6):
                    _fill(image, mark, _project(pip, frame))
            elif normal.z > 0.42:
                numerals.append((facet, normal, right, frame[0], mark))
    is_blurred = detail < _AT_REST  # by its motion, so its numerals need not be drawn large
    shrink = detail if is_blurred else 1
    image = transform.smoothscale(image, (span, span)) if is_blurred else image
    for facet, normal, right, at, mark in numerals:
        _write(image, facet, normal, right, at / shrink, unit / shrink, mark)
    return image if is_blurred else transform.smoothscale(image, (span, span))


def _flat(vector: Vector3) -> complex:
    return complex(vector.x, vector.y)


def _project(points: tuple[complex, ...], frame: tuple[complex, complex, complex]) -> list[complex]:
    origin, right, down = frame
    return [origin + right * point.real + down * point.imag for point in points]


def _fill(image: Surface, colour: str, points: list[complex]) -> None:
    pygame.draw.polygon(image, colour, [(point.real, point.imag) for point in points])


@cache
def _colours(tone: str, sunlight: int, facing: int) -> tuple[str, str]:
    """A face's paint and its marking's. Faces turned away fade, so that the top one reads."""
    aside = 1 - facing / 12
    pale = tone in _PALE_TONES
    paint = mix(TONES[tone].lit(0.2 + sunlight / 24 * (0.85 if pale else 0.45)), INK, 0.22 * aside)
    return paint, mix(INK if pale else CREAM, paint, min(0.72, max(0, 2.4 * aside - 0.2)))


@cache
def _bevelled(facet: Facet, square: bool, steps: int) -> tuple[complex, ...]:
    """The flat of a face: a little smaller than the face, with its corners rounded."""
    shrink, rounding = (0.89, 0.24) if square else (0.93, 0.12)
    corners = [corner * shrink for corner in facet.corners]
    points = []
    for index, corner in enumerate(corners):
        start = corner + (corners[index - 1] - corner) * rounding
        end = corner + (corners[(index + 1) % len(corners)] - corner) * rounding
        for t in (step / steps for step in range(steps + 1)):
            points.append(start * (1 - t) ** 2 + corner * 2 * t * (1 - t) + end * t**2)
    return tuple(points)


@cache
def _pips(value: int, steps: int) -> list[tuple[complex, ...]]:
    radius = 0.135 if value == 1 else 0.096
    return [
        tuple(spot * 0.235 + rect(radius, tau * step / steps) for step in range(steps))
        for spot in _PIPS[value]
    ]


def _write(
    image: Surface,
    facet: Facet,
    normal: Vector3,
    right: Vector3,
    at: complex,
    unit: float,
    ink: str,
) -> None:
    """A slanted face squashes its numeral along one axis: turn to that axis, squash, turn back."""
    slope = atan2(normal.y, normal.x)
    level = Vector3(0, 1, 0).rotate_z_rad(slope)
    within = atan2(right.dot(level), right.dot(level.cross(normal)))
    text = f"{facet.value}." if facet.value in (6, 9) and normal.z < 0.9 else facet.value
    scale = round(unit / 16) * 16 or 8  # few sizes, since each opens a font
    glyph = numeral(text, 0.5 if facet.value < 10 else 0.42, "#ffffff").at(scale)
    glyph = transform.rotozoom(silhouette(glyph, ink), -degrees(within), unit / scale)
    glyph = transform.smoothscale(glyph, (glyph.width * normal.z, glyph.height))
    glyph = transform.rotozoom(glyph, -degrees(slope), 1)
    image.blit(glyph, glyph.get_rect(center=(at.real, at.imag)))


def _hull(points: list[complex]) -> list[complex]:
    """The convex hull of points that surround zero, by Graham's scan from the leftmost."""
    ordered = sorted({*points}, key=phase)
    start = ordered.index(min(ordered, key=attrgetter("real", "imag")))
    first, last, *rest = ordered[start:] + ordered[: start + 1]
    hull = [first]
    for point in rest:
        while hull and ((last - hull[-1]).conjugate() * (point - last)).imag <= 0:
            last = hull.pop()
        hull.append(last)
        last = point
    return hull
