"""Things to strike, pluck, scrape and swing. Pitches are in Hz and lengths in seconds."""

from collections.abc import Callable, Sequence

import numpy as np

from game.tools.synth.signals import Signals, Sound, contour, unit

# Each mode of a body: its pitch, gain and ringing time, relative to the first.
Body = tuple[tuple[float, float, float], ...]
WOOD: Body = ((1, 1, 1), (1.58, 0.7, 0.8), (2.57, 0.6, 0.55), (4.1, 0.4, 0.4), (6.3, 0.25, 0.3))
BONE: Body = ((1, 1, 1), (1.41, 0.8, 0.9), (1.93, 0.7, 0.6), (2.74, 0.5, 0.5), (3.6, 0.3, 0.3))
STONE: Body = ((1, 1, 1), (1.27, 0.9, 0.7), (1.83, 0.8, 0.6), (2.9, 0.6, 0.4), (4.7, 0.5, 0.3))
GLASS: Body = ((1, 1, 1), (1.004, 0.4, 0.9), (2.32, 0.4, 0.6), (4.25, 0.2, 0.35), (6.63, 0.1, 0.2))
METAL: Body = (
    (1, 0.8, 1), (1.007, 0.5, 1), (1.73, 1, 0.8), (2.33, 0.7, 0.7), (2.35, 0.4, 0.6),
    (3.91, 0.5, 0.45), (4.11, 0.4, 0.4), (6.3, 0.3, 0.25),
)  # fmt: skip
BELL: Body = (
    (0.5, 0.5, 1), (1, 0.8, 0.8), (1.003, 0.4, 0.8), (1.19, 0.6, 0.6), (1.5, 0.25, 0.5),
    (2, 1, 0.5), (2.51, 0.3, 0.3), (3.01, 0.4, 0.25), (4.17, 0.25, 0.15), (5.43, 0.15, 0.1),
)  # fmt: skip
LUTE_BELLY = ((118, 1, 0.09), (205, 0.9, 0.07), (390, 0.7, 0.05), (560, 0.5, 0.04))


def note(name: str) -> float:
    """The pitch of a note such as A4 or F#3."""
    semitone = "C.D.EF.G.A.B".index(name[0]) + name.count("#") - name.count("b")
    return float(440 * 2 ** (int(name[-1]) - 4 + (semitone - 9) / 12))


