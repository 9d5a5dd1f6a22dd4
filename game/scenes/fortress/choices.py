"""The buttons for each question that the rules can ask, with the odds on them."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import mean
from typing import TYPE_CHECKING, NamedTuple

import pygame

from game.rules.fortress import actions as a
from game.rules.fortress import chances, odds, places, play, prospects, wording
from game.rules.fortress.actions import AnyAction, Intuition
from game.rules.fortress.advice import outfitting
from game.rules.fortress.advice.orders import COMPASS
from game.rules.fortress.belongings import partners
from game.rules.fortress.cards import STRIKE_NAMES
from game.rules.fortress.combat import FUEL, STANCE
from game.rules.fortress.sheet import arms, sheet_of
from game.rules.fortress.state import HUNTED, View
from game.rules.phrases import percent
from game.scenes.fortress import words

if TYPE_CHECKING:
    from game.scenes.fortress.table import FortressTable


class Choice(NamedTuple):
    words: str
    does: AnyAction | Callable[[], None] | None
    """None shows it disabled."""
    about: str = ""
    key: int | None = None
    main: bool = False
    why: str = ""
    """Why it is disabled."""
    note: str = ""
    """What it may bring, printed on the button."""


_LETTERS_A_LINE = 34
_SLOTS = {"weapon": "Wield", "offhand": "Hold in off hand", "armour": "Wear"}
_USES = {
    "shop": "Go shopping",
    "pool": "Bathe",
    "shrine": "Pray",
    "clue": "Read the clue",
    "portal": "Step through",
    "vault": "Open the vault",
}
_PLAIN: dict[AnyAction, tuple[str, str, bool]] = {
    a.Attack(): ("Fight", "One exchange: each side rolls an ED6 and adds its combat.", True),
    a.Ambush(): ("Ambush", "Adds a D6 to your first exchange.", True),
    a.Sneak(): ("Sneak by", "No fight, and no EXP.", False),
    a.Press(sure=True): ("One sure wound", "", True),
    a.Stay(): ("Stand fast", "The fight goes on next turn.", True),
    a.Leave(): ("Done", "Leave the counter. This ends your turn.", True),
    a.Answer(accept=True): ("Agree", "", True),
    a.Answer(accept=False): ("Decline", "", False),
    a.Nudge(): ("Let it stand", "Keep your cards.", False),
}


def choices(table: "FortressTable") -> list[Choice]:
    view, held = table.view, table.satchel.held
    back = Choice("Back", table.cancel)
    if table.counter.partner is not None:
        return [*table.counter.choices(), back]
    if isinstance(held, str):
        return [*_for_item(table, held), back]
    if held and view.prompt != "strike":
        return [*_for_card(table, held), back]
    if table.wayfarer.digging:
        digs = [action for action in table.legal if isinstance(action, a.Dig)]
        return [*(Choice(f"Dig {COMPASS[dig.side]}", dig) for dig in digs), back]
    if view.prompt == "turn":
        return list(_for_turn(table))
    if view.prompt == "strike":
        return list(_for_strike(view, table.satchel.payment()))
    return [choice for action in table.legal if (choice := _for_action(view, action))]


def _for_turn(table: "FortressTable") -> Iterator[Choice]:
    view, legal = table.view, table.legal
    if a.Struggle() in legal:
        said = f"Struggle: {percent(chances.of_escape(view))}"
        yield Choice(said, a.Struggle(), wording.SITES["jail"], pygame.K_e, main=True)
        return
    dig = table.wayfarer.take_up_pick if any(isinstance(x, a.Dig) for x in legal) else None
    risk = _risk_of_lingering(view)
    no_wall = _why_not(table, a.Dig, "There is no wall here that can be dug.")
    yield Choice("Dig", dig, f"Three turns of digging open a wall.{risk}", pygame.K_g, why=no_wall)
    colours = _small_print(prospects.of_meditating(view))
    for action, about, key, note in (
        (a.Meditate(), "Spend the turn to draw an intuition card.", pygame.K_m, colours),
        (a.Wait(), "Let the turn go by.", pygame.K_x, ""),
    ):
        yield Choice(
            type(action).__name__,
            action if action in legal else None,
            about + risk,
            key,
            why=_why_not(table, type(action)),
            note=note,
        )
    if others := partners(view, view.own):
        trade = partial(table.counter.open, others[0].seat)
        yield Choice("Trade", trade, "Swap things with a hero here. It takes no turn.", pygame.K_t)
    uses = [action for action in legal if isinstance(action, a.Use)]
    for use in uses:
        kind = view.setup.board.sites[view.own.cell].kind
        price = f"{places.ALTAR_GOLD} gold" if use.pay == "gold" else f"{places.ALTAR_CARDS} cards"
        said = f"Offer {price}" if use.pay else _USES[kind]
        fates = words.praying_odds(view) if kind == "shrine" else ""
        yield Choice(said, use, wording.SITES[kind], pygame.K_e, main=use is uses[0], note=fates)
    if not uses:
        search = a.Search() if a.Search() in legal else None
        about = f"Once for each room.{risk}" if search else ""
        finds = _small_print(prospects.of_searching(view)) if search else "Once in each room"
        why = _why_not(table, a.Search, "Only a room can be searched, and only once.")
        yield Choice("Search", search, about, pygame.K_e, main=True, why=why, note=finds)


def _small_print(outcomes: str) -> str:
    """A long list breaks between outcomes, so that each stays with its figure.

    >>> _small_print("Loot 33%, nothing 33%, hidden path 17%, trouble 17%.").splitlines()
    ['Loot 33%, nothing 33%,', 'hidden path 17%, trouble 17%']
    """
    each = outcomes.removesuffix(".").split(", ")
    if len(outcomes) <= _LETTERS_A_LINE or len(each) < 3:
        return ", ".join(each)
    return f"{', '.join(each[:2])},\n{', '.join(each[2:])}"


def _why_not(table: "FortressTable", kind: type, usually: str = "") -> str:
    """A flight comes before any other reason, and a lesson withholds what the rules allow."""
    view = table.view
    if view.own.escape:
        return words.prompt(view)
    for action in play.legal(view) if table.host.scripted else ():
        if isinstance(action, kind) and (refusal := table.host.why_not(action)):
            return refusal.reason
    return usually


def _risk_of_lingering(view: View) -> str:
    """SF-42."""
    if view.stage < HUNTED:
        return ""
    return f"\nThen {percent(chances.of_encounter(view, view.own.cell))} for an encounter."


def _for_strike(view: View, payment: Intuition | None) -> Iterator[Choice]:
    each, sheet = odds.strike_odds(view), sheet_of(view.setup, view.own)
    for index, (name, chance) in enumerate(zip(STRIKE_NAMES, each, strict=True)):
        harm = arms(sheet.striker).strikes[index].type
        about = f"{sheet.damage(index)} {harm}: wounds {chance} of the time. Costs the raised card."
        yield Choice(f"{name.title()}: {percent(chance)}", a.Strike(index, payment), about)
    yield Choice(
        f"Strike: {percent(mean(each))}",
        a.Strike(),
        "A D3 picks the strike, for free.",
        main=True,
    )


def _for_action(view: View, action: AnyAction) -> Choice | None:
    items = view.setup.items
    if plain := _PLAIN.get(action):
        return Choice(plain[0], action, plain[1], main=plain[2])
    match action:
        case a.Enter(cell=cell):
            gift = words.gift(view, cell)
            return Choice(
                f"Take {gift}" if gift else "Go in",
                action,
                "Start at the entrance with this gift." * bool(gift),
            )
        case a.Nudge(up=up, down=down) if view.contest:
            costs = ((up, FUEL[view.contest.kind]), (down, "blue"))
            said = " + ".join(f"{count} {colour}" for count, colour in costs if count)
            about = f"Turns the roll: +{up} to your die" + f", −{down} to theirs" * bool(down)
            first = not any(isinstance(x, a.Nudge) and x.up > up for x in play.legal(view))
            return Choice(f"Spend {said}", action, f"{about}.", main=first)
        case a.Press():
            about = "A damage roll that is worth 2 LP, or nothing."
            return Choice(f"Roll for two: {percent(mean(odds.strike_odds(view)))}", action, about)
        case a.Flee(side=side):
            return Choice(f"Flee {COMPASS[side]}", action, "Your next turn must go that way.")
        case a.Throw(item=item):
            return Choice(items[item].name, action, wording.item_lines(items[item])[0])
        case a.Flip(colour=colour):
            said = f"Flip {colour}: {percent(prospects.of_a_good_flip(view, action))} good"
            faces = prospects.of_flipping(view, action)
            return Choice(
                said, action, f"The chance of a face that helps. It is no longer fuel.\n{faces}"
            )
        case a.Play(card=Intuition(face=str(key)), stance=stance):
            face = view.setup.faces[key]
            shift = STANCE if stance == "defensive" else -STANCE
            about = f"{shift:+} combat, {-shift:+} damage." if stance else wording.face_text(face)
            about += (
                f"\n{outfitting.reason(view, action)}"
                if view.own.fight and face.do != "heal"
                else ""
            )
            return Choice(stance.title() if stance else f"Play {face.name}", action, about)
        case a.Raise(stats=stats):
            gains = _after_raising(view, action)
            said, chief = " + ".join(map(str.title, stats)), _chief_of(gains)
            about = "\n".join(f"{name} {was} to {now}" for name, (was, now) in gains.items())
            return Choice(said, action, about, note=chief)
    return None


def _after_raising(view: View, action: a.Raise) -> dict[str, tuple[int, int]]:
    """Each figure that would change, before and after."""
    hero = view.own.copy()
    for stat in action.stats:
        setattr(hero, stat, hero.wheel(stat) + 1)
    old, new = sheet_of(view.setup, view.own), sheet_of(view.setup, hero)
    figures = [
        ("Combat", old.combat, new.combat),
        *((name.title(), old.damage(i), new.damage(i)) for i, name in enumerate(STRIKE_NAMES)),
        ("Resistance", old.persistence, new.persistence),
        ("Carries", old.capacity, new.capacity),
    ]
    return {name: (was, now) for name, was, now in figures if was != now}


def _chief_of(gains: dict[str, tuple[int, int]]) -> str:
    """As much as a button has room for."""
    chief = (name for name in ("Combat", "Resistance") if name in gains)
    return ", ".join(f"{name} {gains[name][1] - gains[name][0]:+}" for name in chief)


def _for_item(table: "FortressTable", item: str) -> Iterator[Choice]:
    view = table.view
    for action in table.legal:
        match action:
            case a.Equip(slot=slot) if action.item == item:
                yield Choice(_SLOTS[slot], action)
            case a.Equip(slot=slot, item=None) if getattr(view.own, slot) == item:
                yield Choice("Put away", action)
            case a.Consume() | a.Throw() if action.item == item:
                yield Choice("Use" if isinstance(action, a.Consume) else "Throw", action, main=True)
            case a.Sell() if action.item == item:
                yield Choice(f"Sell for {view.setup.items[item].sells_for}", action, main=True)
            case a.Dump() if action.item == item:
                yield Choice("Dump", action, "It is gone for good.")


def _for_card(table: "FortressTable", card: Intuition) -> Iterator[Choice]:
    for action in table.legal:
        flips = isinstance(action, a.Flip) and card == Intuition(action.colour)
        plays = isinstance(action, a.Play) and action.card == card
        if (flips or plays) and (choice := _for_action(table.view, action)):
            yield choice
