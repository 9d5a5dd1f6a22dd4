"""What a player finds beside the program, and the archive that it all comes in."""

import shutil
import sysconfig
from pathlib import Path

import pygame

from game.tools.shipping.contents import NAME, programs, project
from game.ui.art import icon


def write_icon(folder: Path) -> Path:
    """The window's own, at the largest size that Windows uses."""
    file = folder / f"{NAME}.png"
    pygame.image.save(icon("app", 256).paint(1), file)
    return file


def pack(folder: Path, system: str) -> Path:
    """A zip for Windows. Elsewhere the folder has symbolic links, which a zip would not keep."""
    name = f"{NAME}-{project()['project']['version']}-{sysconfig.get_platform()}"
    kind = "zip" if system == "win32" else "gztar"
    return Path(shutil.make_archive(str(folder.with_name(name)), kind, folder.parent, folder.name))


def write_read_me(folder: Path, system: str) -> None:
    about, program = project()["project"], next(iter(programs(system)))
    lines = (
        f"Crystal & Bone {about['version']}",
        about["description"],
        "",
        f'To play, unpack this whole folder, which can live anywhere, and open "{program}".',
        "Your saves are kept in your system's folder for user data, so they outlast this one.",
        f'In a terminal, "{NAME} --help" lists the commands.',
        'The libraries and fonts inside belong to their makers: see "licences".',
    )
    (folder / "Read me.txt").write_text("\n".join(lines) + "\n", "utf-8")
