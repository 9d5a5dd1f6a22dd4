"""What a study shows, in plain words. The report and the command line both lead with these."""

from collections.abc import Iterator, Sequence
from statistics import median_low
from typing import Literal, NamedTuple

from game.games import SPECS
from game.lab.balance.effects import Effects
from game.lab.balance.estimates import MARGIN, Estimate
from game.lab.balance.finals import TOP_DECKS, TopDecks
from game.lab.balance.league import League
from game.lab.balance.report import words
from game.lab.balance.study import Study
from game.lab.balance.suspects import Suspect
from game.rules.phrases import listed
from game.rules.registry import GAMES

Mark = Literal["Sound", "Unsettled", "Fault", "Fact"]

DECK_MARGIN = 0.1
"""A ready-made deck is fair if it scores 40% to 60% against the others."""


class Finding(NamedTuple):
    section: str
    mark: Mark
    headline: str
    detail: str


def findings(study: Study) -> Iterator[Finding]:
    if study.weak is not None:
        yield _weak(study, study.weak)
    if study.staples is not None:
        yield _staples(study, study.staples)
    if study.top_decks:
        yield _best_decks(study.top_decks)
    if study.effects:
        yield from _extremes(study, study.effects)
        yield from _rarity(study, study.effects)
    if study.league:
        yield _decks(study, study.league)
        yield from _play(study)


def lengths(study: Study) -> tuple[int, int, int]:
    """The 10th percentile, the median and the 90th."""
    rounds = sorted(outcome.rounds for outcome in study.outcomes)
    tenth = len(rounds) // 10
    return rounds[tenth], median_low(rounds), rounds[-1 - tenth]


def _mark(scores: Sequence[Estimate], margin: float) -> Mark:
    """A fault needs a whole interval to lie beyond the margin."""
    if any(each.low > 0.5 + margin or each.high < 0.5 - margin for each in scores):
        return "Fault"
    within = all(round(abs(each.value - 0.5), 9) <= margin for each in scores)
    # A handful of games can land on 50% by luck, so the intervals must be of some use too.
    return "Sound" if within and all(s.high - s.low <= 4 * margin for s in scores) else "Unsettled"


def _weak(study: Study, suspects: Sequence[Suspect]) -> Finding:
    guilty, doubtful = (_named(study, suspects, verdict) for verdict in ("guilty", "doubtful"))
    tried = (
        f"Cards over 5 points below the average: {len(suspects)}. "
        "Each was tried in the deck that suits it best."
    )
    if guilty:
        more = f" In doubt: {doubtful}." if doubtful else ""
        return Finding("trials", "Fault", f"Never worth playing: {guilty}.", tried + more)
    if doubtful:
        return Finding("trials", "Unsettled", f"Perhaps never worth playing: {doubtful}.", tried)
    detail = tried if suspects else "None is over 5 points below the average card."
    headline = "Every card is worth playing in some deck."
    return _if_sure(study, headline, "whether every card is worth playing", detail)


def _staples(study: Study, suspects: Sequence[Suspect]) -> Finding:
    guilty, doubtful = (_named(study, suspects, verdict) for verdict in ("guilty", "doubtful"))
    tried = (
        f"Cards in all the strongest decks: {len(suspects)}. The search tried doing without each."
    )
    if guilty:
        more = f" In doubt: {doubtful}." if doubtful else ""
        headline = f"No deck was found that keeps up without {guilty}."
        return Finding("trials", "Fault", headline, tried + more)
    if doubtful:
        return Finding("trials", "Unsettled", f"Perhaps in every strong deck: {doubtful}.", tried)
    detail = tried if suspects else "The strongest decks have no card in common."
    headline = "No card belongs in every strong deck."
    return _if_sure(study, headline, "whether a card belongs in every strong deck", detail)


def _if_sure(study: Study, headline: str, question: str, detail: str) -> Finding:
    """Too few games find no fault with anything."""
    effects = study.effects.of.values() if study.effects else ()
    if all(each.high - each.low <= 4 * MARGIN for each in effects):
        return Finding("trials", "Sound", headline, detail)
    return Finding("trials", "Unsettled", f"Too few games to say {question}.", detail)


