"""A table with its people round it, and what a game with the chosen one would be."""

from functools import partial
from itertools import product

from pygame import FRect

from game.campaign.ladder import Offer
from game.ecs.components import Hotspot
from game.games import CAMPAIGN_GAMES
from game.scenes.inn import decor, faces
from game.scenes.inn.advice import hear_advice
from game.scenes.inn.open_campaign import OpenCampaign
from game.scenes.inn.own_deck import show_own_deck
from game.scenes.inn.story import SpeechPanel
from game.scenes.inn.terms import terms
from game.scenes.menus.controls import Paging
from game.scenes.overlay import Overlay
from game.scenes.people import REGULARS
from game.ui import tips, widgets
from game.ui.art import drawing, icon, portrait, scenery
from game.ui.cards import arch, card_back
from game.ui.layout import spread
from game.ui.markup import ICON
from game.ui.materials import tray
from game.ui.palette import CREAM, GILT, MUTED, PAPER
from game.ui.picture import Picture
from game.ui.retouch import outlined, tinted
from game.ui.text import Style, fitted, label, paragraph

_SEATS = 9
_TABLE = FRect(14, 186, 1252, 462)
_LEFT, _TEXT, _PRIZES = 56, 660, 990
_PLAY_Y, _FOOT_Y = 590, 682


def _person(offer: Offer) -> str:
    """A rival has one seat, whichever deck they bring."""
    challenge = offer.challenge
    return challenge.id.removesuffix("_master") if challenge.kind == "master" else challenge.id


