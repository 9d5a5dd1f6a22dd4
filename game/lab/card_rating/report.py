"""A mod's verdicts, for a terminal and as a page."""

from xml.etree.ElementTree import Element

from game.lab.balance.report import as_page, scope, words
from game.lab.balance.report.markup import tag
from game.lab.balance.report.sections import section
from game.lab.card_rating.mod_study import ModStudy, unjudged
from game.lab.card_rating.verdict import FAIR_WITHIN, UNFAIR_BEYOND, Verdict
from game.rules.phrases import listed
from game.rules.registry import GAMES

_MARKS = {"fair": "Sound", "unknown": "Unsettled", "too weak": "Fault", "too strong": "Fault"}
_METHOD = (
    "Bots play random decks of the game's own cards. One deck holds the new card, and the other "
    "a card of its kind, and of its rarity where rarer means stronger. The figure is the points of "
    "win rate that the new card adds, with its 95% interval.",
    f"Fair means that the whole interval is within {FAIR_WITHIN * 100:g} points. Too weak and too "
    f"strong mean that the figure is over 5 points out, and the whole interval over "
    f"{UNFAIR_BEYOND * 100:g}. Random decks miss a card that needs a partner, and people may find "
    "uses that bots do not.",
)


def as_text(study: ModStudy) -> str:
    lines = [f"{GAMES[study.settings.game].title}: {scope(study)}"]
    for each in study.verdicts.values():
        lines += [f"  {each.verdict:<12}{each.name}. {_evidence(each)}"]
        lines += [f"  {'':<12}{each.change}"] * (each.verdict != "fair")
    return "\n".join([*lines, *_notes(study)])


def as_html(study: ModStudy) -> str:
    items = tag("ul", *map(_item, study.verdicts.values()))
    cards = section("verdicts", "Verdicts", items, *_notes(study))
    return as_page(study, cards, section("reading", "Reading this report", *_METHOD))


def unjudged_note(game: str) -> str:
    """What the mods set that gets no verdict, lest silence be taken for one."""
    found = unjudged(game)
    things = [f"the {kind.replace('_', ' ')} {key}" for kind in found for key in found[kind]]
    if not things:
        return ""
    return f"No verdict on {listed(things, 'or')}: only a card that a player can choose gets one."


def _notes(study: ModStudy) -> list[str]:
    note = unjudged_note(study.settings.game)
    return [f"{note} With --whole, the whole game is studied."] * bool(note)


def _item(each: Verdict) -> Element:
    mark = tag("span", each.verdict.capitalize(), class_=f"mark {_MARKS[each.verdict]}")
    return tag("li", mark, tag("div", tag("b", each.name), f" {_evidence(each)} {each.change}"))


def _evidence(each: Verdict) -> str:
    if each.effect is None:
        return each.reason
    return f"{each.reason.removesuffix('.')}: {words.effect(each.effect)} in {each.games:,} games."
