"""Follows docs/modding.md, step by step."""

import re
import shlex
from pathlib import Path

from game.cli import main
from game.ui.app import App

PAGE = (Path(__file__).parents[3] / "docs" / "modding.md").read_text("utf-8")
STEP = re.compile(r"```(\w+)\n(.*?)```|Change `(\w+)` to `(\w+)`", re.DOTALL)


def test_the_page_can_be_followed(tmp_path, monkeypatch, capsys):
    dealt, codes, said, edited = [], [], "", None

    def glance(app):
        app.frame(0)
        dealt.extend(card.name for card in app.scenes[0].match.sitting.match.setup.decks[0].party)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(App, "run", glance)
    for kind, block, slip, mended in STEP.findall(PAGE):
        if kind == "sh":
            codes += [main(shlex.split(line)[1:]) for line in block.splitlines()]
            said = "".join(capsys.readouterr())
        elif kind == "text":
            assert all(line in said for line in block.splitlines()), said
            assert said.count("Note:") == block.count("stand-in")
        elif slip:
            edited.write_text(edited.read_text().replace(slip, mended))
        else:
            edited = Path(block.split()[1])
            edited.write_text(block)
    assert codes == [0, 1, 0, 0, 0, 0, 0, 0, 0]
    assert "Ditch Newt" in dealt
    listed = re.findall(
        r"`([\w/]+(?:\.toml|\.tmx|/))`", PAGE.split("| In `my-mod/`")[1].split("\n\n")[0]
    )
    assert len(listed) == 9
    assert all(Path("my-mod", name).exists() for name in listed)
