from itertools import product

import pytest
from msgspec.structs import replace

from game.campaign.campaign import Campaign
from game.campaign.progress import Progress
from game.content.campaign import story
from game.content.talk import CARD
from game.lab.simulate import play_out
from game.rules.blows import ONLOOKERS
from game.rules.contract import Result
from game.rules.crystal.events import RoundBegan, Struck
from game.rules.house import MomentCame
from game.scenes.inn.campaign_match import rival_in_person
from game.scenes.people import REGULARS, Person
from game.scenes.table.talk import TableTalk
from game.ui import art
from game.ui.art import looking, portrait

STORY = story()
RIVALS = [each for each in STORY.challenges.values() if each.kind in ("rival", "finale")]
YOU = Person("You", "inn/guest_1", "ice")
LULL = RoundBegan(2, ((), ()))


def deal(challenge, seed=0, seats=("ai:easy", "ai:easy"), deck=None):
    campaign = Campaign(STORY, Progress(name="Test", seed=1))
    matchup = campaign.matchup(challenge, deck)
    return replace(matchup, choices=replace(matchup.choices, seats=seats)).deal(seed)


def sitting_with(challenge):
    rival = STORY.challenges[challenge]
    return [YOU, rival_in_person(rival, rival.voice)]


class Fireside:
    """Pip's table, on which both sides have 5 health, with the events made up."""

    def __init__(self, people=None):
        match = deal("pip")
        self._rules, self._view = match.rules, match.view(0)
        self.talk = TableTalk(people or sitting_with("pip"), ONLOOKERS["crystal"], begun=False)

    def step(self, *events):
        self.talk.begin_step()
        for event in events:
            self._rules.follow(self._view, event)
            self.talk.hear(event, self._view)
        return self.talk.remark(1)


def hit(by, lost):
    return Struck(by, "fighter", "damage", lost, "health", lost)


def test_a_rival_answers_each_blow_for_what_it_was():
    table = Fireside()
    assert table.step().mood == "greet"
    assert table.step(hit(0, 1)) == ("wince", "That's coming out of my wages.", "hit")
    assert table.step(hit(0, 1)).words == "Fighter again? I'm telling Marta."
    assert table.step(hit(1, 3)).mood == "crush"
    assert table.step(hit(0, 2)).mood == "brink"  # 5 - 1 - 1 - 2 leaves 1


def test_the_greatest_happening_of_a_step_is_the_one_answered():
    assert Fireside().step(hit(0, 3), hit(1, 1)).mood == "reel"


def test_a_remark_is_left_to_be_read_and_then_gives_way_to_the_score():
    table = Fireside()
    assert table.step(hit(0, 1), LULL).mood == "wince"
    assert table.step(LULL).mood == "wince"
    assert table.step(LULL) == ("behind", "I'm lulling you. Is it working?", "lose")


def test_someone_with_few_lines_uses_the_nearest_that_they_have():
    table = Fireside([YOU, REGULARS["ai:normal"]])
    assert table.step(hit(0, 4), MomentCame(1, "half_health")).mood == "wince"
    assert table.talk.remark(0).words == ""


def test_the_result_has_the_last_word():
    remark = Fireside().talk.remark(1, Result((0,), "knockout"))
    assert remark == ("lose", STORY.challenges["pip"].voice.lose, "lose")


def heard_from(challenge):
    """Every remark of a few whole matches, by someone who has all of that table's lines."""
    game, (you, rival) = STORY.challenges[challenge].game, sitting_with(challenge)
    moods = {mood for each in RIVALS if each.game == game for mood in each.talk}
    rival = rival._replace(lines={mood: (mood,) for mood in moods})
    heard = set()
    for seed, seats in enumerate(product(("ai:normal", "random"), repeat=2)):
        match = deal(challenge, seed, seats, STORY.challenges[challenge].deck)
        play_out(match, 0.01)
        view, talk = match.first_view(0), TableTalk([you, rival], ONLOOKERS[game], begun=False)
        for step in match.steps:
            talk.begin_step()
            for event in (event for event in step.events if event.seen_by(0)):
                match.rules.follow(view, event)
                talk.hear(event, view)
            heard.add(talk.remark(1).mood)
    return heard


@pytest.mark.parametrize("game", ONLOOKERS)
def test_all_that_a_tables_rivals_have_lines_for_comes_up_in_play(game):
    rivals = [each for each in RIVALS if each.game == game]
    unheard = {mood for each in rivals for mood in each.talk}
    for rival in sorted(rivals, key=lambda each: not each.seal):
        unheard -= heard_from(rival.id) if unheard else set()
    assert unheard == set()


@pytest.mark.parametrize("rival", RIVALS, ids=lambda rival: rival.id)
def test_cp6_every_rival_has_ten_answers_and_three_faces(rival):
    assert len(rival.talk.keys() - {"ponder"}) >= 10
    naming = {mood for mood, lines in rival.talk.items() if CARD in "".join(lines)}
    assert naming <= ({"stung"} if rival.game == "crystal" else {"stung", "loss"})
    drawn = (looking(rival.portrait, face) for face in ("plain", "win", "lose", "hit"))
    assert len({portrait(who, 48).paint(1).get_buffer().raw for who in drawn}) == 4


def test_a_portrait_with_no_such_face_or_from_a_mod_stays_as_it_is(monkeypatch, tmp_path):
    assert looking("crystal/goose", "hit") == "crystal/goose"
    monkeypatch.setitem(art._lent, "portraits/inn/dodo", tmp_path / "dodo.png")
    assert looking("inn/dodo", "hit") == "inn/dodo"
