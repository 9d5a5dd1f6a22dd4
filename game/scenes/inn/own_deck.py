"""The deck or leader that the player brings to a table."""

from functools import partial

from game.campaign.campaign import Campaign
from game.content.decklists import DeckList
from game.content.registry import active_shelf
from game.content.shelf import CardShelf
from game.ecs.components import Hotspot
from game.scenes.binder.builder import DeckBuilder
from game.scenes.inn import faces
from game.scenes.menus.controls import spinner
from game.scenes.registry import GAME_SCREENS
from game.scenes.screen import Screen
from game.ui import tips
from game.ui.palette import LEGAL, WARNING
from game.ui.text import label
from game.ui.tips import Tip


def show_own_deck(screen: Screen, campaign: Campaign, game: str, x: float, y: float) -> None:
    deck, tip = campaign.deck(game), None
    if isinstance(active_shelf(game), CardShelf):
        legal = [each for each in campaign.decks(game) if not campaign.why_not(game, each)]
        names = {each.name: each.name for each in [*legal, deck]}
        current, choose = deck.name, partial(campaign.choose_deck, game)

        def edit() -> None:
            screen.app.open(DeckBuilder(screen.app, campaign, game))

        screen.button("edit_decks", "Edit decks", (x + 272, y), edit, size=(180, 52))
    else:
        names = {key: campaign.story.cards[f"{game}/{key}"].name for key in campaign.owned(game)}
        current, choose = deck.cards[0], partial(campaign.choose_leader, game)
        tip = faces.explained(f"{game}/{current}")
    words = label(f"Your {GAME_SCREENS[game].deck_word.lower()}", 19, LEGAL)
    if unready := _why_another_stands_in(campaign, game, deck):
        words, tip = label("Stand-in", 19, WARNING), unready
    hot = Hotspot(tip=unready, rise=0) if unready else None
    screen.stage.show("yours", words, (x - 176, y), anchor="midright", hot=hot)
    spinner(screen, "deck", names, current, choose, (x, y), 330, tip=tip)


def _why_another_stands_in(campaign: Campaign, game: str, played: DeckList) -> Tip | None:
    """The borrowed deck may share its name with the one that it stands in for."""
    meant = (campaign.progress.chosen.get(game), played.name)
    for deck in campaign.decks(game):
        if deck.name in meant and (refusals := campaign.why_not(game, deck)):
            return tips.tip(f"{deck.name} is not ready", refusals[0].reason)
    return None
