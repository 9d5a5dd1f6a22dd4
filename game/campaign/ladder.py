"""What is open to the player, and what to try next (CP-1 to CP-5)."""

from typing import Literal

import msgspec

from game.campaign.advice import SLUMP, advise
from game.campaign.progress import Difficulty, Loot, Progress, Tally, game_of
from game.content.campaign import FORTRESS, Story
from game.content.campaign.model import Beat, Challenge
from game.content.campaign.needs import Standing
from game.match.seats import LEVELS
from game.rules.registry import GAMES

_SHIFT: dict[Difficulty, int] = {"easy": -1, "normal": 0, "hard": 1}


class Offer(msgspec.Struct, frozen=True):
    """A challenge as it stands for this player."""

    challenge: Challenge
    locked: str
    """What would open it. Empty once it is open."""
    tally: Tally
    bot: str | None
    """The rival's seat at the present difficulty."""
    prize: tuple[str, ...]
    """The cards that a win is sure to pay. A choice of one from three comes with them."""
    holds: tuple[str, ...]
    """The player's own cards, lost to the ante, that a win brings back too."""
    advice: tuple[str, ...]
    """CP-17: what the innkeeper has to say, after three losses running."""

    @property
    def place(self) -> str:
        """The table where it is found. The last hand waits in the Keep until it is won."""
        in_the_keep = self.challenge.kind == "finale" and not self.tally.wins
        return FORTRESS if in_the_keep else self.challenge.game

    @property
    def state(self) -> Literal["locked", "open", "beaten"]:
        return "locked" if self.locked else "beaten" if self.tally.wins else "open"


class Step(msgspec.Struct, frozen=True):
    """What to try next. `game` and `challenge` say where to point, when there is a where."""

    kind: Literal["loot", "resume", "beat", "lesson", "table", "challenge"]
    words: str
    game: str | None = None
    challenge: str | None = None


