import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.content.check import check
from game.content.crystal import CrystalShelf
from game.content.faults import ContentError
from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.errors import UsageError
from game.rules.crystal.cards import UNCOUNTED_KINDS, Effect

CARD = """game = "crystal"

[member.newt]
name = "Café Newt"
rarity = "rare"
numbers = [6, 2]
effects = [{ do = "gold", amount = 2 }]

[deck.damp]
name = "Damp"
hero = "mage"
party = ["newt", "dog", "rat"]
"""


def load(tmp_path, data):
    file = tmp_path / "mine.toml"
    file.write_bytes(data if isinstance(data, bytes) else data.encode())
    return CrystalShelf([file])


def faults(tmp_path, data):
    with pytest.raises(ContentError) as raised:
        load(tmp_path, data)
    return [
        line.removeprefix(f"{tmp_path / 'mine.toml'}: ") for line in str(raised.value).split("\n")
    ]


def in_the_rulebook(effect):
    terms = [effect.when, effect.pay and f"pay {effect.price} {effect.pay}"]
    words = [effect.do, effect.do not in UNCOUNTED_KINDS and str(effect.amount)]
    words += [effect.per and f"per {effect.per}", effect.grows and "grows"]
    return ": ".join(filter(None, [*terms, " ".join(filter(None, words))]))


def test_the_shipped_cards_and_decks_are_those_of_the_rulebook():
    shelf = active_shelf("crystal")
    book = (Path(__file__).parents[2] / "docs/rules/crystal-clash.md").read_text(encoding="utf-8")
    rows = re.findall(
        r"^\| ([^|]*\*\*(\w+)\*\*[^|]*) \| ([CURL]) \| ([^|]+) \| ([^|]+) \|", book, re.M
    )
    assert len(rows) == len(shelf.heroes) + len(shelf.members)
    for name, key, rarity, trigger, effects in rows:
        card = (shelf.heroes | shelf.members)[key.lower()]
        numbers = getattr(card, "numbers", None) or (card.cost,)
        assert card.name == name.replace("*", "").removesuffix(" (S)")
        assert card.rarity[0].upper() == rarity
        assert ",".join(map(str, numbers)) == trigger.removesuffix(" (S)")
        text = ", ".join(map(in_the_rulebook, card.effects))
        trick = getattr(card, "trick", None)
        assert text + f"; trick {trick}" * bool(trick) == effects.removesuffix(" (S)")
    for deck in shelf.decks.values():
        party = ", ".join(member.id.title() for member in deck.party)
        assert f"| {deck.hero.id.title()} | {party} |" in book


@pytest.mark.parametrize(
    "form",
    [
        CARD.encode("utf-8-sig"),
        CARD.encode("utf-16"),
        CARD.replace("\n", "\r\n"),
        CARD.replace("\n", "\r"),
        CARD.replace('"rare"', '" Rare "').replace("numbers", "Numbers").replace('"dog"', '"DOG"'),
        CARD.replace("\n", "  \n\n"),
        CARD.replace(" ", "\u00a0"),
    ],
    ids=["bom", "utf-16", "crlf", "cr", "case", "spaces", "no-break spaces"],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, form):
    newt = load(tmp_path, form).decks["damp"].party[0]
    assert (newt.name, newt.numbers, newt.effects) == ("Café Newt", (2, 6), (Effect("gold", 2),))


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (
            '"gold"',
            '"glod"',
            "member.newt.effects[0].do: unknown word 'glod'. Did you mean 'gold'?",
        ),
        ("numbers", "numbrs", "member.newt.numbrs: unknown key. Did you mean 'numbers'?"),
        ('rarity = "rare"', "", "member.newt: 'rarity' is missing. Add it."),
        ("[6, 2]", "[6, 13]", "member.newt.numbers[1]: found 13. Use 1 to 12."),
        ("[6, 2]", "[1, 2, 3, 4]", "member.newt.numbers: found 4 entries. Use 1 to 3."),
        ("[6, 2]", "6", "member.newt.numbers: found 6. Use a list in [ ]."),
        ("[6, 2]", "[2, 2]", "member.newt.numbers: a number is given twice. Keep one."),
        ("amount = 2", "amount = true", "member.newt.effects[0].amount: found True."),
        ("amount = 2", 'amount = 2, pay = "gold"', "member.newt.effects[0].pay: gold cannot pay"),
        ('"gold"', '"direct"', "member.newt.effects[0].do: a member cannot have 'direct'."),
        ('"rat"]', '"ratt"]', "deck.damp.party[2]: unknown member 'ratt'. Did you mean 'rat'?"),
        (', "rat"]', "]", "deck.damp.party: A party has 3 to 5 members, and this has 2. (CC-1)"),
        ("[deck.", "[decks.", "decks: unknown section. Did you mean 'deck'?"),
        ('game = "crystal"', "", "names no game."),
        ("[6, 2]", "[6, 2", "line 6: a bracket is not closed. Write: numbers = [6, 2]"),
    ],
)
def test_a_fault_names_its_field_and_its_fix_once(tmp_path, old, new, fault):
    (found,) = faults(tmp_path, CARD.replace(old, new))
    assert found.startswith(fault)


