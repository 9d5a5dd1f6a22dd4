"""Who is at one table, what each plays, and what each would pay."""

from collections import Counter
from functools import partial

from pygame import FRect

from game.campaign.ladder import Offer
from game.content.campaign.model import Speaker, Speech
from game.content.decklists import DeckList
from game.content.registry import active_shelf
from game.content.shelf import CardShelf
from game.ecs.components import Hotspot
from game.rules.registry import GAMES
from game.scenes.binder.builder import DeckBuilder
from game.scenes.inn import faces
from game.scenes.inn.open_campaign import OpenCampaign
from game.scenes.inn.story import SpeechPanel
from game.scenes.menus.controls import Paging, spinner
from game.scenes.overlay import Overlay
from game.scenes.people import REGULARS
from game.scenes.registry import GAME_SCREENS
from game.ui import tips, widgets
from game.ui.cards import arch, card_back
from game.ui.markup import ICON
from game.ui.palette import CREAM, GILT, LEGAL, MUTED, WARNING
from game.ui.picture import Picture
from game.ui.retouch import resized, tinted
from game.ui.text import Style, fitted, label, paragraph
from game.ui.tips import Tip

MARTA = Speaker("Marta", "inn/innkeeper")
_A_PAGE = 6
_TILE = (578, 164)


def hear_advice(opened: OpenCampaign, offer: Offer) -> None:
    opened.app.open(SpeechPanel(opened.app, [Speech(MARTA, words) for words in offer.advice]))


