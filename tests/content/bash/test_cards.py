import re
from math import ceil
from pathlib import Path

import pytest

from game.content.bash import BashShelf
from game.content.faults import ContentError
from game.content.lessons import load_lesson
from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.rules.bash.actions import Cast, Hire
from game.rules.bash.cards import AIMED_EFFECTS

SHELF = active_shelf("bash")
PRICES = {
    -1: "withdraw",
    0: "defect recur slip",
    1: "swap echo again tunnel fetch steal push pull rove guard root depot",
    2: "silence stun toll ambush",
    3: "escape charge",
}
PER_POINT = {"damage": 1 / 3, "heal": 1 / 3, "blast": 1 / 2, "flank": 1 / 2, "advance": 3}
OF_POSITION_OR_ORDER = """push pull shove stun blast recur steal withdraw rewind recall fetch rove
    guard root toll ambush depot haste slip advance flank"""
GNOME = 'name = "Gnome"\ncost = 1\natk = 1\ndef = 2\nrange = 1\nspeed = 1\n'
EIGHT = (
    '"miner", "comedian", "silencer", "swordfish", "backstab", "disappear", "sir_loin", "escargo"'
)


def load(tmp_path, text):
    path = tmp_path / "mine.toml"
    path.write_text(f'game = "bash"\n{text}', encoding="utf-8")
    return BashShelf([path])


def test_the_pool_is_48_cards_each_with_its_own_joke_and_a_deck():
    cards = SHELF.cards.values()
    assert len({card.name for card in cards}) == len({c.flavour for c in cards} - {""}) == 48
    assert {card for deck in SHELF.decks.values() for card in deck.cards} == set(cards)


def test_the_designers_cards_are_as_the_rulebook_prints_them():
    book = (Path(__file__).parents[3] / "docs/rules/clash-slash-bash.md").read_text("utf-8")
    plain = book.replace("*", "").replace("†", "")
    for card in (*SHELF.decks["a"].cards, *SHELF.decks["b"].cards):
        stats = "----" if card.is_spell else (card.atk, card.defence, card.range, card.speed)
        data = " ".join(str(word) for word in (card.trigger, card.effect, card.n) if word)
        row = " | ".join(map(str, (card.name, card.cost, *stats)))
        assert re.search(rf"^\| {re.escape(row)} \| .*{data and f'`{data}`'}", plain, re.M), row


def test_most_added_cards_are_about_position_or_deck_order_and_one_card_costs_8():
    added = set(SHELF.cards.values()) - {*SHELF.decks["a"].cards, *SHELF.decks["b"].cards}
    assert (len(added), sum(c.effect in OF_POSITION_OR_ORDER.split() for c in added)) == (30, 23)
    assert [card.id for card in SHELF.cards.values() if card.cost >= 8] == ["cereal_killer"]


def price_of_effect(card):
    is_free_push = (card.trigger, card.effect) == ("move", "push")
    fixed = (price for price, effects in PRICES.items() if card.effect in effects.split())
    return next(fixed, ceil(card.n * PER_POINT.get(card.effect, 1))) + is_free_push


def test_every_mercenary_is_near_the_price_formula():
    for card in (card for card in SHELF.cards.values() if not card.is_spell):
        extras = price_of_effect(card) + (-1, 0, 2, 4)[card.range] + card.speed - 1
        over = card.atk + card.defence + extras - (2 * card.cost + 1)
        assert (0 <= over <= 2) if card.cost <= 3 else (-3 <= over <= 1), card.id
        assert 1 <= card.defence <= 8


@pytest.mark.parametrize("key", ["switcherooster", "witchs_apprentice"])
def test_an_effect_that_the_designer_would_have_paid_for_in_stats_is(key):
    """A plain mercenary of cost m has ATK m and DEF m + 1, with range 1 and speed 1."""
    card = SHELF.cards[key]
    assert (card.range, card.speed) == (1, 1)
    assert card.atk <= card.cost
    assert card.atk + card.defence + price_of_effect(card) <= 2 * card.cost + 1


