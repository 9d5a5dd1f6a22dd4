"""Which places on the table make a move, what to say of them, and why others make none."""

from collections.abc import Sequence

from game.rules.shards import moves as m
from game.rules.shards.moves import Move
from game.rules.shards.state import View
from game.scenes.shards.layout import CHAIN, Spot, spot_of
from game.scenes.table.match import ShownMatch
from game.ui.markup import ICON


def source_of(view: View, move: Move) -> Spot | None:
    """The viewer's card or creature that a move is made with."""
    if isinstance(move, m.Cast | m.Capture | m.Counter):
        return Spot("zone", view.seat, move.zone)
    if isinstance(move, m.Attack | m.UseAbility | m.Rouse):
        return Spot("slot", view.seat, move.slot)
    return None


def goals_of(view: View, move: Move) -> list[Spot]:
    """Where that is put, or with nothing in hand what is clicked."""
    match move:
        case m.Cast(_, m.Target() as target) | m.Capture(_, target) | m.Attack(_, target):
            return [spot_of(target)]
        case m.Cast(zone) if _stays(view, zone):
            return [Spot("slot", view.seat, move.column)]
        case m.Cast() | m.UseAbility() | m.Rouse():
            return [Spot("duelist", view.seat)]
        case m.Counter():
            return [spot_of(view.chain[-1].attacker), CHAIN]
        case m.ChooseRival(seat):
            return [Spot("duelist", seat)]
        case m.CurseZones(zones) if view.cursing is not None:
            return [Spot("zone", view.cursing, zone) for zone in zones]
    return []


def _stays(view: View, zone: int) -> bool:
    return view.setup.cards[view.own.held(zone).card].is_creature


def question(view: View, names: Sequence[str], *, overlooked: bool, tells: bool = False) -> str:
    """What to do on a turn or in a vie, while nothing is in hand."""
    if view.phase == "curse" and view.cursing is not None:
        return f"Curse two of {names[view.cursing]}'s zones. Click a pair: 1 and 3, or 2 and 4."
    if view.phase == "rival":
        return "Click the rival that you will vie with."
    if not (vie := view.vie):
        return "Pick a glowing card or creature and then its target, or pass."
    which = f"sign {len(view.own.signs) + 1} of {vie.throws}" if vie.throws > 1 else "a sign"
    if overlooked:
        return f"Pick {which}. Number keys show nothing. To click, have the others look away."
    if tells:
        return f"Pick {which}. {ICON.eye} is a tell. Beat it, or match it if it is a bluff."
    if vie.purpose == "paralysis":
        return f"Pick {which}. The paralysed side fumbles if it loses."
    rest = " Chance throws the rest." * (vie.purpose == "shards" and vie.throws < len(view.pool))
    return f"Pick {which}. The winner of each shard gains its mana.{rest}"


def next_step(view: View, moves: list[Move]) -> str:
    """What to do with the card or creature in hand, given its moves."""
    match moves:
        case []:
            return "That card can only be thrown. Press Capture, or pick another."
        case [m.Counter(), *_]:
            return "Put it on the attacker or the chain, to counter."
        case [m.Rouse()]:
            return "It is petrified. Press Rouse to spend your turn freeing it."
        case [m.Capture(), *_]:
            return "Choose a glowing foe to throw it at. The card is discarded."
        case [m.Cast(zone, None)] if _stays(view, zone):
            return f"Put it in slot {zone + 1}."
        case [m.Cast(_, None), _, *_]:
            return "It roams. Put it in any slot: click one, or press [Q] [W] [E] or [R]."
        case [m.Cast(_, None)]:
            return "Put it on your own Duelist."
    ability = ", or your own Duelist for its ability" * isinstance(moves[-1], m.UseAbility)
    return f"Choose a glowing foe{ability}."


def why_not(
    match: ShownMatch[View, Move], source: Spot, goal: Spot, moves: list[Move], *, capturing: bool
) -> str:
    """Why a piece that has these `moves` cannot be put on `goal`."""
    match moves:
        case [m.Counter(), *_]:
            return "A counter goes at the attacker, or on to the chain."
        case [m.Cast(zone, None)]:
            place = f"slot {zone + 1}" if _stays(match.view, zone) else "your own Duelist"
            return f"That card goes to {place}. To throw it at a foe, press Capture first."
        case [m.Cast(_, None), *_]:
            return "That card goes to a slot of yours. To throw it at a foe, press Capture first."
    meant: Move = (m.Capture if capturing else m.Cast)(source.place, goal.target)
    if source.kind == "slot":
        meant = m.Attack(source.place, goal.target)
    elif match.view.phase == "counter":
        meant = m.Counter(source.place)
    refusal = match.why_not(meant)
    return refusal.reason if refusal else "Cards in zones are safe. Aim at a Duelist or a creature."