class Ladder:
    """Works out what is open to the player, and what to try next."""

    def __init__(self, story: Story, progress: Progress) -> None:
        self._story, self._progress = story, progress
        beaten = {key for key, tally in progress.tallies.items() if tally.wins}
        known = (story.challenges.get(key) for key in progress.tallies)
        self._played_at = {challenge.game for challenge in known if challenge}
        tables = self._played_at | progress.decks.keys()
        self.standing = Standing(story.challenges, beaten, progress.tallies.keys(), tables)

    @property
    def act(self) -> int:
        return sum(self.standing.meets(act.needs) for act in self._story.acts)

    @property
    def finished(self) -> bool:
        return any(
            beat.ends and self.standing.meets(beat.needs) for beat in self._story.beats.values()
        )

    def why_closed(self, game: str) -> str:
        table = self._story.tables[game]
        if lack := self.standing.lacks(table.needs):
            return lack
        if not table.pitch or game in self.standing.tables:
            return ""
        if untried := self._untried_table():
            return f"One new game at a time. Try {GAMES[untried].title} first."
        return "Ask, and Marta will lay this table."

    def to_ask_for(self) -> list[str]:
        """CP-3: the closed tables, of which the player may open any one."""
        tables = {} if self._untried_table() else self._story.tables
        return [
            game
            for game, table in tables.items()
            if table.pitch and game not in self.standing.tables and self.standing.meets(table.needs)
        ]

    def _untried_table(self) -> str | None:
        untried = self.standing.tables - self._played_at
        return next((g for g, t in self._story.tables.items() if t.pitch and g in untried), None)

    def loan_due(self, game: str) -> bool:
        """Whether the player has still to choose which deck to borrow at an open table."""
        progress = self._progress
        settled = game in progress.borrowed or game in self._played_at or progress.bout
        return len(self._story.tables[game].loans) > 1 and not (settled or self.why_closed(game))

    def open_tables(self) -> list[str]:
        return [game for game in self._story.tables if not self.why_closed(game)]

    def offer(self, key: str) -> Offer:
        challenge, progress = self._story.challenges[key], self._progress
        tally = progress.tally(key)
        had = {*progress.cards, *progress.forfeits}
        return Offer(
            challenge,
            locked=self.why_closed(challenge.game) or self.standing.lacks(challenge.needs),
            tally=tally,
            bot=_shifted(challenge.bot, progress.difficulty),
            prize=tuple(card for card in challenge.prize if card not in had),
            holds=tuple(card for card, holder in progress.forfeits.items() if holder == key),
            advice=advise(challenge, tally),
        )

    def offers(self) -> list[Offer]:
        """The last hand and the master decks are a secret until they open."""
        offers = map(self.offer, self._story.challenges)
        return [o for o in offers if not (o.locked and o.challenge.kind in ("finale", "master"))]

    def beats(self, before: str = "") -> list[Beat]:
        meets = self.standing.meets
        return [
            beat
            for key, beat in self._story.beats.items()
            if key not in self._progress.beats and beat.before == before
            if meets(beat.needs) and not (beat.until and meets(beat.until))
        ]

    def loot(self) -> dict[int, Loot]:
        """What waits, by its place in the save. Cards that this version lacks go on waiting."""
        waiting = {}
        for place, loot in enumerate(self._progress.loot):
            if known := tuple(card for card in loot.cards if card in self._story.cards):
                waiting[place] = Loot(loot.source, known)
        return waiting

    def lessons_due(self) -> list[str]:
        return [game for game in self.open_tables() if game not in self._progress.lessons]

    def next_step(self) -> Step:
        progress = self._progress
        if self.loot():
            return Step("loot", "There is a card waiting for you. Turn it over.")
        if bout := progress.bout:
            begun = self.offer(bout.challenge)
            name = begun.challenge.name
            return Step(
                "resume", f"{name} is waiting. Finish your game.", begun.place, bout.challenge
            )
        if self.beats():
            return Step("beat", "Somebody wants a word.")
        offers = [offer for offer in self.offers() if not offer.locked]
        offer = min((each for each in offers if each.state == "open"), key=urgency, default=None)
        if (tables := self.to_ask_for()) and (not offer or offer.advice):
            return Step("table", "Fancy a change? Ask Marta for a new game.", tables[0])
        if offer:
            game = offer.challenge.game
            if game in self.lessons_due():
                return Step("lesson", f"Let Marta teach you {GAMES[game].title}.", game)
            return Step("challenge", _invitation(offer), offer.place, offer.challenge.id)
        return self._rematch(offers)

    def _rematch(self, offers: list[Offer]) -> Step:
        missing = {game_of(card) for card in self._story.cards.keys() - {*self._progress.cards}}
        offer = min(
            offers,
            key=lambda o: (not (o.holds or o.prize), o.challenge.game not in missing, o.tally.wins),
        )
        name = offer.challenge.name
        words = f"The binder still has gaps. Try {name} again."
        if not missing:
            words = f"The binder is full. {name} is still there, if you miss the dice."
        return Step("challenge", words, offer.challenge.game, offer.challenge.id)


def urgency(offer: Offer) -> tuple[int, bool, int]:
    """The way to the ending first, then the gentlest. A slump sends the player elsewhere."""
    challenge = offer.challenge
    return offer.tally.slump // SLUMP, challenge.kind not in ("run", "finale"), challenge.tier


def _invitation(offer: Offer) -> str:
    challenge = offer.challenge
    if offer.advice:
        return f"Hear Marta's advice, then try {challenge.name} again."
    seal = f" for the {challenge.seal.name}" if challenge.seal else ""
    if challenge.bot is None:
        return f"Take a lantern to {challenge.name}{seal}."
    if offer.place != challenge.game:
        return f"{challenge.name} is waiting in the Keep."
    deck = "'s master deck" if challenge.kind == "master" else ""
    return f"Play {challenge.name}{deck} at {GAMES[challenge.game].title}{seal}."


def _shifted(bot: str | None, difficulty: Difficulty) -> str | None:
    """CP-17: each rival plays one level lower or higher, where there is one."""
    levels = list(LEVELS)
    if bot not in levels:
        return bot
    return levels[min(max(levels.index(bot) + _SHIFT[difficulty], 0), len(levels) - 1)]