def test_the_lesson_shows_every_type_of_card_in_the_default_decks():
    def types(card):
        kind = ("spell", card.effect in AIMED_EFFECTS) if card.is_spell else ("range", card.range)
        return {kind, ("trigger", card.trigger)}

    moves = [step.move for step in load_lesson("bash").steps]
    played = [SHELF.cards[move.card] for move in moves if isinstance(move, Hire | Cast)]
    dealt = [card for key in SHELF.dealt_decks for card in SHELF.decks[key].cards]
    assert set().union(*map(types, played)) == set().union(*map(types, dealt))


def test_the_original_decks_and_two_different_nobles_are_the_default():
    setup = SHELF.setup(Choices(("human", "human")), 1)
    assert {deck.name for deck in setup.decks} == {"Deck A", "Deck B"}
    assert (setup.board.name, len(set(setup.characters))) == ("High Street", 2)
    chosen = SHELF.setup(Choices(("human", "human"), (), {"blue": "Lady Lucre"}), 1)
    assert chosen.characters[1].id == "lady_lucre"


def test_a_new_card_and_deck_need_no_code(tmp_path):
    ability = 'ability = { trigger = "Kill", effect = "heal", n = 2 }'
    deck = f'[deck.mine]\nname = "Mine"\ncards = [{EIGHT}, "Gnome"]'
    gnome = load(tmp_path, f"[mercenary.gnome]\n{GNOME}{ability}\n{deck}").decks["mine"].cards[-1]
    assert (gnome.defence, gnome.trigger, gnome.effect, gnome.n) == (2, "kill", "heal", 2)


@pytest.mark.parametrize(
    ("ability", "fault"),
    [
        ('trigger = "play", effect = "bounce"', r"effect: a mercenary cannot.*damage, heal, swap"),
        ('trigger = "static", effect = "raly", n = 1', "Did you mean 'rally'"),
        ('trigger = "static", effect = "tax"', "needs an amount"),
        ('trigger = "static", effect = "echo", n = 2', "n: 'echo' takes no amount"),
    ],
)
def test_a_word_or_pairing_outside_the_vocabulary_is_refused(tmp_path, ability, fault):
    with pytest.raises(ContentError, match=rf"mine\.toml: mercenary\.gnome\.ability.*{fault}"):
        load(tmp_path, f"[mercenary.gnome]\n{GNOME}ability = {{ {ability} }}")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("[mercenary.gnome]\n" + GNOME.replace("cost = 1", "cost = 0"), "cost: found 0"),
        (f"[mercenary.backstab]\n{GNOME}", "has this id too"),
        (
            '[spell.x]\nname = "X"\ncost = 0\nability = { trigger = "death", effect = "escape" }',
            "a spell cannot have 'death'",
        ),
        (
            f'[mercenary.x]\n{GNOME}ability = {{ trigger = "turn", effect = "fetch" }}',
            "a mercenary cannot have 'turn'. Use play, static",
        ),
        (
            '[house_rule.x]\nname = "X"\ntext = "X."\n'
            'effects = [{ trigger = "turn", effect = "guard" }]',
            r"effects\[0\]\.effect: a house rule cannot have 'guard' on 'turn'",
        ),
        (f'[deck.x]\nname = "X"\ncards = [{EIGHT}]', "9 cards, not 8"),
        (f'[deck.x]\nname = "X"\ncards = [{EIGHT}, "miner"]', "only one Miner"),
        (f'[deck.x]\nname = "X"\ncards = [{EIGHT}, "lemon_ade"]', r"\[8\].*'lemon_aid'"),
    ],
)
def test_a_faulty_card_or_deck_is_named(tmp_path, text, fault):
    with pytest.raises(ContentError, match=fault):
        load(tmp_path, text)
