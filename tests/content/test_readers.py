"""Properties of each reader. Those of TOML, Tiled's XML and saves are beside their other tests."""

import re
import tomllib
from unicodedata import normalize

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content import rulebook
from game.content.bash.boards import read_board
from game.content.campaign import Story
from game.content.decklists import Collectible, DeckList, as_text, from_text
from game.content.faults import ContentError, Faults, Place
from game.content.fortress.boards import read_plan
from game.content.fortress.catalogue import Catalogue
from game.content.fortress.vocabulary import formula
from game.content.lessons import load_lessons
from game.content.mods.folder import read_mod
from game.content.mods.links import inside
from game.content.registry import SHELVES, active_shelf
from game.content.text import as_it_looks, decode, text_of
from game.paths import DATA, MAPS
from game.rules.fortress.cards import Formula
from tests.content.mods.making import CHAPEL, as_toml, example, png, svg, write
from tests.spoiling import with_a_typo, with_one_change

MARKED = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
"""With a mark before the text. The encodings that write one of their own then have two."""
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-32")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("readers").resolve()


def loads_or_blames(file, content, read):
    write(file.parent, {file.name: content})
    try:
        read(file)
    except ContentError as error:
        blamed = str(error).split("\n")
    else:
        blamed = []
    assert all(line.startswith((str(file), str(DATA))) for line in blamed), blamed


@given(
    st.lists(st.text('aé骨 #"', min_size=1)),
    st.sampled_from(ENCODINGS),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["NFC", "NFD"]),
)
def test_text_is_the_same_in_any_encoding_line_end_and_form(lines, encoding, end, form):
    assert text_of(normalize(form, end.join(lines)).encode(encoding), "f") == "\n".join(lines)


@pytest.mark.parametrize("encoding", MARKED)
def test_every_byte_order_mark_is_honoured(encoding):
    assert decode("\ufeff骨 é\r\n".encode(encoding)) == "骨 é\n"


@pytest.mark.parametrize("encoding", MARKED)
def test_a_spoiled_letter_is_blamed_on_its_line(encoding):
    with pytest.raises(ContentError, match=r"^f: line 3: "):
        text_of("\ufeffa\r\n\u010a\r\udc00b\nc".encode(encoding, "surrogatepass"), "f")


