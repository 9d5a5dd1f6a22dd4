from typing import get_args

import pytest

from game.rules.bash import RULES
from game.rules.bash.actions import DECLINE, END_TURN
from game.rules.bash.wording import card_text, log_line
from tests.rules.bash.positions import BLUE, SHELF, aim, attack, cast, do, hire, move, position

NAMES = ("You", "Marta")


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("backstab", "Deal 2 to the enemy noble."),
        ("golden_touch", "Gain 1 coin."),
        ("comedian", "When played, heal your noble by 3."),
        ("gravefruit", "On death, deal 3 to the enemy noble."),
        ("knightmare", "On leaving the map, goes on top of your opponent's deck."),
        ("pork_chop", "After attacking, killing and surviving, may attack again."),
        ("banner_bear", "Adjacent friends have +1 ATK."),
        ("muskedeer", ""),
        ("battering_ram", "After attacking, pushes the target."),
        ("bulldozer", "After moving, may push an adjacent enemy."),
        ("thesaurus_rex", "When played, may put any card in your deck on top."),
    ],
)
def test_card_text_is_the_rulebooks(card, text):
    assert card_text(SHELF.cards[card]) == text


def test_every_effect_is_one_sentence():
    for card in SHELF.cards.values():
        assert card_text(card).count(".") == bool(card.effect)


def test_the_log_tells_a_fight_in_order():
    state = position("knightmare@X", "muskedeer@B1 banner_bear@B2", active=BLUE)
    assert [log_line(state.setup, event, NAMES) for event in do(state, attack("B1", "X"))] == [
        "Muskedeer attacks Knightmare with ATK 5 (+1 for position)."
        " Knightmare cannot reach to strike back.",
        "Knightmare dies.",
        "Knightmare goes on top of Marta's deck.",
    ]


def test_the_log_speaks_to_a_lone_player_and_names_the_rival():
    state = position("backstab", "muskedeer@R2")
    events = do(state, cast("backstab"), END_TURN, attack("R2", "RC"), picks=[0])
    lines = [log_line(state.setup, event, NAMES) for event in events]
    assert {
        "You cast Backstab for 2 coins.",
        "Marta loses 2 health to Backstab.",
        "Backstab goes under your deck.",
        "You end the turn, returning 6 coins.",
        "Muskedeer attacks you with ATK 4.",
        "You lose 4 health to Muskedeer.",
    } <= set(lines)


def test_who_is_spoken_to_does_not_hang_on_a_name_once_it_is_said():
    state = position("backstab")
    played, damaged, _ = do(state, cast("backstab"))
    lines = [log_line(state.setup, e, ("Ann", "You"), you=(True, False)) for e in (played, damaged)]
    assert lines == ["You cast Backstab for 2 coins.", "You loses 2 health to Backstab."]


def test_every_kind_of_event_has_a_line_of_its_own():
    red = "witchs_apprentice@R1 cereal_killer@S2 hydra_gon@N2 golden_touch disappear switcherooster"
    state = position(red, "miner@N1 tough_nut@B1 comedian", health=(30, 9))
    blue = state.sides[BLUE]
    blue.deck, blue.unseen = (None, "silencer"), ("swordfish",)
    events = do(state, cast("golden_touch"), cast("disappear", "N1"), DECLINE)
    events += do(state, hire("switcherooster", "R2"), aim("R1"), attack("S2", "BC", via="B3"))
    events += do(state, END_TURN, hire("comedian", "B2"), END_TURN, picks=[0])
    events += do(state, move("N2", "X"), attack("X", "B2"), END_TURN, END_TURN, END_TURN)
    events += do(state, END_TURN, attack("B3", "BC", via="B3"))
    lines = {type(event): log_line(state.setup, event, NAMES) for event in events}
    red = "boomerangutan@R2 boxer_shorts@N1 miner@S1 cured_ham hippocrates"
    state = position(red, "tough_nut@B2 land_mime@B1 toll_troll@B3", house="last_stand")
    state.sides[0].deck, state.sides[BLUE].health, state.coins = ("knightmare",), 9, 25
    events = do(state, attack("R2", "B2"), cast("cured_ham"), hire("hippocrates", "R3"), aim("B3"))
    events += do(state, move("S1", "S2"), attack("N1", "X"), move("N1", "N2"), END_TURN)
    lines = {type(event): log_line(state.setup, event, NAMES) for event in events} | lines
    assert set(lines) == set(get_args(RULES.event_type))
    assert len(set(lines.values())) == len(lines)
