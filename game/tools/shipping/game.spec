"""PyInstaller's recipe. It supplies the names that are not imported here."""

import sys
from pathlib import Path

from game.tools.shipping import contents, extras, licences

icon = extras.write_icon(Path(workpath))
found = Analysis(
    [str(contents.ROOT / "main.py")],
    pathex=[str(contents.ROOT)],
    hiddenimports=contents.modules(),
    datas=contents.data(),
    excludes=contents.left_out(),
    module_collection_mode=dict.fromkeys(contents.REPLACEABLE, "py"),
)
binaries = [entry for entry in found.binaries if contents.is_wanted(entry[0])]
datas = [entry for entry in found.datas if contents.is_wanted(entry[0])]
archive = PYZ(found.pure)
programs = [
    EXE(
        archive,
        found.scripts,
        [("X utf8", None, "OPTION")],  # whatever the locale, and down the print job's pipes
        exclude_binaries=True,
        name=name,
        console=has_console,
        icon=str(icon) if sys.platform == "win32" else None,
    )
    for name, has_console in contents.programs(sys.platform).items()
]
COLLECT(*programs, binaries, datas, name=contents.NAME)

folder = Path(DISTPATH) / contents.NAME
sources = [
    Path(source)
    for _, source, kind in (*found.scripts, *found.pure, *binaries, *datas)
    if kind != "SYMLINK" and source not in (None, "-") and not source.startswith(workpath)
]
extras.write_icon(folder)
extras.write_read_me(folder, sys.platform)
for file in licences.write(folder / "licences", sources):
    print(f"Warning: no licence was found for {file}.", file=sys.stderr)
