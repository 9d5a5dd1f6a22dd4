"""A whole mod, in the forms that people really produce."""

import re
from functools import cache
from unicodedata import normalize

import pytest

from game.content.campaign import story
from game.content.check import check
from game.content.faults import ContentError
from game.content.mods import loading
from game.content.mods.folder import read_mod
from game.content.registry import active_shelf
from game.paths import DATA, MAPS
from tests.content.mods.making import CHAPEL, example, member, png, write

CLEAN = {name: text.replace("Marsh", "Märsh") for name, text in example().items()}


def toml(change):
    return {name: change(text) if ".toml" in name else text for name, text in CLEAN.items()}


def shouted(text):
    text = re.sub(r"^\[.*|\b\w+ =", lambda key: key[0].upper(), text, flags=re.MULTILINE)
    return re.sub(r'(?<!NAME = )"[\w:]+"', lambda it: f'" {it[0][1:-1].title()} "', text)


FORMS = {
    "notepad": {n: t.replace("\n", "\r\n").encode("utf-16") for n, t in CLEAN.items()},
    "utf-16 with no mark": toml(lambda text: text.encode("utf-16-le")),
    "textedit": toml(lambda text: normalize("NFD", re.sub(r'"(.*?)"', r"“\1”", text))),
    "a web page": toml(lambda t: "\ufeff" + t.replace(" ", "\u00a0").replace("\n", " \u200b\n\n")),
    "capitals": {name.upper(): text for name, text in toml(shouted).items()},
    "unzipped on a mac": {f"fen/fen (1)/{name}": text for name, text in CLEAN.items()}
    | {f"__MACOSX/._{name}": b"\0\5\26\7" for name in CLEAN}
    | {"fen/.DS_Store": b"\0", "fen/._mod.toml": b"\0"},
}


def content_of(folder):
    (mod,) = loading.use([folder])
    shelves = [vars(active_shelf(game)) for game in ("crystal", "bash", "shards")]
    fortress = active_shelf("fortress")
    parts = (fortress.cards.monsters, fortress.cards.themes, fortress.plans, story().challenges)
    return mod.name, mod.notes, mod.portraits.keys(), shelves, parts


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return cache(lambda: content_of(write(tmp_path_factory.mktemp("clean"), CLEAN)))


@pytest.mark.parametrize("form", FORMS)
def test_a_mod_is_the_same_however_it_was_saved(tmp_path, clean, form):
    assert FORMS[form] != CLEAN
    assert content_of(write(tmp_path, FORMS[form])) == clean()
    assert clean()[3][0]["members"]["wisp"].name == "Märsh Wisp"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.toml", member(name="Café").encode("cp1252"), "line 3: is not UTF-8"),
        ("a.toml", member() + "\0" * 8, "is not UTF-8 text"),
        ("a.toml", r"{\rtf1\ansi game}", "is rich text"),
        ("a.toml", b"PK\3\4word/", "is a Word document"),
        ("a.toml", "", "is empty"),
        ("a.toml.txt", member(), "Rename it to a.toml"),
        ("a.toml", member() + "[Member.NEWT]\nname = 'N'", "member.newt: is given twice"),
        ("a.toml", member(more="Name = 'N'"), "member.newt.Name: is given twice"),
        ("a.toml", member("café-newt"), "Use cafe_newt."),
        ("a.toml", member().replace(".newt", ""), r"start each entry with \[member.its_id\]"),
        ("a.tmx", CHAPEL.replace('"entrances"', '"entrance"'), "Did you mean 'entrance' to be"),
    ],
    ids=range(11),
)
def test_a_file_that_cannot_be_read_is_told_the_cause(tmp_path, name, content, cause):
    with pytest.raises(ContentError, match=f"(?i){name}: .*{cause}"):
        check(write(tmp_path, {name: content}) / name)


def test_a_mod_of_nothing_but_a_misnamed_file_is_not_passed(tmp_path):
    with pytest.raises(ContentError, match=r"Rename it to cards\.toml"):
        check(write(tmp_path, {"cards.toml.txt": member()}))


