"""`python -m game.tools.surface` adds today's public names to the lists, for a release."""

import sys

from game.tools.surface import RELEASED, RELEASED_PYTHON
from game.tools.surface.names import names_today, released_names
from game.tools.surface.python import breaches, extended


def main() -> None:
    listing, released, today = RELEASED_PYTHON.read_text("utf-8"), released_names(), names_today()
    if broken := [*breaches(listing), *(f"{name} is gone" for name in sorted(released - today))]:
        sys.exit("\n".join((*broken, "Nothing was written.")))
    RELEASED_PYTHON.write_text(extended(listing), "utf-8")
    RELEASED.write_text("".join(f"{name}\n" for name in sorted(today)), "utf-8")


if __name__ == "__main__":
    main()
