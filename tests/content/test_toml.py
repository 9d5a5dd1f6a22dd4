import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.faults import ContentError, Faults
from game.content.toml import PartlyRead, parse_toml
from tests.content.mods.making import as_toml, example
from tests.spoiling import VALUES, with_a_typo


def read(text):
    faults = Faults()
    parsed = parse_toml(text, Path("f"), faults)
    return parsed, [line.removeprefix("f: ") for line in faults.lines]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('a = [“x”, “y"] # it’s', ["x", "y"]),
        ("a = \u2018Witch’s hat’", "Witch’s hat"),
        ("a = “He said “hi””", "He said “hi”"),
        ("a = TRUE", True),
        ("a = −1", -1),
        ("[a.Ditch Newt]\nEmber Knife = 3", {"Ditch Newt": {"Ember Knife": 3}}),
        ('a = {\n b = "x", # why\n c = [1,\n2],\n}', {"b": "x", "c": [1, 2]}),
        ("[[a]]\nb = True\n[a.c]\n[[a]]\n[a.c]", [{"b": True, "c": {}}, {"c": {}}]),
    ],
)
def test_what_can_mean_only_one_thing_is_taken(typed, meant):
    assert read(typed) == ({"a": meant}, [])


@pytest.mark.parametrize(
    ("typed", "cause", "mended"),
    [
        ("a = Witch's Hat", "text goes in quotes", 'a = "Witch\'s Hat"'),
        ("a = [dog, imp]", "text goes in quotes", 'a = ["dog", "imp"]'),
        ("a = 1/4", "text goes in quotes", 'a = "1/4"'),
        ("a: 3", "a key is followed by =", "a = 3"),
        ("a = { b: 3 }", "a key is followed by =", "a = { b = 3 }"),
        ("a = 3 // why", "a comment starts with #", "a = 3 # why"),
        (r'a = "art\slimy.png"', "a backslash starts an escape", 'a = "art/slimy.png"'),
        ('a = "Newt', "a quote is not closed", 'a = "Newt"'),
        ('a = "a "b" c"', "a quote inside text needs a backslash", r'a = "a \"b\" c"'),
        ("a = Yes", "yes is written true", "a = true"),
        ("a = no", "no is written false", "a = false"),
        ("a = 03", "a number has no 0 in front", "a = 3"),
        ("a = 3;", "nothing follows a value", "a = 3"),
        ('a = "x", "y"', "a list goes in [ ]", 'a = ["x", "y"]'),
        ("a = [{ b = 1", "a bracket is not closed", "a = [{ b = 1}]"),
        ("[a.b", "a bracket is not closed", "[a.b]"),
        ('a = [{ b = "x" c = 1 } {}]', "a comma is missing", 'a = [{ b = "x", c = 1 }, {}]'),
    ],
)
def test_a_slip_is_named_with_its_mended_line_and_reading_goes_on(typed, cause, mended):
    parsed, faults = read(f"y = 1\n\n{typed}\nz = 2")
    assert faults == [f"line 3: {cause}. Write: {mended}"]
    assert parsed == tomllib.loads(f"y = 1\n{mended}\nz = 2")


def test_every_faulty_line_is_told_and_the_rest_is_read():
    parsed, faults = read("```toml\n[m.a]\nb =\n[m.b]\nc = 1\nc = 2\n[m.b]\nc = 3")
    assert parsed == {"m": {"a": {}, "b": {"c": 1}}}
    assert [type(entry) for entry in parsed["m"].values()] == [PartlyRead, dict]
    assert [fault.partition(". ")[0] for fault in faults] == [
        "line 1: this is the fence around an example",
        "line 3: cannot read 'b =' (invalid value)",
        "line 6: c is also on line 5",
        "line 7: [m.b] is also on line 4",
    ]


@given(st.dictionaries(st.text("ab #=[", max_size=3), VALUES | st.text("\"'#[]{}=,“”\\\n a")))
def test_sound_lines_keep_their_meaning_beside_a_slip(fields):
    assert read(f"slip = True\n{as_toml(fields)}") == ({"slip": True, **fields}, [])


@given(with_a_typo(example()["campaign.toml"], "\"'#[]{}=,.:“”\\\n a1"))
def test_any_typo_gives_faults_that_name_a_line_of_the_file(text):
    try:
        _, faults = read(text)
    except ContentError as error:
        faults = [str(error).removeprefix("f: ")]
    lines = [int(fault.partition(":")[0].removeprefix("line ")) for fault in faults]
    assert all(1 <= line <= text.count("\n") + 1 for line in lines)
