"""An effect's words, as a card prints them."""

from game.rules.daggers.house import Condition, Effect, Trigger, Verb

_TRIGGERS: dict[Trigger, str] = {
    "initiative": "Roll initiative",
    "attack": "Attack",
    "defence": "Defend",
    "interrupted": "If interrupted",
    "lead": "Go first",
    "hit": "Hit",
    "miss": "Miss",
    "hurt": "Take a hit",
    "dodge": "Dodge",
    "round": "Start a round",
    "activate": "Activate",
    "stop": "End your activation",
    "begin": "As this begins",
}
_CONDITIONS: dict[Condition | None, str] = {
    None: "",
    "boosted": " with a boost",
    "unboosted": " with no boost",
    "lone_boost": " with a lone boost",
    "first": " after going first",
    "second": " after going second",
    "rp_left": " with RP left",
    "no_rp": " with no RP left",
    "even_round": " in an even round",
}
_VERBS: dict[Verb, str] = {
    "bonus": "add {} to your d10",
    "wound": "a hit takes {} more HP",
    "persist": "your attack still stands",
    "rp": "gain {} RP",
    "steal": "steal {} RP",
    "heal": "regain {} HP",
    "harm": "they lose {} HP",
    "slip": "you lose {} HP",
}


def effect_text(effect: Effect) -> str:
    """
    >>> effect_text(Effect(on="dodge", when="lone_boost", do="steal"))
    'Dodge with a lone boost: steal 1 RP.'
    """
    when = _TRIGGERS[effect.on] + _CONDITIONS[effect.when]
    if (effect.on, effect.when) == ("round", "even_round"):
        when = "Start an even round"
    return f"{when}: {_VERBS[effect.do].format(effect.amount)}."
