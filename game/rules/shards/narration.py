"""A plain sentence for each event, for the log."""

from collections.abc import Sequence
from functools import singledispatchmethod

from game.rules.contract import CONCEDED
from game.rules.house import MomentCame
from game.rules.phrases import count, listed
from game.rules.shards import events as e
from game.rules.shards.cards import Pronoun, Verb
from game.rules.shards.house import MOMENTS
from game.rules.shards.moves import Target
from game.rules.shards.state import Setup, View
from game.rules.shards.wording import SHARD_SIZES, STATUS_NAMES, working

_POSSESSIVE: dict[Pronoun, str] = {"she": "her", "he": "his", "they": "their"}
_PASSES: dict[e.Passing, str] = {
    "chose": "{} passes.",
    "petrified": "{} is petrified and misses the turn.",
    "no_play": "{} has no play, and passes.",
}
_MOVES: dict[e.Reason, str] = {
    "spent": "{card} is spent.",
    "died": "{name}'s {card} dies.",
    "wore_off": "{name}'s {card} wears off.",
    "recalled": "{card} returns to {name}'s deck.",
    "shuffled": "{name} shuffles {card} back into {their} deck.",
    "ran_away": "{name} drops {card} from {their} deck while running.",
    "lost": "{name}'s {card} leaves play.",
    "replaced": "{name}'s {card} makes way.",
    "cast": "{card} enters slot {place}.",
    "pinched": "{name}'s {card} is pinched, and discarded.",
    "tamed": "{card} is tamed, and joins {name} in slot {place}.",
    "conjured": "{card} appears in {name}'s slot {place}.",
}
_BENT: dict[Verb, str] = {
    "haste": "{name} takes another turn, thanks to {card}.",
    "riposte": "{name} ripostes, thanks to {card}.",
    "shelter": "{name} counters for a creature, thanks to {card}.",
}
_HARMS: dict[e.Cause, str] = {"attack": "hits", "blast": "blasts", "scorch": "scorches"}
_ENDINGS = {
    "knockout": "by knockout",
    "empty_deck": "as the cards run out",
    "round_limit": "after the last round",
    CONCEDED: "by concession",
}


