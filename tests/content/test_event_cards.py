"""The event cards of a made-up game, whose conditions and effects are plain words."""

from fractions import Fraction

import pytest

from game.ai.event_cards import LATER, EventWeigher
from game.content.event_cards import SECTION, EventVocabulary
from game.content.faults import ContentError
from game.content.files import Entries
from game.rules.event_cards import Offer, offer

WORDS = EventVocabulary(
    decks=["road"],
    tests=["wit"],
    condition_entry=str,
    condition=lambda asked, _: asked,
    effect_entry=int,
    effect=lambda coins, _: coins,
    cost=lambda coins, _: -coins,
)
TOLL = """
game = "toy"
[event.toll]
name = "Toll"
deck = "road"
text = "A gate."
[[event.toll.options]]
label = "Pay"
cost = [2]
text = "It opens."
[[event.toll.options]]
label = "Argue"
test = "wit"
passed = { text = "It gives in.", effects = [8] }
failed = { text = "It does not.", effects = [-4], later = "summons" }
[[event.toll.options]]
label = "Climb"
if = "a ladder"
roll = [
  { faces = 2, text = "Ouch.", effects = [-3] },
  { faces = 4, text = "Oh!", effects = [6], veil = "a view" },
]

[event.summons]
name = "Summons"
deck = "road"
sequel = true
text = "A letter."
options = [{ label = "Pay up", text = "You do.", effects = [-10] }]
"""


class Pauper:
    def why_closed(self, option):
        return f"Only with {option.when}." if option.when else ""

    def pass_chance(self, test):
        return Fraction(3, 4)

    def test_name(self, test):
        return test.title()

    def phrase(self, effects):
        return " and ".join(f"{coins:+} coins" for coins in effects)


def read(tmp_path, text):
    (file := tmp_path / "events.toml").write_text(text, "utf-8")
    entries = Entries("toy", [SECTION], [file])
    cards = WORDS.read_all(entries)
    entries.faults.raise_any()
    return cards


def test_each_option_says_its_price_its_odds_and_why_it_is_closed(tmp_path):
    argue = "Wit 75%: +8 coins. Or else: -4 coins, and you will hear of this again."
    assert [offer(option, Pauper()) for option in read(tmp_path, TOLL)["toll"].options] == [
        Offer("Pay", "-2 coins.", ""),
        Offer("Argue", argue, ""),
        Offer("Climb", "33%: -3 coins. 67%: a view.", "Only with a ladder."),
    ]


def test_outcomes_share_the_die_in_order(tmp_path):
    climb = read(tmp_path, TOLL)["toll"].options[2]
    assert [climb.on_a_roll_of(face) for face in range(1, 7)] == [0, 0, 1, 1, 1, 1]


def test_a_bot_counts_the_cost_the_odds_and_the_sequel_but_no_closed_option(tmp_path):
    cards = read(tmp_path, TOLL.replace("effects = [6]", "effects = [60]"))
    weigher, argue = EventWeigher(cards, Pauper(), sum), 0.75 * 8 + 0.25 * (-4 - 10 * LATER)
    assert list(map(weigher.of_option, cards["toll"].options)) == pytest.approx([-2, argue, 39])
    assert weigher.of_card("toll") == pytest.approx(argue)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('deck = "road"', 'deck = "raod"', "toll.deck: unknown deck 'raod'. Did you mean 'road'"),
        ('test = "wit"', 'test = "wits"', r"options\[1\].test: unknown test 'wits'"),
        ('test = "wit"', "", r"options\[1\]: a test needs `test`, `passed` and `failed`"),
        ('test = "wit"', 'test = "wit"\neffects = [1]', "says what happens in two ways"),
        ("faces = 4", "faces = 3", r"options\[2\].roll: its `faces` add up to 5. Make that 6"),
        ('text = "It opens."', "", r"options\[0\]: 'text' is missing"),
        ('later = "summons"', 'later = "sumons"', "failed.later: unknown event 'sumons'"),
        ("sequel = true", "", "summons comes `later`, so give it sequel = true"),
        ('deck = "road"\nsequel', "sequel", "summons: 'deck' is missing"),
        ('label = "Argue"', 'label = "Argue"\ncost = [1]', "toll.options: may all be closed"),
        ("effects = [-10]", 'then = "toll"', "toll: begins a chain of over 4 cards, or one that"),
    ],
)
def test_a_card_that_could_not_be_played_is_refused(tmp_path, old, new, fault):
    with pytest.raises(ContentError, match=fault):
        read(tmp_path, TOLL.replace(old, new, 1))
