"""Before a dream: choosing a hero, a depth and a seed, or going back to one left unfinished."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import SystemRandom

from game.content.dream import active_land, unmodded_land
from game.ecs.components import Hotspot
from game.rules.dream import play, seeds
from game.rules.dream.state import Terms
from game.scenes import save_dialogs
from game.scenes.crystal.cards import card_tip, size_of, whole_face
from game.scenes.dream import pieces
from game.scenes.dream.deeds import Deeds
from game.scenes.dream.ending import History
from game.scenes.dream.open_dream import OpenDream, claim_dream
from game.scenes.error_dialog import show_error
from game.scenes.menus.controls import Paging, spinner
from game.scenes.menus.keyboard import show_field
from game.scenes.overlay import Answer, Dialog
from game.scenes.screen import Screen
from game.storage.dream_diary import Diary, diary_file
from game.storage.dreams import Dream, dream_file
from game.storage.locks import InUseError
from game.ui import tips, widgets
from game.ui.app import App
from game.ui.cards import arch
from game.ui.field import TextField
from game.ui.layout import WIDTH, spread
from game.ui.markup import ICON
from game.ui.palette import GILT, MUTED, PAPER
from game.ui.retouch import tinted
from game.ui.text import Style, fitted, heading, paragraph, within

Way = Callable[[], None]

_HEROES_A_PAGE = 8
_COLUMN = 975


def with_files(app: App, then: Callable[[Diary, Dream | None], None]) -> None:
    """Reads the diary and any dream afresh. Refused if another copy of the game has that open."""

    def with_diary(diary: Diary | None) -> None:
        save_dialogs.load(app, dream_file(app.home), "dream", partial(then, diary or Diary()))

    try:
        with claim_dream(app):
            save_dialogs.load(app, diary_file(app.home), "diary of dreams", with_diary)
    except InUseError as error:
        show_error(app, error)


def resume(app: App, wake: Way) -> None:
    def go(diary: Diary, kept: Dream | None) -> None:
        if kept:
            OpenDream(app, kept, diary, wake).show()

    with_files(app, go)


def begin(app: App, terms: Terms, wake: Way) -> None:
    """There is one bed, so an unfinished dream is lost only by choice."""

    def ask(diary: Diary, kept: Dream | None) -> None:
        land = unmodded_land() if terms.day else active_land()
        start = OpenDream(app, Dream(play.start(land, terms)), diary, wake).show
        if kept is None or kept.run.ending:
            start()
        elif terms.day and kept.run.terms == terms:
            resume(app, wake)
        else:
            run, carry_on = kept.run, partial(resume, app, wake)
            answers = (
                Answer("Continue it", carry_on),
                Answer("Start anew", start),
                Answer("Cancel"),
            )
            message = (
                f"{run.deck.hero.name} is still in {run.floor.name}. A new dream takes its place."
            )
            app.open(Dialog(app, "You are already dreaming", message, answers))

    with_files(app, ask)


def begin_daily(app: App, day: date, wake: Way) -> None:
    begin(app, seeds.daily_terms(unmodded_land(), day.isoformat()), wake)


class Bedside(Screen):
    """`bed` is the seed of the campaign in whose inn it stands, if any."""

    music = "dream"

    def __init__(
        self, app: App, diary: Diary, kept: Dream | None, wake: Way, bed: int | None
    ) -> None:
        super().__init__(app)
        self._land, self._diary, self._wake, self._bed = active_land(), diary, wake, bed
        self._kept = kept and not kept.run.ending and kept.run
        self._paging, self._seed = Paging(), TextField(prompt="Any seed")
        last = diary.runs[0].terms.hero if diary.runs else ""
        self._choose(last if self._is_open(last) else next(iter(self._land.dreamers)))

    def cancel(self) -> None:
        if self.field:
            self.field = None
            self.refresh()
        else:
            self._wake()

    def compose(self) -> None:
        self.backdrop(pieces.night)
        show, x = self.stage.show, WIDTH / 2
        show("title", heading("The Dream", 44, GILT, 3), (x, 42), lift=3)
        words = "The cards are what the thing in the Keep dreams. Take a bed, and you are in it."
        show("motto", fitted(words, 1100, 20, PAPER, "italic"), (x, 86))
        self._show_heroes()
        show("board", widgets.panel(1180, 330, "#201838"), (x, 446), -1, lift=6)
        self._show_party()
        self._show_terms()
        self._show_buttons()

    def _is_open(self, hero: str) -> bool:
        dreamer = self._land.dreamers.get(hero)
        return dreamer is not None and dreamer.deed in ("", *self._diary.deeds)

    def _choose(self, hero: str) -> None:
        self._hero, self._depth = hero, self._diary.deepest_open(self._land, hero)

    def _set_depth(self, depth: int) -> None:
        self._depth = depth

    def _show_heroes(self) -> None:
        shown = self._paging.of([*self._land.dreamers], _HEROES_A_PAGE)
        for key, x in zip(shown, spread(len(shown), WIDTH / 2, 146), strict=True):
            hero, chosen = self._land.dreamers[key].deck.hero, key == self._hero
            face = arch(f"crystal/{key}", "violet", 120, 122)
            face = face if self._is_open(key) else tinted(face, "#484060")
            hot = Hotspot(partial(self._choose, key), tip=tips.caption(hero.name))
            at, glow = (x, 190 - 8 * chosen), GILT if chosen else None
            self.stage.show(("hero", key), face, at, lift=5, glow=glow, hot=hot)
            won = self._diary.depths.get(key, 0)
            if mark := ICON.lock if not self._is_open(key) else f"{ICON.star} {won}" * bool(won):
                badge = widgets.badge(mark, "plum", 19).capped(1.2)
                self.stage.attach(("mark", key), badge, ("hero", key), (0, 62))
        self._paging.show(self, (WIDTH - 150, 42))

    def _show_party(self) -> None:
        deck, charms = self._land.dreamers[self._hero].deck, self._land.dreamers[self._hero].charms
        for charm, y in zip(charms, spread(len(charms), 446, 60), strict=True):
            hot, token = Hotspot(tip=pieces.charm_tip(charm)), pieces.charm_token(charm, 52)
            self.stage.show(("charm", charm.rule.id), token, (700, y), lift=3, hot=hot)
        step = min(134, 536 / (len(deck.party) + 1))
        for index, card in enumerate((deck.hero, *deck.party)):
            hot = Hotspot(tip=card_tip(card), size=size_of(card), rise=5)
            at = (160 + step * index + 14 * bool(index), 446)
            self.stage.show(("card", card.id), whole_face(card), at, lift=5, hot=hot, fade=0.15)

    def _show_terms(self) -> None:
        dreamer, k = self._land.dreamers[self._hero], self.stage.viewport.scale
        plan = paragraph(f"{ICON.heart} {dreamer.life} life. {dreamer.plan}", 450, Style(20))
        self.stage.show("plan", within(k, plan, 450, 84), (_COLUMN, 346), roomy=True)
        if self._is_open(self._hero):
            depths = self._land.depths[: self._diary.deepest_open(self._land, self._hero)]
            names = {n: f"Depth {n}: {depth.name}" for n, depth in enumerate(depths, 1)}
            at = (_COLUMN, 418)
            spinner(self, "depth", names, self._depth, self._set_depth, at, 380, wraps=False)
            more = " All the rules above it hold too." * (self._depth > 1)
            words = depths[self._depth - 1].text + more
            self._show_seed()
        else:
            words = f"{ICON.lock} To unlock: {self._land.deeds[dreamer.deed].text}"
        rule = within(k, paragraph(words, 450, Style(18, MUTED)), 450, 70)
        self.stage.show("rule", rule, (_COLUMN, 482), roomy=True)

    def _show_seed(self) -> None:
        def open_field() -> None:
            self.field = self._seed

        if self.field or self._seed.text:
            show_field(self, "seed", self._seed, (_COLUMN, 556), 380)
        else:
            self.button("seed", "Type a seed", (_COLUMN, 556), open_field, size=(220, 48))

    def _show_buttons(self) -> None:
        app, y, diary = self.app, 664, self._diary
        self.button("back", "Back", (130, y), self._wake, size=(150, 50))
        deeds = partial(Deeds, app, self._land, diary)
        self.button("deeds", "Deeds", (296, y), lambda: app.open(deeds()), size=(160, 50))
        history = (lambda: app.open(History(app, diary))) if diary.runs else None
        self.button(
            "history", "History", (466, y), history, size=(160, 50), why="No dream has ended yet."
        )
        sleep, why = self._sleep if self._is_open(self._hero) else None, "This hero is locked."
        at = (826 if self._kept else 1100, y)
        self.button("sleep", "Go to sleep", at, sleep, size=(260, 62), main=not self._kept, why=why)
        if run := self._kept:
            note, press = (
                f"{run.deck.hero.name}, floor {run.floor.number}",
                partial(resume, app, self._wake),
            )
            self.button(
                "continue", "Continue", (1100, y), press, size=(260, 66), main=True, note=note
            )

    def _sleep(self) -> None:
        typed = self._seed.text.strip()
        seed = seeds.from_text(typed) if typed else SystemRandom().randrange(seeds.MOST)
        deeds = self._diary.deeds
        terms = Terms(seed=seed, hero=self._hero, depth=self._depth, deeds=deeds, bed=self._bed)
        begin(self.app, terms, self._wake)