class Narrator:
    """Words each event as a line of the log.

    Seats go by their Duelists' names, numbered where two are the same, or else by `names`.
    """

    def __init__(self, setup: Setup, names: Sequence[str] = ()) -> None:
        self._setup = setup
        plain = [deck.duelist.name for deck in setup.decks]
        self.names = list(names) or [
            name if plain.count(name) == 1 else f"{name} {seat + 1}"
            for seat, name in enumerate(plain)
        ]

    def captures(self, seen: View) -> list[str]:
        """SD-18: who captured what, for the result."""
        return [
            f"{self.names[seat]} captured "
            f"{listed([self._owned(c.owner, c.card) for c in player.captives])}."
            for seat, player in enumerate(seen.players)
            if player.captives
        ]

    def brief(self, event: e.AnyEvent) -> str:
        """The sentence without its sums, to be read as the event goes by."""
        if isinstance(event, e.RoundBegan):
            return f"Round {event.round}"
        return f"{self._harm(event)}." if isinstance(event, e.Damaged) else self.sentence(event)

    def _harm(self, event: e.Damaged) -> str:
        victim = self._who(event.target, event.creature)
        if not event.card:
            return f"{victim} takes {event.amount} from poison"
        return f"{self._card(event.card)} {_HARMS[event.cause]} {victim} for {event.amount}"

    def _card(self, card: str) -> str:
        return self._setup.name_of(card)

    def _owned(self, seat: int, card: str) -> str:
        return f"{self.names[seat]}'s {self._card(card)}"

    def _who(self, target: Target, creature: str | None) -> str:
        return self._owned(target.seat, creature) if creature else self.names[target.seat]

    @singledispatchmethod
    def sentence(self, event: e.AnyEvent) -> str:
        raise TypeError(f"no sentence for {event!r}")

    @sentence.register
    def _round_began(self, event: e.RoundBegan) -> str:
        return f"Round {event.round} begins."

    @sentence.register
    def _dealt(self, event: e.Dealt) -> str:
        hand = listed([self._card(card) for card in event.cards])
        return f"{self.names[event.seat]} is dealt {hand or 'nothing'}."

    @sentence.register
    def _turn_began(self, event: e.TurnBegan) -> str:
        return f"It is {self.names[event.seat]}'s turn."

    @sentence.register
    def _passed(self, event: e.Passed) -> str:
        return _PASSES[event.why].format(self.names[event.seat])

    @sentence.register
    def _played(self, event: e.Played) -> str:
        verb = {
            "cast": "casts {}",
            "counter": "counters with {}",
            "capture": "throws {} to capture",
        }
        price = [f"{n} {unit}" for n, unit in ((event.mana, "mana"), (event.health, "health")) if n]
        deed = verb[event.how].format(self._card(event.card))
        return f"{self.names[event.seat]} {deed}, for {listed(price) or 'nothing'}."

    @sentence.register
    def _moved(self, event: e.Moved) -> str:
        template = "{name} takes the form of {card}." if event.to == "form" else _MOVES[event.why]
        return template.format(
            name=self.names[event.seat],
            their=_POSSESSIVE[self._setup.duelist(event.seat).pronoun],
            card=self._card(event.card),
            place=(event.place or 0) + 1,
        )

    @sentence.register
    def _tired(self, event: e.Tired) -> str:
        return f"{self.names[event.seat]}'s creature in slot {event.slot + 1} tires."

    @sentence.register
    def _woken(self, event: e.Woken) -> str:
        return f"{self._who(event.target, event.creature)} wakes, and is ready again."

    @sentence.register
    def _invoked(self, event: e.Invoked) -> str:
        template = _BENT.get(event.verb, "{card} acts for {name}.")
        return template.format(card=self._card(event.card), name=self.names[event.seat])

    @sentence.register
    def _pocketed(self, event: e.Pocketed) -> str:
        return f"{self.names[event.seat]} pockets the shard, thanks to {self._card(event.card)}."

    @sentence.register
    def _moment_came(self, event: MomentCame) -> str:
        return f"The house rules change for {self.names[event.seat]} {MOMENTS[event.moment]}."

    @sentence.register
    def _chained(self, event: e.Chained) -> str:
        link, card = event.link, self._owned(event.link.seat, event.link.card)
        stopped = self._card(event.cancelled.card) if event.cancelled else ""
        if not link.target:
            return f"{card} {'blocks' if link.manner == 'block' else 'wards off'} {stopped}."
        victim = self._who(link.target, event.creature)
        if link.manner == "capture":
            return f"{self.names[link.seat]} attacks {victim}."
        return f"{card} {f'cancels {stopped} and ' if stopped else ''}attacks {victim}."

    @sentence.register
    def _unanswered(self, event: e.Unanswered) -> str:
        return f"{self.names[event.seat]} {'does not' if event.had_answer else 'cannot'} counter."

    @sentence.register
    def _triggered(self, event: e.Triggered) -> str:
        deed = "uses its ability" if event.trigger == "act" else "goes off"
        return f"{self._owned(event.seat, event.card)} {deed}."

    @sentence.register
    def _damaged(self, event: e.Damaged) -> str:
        sums = f" ({working(event.blow)})" if event.blow else ""
        return f"{self._harm(event)}{sums}."

    @sentence.register
    def _healed(self, event: e.Healed) -> str:
        card, name = self._card(event.card), self.names[event.seat]
        if event.gained:
            form = f", and the form for {event.form_gained}" if event.form_gained else ""
            return f"{card} heals {name} for {event.gained}{form}."
        if event.form_gained:
            return f"{card} heals {name}'s form for {event.form_gained}."
        return f"{card} finds nothing to heal in {name}."

    @sentence.register
    def _mana_gained(self, event: e.ManaGained) -> str:
        source = self._card(event.card) if event.card else "the shard"
        if not event.gained:
            return f"{self.names[event.seat]}'s mana is full, so {source} gives none."
        spilt = f", and {event.offered - event.gained} spills" * (event.gained < event.offered)
        return f"{self.names[event.seat]} gains {event.gained} mana from {source}{spilt}."

    @sentence.register
    def _afflicted(self, event: e.Afflicted) -> str:
        zones = f" in zones {listed([str(zone + 1) for zone in event.zones])}" * bool(event.zones)
        status = STATUS_NAMES[event.status].lower()
        return f"{self._who(event.target, event.creature)} is {status}{zones}."

    @sentence.register
    def _recovered(self, event: e.Recovered) -> str:
        statuses = listed([STATUS_NAMES[status].lower() for status in event.statuses])
        return f"{self._who(event.target, event.creature)} is no longer {statuses}."

    @sentence.register
    def _fumbled(self, event: e.Fumbled) -> str:
        return f"{self._who(event.target, event.creature)} fumbles."

    @sentence.register
    def _captured(self, event: e.Captured) -> str:
        return f"{self.names[event.seat]} captures {self._who(event.target, event.creature)}."

    @sentence.register
    def _idled(self, event: e.Idled) -> str:
        if not event.count:
            return f"{self.names[event.seat]} is no longer idle."
        turns = "a turn" if event.count == 1 else f"{event.count} turns"
        return f"{self.names[event.seat]} has been idle for {turns}."

    @sentence.register
    def _round_ended(self, event: e.RoundEnded) -> str:
        why = "runs away" if event.why == "ran_away" else "has no card left to play"
        return f"{self.names[event.seat]} {why}, which ends the round."

    @sentence.register
    def _form_faded(self, event: e.FormFaded) -> str:
        return f"{self._owned(event.seat, event.card)} fades by {event.lost}."

    @sentence.register
    def _shard_spawned(self, event: e.ShardSpawned) -> str:
        return f"A {SHARD_SIZES[event.shard.mana]} shard falls into the pool."

    @sentence.register
    def _vying_began(self, event: e.VyingBegan) -> str:
        return f"Vying begins, for {count(len(event.pool), 'shard')}."

    @sentence.register
    def _rival_chosen(self, event: e.RivalChosen) -> str:
        return f"{self.names[event.seat]} vies with {self.names[event.rival]}."

    @sentence.register
    def _sign_picked(self, event: e.SignPicked) -> str:
        return f"{self.names[event.seat]} picks {event.sign.title()}."

    @sentence.register
    def _signs_locked(self, event: e.SignsLocked) -> str:
        return f"{self.names[event.seat]} is ready to throw."

    @sentence.register
    def _vied(self, event: e.Vied) -> str:
        stake = (
            f"For a {SHARD_SIZES[event.shard.mana]} shard" if event.shard else "Against Paralysis"
        )
        pairs = zip(event.seats, event.signs, strict=True)
        throws = listed([f"{self.names[seat]} throws {sign.title()}" for seat, sign in pairs])
        winner = "Nobody" if event.winner is None else self.names[event.winner]
        return f"{stake}, {throws}. {winner} wins."

    @sentence.register
    def _shards_aged(self, event: e.ShardsAged) -> str:
        fates = ((event.vanished, "gone for good"), (event.pool, "left for one more round"))
        return " ".join(
            f"{count(len(shards), 'shard')} {fate}." for shards, fate in fates if shards
        )

    @sentence.register
    def _lost(self, event: e.Lost) -> str:
        why = "is knocked out" if event.why == "knockout" else "has no cards, and is out"
        return f"{self.names[event.seat]} {why}."

    @sentence.register
    def _ended(self, event: e.Ended) -> str:
        winners = [self.names[seat] for seat in event.result.winners]
        if not winners:
            endless = event.result.cause == "round_limit" and not self._setup.opening(0).clock
            return f"The duel is a draw{f', after {self._setup.last_round} rounds' * endless}."
        verb = "wins" if len(winners) == 1 else "win"
        return f"{listed(winners)} {verb} {_ENDINGS[event.result.cause]}."
