import math

import pygame
import pytest
from svg.path import parse_path

from game.ui.dashes import dashed
from game.ui.vector import NONE, inset, oval, path, render


@pytest.mark.parametrize(
    ("outline", "strokes"),
    [
        ("M0 0H4V7", "M0 0L4 0M4 3L4 7"),  # a dash ends on the corner
        ("M0 0H7V2", "M0 0L4 0M7 0L7 2"),  # one starts on it, and is cut short
        ("M0 0H14", "M0 0L4 0M7 0L11 0"),
        ("M0 0H2M0 9H5", "M0 0L2 0M0 9L4 9"),
        ("M0 0h0H5", "M0 0L4 0"),
        ("M0 0H4V3Z", "M0 0L4 0M4 3L0.8 0.6"),
        ("M5 5", ""),
    ],
)
def test_dashes_of_four_with_gaps_of_three(outline, strokes):
    assert dashed(outline, 4, 3) == strokes


def test_dashes_follow_a_curve_and_keep_their_length():
    strokes = dashed(oval(0, 0, 60, 20), 8, 11).split("M")[1:]
    assert len(strokes) == 15  # it is 267.3 round: 14 x 19, and a short one
    for stroke in (parse_path(f"M{stroke}") for stroke in strokes[:-1]):
        assert stroke.length() == pytest.approx(8, abs=0.05)
        middle = stroke.point(0.5)
        assert math.hypot(middle.real / 60, middle.imag / 20) == pytest.approx(1, abs=0.005)


def test_a_dashed_shape_is_filled_whole_and_stroked_only_on_its_dashes():
    image = render(1, 40, 40, path("M4 4H36V36H4Z", "#0000ff", "#ff0000", 2, dashes="8 8"))
    seen = [tuple(image.get_at(at).premul_alpha()) for at in ((8, 3), (16, 3), (24, 3), (20, 20))]
    assert seen == [(255, 0, 0, 255), (0, 0, 0, 0), (255, 0, 0, 255), (0, 0, 255, 255)]


@pytest.mark.parametrize("k", [1, 1.5])
def test_nothing_strays_inside_a_dashed_socket_of_any_size(k):
    for size in range(36, 72):  # at every third size a dash starts or ends where a corner begins
        socket = render(k, size, size, path(inset(size, size, 2, 11), NONE, "#fff", dashes="6 6"))
        inside = socket.subsurface(socket.get_rect().inflate(-18 * k, -18 * k))
        assert pygame.mask.from_surface(inside, 0).count() == 0, size
