"""`check` for what is not content: the files that the game stores, and deck lists."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.campaign import saves
from game.campaign.progress import Progress
from game.content.campaign import story
from game.content.check import check as check_content
from game.content.check import check_mods
from game.content.decklists import from_text
from game.content.faults import ContentError, Faults, brief
from game.content.files import read_toml, with_suffix
from game.content.mods.archive import is_zip, unpacked
from game.content.mods.folder import MANIFEST
from game.content.mods.unused import USED, is_misnamed
from game.content.mods.walk import files_in, is_stray
from game.content.registry import SHELVES, active_shelf
from game.content.text import read_text
from game.content.texts import Fields, blank_names
from game.errors import GameError, suggest
from game.rules.phrases import count, listed
from game.storage import mods, replays
from game.storage.chronicle import CHRONICLE, Chronicle
from game.storage.documents import Document, Format, StorageError, fields_in
from game.storage.dream_diary import DIARY, Diary
from game.storage.dreams import DREAM, Dream
from game.storage.evening import EVENING, Evening
from game.storage.home import mods_folder
from game.storage.placement import PLACEMENT, Placement
from game.storage.players import ROSTER, Roster
from game.storage.recent import RECENT, Recent
from game.storage.records import RECORDS, Records
from game.storage.settings import SETTINGS, Settings
from game.storage.sittings import Sitting, parse_sitting, sitting_format

_IN_A_HOME = ("*.json", "matches/*.json", "daily/*.json", "campaigns/*.json", "replays/*.json")


def check(path: Path | None) -> list[str]:
    """What `path` holds, and any notes. Raises with every fault found."""
    report, files = _check(path), _data_files(path)
    if blank := blank_names(files):
        raise ContentError("\n".join(blank))
    if files:
        from game.scenes.mods.letters import letter_notes  # pygame is slow to import

        report += [f"Note: {note}" for note in letter_notes(files)]
    return report


def _data_files(path: Path | None) -> Fields:
    """What has been found sound, read again for its words."""
    if path is None:
        return {}
    if path.name.lower() == MANIFEST:
        path = path.parent
    if is_zip(path):
        folder = unpacked(path)
        return {path / file.relative_to(folder): x for file, x in _data_files(folder).items()}
    files = {}
    with suppress(OSError):
        found = files_in(path.resolve(), Faults(most=None)) if path.is_dir() else [path]
        for file in with_suffix(".toml", found):
            with suppress(ContentError):
                files[file] = read_toml(file, Faults())
    return files


def _check(path: Path | None) -> list[str]:
    with suppress(OSError):
        if path and path.is_dir():
            if path.resolve().name == "mods" and (installed := mods.folders_in(path)):
                return check_mods(installed)
            if _is_home(path):
                return _check_home(path)
        elif path and path.is_file():
            if ".json" in map(str.lower, path.suffixes):  # its .bak and .damaged-1 too
                return _check_stored(path)
            if path.suffix.lower() in (".txt", ".csv", "") and not is_misnamed(path):
                return _check_deck(path)
    return check_content(path)


def _stored_in(home: Path) -> list[Path]:
    return [file for each in _IN_A_HOME for file in sorted(home.glob(each)) if not is_stray(file)]


def _is_home(folder: Path) -> bool:
    """As against a mod, which has content of its own."""
    if not (_stored_in(folder) or mods_folder(folder).is_dir()):
        return False
    others = (path for path in folder.rglob("*") if path.relative_to(folder).parts[0] != "mods")
    return not any(path.suffix.lower() in USED for path in others)


def _check_home(home: Path) -> list[str]:
    faults, report = Faults(), []
    for file in _stored_in(home):
        with faults.noting():
            report += [f"{file.relative_to(home)}: {line}" for line in _check_stored(file)]
    with faults.noting():
        report += check_mods(mods.folders_in(mods_folder(home)))
    faults.raise_any()
    return report


def _check_deck(path: Path) -> list[str]:
    text = read_text(path)
    if re.search(r"^\s*game\s*=", text, re.IGNORECASE | re.MULTILINE):
        raise ContentError(f"{path}: holds cards. Change the end of its name to .toml.")
    read = {game: from_text(text, active_shelf(game).collectibles) for game in SHELVES}
    game = max(read, key=lambda game: len(set(read[game][0].cards)))
    deck, faults = read[game]
    if not deck.cards:
        faults = [*faults[:1], "is not a deck list for any game. Put one card on each line."]
    elif not faults:
        faults = [refusal.reason for refusal in active_shelf(game).why_not_list(deck)]
        if faults and (rules := active_shelf(game).rules_allowing(deck)):
            faults.append(f"as it stands, it is legal only with house_rules={rules[0].id}.")
    if faults:
        raise ContentError("\n".join(f"{path}: {fault}" for fault in faults))
    return [f"{game}: a legal deck of {len(deck.cards)} cards"]


class _Kind(NamedTuple):
    form: Format[Any]
    summary: Callable[[Any], str]
    name: str
    """The names under which the game finds it, as a pattern."""
    place: str


def _kinds(game: str) -> dict[str, _Kind]:
    replay = Format(replays.FORMAT, replays.VERSION, replays.parse_replay)
    kinds = (
        _Kind(SETTINGS, _settings, r"settings\.json", "settings.json"),
        _Kind(mods.FORMAT, _switches, r"mods\.json", "mods.json"),
        _Kind(RECORDS, _records, r"records\.json", "records.json"),
        _Kind(ROSTER, _roster, r"players\.json", "players.json"),
        _Kind(DREAM, _dream, r"dream\.json", "dream.json"),
        _Kind(DIARY, _diary, r"dream-diary\.json", "dream-diary.json"),
        _Kind(EVENING, _evening, r"evening\.json", "evening.json"),
        _Kind(RECENT, _recent, r"recent\.json", "recent.json"),
        _Kind(CHRONICLE, _chronicle, r"chronicle\.json", "chronicle.json"),
        _Kind(PLACEMENT, _placement, r"window\.json", "window.json"),
        _Kind(sitting_format(game), _sitting, rf"{game}\.json", f"matches/{game}.json"),
        _Kind(saves.FORMAT, _campaign, r"campaign-[1-9]\d*\.json", "campaigns/campaign-N.json"),
        _Kind(replay, _replay, r".*\.json", "replays/NAME.json"),
    )
    return {kind.form.name: kind for kind in kinds}


def _check_stored(path: Path) -> list[str]:
    """It changes no file."""
    try:
        kind = _kind_of(path, fields_in(path) or {})
        read, remarks = Document(path, kind.form).inspect()
        report = [kind.summary(read)]
    except ValueError as fault:
        raise ContentError(f"{path}: is damaged ({fault}). {_remedy(path)}") from fault
    except StorageError as error:
        raise ContentError(str(error)) from error
    if remarks:
        raise ContentError("\n".join(remarks))
    if not re.fullmatch(kind.name, path.name):
        report.append(f"Note: the game finds it only as {kind.place}, in the folder for saves.")
    return report


def _kind_of(path: Path, fields: dict[str, Any]) -> _Kind:
    if fields.get("type") in ("map", "tileset", "template"):
        fix = "In Tiled, use File > Save As and choose the .tmx, .tsx or .tx format."
        raise ContentError(f"{path}: is a JSON {fields['type']}. {fix}")
    record = fields.get("record")
    game = record.get("game") if isinstance(record, dict) else None
    kinds = _kinds(str(game))
    if not isinstance(name := fields.get("format"), str):
        fix = "Cards go in a .toml file."
        raise ContentError(f"{path}: has no 'format', so it is not one of the game's saves. {fix}")
    if name not in kinds:
        raise ContentError(f"{path}: format: unknown format {brief(name)}. {suggest(name, kinds)}")
    return kinds[name]


def _remedy(path: Path) -> str:
    backup = path.with_name(f"{path.name}.bak")
    with suppress(ValueError, GameError):
        if fields := fields_in(backup):
            Document(backup, _kind_of(backup, fields).form).inspect()
            return f"Mend it, or put the sound copy {backup.name} in its place."
    return "Mend it, or get another copy."


def _settings(settings: Settings) -> str:
    return f"settings: {settings.speed} speed, {len(settings.keys)} keys rebound"


def _switches(switches: mods.Switches) -> str:
    return f"mods turned off: {', '.join(switches.off) or 'none'}"


def _records(records: Records) -> str:
    played = sum(standing.played for standing in records.standings)
    others = sorted({standing.game for standing in records.standings} - {*SHELVES})
    hidden = f". Not shown, since there is no such game: {', '.join(others)}" * bool(others)
    return f"records: {played} matches, {len(records.days)} daily challenges{hidden}"


def _roster(roster: Roster) -> str:
    decks = sum(len(kept) for games in roster.decks.values() for kept in games.values())
    return f"players: {count(len(roster.players), 'player')}, {count(decks, 'deck')}"


def _dream(dream: Dream) -> str:
    return f"dream: {dream.run.deck.hero.name} in {dream.run.floor.name}, {dream.run.life} life"


def _diary(diary: Diary) -> str:
    return f"diary of dreams: {len(diary.runs)} kept, {len(diary.deeds)} deeds done"


def _evening(evening: Evening) -> str:
    return "evening: {} to {}, first to {}".format(*evening.marks, evening.terms.marks)


def _recent(recent: Recent) -> str:
    return f"last played: {next(iter(recent.played), 'nothing')}"


def _chronicle(book: Chronicle) -> str:
    found = f"{count(len(book.monsters), 'monster')}, {count(len(book.cards), 'event')}"
    return f"chronicle: {count(len(book.runs), 'run')}, {found}"


def _placement(placement: Placement) -> str:
    return "window: {2}x{3} at {0}, {1}".format(*placement.window)


def _sitting(sitting: Sitting) -> str:
    match = sitting.match
    stage = "over" if match.result else f"in {match.rules.round_word} {match.round}"
    return f"{match.rules.key}: a match of {listed(match.seats)}, {stage}"


def _campaign(progress: Progress) -> str:
    """The game decodes a match on the table only as the campaign is opened."""
    for bout in filter(None, (progress.bout, *progress.put_by)):
        parse_sitting(bout.game, bout.sitting)
    modded = len(set(progress.cards) - story().cards.keys())
    cards = f"{len(progress.cards)} cards won" + f" ({modded} not built in)" * bool(modded)
    return f"campaign: {progress.name!r}, {progress.matches} matches played, {cards}"


def _replay(replay: replays.Replay) -> str:
    summary = replay.summary
    length = count(summary.rounds, replay.timeline.rules.round_word)
    played = f"{listed(summary.seats)}, {length}, {summary.played:%Y-%m-%d}"
    return f"{summary.game}: a replay of {played}. `replay --check` holds it to today's rules."