@given(st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf"]), st.binary(max_size=12))
def test_any_bytes_are_text_or_a_fault(mark, data):
    try:
        text = text_of(mark + data, "f")
    except ContentError as error:
        text = str(error)
        assert text.startswith("f: ")
    assert not {"\0", "\r", "\ufeff"} & {*text}


def _lessons(file):
    return load_lessons({"daggers": active_shelf("daggers")}, [file])


def _data(name):
    return (DATA / name).read_text("utf-8")


SOUND = {
    "crystal": (example()["crystal.toml"], lambda file: SHELVES["crystal"]([file])),
    "bash": (example()["bash.toml"], lambda file: SHELVES["bash"]([file])),
    "shards": (example()["shards.toml"], lambda file: SHELVES["shards"]([file])),
    "daggers": (_data("daggers/gangsters.toml"), lambda file: SHELVES["daggers"]([file])),
    "fortress": (example()["fortress/fen.toml"], lambda f: Catalogue([f]).faults.raise_any()),
    "campaign": (_data("campaign/daggers.toml"), lambda file: Story([file])),
    "lessons": (_data("lessons/daggers.toml"), _lessons),
}
SPOILT = {kind: with_one_change(tomllib.loads(text)) for kind, (text, _) in SOUND.items()}


@pytest.mark.parametrize("kind", SOUND)
@settings(max_examples=15)
@given(data=st.data())
def test_any_value_in_a_data_file_loads_or_is_blamed_on_a_file(folder, kind, data):
    loads_or_blames(folder / "a.toml", as_toml(data.draw(SPOILT[kind])), SOUND[kind][1])


def _plan(file):
    cards = active_shelf("fortress").cards
    return read_plan(file, cards.themes, cards.items)


@pytest.mark.parametrize(
    ("board", "read"),
    [(CHAPEL, _plan), ((MAPS / "bash" / "crossroads.tmx").read_text("utf-8"), read_board)],
    ids=["fortress", "bash"],
)
@given(data=st.data())
def test_any_value_in_a_board_loads_or_is_blamed_on_it(folder, board, read, data):
    values = [found.span(1) for found in re.finditer(r'="(.*?)"', board)]
    start, end = data.draw(st.sampled_from(values))
    typed = data.draw(st.sampled_from(["", "0", "-40", "64", "1e3", "x", "den", "red", "0,0"]))
    loads_or_blames(folder / "a.tmx", board[:start] + typed + board[end:], read)


@settings(max_examples=40)
@given(
    st.tuples(st.just("goose.svg"), with_a_typo(svg(), '<>"/= a1-'))
    | st.tuples(
        st.just("goose.png"),
        with_a_typo(png().decode("latin-1"), "\0\1\xff").map(lambda it: it.encode("latin-1")),
    )
)
def test_a_spoiled_picture_is_used_or_blamed(folder, picture):
    name, content = picture
    mod = read_mod(write(folder / name[-3:], {name: content}))
    assert list(mod.portraits) == ["portraits/crystal/goose"]
    assert all(name in fault for fault in mod.faults)


@given(
    st.lists(st.sampled_from(["..", ".", "a", "", "C:", "~", " ", "\0", "/", "\\"])).map("/".join)
)
def test_no_link_resolves_outside_its_mod(folder, link):
    found = inside(folder, folder / "deep" / "a.toml", link)
    assert found is None or found.resolve().is_relative_to(folder)


@given(st.lists(st.text('ab2x #é-,"', min_size=1, max_size=6), min_size=1, max_size=4), st.data())
def test_a_deck_survives_text_whatever_its_cards_are_called(names, data):
    cards = {f"c{n}": Collectible(f"c{n}", name, "rare") for n, name in enumerate(names)}
    keys = sorted(data.draw(st.lists(st.sampled_from(sorted(cards)), max_size=6)))
    deck = DeckList("Mine", tuple(keys))
    assert from_text(as_text(deck, cards), cards) == (deck, [])


@given(st.text("Soot Bat2x#\n\r\t,", max_size=40))
def test_no_line_of_a_deck_list_is_dropped(text):
    cards = {"bat": Collectible("bat", "Soot Bat", "rare")}
    lines = [line.strip() for line in as_it_looks(text).splitlines()]
    meant = [line for line in lines if any(map(str.isalnum, line)) and not line.startswith("#")]
    counted = [line for line in meant if from_text(line, cards)[0].cards]
    assert len(from_text(text, cards)[1]) == len(meant) - len(counted)


@given(
    st.integers(0, 30), st.integers(-9, 9).filter(bool), st.booleans(), st.sampled_from(["", " "])
)
def test_a_formula_is_the_sum_of_its_terms(flat, brutality, half, gap):
    written = gap.join([str(flat), f"{brutality:+}", "b", "+G/2" * half])
    faults = Faults()
    assert formula(written, Place(DATA), faults) == Formula(flat, 2 * brutality, int(half))
    assert not faults.lines


WORDS = st.lists(st.sampled_from(["Roll", "é", "3", "(a)"]), min_size=1, max_size=3).map(" ".join)
RULES = st.lists(st.tuples(WORDS, st.lists(WORDS, max_size=2)), min_size=1, max_size=3)


@given(st.lists(st.tuples(WORDS, RULES), max_size=3), st.sampled_from(["\n", "\r\n", " \n\n"]))
def test_a_rulebook_keeps_every_rule_and_item_and_hides_the_marks(sections, end):
    lines, expected = [], []
    for title, rules in sections:
        lines.append(f"## {title}")
        for text, items in rules:
            lines.append(f"- **XX-{len(text)} (S)** {text} <small>aside</small>. **(R)** More.")
            lines += [f"  - {item}" for item in items]
        read = [
            (f"XX-{len(t)}", f"{t}. More.", tuple(("", i) for i in items)) for t, items in rules
        ]
        expected.append((title, tuple(read)))
    assert rulebook.parse(end.join(lines)) == tuple(expected)


@given(st.lists(st.sampled_from(["- XX-1", "#", "|", "-", " ", "1.", "a", "<small>", "*", "\n"])))
def test_any_markdown_gives_only_sections_of_numbered_rules(parts):
    for section in rulebook.parse("".join(parts)):
        assert section.rules
        assert all(rulebook.CITATION.fullmatch(rule.number) for rule in section.rules)
