"""Writes small Tiled maps for tests."""

LETTERS = {"L": "lair", "D": "den", "$": "shop", "O": "portal", "J": "jail", "?": "clue"}
HALLS = ("halls", 0, 0, 99, 99)


def properties(**values):
    listed = "".join(f'<property name="{k}" value="{v}"/>' for k, v in values.items())
    return f"<properties>{listed}</properties>"


def board(tmp_path, picture, regions=(HALLS,), tiles="", **head):
    """A map from rows of letters. Sites are points, and carry their kind as a class."""
    rows = picture.split()
    cells = [(x, y, c) for y, row in enumerate(rows) for x, c in enumerate(row)]

    def points(letters):
        return "".join(
            f'<object id="{100 + y * 99 + x}" type="{LETTERS.get(c, "")}" x="{x * 8 + 4}" '
            f'y="{y * 8 + 4}"><point/></object>'
            for x, y, c in cells
            if c in letters
        )

    areas = "".join(
        f'<object id="{n}" x="{x * 8}" y="{y * 8}" width="{w * 8}" height="{h * 8}">'
        f"{properties(theme=theme)}</object>"
        for n, (theme, x, y, w, h) in enumerate(regions, 1)
    )
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    path = tmp_path / "my board.tmx"
    path.write_text(
        f'<map {size} tilewidth="8" tileheight="8">{properties(**head)}'
        f'<tileset firstgid="1" name="t" tilewidth="8" tileheight="8">'
        f'<tile id="0"/>{tiles}</tileset>'
        f'<objectgroup name="regions">{areas}</objectgroup><layer name="blocked" {size}>'
        f'<data encoding="csv">{",".join(str(int(c == "#")) for *_, c in cells)}</data></layer>'
        f'<objectgroup name="entrances">{points("E")}</objectgroup>'
        f'<objectgroup name="attractions">{points(LETTERS)}</objectgroup></map>',
        encoding="utf-8",
    )
    return str(path)
