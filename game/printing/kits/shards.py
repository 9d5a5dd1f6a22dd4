"""Shard Duel on paper."""

from collections.abc import Sequence

from game.content.registry import active_shelf
from game.content.shards import ShardsShelf
from game.printing.bits import Notes, Spaces, Track, mat, pale, token
from game.printing.cards import HEIGHT, PARCHMENT, WIDTH, Card, Figure, back, copies
from game.printing.parts import Kit, Note, Part, Piece
from game.printing.pen import Pen
from game.rules.phrases import listed
from game.rules.shards import wording
from game.rules.shards.cards import BEATS, Duelist
from game.rules.shards.state import LAST_ROUND, MAX_PLAYERS, ZONES
from game.rules.shards.vying import DEFEATS
from game.scenes.shards.cards import ELEMENT_TONES
from game.ui.palette import FADED_INK

_SHARD = 20
_SHARDS = {
    1: ("icons/mana", "bone", 16),
    3: ("icons/crystal", "ice", 12),
    5: ("props/theme_icehouse", "violet", 8),
}
"""The picture, tone and count for each worth in mana."""
_PLACE = (WIDTH + 2, HEIGHT + 4)


def _shelf() -> ShardsShelf:
    return active_shelf("shards")


def _listed(words: Sequence[str]) -> str:
    return f"{listed([word.title() for word in words]) or 'nothing'}."


def _duelist(duelist: Duelist) -> Piece:
    return Card(
        name=duelist.name,
        art=f"portraits/shards/{duelist.id}",
        tone=ELEMENT_TONES[duelist.aligned[0]] if duelist.aligned else "plum",
        kind=f"Duelist ({duelist.pronoun})",
        rules=(
            Note("Strong against", _listed(duelist.aligned)),
            Note("Weak to", _listed(duelist.weak)),
        ),
        figures=(
            Figure("heart", duelist.health, "HP"),
            Figure("mana", duelist.mana, "Mana"),
            Figure("attack", duelist.attack, "Attack"),
            Figure("barrier", duelist.defence, "Defence"),
        ),
        flavour=duelist.flavour,
        is_bust=True,
    ).piece(back("Duelist", "icons/mana", "violet"))


def _card(key: str) -> Piece:
    if key in _shelf().duelists:
        return _duelist(_shelf().duelists[key])
    card = _shelf().cards[key]
    numbers = (
        Figure("attack", card.power, "Power"),
        Figure("hourglass", card.uses, "Uses"),
        Figure("heart", card.health, "HP"),
        Figure("barrier", card.defence, "Defence"),
    )
    kind = wording.KIND_NAMES[card.kind]
    return Card(
        name=card.name,
        art=f"portraits/shards/{key}",
        tone=ELEMENT_TONES[card.element],
        kind=f"{card.element.title()} {kind}",
        rules=(
            Note(f"{kind}.", wording.KIND_MEANINGS[card.kind]),
            *(Note(f"{when}:", what) for when, what in wording.trigger_texts(card)),
            *(
                Note(f"{name} Duelist:", wording.status_meaning(status, on_creature=False))
                if not card.has("enters")
                else Note(f"{name} creature:", wording.status_meaning(status, on_creature=True))
                for status, name in wording.STATUS_NAMES.items()
                if any(effect.do == status for effect in card.effects)
            ),
        ),
        figures=(
            Figure("mana", card.cost, "Cost"),
            *(figure for figure in numbers if figure.value),
            Figure(card.element, "", card.element.title()),
        ),
        flavour=card.flavour,
        rarity=card.rarity,
    ).piece(back("Shard Duel", "icons/mana", "blue"))


def _cards(ids: Sequence[str]) -> list[Part]:
    return [Part("Cards", copies(ids, _card), "A deck is a Duelist and up to 30 cards.")]


def _draw_zones(pen: Pen) -> None:
    """It is wider than a sheet, so it lies on its side."""
    w, h = _PLACE
    pen.ground(PARCHMENT)
    with pen.turned((pen.w / 2, pen.w / 2), -90):
        for column in range(ZONES):
            for row, (name, about) in enumerate((("Slot", "a creature"), ("Zone", "a hand card"))):
                x, y = 2 + column * w, 2 + row * h
                pen.box((x + 0.4, y + 1, w - 0.8, h - 2), pale("blue" if row else "ice"), radius=3)
                pen.write(f"{name} {column + 1}", (x + w / 2, y + h / 2 - 3), 22, "display")
                pen.write(about, (x + w / 2, y + h / 2 + 5), 10, colour=FADED_INK)


