import re
from collections import Counter

import pytest
from msgspec.structs import replace

from game.content.decklists import DeckList
from game.content.faults import ContentError
from game.content.registry import active_shelf
from game.content.shards import ShardsShelf
from game.content.shelf import Choices
from game.errors import UsageError
from game.paths import DATA
from game.rules.chance import SeededTable
from game.rules.shards import play
from game.rules.shards.cards import BEATS, Effect

SHELF = active_shelf("shards")
DECK = '[deck.mine]\nname = "Mine"\nduelist = "maren"\n'
DUELIST = '[duelist.kit]\nname = "Kit"\npronoun = "they"\nhealth = 9\nmana = 9\nattack = 1\n'
RULE = '[house_rule.mine]\nname = "Mine"\ntext = "So."\neffects = '


@pytest.fixture
def load(tmp_path):
    def with_file(text):
        path = tmp_path / "mine.toml"
        path.write_text(f'game = "shards"\n{text}', encoding="utf-8")
        return ShardsShelf([path])

    return with_file


def card(kind, numbers="", *effects):
    head = f'[card.mine]\nname = "Mine"\nkind = "{kind}"\nelement = "fire"\ncost = 1\n'
    return f"{head}{numbers}\neffects = [{', '.join(f'{{ {effect} }}' for effect in effects)}]"


def test_each_element_has_its_nine_cards():
    per_element = ["weapon", "weapon", "independent", "independent", "summon", "helper"]
    per_element += ["form", "form", "roams"]
    pool = Counter((c.element, "roams" if c.roams else c.kind) for c in SHELF.cards.values())
    assert pool == Counter((element, kind) for element in BEATS for kind in per_element)


def test_every_card_and_duelist_is_in_a_deck_and_has_flavour():
    assert {key for deck in SHELF.decks.values() for key in deck.cards} == set(SHELF.cards)
    assert {deck.duelist.id for deck in SHELF.decks.values()} == set(SHELF.duelists)
    assert all(entry.flavour for entry in [*SHELF.cards.values(), *SHELF.duelists.values()])


def test_four_seats_are_dealt_the_four_starters():
    setup = SHELF.setup(Choices(("human",) * 4), 1)
    assert {deck.duelist.id for deck in setup.decks} == {"maren", "tobbin", "ysolt", "ossick"}


def test_every_starter_has_a_creature_that_roams_and_a_form_that_changes_play():
    for key in SHELF.dealt_decks:
        cards = [SHELF.cards[each] for each in SHELF.decks[key].cards]
        assert any(card.roams for card in cards)
        forms = [card for card in cards if card.kind == "form"]
        assert any(form.standing.keys() - {"might", "armour"} or form.has("pass") for form in forms)


def test_a_list_that_only_the_designer_allows_is_played_under_that_rule_alone():
    knives = DeckList("Knives", ("maren", *["ember_knife"] * 12))
    choices = Choices(("human",) * 2, (), {}, (knives, None))
    with pytest.raises(UsageError, match=r"at most 3\. Or choose the house rule designer"):
        SHELF.setup(choices, 1)
    setup = SHELF.setup(replace(choices, options={"house_rules": "designer"}), 1)
    assert setup.decks[0].cards == ("ember_knife",) * 12
    assert not SHELF.rules_allowing(DeckList("Too many", ("maren", *["ember_knife"] * 31)))


def test_a_deck_that_is_built_to_a_house_rule_needs_it_for_its_own_seat(load):
    rule = '[house_rule.hoard]\nname = "Hoard"\ntext = "So."\nset = { copies = 5 }\n'
    shelf = load(rule + DECK + 'house_rule = "hoard"\ncards = { cinder_fox = 5 }')
    choices = Choices(("human",) * 2, ("zeb", "mine"), {"house_rules": "hoard@2"})
    assert shelf.setup(choices, 1).decks[1].cards == ("cinder_fox",) * 5
    with pytest.raises(UsageError, match="Mine cannot be played"):
        shelf.setup(replace(choices, options={"house_rules": "hoard@1"}), 1)


def test_the_manuals_example_loads(load):
    page = (DATA.parent / "docs" / "games" / "shards.md").read_text(encoding="utf-8")
    example = re.search(r'```toml\ngame = "shards"\n(.*?)```', page, re.DOTALL)[1]
    assert load(example).summary() == "64 cards, 8 duelists, 13 decks"


def test_a_fraction_and_loose_spelling_are_read(load):
    shelf = load(card("Summon", "", 'on = "Cast", do = "heal", amount = " 2 / 3 "'))
    assert shelf.cards["mine"].effects == (Effect("cast", "heal", 2, out_of=3),)
    shelf = load(DECK + 'cards = { "Cinder Fox" = 2, slate_ox = 0 }')
    assert shelf.decks["mine"].cards == ("cinder_fox",) * 2


