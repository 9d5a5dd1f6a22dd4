import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.match.match import Match
from game.match.patches import changes, patched
from game.match.timeline import ReplayTimeline
from game.rules.daggers.events import Wounded
from game.rules.registry import GAMES
from tests.match.replays import blunt_daggers, finished

JSON = st.recursive(
    st.none() | st.integers(2, 4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=8,
)


@given(JSON, JSON)
def test_a_patch_gives_the_new_value_and_leaves_the_old(old, new):
    before = repr(old)
    assert patched(old, tuple(changes(old, new))) == new
    assert repr(old) == before


@pytest.mark.parametrize("game", GAMES)
def test_every_frame_is_the_position_that_the_match_had(game):
    played = finished(game).match
    rules = played.rules
    timeline = ReplayTimeline.unpacked(rules, *ReplayTimeline.of(rules, played.record()).packed())
    match = Match(rules, played.setup, played.seats, played.seed)
    for place, step in enumerate(played.steps):
        assert rules.view(timeline.state(place), step.seat) == match.view(step.seat)
        if place % 9 == 0:
            branch = Match.resume(rules, timeline.record_at(place, played.seats))
            for later in played.steps[place:]:
                branch.act(later.seat, later.action)
            assert branch.record() == played.record()
        match.act(step.seat, step.action)
    assert timeline.differences() == []


def test_changed_rules_are_found_at_each_step_that_they_touch_and_no_other(monkeypatch):
    match = finished("daggers").match
    timeline = ReplayTimeline.of(match.rules, match.record())
    blunt_daggers(monkeypatch)

    found = timeline.differences()

    assert [each.step for each in found] == [
        number
        for number, step in enumerate(match.steps, 1)
        if any(isinstance(event, Wounded) and event.lost == 2 for event in step.events)
    ]
    assert "lost=1" in found[0].words
    assert "lost=2" in found[0].words


def test_a_timeline_made_under_changed_rules_keeps_a_frame_for_each_round(monkeypatch):
    match = finished("daggers").match
    whole = ReplayTimeline.of(match.rules, match.record())
    blunt_daggers(monkeypatch)

    timeline = ReplayTimeline.unpacked(
        match.rules, *ReplayTimeline.of(match.rules, match.record()).packed()
    )

    assert {*whole.round_starts, len(match.steps)} <= {*timeline.places} < {*whole.places}
    assert all(timeline.state(place) == whole.state(place) for place in timeline.places)
