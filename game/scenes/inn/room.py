"""The inn (CP-1): one room, in which everything that can be done is something to walk up to."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Surface, Vector2

from game.campaign.ladder import Offer
from game.ecs.components import Hotspot, Key
from game.games import CAMPAIGN_GAMES
from game.games.spec import Furniture
from game.rules.registry import GAMES
from game.scenes.binder.book import Binder
from game.scenes.inn.innkeeper import InnkeeperPanel
from game.scenes.inn.merchant import Merchant
from game.scenes.inn.open_campaign import OpenCampaign
from game.scenes.inn.reveal import Reveal
from game.scenes.inn.story import Credits, SpeechPanel
from game.scenes.overlay import Answer, Dialog
from game.scenes.screen import Screen
from game.ui import tips, widgets
from game.ui.art import drawing, icon, portrait
from game.ui.canvas import Canvas
from game.ui.layout import HEIGHT, WIDTH
from game.ui.markup import ICON
from game.ui.materials import flames, wood
from game.ui.palette import CREAM, GILT, MUTED
from game.ui.picture import painted
from game.ui.retouch import glow_of, outlined, tinted
from game.ui.text import Style, fitted, heading, paragraph
from game.ui.tips import Tip

_STALL = Furniture("stall", (200, 120), (390, 410), 92)
_LECTERN = Furniture("lectern", (120, 140), (640, 425))
_BAR = Furniture("bar", (320, 140), (1116, 404), 112)
_FIRE, _LAMPS = (140, 340), ((500, 150), (780, 150), (1010, 130))
_SIGN_Z = 80
_UNLIT = "#5a5068"
_BOB = (0, 0, 1, 2, 2, 2, 1, 0, 0, 0, 0)


@painted
def _room(k: float, w: float, h: float) -> Surface:
    """The furniture must stay where it is drawn, so another window shape gets a wooden surround."""
    fits = (w, h) == (WIDTH, HEIGHT)
    surround = widgets.veil(w, h) if fits else tinted(wood(w, h), "#484050")
    canvas = Canvas.over(k, surround.paint(k))
    canvas.put(drawing("scenery/inn", WIDTH, HEIGHT).paint(k), (w / 2, h / 2))
    return canvas.surface


@painted
def _bobbed(k: float, who: str, size: float, drop: float) -> Surface:
    canvas = Canvas(k, size + 6, size + 6)
    canvas.put(outlined(portrait(who, size), 1.5), (canvas.w / 2, drop), "midtop")
    return canvas.surface


class Inn(Screen):
    """The campaign's main screen."""

    def __init__(self, opened: OpenCampaign) -> None:
        super().__init__(opened.app)
        self.opened, self._campaign = opened, opened.campaign
        self._step = opened.campaign.next_step()

    def idle(self) -> None:
        """Whatever is owed to the player comes to them, unasked."""
        campaign = self._campaign
        if notice := campaign.notice:
            campaign.notice = ""
            self.app.open(Dialog(self.app, "While you were out", notice))
        elif loot := campaign.loot:
            self.app.open(Reveal(self.opened, loot))
        elif beats := campaign.beats():
            told = partial(self._told, beats[0].id, ends=beats[0].ends)
            self.app.open(SpeechPanel(self.app, beats[0].lines, told))
        elif game := self.opened.bound_for:
            self.opened.bound_for = None
            self._approach(game)

    def back(self) -> None:
        self.app.open(InnkeeperPanel(self.opened))

    def compose(self) -> None:
        self._step = self._campaign.next_step()
        self.backdrop(_room)
        fire = tuple(drawing(f"inn/fire_{n}", 120, 110) for n in (1, 2, 3, 2, 1, 3))
        self.stage.show_flicker("fire", fire, _FIRE, 1)
        for index, at in enumerate((_FIRE, *_LAMPS)):
            glow = flames(120 if index else 280, index)
            self.stage.show_flicker(("glow", index), glow, at, 2, blend=pygame.BLEND_RGB_ADD)
        for game, part in CAMPAIGN_GAMES.items():
            self._show_table(game, part.furniture)
        self._show_place("merchant", _STALL, "Merchant", "crystal/merchant", self._visit_merchant)
        self._show_place("binder", _LECTERN, "Binder", None, self._open_binder)
        self._show_place("marta", _BAR, "Marta", "inn/innkeeper", self.back)
        self.button("stairs", "Upstairs, to dream", (1130, 100), self.opened.take_a_bed, z=100)
        self._show_standing()
        self._show_next_step()

    def _show_table(self, game: str, furniture: Furniture) -> None:
        campaign, title = self._campaign, GAMES[game].title
        if game in campaign.to_ask_for():
            self._show_place(game, furniture, title, None, partial(self._approach, game))
            return
        if why := campaign.why_closed(game):
            self._show_place(
                game, furniture, f"{ICON.lock} {title}", None, None, tips.tip(title, why)
            )
            return
        offers = [offer for offer in campaign.offers(game) if not offer.locked]
        waiting = min(offers, key=partial(_eagerness, self._step.challenge), default=None)
        sitter = waiting.challenge.portrait if waiting and furniture.sitter else None
        self._show_place(game, furniture, title, sitter, partial(self._approach, game))
        if fresh := sum(offer.state == "open" for offer in offers):
            self.stage.attach(
                ("fresh", game), widgets.badge(str(fresh), "red"), ("sign", game), (98, -14)
            )

    def _show_place(
        self,
        key: Key,
        furniture: Furniture,
        name: str,
        sitter: str | None,
        press: Callable[[], None] | None,
        tip: Tip | None = None,
    ) -> None:
        (w, h), (x, foot) = furniture.size, furniture.at
        z, pointed = foot / 10, self.cursor.over == key
        picture = drawing(f"inn/{furniture.drawing}", w, h)
        wanted = press and (pointed or self._step.game == key)
        headroom = 104 * bool(furniture.sitter)
        area = widgets.blank(w - 20, h + headroom)
        hot = Hotspot(press, tip=tip, rise=0)
        self.stage.show(key, area, (x, foot), z, anchor="midbottom", hot=hot)
        self.stage.show(
            ("furniture", key),
            picture if press else tinted(picture, _UNLIT),
            (x, foot),
            z,
            anchor="midbottom",
        )
        if wanted:  # shown apart from the furniture, so that it lies behind whoever sits there
            self.stage.show(("light", key), glow_of(picture, GILT), (x, foot - h / 2), z - 2)
        if sitter:
            shift = round(x) % len(_BOB)
            frames = tuple(_bobbed(sitter, 136, drop) for drop in _BOB[shift:] + _BOB[:shift])
            self.stage.show_flicker(
                ("sitter", key), frames, Vector2(x, foot - furniture.sitter - 63), z - 1
            )
        sign = widgets.plaque(
            fitted(name, 186, 18, CREAM if press else MUTED), 206 if len(name) > 9 else 130, 36
        )
        self.stage.show(
            ("sign", key), sign, (x, foot - 16 - 4 * pointed), _SIGN_Z, lift=3, glide=0.09
        )

    def _show_standing(self) -> None:
        show, campaign = self.stage.show, self._campaign
        act = widgets.plaque(heading(campaign.story.acts[campaign.act - 1].name, 21, GILT), 330, 46)
        show("act", act, (14, 34), 100, anchor="midleft", lift=4)
        show(
            "coins",
            widgets.counter("gold", campaign.progress.coins, None, 116),
            (1150, 34),
            100,
            lift=4,
        )
        self.icon_button(
            "menu", (1244, 35), self.back, about="Menu ([Esc])", keys=(pygame.K_PAUSE,), z=100
        )
        if campaign.act > 1:
            seals = [each.seal for each in campaign.seals if each.seal]
            notes = [f"{ICON.key} {seal.name}: {seal.boon}" for seal in seals]
            tip = tips.tip("Seals", "Any three open the gate.", *notes)
            count = widgets.counter("key", len(seals), max(3, len(seals)), 104)
            show("seals", count, (1032, 34), 100, lift=4, hot=Hotspot(tip=tip, rise=0))

    def _show_next_step(self) -> None:
        step = self._step
        words = widgets.row((icon("right", 26), paragraph(step.words, 700, Style(21))), 10)
        self.stage.show("next", widgets.plaque(words, 800, 54), (530, 685), 100, lift=4)
        go: Callable[[], None] | None = None
        if step.kind == "resume":
            go = self.opened.resume
        elif step.game:
            go = partial(self._approach, step.game)
        words_on = "Resume" if step.kind == "resume" else "Go"
        self.button(
            "go", words_on, (1050, 684), go, size=(210, 60), main=True, why=step.words, z=100
        )

    def _approach(self, game: str) -> None:
        self.sound(CAMPAIGN_GAMES[game].sound)
        if bout := self._campaign.progress.bout:
            name = self._campaign.story.challenges[bout.challenge].name
            answers = (Answer("Resume", self.opened.resume), Answer("Not now"))
            message = f"Finish your game with {name} first, or concede it from the table's menu."
            self.app.open(Dialog(self.app, "One game at a time", message, answers))
        elif game in self._campaign.to_ask_for():
            self._offer_game(game)
        elif game in self._campaign.lessons_due():
            self._offer_lesson(game)
        else:
            self.opened.sit_at(game)

    def _offer_game(self, game: str) -> None:
        def ask() -> None:
            self._campaign.ask_for(game)
            self.opened.bound_for = game

        pitch = widgets.quoted(self._campaign.story.tables[game].pitch)
        answers = (Answer("Lay the table", ask), Answer("Not yet"))
        self.app.open(Dialog(self.app, f"{GAMES[game].title}?", pitch, answers))

    def _offer_lesson(self, game: str) -> None:
        def skip() -> None:
            self._campaign.mark_lesson_seen(game)
            self.opened.sit_at(game)

        answers = (Answer("Teach me", partial(self.opened.learn, game)), Answer("Skip", skip))
        message = (
            "Marta can show you in a few minutes, with nothing at stake.\n"
            "The Lesson button at this table brings her back at any time."
        )
        self.app.open(Dialog(self.app, f"New to {GAMES[game].title}?", message, answers))

    def _visit_merchant(self) -> None:
        self.app.open(Merchant(self.opened))

    def _open_binder(self) -> None:
        self.sound("page")
        binder = Binder(self.app, self._campaign)
        binder.open_on_newest()
        self.app.open(binder)

    def _told(self, beat: str, *, ends: bool) -> None:
        self._campaign.mark_told(beat)
        if ends:
            self.app.open(Credits(self.app))


def _eagerness(suggested: str | None, offer: Offer) -> tuple[bool, bool, int]:
    """Who sits out at a table: the next to try, else one not yet beaten, else the least beaten."""
    return offer.challenge.id != suggested, offer.state != "open", offer.tally.wins
