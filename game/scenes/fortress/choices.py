"""The choices for each question that the rules can ask, with the odds on them."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame

from game.rules.fortress import actions as a
from game.rules.fortress import chances, places, play, prospects, wording
from game.rules.fortress.ability_text import card_lines
from game.rules.fortress.actions import AnyAction, Intuition
from game.rules.fortress.advice import outfitting
from game.rules.fortress.advice.orders import COMPASS
from game.rules.fortress.belongings import partners
from game.rules.fortress.combat import FUEL, STANCE
from game.rules.fortress.state import View
from game.rules.phrases import percent
from game.scenes.fortress import cards, fight_choices, forecast, words
from game.scenes.fortress.choice import Choice
from game.scenes.fortress.input import FortressInput, Trade
from game.scenes.fortress.places import gift
from game.scenes.fortress.staging import FortressMatch

_LETTERS_A_LINE = 34
_SLOTS = {"weapon": "Wield", "offhand": "Hold in off hand", "armour": "Wear"}
_STATS = {"persistence": "barrier", "brutality": "attack", "grace": "clover"}
_USES = {
    "shop": "Go shopping",
    "pool": "Bathe",
    "shrine": "Pray",
    "clue": "Read the clue",
    "portal": "Step through",
    "vault": "Open the vault",
}
_PLAIN = (
    Choice(a.Strike(), "Strike", main=True),
    Choice(a.Ambush(), "Ambush", "Adds a D6 to your first exchange.", main=True),
    Choice(a.Sneak(), "Sneak by", "No fight, and no EXP."),
    Choice(a.Press(sure=True), "One sure wound", main=True),
    Choice(a.Stay(), "Stand fast", "The fight goes on next turn.", main=True),
    Choice(a.Leave(), "Done", "Leave the counter. This ends your turn.", main=True),
    Choice(a.Answer(accept=True), "Agree", main=True),
    Choice(a.Answer(accept=False), "Decline"),
    Choice(a.Nudge(), "Let it stand", "Keep your cards."),
)


def choices(inputs: FortressInput) -> list[Choice]:
    view, legal, handling = inputs.match.view, inputs.match.legal, inputs.handling
    back = Choice("back", "Back", press=inputs.right_click)
    if inputs.trade:
        return [*_for_trade(inputs, inputs.trade), back]
    if isinstance(handling.held, str):
        return [*(_for_item(view, action) for action in handling.uses()), back]
    if handling.held:
        return [*filter(None, (_for_action(view, action) for action in handling.uses())), back]
    if inputs.walking.digging:
        digs = [action for action in legal if isinstance(action, a.Dig)]
        return [*(Choice(dig, f"Dig {COMPASS[dig.side]}") for dig in digs), back]
    if view.prompt == "arrival":
        return [
            Choice(a.Leave(), "Not now", "This ends your turn.", pygame.K_x),
            *_uses(view, legal),
        ]
    if view.prompt == "turn":
        return list(_for_turn(inputs))
    if view.prompt == "fight" and not inputs.board.is_staged:
        return [*(fight_choices.flight(x) for x in legal if isinstance(x, a.Flee)), back]
    if view.prompt == "fight":
        return _for_fight(inputs)
    return [choice for action in legal if (choice := _for_action(view, action))]


def _for_turn(inputs: FortressInput) -> Iterator[Choice]:
    view, legal, why_not = inputs.match.view, inputs.match.legal, partial(_why_not, inputs.match)
    if a.Struggle() in legal:
        said = f"Struggle: {percent(chances.of_escape(view))}"
        yield Choice(a.Struggle(), said, wording.SITES["jail"], pygame.K_e, main=True)
        return
    risk = forecast.lingering(view)
    about = f"{forecast.digging(view)} {wording.SPOIL}{risk}"
    why = why_not(a.Dig, "There is no wall here that can be dug.")
    yield Choice("dig", "Dig", about, pygame.K_g, why=why, press=inputs.walking.start_digging)
    about = f"{forecast.meditating(view)}{risk}"
    colours = forecast.full_hand(view) or _small_print(prospects.of_meditating(view))
    why = why_not(a.Meditate)
    yield Choice(a.Meditate(), "Meditate", about, pygame.K_m, note=colours, why=why)
    yield Choice(a.Wait(), "Wait", f"Let the turn go by.{risk}", pygame.K_x, why=why_not(a.Wait))
    if others := partners(view, view.own):
        about, press = (
            "Swap things with a hero here. It takes no turn.",
            partial(inputs.trade_with, others[0].seat),
        )
        yield Choice("trade", "Trade", about, pygame.K_t, press=press)
    yield from (uses := list(_uses(view, legal)))
    if not uses:
        why = why_not(a.Search, "Only a room can be searched, and only once.")
        about = "" if why else f"Once for each room.{risk}"
        finds = "Once in each room" if why else _small_print(prospects.of_searching(view))
        yield Choice(a.Search(), "Search", about, pygame.K_e, main=True, note=finds, why=why)


def _uses(view: View, legal: Sequence[AnyAction]) -> Iterator[Choice]:
    uses = [action for action in legal if isinstance(action, a.Use)]
    for use in uses:
        kind = view.dealt_site(view.own.cell).kind
        price = f"{places.ALTAR_GOLD} gold" if use.pay == "gold" else f"{places.ALTAR_CARDS} cards"
        said = f"Offer {price}" if use.pay else _USES[kind]
        fates = forecast.praying(view) if kind == "shrine" else ""
        yield Choice(use, said, wording.SITES[kind], pygame.K_e, main=use is uses[0], note=fates)


def _small_print(outcomes: str) -> str:
    """A long list breaks between outcomes, so that each stays with its figure.

    >>> _small_print("Loot 33%, nothing 33%, hidden path 17%, trouble 17%.").splitlines()
    ['Loot 33%, nothing 33%,', 'hidden path 17%, trouble 17%']
    """
    each = outcomes.removesuffix(".").split(", ")
    if len(outcomes) <= _LETTERS_A_LINE or len(each) < 3:
        return ", ".join(each)
    return f"{', '.join(each[:2])},\n{', '.join(each[2:])}"


def _why_not(match: FortressMatch, kind: type, usually: str = "") -> str:
    """A flight comes before any other reason, and a lesson withholds what the rules allow."""
    if any(isinstance(action, kind) for action in match.legal):
        return ""
    if match.view.own.escape:
        return words.question(match.view)
    for action in play.legal(match.view) if match.host.scripted else ():
        if isinstance(action, kind) and (refusal := match.host.why_not(action)):
            return refusal.reason
    return usually


def _for_fight(inputs: FortressInput) -> list[Choice]:
    """Flipping and the other strikes are offered once a card is picked up."""
    view, legal = inputs.match.view, inputs.match.legal
    plays = (_for_action(view, action) for action in legal if isinstance(action, a.Play))
    return [*fight_choices.answers(inputs), *filter(None, plays), *fight_choices.others(inputs)]


def _for_trade(inputs: FortressInput, trade: Trade) -> Iterator[Choice]:
    view = inputs.match.view
    for hero in partners(view, view.own):
        if hero.seat != trade.partner:
            card, press = view.setup.heroes[hero.seat], partial(inputs.trade_with, hero.seat)
            yield Choice(("with", card.id), f"With {card.name}", press=press)
    if a.SwapClues(trade.partner) in inputs.match.legal:
        yield Choice(a.SwapClues(trade.partner), "Swap clues")
    why = "" if any(trade.goods) else "Click something to give or to take first."
    yield Choice(a.Offer(trade.partner, *trade.goods), "Offer", main=True, why=why)


def _for_item(view: View, action: AnyAction) -> Choice:
    match action:
        case a.Equip(slot, item):
            return Choice(action, _SLOTS[slot] if item else "Put away")
        case a.Sell(item):
            return Choice(action, f"Sell for {view.setup.items[item].sells_for}", main=True)
        case a.Dump():
            return Choice(action, "Dump", "It is gone for good.")
    return Choice(action, "Throw" if isinstance(action, a.Throw) else "Use", main=True)


def _for_entrance(view: View, action: a.Enter) -> Choice:
    there = [view.setup.heroes[hero.seat].name for hero in view.heroes if hero.cell == action.cell]
    if given := gift(view, action.cell):
        return Choice(action, f"Take {given}", "Start at the entrance with this gift.")
    if there and not view.setup.rivals:
        about = "No gift, but allies who keep close help in each other's fights."
        return Choice(action, f"Join {there[0]}", about)
    return Choice(action, "Go in")


def _for_action(view: View, action: AnyAction) -> Choice | None:
    match action:
        case a.Enter():
            return _for_entrance(view, action)
        case a.Nudge(up, down) if view.contest and (up or down):
            costs = ((up, FUEL[view.contest.kind]), (down, "blue"))
            said = " + ".join(f"{count} {colour}" for count, colour in costs if count)
            about = f"Turns the roll: +{up} to your die" + f", −{down} to theirs" * bool(down)
            first = not any(isinstance(x, a.Nudge) and x.up > up for x in play.legal(view))
            return Choice(action, f"Spend {said}", f"{about}.", main=first)
        case a.Press(sure=False):
            about = "A damage roll that is worth 2 LP, or nothing."
            return Choice(action, f"Roll for two: {forecast.striking(view)}", about)
        case a.Flee():
            return fight_choices.flight(action)
        case a.ChooseStrike():
            return fight_choices.aiming(view, action)
        case a.Flip(colour):
            said = f"Flip {colour}: {percent(prospects.of_a_good_flip(view, action))} good"
            when = "in this fight" if view.own.fight else "at some time"
            about = f"The chance of a face that helps {when}. It is no longer fuel."
            return Choice(action, said, f"{about}\n{prospects.of_flipping(view, action)}")
        case a.Play(Intuition(face=str(key)), stance):
            face = view.setup.faces[key]
            shift = STANCE if stance == "defensive" else -STANCE
            about = f"{shift:+} combat, {-shift:+} damage." if stance else wording.face_text(face)
            if view.own.fight and face.do != "heal":
                about += f"\n{outfitting.reason(view, action)}"
            return Choice(action, stance.title() if stance else f"Play {face.name}", about)
        case a.Raise(stats):
            name, symbols = (
                " + ".join(map(str.title, stats)),
                " ".join(map(_STATS.__getitem__, stats)),
            )
            changes = forecast.raising(view, action)
            legend = forecast.legend(changes)
            return Choice(action, name, legend, note=changes, place="counter", icon=symbols)
        case a.Learn(key):
            talent = view.setup.talents[key]
            lines = [*card_lines(talent), *cards.glosses(view.setup, talent)]
            lines += forecast.remedy_for(view, key)
            return Choice(
                action,
                talent.name,
                talent.flavour,
                note="\n".join(lines),
                place="counter",
                icon=talent.icon,
            )
    return next((choice for choice in _PLAIN if choice.key == action), None)
