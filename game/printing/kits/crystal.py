"""Crystal Clash on paper."""

from collections.abc import Sequence

from reportlab.platypus import Paragraph

from game.content.dream import active_land
from game.content.registry import active_shelf
from game.printing.bits import MAT_WIDTH, Notes, Spaces, Track, mat, token
from game.printing.cards import PARCHMENT, Card, Figure, back, copies, rays
from game.printing.lettering import noted, style
from game.printing.parts import Kit, Note, Part, Piece
from game.printing.pen import PENCIL, Pen
from game.rules.crystal import wording
from game.rules.crystal.cards import MAX_PARTY, Effect, Hero, Member
from game.rules.crystal.house import TABLE_DICE
from game.rules.crystal.placing import needs
from game.rules.crystal.reactions import MOST_A_ROUND
from game.rules.crystal.state import CLOSING_TIME, LAST_ORDERS, MAX_BARRIER, MAX_DICE, MAX_HEALTH
from game.rules.dream.land import Charm
from game.scenes.crystal.card_words import ICONS
from game.scenes.crystal.cards import tone_of
from game.scenes.dream.pieces import GRADE_TONES
from game.ui.palette import CREAM

_SIDES = 2
_SCREEN_HEIGHT, _SCREEN_WING = 80, 40
_STRIP_WIDTH = 140
"""Narrow enough to hide between the screen's wings."""
_PHASES = (
    Note("Roll.", "Both sides roll in the open, use any tricks, then place dice in secret."),
    Note("1. Gold.", "Wake neighbours. Earn, pay any prices in gold, then buy dice."),
    Note("2. Barrier.", "Add barrier, and heal."),
    Note("3. Party Attack.", "Attacks strip barrier. Drain, tax and jinx."),
    Note("4. Energy.", "Keep and lend dice. Pay the hero's cost as often as you can."),
    Note("5. Hero.", "Support, then strike. Even 1 barrier stops a whole hit of damage."),
)


def _effect(effect: Effect, *, has_dice: bool) -> Note:
    return Note(f"{wording.short(effect)}:", wording.explained(effect, has_dice=has_dice))


def _card(key: str) -> Piece:
    shelf = active_shelf("crystal")
    card: Hero | Member = shelf.heroes.get(key) or shelf.members[key]
    rules = [_effect(effect, has_dice=isinstance(card, Member)) for effect in card.effects]
    if isinstance(card, Hero):
        kind, figures = "Hero", [Figure(ICONS["energy"], card.cost, "Cost")]
        rules.insert(0, Note("", f"Acts each time it has {card.cost} energy."))
    else:
        kind = f"{card.kin.title()} member" if card.kin else "Member"
        figures = [Figure("", number, "") for number in card.numbers]
        rules.insert(0, Note("", f"Acts on dice that add up to {needs(card)}."))
        if card.trick:
            rules.append(Note("Trick:", wording.trick_meaning(card.trick)))
    return Card(
        name=card.name,
        art=f"portraits/crystal/{key}",
        tone=tone_of(card),
        kind=kind,
        rules=rules,
        figures=figures,
        flavour=card.flavour,
        rarity=card.rarity,
        is_bust=True,
    ).piece(back("Crystal Clash", "icons/crystal", "teal"))


def _cards(ids: Sequence[str]) -> list[Part]:
    return [Part("Cards", copies(ids, _card), "A deck is a hero and 3 to 5 members, all face up.")]


def _charm(charm: Charm) -> Piece:
    rule = charm.rule
    return Card(
        name=rule.name,
        art=f"icons/{rule.icon}",
        tone=GRADE_TONES[charm.grade],
        kind="Curse" if charm.grade == "curse" else f"{charm.grade.title()} charm",
        rules=[Note("", rule.text)],
        entry=rule.id,
    ).piece(back("The Dream", "icons/crystal", "violet"))


