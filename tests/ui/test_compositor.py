from random import Random

import pytest
from pygame import BLEND_RGB_ADD, SRCALPHA, Surface, image

from game.ui.compositor import Compositor, Stamp
from game.ui.retouch import marked_clear, padded


def flat(colour, size):
    surface = Surface((size, size))
    surface.fill(colour)
    return surface


def test_only_a_change_is_drawn_and_what_it_uncovers_is_restored():
    window, compositor = flat("black", 40), Compositor()
    ground, piece = Stamp(flat("white", 40), 0, 0), flat("red", 4)
    assert compositor.draw(window, [ground, Stamp(piece, 0, 0)])
    assert not compositor.draw(window, [ground, Stamp(piece, 0, 0)])

    window.set_at((39, 39), "blue")  # outside both patches, so it must survive
    assert compositor.draw(window, [ground, Stamp(piece, 10, 0)])

    seen = [window.get_at(at)[:3] for at in ((0, 0), (10, 0), (39, 39))]
    assert seen == [(255, 255, 255), (255, 0, 0), (0, 0, 255)]


def test_a_second_stamp_just_like_the_first_is_a_change():
    window, compositor = flat("black", 4), Compositor()
    ground, veil = Stamp(flat("white", 4), 0, 0), Stamp(flat("black", 4), 0, 0, alpha=128)
    compositor.draw(window, [ground, veil])
    compositor.draw(window, [ground, veil, veil])
    assert 60 < window.get_at((0, 0)).r < 68


def test_a_faded_opaque_surface_goes_back_to_being_copied():
    veil = flat("white", 4)
    Compositor().draw(flat("black", 4), [Stamp(veil, 0, 0, alpha=128)])
    assert not veil.get_flags() & SRCALPHA


@pytest.mark.parametrize(
    "corners",
    [
        [(2, 2), (8, 2), (2, 8), (8, 8)],
        [(2, 2), (8, 2), (2, 8)],
        [(2, 2), (8, 2), (2, 8), (2, 8)],
    ],
    ids=["tiled", "with a gap", "with a gap and an overlap"],
)
def test_skipping_what_tiles_hide_changes_no_pixel(corners):
    clip = (4, 4, 8, 8)
    stamps = [
        Stamp(flat("white", 16), 0, 0),
        *(Stamp(flat("red", 6), x, y, clip=clip) for x, y in corners),
        Stamp(flat("blue", 6), 1, 1, alpha=100),
    ]
    window, plainly = flat("black", 16), flat("black", 16)
    for stamp in stamps:
        surface = stamp.surface.copy()
        surface.set_alpha(stamp.alpha if stamp.alpha < 255 else None)
        plainly.set_clip(stamp.clip)
        plainly.blit(surface, (stamp.x, stamp.y))

    Compositor().draw(window, stamps)

    assert image.tobytes(window, "RGB") == image.tobytes(plainly, "RGB")


def test_a_sliding_floor_and_all_on_it_look_as_if_drawn_afresh():
    rng, clip = Random(1), (10, 10, 40, 30)

    def speckled(size):
        return image.frombytes(rng.randbytes(3 * size * size), (size, size), "RGB").convert(window)

    window, compositor = flat("black", 60), Compositor()
    ground, tiles, piece = speckled(60), [speckled(8) for _ in range(5)], speckled(9)
    x = y = 0
    for _ in range(200):
        x, y = (at + rng.choice((0, 0, 1, -3, 7, -8, 45)) for at in (x, y))
        stamps = [
            Stamp(ground, 0, 0),
            *(
                Stamp(tiles[(column + 2 * row) % 5], x + 8 * column, y + 8 * row, clip=clip)
                for column in range(-x // 8, -x // 8 + 9)
                for row in range(-y // 8, -y // 8 + 7)
            ),
            *[Stamp(piece, x % 50, y % 40, alpha=90, clip=clip)] * rng.randrange(3),
            Stamp(piece, x % 30, 20, blend=BLEND_RGB_ADD, clip=clip),
            Stamp(piece, 6, 20, alpha=200),
            Stamp(piece, rng.randrange(60), rng.randrange(60), alpha=120),
        ]
        afresh = flat("black", 60)
        Compositor().draw(afresh, stamps)

        compositor.draw(window, stamps)

        assert image.tobytes(window, "RGB") == image.tobytes(afresh, "RGB")


def test_only_the_ink_of_a_picture_marked_clear_is_drawn():
    assert Stamp(marked_clear(padded(flat("red", 4), 10)), 100, 50).rect == (110, 60, 4, 4)
