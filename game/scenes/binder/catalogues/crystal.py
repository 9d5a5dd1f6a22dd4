"""The cards of Crystal Clash in the deck builder."""

from collections.abc import Iterator

from game.content.registry import active_shelf
from game.rules.crystal import wording
from game.rules.crystal.cards import Effect, Kind
from game.rules.crystal.conditions import ANSWERS
from game.scenes.binder.catalogue import DeckCatalogue, Entry
from game.scenes.crystal.card_words import ICONS, lines_of
from game.ui.markup import ICON

_KINDS: dict[Kind, str] = {"wake_left": "Wake", "wake_right": "Wake", "keep": "Keep"}


def _entries() -> Iterator[Entry]:
    shelf = active_shelf("crystal")
    for key, card in shelf.collectibles.items():
        member = shelf.members.get(key)
        whole = member or shelf.heroes[key]
        signs = "".join(dict.fromkeys(ICON[ICONS[effect.do]] for effect in whole.effects))
        said = (wording.explained(effect, has_dice=bool(member)) for effect in whole.effects)
        words = " ".join((*(line.words for line in lines_of(whole)), *said))
        if member is None:
            yield Entry(card, ("Heroes",), shelf.heroes[key].cost, f"Hero {signs}", words)
            continue
        kinds = ["Members", *(kind for effect in member.effects for kind in _kinds(effect))]
        if member.trick:
            kinds.append("Dice tricks")
            words += f" {member.trick} {wording.trick_explained(member.trick)}"
        if member.kin:
            kinds.append(wording.KIN[member.kin])
            signs = f"{signs} {ICON[f'kin_{member.kin}']}"
        numbers = ", ".join(map(str, member.numbers))
        yield Entry(card, tuple(kinds), min(member.numbers), f"{numbers}  {signs}", words)


def _kinds(effect: Effect) -> Iterator[str]:
    yield _KINDS.get(effect.do, effect.do.title())
    ways = {
        "Grows": effect.grows,
        "Pays": effect.pay,
        "Spare dice": effect.per == "spare_die",
        "Answers": effect.when in ANSWERS or effect.per == "foe_member",
    }
    yield from (name for name, has in ways.items() if has)


CATALOGUE = DeckCatalogue(_entries, card_word="member", shows_rolls=True, is_ordered=True)
