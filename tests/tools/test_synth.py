import wave

import pytest

pytest.importorskip("pyloudnorm", reason="needs pyloudnorm, whose SciPy cannot load under Wine 8")

import numpy as np
import pyloudnorm
import soundfile

from game.paths import ASSETS
from game.tools.synth import write_effect
from game.tools.synth.band import dulcimer, lute, recorder, viol
from game.tools.synth.effects import EFFECTS, loudness_for
from game.tools.synth.mastering import MUSIC_LUFS, loudness
from game.tools.synth.materials import Synth, note
from game.tools.synth.music import AIR, ALMAIN, DIRGE, PIECES

SOUNDS = ASSETS / "sounds"
CODEC_NOISE = 10 ** (-60 / 20)


def read(name, folder=SOUNDS):
    with wave.open(str(folder / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2")
        return samples / 32_768, file.getframerate()


def test_the_folder_holds_every_sound_and_stays_small():
    files = list(SOUNDS.glob("*.wav"))
    assert {file.stem for file in files} == {*EFFECTS}
    assert sum(file.stat().st_size for file in files) < 4_500_000


@pytest.mark.parametrize("name", EFFECTS)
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


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_is_unclipped_and_as_loud_as_the_others_all_through(name):
    sound, rate = soundfile.read(ASSETS / "music" / f"{name}.ogg")
    meter = pyloudnorm.Meter(rate)
    assert np.abs(sound).max() < 0.85
    assert meter.integrated_loudness(sound) == pytest.approx(MUSIC_LUFS, abs=0.5)
    for passage in np.array_split(sound, 8):
        assert meter.integrated_loudness(passage) == pytest.approx(MUSIC_LUFS, abs=3)


@pytest.mark.parametrize(("score", "beats"), [(AIR, 6), (ALMAIN, 8), (DIRGE, 4)])
def test_every_bar_is_full(score, beats):
    assert {len(line.split()) for bar in score for line in bar} == {beats}


@pytest.mark.parametrize("name", PIECES)
def test_a_loop_has_no_seam(name):
    sound, rate = soundfile.read(ASSETS / "music" / f"{name}.ogg")
    span = rate // 100
    before, after = sound[-span:], sound[:span]
    # A break shows as a sharper bend than any near it, and a cut-off note as a drop in level.
    bends = np.abs(np.diff(np.concatenate([before, after]), 2))
    at_seam = [span - 2, span - 1]
    assert bends[at_seam].max() <= np.delete(bends, at_seam).max() + CODEC_NOISE
    assert 0.5 < after.std() / before.std() < 2


@pytest.mark.parametrize("name", ["coin", "door", "swing", "draw"])
def test_the_synthesiser_remakes_the_committed_file(name, tmp_path):
    write_effect(name, tmp_path)
    # Another processor may round a sample the other way.
    np.testing.assert_allclose(read(name, tmp_path)[0], read(name)[0], atol=1.5 / 32_768)


@pytest.mark.parametrize(("name", "pitch"), [("A4", 440), ("Bb2", 116.54), ("F#4", 369.99)])
@pytest.mark.parametrize("instrument", [lute, dulcimer, recorder, viol])
def test_the_band_is_in_tune(instrument, name, pitch):
    sound = instrument(Synth(22_050, "tuning"), note(name), 1)
    spectrum = np.abs(np.fft.rfft(sound, 4 * 22_050))
    assert spectrum.argmax() / 4 == pytest.approx(pitch, rel=0.003)
