"""The report's evidence, a section for each part of the study that was finished."""

from collections import Counter
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from game.games import SPECS
from game.lab.balance.effects import Effects
from game.lab.balance.finals import TopDecks
from game.lab.balance.league import League
from game.lab.balance.report import words
from game.lab.balance.report.markup import Child, table, tag
from game.lab.balance.report.plots import Row, bars, effects_plot, histogram, scores_plot
from game.lab.balance.study import Study
from game.lab.balance.suspects import Suspect
from game.rules.registry import GAMES

_WEAK = {"cleared": "Earns its place", "doubtful": "Unsettled", "guilty": "Never worth playing"}
_STAPLE = {"cleared": "Can be left out", "doubtful": "Unsettled", "guilty": "Needed"}


def sections(study: Study) -> Iterator[Element]:
    if study.league:
        yield section("decks", "Deck against deck", *_decks(study.league))
    if study.effects:
        yield section("cards", "Each card's effect", *_cards(study, study.effects))
        if plots := list(_rarity(study, study.effects)):
            yield section("rarity", "Effect by rarity", *plots)
    if study.top_decks:
        yield section("search", "The search for the best deck", *_search(study, study.top_decks))
    if study.weak is not None:
        yield section("trials", "Suspect cards", *_suspects(study))
    if study.league:
        yield section("play", "How the games go", *_play(study))


def section(key: str, title: str, *parts: Child) -> Element:
    """A string becomes a paragraph."""
    blocks = (tag("p", part) if isinstance(part, str) else part for part in parts)
    return tag("section", tag("h2", title), *blocks, id=key)


def _decks(league: League) -> Iterator[Child]:
    order = league.ranking()
    yield (
        f"Every pair played {league.games_a_pair:,} games, changing seats. Each figure is the "
        "row's score against the column, in percent. It is bold if its interval leaves out 50."
    )
    rows: list[list[Child]] = [
        [f"{number}. {league.decks[one].name}", *(_meeting(league, one, other) for other in order)]
        for number, one in enumerate(order, 1)
    ]
    yield table(["", *(str(number + 1) for number in range(len(order)))], rows, "matrix")
    overall = [Row(league.decks[one].name, "", league.overall(one)) for one in order]
    yield scores_plot("Score against all the others", overall)


def _meeting(league: League, one: int, other: int) -> Element:
    if one == other:
        return tag("td", "·")
    score = league.between(one, other)
    colour = "74 111 216" if score.value > 0.5 else "220 68 55"
    return tag(
        "td",
        tag("b" if score.excludes(0.5) else "span", f"{score.value * 100:.0f}"),
        style=f"background: rgb({colour} / {abs(score.value - 0.5):.2f})",
        title=f"{league.decks[one].name} against {league.decks[other].name}: {words.score(score)}",
    )


def _kinds(study: Study) -> list[tuple[str, Sequence[str]]]:
    pool = study.pool
    kinds = [(f"{pool.leader_word.capitalize()} cards", pool.leaders), ("Cards", pool.others)]
    return [(title, keys) for title, keys in kinds if keys]


def _cards(study: Study, effects: Effects) -> Iterator[Child]:
    pool = study.pool
    copies = f"all {pool.copies} copies of a card add" if pool.copies > 1 else "a card adds"
    source = "decks dealt at random" if pool.slots else "every pair"
    yield (
        f"The points of score that {copies}, in place of an average card of the same kind, "
        f"from {effects.games:,} games between {source}. A triangle marks an interval that "
        "leaves out zero, and a ring one that does not. The band is 5 points either way."
    )
    for title, keys in _kinds(study):
        graded = len(effects.tiers(keys)) > 1
        rows = [
            Row(pool.cards[key].name, pool.cards[key].rarity if graded else "", effects.of[key])
            for key in effects.ranking(keys)
        ]
        yield effects_plot(title, rows)
    if study.screen and study.retest:
        yield tag("h3", "The outliers, retested")
        yield (
            "Some cards reach the ends of a list by luck. Those at each end were dealt more often "
            f"in {study.retest.games:,} fresh games. The plots above use both sets of games."
        )
        yield table(
            ["Card", "Screen", "Retest", "Outcome"], _retests(study, study.screen, study.retest)
        )


