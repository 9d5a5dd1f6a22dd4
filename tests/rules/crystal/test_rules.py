from collections import Counter
from fractions import Fraction

import pytest

from game.rules.chance import ScriptedTable, outcomes
from game.rules.contract import Result
from game.rules.crystal import play, wording
from game.rules.crystal.cards import Deck, Effect, deck_faults
from game.rules.crystal.events import Assigned, Charged, Gained, Locked, PhaseBegan, Struck
from game.rules.crystal.placing import sums
from game.rules.crystal.state import Assign, Keep, Ready, Setup, UseTrick
from tests.rules.crystal.positions import (
    SHELF,
    after,
    member,
    party,
    play_round,
    position,
    refusal,
    shown,
    side,
)

IDLE = side("mage")


def deck_of(*members, hero="fighter"):
    return Deck("Test", SHELF.heroes[hero], tuple(SHELF.members[key] for key in members))


def chance(numbers, dice):
    def meets(table):
        return bool(sums(tuple(sorted(table.pick(6) + 1 for _ in range(dice))), numbers))

    return sum(p for met, p in outcomes(meets) if met)


@pytest.mark.parametrize(("size", "legal"), [(2, False), (3, True), (5, True), (6, False)])
def test_cc1_a_party_has_three_to_five_members(size, legal):
    verdict = next(deck_faults(deck_of(*list(SHELF.members)[:size])), None)
    assert verdict is None if legal else verdict.rule == "CC-1"


def test_cc2_no_card_twice_but_both_sides_may_hold_it():
    assert next(deck_faults(deck_of("dog", "rat", "dog"))).rule == "CC-2"
    twin = side(roll=(5, 1), dog=5)
    assert after(twin, twin) == ["5/2/0/1/2"] * 2


def test_cc3_cc6_both_start_on_five_health_two_barrier_and_two_rolled_dice():
    decks = (SHELF.decks["rush"], SHELF.decks["gold"])
    state = play.start(Setup(decks), ScriptedTable(0, 5, 2, 2))
    assert shown(state) == ["5/2/0/0/2"] * 2
    assert [s.roll for s in state.sides] == [(1, 6), (3, 3)]


def test_cc3_each_hero_has_a_barrier_look_of_its_own():
    assert len({hero.barrier_look for hero in SHELF.heroes.values()}) == len(SHELF.heroes)


def test_cc4_cc13_barrier_is_added_up_to_five():
    assert after(side(start="5/2/0/0/2", roll=(4, 1), beetle=4), IDLE)[0] == "5/4/0/0/2"
    assert after(side(start="5/4/0/0/2", roll=(4, 1), beetle=4), IDLE)[0] == "5/5/0/0/2"


def test_cc5_health_is_capped_and_nothing_goes_below_zero():
    healer = side(start="5/0/0/0/2", roll=(3, 6), comfrey=3, fiddler=6)
    assert after(healer, side(start="5/1/0/0/2")) == ["5/0/0/0/2", "5/1/0/0/2"]
    assert after(side(start="2/0/0/0/2", roll=(3, 6), comfrey=3), IDLE)[0] == "4/0/0/0/2"


def test_cc7_one_die_or_a_sum_must_equal_a_number():
    state = position(side(start="5/2/0/0/3", roll=(4, 1, 3)), IDLE)
    on_beetle = [m.dice for m in play.legal(state) if getattr(m, "member", "") == "beetle"]
    assert on_beetle == [(4,), (1, 3), (1, 4)]
    assert refusal(state, Assign("beetle", (3,))).rule == "CC-7"
    assert refusal(state, Assign("fighter", (3,))).rule == "CC-7"


def test_cc8_a_die_is_used_once_and_may_be_left_unused():
    state = position(side(roll=(5, 2)), IDLE)
    assert Ready() in play.legal(state)
    play.apply(state, Assign("dog", (5,)), None)
    assert refusal(state, Assign("beetle", (5,))).rule == "CC-8"
    assert play.legal(state) == [Ready()]