class Offers(Overlay):
    """Lists the challenges at one table."""

    def __init__(self, opened: OpenCampaign, game: str) -> None:
        super().__init__(opened.app)
        self._opened, self._campaign, self._game = opened, opened.campaign, game
        self._offers = self._campaign.offers(game)
        wanted = self._campaign.next_step().challenge
        ranks = [(offer.challenge.id == wanted, offer.state == "open") for offer in self._offers]
        self._suggested = ranks.index(max(ranks))
        self._paging = Paging(self._suggested // _A_PAGE)

    def compose(self) -> None:
        rows = -(-min(_A_PAGE, len(self._offers)) // 2)
        area = self.panel(GAMES[self._game].title, 1250, 188 + 172 * rows)
        for index, offer in enumerate(self._paging.of(self._offers, _A_PAGE)):
            row, column = divmod(index, 2)
            tile = FRect((area.left + 42 + column * 588, area.top + 88 + row * 172), _TILE)
            self._show_offer(offer, tile, main=offer is self._offers[self._suggested])
        self._paging.show(self, (area.right - 160, area.top + 52))
        y = area.bottom - 56
        self.button("back", "Back", (area.left + 128, y), self.dismiss, size=(160, 52))
        learn = partial(self._opened.learn, self._game)
        self.button("lesson", "Lesson", (area.right - 128, y), learn, size=(160, 52))
        self._show_own_deck(area.centerx - 50, y)

    def scroll(self, steps: int) -> None:
        self._paging.scroll(steps)

    def _show_offer(self, offer: Offer, tile: FRect, *, main: bool) -> None:
        show, challenge = self.stage.show, offer.challenge
        key, left = challenge.id, tile.left + 132
        board = widgets.plate(*_TILE, "dark", "gold" if challenge.seal else "brass")
        dossier = self._dossier(offer)
        hot = None if offer.locked else Hotspot(tip=dossier, rise=0)
        show(("tile", key), board, tile.center, lift=3, glide=0, hot=hot)
        face = arch(challenge.portrait, "gold" if challenge.seal else "teal", 112, 118)
        show(
            ("face", key),
            tinted(face, "#585060") if offer.locked else face,
            (tile.left + 68, tile.top + 70),
            1,
        )
        show(("record", key), _record(offer), (tile.left + 68, tile.top + 140), 2)
        name = challenge.name + ": master deck" * (challenge.kind == "master")
        show(("name", key), fitted(name, 330, 22, GILT), (left, tile.top + 27), 1, anchor="midleft")
        about = paragraph(challenge.about, 336, Style(17, MUTED if offer.locked else CREAM), "left")
        show(("about", key), about, (left, tile.top + 43), 1, anchor="topleft")
        room = 336 if offer.locked else 200
        terms = paragraph(
            self._terms(offer), room, Style(16, WARNING if offer.locked else MUTED), "left"
        )
        show(("terms", key), terms, (left, tile.bottom - 13), 1, anchor="bottomleft")
        self._show_prize(offer, (tile.right - 56, tile.centery))
        if not offer.locked:
            play = partial(self._opened.play, key)
            at = (tile.right - 172, tile.bottom - 38)
            self.button(("play", key), "Play", at, play, size=(124, 50), main=main, tip=dossier)
        if offer.advice:
            at, ask = (tile.left + 30, tile.top + 28), partial(hear_advice, self._opened, offer)
            self.icon_button(
                "question", at, ask, about="Marta's advice", size=40, key=("advice", key)
            )

    def _terms(self, offer: Offer) -> str:
        """CP-6 and CP-11: nothing about a match is a surprise."""
        if offer.locked:
            return f"{ICON.lock} {offer.locked}"
        challenge = offer.challenge
        terms = [f"{REGULARS[offer.bot].skill} player"] if offer.bot else []
        if challenge.seal and not offer.tally.wins:
            terms = [f"{ICON.key} {challenge.seal.name}"]
        if stake := self._campaign.stake(challenge.id):
            terms.append(f"Ante: {self._campaign.story.cards[stake].name}")
        if challenge.house_rules:
            terms.append(f"{ICON.bell} House rule (point here)")
        return "\n".join(terms[-3:])

    def _dossier(self, offer: Offer) -> Tip:
        challenge, cards = offer.challenge, self._campaign.story.cards
        listed = Counter(challenge.deck.cards if challenge.deck else ())
        names = (
            f"{n} " * (n > 1) + cards[f"{self._game}/{card}"].name for card, n in listed.items()
        )
        return tips.tip(
            challenge.name,
            self._packing_list(challenge.id),
            f"Plays {', '.join(names)}." if listed else "",
            *(f"{ICON.bell} {rule}" for rule in challenge.house_rules),
            f"{ICON.key} {challenge.seal.name}: {challenge.seal.boon}" if challenge.seal else "",
            *(f"Holds your {cards[card].name}." for card in offer.holds if card in cards),
            widgets.quoted(challenge.voice.greet) if challenge.voice else "",
        )

    def _packing_list(self, challenge: str) -> str:
        gear = self._campaign.gear(challenge)
        if not gear:
            return ""
        items = active_shelf("fortress").cards.items
        return f"Your hero also takes: {', '.join(items[key].name for key in gear)}."

    def _show_prize(self, offer: Offer, at: tuple[float, float]) -> None:
        key = ("prize", offer.challenge.id)
        if not offer.prize:
            tip = tips.tip(
                "A choice of three", "Each win lets you pick one of three cards that you lack."
            )
            self.stage.show(
                key, resized(card_back(126, 190), 0.62), at, 1, lift=3, hot=Hotspot(tip=tip)
            )
        for index, card in enumerate(reversed(offer.prize)):
            behind = len(offer.prize) - 1 - index
            small = faces.face(card, 140, 96)
            place = (at[0] + 7 * behind - 4 * (len(offer.prize) > 1), at[1] - 4 * behind)
            hot = Hotspot(tip=faces.explained(card))
            self.stage.show((*key, card), small, place, 1, lift=3, hot=hot, angle=5 * behind)

    def _show_own_deck(self, x: float, y: float) -> None:
        campaign, game = self._campaign, self._game
        deck = campaign.deck(game)
        if isinstance(active_shelf(game), CardShelf):
            legal = [each for each in campaign.decks(game) if not campaign.why_not(game, each)]
            names = {each.name: each.name for each in [*legal, deck]}
            current, choose = deck.name, partial(campaign.choose_deck, game)
            self.button("edit_decks", "Edit decks", (x + 272, y), self._edit_decks, size=(180, 52))
        else:
            names = {
                key: campaign.story.cards[f"{game}/{key}"].name for key in campaign.owned(game)
            }
            current, choose = deck.cards[0], partial(campaign.choose_leader, game)
        words = label(f"Your {GAME_SCREENS[game].deck_word.lower()}", 19, LEGAL)
        tip = (
            None
            if isinstance(active_shelf(game), CardShelf)
            else faces.explained(f"{game}/{current}")
        )
        if unready := self._why_another_stands_in(deck):
            words, tip = label("Stand-in", 19, WARNING), unready
        hot = Hotspot(tip=unready, rise=0) if unready else None
        self.stage.show("yours", words, (x - 176, y), anchor="midright", hot=hot)
        spinner(self, "deck", names, current, choose, (x, y), 330, tip=tip)

    def _why_another_stands_in(self, played: DeckList) -> Tip | None:
        """The borrowed deck may share its name with the one that it stands in for."""
        campaign, game = self._campaign, self._game
        meant = (campaign.progress.chosen.get(game), played.name)
        for deck in campaign.decks(game):
            if deck.name in meant and (refusals := campaign.why_not(game, deck)):
                return tips.tip(f"{deck.name} is not ready", refusals[0].reason)
        return None

    def _edit_decks(self) -> None:
        self.app.open(DeckBuilder(self.app, self._campaign, self._game))


def _record(offer: Offer) -> Picture:
    tally = offer.tally
    if offer.locked:
        return widgets.badge("Not yet", "dark", 16)
    if not (tally.wins or tally.losses):
        return widgets.badge("New", "red", 16)
    return widgets.badge(
        f"{tally.wins} won, {tally.losses} lost", "green" if tally.wins else "plum", 16
    )
