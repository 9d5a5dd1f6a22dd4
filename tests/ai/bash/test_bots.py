import pytest

from game.ai.registry import plan
from game.content.shelf import Choices
from game.lab.simulate import SimulationRequest, simulate
from game.rules.bash.actions import END_TURN, Hire
from tests.rules.bash.positions import BLUE, RED, do, health, hire, on_map, position, seen

THINKERS = ["ai:normal", "ai:hard"]


def take_turn(state, bot, seed=1):
    actions = plan("bash", seen(state), bot, seed, effort=0.1 if bot == "ai:hard" else 1)
    do(state, *actions)
    return actions


@pytest.mark.parametrize("bot", ["ai:easy", *THINKERS])
def test_every_level_takes_a_plain_win(bot):
    state = position("hydra_gon@X", "comedian@N1", health=(30, 6))
    take_turn(state, bot)
    assert state.outcome.winners == (RED,)


@pytest.mark.parametrize("bot", THINKERS)
@pytest.mark.parametrize(
    ("red", "blue", "life"),
    [
        # Apprentice first, so that Backstab deals 4.
        ("backstab witchs_apprentice miner@B1", "", 7),
        # Bounce a blocker, then lunge through the gap.
        ("disappear cereal_killer@R2", "tough_nut@B2", 8),
        # Hydra-gon clears the way for Knightmare, and then hits too.
        ("hydra_gon@B1 knightmare@X", "comedian@B2", 10),
        # One hits and steps aside for the next.
        ("hydra_gon@B2 knightmare@X", "tough_nut@B1", 10),
        # Gravefruit throws itself away for the last 3.
        ("gravefruit@N2", "silencer@B1", 3),
        # The rally has to arrive before the blow.
        ("miner@B2 banner_bear@N1", "tough_nut@B1", 4),
    ],
)
def test_a_lethal_attack_is_found_and_put_in_order(bot, red, blue, life):
    state = position(red, blue, health=(30, life))
    take_turn(state, bot)
    assert state.outcome.winners == (RED,)


@pytest.mark.parametrize("bot", THINKERS)
def test_golden_touch_comes_before_the_card_that_it_pays_for(bot):
    state = position("cereal_killer golden_touch", "loan_shark@B1")
    take_turn(state, bot)
    assert "cereal_killer" in on_map(state).values()


@pytest.mark.parametrize("bot", THINKERS)
def test_swordfish_is_held_for_cereal_killer(bot):
    state = position("switcherooster@N1 cereal_killer", "swordfish muskedeer", active=BLUE)
    hired = [action.card for action in take_turn(state, bot) if isinstance(action, Hire)]
    assert hired == ["muskedeer"]
    state = position("cereal_killer@N2", "swordfish muskedeer", active=BLUE)
    take_turn(state, bot)
    assert "cereal_killer" not in on_map(state).values()


@pytest.mark.parametrize("bot", THINKERS)
def test_a_lethal_threat_is_stopped_before_anything_else(bot):
    state = position("hydra_gon@X", "comedian@R2", health=(3, 30))
    take_turn(state, bot)
    assert "comedian" not in on_map(state).values()


@pytest.mark.parametrize("bot", THINKERS)
def test_on_the_last_turn_only_health_counts(bot):
    state = position("hydra_gon@B1", "swordfish@N2", health=(20, 25), turn=40, first=BLUE)
    take_turn(state, bot)
    assert (health(state), state.outcome.winners) == ((20, 19), (RED,))


@pytest.mark.parametrize("bot", ["ai:easy", *THINKERS])
def test_a_turn_can_be_taken_up_at_a_pending_choice(bot):
    state = position("switcherooster", "silencer@X")
    do(state, hire("switcherooster", "R1"))
    assert take_turn(state, bot)[-1] == END_TURN


@pytest.mark.parametrize("seats", [("ai:easy", "random"), ("ai:normal", "ai:easy")])
def test_a_level_beats_the_one_below(seats):
    assert simulate(SimulationRequest("bash", Choices(seats), games=20)).wins[0] >= 12
