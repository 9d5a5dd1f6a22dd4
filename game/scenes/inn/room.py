"""The inn (CP-1): one room, in which everything that can be done is something to walk up to."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Surface, Vector2

from game.campaign.ladder import Offer
from game.content.campaign.inn import Thing
from game.content.campaign.model import Speech
from game.ecs.components import Hotspot, Key
from game.games import CAMPAIGN_GAMES
from game.games.spec import Furniture
from game.rules.registry import GAMES
from game.scenes.binder.book import Binder
from game.scenes.inn import decor
from game.scenes.inn.beats import BeatPanel
from game.scenes.inn.board import Board
from game.scenes.inn.innkeeper import InnkeeperPanel, NewGames
from game.scenes.inn.menu import InnMenu
from game.scenes.inn.merchant import Merchant
from game.scenes.inn.open_campaign import OpenCampaign
from game.scenes.inn.reveal import Reveal
from game.scenes.inn.story import SpeechPanel
from game.scenes.overlay import Answer, Dialog
from game.scenes.screen import Screen
from game.ui import tips, widgets
from game.ui.art import drawing, icon, portrait
from game.ui.canvas import Canvas
from game.ui.layout import HEIGHT, WIDTH, Point, box
from game.ui.markup import ICON
from game.ui.materials import flames
from game.ui.palette import CREAM, GILT, INK, MUTED, PAPER
from game.ui.picture import painted
from game.ui.retouch import glow_of, outlined, tinted
from game.ui.text import Style, fitted, heading, paragraph

_STALL = Furniture("stall", (200, 120), (390, 410), 92)
_LECTERN = Furniture("lectern", (120, 140), (640, 425))
_BAR = Furniture("bar", (320, 140), (1116, 404), 112)
_BOARD = Furniture("board", (150, 104), (382, 190))
_STAIRS = Furniture("stairs", (270, 256), (917, 318))
_LANDING = FRect(850, 92, 170, 78)
"""The part of the stairs that neither the door nor the bar hides."""
_FIRE, _LAMPS = (140, 340), ((500, 150), (780, 150), (1010, 130))
_THINGS_Z, _SIGN_Z = 41, 80
_IN_VIEW = FRect(8, 8, WIDTH - 16, HEIGHT - 16)
_UNLIT = "#5a5068"
_BOB = (0, 0, 1, 2, 2, 2, 1, 0, 0, 0, 0)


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
        self._taproom, self._step = opened.taproom, opened.campaign.next_step()
        self._remark: tuple[Key, str] | None = None
        """What was last pressed and its answer, for as long as it is pointed at."""

    def idle(self) -> None:
        """Whatever is owed to the player comes to them, unasked."""
        campaign = self._campaign
        if notice := campaign.notice:
            campaign.notice = ""
            self.app.open(Dialog(self.app, "While you were out", notice))
        elif ending := campaign.ending_due:
            self.app.open(BeatPanel(self.opened, ending))
        elif loot := campaign.loot:
            self.app.open(Reveal(self.opened, loot))
        elif beats := campaign.beats():
            self.app.open(BeatPanel(self.opened, beats[0]))
        elif game := self.opened.bound_for:
            self.opened.bound_for = None
            self._approach(game)

    def back(self) -> None:
        self.app.open(InnMenu(self.opened))

    def compose(self) -> None:
        self._step = self._campaign.next_step()
        campaign, taproom = self._campaign, self._taproom
        self.backdrop(partial(decor.room, taproom.act_id))
        fire = tuple(drawing(f"inn/fire_{n}", 120, 110) for n in (1, 2, 3, 2, 1, 3))
        self.stage.show_flicker("fire", fire, _FIRE, 1)
        for index, at in enumerate((_FIRE, *_LAMPS)):
            glow = flames(120 if index else 280, index)
            self.stage.show_flicker(("glow", index), glow, at, 2, blend=pygame.BLEND_RGB_ADD)
        offers = [offer for offer in campaign.offers() if not offer.locked]
        for game, part in CAMPAIGN_GAMES.items():
            self._show_table(game, part.furniture, [o for o in offers if o.place == game])
        self._show_place("merchant", _STALL, "Merchant", "crystal/merchant", self._visit_merchant)
        self._show_place("binder", _LECTERN, "Binder", None, self._open_binder)
        self._show_place("marta", _BAR, "Marta", "inn/innkeeper", self._visit_marta)
        self._show_place("board", _BOARD, "Notices", None, self._read_the_board)
        self._show_stairs()
        self._flag("binder", len(campaign.unstamped()))
        self._flag("board", sum(taproom.is_met(bounty.errand) for bounty in taproom.board()))
        for key, thing in taproom.things().items():
            self._show_thing(key, thing)
        decor.show_trophies(self.stage, campaign)
        self._show_remark()
        self._show_standing()
        self._show_next_step()

    def _show_table(self, game: str, furniture: Furniture, offers: list[Offer]) -> None:
        campaign, title = self._campaign, GAMES[game].title
        if game in campaign.to_ask_for():
            approach = partial(self._approach, game)
            self._show_place(game, furniture, f"{ICON.bell} {title}", None, approach, lit=False)
            return
        if why := campaign.why_closed(game):
            answer = partial(self._answer, game, why)
            self._show_place(game, furniture, f"{ICON.lock} {title}", None, answer, lit=False)
            return
        keen = [each for each in offers if self._taproom.has_news(each.challenge.id)]
        waiting = min(keen or offers, key=partial(_eagerness, self._step.challenge), default=None)
        sitter = waiting.challenge.portrait if waiting and furniture.sitter else None
        self._show_place(game, furniture, title, sitter, partial(self._approach, game))
        self._flag(game, sum(offer.state == "open" for offer in offers), "red")
        if keen and sitter:
            at = Vector2(furniture.at) + Vector2(70, -furniture.sitter - 96)
            self.stage.show(("news", game), drawing("inn/news", 44), at, _SIGN_Z, lift=3)

    def _flag(self, key: Key, number: int, tone: str = "green") -> None:
        """A count on the corner of a place's sign."""
        if number:
            corner = (self.stage.rect(("sign", key)).w / 2 - 5, -14)
            self.stage.attach(
                ("fresh", key), widgets.badge(str(number), tone), ("sign", key), corner
            )

    def _show_stairs(self) -> None:
        show, pointed = self.stage.show, self.cursor.over == "stairs"
        picture, (x, foot) = drawing("inn/stairs", *_STAIRS.size), _STAIRS.at
        show("flight", picture, (x, foot), 1, anchor="midbottom", glow=GILT if pointed else None)
        tip = tips.tip("Upstairs", "Take a bed and dream. You may wake with a card.")
        hot = Hotspot(self.opened.take_a_bed, tip=tip, rise=0)
        show("stairs", widgets.blank(*_LANDING.size), _LANDING.center, 7, hot=hot)
        self._show_sign("stairs", "Upstairs", (_LANDING.centerx, _LANDING.bottom - 18))

    def _show_thing(self, key: str, thing: Thing) -> None:
        if not thing.at:
            return
        glow = GILT if thing.drawing and self.cursor.over == ("thing", key) else None
        picture = (
            drawing(thing.drawing, *thing.size) if thing.drawing else widgets.blank(*thing.size)
        )
        hot = Hotspot(partial(self._poke, key), tip=tips.caption(thing.name), rise=0)
        z = _THINGS_Z + bool(thing.drawing)
        self.stage.show(("thing", key), picture, thing.at, z, glow=glow, hot=hot, glide=0)

    def _poke(self, thing: str) -> None:
        self.fx.squash(("thing", thing), 0.15)
        if found := self._taproom.search(thing):
            self.sound("level_up")
            self.app.open(SpeechPanel(self.app, [Speech(None, found)]))
        else:
            self._answer(("thing", thing), self.opened.remark_of(thing))

    def _answer(self, key: Key, words: str) -> None:
        self.sound("pick_up")
        self._remark = key, words

    def shows_tips(self) -> bool:
        return not self._remark

    def _show_remark(self) -> None:
        if not self._remark or self._remark[0] != self.cursor.over:
            self._remark = None
            return
        key, words = self._remark
        k, subject = self.stage.viewport.scale, self.stage.rect(key)
        width = 340 * self.text_zoom
        text = paragraph(words, width - 36, Style(19, INK))
        slip = widgets.placard(k, text, width, 50, fill=PAPER)
        below, clear = subject.centery < HEIGHT / 2, subject.inflate(0, 20)
        at = clear.midbottom if below else clear.midtop
        place = box(slip.size(k), at, "midtop" if below else "midbottom").clamp(_IN_VIEW)
        self.stage.show(("remark", words), slip, place.center, 300, lift=8, fade=0.12, roomy=True)

    def _show_place(
        self,
        key: Key,
        furniture: Furniture,
        name: str,
        sitter: str | None,
        press: Callable[[], None],
        *,
        lit: bool = True,
    ) -> None:
        (w, h), (x, foot) = furniture.size, furniture.at
        z, pointed = foot / 10, self.cursor.over == key
        picture = drawing(f"inn/{furniture.drawing}", w, h)
        wanted = (pointed and lit) or self._step.game == key
        headroom = 104 * bool(furniture.sitter)
        area = widgets.blank(w - 20, h + headroom)
        hot = Hotspot(press, rise=0)
        self.stage.show(key, area, (x, foot), z, anchor="midbottom", hot=hot)
        self.stage.show(
            ("furniture", key),
            picture if lit else tinted(picture, _UNLIT),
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
        self._show_sign(key, name, (x, foot - 16), CREAM if lit else MUTED)

    def _show_sign(self, key: Key, name: str, at: Point, colour: str = CREAM) -> None:
        sign = widgets.plaque(fitted(name, 186, 18, colour), 206 if len(name) > 9 else 130, 36)
        at = Vector2(at) - (0, 4 * (self.cursor.over == key))
        self.stage.show(("sign", key), sign, at, _SIGN_Z, lift=3, glide=0.09)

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
            self.app.open(NewGames(self.opened, game))
        elif game in self._campaign.lessons_due():
            self._offer_lesson(game)
        else:
            self.opened.sit_at(game)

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

    def _visit_marta(self) -> None:
        self.app.open(InnkeeperPanel(self.opened))

    def _read_the_board(self) -> None:
        self.sound("page")
        self.app.open(Board(self.opened))

    def _open_binder(self) -> None:
        self.sound("page")
        binder = Binder(self.app, self._campaign)
        binder.open_on_newest()
        self.app.open(binder)


def _eagerness(suggested: str | None, offer: Offer) -> tuple[bool, bool, int]:
    """Who sits out at a table: the next to try, else one not yet beaten, else the least beaten."""
    return offer.challenge.id != suggested, offer.state != "open", offer.tally.wins
