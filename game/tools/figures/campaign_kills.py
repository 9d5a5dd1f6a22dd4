"""`python -m game.tools.figures.campaign_kills N` kills a campaign N times, checking each."""

import sys
import tempfile
import time
from collections import Counter
from ctypes import c_int
from multiprocessing import get_all_start_methods, get_context
from pathlib import Path
from random import Random

from msgspec.structs import replace

from game.ai.registry import plan
from game.campaign.campaign import Campaign
from game.campaign.progress import Progress
from game.campaign.saves import Saves
from game.match.record import AnyStep
from game.storage.saver import BackgroundSaver

REGULARS = ("pip", "odda", "hob")
KILLS_A_CAMPAIGN = 20
LONGEST_LIFE = 0.3


def advance(campaign: Campaign) -> None:
    """One decision, result or card. The same state always goes on the same way."""
    if campaign.loot:
        campaign.take_loot(len(campaign.loot.cards) - 1)
    elif not campaign.sitting:
        campaign.begin(REGULARS[campaign.progress.matches % 3], "ai:normal")
    elif (match := campaign.sitting.match).result:
        campaign.settle()
    else:
        seat = match.to_move
        moves = plan("crystal", match.view(seat), match.seats[seat], match.bot_seed(seat))
        match.act(seat, moves[0])
        campaign.save()


def _play_until_killed(home: Path, slot: int, playing: c_int, written: c_int) -> None:
    """`written` is how many cards are known to be on disk."""
    saver = BackgroundSaver()
    campaign = Saves(home, saver).open(slot)
    playing.value = 1
    while True:
        advance(campaign)
        if not campaign.sitting:
            saver.flush()
            written.value = len(campaign.progress.cards)
            time.sleep(0.01)  # the loot screen


def moment(campaign: Campaign) -> tuple[Progress, list[AnyStep] | None]:
    steps = campaign.sitting.match.steps if campaign.sitting else None
    return replace(campaign.progress, bout=None), steps


def kill(home: Path, times: int, seed: int = 1) -> Counter[str]:
    """After each kill the campaign must be one that an unharmed twin passes through."""
    rng, moments = Random(seed), Counter[str]()
    forks = "forkserver" in get_all_start_methods()
    context = get_context("forkserver") if forks else get_context("spawn")
    context.set_forkserver_preload(["game.campaign.saves", "game.ai.crystal"])
    saves = Saves(home, BackgroundSaver())
    for index in range(times):
        slot = index // KILLS_A_CAMPAIGN + 1
        if index % KILLS_A_CAMPAIGN == 0:
            fresh = saves.create("Victim", seed + slot)
            twin = Campaign(fresh.story, fresh.progress)
        saves.close()
        playing, written = context.RawValue(c_int, 0), context.RawValue(c_int, 0)
        process = context.Process(target=_play_until_killed, args=(home, slot, playing, written))
        process.start()
        while process.is_alive() and not playing.value:
            time.sleep(0.005)
        time.sleep(rng.uniform(0, LONGEST_LIFE))
        assert process.is_alive()
        process.kill()
        process.join()

        moments["during a write"] += any(home.rglob("*.tmp"))
        campaign = saves.open(slot)
        moments["with loot waiting"] += bool(campaign.loot)
        moments["in a match"] += bool(campaign.sitting)
        cards = campaign.progress.cards
        assert written.value <= len(cards) == len(set(cards))
        assert not campaign.notice
        while moment(twin) != moment(campaign):
            assert twin.progress.matches <= campaign.progress.matches, "the twin never came here"
            advance(twin)
    saves.close()
    return moments


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(f"{sys.argv[1]} kills, nothing lost:", dict(kill(Path(folder), int(sys.argv[1]))))