def test_sections_in_other_letter_case_are_one(tmp_path):
    eft = member("eft").partition("\n")[2].replace("[member", "[Member")
    assert ", ".join(check(write(tmp_path, {"a.toml": member() + eft}) / "a.toml")).count(
        f"{len(active_shelf('crystal').members) + 2} members"
    )


def test_links_are_followed_in_any_letter_case_and_form_of_accent(tmp_path):
    link = '<tileset firstgid="2" source="DÉCOR/Mine.TSX"/><objectgroup'
    files = {
        "m.tmx": CHAPEL.replace("<objectgroup", link, 1),
        normalize("NFD", "décor/mine.tsx"): '<tileset name="mine"/>',
        "a.toml": member(more=r'portrait = "art\newt.png"'),
        "art/newt.png": png(),
    }
    (mod,) = loading.load([write(tmp_path, files)])
    assert (mod.faults, mod.notes) == ((), ())
    assert mod.portraits["portraits/crystal/newt"].name == "newt.png"


def test_a_layer_or_property_that_changes_nothing_gets_a_note(tmp_path):
    more = '<objectgroup name="roads 2"/><objectgroup name="draft" visible="0"/></map>'
    board = (MAPS / "bash" / "crossroads.tmx").read_text("utf-8").replace("</map>", more)
    mod = read_mod(write(tmp_path, {"m.tmx": board.replace('"description"', '"descripton"')}))
    assert [note.partition("m.tmx: ")[2] for note in mod.notes] == [
        "layer 'roads 2': is not used. Did you mean 'roads'?",
        "property 'descripton': is not used. Did you mean 'description'?",
    ]


def test_no_fault_in_a_mod_hides_another(tmp_path):
    slips = [
        ("crystal.toml", '"uncommon"', "uncommon", "line 5: text goes in quotes"),
        ("crystal.toml", '"energy"', '"enrgy"', "Did you mean 'energy'?"),
        ("crystal.toml", "plan =", "colour =", "colour: unknown key"),
        ("crystal.toml", '"toad"', '"tood"', "Did you mean 'toad'?"),
        ("shards.toml", "cost = 3", "cost = 3 mana", "line 8: cannot read 'cost = 3 mana'"),
        ("shards.toml", '"water"', '"watr"', "Did you mean 'water'?"),
        ("fortress/fen.toml", '"cistern"', '"cisturn"', "Did you mean 'cistern'?"),
        ("fortress/sunken_chapel.tmx", 'name="blocked"', 'name="b"', "no tile layer 'blocked'"),
        ("fortress/sunken_chapel.tmx", 'name="regions"', 'name="r"', "no object layer 'regions'"),
        ("campaign.toml", '"ai:normal"', '"ai:norml"', "Did you mean 'ai:normal'?"),
        ("mod.toml", "about =", "abuot =", "Did you mean 'about'?"),
    ]
    files = dict(CLEAN)
    for name, old, new, _ in slips:
        files[name] = files[name].replace(old, new)
    faults = loading.examine(write(tmp_path, files)).faults
    assert len(faults) == len(slips)
    for name, _, _, said in slips:
        assert any(str(tmp_path / name) in fault and said in fault for fault in faults), said


def test_a_region_may_be_like_one_that_is_like_a_third(tmp_path):
    theme = '[theme.{}]\nname = "T"\nlike = "{}"\nencounters = {{ trap = 1 }}\n'.format
    text = f'game = "fortress"\n{theme("a", "b")}{theme("b", "crypt")}{theme("c", "c")}'
    loading.use([write(tmp_path, {"a.toml": text})])
    bags = active_shelf("fortress").bags
    assert len(bags["a"]) == len(bags["crypt"]) > 0


def test_a_mod_that_leaves_no_side_region_is_refused_as_it_loads(tmp_path):
    themes = (DATA / "fortress" / "themes.toml").read_text("utf-8")
    mod = loading.examine(write(tmp_path, {"a.toml": themes.replace("side = true", "")}))
    assert "Give one side = true" in mod.faults[-1]
