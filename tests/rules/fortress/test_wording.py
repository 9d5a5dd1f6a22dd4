from random import Random
from typing import get_args

from game.ai.fortress import plan
from game.rules.chance import SeededTable
from game.rules.fortress import RULES, log, wording
from game.rules.fortress import events as e
from game.rules.fortress.abilities import Trigger
from game.rules.fortress.ability_text import ability_lines, effect_text, move_text, perk_text
from game.rules.fortress.actions import Attack
from game.rules.fortress.board import SiteKind, TileKind
from game.rules.fortress.cards import Card, Effect, EffectKind, Goal, GoalKind, Perk, PerkKind
from tests.rules.fortress.positions import CARDS, Position, d6, dealt, ed6


def test_a_weapon_shows_its_formulas_or_a_heros_figures():
    spear = CARDS.items["spear"]
    assert wording.item_lines(spear)[:2] == ["Combat B+½G+2, two hands.", "Forehand B+2 blunt."]
    assert wording.item_lines(spear, Position().sheet)[3] == "Stab 10 (B+G+2) pierce."


def test_card_text_comes_from_the_data():
    items = CARDS.items
    assert wording.item_lines(items["ember_ring"]) == [
        "+1 combat and +3 resistance against fire foes.",
        "You never gain Burn.",
    ]
    assert wording.item_lines(items["gem"]) == ["Sells for 300 gold."]
    assert wording.item_lines(items["draught"]) == [
        "Use once: Heal 1.",
        "Swig: You strike no blow. Heal 1. Uses it up.",
    ]
    assert wording.face_text(CARDS.faces["dash"]) == "This turn: +3 steps on a Move."
    pilgrim = wording.quest_text(CARDS.quests["pilgrim"], items)
    assert pilgrim == "Reach an altar. Pays 2 EXP and 100 gold."
    assert wording.monster_lines(CARDS.monsters["gilt_beetle"]) == [
        "Beast.",
        "Combat 3. Damage 2 blunt.",
        "Resists 6 slash, 5 pierce, 4 blunt, and 3 armour.",
        "Never ambushes.",
        "Bolts on a 1-3 after each exchange.",
    ]


def test_an_ability_is_a_line_with_its_trigger_and_conditions():
    assert ability_lines(CARDS.themes["crypt"]) == [
        "Against undead, when it falls, but not with a blunt strike: it gets up with 1 LP, once."
    ]
    assert ability_lines(CARDS.monsters["shaft_spider"]) == ["On meeting: test Grace or gain Web."]
    assert move_text(CARDS.answers[0]) == "-2 combat. Test Grace: on a pass its blow misses."


def test_every_word_of_the_vocabulary_has_its_text():
    texts = [perk_text(Perk(do, terrain="dark")) for do in get_args(PerkKind)]
    texts += [effect_text(Effect(do, item="gem"), CARDS.items) for do in get_args(EffectKind)]
    triggered = tuple(Effect("heal", on=on) for on in get_args(Trigger))
    texts += ability_lines(Card(id="x", name="X", effects=triggered))
    texts += [wording.goal_text(Goal(do), CARDS.items) for do in get_args(GoalKind)]
    assert len(set(texts)) == len(texts)
    assert set(wording.SITES) == set(get_args(SiteKind))
    assert set(wording.TILES) == set(get_args(TileKind))


def test_the_log_of_an_exchange():
    game = Position().facing("skeleton").do(Attack(), ed6(2, 4), d6(2), ed6(4, 7))
    told = [log.told(event, game.state.setup) for event in game.events]
    assert [line for line in told if "rolls" not in line][:7] == [
        "Jayne's combat: 2 + 6 Warhammer = 8 against 4 + 4 Skeleton = 8.",
        "Jayne wins the exchange.",
        "Jayne strikes with the backhand.",
        "Jayne's damage: 4 + 7 Warhammer = 11 against 7 + 3 Against blunt = 10.",
        "The Skeleton loses 1 LP, and has 0.",
        "Jayne slays the Skeleton.",
        "Jayne gains 1 EXP, and has 1.",
    ]


def test_every_event_has_a_sentence_and_the_events_account_for_every_gauge():
    assert set(log._SENTENCES) == set(get_args(e.AnyEvent))
    for seed in range(3):
        setup, rng = dealt(["valka", "pip", "rattle"], seed, mode="rivals"), Random(seed)
        table = SeededTable(seed)
        state = RULES.start(setup, table)
        while not state.outcome:
            seat, before = RULES.to_move(state), state.copy()
            careful = plan(RULES.view(state, seat), "easy", 1, rng) if seat == 0 else None
            for event in RULES.apply(state, rng.choice(careful or RULES.legal(state)), table):
                assert log.told(event, setup).rstrip("”'")[-1] in ".!?"
                if isinstance(event, e.Changed):
                    hero = before.heroes[event.seat]
                    setattr(hero, event.gauge, getattr(hero, event.gauge) + event.amount)
            assert gauges(before) == gauges(state)


def gauges(state):
    return [(h.life, h.exp, h.life and h.gold, h.brutality, h.grace) for h in state.heroes]
