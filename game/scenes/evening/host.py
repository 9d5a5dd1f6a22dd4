"""Opening, saving and leaving an evening, and hosting its games."""

from collections.abc import Callable
from contextlib import ExitStack

from game.rules.contract import Result
from game.scenes import routes, save_dialogs
from game.scenes.records.keeping import amend
from game.scenes.table.host import Host
from game.storage.evening import Evening, evening_file
from game.storage.recent import note_played
from game.storage.records import Engraving
from game.ui.app import App


def claim(app: App) -> ExitStack:
    return app.saver.claim(evening_file(app.home).path, "Your evening")


def load(app: App, then: Callable[[Evening | None], None]) -> None:
    with claim(app):
        save_dialogs.load(app, evening_file(app.home), "evening", then)


def engraving(evening: Evening) -> Engraving:
    """For an evening that has been won."""
    terms, champion = evening.terms, evening.champion
    assert champion is not None
    keys = [p.id if p else seat for p, seat in zip(terms.players, terms.seats, strict=True)]
    return Engraving(terms.seed, keys[champion], keys[1 - champion])


class EveningHost(Host):
    """Runs one of an evening's games, which is saved in the evening's file."""

    def __init__(self, app: App, evening: Evening) -> None:
        assert evening.sitting
        super().__init__(app, evening.sitting)
        self._evening, self._evening_file = evening, evening_file(app.home)

    def claim(self) -> ExitStack:
        return claim(self.app)

    def save_sitting(self) -> None:
        app, evening = self.app, self._evening
        if evening.champion is not None:
            won = engraving(evening)
            amend(app, lambda records: records.after_evening(won))
        app.saver.save(self._evening_file, evening.frozen())
        note_played(app.saver, app.home, self._evening_file.path)

    def finish(self, result: Result, why: str, open_log: Callable[[], None]) -> None:
        routes.to_evening(self.app, self._evening, why)
