"""The choices before an exchange, each with its odds."""

from collections.abc import Iterator

from game.rules.fortress import actions as a
from game.rules.fortress import odds, powers, wording
from game.rules.fortress.ability_text import cost_text, power_text
from game.rules.fortress.advice.orders import COMPASS
from game.rules.fortress.cards import STRIKE_NAMES
from game.rules.fortress.combat import MOST_PRESSES
from game.rules.fortress.guards import fight_of
from game.rules.fortress.sheet import sheet_of
from game.rules.fortress.state import View
from game.rules.phrases import percent
from game.scenes.fortress import cards, forecast
from game.scenes.fortress.choice import Choice
from game.scenes.fortress.input import FortressInput
from game.ui.markup import ICON

_MOST_ANSWERS = 10


def answers(inputs: FortressInput) -> list[Choice]:
    """Those that cannot be given are shown too, with the reason, while there is room."""
    view, found = inputs.match.view, []
    for power in powers.known(view, view.own, sheet_of(view.setup, view.own)):
        action = a.Respond(power.id)
        refusal = None if action in inputs.match.legal else inputs.match.why_not(action)
        spent = power.id in fight_of(view.own).spent
        note = "Spent" if spent else f"Needs {cost_text(power)}" * bool(power.cost)
        about = [power_text(power), *cards.glosses(view.setup, power)]
        why = refusal.reason if refusal else ""
        if power.cost and cost_text(power) not in why:
            about.insert(0, f"Costs {cost_text(power)}.")
        found.append(
            Choice(
                action,
                power.name,
                "\n".join(about),
                note=note if refusal else forecast.exchanging(view, power),
                why=why,
                place="arena",
                icon=power.icon,
                cost=power.cost,
            )
        )
    return found if len(found) <= _MOST_ANSWERS else [each for each in found if not each.why]


def others(inputs: FortressInput) -> Iterator[Choice]:
    """Flight, the best strike that a card could choose, and the plain attack."""
    view, legal, fight = inputs.match.view, inputs.match.legal, fight_of(inputs.match.view.own)
    if any(isinstance(action, a.Flee) for action in legal):
        yield Choice("flee", "Flee", "Name a way out, and take it.", press=inputs.start_fleeing)
    aims = [
        x for x in legal if isinstance(x, a.ChooseStrike) and x.card == inputs.handling.payment()
    ]
    each = odds.strike_odds(view)
    if aims and max(each) > min(each):
        best = max(aims, key=lambda action: each[action.strike])
        yield aiming(view, best, is_best=True)
    for action in legal:
        if isinstance(action, a.Throw):
            thrown = view.setup.items[action.item]
            yield Choice(action, thrown.name, wording.item_lines(thrown)[0])
    about = "One exchange with no answer: each side rolls an ED6 and adds its combat."
    about += " You get your spent answers back." * bool(fight.spent)
    if fight.attacks + 1 >= MOST_PRESSES:
        about = "Exchanges follow one another until it is over. You cannot answer or flee."
        yield Choice(a.Attack(), "To the finish", about, main=True)
    else:
        yield Choice(
            a.Attack(),
            "Fight",
            about,
            main=True,
            note="and get your breath back" * bool(fight.spent),
        )


def aiming(view: View, action: a.ChooseStrike, *, is_best: bool = False) -> Choice:
    name, card = STRIKE_NAMES[action.strike], action.card
    chance = percent(odds.exchange_odds(view, strike=action.strike).wound)
    cost = view.setup.faces[card.face].name if card.face else f"a {card.colour} card"
    about = f"{name.title()}: {forecast.strike_in_full(view, action.strike)}"
    about += f" Costs {cost}, and keeps until you strike."
    words = f"{'Aim' if is_best else name.title()} {ICON.damage}{chance}"
    return Choice(action, words, f"{about}\nClick a card to see all three strikes.")


def flight(action: a.Flee) -> Choice:
    return Choice(action, f"Flee {COMPASS[action.side]}", "You must then go that way.")
