import wave

import numpy as np
import pytest

from game.paths import ASSETS
from game.tools.foley import write_effect
from game.tools.foley.effects import EFFECTS, loudness_for
from game.tools.foley.mastering import loudness
from game.tools.foley.materials import Bench, note

SOUNDS = ASSETS / "sounds"


def read(name, folder=SOUNDS):
    with wave.open(str(folder / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2")
        return samples / 32_768, file.getframerate()


def test_the_folder_holds_every_sound_and_stays_small():
    files = list(SOUNDS.glob("*.wav"))
    assert {file.stem for file in files} == {*EFFECTS, "hearth"}
    assert sum(file.stat().st_size for file in files) < 4_500_000


@pytest.mark.parametrize("name", [*EFFECTS, "hearth"])
def test_a_sound_is_unclipped_and_centred(name):
    sound, _ = read(name)
    assert np.abs(sound).max() < 0.85
    assert abs(sound.mean()) < 0.0002


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_has_its_loudness_and_silent_ends(name):
    sound, rate = read(name)
    assert loudness(sound, rate) == pytest.approx(loudness_for(name), abs=1.5)
    assert np.abs(sound[:16]).max() < 0.001
    assert np.abs(sound[-16:]).max() < 0.001


def test_the_loop_has_no_seam():
    sound, rate = read("hearth")
    span = rate // 100
    before, after = sound[-span:], sound[:span]
    # A break shows as a sharper bend than any near it, and a cut-off note as a drop in level.
    bends = np.abs(np.diff(np.concatenate([before, after]), 2))
    at_seam = [span - 2, span - 1]
    assert bends[at_seam].max() <= np.delete(bends, at_seam).max()
    assert 0.5 < after.std() / before.std() < 2


@pytest.mark.parametrize("name", ["coin", "door", "swing", "draw"])
def test_the_synthesiser_remakes_the_committed_file(name, tmp_path):
    write_effect(name, tmp_path)
    # Another processor may round a sample the other way.
    np.testing.assert_allclose(read(name, tmp_path)[0], read(name)[0], atol=1.5 / 32_768)


@pytest.mark.parametrize(("name", "pitch"), [("A4", 440), ("Bb2", 116.54), ("F#4", 369.99)])
def test_the_lute_is_in_tune(name, pitch):
    spectrum = np.abs(np.fft.rfft(Bench(22_050, "tuning").pluck(note(name)), 4 * 22_050))
    assert spectrum.argmax() / 4 == pytest.approx(pitch, rel=0.003)