def test_sd1_sd6_an_empty_deck_is_allowed_and_loses_at_the_deal(load):
    setup = load(DECK + "cards = {}").setup(Choices(("human",) * 2, ("mine", "zeb")), 1)
    assert play.start(setup, SeededTable(1)).outcome.winners == (1,)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (DECK + "cards = { cinder_fx = 1 }", "cards.cinder_fx: unknown card 'cinder_fx'. Did you"),
        (DECK + "cards = { cinder_fox = 4 }", "Cinder Fox is in the deck 4 times. Keep at most 3."),
        (DECK + "cards = { cinder_fox = -1 }", "cards.cinder_fox: found -1 copies. Use 0 to 3."),
        (DECK + "cards = { cinder_fox = 9999999999 }", "copies. Use 0 to 3."),
        (DECK + "cards = { yew_bow = 2, slate_ox = 1 }", "2 in 3 cards (Yew Bow). Swap 1 of them"),
        (DECK + "cards = { slate_ox = 30, hex_doll = 2 }", "this has 32. Take out 2. (SD-1)"),
        (DECK.replace("maren", "marin") + "cards = {}", "duelist 'marin'. Did you mean 'maren'?"),
        (DUELIST + 'aligned = ["fire"]\nweak = ["fire"]', "kit.weak: 'fire' is in 'aligned' too."),
        (DUELIST.replace("kit]", "slate_ox]"), "a card has this id too."),
        (card("weapon", "power = 3"), "mine.uses: every weapon needs uses. Give it 1 or more."),
        (card("helper", "health = 3\npower = 1"), "mine.power: no helper has power. Remove it."),
        (card("summon", "", 'on = "act", do = "cure"'), "on 'act'. Use one of: cast, hit."),
        (card("summon", "", 'on = "hit", do = "poison"'), "a card with no power never hits."),
        (card("summon", "", 'on = "cast", do = "poison"'), "'poison' cannot happen on 'cast'."),
        (card("summon", "", 'on = "cast", do = "heal"'), "[0].amount: 'heal' needs an amount."),
        (card("summon", "", 'on = "cast", do = "cure", amount = 1'), "'cure' takes no amount."),
        (card("summon", "", 'on = "cast", do = "mana", amount = "1/2"'), "Use a whole number"),
        (card("summon", "", 'on = "cast", do = "heal", amount = "1/0"'), 'such as "1/4"'),
        (card("summon", "", 'on = "cast", do = "heal", amount = "3/2"'), "a fraction up to 1"),
        (card("form", "health = 3\nroams = true"), "mine.roams: no form enters a slot."),
        (card("form", "health = 3", 'on = "stands", do = "guard"'), "no form acts on 'stands'"),
        (card("summon", "", 'on = "cast", do = "wake"'), "'wake' cannot happen on 'cast'."),
        (card("summon", "", 'on = "cast", do = "cure", card = "x"'), "'cure' takes no card."),
        (RULE + '[{ on = "act", do = "cure" }]', "no house rule acts on 'act'. Use one of: worn"),
        (RULE + '[{ on = "begin", do = "conjure" }]', "card: '' is no creature or form."),
        (RULE + '[{ on = "begin", do = "conjure", card = "slate_ax" }]', "mean 'slate_ox'?"),
        (RULE + '[{ on = "begin", do = "conjure", card = "yew_bow" }]', "no creature or form."),
        (DECK + 'house_rule = "desiner"\ncards = {}', "Did you mean 'designer'?"),
        (DECK + 'house_rule = "designer"\nstarter = true\ncards = {}', "must suit any table."),
        (card("summon", "", *['on = "cast", do = "cure"'] * 2), "effects[1]: 'cure' on 'cast' is"),
    ],
)
def test_a_fault_names_the_file_the_field_and_the_fix(load, text, message):
    with pytest.raises(ContentError, match=r"mine\.toml: ") as raised:
        load(text)
    assert message in str(raised.value)


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        (Choices(("human",) * 5), "seats 2 to 4, not 5"),
        (Choices(("human",) * 2, (), {"vying": "dice"}), "vying cannot be 'dice'. Did you mean"),
        (Choices(("human",) * 2, (), {"levle": "low"}), "'levle'. Did you mean 'level'"),
    ],
)
def test_a_bad_choice_names_the_key_and_the_fix(choices, message):
    with pytest.raises(UsageError, match=message):
        SHELF.setup(choices, 1)
