from itertools import combinations, pairwise
from random import Random

import pytest
from pygame import Vector2, Vector3

from game.ecs import dice_physics
from game.ui.solids import D6, D10, ED6, posed, turn

TRAY = Vector2(9, 2.6)
SOLIDS = pytest.mark.parametrize("solid", [D6, D10, ED6], ids=repr)


def throws(solid, count=6, times=8):
    for seed in range(times):
        rng = Random(seed)
        values = [rng.choice(solid.facets).value for _ in range(count)]
        yield values, dice_physics.throw(solid, values, TRAY, rng)


def test_the_solids_have_the_right_faces():
    assert [len(solid.vertices) for solid in (D6, D10, ED6)] == [8, 12, 20]
    assert sorted(facet.value for facet in ED6.facets) == [0, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7]
    for solid, total in ((D6, 7), (D10, 11), (ED6, 7)):
        opposites = [(a, b) for a, b in combinations(solid.facets, 2) if a.normal == -b.normal]
        assert [a.value + b.value for a, b in opposites] == [total] * (len(solid.facets) // 2)


@SOLIDS
def test_dice_come_to_rest_flat_with_the_rolled_faces_up(solid):
    for values, thrown in throws(solid):
        finals = [path[-1].pose for path in thrown.paths]
        assert [solid.top(pose).value for pose in finals] == values
        assert all(posed(pose, solid.top(pose).normal).z > 0.9999 for pose in finals)
        assert len(thrown.paths[0]) * dice_physics.STEP <= 1.0


@SOLIDS
def test_no_face_jumps_and_every_die_really_tumbles(solid):
    for _, thrown in throws(solid, count=2):
        for path in thrown.paths:
            turns = (
                a.angle_to(b)
                for p, q in pairwise(path)
                for a, b in zip(p.pose, q.pose, strict=True)
                if a != b
            )
            assert max(turns) < 30
            assert len({id(solid.top(frame.pose)) for frame in path}) > 1


def test_dice_knock_together_stay_in_the_tray_and_end_apart():
    for _, thrown in throws(D6):
        assert {knock.on_dice for knock in thrown.knocks} == {True, False}
        places = [frame.at for path in thrown.paths for frame in path]
        assert all(0.5 < at.x < TRAY.x - 0.5 and 0.5 < at.y < TRAY.y - 0.5 for at in places)
        ends = [path[-1].at for path in thrown.paths]
        assert min(a.distance_to(b) for a, b in combinations(ends, 2)) > 1


def test_tidying_ends_upright_in_the_row():
    ((_, thrown),) = throws(D10, count=1, times=1)
    at, pose = dice_physics.tidied(thrown.paths[0], D10, Vector2(4, 1), yaw=0)[-1]
    assert at.xy == Vector2(4, 1)
    assert posed(pose, D10.top(pose).right).x == pytest.approx(1)


@pytest.mark.parametrize(("length", "z"), [(1, 1), (1e-4, 1), (1e-9, 1), (0, 0)])
def test_a_turn_takes_only_the_direction_of_its_axis(length, z):
    upright = (Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1))
    assert turn(upright, 90, Vector3(length, 0, 0))[1] == Vector3(0, 1 - z, z)