class Offers(Overlay):
    """Seats a table's rivals, or lines up the fortress's doors, and shows one's terms."""

    covers = True

    def __init__(self, opened: OpenCampaign, game: str) -> None:
        super().__init__(opened.app)
        self._opened, self._campaign, self._game = opened, opened.campaign, game
        self._taproom = opened.taproom
        self._offers = [offer for offer in self._campaign.offers() if offer.place == game]
        wanted, opened.to_meet = opened.to_meet, None
        self._turn_to(wanted)

    def _turn_to(self, wanted: str | None = None) -> None:
        """Whoever is wanted, or else has news, or else is the next to play."""
        suggested = self._campaign.next_step().challenge
        self._chosen = max(
            self._offers,
            key=lambda offer: (
                offer.challenge.id == wanted,
                self._taproom.has_news(offer.challenge.id),
                offer.challenge.id == suggested,
                offer.state == "open",
            ),
        )
        seat = [each.challenge.id for each in self._seated].index(_person(self._chosen))
        self._paging = Paging(seat // _SEATS)

    @property
    def _seated(self) -> list[Offer]:
        """Until it is woken, the last hand has a room to itself."""
        game = self._chosen.challenge.game
        here = (offer for offer in self._offers if offer.challenge.game == game)
        return [offer for offer in here if offer.challenge.kind != "master"]

    def scroll(self, steps: int) -> None:
        self._paging.scroll(steps)

    def idle(self) -> None:
        """A present is turned over in the room, which then leads back here."""
        if self._campaign.loot:
            self._opened.bound_for, self._opened.to_meet = self._game, self._chosen.challenge.id
            self.dismiss()

    def compose(self) -> None:
        show, offer = self.stage.show, self._chosen
        self.backdrop(self._dim_room)
        cloth = offer.challenge.cloth or CAMPAIGN_GAMES[offer.challenge.game].cloth
        show("table", tray(*_TABLE.size, cloth, True), _TABLE.center, 2, lift=12)
        seated = self._paging.of(self._seated, _SEATS)
        step = min(220, 1224 / len(seated))
        for each, x in zip(seated, spread(len(seated), _TABLE.centerx, step), strict=True):
            self._show_seat(each, x, step)
        self._show_terms(offer)
        self._show_prize(offer)
        self._show_choices(offer)
        self._paging.show(self, (_TABLE.right - 130, _TABLE.top + 66))
        self.button("back", "Back", (104, _FOOT_Y), self.dismiss, size=(160, 52))
        learn = partial(self._opened.learn, offer.challenge.game)
        self.button("lesson", "Lesson", (1176, _FOOT_Y), learn, size=(160, 52))
        show_own_deck(self, self._campaign, offer.challenge.game, 590, _FOOT_Y)

    def _dim_room(self, w: float, h: float) -> Picture:
        at_the_bedside = self._chosen.challenge.game != self._game
        room = (
            partial(scenery, "story/bedroom")
            if at_the_bedside
            else partial(decor.room, self._taproom.act_id)
        )
        return tinted(room(w, h), "#585068")

    def _show_seat(self, offer: Offer, x: float, width: float) -> None:
        show, challenge = self.stage.show, offer.challenge
        key, chosen = challenge.id, _person(self._chosen) == challenge.id
        pointed = self.cursor.over == ("seat", key)
        if challenge.voice:
            figure = outlined(portrait(challenge.portrait, min(190, width * 1.2)), 2)
        else:
            figure = arch(challenge.portrait, "teal", min(150, width - 8), 160)
        if not chosen and (offer.locked or not pointed):
            figure = tinted(figure, "#40384c" if offer.locked else "#b0a4b4")
        at = (x, _TABLE.top + (10 if chosen else 24 if pointed else 32))
        show(("face", key), figure, at, chosen, anchor="midbottom", glow=GILT if chosen else None)
        hot = Hotspot(partial(self._choose, offer), rise=0)
        show(("seat", key), widgets.blank(width - 8, 170), (x, _TABLE.top - 58), 3, hot=hot)
        name = fitted(challenge.name, width - 24, 16, GILT if chosen else CREAM, "bold")
        card = widgets.plaque(name, width - 4, 34, "gold" if challenge.seal else "brass")
        show(("card", key), card, (x, _TABLE.top + 10), 4, lift=3)
        if mark := self._mark(offer):
            show(("mark", key), mark, (x + min(width / 2 - 20, 60), _TABLE.top - 26), 5, lift=2)

    def _mark(self, offer: Offer) -> Picture | None:
        if self._taproom.has_news(offer.challenge.id):
            return drawing("inn/news", 40)
        if offer.challenge.seal and not offer.tally.wins:
            return icon("key", 34)
        return {"locked": icon("lock", 30), "beaten": icon("tick", 30)}.get(offer.state)

    def _choose(self, offer: Offer) -> None:
        self._chosen = offer
        self.sound("pick_up")

    def _show_terms(self, offer: Offer) -> None:
        show, challenge, y = self.stage.show, offer.challenge, _TABLE.top + 62
        key = challenge.id
        name = challenge.name + ": master deck" * (challenge.kind == "master")
        show(("name", key), fitted(name, 380, 28, GILT), (_LEFT, y), 3, anchor="midleft")
        show(("record", key), _record(offer), (_LEFT + _TEXT, y), 3, anchor="midright")
        lines = [paragraph(challenge.about, _TEXT, Style(20), "left")]
        if offer.locked:
            lines.append(paragraph(f"{ICON.lock} {offer.locked}", _TEXT, Style(20, GILT), "left"))
        elif said := challenge.voice.greet if challenge.voice else challenge.tip:
            greeting = "Marta: " * (not challenge.voice) + widgets.quoted(said)
            lines.append(paragraph(greeting, _TEXT, Style(20, PAPER, "italic"), "left"))
        about = widgets.column(tuple(lines), 12)
        show(("about", key), about, (_LEFT, y + 28), 3, anchor="topleft")
        listed = list(terms(self._campaign, offer))
        rows = (526,) if len(listed) <= 3 else (484, 526)
        below = y + 34 + about.size(self.stage.viewport.scale).y
        self._show_their_cards(offer, FRect(_LEFT, below, _TEXT, rows[0] - 22 - below))
        for index, (term, (y, column)) in enumerate(
            zip(listed, product(rows, range(3)), strict=False)
        ):
            chip = widgets.plaque(fitted(term.words, 196, 18, CREAM, "text"), 216, 38)
            at, hot = (_LEFT + 222 * column, y), Hotspot(tip=term.tip, rise=0)
            show(("term", key, index), chip, at, 3, anchor="midleft", hot=hot)

    def _show_their_cards(self, offer: Offer, room: FRect) -> None:
        """If large text has left room. They are among the terms too."""
        challenge = offer.challenge
        if not challenge.deck or room.h < 80:
            return
        cards = [f"{challenge.game}/{key}" for key in dict.fromkeys(challenge.deck.cards)]
        step = min(110, room.w / len(cards))
        for index, card in enumerate(cards):
            hot = Hotspot(tip=faces.explained(card), rise=4, focusable=False)
            at = (room.left + step * (index + 0.5), room.centery)
            face = faces.face(card, round(room.h), step + 6)
            self.stage.show(("theirs", card), face, at, 3, lift=3, hot=hot, glide=0)

    def _show_prize(self, offer: Offer) -> None:
        show, key, y = self.stage.show, offer.challenge.id, _TABLE.top + 214
        step = min(170, 480 / (len(offer.prize) + 1))
        *places, last = spread(len(offer.prize) + 1, _PRIZES, step)
        for card, x in zip(offer.prize, places, strict=True):
            hot = Hotspot(tip=faces.explained(card), rise=6)
            show(("prize", key, card), faces.face(card, 240, step + 8), (x, y), 3, lift=5, hot=hot)
        tip = tips.tip(
            "A choice of three", "Each win lets you pick one of three cards that you lack."
        )
        back = card_back(round(step - 22), round(1.5 * (step - 22)))
        show(("prize", key), back, (last, y), 3, lift=5, hot=Hotspot(tip=tip, rise=6))
        words = (
            "Win, and also choose one of three" if offer.prize else "Win, and choose one of three"
        )
        show("pays", label(words, 18, PAPER), (_PRIZES, 530), 3)

    def _show_choices(self, offer: Offer) -> None:
        key, person = offer.challenge.id, _person(offer)
        play = None if offer.locked else partial(self._opened.play, key)
        beaten, at = offer.state == "beaten", (1120, _PLAY_Y)
        talk_first = beaten and self._taproom.has_news(person)
        words, why = "Play again" if beaten else "Play", offer.locked
        self.button(("play", key), words, at, play, size=(210, 64), main=not talk_first, why=why)
        others = [each for each in self._offers if _person(each) == person and each != offer]
        asides = []
        if self._taproom.talk(person):
            words = f"{ICON.star} Talk" if self._taproom.has_news(person) else "Talk"
            asides.append(("talk", words, partial(self._talk, person)))
        if others:
            words = "Master deck" if others[0].challenge.kind == "master" else "Usual deck"
            asides.append(("master", words, partial(self._choose, others[0])))
        game = offer.challenge.game
        if elsewhere := [each for each in self._offers if each.challenge.game != game]:
            words = "The delves" if game != self._game else "The Keep"
            asides.append(("elsewhere", words, partial(self._choose, elsewhere[0])))
        if self._campaign.advice(key):
            asides.append(("advice", "Advice", partial(hear_advice, self._opened, key)))
        for index, (name, words, press) in enumerate(asides):
            at, main = (_LEFT + 78 + 162 * index, _PLAY_Y), talk_first and name == "talk"
            self.button(name, words, at, press, size=(156, 52), main=main)
        if offer.challenge.deck and not offer.locked:
            self._show_ante(offer)

    def _show_ante(self, offer: Offer) -> None:
        """CP-11: the stake and its reward are on the button."""
        campaign, on = self._campaign, self._campaign.progress.ante
        card = campaign.would_stake(offer.challenge.id)
        name = campaign.story.cards[card].name if card else ""
        self.button(
            "ante",
            f"{ICON.tick} Playing for keeps" if on and card else "Play for keeps?",
            (776, _PLAY_Y),
            partial(campaign.set_ante, not on) if card else None,
            size=(450, 64),
            note=f"Stake {name} to win an extra card" if card else "Lent cards cannot be staked",
            why="Put a card of your own in your deck first.",
            tip=tips.tip(
                "The ante",
                "Win, and you also take a card, from their deck if they have one that you lack.",
                f"Lose, and they keep {name} until you beat them.",
            ),
        )

    def _talk(self, rival: str) -> None:
        def heard() -> None:
            had_news = self._taproom.has_news(rival)
            self._taproom.hear_out(rival)
            if had_news and self._chosen.state == "beaten":
                self._turn_to()

        self.app.open(SpeechPanel(self.app, self._taproom.talk(rival), heard))


def _record(offer: Offer) -> Picture:
    tally = offer.tally
    words = [f"{REGULARS[offer.bot].skill} player."] if offer.bot else []
    if offer.challenge.seal or offer.challenge.kind == "finale":
        words = ["Holds a seal." if offer.challenge.seal and not tally.wins else ""]
    words += [f"Won {tally.wins}, lost {tally.losses}."] * bool(tally.wins or tally.losses)
    return fitted(" ".join(words).strip() or "Not tried yet.", 260, 18, MUTED, "text")