def _named(study: Study, suspects: Sequence[Suspect], verdict: str) -> str:
    keys = [suspect.card for suspect in suspects if suspect.verdict == verdict]
    return words.names(study.pool, keys) if keys else ""


def _best_decks(top: TopDecks) -> Finding:
    league = top.league
    scores = [league.between(*pair) for pair in league.meetings]
    detail = (
        f"On fresh seeds their meetings ended {listed(f'{s.value:.1%}' for s in scores)}, "
        f"over {league.games_a_pair:,} games each."
    )
    if len(top.builds) < TOP_DECKS:
        return Finding("search", "Fault", "The search found only two unlike decks.", detail)
    mark = _mark(scores, MARGIN)
    verb = {"Sound": "scored", "Fault": "are not all"}.get(mark, "may or may not be")
    headline = f"The best deck found and two unlike it {verb} within 45-55% of one another."
    return Finding("search", mark, headline, detail)


def _extremes(study: Study, effects: Effects) -> Iterator[Finding]:
    pool = study.pool
    for keys, what in ((pool.others, "card"), (pool.leaders, pool.leader_word)):
        if keys and pool.slots:
            best, *_, worst = effects.ranking(keys)
            high, low = pool.cards[best].name, pool.cards[worst].name
            others = [effects.of[key] for key in keys if key not in (best, worst)]
            top, bottom = effects.of[best], effects.of[worst]
            is_clear = all(top.low > each.high for each in (*others, bottom)) and all(
                bottom.high < each.low for each in others
            )
            yield Finding(
                "cards",
                "Fact" if is_clear else "Unsettled",
                f"The strongest {what} is {high}, and the weakest {low}."
                if is_clear
                else f"Too close to name the strongest and weakest {what}: "
                f"{high} and {low} came first and last here.",
                f"They change a random deck's score by {words.effect(effects.of[best])} "
                f"and {words.effect(effects.of[worst])} points.",
            )


def _rarity(study: Study, effects: Effects) -> Iterator[Finding]:
    pool = study.pool
    for keys, what in ((pool.others, "cards"), (pool.leaders, f"{pool.leader_word} cards")):
        tiers = effects.tiers(keys)
        if not (steps := [tier.step for tier in tiers if tier.step]):
            continue
        means = (f"{tier.rarity} {words.points(tier.effect.value)}" for tier in tiers)
        mark: Mark = "Sound" if all(step.low > 0 for step in steps) else "Unsettled"
        if any(step.high < 0 for step in steps):
            mark = "Fault"
        verb = {"Sound": "are", "Fault": "are not"}.get(mark, "may or may not be")
        has_aim = SPECS[study.settings.game].balance.rarity_is_strength
        yield Finding(
            "rarity",
            mark if has_aim or mark == "Unsettled" else "Fact",
            f"Rarer {what} {verb} stronger at every step.",
            f"Mean effects: {', '.join(means)}.",
        )


def _decks(study: Study, league: League) -> Finding:
    ranking = league.ranking()
    best, worst = league.overall(ranking[0]), league.overall(ranking[-1])
    what = "ready-made deck" if study.pool.slots else study.pool.leader_word
    return Finding(
        "decks",
        _mark([league.overall(place) for place in ranking], DECK_MARGIN),
        f"Each {what} scores from {worst.value:.0%} to {best.value:.0%} against the rest.",
        f"{league.decks[ranking[0]].name} leads and {league.decks[ranking[-1]].name} trails. "
        "The aim is 40% to 60%.",
    )


def _play(study: Study) -> Iterator[Finding]:
    profile, first, choices = SPECS[study.settings.game].balance, study.first_player, study.choices
    headline = f"The first player scores {words.score(first)}."
    yield Finding("play", _mark([first], MARGIN), headline, profile.first_means)
    short, middle, long = lengths(study)
    drawn = sum(outcome.score == 0.5 for outcome in study.outcomes) / len(study.outcomes)
    yield Finding(
        "play",
        "Fact",
        f"A typical game lasts {middle} {GAMES[study.settings.game].round_word}s.",
        f"Four in five last {short} to {long}, and {drawn:.0%} have no sole winner.",
    )
    yield Finding(
        "play",
        "Fact",
        f"{choices['real'] / choices.total():.0%} of turns offer a real choice.",
        "In those, a move that the bot made ruled out another move.",
    )
