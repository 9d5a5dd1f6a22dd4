"""The event card that lies before a hero, held up over the maze."""

from game.rules.event_cards import Offer, offer
from game.rules.fortress import RULES
from game.rules.fortress.ability_text import condition_text, effects_phrase
from game.rules.fortress.actions import Choose
from game.rules.fortress.event_decks import card_before
from game.rules.fortress.event_reading import HeroReading, Option
from game.rules.phrases import sentence
from game.scenes.event_panel import EventPanel
from game.scenes.fortress.input import FortressInput
from game.scenes.fortress.layout import HUD_Z
from game.scenes.fortress.staging import FortressStaging


def _offered(option: Option, reading: HeroReading) -> Offer:
    """One that is not open to everyone says why it is to this hero."""
    said = offer(option, reading)
    if option.when and not said.why_closed:
        return said._replace(terms=f"{sentence(condition_text(option.when))} {said.terms}")
    return said


def show_event_card(inputs: FortressInput, staging: FortressStaging) -> None:
    view, area, z = inputs.match.view, inputs.board.areas.event, HUD_Z + 2
    if ended := staging.outcome:
        card = view.setup.event_cards[ended.card]
        option, panel = (
            card.options[ended.option],
            EventPanel(inputs.screen, RULES.key, card, area, z),
        )
        outcome = option.outcomes[ended.outcome]
        brings = effects_phrase(outcome.effects, view.setup.items)
        panel.show_outcome(
            option.label, outcome.text + f"\n\n{sentence(brings)}" * bool(brings), None
        )
    elif inputs.board.shows_event:
        hero = view.heroes[staging.actor]
        card, reading = card_before(view, hero), HeroReading(view, hero)

        def choose(index: int) -> None:
            inputs.attempt(Choose(index), Choose(index))

        EventPanel(inputs.screen, RULES.key, card, area, z).show_options(
            [_offered(option, reading) for option in card.options],
            choose if inputs.match.legal else None,
            Choose,
        )
