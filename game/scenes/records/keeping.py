"""Enters finished matches in the player's records."""

from collections.abc import Callable

from game.match.seats import SEATS
from game.scenes.people import REGULARS
from game.storage.records import Records, Standing, Verdict, records_file
from game.storage.replays import Rival
from game.storage.sittings import Sitting
from game.ui.app import App

_THE_FORTRESS = Rival("The fortress", "fortress/skeleton")


def amend(app: App, change: Callable[[Records], Records]) -> None:
    app.saver.amend(records_file(app.home), lambda records: change(records or Records()))


def verdict_of(sitting: Sitting) -> Verdict:
    """For the one person at a finished match."""
    result = sitting.match.result
    assert result
    if sitting.choices.humans[0] in result.winners:
        return "won"
    return "lost" if result.winners or not sitting.match.rules.can_draw else "drawn"


def count_match(app: App, sitting: Sitting, rival: Rival | None) -> None:
    """Nothing is counted where several people play, since the record is one player's."""
    if sitting.practice or len(sitting.choices.humans) != 1:
        return
    game, rival = sitting.match.rules.key, rival or rival_in(sitting)
    deal, against = f"{game}/{sitting.match.seed}", Standing(game, rival.name, rival.portrait)
    amend(app, lambda records: records.after_match(deal, against, verdict_of(sitting)))


def rival_in(sitting: Sitting) -> Rival:
    """The strongest bot at the table, or the board where it is the board that must be beaten."""
    bots = [seat for seat in SEATS if seat in REGULARS and seat in sitting.choices.seats]
    if not bots or not sitting.match.rules.can_draw:
        return _THE_FORTRESS
    regular = REGULARS[bots[-1]]
    return Rival(f"{regular.name} ({regular.skill})", regular.who)
