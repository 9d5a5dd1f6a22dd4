"""The rulebooks and glossaries, as a player gets them."""

import re
from typing import get_args

import pytest

from game.content.glossary import glossary
from game.content.registry import active_shelf
from game.content.rulebook import CITATION, rulebook
from game.games import SPECS
from game.paths import RULEBOOKS
from game.rules.bash import wording as bash
from game.rules.crystal import wording as crystal
from game.rules.daggers import wording as daggers
from game.rules.daggers.powers import effect_text
from game.rules.fortress import wording as fortress
from game.rules.fortress.ability_text import card_lines, move_text
from game.rules.registry import GAMES
from game.rules.shards import wording as shards
from game.rules.shards.cards import Element

every_game = pytest.mark.parametrize("game", list(GAMES))


def rules_of(game):
    return {rule.number: rule for section in rulebook(game) for rule in section.rules}


@every_game
def test_the_book_has_every_numbered_rule_and_nothing_for_programmers(game):
    source, rules = (RULEBOOKS / SPECS[game].rulebook).read_text(encoding="utf-8"), rules_of(game)
    assert list(rules) == re.findall(rf"^- \**({CITATION.pattern})", source, re.MULTILINE)
    for rule in rules.values():
        text = " ".join([rule.text, *(item.text for item in rule.items)])
        assert rule.text
        assert not re.search(r"\([SR]\)|[`*<>_|]|  |\.(toml|md|py)\b", text), rule.number
        assert set(CITATION.findall(text)) <= rules.keys()


def test_lists_and_tables_stay_with_their_rule():
    rules = rules_of("fortress")
    assert rules["SF-25"].items[0] == ("1.", "Two fumbles: nobody wins.")
    assert ("Portal", "Use: go to the other portal.") in rules["SF-36"].items
    assert rules["SF-36"].items[0].lead == "Shop"


@every_game
def test_each_keyword_cites_a_rule_and_no_word_has_two_meanings(game):
    keywords = glossary(game).keywords
    assert {keyword.rule for keyword in keywords} <= rules_of(game).keys()
    for keyword in keywords:
        for form in (keyword.name, *keyword.also):
            assert glossary(game).found_in(form) == (keyword,)


def test_a_keyword_is_whole_words_and_never_an_icon():
    found = glossary("crystal").found_in("Foe bare: a golden BARRIER, and barrier")
    assert [keyword.name for keyword in found] == ["Foe bare", "Barrier"]


def crystal_phrases(shelf):
    for card in (*shelf.heroes.values(), *shelf.members.values()):
        for effect in card.effects:
            yield crystal.short(effect)
            yield from crystal.CONDITIONS[effect.when][:1] if effect.when else ()
        if trick := getattr(card, "trick", None):
            yield crystal.TRICKS[trick][0]


def bash_phrases(shelf):
    for card in shelf.cards.values():
        if card.effect:
            moment, _, deed = bash.card_text(card).rpartition(", ")
            yield from filter(None, (moment, deed))


def shards_phrases(shelf):
    for card in shelf.cards.values():
        yield shards.KIND_NAMES[card.kind]
        yield from (*shards.card_text(card), *map(shards.short, card.effects))


def daggers_phrases(shelf):
    for gangster in shelf.gangsters.values():
        yield from daggers.stats(gangster).split(", ")
        yield from [effect_text(gangster.power.effect)] if gangster.power else ()


def fortress_phrases(shelf):
    """A tip says what each mark does, and a power's or a kind's name only heads its text."""
    cards = shelf.cards
    loot = (cards.items[x.item] for m in cards.monsters.values() for x in m.effects if x.item)
    named = (*cards.marks.values(), *cards.powers.values(), *cards.kinds.values(), *loot)
    names = "|".join(sorted((re.escape(card.name) for card in named), key=len, reverse=True))
    kept = (cards.heroes, cards.curses, cards.pets, cards.talents, cards.themes, cards.hazards)
    lines = [line for item in cards.items.values() for line in fortress.item_lines(item)]
    for monster in (*cards.monsters.values(), *cards.bosses.values()):
        lines += [*fortress.monster_lines(monster), *map(move_text, monster.moves)]
    lines += [line for each in kept for card in each.values() for line in card_lines(card)]
    yield from (re.sub(names, "ailment", line) for line in lines)
    yield from map(fortress.face_text, cards.faces.values())


PHRASES = {
    "crystal": crystal_phrases,
    "bash": bash_phrases,
    "shards": shards_phrases,
    "daggers": daggers_phrases,
    "fortress": fortress_phrases,
}
PLAIN_ENGLISH = re.compile(
    r"Sells for \d+ gold|Nothing\. Discard it|Discard it, and|goes on top of your opponent's deck"
    r"|[Mm]ay act on the turn it is played|may attack again"
)
"""The phrases that use no word of the game's own."""


@every_game
def test_every_keyword_on_every_card_has_an_entry(game):
    """Each phrase of card text is explained, and so is each term that it capitalises."""
    terms, phrases = glossary(game), set(PHRASES[game](active_shelf(game)))
    assert len(phrases) > 10
    assert {p for p in phrases if not (terms.found_in(p) or PLAIN_ENGLISH.match(p))} == set()
    unexplained = {
        word
        for phrase in phrases
        for word in re.findall(r"(?<=[\w,] )[A-Z]\w+", terms.pattern.sub("x", phrase))
    }
    assert unexplained - set(map(str.title, get_args(Element))) == set()
