import json
from random import Random

import pytest

from game.ai.drafting import APPRAISERS, drafted_by, pick
from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.errors import UsageError
from game.match.draft import Draft
from game.match.match import IllegalActionError
from game.storage.sittings import Sitting
from tests.test_public_surface import output

ON = {"draft": "on"}
TABLES = [("crystal", 2), ("bash", 2), ("shards", 2), ("shards", 3), ("shards", 4)]


def draft_of(game, seats=2, seed=1):
    return Draft(game, Choices(("human",) * seats, (), ON), seed)


@pytest.mark.parametrize(("game", "seats"), TABLES)
@pytest.mark.parametrize("greedy", [False, True])
def test_any_picks_end_in_legal_decks_with_no_card_in_two(game, seats, greedy):
    """The greedy take a limited card whenever they may."""
    for seed in range(40):
        draft, rng = draft_of(game, seats, seed), Random(seed)
        while not draft.is_over:
            limited = [card for card in draft.legal() if greedy and card in draft.format.limited]
            draft.take(rng.choice(limited or draft.legal()))
        assert [draft.shelf.why_not_list(deck) for deck in draft.drafted().lists] == [[]] * seats
        assert len({card for picks in draft.picked for card in picks}) == seats * draft.size


def test_two_seats_go_there_and_back_and_take_turns_to_lead():
    draft, turns = draft_of("crystal"), []
    while not draft.is_over:
        turns.append(draft.turns[0])
        draft.take(draft.legal()[0])
    assert "".join("AB"[seat != turns[0]] for seat in turns) == "AB" + "BAAB" + "ABBA" + "BA"


def test_a_card_over_the_limit_is_refused_and_nothing_changes():
    draft = draft_of("bash")
    *held, fifth = sorted(draft.format.limited)[:5]
    draft.picked[draft.turns[0]], draft.spread = held, [fifth]
    with pytest.raises(IllegalActionError, match="all the spells"):
        draft.take(fifth)
    assert (draft.spread, len(draft.turns)) == ([fifth], 4)


@pytest.mark.parametrize("game", APPRAISERS)
@pytest.mark.parametrize("bot", ["ai:easy", "ai:normal", "ai:hard"])
def test_each_bot_drafts_decks_that_it_thinks_better_than_chance_does(game, bot):
    lead = 0
    for seed in range(6):
        draft = draft_of(game, seed=seed)
        drafted_by((bot, "random"), draft, seed)
        ours, theirs = (APPRAISERS[game](draft.shelf, picks) for picks in draft.picked)
        lead += ours - theirs
    assert lead > 0


def test_a_bot_has_a_plan_so_a_hero_that_ignores_barrier_hires_no_attacker():
    draft = draft_of("crystal")
    chosen = []
    for hero in ("fighter", "thief"):
        draft.picked[draft.turns[0]], draft.spread = [hero], ["goose", "dog"]
        chosen.append(pick(draft, "ai:normal", Random(1)))
    assert chosen == ["goose", "dog"]


def test_a_rematch_drafts_afresh():
    first = Sitting.begin("bash", Choices(("ai:easy", "random"), (), ON), 1)
    assert first.rematch(2).choices.lists != first.choices.lists


def test_simulate_holds_a_draft():
    words = ("crystal", "--seats=random,random", "--games=4", "--json")
    drafted, dealt = (
        json.loads(output("simulate", *words, *o)) for o in (["--option=draft=on"], [])
    )
    assert drafted["games"] == 4
    assert drafted["decisions"] != dealt["decisions"]


@pytest.mark.parametrize(
    ("game", "decks", "value", "cause"),
    [
        ("daggers", (), "on", "no cards to draft"),
        ("crystal", ("rush", "any"), "on", "A draft makes the decks"),
        ("crystal", (), "yes please", "draft cannot be"),
    ],
)
def test_a_draft_that_cannot_be_held_says_why(game, decks, value, cause):
    with pytest.raises(UsageError, match=cause):
        Sitting.begin(game, Choices(("human", "random"), decks, {" Draft": value}), 1)


def test_a_command_that_holds_no_draft_does_not_pass_over_the_option():
    with pytest.raises(UsageError, match="can hold a draft"):
        active_shelf("bash").setup(Choices(("random", "random"), (), ON), 1)