def test_cc9_rolls_are_public_and_assignments_secret():
    state = position(side(roll=(5, 2)), side(roll=(3, 4)))
    events = [*play.apply(state, Assign("dog", (5,)), None), *play.apply(state, Ready(), None)]
    foe_sees = play.view(state, 1).sides[0]

    assert (foe_sees.roll, foe_sees.placed) == ((5, 2), ())
    assert [event for event in events if event.seen_by(1)] == [Locked(0)]
    assert events[0] == Assigned(0, Assign("dog", (5,)))
    assert events[0].seen_by(0)


def test_cc10_phases_run_in_order_whatever_the_order_of_placing():
    a = side(start="5/2/0/2/4", roll=(6, 3, 4, 1), dog=6, goose=3, beetle=4, magpie=1)
    _, events = play_round(a, IDLE)
    story = [getattr(e, "phase", None) or getattr(e, "card", None) for e in events]
    assert " ".join(filter(None, story)) == (
        "gold magpie barrier beetle attack goose energy dog hero fighter"
    )


def test_cc11_a_level_costs_your_dice_and_is_rolled_next_round():
    state, _ = play_round(side(start="5/2/1/0/2", roll=(4, 1), clerk=4), IDLE)
    assert shown(state)[0] == "5/2/1/0/3"
    assert len(state.sides[0].roll) == 3


def test_cc12_gold_is_kept_at_six_dice():
    rich = side(start="5/2/4/0/5", roll=(3, 5, 4, 1, 1), owl=(3, 5), clerk=4)
    assert after(rich, IDLE)[0] == "5/2/5/0/6"


def test_cc14_a_party_attack_never_touches_health():
    assert after(side(roll=(1, 3), rat=1, goose=3), IDLE)[1] == "5/0/0/0/2"


def test_cc15_cc16_energy_pays_as_often_as_it_can_and_the_rest_is_kept():
    a = side(start="5/2/0/2/3", roll=(4, 5, 5), imp=(4, 5), cook=5)
    state, events = play_round(a, IDLE)
    assert state.sides[0].energy == 1
    assert events.count(Charged(0, 3)) == 2


def test_cc17_damage_goes_to_barrier_unless_it_is_direct():
    assert after(side("fighter", "5/2/0/3/2"), side(start="5/5/0/0/2"))[1] == "5/2/0/0/2"
    assert after(side("thief", "5/2/0/3/2"), side(start="5/5/0/0/2"))[1] == "4/5/0/0/2"


def test_cc18_one_barrier_absorbs_a_whole_hit_and_a_second_hit_lands():
    _, events = play_round(side("fighter", "5/2/0/6/2"), side(start="5/1/0/0/2"))
    assert [event for event in events if isinstance(event, Struck)] == [
        Struck(0, "fighter", "damage", 3, "barrier", 1),
        Struck(0, "fighter", "damage", 3, "health", 3),
    ]


def test_cc19_all_support_comes_before_the_amount_is_read():
    # Two activations raise the barrier to 3, and each then hits for 3.
    assert after(side("warden", "5/1/0/6/2"), side(start="5/3/0/0/2")) == ["5/3/0/0/2", "2/0/0/0/2"]


def test_cc19_attack_lands_before_damage_and_new_dice_count():
    captain = side("captain", "5/2/0/4/2", (4, 1), clerk=4)
    assert after(captain, side(start="5/1/0/0/2"))[1] == "2/0/0/0/2"


def test_cc20_a_broken_crystal_ends_the_game_and_standing_ones_go_on():
    ended, _ = play_round(side("thief", "5/2/0/3/2"), side(start="1/5/0/0/2"))
    goes_on, _ = play_round(side("thief", "5/2/0/3/2"), side(start="2/5/0/0/2"))
    assert (ended.outcome, ended.round) == (Result((0,), "crystal_broken"), 3)
    assert (goes_on.outcome, goes_on.round) == (None, 4)


@pytest.mark.parametrize(("human", "winners"), [(None, ()), (0, (0,)), (1, (1,))])
def test_cc21_the_human_acts_first_from_either_seat(human, winners):
    lethal = side("thief", "1/0/0/3/2")
    assert play_round(lethal, lethal, human=human)[0].outcome.winners == winners


