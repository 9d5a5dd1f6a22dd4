"""Where a player's files live."""

import os
from pathlib import Path

from platformdirs import user_data_path

HOME_VARIABLE = "CRYSTAL_AND_BONE_HOME"


def find_home(asked: Path | None = None) -> Path:
    """`--home`, else the environment's, else the system's folder for user data."""
    if asked is None and (named := os.environ.get(HOME_VARIABLE)):
        asked = Path(named)
    return asked.expanduser() if asked else user_data_path("crystal-and-bone", appauthor=False)


def campaign_folder(home: Path) -> Path:
    return home / "campaigns"


def mods_folder(home: Path) -> Path:
    return home.absolute() / "mods"


def campaign_files(home: Path) -> list[Path]:
    """It opens none, so that the title can ask."""
    try:
        return list(campaign_folder(home).glob("campaign-*.json"))
    except OSError:
        return []


def dream_path(home: Path) -> Path:
    return home / "dream.json"
