"""What a player finds beside the program."""

from pathlib import Path

import pygame

from game.tools.shipping.contents import NAME, programs, project
from game.ui.art import icon


def write_icon(folder: Path) -> Path:
    """The window's own, at the largest size that Windows uses."""
    file = folder / f"{NAME}.png"
    pygame.image.save(icon("app", 256).paint(1), file)
    return file


def write_read_me(folder: Path, system: str) -> None:
    about, program = project()["project"], next(iter(programs(system)))
    lines = (
        f"Crystal & Bone {about['version']}",
        about["description"],
        "",
        f'To play, open "{program}". Keep it in this folder, which can live anywhere.',
        "Your saves are kept in your system's folder for user data, so they outlast this one.",
        f'In a terminal, "{NAME} --help" lists the commands.',
        'The libraries and fonts inside belong to their makers: see "licences".',
    )
    (folder / "Read me.txt").write_text("\n".join(lines) + "\n", "utf-8")