@pytest.mark.parametrize(("human", "a_ends"), [(None, "2/0/0/0/2"), (0, "5/0/0/0/2")])
def test_cc22_duellists_read_their_amounts_before_either_strikes(human, a_ends):
    # The Warden supports to 3 barrier. Against a human Fighter it is left with 1 to hit with.
    fighter = side("fighter", "5/0/0/3/2" if human is None else "5/1/0/3/2")
    assert after(fighter, side("warden", "5/2/0/3/2"), human=human)[0] == a_ends


@pytest.mark.parametrize(("number", "ends"), [(9, "5/2/0/0/2"), (10, "3/0/0/1/2")])
def test_cc23_last_orders_stops_barrier_and_heal_and_adds_energy(number, ends):
    a = side(start="3/0/0/0/2", roll=(3, 4), comfrey=3, beetle=4)
    assert after(a, IDLE, number=number)[0] == ends


def test_cc23_last_orders_stops_a_heros_support_too():
    assert after(side("queen", "3/0/0/3/2"), IDLE, number=10) == ["3/0/0/0/2", "4/0/0/1/2"]


@pytest.mark.parametrize(
    ("a", "b", "human", "result"),
    [
        ("3/5/0/0/2", "4/0/0/0/2", 0, Result((1,), "closing_health")),
        ("4/1/0/0/2", "4/2/0/0/2", 0, Result((1,), "closing_barrier")),
        ("4/2/0/0/2", "4/2/0/0/2", 1, Result((1,), "closing_tie")),
        ("4/2/0/0/2", "4/2/0/0/2", None, Result((), "closing_tie")),
    ],
)
def test_cc24_closing_time(a, b, human, result):
    assert play_round(side(start=a), side(start=b), human=human, number=14)[0].outcome is None
    assert play_round(side(start=a), side(start=b), human=human, number=15)[0].outcome == result


def test_cc25_most_cards_do_exactly_one_thing():
    for cards in (SHELF.members, SHELF.heroes | SHELF.members):
        simple = [c for c in cards.values() if len(c.effects) + bool(getattr(c, "trick", 0)) == 1]
        assert len(simple) > len(cards) / 2


def test_cc25_rarer_members_are_fewer():
    counts = Counter(card.rarity for card in SHELF.members.values())
    assert counts["common"] > counts["uncommon"] > counts["rare"] > counts["legendary"] > 0


def test_cc26_every_hero_attacks_in_its_own_way():
    heroes = SHELF.heroes
    assert len({hero.effects for hero in heroes.values()}) == len(heroes)
    assert {heroes[key].rarity for key in ("fighter", "mage", "thief")} == {"common"}
    assert heroes["merchant"].rarity == "uncommon"
    assert heroes["merchant"].effects == (Effect("gold", 2), Effect("damage", 3))


def test_cc27_every_card_is_a_named_character_with_a_line_of_its_own():
    cards = [*SHELF.heroes.values(), *SHELF.members.values()]
    assert max(Counter(card.name for card in cards).values()) == 1
    assert len({card.flavour for card in cards} - {""}) == len(cards)


def test_every_hero_leads_a_ready_made_deck():
    assert {deck.hero.id for deck in SHELF.decks.values()} == SHELF.heroes.keys()


def test_every_starter_can_buy_a_die_and_has_a_trick():
    for deck in (SHELF.decks[key] for key in SHELF.dealt_decks):
        assert any(effect.do == "gold" for member in deck.party for effect in member.effects)
        assert deck.tricks


def test_cc28_rarity_does_not_limit_a_deck():
    deck = deck_of("landlady", "drake", "ogre", "golem", "owl", hero="queen")
    assert not list(deck_faults(deck))


@pytest.mark.parametrize(
    ("numbers", "dice", "percent"), [((4, 5), 2, 69), ((7,), 2, 17), ((12,), 3, 19), ((6,), 4, 92)]
)
def test_the_costing_guides_chances(numbers, dice, percent):
    assert round(100 * chance(numbers, dice)) == percent
    assert isinstance(chance(numbers, dice), Fraction)


def test_the_forecast_ignores_what_the_foe_has_locked_and_changes_nothing():
    state = position(side(roll=(1, 1), rat=1), side(roll=(4, 6)))
    for move in (Assign("rat", (1,)), Ready(), Assign("beetle", (4,))):
        play.apply(state, move, None)
    view = play.view(state, 1)

    events = play.forecast(view)

    assert [e for e in events if not isinstance(e, PhaseBegan)] == [
        Gained(1, "beetle", "barrier", 2, 2)
    ]
    assert view == play.view(state, 1)


