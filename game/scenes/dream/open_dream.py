"""A dream that is open in the window: it saves each decision, and leads between the screens."""

from collections.abc import Callable
from contextlib import ExitStack
from datetime import date

from game.content.dream import active_land, unmodded_land
from game.rules.dream import play
from game.rules.dream.land import Land
from game.rules.dream.state import Action, Run
from game.scenes import routes
from game.scenes.screen import Screen
from game.scenes.unsaved import before_leaving
from game.storage.dream_diary import Diary, Keepsake, diary_file
from game.storage.dreams import Dream, dream_file
from game.storage.recent import note_played
from game.ui.app import App


def claim_dream(app: App) -> ExitStack:
    return app.saver.claim(dream_file(app.home).path, "Your dream")


class OpenDream:
    """`wake` leads back to wherever the player lay down."""

    def __init__(self, app: App, dream: Dream, diary: Diary, wake: Callable[[], None]) -> None:
        self.app, self.dream, self.diary, self.wake = app, dream, diary, wake
        self.fresh_deeds: list[str] = []
        """Done, and not yet announced."""
        self._file = dream_file(app.home)

    @property
    def run(self) -> Run:
        return self.dream.run

    @property
    def land(self) -> Land:
        """The day's Dream leaves mods out, since not everyone has them."""
        return unmodded_land() if self.run.terms.day else active_land()

    @property
    def is_first(self) -> bool:
        return not self.diary.runs

    def act(self, action: Action) -> None:
        before = self.run.keepsakes
        self.dream.run = play.apply(self.land, self.run, action)
        if (bed := self.run.terms.bed) is not None and self.run.keepsakes != before:
            keepsake = Keepsake(bed, self.run.keepsakes[-1])
            self._amend(lambda diary: diary.owing(keepsake))
        self.save()

    def save(self) -> None:
        """The diary goes first, so that no kill can lose a deed or a score."""
        land, run, today, known = self.land, self.run, date.today(), self.diary.deeds
        if self.diary.after(land, run, today) != self.diary:
            self._amend(lambda diary: diary.after(land, run, today))
        self.fresh_deeds += [deed for deed in self.diary.deeds if deed not in known]
        self.app.saver.save(self._file, self.dream.frozen())
        note_played(self.app.saver, self.app.home, self._file.path)

    def show(self, before: Run | None = None) -> None:
        """Whichever screen the run is at. `before` is the run as the player last saw it."""
        from game.scenes.dream.ending import Ending
        from game.scenes.dream.host import DreamHost
        from game.scenes.dream.screen import DreamScreen

        self.save()
        if self.dream.sitting:
            routes.to_hosted_table(DreamHost(self))
        elif self.run.ending:
            self.app.saver.retire(self._file)
            self.app.go(Ending(self, before))
        else:
            self._go(DreamScreen(self, before))

    def sit_down(self) -> None:
        self.dream.begin_bout(self.land)
        self.show()

    def leave(self) -> None:
        before_leaving(self.app, self.wake)

    def _go(self, screen: Screen) -> None:
        with claim_dream(self.app) as claim:
            self.app.go(screen, claim.pop_all())

    def _amend(self, change: Callable[[Diary], Diary]) -> None:
        self.diary = change(self.diary)
        self.app.saver.amend(diary_file(self.app.home), lambda diary: change(diary or Diary()))
