"""Enters finished matches in the players' records."""

from collections.abc import Callable, Iterator

from game.content.players import FIRST_PLAYER, Player
from game.match.seats import SEATS
from game.scenes.people import REGULARS, people_in
from game.storage.records import Records, Standing, Verdict, records_file
from game.storage.replays import Rival
from game.storage.sittings import Sitting
from game.ui.app import App

_THE_FORTRESS = Rival("The fortress", "fortress/skeleton")


def amend(app: App, change: Callable[[Records], Records]) -> None:
    app.saver.amend(records_file(app.home), lambda records: change(records or Records()))


def verdict_of(sitting: Sitting, seat: int) -> Verdict:
    result = sitting.match.result
    assert result
    if seat in result.winners:
        return "won"
    return "lost" if result.winners or not sitting.match.rules.can_draw else "drawn"


def count_match(app: App, sitting: Sitting, rival: Rival | None) -> None:
    verdicts = [] if sitting.practice else list(_verdicts(sitting, rival or rival_in(sitting)))
    if verdicts:
        deal = f"{sitting.match.rules.key}/{sitting.match.seed}"
        amend(app, lambda records: records.after_match(deal, verdicts))


def _verdicts(sitting: Sitting, house: Rival) -> Iterator[tuple[Standing, Verdict]]:
    """Each player's against each person who fared otherwise or drew, or else against `house`."""
    choices, game = sitting.choices, sitting.match.rules.key
    people, players = people_in(choices.seats, choices.players), dict(enumerate(choices.players))
    if not players and len(choices.humans) == 1:
        players = {choices.humans[0]: Player(FIRST_PLAYER)}
    for seat, player in players.items():
        if player is None:
            continue
        verdict, others = verdict_of(sitting, seat), set(choices.humans) - {seat}
        rivals = [
            s for s in sorted(others) if verdict == "drawn" or verdict_of(sitting, s) != verdict
        ]
        for other in rivals:
            known = players[other]
            name, key = (people[other].name, known.id) if known else ("A guest", "")
            yield Standing(player.id, game, name, people[other].who, rival_id=key), verdict
        if not rivals:
            yield Standing(player.id, game, house.name, house.portrait), verdict


def rival_in(sitting: Sitting) -> Rival:
    """The strongest bot at the table, or the board where it is the board that must be beaten."""
    bots = [seat for seat in SEATS if seat in REGULARS and seat in sitting.choices.seats]
    if not bots or not sitting.match.rules.can_draw:
        return _THE_FORTRESS
    regular = REGULARS[bots[-1]]
    return Rival(f"{regular.name} ({regular.skill})", regular.who)
