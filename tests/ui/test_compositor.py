from pygame import Surface

from game.ui.compositor import Compositor, Stamp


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
