"""Card text, made from the data so that it cannot disagree with play, and the game's terms."""

from itertools import groupby

from game.rules.phrases import listed
from game.rules.shards.cards import (
    BEATS,
    Bluffs,
    Card,
    Effect,
    Element,
    Kind,
    Status,
    Trigger,
    Verb,
)
from game.rules.shards.events import Blow

KIND_NAMES: dict[Kind, str] = {
    "weapon": "Weapon",
    "summon": "Summon",
    "independent": "Independent",
    "helper": "Helper",
    "form": "Transformation",
}
KIND_MEANINGS: dict[Kind, str] = {
    "weapon": "Attacks or counters, at full price each time. Its uses refresh each round.",
    "summon": "Cast once, on your turn or as a counter. A Weapon can only block it.",
    "independent": "A creature that stays. It acts once a round, for free.",
    "helper": "A creature that stays. It never attacks, but waits or lends a hand.",
    "form": "Alters your Duelist. It is hurt and healed with you, and fades by 1 each round.",
}
STATUS_NAMES: dict[Status, str] = {
    "poison": "Poisoned",
    "petrify": "Petrified",
    "paralyse": "Paralysed",
    "curse": "Cursed",
}
HABITS: dict[Bluffs, str] = {
    "never": "Never bluffs",
    "always": "Always bluffs",
    "behind": "Bluffs when behind in health",
    "poorer": "Bluffs when behind in mana",
    "greedy": "Bluffs for shards of 3 or more",
    "first": "Bluffs on the first throw",
}
SHARD_SIZES = {1: "small", 3: "medium", 5: "large"}

_ROAMS = ("Roams", "it enters the slot that you choose.")
_TRIGGERS: dict[Trigger, str] = {
    "cast": "When cast",
    "hit": "On a hit",
    "act": "Ability",
    "struck": "When you are hit",
    "enters": "When an enemy creature enters",
    "round_end": "At round end",
    "pass": "When you pass",
    "worn": "While worn",
    "stands": "While it stands",
}
_SUBJECTS: dict[Trigger, str] = {"hit": "the target", "struck": "the attacker", "enters": "it"}
_PHRASES: dict[Verb, str] = {
    "poison": "poison {subject}",
    "petrify": "petrify {subject}",
    "paralyse": "paralyse {subject}",
    "curse": "curse {subject}",
    "blast": "discard this to blast {subject} for {amount}",
    "heal": "heal {amount}",
    "mana": "gain {amount} mana",
    "cure": "cure your statuses",
    "recall": "return your oldest discard to your deck",
    "snatch": "vie for the best shard",
    "might": "your Weapons and Summons have +{amount} power",
    "armour": "you have +{amount} defence",
    "scorch": "scorch the creature facing it for {amount}",
    "wake": "ready its tired neighbours",
    "pinch": "the Duelist hit discards the card in this column",
    "guard": "its neighbours cannot be attacked",
    "rally": "its neighbours have +{amount} power",
    "squat": "nothing can be cast from the enemy zone facing it",
    "thrift": "the card in your zone behind it costs {amount} less",
    "grip": "your captures have +{amount} power",
    "tame": "creatures that you capture join your side",
    "rage": "your attacks cannot be countered, but you cannot counter",
    "riposte": "you counter from any zone, with +{amount} power, and hit back even at Summons",
    "shelter": "you may counter attacks on your creatures",
    "haste": "casting a creature or a form gives you another turn",
    "pocket": "the shards from your attacks go straight to your mana",
    "roam": "all your creatures roam",
}
_STATUS_MEANINGS: dict[Status, tuple[str, str]] = {
    "poison": (
        "Takes 1 damage at each round end, until cured.",
        "Takes 1 damage at each round end.",
    ),
    "petrify": (
        "Cannot counter, and skips the next turn. Ends with the round at the latest.",
        "Does nothing until its owner spends a turn to rouse it, or the round ends.",
    ),
    "paralyse": (
        "Vies before each cast, capture or counter this round, and fumbles on a loss.",
        "Vies before it acts this round, and fumbles on a loss.",
    ),
    "curse": (
        "Cannot cast or counter from the cursed zones this round.",
        "Has half power and no defence this round.",
    ),
}


def card_text(card: Card) -> list[str]:
    """A sentence for each trigger, such as "On a hit: poison the target." It may have none."""
    return [f"{when}: {what}" for when, what in trigger_texts(card)]


def trigger_texts(card: Card) -> list[tuple[str, str]]:
    """The two halves of each sentence of `card_text`."""
    sentences = [_ROAMS] * card.roams
    for trigger, effects in groupby(card.effects, key=lambda effect: effect.on):
        joint = "; " if trigger in ("worn", "stands") else ", then "
        sentences.append((_TRIGGERS[trigger], f"{joint.join(map(_phrase, effects))}."))
    return sentences


def short(effect: Effect) -> str:
    """The words for a small card, such as "Heal 1/4" or "Poison"."""
    return f"{effect.do.title()} {_amount(effect)}" if effect.amount else effect.do.title()


def _amount(effect: Effect) -> str:
    return f"{effect.amount}/{effect.out_of}" if effect.out_of else str(effect.amount)


def _phrase(effect: Effect) -> str:
    amount = _amount(effect) + " of your full health" * bool(effect.out_of)
    return _PHRASES[effect.do].format(subject=_SUBJECTS.get(effect.on), amount=amount)


def status_meaning(status: Status, *, on_creature: bool) -> str:
    return _STATUS_MEANINGS[status][on_creature]


def element_meaning(element: Element) -> str:
    """Such as "Fire beats Wood. Water and Light beat it."."""
    beaten = listed([other.title() for other in BEATS[element]]) or "nothing"
    betters = [other.title() for other in BEATS if element in BEATS[other]]
    verb = "beat" if len(betters) > 1 else "beats"
    return f"{element.title()} beats {beaten}. {listed(betters) or 'Nothing'} {verb} it."


def working(blow: Blow) -> str:
    """SD-24's sum, such as "5 power + 1 weak − 1 defence = 5"."""
    terms = [
        (blow.might, "might"),
        (-blow.curse, "curse"),
        (blow.affinity, "weak" if blow.affinity > 0 else "strong"),
        (-blow.defence, "defence"),
    ]
    shown = "".join(f" {'+' if n > 0 else '−'} {abs(n)} {name}" for n, name in terms if n)
    if blow.power + sum(n for n, _ in terms) < blow.amount:
        return f"{blow.power} power{shown}, raised to {blow.amount}"
    return f"{blow.power} power{shown} = {blow.amount}" if shown else f"{blow.power} power"