def _dial(name: str, icon: str, tone: str, most: int) -> tuple[Track, Track]:
    """Tens and units, with room for the High level's half as much again (SD-2)."""
    tens = range(0, most * 3 // 2 + 1, 10)
    return Track(f"{name}: tens", icon, tone, tens), Track(f"{name}: units", icon, tone, range(10))


def _reference() -> Piece:
    statuses = (
        Note(
            f"{name}.",
            f"A Duelist: {wording.status_meaning(status, on_creature=False)} "
            f"A creature: {wording.status_meaning(status, on_creature=True)}",
        )
        for status, name in wording.STATUS_NAMES.items()
    )
    signs = (f"{sign.title()} beats {_listed(beaten)}" for sign, beaten in DEFEATS.items())
    elements = (f"{each.title()} beats {_listed(BEATS[each])}" for each in BEATS if BEATS[each])
    return mat(
        "Shard Duel: the pool",
        "blue",
        Track("Round", "hourglass", "blue", range(1, LAST_ROUND + 1), {LAST_ROUND: "last"}),
        Spaces(("New shards", "Last round's shards: they vanish after this vying"), 55),
        Notes(
            Note("Shards.", "A hit for 1-4 HP makes a small one, 5-8 a medium, 9 or more a large."),
            Note("Elements.", f"{' '.join(elements)} Damage is +1 if weak, −1 if strong."),
            Note("Signs.", f"{' '.join(signs)} Two players use only Rock, Paper and Scissors."),
            *statuses,
        ),
    )


def _rest() -> list[Part]:
    duelists = _shelf().duelists.values()
    dials = (
        *_dial("HP", "heart", "red", max(each.health for each in duelists)),
        *_dial("Mana", "mana", "blue", max(each.mana for each in duelists)),
    )
    zones = Piece("Zones", 2 * _PLACE[1] + 4, ZONES * _PLACE[0] + 4, _draw_zones)
    shards = [
        shard
        for mana, size in wording.SHARD_SIZES.items()
        for shard in token(f"{size.title()}: {mana} mana", *_SHARDS[mana], _SHARD)
    ]
    each = MAX_PLAYERS
    tokens = [
        *(
            t
            for key, name in wording.STATUS_NAMES.items()
            for t in token(name, f"icons/{key}", "violet", 2 * each)
        ),
        *token("Use", "icons/hourglass", "gold", 8 * each),
        *token("1 damage", "icons/damage", "red", 8 * each),
        *token("5 damage", "icons/skull", "rose", 3 * each),
        *token("Idle", "icons/boot", "oak", each),
        *token("HP", "icons/heart", "red", 2 * each),
        *token("Mana", "icons/mana", "blue", 2 * each),
        *token("Lead", "icons/hero", "gold"),
        *token("Round", "icons/hourglass", "blue"),
    ]
    return [
        Part("Zone mats", [zones] * each, "One a player, with the slots away from you."),
        Part("HP and mana", [mat("Your Duelist", "blue", *dials)] * each, "One a player."),
        Part("Pool and round track", [_reference()], "In the middle."),
        Part("Shards", shards),
        Part("Counters", tokens, "Statuses, Weapon uses, damage, and a marker for each track."),
    ]


KIT = Kit(
    cards=_cards,
    rest=_rest,
    bring="No dice, since signs are thrown by hand. To vie by die, bring a six-sided die each: "
    "1-2 is Rock, 3-4 Paper and 5-6 Scissors.",
    advice=(
        Note(
            "Keeping count.",
            "Put Use counters on a Weapon as it is dealt, and damage counters on creatures and "
            "forms. Turn a tired Independent sideways. Lay your form beside your Duelist. Take "
            "an Idle counter after a turn with no play: a second such turn is running away.",
        ),
        Note("Vying.", "Throw for every shard by hand, largest first (SD-28)."),
    ),
)
