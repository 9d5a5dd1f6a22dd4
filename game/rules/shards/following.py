"""Keeps a shown position in step with the events, one at a time."""

from bisect import insort

from game.rules.contract import Event
from game.rules.house import MomentCame
from game.rules.shards import events as e
from game.rules.shards.damage import vying_order
from game.rules.shards.state import Captive, Creature, Form, Held, Player, State


def follow(shown: State, event: Event) -> None:
    _follow_cards(shown, event)
    _follow_bodies(shown, event)
    _follow_round(shown, event)
    _follow_chain(shown, event)
    _follow_signs(shown, event)


def _follow_cards(shown: State, event: Event) -> None:
    cards = shown.setup.cards
    match event:
        case e.Moved():
            _lift(shown.players[event.seat], event)
            _lay(shown, event)
        case e.Dealt():
            player = shown.players[event.seat]
            player.idle = 0
            for zone, card in enumerate(event.cards):
                player.deck.remove(card)
                player.zones[zone] = Held(card, cards[card].uses)
            for creature in filter(None, player.slots):
                creature.ready = cards[creature.card].kind == "independent"
        case e.Played():
            player = shown.players[event.seat]
            player.mana -= event.mana
            player.health -= event.health
            player.zones[event.zone] = Held(event.card, event.uses)
        case e.Tired():
            shown.players[event.seat].creature(event.slot).ready = False
        case e.Woken(target=target) if target.slot is not None:
            shown.players[target.seat].creature(target.slot).ready = True
        case e.Captured(target=target) if target.slot is not None:
            shown.players[target.seat].slots[target.slot] = None
            shown.players[event.seat].captives += (Captive(event.creature, target.seat),)


def _lift(player: Player, moved: e.Moved) -> None:
    match moved.source:
        case "zone" if moved.zone is not None:
            player.zones[moved.zone] = None
        case "slot" if moved.place is not None:
            player.slots[moved.place] = None
        case "form":
            player.form = None
        case "deck":
            player.deck.remove(moved.card)
        case "discards":
            player.discards = player.discards[1:]


def _lay(shown: State, moved: e.Moved) -> None:
    player, card = shown.players[moved.seat], shown.setup.cards[moved.card]
    match moved.to:
        case "slot" if moved.place is not None:
            player.slots[moved.place] = Creature(card.id, card.health, card.kind == "independent")
        case "form":
            player.form = Form(card.id, card.health)
        case "deck":
            insort(player.deck, card.id)
        case "discards":
            player.discards += (card.id,)


def _follow_bodies(shown: State, event: Event) -> None:
    match event:
        case e.Damaged():
            shown.body(event.target).health -= event.lost
            _change_form(shown.players[event.target.seat], -event.form_lost)
        case e.Healed():
            shown.players[event.seat].health += event.gained
            _change_form(shown.players[event.seat], event.form_gained)
        case e.FormFaded():
            _change_form(shown.players[event.seat], -event.lost)
        case e.ManaGained():
            shown.players[event.seat].mana += event.gained
        case e.Afflicted():
            body = shown.body(event.target)
            body.statuses = tuple(dict.fromkeys([*body.statuses, event.status]))
            if event.zones:
                shown.players[event.target.seat].cursed_zones = event.zones
        case e.Recovered():
            body = shown.body(event.target)
            body.statuses = tuple(kept for kept in body.statuses if kept not in event.statuses)
            if isinstance(body, Player) and "curse" in event.statuses:
                body.cursed_zones = ()


def _change_form(player: Player, by: int) -> None:
    if player.form:
        player.form = Form(player.form.card, player.form.health + by)


def _follow_round(shown: State, event: Event) -> None:
    match event:
        case e.RoundBegan():
            shown.round = event.round
        case e.TurnBegan():
            shown.turn = event.seat
        case e.Idled():
            shown.players[event.seat].idle = event.count
        case e.Lost():
            shown.players[event.seat].out = True
        case MomentCame():
            shown.players[event.seat].moments += (event.moment,)
        case e.Ended():
            shown.outcome = event.result
        case e.ShardSpawned():
            insort(shown.pool, event.shard, key=vying_order)
        case e.Vied(taken=True) | e.Pocketed() if event.shard:
            shown.pool.remove(event.shard)
        case e.ShardsAged():
            shown.pool = list(event.pool)


def _follow_chain(shown: State, event: Event) -> None:
    match event:
        case e.Chained():
            shown.chain += (event.link,)
        case e.TurnBegan() | e.RoundEnded() | e.Ended():
            shown.chain = ()


def _follow_signs(shown: State, event: Event) -> None:
    """Signs for the shards lie on the table until the last has been turned up."""
    match event:
        case e.SignPicked():
            shown.players[event.seat].signs += (event.sign,)
        case e.Vied(purpose="paralysis" | "snatch") | e.RoundBegan() | e.Ended():
            for player in shown.players:
                player.signs = ()
