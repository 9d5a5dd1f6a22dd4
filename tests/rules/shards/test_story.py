"""Events, their sentences and previews, checked against random games."""

from functools import cache
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from game.content.shelf import Choices
from game.rules.chance import SeededTable
from game.rules.shards import events as e
from game.rules.shards import play
from game.rules.shards.following import follow
from game.rules.shards.legality import legal
from game.rules.shards.moves import Attack, Capture, Cast, Counter, Target
from game.rules.shards.narration import Narrator
from game.rules.shards.preview import preview
from game.rules.shards.wording import card_text, element_meaning, short, working
from tests.rules.shards.positions import CARDS, SHELF, B, Duel, creature, side


@cache
def steps():
    """Each decision of some random games, as (state before, move, events, state after)."""
    found = []
    for seed in range(36):
        rng, table, seats = Random(seed), SeededTable(seed), 2 + seed % 3
        decks = tuple(rng.choices(list(SHELF.decks), k=seats))
        options = {"vying": ["quick", "all", "die"][seed // 3 % 3]}
        options["house_rules"] = list(SHELF.house_rules)[seed // 4] if seed % 4 == 1 else ""
        state = play.start(SHELF.setup(Choices(("random",) * seats, decks, options), seed), table)
        while moves := legal(state):
            casts = [move for move in moves if not isinstance(move, Capture)]
            before, move = state.copy(), rng.choice(casts if rng.random() < 0.8 else moves)
            found.append((before, move, play.apply(state, move, table), state.copy()))
    return found


def table_of(state):
    return state.pool, [replace(player, signs=()) for player in state.players]


def test_events_account_for_every_change():
    for before, _, events, after in steps():
        shown = before.copy()
        for event in events:
            follow(shown, event)
        assert table_of(shown) == table_of(after)


def test_every_kind_of_event_happens_and_has_a_sentence():
    kinds = set()
    for before, _, events, _ in steps():
        narrator = Narrator(before.setup)
        for event in events:
            kinds.add(type(event))
            sentence = narrator.sentence(event)
            assert sentence.endswith(".")
            assert not {"_", "{"} & set(sentence)
    assert kinds == set(get_args(e.AnyEvent))


def test_a_preview_is_what_happens_when_nothing_intervenes():
    compared = 0
    for before, move, events, after in steps()[::3]:
        if not isinstance(move, Cast | Capture | Attack | Counter):
            continue
        shown = preview(play.view(before, before.asked), move)
        if after.phase == "counter":
            assert [answer.move for answer in shown.answers] == legal(after)[:-1]
        elif not shown.fumble and not after.vie:
            hits = [x for x in events if isinstance(x, e.Damaged) and x.cause == "attack"]
            assert hits == ([shown.hit] if shown.hit else [])
            compared += 1
    assert compared > 100


def test_the_log_tells_a_chain():
    duel = Duel(side("maren", "ember_knife", mana=0), side("ysolt", "tide_spear"))
    narrator = Narrator(duel.state.setup)
    assert [narrator.sentence(event) for event in duel.do(Cast(0, B), Counter(0)).log] == [
        "Maren Ashlock casts Ember Knife, for 1 health.",
        "Maren Ashlock's Ember Knife attacks Ysolt Brine.",
        "Ysolt Brine counters with Tide Spear, for 2 mana.",
        "Ysolt Brine's Tide Spear cancels Ember Knife and attacks Maren Ashlock.",
        "Maren Ashlock cannot counter.",
        "Tide Spear hits Maren Ashlock for 6 (5 power + 1 weak = 6).",
        "A medium shard falls into the pool.",
        "It is Ysolt Brine's turn.",
    ]


@pytest.mark.parametrize(("duelist", "word"), [("maren", "her"), ("zeb", "his"), ("pim", "their")])
def test_sd1_the_log_uses_the_duelists_pronouns(duelist, word):
    narrator = Narrator(Duel(side(duelist), side("ysolt")).state.setup, ["Kit", "Lou"])
    moved = e.Moved(0, "slate_ox", "zone", "deck", 0, "shuffled")
    assert narrator.sentence(moved) == f"Kit shuffles Slate Ox back into {word} deck."


def test_sd18_the_result_lists_captures_and_tells_twin_duelists_apart():
    duel = Duel(side("maren"), side("maren", slots=[creature("slate_ox", 1)]))
    captures = Narrator(duel.state.setup).captures(duel.do(Capture(0, Target(1, 0))).view)
    assert captures == ["Maren Ashlock 1 captured Maren Ashlock 2's Slate Ox."]


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("ember_knife", []),
        ("thorn_whip", ["On a hit: poison the target."]),
        ("powder_keg", ["When you are hit: discard this to blast the attacker for 6."]),
        ("hearth_saint", ["When cast: heal 1/4 of your full health, then cure your statuses."]),
        (
            "rain_crown",
            ["While worn: your Weapons and Summons have +1 power.", "At round end: gain 2 mana."],
        ),
    ],
)
def test_card_text_comes_from_the_data(card, text):
    assert card_text(CARDS[card]) == text


def test_short_words_and_meanings():
    assert [short(effect) for effect in CARDS["hearth_saint"].effects] == ["Heal 1/4", "Cure"]
    assert element_meaning("fire") == "Fire beats Wood. Water and Light beat it."
    assert element_meaning("metal") == "Metal beats nothing. Lightning and Light beat it."
    assert (
        working(e.Blow("earth", 2, 0, 0, -1, 2, 1)) == "2 power − 1 strong − 2 defence, raised to 1"
    )


def test_a_gain_of_nothing_is_not_told_as_a_gain():
    sentence = Narrator(Duel(side("maren"), side("ysolt")).state.setup).sentence
    mended, whole = (e.Healed(0, "tortoise_shell", 4, 0, form) for form in (1, 0))
    assert sentence(mended) == "Tortoise Shell heals Maren Ashlock's form for 1."
    assert sentence(whole) == "Tortoise Shell finds nothing to heal in Maren Ashlock."
    full = e.ManaGained(0, None, 3, 0)
    assert sentence(full) == "Maren Ashlock's mana is full, so the shard gives none."
