"""Loading the game's own content, beside loading it with a mod that makes it ten times as much."""

import re
import shutil
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

import msgspec

from game.content.campaign import story
from game.content.files import art_name
from game.content.mods.active import forget_content, lay
from game.content.mods.loading import use
from game.content.registry import CAMPAIGN, SHELVES, active_shelf
from game.paths import ASSETS, DATA, MAPS

TIMES = 10

_RUNS = 5
_ENTRY = re.compile(r"^\[\[?(\w+)\.(\w+)", re.MULTILINE)
_ONE_OF_A_KIND = re.compile(
    r"^\[(?:table|format|act|hazard|kind)\..*?(?=^\[|\Z)", re.MULTILINE | re.DOTALL
)
_PRIZE = re.compile(r"^prize = .*", re.MULTILINE)


class Load(msgspec.Struct):
    cards: int
    maps: int
    challenges: int
    pictures: int
    """Those that a mod brings, which are opened and judged as it loads."""
    ms: float
    growth: float


class ContentFigures(msgspec.Struct):
    """What `bench --content --json` prints."""

    own: Load
    tenfold: Load
    pictured: Load

    def __str__(self) -> str:
        return "\n".join(
            f"{load.cards} cards, {load.maps} maps, {load.challenges} challenges, "
            f"{load.pictures} pictures: {load.ms:.0f} ms, {load.growth:.1f} times"
            + f" (target: about {TIMES})"
            * (load is not self.own)
            for load in (self.own, self.tenfold, self.pictured)
        )


def measure_content(progress: Callable[[str], None]) -> ContentFigures:
    """In processor time. The three take turns, so that a busy spell slows all alike."""
    with tempfile.TemporaryDirectory() as scratch:
        plain = write_copies(Path(scratch, "plain"), TIMES - 1, pictured=False)
        pictured = write_copies(Path(scratch, "pictured"), TIMES - 1, pictured=True)
        loaded([])  # imports
        runs = []
        for run in range(_RUNS):
            progress(f"Loading content: {run + 1} of {_RUNS}")
            runs.append([loaded(mods) for mods in ([], [plain], [pictured])])
    times = [median(load.ms for load in loads) for loads in zip(*runs, strict=True)]
    for load, ms in zip(runs[0], times, strict=True):
        load.ms, load.growth = round(ms, 1), round(ms / times[0], 2)
    return ContentFigures(*runs[0])


def loaded(folders: Sequence[Path]) -> Load:
    """Every game and the campaign, from their files."""
    forget_content()
    began = time.process_time()
    mods = use(folders)
    campaign = story()
    ms = (time.process_time() - began) * 1000
    options = (option for game in SHELVES for option in active_shelf(game).options)
    maps = sum(len(option.values.keys() - {"any"}) for option in options if option.key == "map")
    lay(())
    pictures = sum(path.is_relative_to(m.folder) for m in mods for path in m.portraits.values())
    return Load(len(campaign.cards), maps, len(campaign.challenges), pictures, ms, 1.0)


def write_copies(folder: Path, copies: int, *, pictured: bool) -> Path:
    """A mod with that many more of each entry and map, under ids of their own."""
    for number in range(copies):
        for game in (*SHELVES, CAMPAIGN):
            (here := folder / str(number) / game).mkdir(parents=True)
            for board in (MAPS / game).glob("*.tmx"):
                shutil.copyfile(board, here / f"{board.stem}_{number}.tmx")
            for file in (DATA / game).glob("*.toml"):
                text = _PRIZE.sub("", _ONE_OF_A_KIND.sub("", file.read_text("utf-8")))
                (here / file.name).write_text(_ENTRY.sub(rf"\g<0>_{number}", text), "utf-8")
                for section, key in _ENTRY.findall(text) if pictured else ():
                    if (drawing := ASSETS / f"{art_name(game, section, key)}.svg").is_file():
                        shutil.copyfile(drawing, here / f"{key}_{number}.svg")
    return folder
