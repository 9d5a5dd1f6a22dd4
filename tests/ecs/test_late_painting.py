"""A clock that only painting moves stands in for a slow machine."""

from threading import Event
from types import SimpleNamespace

import esper
import pytest
from pygame import FRect, Surface, image

from game.ecs import drawing
from game.ecs.components import Motion, Tumble
from game.ecs.effects import Effects
from game.ecs.stage import Stage
from game.ui import ration
from game.ui.cards import card_back
from game.ui.layout import Viewport
from game.ui.picture import PICTURE_CACHE, painted
from game.ui.solids import D6

FRAME = 1 / 60
CLOCK = SimpleNamespace(now=0.0, painted=[])


@painted
def slow(k, width, parts=0):
    for part in range(parts):
        slow(100 + part).paint(k)
    CLOCK.now += 2 * ration.FRAME_SECONDS
    CLOCK.painted.append(width)
    return Surface((width, 2))


@pytest.fixture
def stage(monkeypatch):
    monkeypatch.setattr(ration, "perf_counter", lambda: CLOCK.now)
    PICTURE_CACHE.clear()
    made = Stage(Viewport(1280, 720))
    frame(made, old=slow(2))
    CLOCK.painted.clear()
    yield made
    made.close()


def frame(stage, dt=FRAME, x=10, **pictures):
    stage.ration.open(dt)
    with stage.composing():
        for key, picture in pictures.items():
            stage.show(key, picture, (x, 10), glide=0)
    return drawing.stamps(stage)


def widths(stamps):
    return [stamp.surface.width for stamp in stamps]


def test_a_picture_is_painted_a_part_a_frame_and_what_it_replaces_stays_meanwhile(stage):
    seen = [widths(frame(stage, new=slow(4, parts=3))) for _ in range(4)]

    assert seen == [[2], [2], [2], [4]]
    assert CLOCK.painted == [100, 101, 102, 4]
    assert not stage.ration.behind


def test_the_parts_of_a_finished_picture_are_not_kept_while_others_wait(stage):
    """A binder leafed through without a pause is behind for minutes."""
    for _ in range(4):
        stamps = frame(stage, first=slow(4, parts=3), second=slow(6, parts=50))

    assert stage.ration.behind
    assert widths(stamps) == [2, 4]
    assert not stage.ration._parts


def test_a_thing_moves_on_in_its_old_picture(stage):
    (stamp,) = frame(stage, x=50, old=slow(4, parts=3))
    assert (stamp.surface.width, stamp.x) == (2, 49)


def test_a_picture_that_keeps_changing_is_not_left_behind(stage):
    seen = [widths(frame(stage, old=slow(width, parts=9))) for width in range(11, 18)]
    assert seen == [[2]] * 6 + [[17]]


def test_nothing_is_later_than_six_frames(stage):
    seen = [widths(frame(stage, new=slow(4, parts=50))) for _ in range(7)]
    assert seen == [[2]] * 6 + [[4]]


def test_what_has_gone_does_not_linger_while_new_things_keep_coming(stage):
    seen = [widths(frame(stage, **{f"new {n}": slow(4, parts=50)})) for n in range(7)]
    assert seen == [[2]] * 6 + [[]]


def test_a_throw_worked_out_over_frames_is_the_same_and_its_dice_wait_unseen(stage):
    def thrown(dt):
        with stage.composing():
            stage.show_die(dt, D6, 5, (200, 100), 0, size=40)
        stage.ration.open(dt)
        CLOCK.now += 1
        shown = []
        for _ in Effects(stage).throw([([dt], FRect(0, 0, 400, 200))]):
            shown.append(esper.component_for_entity(stage.entity(dt), Motion).fade)
            stage.ration.open(dt)
        return shown, *esper.try_components(stage.entity(dt), Tumble, Motion)

    shown, tumble, motion = thrown(FRAME)

    assert (shown, motion.fade) == ([0], 1)
    assert thrown(0)[:2] == ([], tumble)


def test_a_picture_is_painted_ahead_only_with_time_to_spare(stage):
    stage.ahead = [slow(8, parts=1)]
    frame(stage, dt=0, old=slow(2))
    frame(stage, old=slow(4))
    assert CLOCK.painted == [4]

    for _ in range(2):
        frame(stage, old=slow(4))
    assert slow(8, parts=1).is_painted(1)


def test_nothing_old_outlasts_a_cut(stage):
    """It may be the last player's secret."""
    frame(stage, new=slow(4, parts=9))
    stage.settle()
    assert widths(frame(stage, new=slow(4, parts=9))) == [4]


def test_a_picture_that_was_put_off_is_the_same_picture(stage):
    card = card_back(150, 220)
    gate = Event()
    ration._other_thread().submit(gate.wait, 60)
    meanwhile = frame(stage, new=card)
    gate.set()
    assert widths(meanwhile) == [2]
    while stage.ration.behind:
        stamps = frame(stage, new=card)

    PICTURE_CACHE.clear()
    assert image.tobytes(stamps[0].surface, "RGBA") == image.tobytes(card.paint(1), "RGBA")
