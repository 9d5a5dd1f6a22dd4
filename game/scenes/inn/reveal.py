"""Gaining a card (CP-12): it turns over, with light and sound by its rarity."""

from functools import partial

import pygame
from pygame import Surface, transform

from game.campaign.progress import Loot, Source, game_of
from game.content.campaign.model import Loan
from game.ecs.components import Hotspot
from game.rules.contract import RARITIES
from game.rules.registry import GAMES
from game.scenes.binder.add_to_deck import AddToDeckPanel
from game.scenes.binder.catalogue import CARD_GAMES
from game.scenes.inn import faces
from game.scenes.inn.open_campaign import OpenCampaign
from game.scenes.overlay import Overlay
from game.scenes.screen import Script
from game.ui import widgets
from game.ui.cards import card_back
from game.ui.layout import CENTRE, WIDTH, polar, spread
from game.ui.materials import pool
from game.ui.palette import GILT, TONES
from game.ui.picture import Picture, painted
from game.ui.text import Style, fitted, heading, paragraph
from game.ui.vector import NONE, path, polygon, render

_TITLES: dict[Source, str] = {
    "prize": "Your prize",
    "choice": "Choose a card",
    "chest": "From a chest in the fortress",
    "ante": "Won in the ante",
    "won_back": "Yours again",
    "dreamt": "It was under your pillow",
    "bought": "A pleasure doing business",
    "plan": "Choose a new way to play",
    "gift": "A present",
}
_LIGHTS = ("bone", "green", "gold", "violet")
_FANFARES = ("coin", "heal", "level_up", "victory")
_HEIGHT, _Y = 380, 340
_TURN = (0.8, 0.55, 0.3, 0.08)


@painted
def _edge_on(k: float, picture: Picture, share: float) -> Surface:
    image = picture.at(k)
    return transform.smoothscale(image, (image.width * share, image.height))


@painted
def _rays(k: float, tone: str, count: int, size: float) -> Surface:
    hub, step = (size / 2, size / 2), 360 / count
    spokes = (
        polygon(
            [
                polar(hub, 60, n * step - 16),
                polar(hub, size / 2, n * step),
                polar(hub, 60, n * step + 16),
            ]
        )
        for n in range(count)
    )
    return render(k, size, size, path("".join(spokes), TONES[tone].light, NONE, opacity=0.3))


