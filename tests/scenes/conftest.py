import pytest

from game.ui.app import App


@pytest.fixture
def unpainted(monkeypatch):
    """Scenes are laid out but not drawn, which is most of the cost of a long test."""
    monkeypatch.setattr(App, "_stamps", lambda _: [])
