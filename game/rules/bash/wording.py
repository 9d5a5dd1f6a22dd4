"""Card text, prompts and log lines, made from data so that they cannot disagree with play."""

from collections.abc import Sequence

from game.rules.bash import events as ev
from game.rules.bash.cards import Card, Effect, Trigger
from game.rules.bash.log import Log
from game.rules.bash.state import Pending, Setup
from game.rules.phrases import count, sentence

_MOMENTS: dict[Trigger | None, str] = {
    "play": "When played, ",
    "death": "On death, ",
    "leave": "On leaving the map, ",
    "kill": "After attacking, killing and surviving, ",
    "attack": "After attacking, ",
    "move": "After moving, ",
    "hold": "If it starts your turn on a grey grid, ",
}
_EFFECTS: dict[Effect, str] = {
    "damage": "deal {n} to the enemy noble",
    "heal": "heal your noble by {n}",
    "coins": "gain {coins}",
    "bounce": "return any mercenary to its owner's hand",
    "swap": "may swap places with any mercenary",
    "escape": "returns to your hand if there is room",
    "defect": "goes on top of your opponent's deck",
    "again": "may attack again",
    "tunnel": "may also enter on a grey grid",
    "tax": "enemy mercenaries cost {n} more",
    "rally": "adjacent friends have +{n} ATK",
    "echo": "your spells resolve twice",
    "silence": "your opponent cannot play spells",
    "charge": "may act on the turn it is played",
    "push": "{pushes}",
    "pull": "{pulls} one road nearer",
    "shove": "knock an enemy mercenary up to {roads}",
    "stun": "{stuns}",
    "blast": "blast {ground} and all adjacent with ATK {n}",
    "recur": "goes on top of your deck",
    "steal": "puts the victim under your deck",
    "withdraw": "returns to your hand",
    "rewind": "put an enemy on a grey grid on top of its deck",
    "recall": "take the last {fallen} under your deck into your hand",
    "fetch": "may put any card in your deck on top",
    "rove": "may move again",
    "guard": "guards adjacent friends, and your noble if adjacent",
    "root": "adjacent enemies cannot move or lunge",
    "toll": "enemies pay a toll of {coins} to move next to it",
    "ambush": "ambushes any enemy that moves or is moved next to it",
    "depot": "your mercenaries may also enter on adjacent grey grids",
    "haste": "adjacent friends have +{n} speed",
    "slip": "may move through mercenaries",
    "advance": "has +{n} ATK per road that it stands from your noble",
    "flank": "has +{n} ATK against a target adjacent to a friend",
}
_QUARRY: dict[Effect | None, str] = {
    "bounce": "a mercenary",
    "swap": "another mercenary",
    "push": "an adjacent enemy",
    "pull": "an enemy in range",
    "rewind": "an enemy on a grey grid",
}


def card_text(card: Card) -> str:
    """The card's effect in one sentence. A plain mercenary has none."""
    if not card.effect:
        return ""
    moment = "" if card.is_spell else _MOMENTS.get(card.trigger, "")
    in_a_fight = card.trigger == "attack"
    words = _EFFECTS[card.effect].format(
        n=card.n,
        coins=count(card.n, "coin"),
        roads=count(card.n, "road"),
        fallen="mercenary" if card.n == 1 else f"{card.n} mercenaries",
        pushes="pushes the target" if in_a_fight else "may push an adjacent enemy",
        pulls="pulls the target" if in_a_fight else "may pull an enemy in range",
        stuns="stuns the target" if in_a_fight else "stun an enemy mercenary",
        ground="an enemy's grid" if card.is_spell else "its grid",
    )
    return sentence(moment + words)


def quarry(effect: Effect | None) -> str:
    """What the effect is aimed at."""
    return _QUARRY.get(effect, "an enemy mercenary")


def aim_verb(effect: Effect) -> str:
    """What choosing a mercenary for the effect does to it."""
    verbs = {"swap": "swap with", "bounce": "send back", "rewind": "send back", "shove": "knock"}
    return verbs.get(effect, effect)


def prompt(setup: Setup, pending: Pending) -> str:
    name, verb = setup.name_of(pending.card), aim_verb(pending.effect)
    if pending.effect == "fetch":
        return f"{name}: choose the card to put on top of your deck, or decline."
    if pending.target is not None:
        return f"{name}: choose the grid to {verb} it to."
    return f"{name}: choose {quarry(pending.effect)} to {verb}, or decline."


def log_line(
    setup: Setup, event: ev.AnyEvent, names: Sequence[str], *, you: Sequence[bool] | None = None
) -> str:
    """`you` says of each seat whether it is spoken to. Left out, it is any seat named "You"."""
    return Log(setup, names, [name == "You" for name in names] if you is None else you).line(event)
