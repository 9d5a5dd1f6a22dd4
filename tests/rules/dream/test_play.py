from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from game.errors import GameError
from game.rules.chance import SeededTable
from game.rules.crystal import RULES
from game.rules.crystal import events as told
from game.rules.crystal.cards import deck_faults
from game.rules.dream import bouts, draws, feats, floors, play, seeds
from game.rules.dream.forge import change_in
from game.rules.dream.links import linked
from game.rules.dream.reading import DreamReading
from game.rules.dream.state import Bout, Choose, Go, MoveOn, Run, Swap, Take, Told, Ware
from game.rules.event_cards import offer
from tests.rules.dream.runs import LAND, begun, given, in_the_maze, wander, won

FIVE = ("cricket", "dog", "rat", "pony", "toad")


@pytest.mark.parametrize("seed", range(24))
def test_any_choices_lead_past_three_keepers_through_sound_positions(seed):
    hero = [*LAND.dreamers][seed % len(LAND.dreamers)]
    runs = list(wander(begun(seed, hero, depth=1 + seed % 10, bed=7), Random(seed)))
    for run in runs:
        assert not list(deck_faults(run.deck))
        assert 0 < run.life <= run.most_life
        assert min(run.sand, run.floor.candle) >= 0
        assert len({charm.rule.id for charm in run.charms}) == len(run.charms)
    last = runs[-1]
    assert last.ending == "won"
    assert [visit.floor for visit in last.path if visit.room == "The keeper"] == [1, 2, 3]
    assert msgspec.json.decode(msgspec.json.encode(last), type=Run) == last


def test_each_tile_burns_the_candle_and_then_the_keeper_comes():
    run = in_the_maze()
    run = replace(run, floor=replace(run.floor, candle=1))
    after = next(r for r in wander(run, Random(1)) if r.path[-1].room == "The keeper")
    assert (len(after.floor.tiles), after.floor.candle) == (2, 0)
    assert after.step.foe == run.floor.keeper


def test_a_room_is_one_that_its_sign_named_and_the_likelier_comes_more_often():
    rooms = []
    for seed in range(150):
        floor = floors.deal_floor(LAND, seed, 1)
        for cell in floors.ways(floor):
            sign, room = floors.sign_of(floor, cell), floors.lay(floor, cell, seed).tiles[-1].room
            assert room in dict(sign.rooms)
            rooms += [room.id] * (sign.name == "Whispering")
    assert 0.65 < rooms.count("wonder") / len(rooms) < 0.95


@pytest.mark.parametrize("seed", range(12))
def test_there_are_always_two_ways_or_more(seed):
    asking = (run for run in wander(begun(seed), Random(seed)) if not (run.step or run.ending))
    assert min(len(floors.ways(run.floor)) for run in asking) > 1


def test_only_a_way_from_the_last_tile_can_be_taken():
    run = in_the_maze()
    far = max(range(len(run.floor.under)), key=lambda c: floors.distance(run.floor.board, c, 0))
    with pytest.raises(GameError, match="No way leads there"):
        play.apply(LAND, run, Go(far))


def test_a_full_party_gives_up_the_chosen_member():
    run = given(in_the_maze(party=FIVE), "card", 3)
    assert play.why_not(LAND, run, Take(0)) == "The party is full. Choose who leaves."
    party = [member.id for member in play.apply(LAND, run, Take(1, 2)).deck.party]
    assert party == ["cricket", "dog", run.step.wares[1].member.id, "pony", "toad"]
    assert play.apply(LAND, run, MoveOn()).deck == run.deck


@pytest.mark.parametrize("do", ["card", "charm", "forge", "pedlar", "nightmare"])
def test_rearranging_the_party_draws_nothing_anew(do):
    run = in_the_maze(party=FIVE)
    assert given(play.apply(LAND, run, Swap(0, 4)), do, 3).step == given(run, do, 3).step


def test_the_forge_offers_an_amount_a_number_or_a_trick_and_marks_the_card():
    run = given(in_the_maze(party=("cook", "dog", "rat")), "forge")
    cooks = {
        change_in(run.deck, ware).split()[0]: index
        for index, ware in enumerate(run.step.wares)
        if ware.member and ware.member.id == "cook"
    }
    made = {how: play.apply(LAND, run, Take(at)).deck.party[0] for how, at in cooks.items()}
    cook = LAND.members["cook"]
    assert made["A"].effects[0].amount == cook.effects[0].amount + 1
    assert {*made["Also"].numbers} > {*cook.numbers}
    assert made["Learns"].trick
    assert {card.forged for card in made.values()} == {1}