class Synth(Signals):
    """Makes the sounds of materials. Everything that it gives has a peak of 1."""

    def strike(self, body: Body, pitch: float, ring: float, grit: float = 0.5) -> Sound:
        """A body's modes, and the noise of the contact that sets them going."""
        tone = self.modes(((pitch * p, gain, ring * r) for p, gain, r in body), attack=0.0002)
        contact = self.burst(min(ring / 2, 0.03), pitch, min(pitch * 9, 12_000))
        return unit(self.mix((0, 1, unit(tone)), (0, grit, contact)))

    def burst(self, seconds: float, low: float, high: float, attack: float = 0.0004) -> Sound:
        return unit(self.noise(seconds, low, high) * self.decay(seconds, attack))

    def thump(self, pitch: float, seconds: float) -> Sound:
        """A soft, heavy blow: a skin whose pitch sags as it settles."""
        sag = pitch * (1 + 0.8 * np.exp(-self.clock(seconds) / 0.02))
        turn = 2 * np.pi * np.cumsum(sag) / self.rate
        skin = np.sin(turn) + 0.5 * np.sin(1.59 * turn) + 0.3 * np.sin(2.3 * turn)
        slap = self.burst(seconds * 0.6, pitch, pitch * 8)
        return unit(self.mix((0, 1, unit(skin * self.decay(seconds, 0.001))), (0, 0.7, slap)))

    def pluck(self, pitch: float, ring: float = 1.6) -> Sound:
        """A lute course: two gut strings, barely out of tune, over a wooden belly."""
        finger = self.rng.uniform(0.14, 0.19)  # how far along the string
        strings = self.modes(
            (
                (
                    pitch * tuning * n * (1 + 4e-5 * n * n),
                    share * float(np.sin(np.pi * n * finger)) / n**1.25,
                    ring / (1 + (pitch * n / 1500) ** 1.4 + 0.06 * (n - 1)),
                )
                for tuning, share in ((1, 1), (1.0017, 0.55))
                for n in range(1, 22)
            ),
            attack=0.0012,
        )
        belly = unit(self.modes(LUTE_BELLY, attack=0.001))
        nail = self.burst(0.02, 1200, 4500)
        return unit(self.mix((0, 1, unit(strings)), (0, 0.16, belly), (0, 0.06, nail)))

    def strum(self, notes: str, gap: float, ring: float = 1.6) -> Sound:
        return self.run(notes, gap, lambda pitch: self.pluck(pitch, ring))

    def chimes(self, notes: str, gap: float, ring: float) -> Sound:
        return self.run(notes, gap, lambda pitch: self.strike(GLASS, pitch, ring, grit=0.1))

    def run(self, notes: str, gap: float, play: Callable[[float], Sound]) -> Sound:
        played = ((i * gap, 1, play(note(name))) for i, name in enumerate(notes.split()))
        return unit(self.mix(*played))

    def whoosh(self, seconds: float, pitches: Sequence[float], crest: float = 0.5) -> Sound:
        """Moving air, whose colour follows `pitches` and which is loudest at `crest` (0 to 1)."""
        length = len(self.clock(seconds))
        octave = contour(length, np.log2(pitches).tolist())
        air = np.zeros(length)
        for centre in np.arange(octave.min() - 1, octave.max() + 1, 1 / 3):
            nearness = np.exp(-(((octave - centre) / 0.55) ** 2))
            air += nearness * self.noise(seconds, 2 ** (centre - 0.2), 2 ** (centre + 0.2))
        swell = np.interp(np.linspace(0, 1, length), (0, crest, 1), (0, 1, 0))
        return unit(air * swell**2)

    def rustle(self, seconds: float, low: float, high: float, speed: float) -> Sound:
        """Paper, cloth or gravel sliding."""
        grain = self.noise(seconds, low, high) * self.flutter(seconds, speed) ** 3
        return unit(grain * np.hanning(len(grain)))

    def scatter(
        self, body: Body, count: int, seconds: float, pitches: tuple[float, float], ring: float
    ) -> Sound:
        """Small pieces landing, thickest and loudest at first."""
        moments = np.linspace(0, 1, count) * self.rng.uniform(0.8, 1, count)
        pieces = (
            (
                seconds * moment**1.6,
                (1 - 0.85 * moment) * self.rng.uniform(0.5, 1),
                self.strike(body, self.rng.uniform(*pitches), ring),
            )
            for moment in moments
        )
        return unit(self.mix(*pieces))

    def rasp(self, seconds: float, speeds: Sequence[float], cavity: Sound) -> Sound:
        """Uneven pulses, `speeds` a second, through a cavity: a hinge or a throat."""
        speed = contour(len(self.clock(seconds)), speeds) * (0.8 + 0.4 * self.flutter(seconds, 35))
        pulses = np.diff(np.floor(np.cumsum(speed) / self.rate), prepend=0)
        force = np.sqrt(np.hanning(len(pulses))) * self.flutter(seconds, 28)
        return unit(self.convolve(pulses * force, cavity))

    def creak(self, seconds: float, speeds: Sequence[float], pitch: float) -> Sound:
        return self.rasp(seconds, speeds, self.strike(WOOD, pitch, 0.04, grit=0.2))

    def growl(self, seconds: float, speeds: Sequence[float]) -> Sound:
        throat = self.modes(((310, 1, 0.03), (690, 0.8, 0.02), (2100, 0.3, 0.012)), attack=0.0002)
        breath = self.rustle(seconds, 300, 2400, 40)
        return unit(self.mix((0, 1, self.rasp(seconds, speeds, throat)), (0, 0.3, breath)))

    def bubbles(self, count: int, seconds: float, pitches: tuple[float, float]) -> Sound:
        """Each bubble rises in pitch as it nears the surface."""
        time = self.clock(0.09)
        turn = 2 * np.pi * time * (1 + 9 * time)
        popped = (
            (
                seconds * (i + self.rng.uniform(0, 0.8)) / count,
                self.rng.uniform(0.4, 1),
                np.sin(self.rng.uniform(*pitches) * turn) * self.decay(0.09, 0.002),
            )
            for i in range(count)
        )
        return unit(self.mix(*popped))

    def rumble(self, seconds: float, high: float, attack: float) -> Sound:
        roll = self.noise(seconds, 45, high) * self.flutter(seconds, 7) ** 2
        return unit(roll * self.decay(seconds, attack) ** 0.6)
