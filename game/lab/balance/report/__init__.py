"""A study as one HTML page that needs no other file, no script and no network."""

from typing import Protocol
from xml.etree.ElementTree import Element, tostring

from game.content.mods.active import active
from game.games import SPECS
from game.lab.balance.report.findings import Finding, findings
from game.lab.balance.report.markup import tag
from game.lab.balance.report.sections import section, sections
from game.lab.balance.report.style import STYLE
from game.lab.balance.runner import StudySettings
from game.lab.balance.study import Study
from game.rules.phrases import listed
from game.rules.registry import GAMES

_SIGNS = {"Sound": "✓ ", "Unsettled": "? ", "Fault": "✗ ", "Fact": ""}


class Played(Protocol):
    settings: StudySettings
    played: int
    interrupted: bool


def as_html(study: Study) -> str:
    found = section("findings", "Findings", tag("ul", *map(_item, findings(study))))
    return as_page(study, found, *sections(study), _reading(study))


def as_page(study: Played, *parts: Element) -> str:
    title = f"{GAMES[study.settings.game].title}: balance"
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        tag("style", STYLE),
    )
    body = tag("body", tag("header", tag("h1", title), tag("p", scope(study))), tag("main", *parts))
    page = tag("html", head, body, lang="en")
    return f"<!doctype html>\n{tostring(page, encoding='unicode', method='html')}\n"


def as_text(study: Study) -> str:
    lines = (f"  {each.mark:<10}{each.headline}" for each in findings(study))
    return "\n".join([f"{GAMES[study.settings.game].title}: {scope(study)}", *lines])


def scope(study: Played) -> str:
    settings, mods = study.settings, [mod.name for mod in active()]
    said = f"{study.played:,} games by {settings.bot}, seed {settings.seed}."
    if mods:
        said += f" With {listed(mods)}."
    return said + " Stopped early, so some findings are missing." * study.interrupted


def _item(finding: Finding) -> Element:
    mark = tag("span", _SIGNS[finding.mark] + finding.mark, class_=f"mark {finding.mark}")
    link = tag("a", finding.headline, href=f"#{finding.section}")
    return tag("li", mark, tag("div", link, finding.detail))


def _reading(study: Study) -> Element:
    settings = study.settings
    options = {**SPECS[settings.game].balance.options, **settings.options}
    command = (
        f"crystal-and-bone balance {settings.game} -o DIR --games {settings.games} "
        f"--seed {settings.seed} --bot {settings.bot} --effort {settings.effort:g}"
        + "".join(f" --option {key}={value}" for key, value in options.items())
        + " --mod PATH" * len(active())
        + " --whole" * bool(active())
    )
    return section(
        "reading",
        "Reading this report",
        "A score is the share of games won, and a game with no sole winner counts as half. "
        "Brackets hold 95% intervals, so about one in twenty misses. A fault is a whole interval "
        "beyond the aim. Unsettled means that it would take more games to say: four times as many "
        "halve an interval.",
        "Bots played every game, and people may value a card differently. The search can miss a "
        "deck, so its best is the best found.",
        tag("p", "To repeat it: ", tag("code", command)),
    )