def test_all_faults_are_reported_at_once(tmp_path):
    spoilt = CARD.replace('"rare"', '"rear"').replace("[6, 2]", "[0]").replace("mage", "maeg")
    assert len(faults(tmp_path, spoilt)) == 3


def test_a_windows_code_page_is_named_as_the_cause(tmp_path):
    (fault,) = faults(tmp_path, CARD.encode("cp1252"))
    assert fault.startswith("line 4: is not UTF-8. Save the file as UTF-8")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    at=st.integers(0, len(CARD)), cut=st.integers(0, 4), typed=st.text('[]{}="., a1\n', max_size=2)
)
def test_any_typo_gives_content_or_a_fault_that_names_the_file(tmp_path, at, cut, typed):
    try:
        said = load(tmp_path, CARD[:at] + typed + CARD[at + cut :]).summary()
    except ContentError as error:
        said = str(error)
    assert "heroes" in said or "mine.toml" in said


def test_check_takes_a_folder_and_refuses_what_it_cannot_read(tmp_path):
    folder = tmp_path / "mod"
    folder.mkdir()
    with pytest.raises(ContentError, match="nothing to check"):
        check(folder)
    (folder / "a.toml").write_text(CARD, encoding="utf-8")
    assert check(folder)[0].startswith("crystal: ")
    (folder / "b.toml").write_text(CARD.replace("crystal", "crystl"), encoding="utf-8")
    with pytest.raises(ContentError, match="Did you mean 'crystal'"):
        check(folder)


@pytest.mark.parametrize(
    ("seats", "mode", "human"),
    [
        (("human", "ai:easy"), "auto", 0),
        (("ai:easy", "human"), "auto", 1),
        (("human", "human"), "auto", None),
        (("random", "random"), "auto", None),
        (("random", "random"), "npc", 0),
        (("human", "ai:easy"), "duel", None),
    ],
)
def test_cc22_the_mode_is_a_set_up_option(seats, mode, human):
    assert active_shelf("crystal").setup(Choices(seats, (), {"mode": mode}), 1).human == human


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        (Choices(("human",)), "seats 2, not 1"),
        (Choices(("human", "human"), ("rush",)), "one deck for each"),
        (Choices(("human", "human"), ("rush", "rsuh")), "Did you mean 'rush'"),
        (Choices(("human", "human"), (), {"mdoe": "duel"}), "Did you mean 'mode'"),
        (Choices(("human", "human"), (), {"mode": "dual"}), "Did you mean 'duel'"),
    ],
)
def test_choices_that_cannot_be_met_say_why(choices, message):
    with pytest.raises(UsageError, match=message):
        active_shelf("crystal").setup(choices, 1)