def test_card_text_comes_from_the_data():
    assert wording.short(Effect("barrier", 2)) == "Barrier 2"
    assert wording.short(Effect("damage", "own_dice")) == "Damage = dice"
    assert (
        wording.explained(Effect("direct", 1)) == "Take 1 of the foe's health, through any barrier."
    )


def with_tricks(a, b, number=3):
    state = position(a, b, number=number)
    for one, deck in zip(state.sides, state.setup.decks, strict=True):
        one.tricks = tuple(member.id for member in deck.party if member.trick)
    return state


@pytest.mark.parametrize(
    ("card", "picks", "roll"),
    [("kitten", [5], (6, 5)), ("flea", [], (3, 5)), ("snail", [], (1, 5)), ("juggler", [], (5, 5))],
)
def test_cc29_a_trick_changes_one_die_once_and_in_public(card, picks, roll):
    state = with_tricks(side(roll=(2, 5), **{card: 0}), IDLE)
    assert refusal(state, Assign("dog", (5,))).rule == "CC-29"

    (event,) = play.apply(state, UseTrick(card, 2), ScriptedTable(*picks))

    assert (event.seen_by(1), play.view(state, 1).sides[0].roll) == (True, roll)
    assert refusal(state, UseTrick(card, 5)).rule == "CC-29"
    assert Assign("dog", (5,)) in play.legal(state)


def test_cc29_a_die_stays_within_one_to_six():
    state = with_tricks(side(roll=(6, 2), flea=0), IDLE)
    assert play.legal(state) == [UseTrick("flea", 2), Keep()]


@pytest.mark.parametrize(("number", "order"), [(3, [0, 1, 0]), (4, [1, 0, 0])])
def test_cc29_both_sides_tricks_come_before_placing_and_the_lead_alternates(number, order):
    state, movers = with_tricks(side(kitten=0), side(kitten=0), number), []
    for _ in range(2):
        movers.append(play.to_move(state))
        play.apply(state, Keep(), None)
    assert [*movers, play.to_move(state)] == order


@pytest.mark.parametrize(
    ("when", "start", "dice", "foe", "holds"),
    [
        ("doubles", "5/2", (2, 2), "5/2", True),
        ("doubles", "5/2", (1, 3), "5/2", False),
        ("doubles", "5/2", (2, 2, 2), "5/2", False),
        ("trio", "5/2", (3, 3, 3), "5/2", True),
        ("trio", "5/2", (3, 3), "5/2", False),
        ("behind", "4/2", (5,), "5/2", True),
        ("behind", "4/2", (5,), "4/2", False),
        # Judged before the round, in which each side raises 1 barrier.
        ("bare", "5/0", (5,), "5/2", True),
        ("bare", "5/1", (5,), "5/0", False),
        ("foe_bare", "5/2", (5,), "5/0", True),
        ("foe_bare", "5/0", (5,), "5/1", False),
        ("walled", "5/4", (5,), "5/2", True),
        ("walled", "5/3", (5,), "5/4", False),
    ],
)
def test_cc30_conditions(when, start, dice, foe, holds):
    wall, card = member("wall", "barrier"), member("card", "energy", when=when)
    a = party(wall, card, start=f"{start}/0/0/4", roll=(6, *dice), wall=6, card=dice)
    b = party(wall, start=f"{foe}/0/0/2", wall=1)
    assert play_round(a, b)[0].sides[0].energy == holds


@pytest.mark.parametrize(("number", "health"), [(4, "4"), (5, "3")])
def test_cc30_a_heros_condition(number, health):
    assert after(side("witch", "5/2/0/4/2"), IDLE, number=number)[1][0] == health


def test_tax_takes_unspent_gold_and_amounts_can_read_wounds_or_the_foes_dice():
    assert after(side("reeve", "5/2/0/3/2"), side(start="5/0/2/0/4"))[1] == "1/0/1/0/4"
    assert after(side("berserker", "2/2/0/4/2"), IDLE)[1] == "2/0/0/0/2"