def test_the_pedlar_takes_sand_and_stays_until_left():
    run = given(in_the_maze(), "pedlar")
    price = run.step.wares[0].price
    assert play.why_not(LAND, run, Take(0)) == f"It costs {price} sand, and you have 0."
    after = play.apply(LAND, replace(run, sand=price + 1), Take(0))
    assert (after.sand, after.step.wares[1:]) == (1, run.step.wares[1:])
    assert play.why_not(LAND, after, Take(0)) == "That has been sold."


def test_a_locked_charm_is_never_drawn_and_changes_no_other_draw():
    def drawn(deeds):
        run = in_the_maze(terms={"deeds": deeds})
        return draws.charms(LAND, run, 99, "", Random(1))

    assert any(charm.deed for charm in drawn(None))
    assert drawn(()) == [charm for charm in drawn(None) if not charm.deed]


def test_life_and_charms_are_the_matchs_house_rules():
    run = given(in_the_maze(charms=["sixth_finger"], life=11), "nightmare")
    state = RULES.start(bouts.setup_for(LAND, run, run.step), SeededTable(1))
    own, foe = state.sides
    assert (own.health, state.figures(0).full_health, own.dice) == (11, 11, bouts.DICE + 1)
    assert foe.health == run.step.foe.health


def test_a_rival_is_tougher_as_a_nightmare_and_as_the_candle_burns():
    run = in_the_maze()
    run = replace(run, floor=replace(run.floor, number=2, tiles=run.floor.tiles * 2))
    later = replace(run, floor=replace(run.floor, tiles=run.floor.tiles * 3))
    usual, nightmare, late = (
        draws.bout(LAND, each, rank, Random(1)).foe
        for each, rank in ((run, "rival"), (run, "nightmare"), (later, "rival"))
    )
    full = LAND.rivals[usual.id].health
    assert (usual.health, nightmare.health, late.health) == (full, full * 5 // 4, full * 7 // 5)


def test_a_lost_match_wakes_the_dreamer_with_no_prize():
    run = next(run for run in wander(begun(), Random(1)) if isinstance(run.step, Bout))
    woken = play.settle(LAND, run, life=0, won=False, done={})
    assert (woken.ending, woken.sand, woken.path[-1].score) == ("woke", run.sand, 0)
    assert won(run, 5).life == run.life - 5
    assert won(run).sand > run.sand


def test_a_depth_keeps_the_rules_of_those_before_it():
    deep, shallow = begun(depth=10), begun(depth=1)
    assert deep.most_life < shallow.most_life
    assert [charm.grade for charm in deep.charms[len(shallow.charms) :]] == ["curse"]
    bout = given(deep, "keeper").step
    assert set(bouts.depth_rules(LAND, deep, bout)) > set(bouts.depth_rules(LAND, shallow, bout))


@pytest.mark.parametrize("key", LAND.events)
def test_every_option_of_an_event_is_worded_and_told(key):
    run = given(in_the_maze(party=FIVE, charms=["receipt", "nightshirt"], sand=50), "event", of=key)
    for index, option in enumerate(LAND.events[key].options):
        worded = offer(option, DreamReading(LAND, run))
        assert worded.terms
        if not worded.why_closed:
            assert isinstance(play.apply(LAND, run, Choose(index)).step, Told)


def test_an_event_never_takes_the_last_life_and_a_sequel_comes_next():
    run = given(in_the_maze(life=3), "event", of="loose_tooth")
    assert play.why_not(LAND, run, Choose(0)) == "It would cost the last of your life."
    pulled = play.apply(LAND, play.apply(LAND, replace(run, life=9), Choose(0)), MoveOn())
    paid = given(pulled, "event", of="wonder")
    assert paid.step.card.id == "tooth_fairy"
    assert given(replace(paid, todo=()), "event", of="wonder").step.card.id != "tooth_fairy"


def test_feats_of_a_round_are_its_best_and_others_add_up():
    energy, wall = told.Gained(0, "dog", "energy", 2, 2), told.Gained(0, "house:x", "barrier", 3, 1)
    foes = told.Gained(1, "dog", "energy", 9, 9)
    done = feats.of_match([[energy, energy, wall, foes], [energy, wall]])
    assert (done["energy"], done["barrier"], done["waste"], done["chain"]) == (4, 2, 4, 1)


def test_a_charm_links_with_what_sets_it_off_and_what_it_sets_off():
    run = in_the_maze(party=("magpie", "dog", "rat"), charms=["humming_top"])
    names = linked(run, Ware(charm=LAND.charms["piggy_bank"]))
    assert names == ["Humming Top", LAND.members["magpie"].name]
    assert linked(run, Ware(charm=LAND.charms["sixth_finger"])) == []


def test_the_days_dream_hangs_on_the_date_alone():
    first, second = (seeds.daily_terms(LAND, day) for day in ("2027-01-01", "2027-01-02"))
    assert first == seeds.daily_terms(LAND, "2027-01-01")
    assert first.seed != second.seed
