"""What a hero gains and loses: life, gold, EXP, stats, items and intuition cards."""

from game.rules.contract import Result
from game.rules.fortress import goals
from game.rules.fortress.actions import FACE_DOWN, Intuition, Slot
from game.rules.fortress.actor import INTUITION, Actor, loot_deck, without
from game.rules.fortress.cards import CHEST, COLOURS, Stat
from game.rules.fortress.events import (
    Changed,
    ChestOpened,
    Died,
    Drew,
    Equipped,
    GuardHealed,
    IntuitionDrawn,
    IntuitionSpent,
    ItemGained,
    ItemLost,
    Levelled,
    QuestDone,
)
from game.rules.fortress.sheet import arms
from game.rules.fortress.state import LEVELS_AT, MAX_STAT, Held, Hero, Setup, State
from game.rules.house import MomentCame

CHEST_GOLD = 200
QUEST_EXP, QUEST_GOLD = 2, 100  # SF-39


def healable(state: State, hero: Hero) -> int:
    """SF-17: healing stops at the default."""
    return state.setup.heroes[hero.seat].life - hero.life


def heal(actor: Actor, amount: int, cause: str) -> None:
    if healed := min(amount, healable(actor.state, actor.hero)):
        actor.hero.life += healed
        actor.tell(Changed(actor.seat, "life", healed, actor.hero.life, cause))


def hurt(actor: Actor, wounds: int, cause: str) -> None:
    hero = actor.hero
    lost = min(wounds, hero.life)
    hero.life -= lost
    actor.tell(Changed(actor.seat, "life", -lost, hero.life, cause))
    if not hero.life:
        _die(actor, cause)
    elif hero.life == 1:
        _reach(actor, "last_life")


def _reach(actor: Actor, moment: str) -> None:
    """A moment for which one of the hero's house rules may be waiting."""
    hero = actor.hero
    if actor.setup.house and moment in actor.setup.terms.awaited(hero.seat, hero.moments):
        hero.moments += (moment,)
        actor.tell(MomentCame(actor.seat, moment))
        check_limits(actor)


def _die(actor: Actor, cause: str) -> None:
    """SF-17: a dead hero is out and their cards are discarded. SF-40: if all die, all lose."""
    hero, state = actor.hero, actor.state
    for held in hero.items + hero.vaulted:
        actor.discard(held.deck, held.item)
    for card in hero.hand:
        _lay_down(actor, card)
    if hero.fight:
        actor.discard(hero.fight.deck, hero.fight.monster)
    hero.items = hero.vaulted = hero.hand = hero.marks = ()
    hero.weapon = hero.offhand = hero.armour = hero.fight = hero.escape = hero.jail_tries = None
    hero.gold = 0
    actor.tell(Died(actor.seat, cause))
    rest_guard(actor, hero.cell)
    if not any(other.life for other in state.heroes):
        state.outcome = Result((), goals.PERISHED)


def rest_guard(actor: Actor, cell: int) -> None:
    """SF-36: a guard heals fully when its cell holds no hero."""
    state = actor.state
    if cell not in state.guard_wounds:
        return
    if not any(hero.life and hero.cell == cell for hero in state.heroes):
        del state.guard_wounds[cell]
        actor.tell(GuardHealed(cell))


def add_gold(actor: Actor, amount: int, cause: str) -> None:
    if amount := max(amount, -actor.hero.gold):
        actor.hero.gold += amount
        actor.tell(Changed(actor.seat, "gold", amount, actor.hero.gold, cause))
        check_quest(actor)


def add_exp(actor: Actor, amount: int, cause: str) -> None:
    """SF-18."""
    hero, level = actor.hero, actor.hero.level
    if amount:
        hero.exp += amount
        actor.tell(Changed(actor.seat, "exp", amount, hero.exp, cause))
    for reached in range(level + 1, hero.level + 1):
        actor.tell(Levelled(actor.seat, reached))
        hero.invoked = ()
        actor.then_trigger("level")
        actor.then("level", "study", "talent")
        if reached > len(LEVELS_AT):
            _reach(actor, "top_level")


def turn_wheel(actor: Actor, stat: Stat, amount: int, cause: str) -> None:
    """SF-17: a stat stays within 1-9."""
    value = actor.hero.wheel(stat) + amount
    if 1 <= value <= MAX_STAT:
        setattr(actor.hero, stat, value)
        actor.tell(Changed(actor.seat, stat, amount, value, cause))
        check_limits(actor)


def check_limits(actor: Actor) -> None:
    """SF-19 and SF-32: too much burden or too many cards must go at once."""
    sheet = actor.sheet
    if sheet.grace < 1:
        actor.then("burden")
    if len(actor.hero.hand) > sheet.hand_limit:
        actor.then("hand_limit")


