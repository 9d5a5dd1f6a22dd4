"""`python -m game.tools.shipping`."""

import argparse
import os
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from game.tools.shipping.contents import NAME, ROOT


def main() -> None:
    parser = argparse.ArgumentParser(description="Builds a folder that runs without Python.")
    parser.add_argument(
        "--into",
        type=Path,
        default=ROOT / "dist",
        metavar="DIR",
        help=f"where to write the folder {NAME} and its archive, over any there (default: dist)",
    )
    folder = parser.parse_args().into.expanduser().absolute() / NAME
    if not (find_spec("PyInstaller") and (ROOT / "pyproject.toml").is_file()):
        sys.exit('Build from a clone of the repository, after: pip install -e ".[build]"')
    if os.path.lexists(folder) and not (folder / "_internal").is_dir():
        sys.exit(f"{folder} is not an earlier build, so it was left alone. Use another --into.")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from PyInstaller.__main__ import run

    from game.tools.shipping.extras import pack

    with TemporaryDirectory() as scratch:
        recipe = str(Path(__file__).with_name("game.spec"))
        paths = (f"--distpath={folder.parent}", f"--workpath={scratch}")
        run([recipe, *paths, "--noconfirm", "--log-level=WARN"])
    files = (path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
    print(f"Built {folder}: {sum(path.stat().st_size for path in files) / 1e6:.0f} MB.")
    archive = pack(folder, sys.platform)
    print(f"Packed {archive}: {archive.stat().st_size / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