class Reveal(Overlay):
    """Turns over a card that the player has gained.

    The card is safe in the save before this opens, and stays waiting until it is put away.
    """

    def __init__(self, opened: OpenCampaign, loot: Loot) -> None:
        super().__init__(opened.app)
        self._opened, self._loot = opened, loot
        self._cards = loot.cards
        self._taken = False
        self._turned = 0
        self._width = 1.0
        self._showing_face = False
        self.play(self._turn_over())

    def _rank(self, card: str) -> int:
        return RARITIES.index(self._opened.campaign.story.cards[card].rarity)

    def _places(self) -> list[float]:
        return spread(len(self._cards), WIDTH / 2, 330)

    def _turn_over(self) -> Script:
        yield 0.45
        for card, x in zip(self._cards, self._places(), strict=True):
            self.sound("card_swish")
            for self._showing_face, widths in ((False, _TURN), (True, _TURN[::-1])):
                for self._width in widths:
                    yield 0.03
            self._turned, self._width, self._showing_face = self._turned + 1, 1.0, False
            self._celebrate(card, x)
            yield 0.3
        self.pause_input()

    def _celebrate(self, card: str, x: float) -> None:
        rank = self._rank(card)
        self.recompose()
        self.sound(_FANFARES[rank])
        self.fx.pop(("card", card), 1.08)
        self.fx.burst(_LIGHTS[rank], (x, _Y), 8 + 10 * rank, 380 + 70 * rank)
        self.fx.glitter(_LIGHTS[rank], (x, _Y - 120), 6 + 4 * rank)

    def compose(self) -> None:
        show, choosing = self.stage.show, self._loot.is_choice and not self._taken
        show("veil", widgets.veil(*self.stage.viewport.size), CENTRE, -9, alpha=0.9)
        title = "A fine choice" if self._taken else _TITLES[self._loot.source]
        show("title", heading(title, 42, GILT, 3), (WIDTH / 2, 74), 5)
        for index, (card, x) in enumerate(zip(self._cards, self._places(), strict=True)):
            self._show_card(index, card, x, choosing=choosing and not self.busy)
        if not (self.busy or choosing):
            self._show_buttons(self._cards[0])

    def _show_card(self, index: int, card: str, x: float, *, choosing: bool) -> None:
        show, key, rank = self.stage.show, ("card", card), self._rank(card)
        height, y = (280, 252) if self._plan(card) else (_HEIGHT, _Y)
        front = faces.face(card, height)
        if index >= self._turned:
            turning = index == self._turned and not self.fx.calm
            back = card_back(round(front.size(1).x) - 30, height - 30)
            side = front if turning and self._showing_face else back
            show(key, _edge_on(side, self._width) if turning else side, (x, y), 2, source=(x, 900))
            return
        tone = TONES[_LIGHTS[rank]]
        show(("light", card), pool(640, 700, tone.shade), (x, _Y), blend=pygame.BLEND_RGB_ADD)
        if rank:
            show(
                ("rays", card),
                _rays(_LIGHTS[rank], 6 + 4 * rank, 480 + 50 * rank),
                (x, _Y),
                1,
                fade=0.3,
            )
        take = partial(self._choose, index) if choosing else None
        hot = Hotspot(take, (pygame.K_1 + index,), faces.explained(card), rise=10)
        show(key, front, (x, y), 2, lift=14, glow=tone.light, hot=hot)
        if plan := self._plan(card):
            self._show_plan(plan, x)
        else:
            words = f"{RARITIES[rank].title()}, for {GAMES[game_of(card)].title}"
            show(("rarity", card), fitted(words, 320, 22, tone.light, "bold"), (x, _Y + 216), 3)

    def _plan(self, card: str) -> Loan | None:
        plans = self._opened.campaign.story.tables[game_of(card)].plans
        return plans.get(card) if self._loot.source == "plan" else None

    def _show_plan(self, plan: Loan, x: float) -> None:
        """CP-19: the cards that come with the leader lie at its foot."""
        leader, *company = plan.cards
        size, step = (160, 120) if self._taken else (124, 300 / max(1, len(company)))
        for card, across in zip(company, spread(len(company), x, step), strict=True):
            at = (across, _Y + 134)
            hot = Hotspot(tip=faces.explained(card), rise=6)
            self.stage.show(("with", leader, card), faces.face(card, size), at, 3, lift=5, hot=hot)
        about = paragraph(plan.about, 800 if self._taken else 310, Style(18))
        self.stage.show(("plan", leader), about, (x, _Y + 218), 3, anchor="midtop", glide=0)

    def _show_buttons(self, card: str) -> None:
        campaign, game = self._opened.campaign, game_of(card)
        if campaign.why_closed(game) or card.partition("/")[2] in campaign.deck(game).cards:
            self.button(
                "keep_it", "Keep it", (WIDTH / 2, 640), self._put_away, size=(280, 62), main=True
            )
            return
        words = "Put it in my deck" if game in CARD_GAMES else "Take to the table"
        use = partial(self._use, card)
        if plan := self._plan(card):
            words, use = f"Play {plan.deck.name}", partial(self._adopt, game, plan)
        self.button("use_it", words, (WIDTH / 2, 640), use, size=(320, 62), main=True)
        self.button("keep_it", "Later", (WIDTH / 2 - 260, 640), self._put_away, size=(160, 52))

    def _use(self, card: str) -> None:
        opened, (game, _, key) = self._opened, card.partition("/")
        to_the_table = partial(setattr, opened, "bound_for", game)
        self._put_away()
        if game in CARD_GAMES:
            self.app.open(AddToDeckPanel(self.app, opened.campaign, card, to_the_table))
        else:
            opened.campaign.choose_leader(game, key)
            to_the_table()

    def _adopt(self, game: str, plan: Loan) -> None:
        self._put_away()
        self._opened.campaign.choose_deck(game, plan.deck.name)
        self._opened.bound_for = game

    def _choose(self, index: int) -> None:
        self._cards, self._taken, self._turned = (self._opened.campaign.take_loot(index),), True, 1
        self._celebrate(self._cards[0], WIDTH / 2)
        self.pause_input()

    def _put_away(self) -> None:
        if not self._taken:
            self._opened.campaign.take_loot()
        self.dismiss()

    def cancel(self) -> None:
        if self.busy:
            self.skip()
        elif self._taken or not self._loot.is_choice:
            self._put_away()