def _draw_screen(pen: Pen) -> None:
    pen.ground(PARCHMENT)
    for left in (0, MAT_WIDTH - _SCREEN_WING):
        rays(pen, (left, 0, _SCREEN_WING, _SCREEN_HEIGHT), "teal")
        pen.picture("icons/crystal", (left + _SCREEN_WING / 2, _SCREEN_HEIGHT / 2), 30)
    middle = MAT_WIDTH - 2 * _SCREEN_WING
    pen.box((_SCREEN_WING, 0, middle, 11), "#1d666e", "")
    pen.write("A round", (MAT_WIDTH / 2, 6), 15, "display", CREAM)
    text = [Paragraph(noted(note), style(11)) for note in _PHASES]
    pen.flow(text, (_SCREEN_WING + 6, 18), middle - 12, 3.4)
    for x in (_SCREEN_WING, MAT_WIDTH - _SCREEN_WING):
        pen.line([(x, 0), (x, _SCREEN_HEIGHT)], PENCIL, dash=1)


def _rest() -> list[Part]:
    start = "start"
    tracks = (
        Track("Health", "heart", "red", range(MAX_HEALTH + 1), {0: "broken", MAX_HEALTH: start}),
        Track("Barrier", "barrier", "blue", range(MAX_BARRIER + 1), {2: start}),
        Track("Gold", "gold", "gold", range(12), {0: start}, "Your number of dice is its price."),
        Track("Energy", "energy", "violet", range(12), {0: start}, "Spare energy is kept."),
    )
    late = dict.fromkeys(range(LAST_ORDERS, CLOSING_TIME), "Last Orders") | {
        CLOSING_TIME: "Closing"
    }
    rounds = mat(
        "Crystal Clash: rounds",
        "teal",
        Track("Round", "hourglass", "teal", range(1, CLOSING_TIME + 1), late),
        Notes(
            Note("Last Orders.", "No barrier or healing, and each side gains 1 extra energy."),
            Note("Closing Time.", "After the last round, higher health wins, then higher barrier."),
        ),
    )
    places = Spaces([f"Member {number + 1}" for number in range(MAX_PARTY)], 32)
    markers = [m for t in tracks for m in token(t.name, f"icons/{t.icon}", t.tone, _SIDES)]
    screen = Piece("Screen", MAT_WIDTH, _SCREEN_HEIGHT, _draw_screen)
    return [
        Part("Crystal mats", [mat("Your crystal", "teal", *tracks)] * _SIDES, "One a side."),
        Part("Screens", [screen] * _SIDES, "Fold the wings towards you, so that it stands."),
        Part(
            "Dice strips",
            [mat("Your dice", "teal", places, width=_STRIP_WIDTH)] * _SIDES,
            "One behind each screen.",
        ),
        Part("Round track", [rounds]),
        Part("Markers", markers + token("Round", "icons/hourglass", "teal"), "One on each track."),
        Part("Growth", token("Grown +1", "icons/grow", "green", 16), "One each time a card grows."),
        Part("Charms", [*map(_charm, active_land().charms.values())], "Optional: from the Dream."),
    ]


KIT = Kit(
    cards=_cards,
    rest=_rest,
    bring=f"{_SIDES * TABLE_DICE} six-sided dice. A side starts with 2, and buys up to {MAX_DICE}.",
    advice=(
        Note(
            "Placing in secret.",
            "Lay your party in a row. After the roll and any tricks, move your dice on to your "
            "dice strip, behind your screen: its spaces stand for your members, from the left. "
            "When both sides are ready, lift the screens.",
        ),
        Note(
            "Who acts first.",
            "Two players use duel mode. A game master who plays a character of the world uses "
            "NPC mode, in which the player's hero acts first (CC-22).",
        ),
        Note(
            "Charms.",
            "A charm is a house rule for your side alone. For a wilder evening, deal each player "
            "three, without the curses, and keep one. Whoever wins a match draws a curse. Each "
            f"effect fires at most {MOST_A_ROUND} times a round.",
        ),
    ),
)
