from game.tools.bench import scenes
from tests.scenes.driver import playing


def test_a_screen_that_ignores_the_pointer_is_measured_too(home, monkeypatch):
    for name, value in {"STOPS": ["new key"], "_FRAMES": 8, "_IDLE_SECONDS": 0.01}.items():
        monkeypatch.setattr(scenes, name, value)
    with playing(home) as driver:
        assert scenes.toured_scenes(driver.app, lambda _: None)["new key"].frames.count == 8