def note(actor: Actor, do: str, detail: str | None = None, amount: int = 1) -> None:
    """Counts a deed towards quests and objectives."""
    key = goals.deed(do, detail)
    actor.hero.deeds[key] = actor.hero.deeds.get(key, 0) + amount
    check_quest(actor)


def check_quest(actor: Actor) -> None:
    """SF-39."""
    hero = actor.hero
    if hero.quest is None or hero.quest_done:
        return
    goal = actor.setup.quests[hero.quest].goal
    if goal and goals.progress(hero, goal) >= goal.amount:
        hero.quest_done = True
        actor.tell(QuestDone(actor.seat, hero.quest))
        add_gold(actor, QUEST_GOLD, "quest")
        add_exp(actor, QUEST_EXP, "quest")


def empty_slot(setup: Setup, hero: Hero, item_id: str) -> Slot | None:
    """Where a new item goes without putting anything else away."""
    item = setup.items[item_id]
    if item.kind == "armour" and not hero.armour:
        return "armour"
    if item.weapon and not hero.weapon and (item.weapon.hands == 1 or not hero.offhand):
        return "weapon"
    if item.kind == "shield" and not hero.offhand and has_free_hand(setup, hero):
        return "offhand"
    return None


def has_free_hand(setup: Setup, hero: Hero) -> bool:
    return not hero.weapon or arms(setup.items[hero.weapon]).hands == 1


def gain_item(actor: Actor, held: Held, cause: str) -> None:
    hero = actor.hero
    hero.items += (held,)
    actor.tell(ItemGained(actor.seat, held.item, cause))
    if slot := empty_slot(actor.setup, hero, held.item):
        setattr(hero, slot, held.item)
        tell_gear(actor)
    check_limits(actor)
    check_quest(actor)


def lose_item(actor: Actor, item: str, cause: str) -> Held:
    """Takes one copy away, and out of the hero's hands if none is left for them."""
    hero = actor.hero
    held = next(held for held in hero.items if held.item == item)
    hero.items = without(hero.items, held)
    actor.tell(ItemLost(actor.seat, item, cause))
    slots = [slot for slot in ("offhand", "weapon", "armour") if getattr(hero, slot) == item]
    if len(slots) > hero.count(item):
        setattr(hero, slots[0], None)
        if not hero.weapon and hero.offhand and actor.setup.items[hero.offhand].weapon:
            hero.weapon, hero.offhand = hero.offhand, None
        tell_gear(actor)
    check_limits(actor)
    return held


def spend_item(actor: Actor, item: str, cause: str) -> None:
    """SF-2: a spent card is discarded."""
    actor.discard(lose_item(actor, item, cause).deck, item)


def tell_gear(actor: Actor) -> None:
    actor.tell(Equipped(actor.seat, actor.hero.weapon, actor.hero.offhand, actor.hero.armour))


def draw_loot(actor: Actor, count: int = 1, theme: str | None = None) -> None:
    """From the region that the hero stands in, unless another is named."""
    deck = loot_deck(theme or actor.state.theme(actor.hero.cell).id)
    for _ in range(count):
        card = actor.draw(deck)
        if card is None:
            return
        actor.tell(Drew(actor.seat, deck, card))
        if isinstance(card, int):
            actor.discard(deck, card)
            add_gold(actor, card, "loot")
        elif card == CHEST:
            actor.discard(deck, card)
            open_chest(actor)
        else:
            gain_item(actor, Held(card, deck), "loot")


def open_chest(actor: Actor) -> None:
    """SF-45."""
    actor.tell(ChestOpened(actor.seat))
    add_gold(actor, CHEST_GOLD, CHEST)


def draw_intuition(actor: Actor, count: int) -> None:
    for _ in range(count):
        if drawn := actor.draw(INTUITION):
            colour = COLOURS[COLOURS.index(drawn)]
            actor.hero.hand += (FACE_DOWN[colour],)
            actor.tell(IntuitionDrawn(actor.seat, colour))
    check_limits(actor)


def spend_intuition(actor: Actor, card: Intuition, cause: str) -> None:
    actor.hero.hand = without(actor.hero.hand, card)
    _lay_down(actor, card)
    actor.tell(IntuitionSpent(actor.seat, card, cause))


def lose_intuition_at_random(actor: Actor, count: int, cause: str) -> None:
    for _ in range(min(count, len(actor.hero.hand))):
        spend_intuition(actor, actor.any_of(actor.hero.hand), cause)


def _lay_down(actor: Actor, card: Intuition) -> None:
    actor.discard(INTUITION, card.colour)
    if card.face:
        actor.state.face_up += (card,)
