"""How often each master deck is beaten by `ai:normal` with a full binder.

    python -m game.tools.figures.campaign_masters GAMES EFFORT [CHALLENGE]...

Each is met by four decks that the campaign's bot builds from every card, and then by the same
four once it has taken all of Marta's advice. GAMES is for each deck.
"""

import sys
from random import Random

from msgspec.structs import replace

from game.campaign.advice import SLUMP
from game.campaign.campaign import Campaign
from game.campaign.progress import Loot, Progress, Tally
from game.content.campaign import story
from game.lab import deck_tester
from game.lab.campaign_bot import CampaignBot

_DECKS = 4


def _with_every_card(seed: int) -> Campaign:
    tale = story()
    cards = Random(seed).sample(list(tale.cards), len(tale.cards))
    progress = Progress(
        name="Bot",
        seed=seed,
        cards=tuple(cards),
        loot=tuple(Loot("prize", (card,)) for card in cards),
        tallies=dict.fromkeys(tale.challenges, Tally(wins=1)),
    )
    campaign = Campaign(tale, progress)
    bot = CampaignBot(campaign, deck_tester.STAND_IN, 1)
    bot.take_loot()
    for challenge in {each.game: key for key, each in tale.challenges.items()}.values():
        bot.build(challenge)
    return campaign


def _advised(campaign: Campaign, master: str) -> Campaign:
    tallies = campaign.progress.tallies | {master: Tally(slump=SLUMP)}
    advised = Campaign(campaign.story, replace(campaign.progress, tallies=tallies))
    while advised.suggestion(master):
        advised.heed(master)
    return advised


def _wins(campaigns: list[Campaign], master: str, games: int, effort: float) -> int:
    matchups = (each.matchup(master, seat=deck_tester.STAND_IN) for each in campaigns)
    return sum(
        deck_tester.wins(matchup, place * games + number, effort)
        for place, matchup in enumerate(matchups)
        for number in range(games)
    )


def main() -> None:
    games, effort = int(sys.argv[1]), float(sys.argv[2])
    masters = [key for key, each in story().challenges.items() if each.kind == "master"]
    campaigns = [_with_every_card(seed) for seed in range(_DECKS)]
    for master in sys.argv[3:] or masters:
        own = _wins(campaigns, master, games, effort)
        advised = _wins([_advised(each, master) for each in campaigns], master, games, effort)
        print(f"{master:<18} own {own:>3}, advised {advised:>3}, of {games * _DECKS}", flush=True)


if __name__ == "__main__":
    main()
