"""The `check` command's work: load content as a match would, and report on it."""

from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from game.content.campaign import Story, story
from game.content.faults import ContentError, Faults, Place
from game.content.files import read_data_file
from game.content.lessons import load_lessons
from game.content.mods.active import Mod, laid
from game.content.mods.loading import examine
from game.content.registry import CAMPAIGN, LESSONS, SHELVES, shipped
from game.errors import suggest

_KINDS = (*SHELVES, CAMPAIGN, LESSONS)


def _tiled_game(path: Path) -> str:
    from game.content.tiled import named_game  # pytmx is slow to import

    return named_game(path)


_GAME_OF = {
    ".toml": lambda path: read_data_file(path).game,
    # Tiled's JSON files are taken up only to be refused with the fix.
    **dict.fromkeys((".tmx", ".tsx", ".tmj", ".tsj"), _tiled_game),
}


def check(path: Path | None) -> list[str]:
    """A line for each game that `path` touches, or for all. Raises with every fault found."""
    if path is None or not path.is_dir():
        return _check_files(path)
    mod = examine(path)
    if not (mod.has_manifest or path.absolute().parent.name == "mods"):
        # It may as well be loose files for a checkout, which may link wherever they like.
        if LESSONS in mod.files or not (mod.files or mod.portraits):
            return _check_files(path)
        if mod.faults:
            with suppress(ContentError):
                return _check_files(path) + [f"Not usable as a mod: {line}" for line in mod.faults]
    notes = [f"Note: {note}" for note in mod.notes]
    if mod.faults:
        raise ContentError("\n".join((*mod.faults, *notes)))
    return _summaries(mod) + notes


def _summaries(mod: Mod) -> list[str]:
    with laid([mod]):
        games = [game for game in (*SHELVES, CAMPAIGN) if game in mod.files]
        loaded = {game: story() if game == CAMPAIGN else shipped(game) for game in games}
    lines = [f"{game}: {content.summary()}" for game, content in loaded.items()]
    return lines + [f"pictures: {len(mod.portraits)}"] * bool(mod.portraits)


def _check_files(path: Path | None) -> list[str]:
    faults = Faults()
    extras = {game: [] for game in _KINDS} if path is None else _by_game(path, faults)
    report = []
    lesson_files, shelves = extras.pop(LESSONS, None), {}
    for game, files in extras.items():
        with faults.noting():
            loaded = Story(files) if game == CAMPAIGN else SHELVES[game](files)
            report.append(f"{game}: {loaded.summary()}")
            if not isinstance(loaded, Story):
                shelves[game] = loaded
    with faults.noting():
        if lesson_files:
            shelves |= {game: shipped(game) for game in SHELVES if game not in extras}
        lessons = load_lessons(shelves, lesson_files or ())
        if lesson_files is not None:
            report.append(f"{LESSONS}: {len(lessons)} played through")
    faults.raise_any()
    return report


def _by_game(path: Path, faults: Faults) -> dict[str, list[Path]]:
    kinds = ".toml, .tmx or .tsx"
    if not path.exists():
        raise ContentError(f"{path}: there is no such file or folder.")
    files = sorted(path.rglob("*")) if path.is_dir() else [path]
    files = [file for file in files if file.suffix.lower() in _GAME_OF]
    if not files:
        raise ContentError(f"{path}: nothing to check. Give a {kinds} file, or a folder of them.")
    extras = defaultdict(list)
    for file in files:
        try:
            game = _GAME_OF[file.suffix.lower()](file)
        except ContentError as error:
            faults.lines.append(str(error))
            continue
        if game in _KINDS:
            extras[game].append(file)
        else:
            faults.add(Place(file, "game"), f"unknown game {game!r}. {suggest(game, _KINDS)}")
    return extras
