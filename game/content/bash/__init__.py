"""The shelf of Clash, Slash & Bash: data/bash and maps/bash."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from random import Random

import msgspec

from game.content.bash.boards import read_board
from game.content.bash.cards import VOCABULARY, DeckEntry, read_cards, read_characters, read_deck
from game.content.decklists import Collectible, DeckList
from game.content.drafts import DraftFormat
from game.content.files import Entries, with_suffix
from game.content.house_rules import SECTION
from game.content.shapes import word
from game.content.shelf import CardShelf, Choices, Option
from game.errors import UsageError, suggest
from game.paths import MAPS
from game.rules.bash.board import COLOURS, Board
from game.rules.bash.cards import DECK_SIZE, FEWEST_MERCENARIES, Deck, deck_faults
from game.rules.bash.state import Setup
from game.rules.contract import Refusal

_DEFAULT_MAP = "high_street"
_FIRST = Option(
    "first",
    "Who starts",
    {
        "toss": "Toss a coin. Rematches alternate.",
        "red": "Red starts. Between two people, the younger should.",
        "blue": "Blue starts. Between two people, the younger should.",
    },
)


class BashShelf(CardShelf[Setup, Deck]):
    """Loads the game's cards and maps, and builds set-ups from them."""

    leader = ""
    house_vocabulary = VOCABULARY

    def __init__(self, extra: Sequence[Path] = ()) -> None:
        entries = Entries("bash", ("mercenary", "spell", "character", "deck", SECTION), extra)
        self.cards = read_cards(entries)
        self.characters = read_characters(entries)
        self.shelve_decks(
            entries, DeckEntry, lambda entry, place, _: read_deck(entry, self.cards, place, entries)
        )
        self.boards: dict[str, Board] = {}
        maps = {_DEFAULT_MAP: ""}
        for path in [*sorted((MAPS / "bash").glob("*.tmx")), *with_suffix(".tmx", extra)]:
            with entries.faults.noting():
                self.boards[word(path.stem)], maps[word(path.stem)] = read_board(path)
        entries.faults.raise_any()
        names = {key: board.name for key, board in self.boards.items()}
        self.options = (
            Option("map", "Map", maps, takes_path=True, names=names),
            _FIRST,
            *map(self._character_option, (0, 1)),
        )
        self.shelve_house_rules(entries)
        entries.faults.raise_any()

    def _character_option(self, seat: int) -> Option:
        """Each seat's list starts at a different noble, so that the defaults differ."""
        nobles = list(self.characters.values())
        values = {n.id: f"{n.name}. {n.flavour}".strip() for n in nobles[seat:] + nobles[:seat]}
        names = {noble.id: noble.name for noble in nobles}
        return Option(COLOURS[seat], f"{COLOURS[seat].title()}'s noble", values, names=names)

    @cached_property
    def collectibles(self) -> Mapping[str, Collectible]:
        return {key: Collectible(key, card.name, card.rarity) for key, card in self.cards.items()}

    def deck_list(self, key: str) -> DeckList:
        return DeckList(self.decks[key].name, tuple(card.id for card in self.decks[key].cards))

    def assemble(self, listed: DeckList) -> Deck:
        return Deck(listed.name, tuple(self.cards[key] for key in listed.cards))

    def _breaches(self, listed: DeckList) -> list[Refusal]:
        return list(deck_faults(self.assemble(listed)))

    def build(self, choices: Choices, rng: Random) -> Setup:
        options = choices.options
        red, blue = self.seated(choices)
        nobles = (self.characters[options["red"]], self.characters[options["blue"]])
        first = rng.randrange(2) if options["first"] == "toss" else COLOURS.index(options["first"])
        board, house = self.board(options["map"]), self.house(choices)
        return Setup(board, (red, blue), nobles, first, turn_one_draws=False, house=house)

    def board(self, name: str) -> Board:
        """For a value of the `map` option."""
        if name in self.boards:
            return self.boards[name]
        path = Path(name)
        if not path.suffix and len(path.parts) < 2:
            fix = suggest(name, self.boards)
            raise UsageError(f"Unknown map {name!r}. {fix} Or give the path of a .tmx file.")
        return read_board(path)[0]

    def rematch(self, choices: Choices, previous: Setup) -> Choices:
        """CSB-3: rematches alternate who starts."""
        options = {word(key): value for key, value in choices.options.items()}
        options["first"] = COLOURS[1 - previous.first]
        return msgspec.structs.replace(choices, options=options)

    def draft_format(self, choices: Choices) -> DraftFormat:
        spells = frozenset(key for key, card in self.cards.items() if card.is_spell)
        return DraftFormat(DECK_SIZE, 1, spells, DECK_SIZE - FEWEST_MERCENARIES, "spells")

    def summary(self) -> str:
        counts = f"{len(self.cards)} cards, {len(self.characters)} characters"
        return f"{counts}, {len(self.decks)} decks, {len(self.boards)} maps"
