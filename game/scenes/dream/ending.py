"""The end of a run, and the history of those before it."""

from datetime import date
from functools import partial

from game.rules.dream.state import Bout, Run
from game.scenes import routes
from game.scenes.dream import pieces
from game.scenes.dream.deeds import unlocked_by
from game.scenes.dream.memory import show_memory, verdict
from game.scenes.dream.open_dream import OpenDream
from game.scenes.menus.controls import Paging
from game.scenes.overlay import Overlay
from game.scenes.screen import Screen
from game.storage.dream_diary import Diary, Memory
from game.ui import widgets
from game.ui.app import App
from game.ui.layout import WIDTH
from game.ui.palette import GILT, LEGAL, MUTED, PAPER
from game.ui.text import Style, fitted, paragraph, within

_MORNING = "You wake by yourself, with the sun on the floor. Far up the hill, something sighs."


class Ending(Screen):
    """The morning after."""

    music = "dream"

    def __init__(self, opened: OpenDream, before: Run | None) -> None:
        super().__init__(opened.app)
        self._opened, self._memory = opened, Memory.of(opened.run, date.today())
        bout = before and before.step
        woken = widgets.quoted(bout.foe.win) if isinstance(bout, Bout) else "It is still dark."
        self._line = _MORNING if self._memory.won else woken
        self.sound("victory" if self._memory.won else "defeat")
        self.pause_input()
        if self._memory.won:
            self.fx.confetti()

    def cancel(self) -> None:
        self._opened.leave()

    def compose(self) -> None:
        show, x, opened = self.stage.show, WIDTH / 2, self._opened
        self.backdrop(pieces.night)
        show("title", fitted(verdict(self._memory), 1100, 44, GILT), (x, 50), lift=3)
        show("line", fitted(self._line, 1150, 21, PAPER, "italic"), (x, 98))
        show("board", widgets.panel(1180, 420, "#201838"), (x, 336), lift=6)
        show_memory(self, self._memory, 142)
        if news := self._news():
            words = within(
                self.stage.viewport.scale, paragraph(news, 1160, Style(20, LEGAL)), 1160, 70
            )
            show("news", words, (x, 586), roomy=True)
        again = partial(routes.to_bedside, self.app, opened.wake, opened.run.terms.bed)
        self.button("leave", "Get up", (200, 666), opened.leave)
        self.button("again", "Dream again", (1060, 664), again, size=(300, 64), main=True)

    def _news(self) -> str:
        land, terms, diary = self._opened.land, self._opened.run.terms, self._opened.diary
        fresh = [d for d in diary.deeds if terms.deeds is not None and d not in terms.deeds]
        lines = [unlocked_by(land, *fresh)]
        if self._memory.won and terms.depth < diary.deepest_open(land, terms.hero):
            lines.insert(0, f"Depth {terms.depth + 1} is open: {land.depths[terms.depth].name}.")
        best = self._memory.score == diary.best and len(diary.runs) > 1
        return " ".join(["Your best score."] * best + lines).strip()


class History(Overlay):
    """One past run at a time, newest first."""

    def __init__(self, app: App, diary: Diary) -> None:
        super().__init__(app)
        self._diary, self._paging = diary, Paging()

    def scroll(self, steps: int) -> None:
        self._paging.scroll(steps)
        self.refresh()

    def compose(self) -> None:
        (memory,) = self._paging.of(self._diary.runs, 1)
        area = self.panel(verdict(memory), 1200, 640)
        ended = memory.ended
        words = f"{ended.day} {ended:%B %Y}. Your best score is {self._diary.best}."
        self.stage.show("date", fitted(words, 900, 19, MUTED), (area.centerx, area.top + 94))
        show_memory(self, memory, area.top + 120)
        self._paging.show(self, (area.centerx, area.bottom - 58))
        at = (area.right - 150, area.bottom - 58)
        self.button("close", "Close", at, self.dismiss, size=(200, 54), main=True)
