import esper
import pytest

from game.ecs import drawing
from game.ecs.components import Motion
from game.ecs.effects import Effects
from game.ecs.stage import Stage
from game.ui.layout import Viewport
from game.ui.widgets import plate

CARD = plate(40, 60)


@pytest.fixture
def stage():
    made = Stage(Viewport(1280, 720))
    yield made
    made.close()


def compose(stage, **places):
    with stage.composing():
        for key, at in places.items():
            stage.show(key, CARD, at)


def corners(stage):
    return [(stamp.x, stamp.y) for stamp in drawing.stamps(stage)]


def test_a_moved_thing_glides_and_one_not_shown_goes(stage):
    compose(stage, a=(20, 30), b=(500, 30))
    compose(stage, a=(120, 30))
    assert corners(stage) == [(0, 0)]

    assert stage.advance(0.05)
    assert 0 < corners(stage)[0][0] < 100

    stage.advance(1)
    assert corners(stage) == [(100, 0)]
    assert not stage.advance(1)


@pytest.mark.parametrize("skip", [True, False])
def test_effects_leave_nothing_behind_whether_watched_or_skipped(stage, skip):
    compose(stage, a=(20, 30))
    still, fx = drawing.stamps(stage), Effects(stage)
    for effect in (fx.pop, fx.sprout, fx.shake, fx.flash):
        effect("a")
    fx.lunge("a", (300, 300))
    fx.burst("gold", (50, 50))
    fx.fly(CARD, (0, 0), (90, 90), delay=0.3)
    fx.say("+1", (50, 50))
    stage.advance(0.1)
    assert len(drawing.stamps(stage)) > 10

    if skip:
        stage.settle()
    while stage.advance(1 / 60):
        pass

    assert drawing.stamps(stage) == still
    assert len(list(esper.get_entities())) == 1


def test_reduced_motion_drops_shakes_and_flashes(stage):
    compose(stage, a=(20, 30))
    fx = Effects(stage)
    fx.calm = True
    fx.shake("a")
    fx.flash("a")
    stage.advance(0.01)
    motion = esper.component_for_entity(stage.entity("a"), Motion)
    assert (motion.shake, motion.flash) == ((0, 0), 0)
    assert not stage.advance(0.01)


def test_each_stage_keeps_its_own_world(stage):
    compose(stage, a=(20, 30))
    other = Stage(stage.viewport)
    compose(other, a=(220, 30), b=(320, 30))
    other.close()
    assert corners(stage) == [(0, 0)]
