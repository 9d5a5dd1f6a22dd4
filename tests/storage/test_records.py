from datetime import date, timedelta
from pathlib import Path

from game.rules.registry import GAMES
from game.storage.daily import daily_game, daily_sitting
from game.storage.players import roster_file
from game.storage.records import Day, Engraving, Records, Standing, records_file

FRIDAY = date(2026, 12, 25)
PIP = Standing("first", "crystal", "Pip", "inn/potboy")


def days(*back):
    return [FRIDAY - timedelta(count) for count in back]


def test_each_deal_counts_once_against_its_rival():
    records = Records()
    for deal, verdict in (("a", "won"), ("b", "lost"), ("b", "won"), ("c", "won"), ("d", "drawn")):
        records = records.after_match(deal, [(PIP, verdict)])
    records = records.after_match("e", [(Standing("first", "bash", "Pip", "inn/potboy"), "lost")])
    assert [(s.game, s.won, s.lost, s.drawn) for s in records.standings] == [
        ("crystal", 2, 1, 1),
        ("bash", 0, 1, 0),
    ]


def test_a_day_counts_its_tries_until_it_is_won():
    records = Records()
    for won in (False, True, False):
        records = records.after_daily(FRIDAY, won=won)
    assert records.days == {FRIDAY: Day(tries=2, won=True)}


def test_a_streak_is_days_won_in_a_row_and_today_cannot_break_it_yet():
    won = dict.fromkeys(days(1, 2, 4, 5, 6), Day(1, True))
    records = Records(days=won | dict.fromkeys(days(0, 3), Day(2)))
    assert (records.streak(FRIDAY), records.best_streak()) == (2, 3)
    assert records.streak(FRIDAY + timedelta(1)) == 0
    assert records.after_daily(FRIDAY, won=True).streak(FRIDAY) == 3


def test_the_date_alone_decides_the_challenge_and_every_game_has_its_day():
    week = days(*range(5))
    assert {daily_game(day) for day in week} == set(GAMES)
    for day in week:
        assert daily_sitting(day).frozen() == daily_sitting(day).frozen()
    assert daily_sitting(FRIDAY).match.seed != daily_sitting(FRIDAY - timedelta(5)).match.seed
    weekend = [daily_sitting(day).choices.seats[1:] for day in days(-2, -1, 0)]
    assert weekend == [("ai:hard",), ("ai:hard",), ("ai:normal",)]


def test_a_released_record_opens_whole_as_the_first_players(home):
    home.mkdir(exist_ok=True)
    file = records_file(home)
    file.path.write_bytes((Path(__file__).parents[1] / "fixtures/records-v1.json").read_bytes())
    standing = Standing("first", "crystal", "Pip", "inn/potboy", won=2, lost=1, drawn=1)
    assert file.load() == Records((standing,), {FRIDAY: Day(2, True)}, ("crystal/7",))


def test_version_2_and_its_players_open_whole(home):
    home.mkdir(exist_ok=True)
    records, roster = records_file(home), roster_file(home)
    for file, name in ((records, "records-v2.json"), (roster, "players-v1.json")):
        file.path.write_bytes((Path(__file__).parents[1] / "fixtures" / name).read_bytes())
    standing = Standing("first", "crystal", "Toad", "inn/guest_7", 2, 1, rival_id="toad")
    evenings = (Engraving(5, "toad", "first"),)
    assert records.load() == Records((standing,), {FRIDAY: Day(2, True)}, ("crystal/7",), evenings)
    assert [player.name for player in roster.load().players] == ["Zoë", "Toad"]
    (deck,) = roster.load().decks_of("first", "crystal")
    assert (deck.name, len(deck.cards)) == ("Zoë's own", 6)