def _retests(study: Study, screen: Effects, retest: Effects) -> Iterator[list[Child]]:
    for key in study.outliers:
        before, after = screen.of[key], retest.of[key]
        held = after.excludes(0) and (after.value > 0) == (before.value > 0)
        outcome = (
            f"Confirmed {'strong' if after.value > 0 else 'weak'}" if held else "Not confirmed"
        )
        yield [study.pool.cards[key].name, words.effect(before), words.effect(after), outcome]


def _rarity(study: Study, effects: Effects) -> Iterator[Child]:
    for title, keys in _kinds(study):
        if len(tiers := effects.tiers(keys)) > 1:
            rows = [
                Row(t.rarity.capitalize(), f"{t.cards} of {len(keys)}", t.effect) for t in tiers
            ]
            yield effects_plot(f"{title}: the mean effect of each rarity", rows)
            steps = (f"{t.rarity} {words.effect(t.step)}" for t in tiers if t.step)
            yield f"The step up to each: {', '.join(steps)}."


def _search(study: Study, top: TopDecks) -> Iterator[Child]:
    pool, league = study.pool, top.league
    leaders = "have different leaders and " if pool.leaders else ""
    copies = f" Each holds {pool.copies} copies of every card." if pool.copies > 1 else ""
    yield (
        "The search learns which cards and pairs of cards win, and sends its best unlike decks to "
        f"a playoff. Unlike decks {leaders}share under half of their cards. Deck 1 won the "
        f"playoff, and further heats picked its most even rivals.{copies}"
    )
    rows = [[f"Deck {n}", words.names(pool, build)] for n, build in enumerate(top.builds, 1)]
    yield table(["", "Cards"], rows)
    meetings = [
        Row(f"Deck {one + 1} against deck {other + 1}", "", league.between(one, other))
        for one, other in league.meetings
    ]
    yield scores_plot(f"The final: {league.games_a_pair:,} fresh games for each pair", meetings)


def _suspects(study: Study) -> Iterator[Child]:
    yield tag("h3", "Is it ever worth playing?")
    yield (
        "A card over 5 points below the average is put in the deck that suits it best. That deck "
        "then plays itself with a random card in its place. A score of 45% clears the card."
    )
    yield _verdicts(study, study.weak or [], _WEAK, "With")
    if study.staples is not None:
        yield tag("h3", "Does every strong deck need it?")
        yield (
            "If all the strongest decks hold a card, the best deck without it plays the best deck "
            "of all. A score of 45% clears the card."
        )
        yield _verdicts(study, study.staples, _STAPLE, "The deck without it")


def _verdicts(study: Study, suspects: Sequence[Suspect], said: dict[str, str], deck: str) -> Child:
    rows: list[list[Child]] = [
        [
            study.pool.cards[suspect.card].name,
            tag("td", said[suspect.verdict], class_="figure"),
            tag("td", words.score(suspect.score), class_="figure"),
            tag("td", f"{suspect.games:,}", class_="figure"),
            words.names(study.pool, (key for key in suspect.build if key != suspect.card)),
        ]
        for suspect in suspects
    ]
    if not rows:
        return "No card needed this trial."
    return table(["Card", "Verdict", "Score", "Games", deck], rows)


def _play(study: Study) -> Iterator[Child]:
    profile, choices = SPECS[study.settings.game].balance, study.choices
    yield f"From the {len(study.outcomes):,} games of deck against deck."
    yield scores_plot(
        "First-player edge", [Row("The first player's score", "", study.first_player)]
    )
    yield profile.first_means
    rounds = Counter(outcome.rounds for outcome in study.outcomes)
    yield histogram("Game length", rounds, GAMES[study.settings.game].round_word)
    shares = {
        "Real choice": choices["real"] / choices.total(),
        "Take it or not": choices["free"] / choices.total(),
        "Forced": choices["forced"] / choices.total(),
    }
    yield bars(f"Choice in {choices.total():,} turns", shares)
    yield (
        "A turn is a run of decisions by one player. It offers a real choice if a move that the "
        "bot made ruled out another move; passing does not count as a move. It is forced if no "
        "decision had two legal actions. In the rest, the only question was whether to take what "
        "was on offer. This counts trade-offs, and does not say how hard they were."
    )
