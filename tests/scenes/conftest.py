import pytest

from game.scenes.screen import Screen
from game.ui.app import App


@pytest.fixture
def unpainted(monkeypatch):
    """Scenes are laid out but not drawn, which is most of the cost of a long test."""
    monkeypatch.setattr(App, "_stamps", lambda _: [])


@pytest.fixture(autouse=True)
def every_disabled_button_says_why(monkeypatch):
    """Checked on whatever screen any test brings up."""
    excuse = Screen._excuse

    def checked(screen, key, why, keys):
        assert why, f"{key!r} on {type(screen).__name__} is disabled, and does not say why"
        return excuse(screen, key, why, keys)

    monkeypatch.setattr(Screen, "_excuse", checked)
