"""The campaign's tables, rivals, delves and story, from data/campaign (CP-7)."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from game.content import house_rules
from game.content.campaign import inn
from game.content.campaign.entries import (
    BeatEntry,
    Cards,
    ChallengeEntry,
    DelveEntry,
    MasterEntry,
    RivalEntry,
    TableEntry,
)
from game.content.campaign.model import (
    OWN_LOAN,
    Act,
    Beat,
    Challenge,
    Kind,
    Loan,
    Needs,
    Scene,
    Speaker,
    Speech,
    Table,
)
from game.content.campaign.needs import reachable
from game.content.decklists import CardNames, Collectible, DeckList
from game.content.faults import Place
from game.content.files import Entries
from game.content.fortress import FortressShelf
from game.content.mods.active import active, content_cache, mod_files
from game.content.registry import CAMPAIGN, SHELVES, active_shelf
from game.content.shapes import word
from game.errors import UsageError, suggest
from game.games import CAMPAIGN_GAMES

FORTRESS = "fortress"
_COLOUR = re.compile("#[0-9a-fA-F]{6}")
_SECTIONS: dict[str, type[object]] = {
    "table": TableEntry,
    "rival": RivalEntry,
    "delve": DelveEntry,
    "act": Act,
    "speaker": Speaker,
    "beat": BeatEntry,
    **inn.SECTIONS,
}


class Story:
    """The campaign's content, checked as it loads. A faulty file raises `ContentError`."""

    def __init__(self, extra: Sequence[Path] = ()) -> None:
        self._entries = entries = Entries(CAMPAIGN, tuple(_SECTIONS), extra)
        self._faults = entries.faults
        self._needs: list[tuple[Needs, Place]] = []
        self.cards: dict[str, Collectible] = {
            f"{game}/{key}": card
            for game in SHELVES
            if game in CAMPAIGN_GAMES
            for key, card in active_shelf(game).collectibles.items()
        }
        self._card_names = {game: CardNames(active_shelf(game).collectibles) for game in SHELVES}
        self.tables: dict[str, Table] = {}
        for game, table, place in entries.each("table", TableEntry):
            self._add_table(game, table, place)
        self.challenges: dict[str, Challenge] = {}
        self.prizes: dict[str, Challenge] = {}
        """Who holds each card that only a first win gives."""
        rivals = list(entries.each("rival", RivalEntry))
        for key, rival, place in rivals:
            self._add_rival(key, rival, place)
        for key, delve, place in entries.each("delve", DelveEntry):
            self._add_delve(key, delve, place)
        finales = tuple(key for key, rival, _ in rivals if rival.finale)
        for key, rival, place in rivals:
            if rival.master and key in self.challenges:
                self._add_master(self.challenges[key], rival, rival.master, finales, place)
        order = list(self.tables)
        by_table = sorted(self.challenges.values(), key=lambda each: order.index(each.game))
        self.challenges = {challenge.id: challenge for challenge in by_table}
        self.acts: list[Act] = []
        for _, act, place in entries.each("act", Act):
            self.acts.append(replace(act, needs=self._noted(act.needs, place)))
        self.speakers = {key: speaker for key, speaker, _ in entries.each("speaker", Speaker)}
        self.speakers |= {key: Speaker(rival.name, rival.portrait) for key, rival, _ in rivals}
        beats = entries.each("beat", BeatEntry)
        self.beats = {key: self._beat(key, beat, place) for key, beat, place in beats}
        self.act_ids = tuple(entries.ids("act"))
        self.inn = inn.InnLife(self, entries, self._noted)
        self._check_needs()
        self._faults.raise_any()

    def summary(self) -> str:
        kinds = [challenge.kind for challenge in self.challenges.values()]
        rivals = kinds.count("rival") + kinds.count("finale")
        return f"{rivals} rivals, {kinds.count('delve')} delves, {len(self.beats)} story beats"

    def mod_of(self, challenge: str) -> str:
        """The name of the mod that a challenge comes from. Empty for the game's own."""
        keys = {challenge, challenge.removesuffix("_master")}
        for mod in reversed(active()):
            if any(entry.game == CAMPAIGN and entry.id in keys for entry in mod.entries):
                return mod.name
        return ""

    def _add_table(self, game: str, entry: TableEntry, place: Place) -> None:
        if game not in CAMPAIGN_GAMES:
            self._faults.add(place, f"unknown game. {suggest(game, CAMPAIGN_GAMES)}")
            return
        starter = self._deck(game, entry.deck_name, entry.deck, place / "deck")
        spares = self._card_ids(game, entry.spares, place / "spares")

        def named(cards: Sequence[str]) -> tuple[str, ...]:
            return tuple(f"{game}/{key}" for key in dict.fromkeys(cards))

        loans = {OWN_LOAN: Loan(starter, entry.deck_about, named(starter.cards + spares))}
        for key, loan in entry.loans.items():
            deck = self._deck(game, loan.name, loan.cards, place / "loans" / key / "cards")
            loans[key] = Loan(deck, loan.about, named(deck.cards + spares))
        plans = {}
        for key, plan in entry.plans.items():
            deck = self._deck(game, plan.name, plan.cards, place / "plans" / key / "cards")
            if cards := named(deck.cards):
                plans[cards[0]] = Loan(deck, plan.about, cards)
        self.tables[game] = Table(
            entry.name,
            self._noted(entry.needs, place),
            starter,
            loans[OWN_LOAN].cards,
            self._options(game, entry.options, place / "options"),
            loans,
            plans,
            entry.pitch,
        )

    def _add_rival(self, key: str, entry: RivalEntry, place: Place) -> None:
        if not self._entries.refer("table", entry.table, self.tables, place / "table"):
            return
        game = word(entry.table)
        if len(active_shelf(game).default_seats) < 2:
            self._faults.add(place / "table", "nobody sits opposite there. Make this a delve.")
            return
        looks = self._options(game, entry.looks, place / "looks")
        kind: Kind = "finale" if entry.finale else "rival"
        challenge = self._challenge(key, kind, game, entry, looks, place)
        deck = self._deck(game, entry.name, entry.deck, place / "deck")
        talk = {
            mood: (lines,) if isinstance(lines, str) else tuple(lines)
            for mood, lines in entry.talk.items()
            if lines
        }
        if entry.cloth and not _COLOUR.fullmatch(entry.cloth):
            self._faults.add(
                place / "cloth", f'found {entry.cloth!r}. Use a colour like "#3c2c58".'
            )
        challenge = replace(challenge, talk=talk, cloth=entry.cloth, music=entry.music)
        self._add(replace(challenge, voice=entry.voice, bot=entry.bot, deck=deck), place)

    def _add_delve(self, key: str, entry: DelveEntry, place: Place) -> None:
        if FORTRESS in self.tables and (
            board := self._options(FORTRESS, {"map": entry.map}, place)
        ):
            is_full = _fortress().plans[board["map"]].board.format == "full"
            kind: Kind = "run" if is_full else "delve"
            challenge = self._challenge(key, kind, FORTRESS, entry, board, place)
            if life := entry.den_life:
                rules = (*challenge.house_rules, f"The den's guard has {life} Lifepoints.")
                challenge = replace(challenge, den_life=life, house_rules=rules)
            self._add(challenge, place)

    def _add_master(
        self,
        rival: Challenge,
        entry: RivalEntry,
        master: MasterEntry,
        finales: tuple[str, ...],
        place: Place,
    ) -> None:
        """CP-5: the same rival, once they and the last hand are beaten."""
        place, game = place / "master", rival.game
        rules = self._terms(game, master, place)
        looks = {key: rival.options[key] for key in entry.looks if key in rival.options}
        challenge = replace(
            rival,
            id=f"{rival.id}_master",
            kind="master",
            about=master.about,
            tier=3,
            needs=Needs(beat=tuple(dict.fromkeys((rival.id, *finales)))),
            options=self.tables[game].options | looks | rules,
            house_rules=_in_words(game, rules),
            prize=(),
            tip="",
            answers=self._card_ids(game, master.answers, place / "answers") or rival.answers,
            seal=None,
            voice=replace(entry.voice, greet=master.greet),
            bot=master.bot,
            deck=self._deck(game, rival.name, master.deck, place / "deck"),
        )
        self._add(challenge, place)

    def _challenge(
        self,
        key: str,
        kind: Kind,
        game: str,
        entry: ChallengeEntry,
        setting: dict[str, str],
        place: Place,
    ) -> Challenge:
        rules = self._terms(game, entry, place)
        items = _fortress().cards.items
        for index, item in enumerate(entry.seal.gear if entry.seal else ()):
            if word(item) not in items:
                fix = suggest(item, items)
                self._faults.add(place / "seal" / "gear" / index, f"unknown item {item!r}. {fix}")
        return Challenge(
            id=key,
            kind=kind,
            game=game,
            name=entry.name,
            portrait=entry.portrait,
            about=entry.about,
            tier=entry.tier,
            needs=self._noted(entry.needs, place),
            options=self.tables[game].options | setting | rules,
            house_rules=_in_words(game, rules),
            prize=tuple(
                "/".join(map(word, card.split("/") if "/" in card else (game, card)))
                for card in entry.prize
            ),
            tip=entry.tip,
            answers=self._card_ids(game, entry.answers, place / "answers"),
            seal=entry.seal and replace(entry.seal, gear=tuple(map(word, entry.seal.gear))),
        )

    def _add(self, challenge: Challenge, place: Place) -> None:
        if challenge.id in self.challenges:
            self._faults.add(place, f"the id {challenge.id!r} is taken. Give each its own.")
        self.challenges[challenge.id] = challenge
        for index, card in enumerate(challenge.prize):
            here = place / "prize" / index
            if card not in self.cards:
                self._faults.add(here, f"unknown card {card!r}. {suggest(card, self.cards)}")
            elif card in self.prizes or any(card in table.lent for table in self.tables.values()):
                self._faults.add(here, f"{card!r} is already lent or a prize. Choose another.")
            self.prizes[card] = challenge

    def _beat(self, key: str, entry: BeatEntry, place: Place) -> Beat:
        lines = []
        scene: Scene = "inn"
        for index, line in enumerate(entry.lines):
            here, speaker = place / "lines" / index / "who", None
            if line.who:
                speaker = self._entries.refer(("speaker", "rival"), line.who, self.speakers, here)
            scene = line.scene or scene
            lines.append(Speech(speaker, line.says, scene, line.face, line.recalls))
        for field, challenge in (("before", entry.before), ("offers", entry.offers)):
            if challenge:
                self._entries.refer(("rival", "delve"), challenge, self.challenges, place / field)
        needs, until = self._noted(entry.needs, place), entry.until
        until = until and self._noted(until, place, "until")
        return Beat(
            key, needs, tuple(lines), entry.ends, until, word(entry.before), word(entry.offers)
        )

    def _deck(self, game: str, name: str, cards: Cards, place: Place) -> DeckList:
        shelf, before = active_shelf(game), len(self._faults.lines)
        if isinstance(cards, list):
            listed = DeckList(name, self._card_ids(game, cards, place))
        elif word(cards) in shelf.deck_names:
            listed = DeckList(name, shelf.deck_list(word(cards)).cards)
        else:
            listed = DeckList(name, ())
            self._faults.add(place, f"unknown deck {cards!r}. {suggest(cards, shelf.deck_names)}")
        if len(self._faults.lines) == before:
            for refusal in shelf.why_not_list(listed):
                self._faults.add(place, refusal.reason)
        return listed

    def _card_ids(self, game: str, lines: list[str], place: Place) -> tuple[str, ...]:
        found, faults = self._card_names[game].read(lines)
        for fault in faults.values():
            self._faults.add(place, fault)
        return found

    def _terms(
        self, game: str, entry: ChallengeEntry | MasterEntry, place: Place
    ) -> dict[str, str]:
        """The options that set a challenge apart from its table, its house rules among them."""
        options, here = self._options(game, entry.options, place / "options"), place / "house_rules"
        if isinstance(entry.house_rules, dict):
            return options | self._options(game, entry.house_rules, here)
        shelf, text = active_shelf(game), ",".join(entry.house_rules)
        try:
            house_rules.seated(shelf.house_rules, text, len(shelf.default_seats))
        except UsageError as error:
            self._faults.add(here, str(error))
            return options
        return options | ({house_rules.OPTION: text} if text else {})

    def _options(self, game: str, given: Mapping[str, str], place: Place) -> dict[str, str]:
        known = {option.key: option.values for option in active_shelf(game).options}
        options = {}
        for key, value in given.items():
            if key not in known:
                self._faults.add(place / key, f"unknown option. {suggest(key, known)}")
            elif word(value) not in known[key]:
                self._faults.add(place / key, f"cannot be {value!r}. {suggest(value, known[key])}")
            else:
                options[key] = word(value)
        return options

    def _noted(self, needs: Needs, place: Place, field: str = "needs") -> Needs:
        """Needs are checked last, when every challenge is known."""
        needs = replace(
            needs, beat=tuple(map(word, needs.beat)), tried=tuple(map(word, needs.tried))
        )
        needs = replace(needs, table=word(needs.table))
        self._needs.append((needs, place / field))
        return needs

    def _check_needs(self) -> None:
        written = {*self._entries.ids("rival"), *self._entries.ids("delve")}
        broken = written - self.challenges.keys()
        for needs, place in self._needs:
            for key in (*needs.beat, *needs.tried):
                if key not in self.challenges and key.removesuffix("_master") not in broken:
                    fix = suggest(key, self.challenges)
                    self._faults.add(place, f"unknown rival or delve {key!r}. {fix}")
        self._faults.raise_any()
        best = reachable(self.challenges, self.tables)
        for needs, place in self._needs:
            if not best.meets(needs):
                self._faults.add(place, "can never be met. Ask for less, or for something earlier.")


def check_shapes(extra: Sequence[Path]) -> None:
    """As much as can be judged while a game that the campaign draws on does not load."""
    entries = Entries(CAMPAIGN, tuple(_SECTIONS), extra)
    for section, kind in _SECTIONS.items():
        list(entries.each(section, kind))
    entries.faults.raise_any()


def _fortress() -> FortressShelf:
    return active_shelf("fortress")


def _in_words(game: str, options: Mapping[str, str]) -> tuple[str, ...]:
    """CP-6: a house rule is worded by the option itself, so that it cannot mislead."""
    shelf, others = active_shelf(game), dict(options)
    known = {option.key: option for option in shelf.options}
    chosen = house_rules.chosen(others.pop(house_rules.OPTION, ""))
    return (
        *(f"{known[key].label}: {known[key].values[value]}" for key, value in others.items()),
        *(f"{rule.name}: {rule.text}" for rule in (shelf.house_rules[key].rule for key in chosen)),
    )


@content_cache
def story() -> Story:
    """The campaign with the active mods laid over it, loaded once."""
    return Story(mod_files(CAMPAIGN))
