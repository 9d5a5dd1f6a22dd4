"""The workshop's screen: the form, the card as it stands, and what is known of its strength."""

from functools import partial

from pygame import Vector2

from game.content.mods.active import active
from game.ecs.components import Hotspot
from game.scenes import routes
from game.scenes.crystal.cards import whole_face
from game.scenes.mods import handing_over
from game.scenes.screen import Screen
from game.scenes.tooltips import TOOLTIP_Z
from game.scenes.workshop import odds_and_rating, words
from game.scenes.workshop.card_editor import CardEditor
from game.scenes.workshop.form import FORM, Form
from game.scenes.workshop.picker import PicturePicker
from game.scenes.workshop.saved_cards import SavedCardList
from game.scenes.workshop.tryout import Tryout
from game.storage.saver import RETRY_SECONDS
from game.ui import widgets
from game.ui.input import Dropped, Input
from game.ui.layout import WIDTH
from game.ui.materials import inn_table
from game.ui.palette import GILT, MUTED
from game.ui.retouch import resized
from game.ui.text import fitted, heading

_CARD = (778, 298)
_FOOT = 666
_PITCH = "Make a Crystal Clash card, see whether it is fair, and keep it as a mod."


class Workshop(Screen):
    """The screen on which a card is made."""

    def __init__(self, editor: CardEditor) -> None:
        super().__init__(editor.app)
        self.editor, self._form = editor, Form(self, editor)
        self._trying = False
        self._since_retry = 0.0
        self.cursor.home = Vector2(FORM.midtop)

    def handle(self, given: Input) -> None:
        if isinstance(given, Dropped):
            self.editor.use_picture(given.file)
            self.refresh()
        else:
            super().handle(given)

    def update(self, dt: float) -> bool:
        self._since_retry = self._since_retry + dt if self.editor.failed else 0
        if self._since_retry >= RETRY_SECONDS:
            self._since_retry = 0
            self.editor.retry()
        return super().update(dt)

    def compose_over(self) -> None:
        if (failed := self.editor.failed) and not self.app.saver.failures:
            notice = widgets.notice(f"Not saved. {failed.why}")
            self.stage.show("unsaved", notice, (WIDTH / 2, 2), TOOLTIP_Z, anchor="midtop")

    def idle(self) -> None:
        if self.editor.rater.poll():
            self.refresh()

    def recompose(self) -> None:
        """Typing goes to the field with the focus, or else to the last one used."""
        super().recompose()
        fields = {"name": self.editor.name, "flavour": self.editor.flavour}
        last = self.field if self.field in fields.values() else self.editor.name
        field = fields.get(str(self.cursor.over)) if self.cursor.by_keyboard else last
        if field is not self.field:
            self.field = field
            super().recompose()

    def back(self) -> None:
        self.editor.leaving(partial(self.app.dismiss, self))

    def close(self) -> None:
        if not self._trying:
            self.editor.close()
        super().close()

    def compose(self) -> None:
        show, editor = self.stage.show, self.editor
        editor.rate()
        self.backdrop(inn_table)
        show(
            "title", heading("Card workshop", 34, GILT, 2.5), (FORM.left + 8, 56), anchor="midleft"
        )
        show("pitch", fitted(_PITCH, 860, 19, MUTED, "text"), (1236, 58), anchor="midright")
        self._form.show()
        self._show_card()
        odds_and_rating.show_odds(self, editor.draft)
        odds_and_rating.show_fairness(self, editor)
        self._show_foot()

    def _show_card(self) -> None:
        card, x = self.editor.preview, _CARD[0]
        face = resized(whole_face(card), 1.72 if self.editor.draft.role == "member" else 1.6)
        hot = Hotspot(self._open_picker, rise=4, focusable=False)
        self.stage.show("card", face, _CARD, 5, lift=10, hot=hot)
        self.button(
            "choose_a_picture", "Choose a picture", (x, 550), self._open_picker, size=(240, 50)
        )
        hint = fitted("or drop one on the window", 250, 17, MUTED, "text")
        self.stage.show("drop", hint, (x, 580), anchor="midtop")

    def _show_foot(self) -> None:
        app, editor = self.app, self.editor
        self.button("back", "Back", (112, _FOOT), self.back, size=(150, 50))
        self.button(
            "my_cards",
            "My cards",
            (292, _FOOT),
            lambda: app.open(SavedCardList(editor)),
            size=(180, 50),
        )
        new = partial(editor.leaving, partial(editor.open_card, None))
        self.button("new_card", "New card", (486, _FOOT), new, size=(180, 50))
        mine = (mod for mod in active() if mod.folder == editor.card_store.folder)
        mod = next(filter(handing_over.is_printable, mine), None)
        self.button(
            "print",
            "Print",
            (641, _FOOT),
            partial(handing_over.print_own, app, mod) if mod else None,
            size=(108, 50),
            why="Save a card first",
        )
        faults = [words.told(fault, editor.draft) for fault in editor.faults]
        self.button(
            "try",
            "Try it against a bot",
            (852, _FOOT),
            self._try if editor.card else None,
            size=(290, 52),
            why=faults[-1] if faults else "",
        )
        needed = editor.unsaved or not editor.in_play
        self.button(
            "save",
            "Save",
            (1128, _FOOT),
            self._save if needed and not faults else None,
            size=(230, 56),
            main=True,
            why=faults[0] if faults else "It is saved",
        )

    def _open_picker(self) -> None:
        self.pause_input()  # it runs once the picker closes: people double-click a picture
        self.app.open(PicturePicker(self.editor))

    def _save(self) -> None:
        def celebrate() -> None:
            self.recompose()
            self.fx.pop("card", 1.06)
            self.fx.glitter("gold", _CARD, 14)

        self.editor.save(celebrate)

    def _try(self) -> None:
        app, editor = self.app, self.editor

        def come_back() -> None:
            routes.to_title(app)
            routes.open_mods(app)
            app.open(Workshop(editor))

        if card := editor.card:
            routes.to_hosted_table(Tryout(app, card, come_back))
            self._trying = True
