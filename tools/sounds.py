"""Synthesises every sound: `python -m tools.sounds`."""

import wave

import numpy as np
from numpy.typing import NDArray

from game.base.folders import ASSETS

Wave = NDArray[np.float64]

RATE = 22050
_dice = np.random.default_rng(0)


def times(seconds: float) -> Wave:
    return np.arange(int(seconds * RATE)) / RATE


def struck(sound: Wave) -> Wave:
    """A quick rise and a long fall to silence, so that neither end clicks."""
    along = np.linspace(0, 1, len(sound))
    return sound * np.minimum(np.arange(len(sound)) / (0.004 * RATE), 1) * (1 - along) ** 2.5


def note(pitch: float, seconds: float, slide: float = 0) -> Wave:
    t = times(seconds)
    phase = 2 * np.pi * pitch * (t + slide * t**2 / (2 * seconds))
    return struck(np.sin(phase) + 0.25 * np.sin(2 * phase) + 0.08 * np.sin(3 * phase))


def noise(seconds: float, below: float) -> Wave:
    """Filtered as a whole, so that it loops without a seam."""
    count = len(times(seconds))
    spectrum = np.fft.rfft(_dice.normal(size=count)) / (1 + (np.fft.rfftfreq(count, 1 / RATE) / below) ** 2)
    sound = np.fft.irfft(spectrum, count)
    return sound / np.abs(sound).max()


def mixed(*parts: tuple[float, Wave]) -> Wave:
    """Each part starts at its own second."""
    sound = np.zeros(max(int(start * RATE) + len(part) for start, part in parts))
    for start, part in parts:
        sound[int(start * RATE) :][: len(part)] += part
    return sound


def tune(gap: float, seconds: float, *pitches: float) -> Wave:
    return mixed(*((index * gap, note(pitch, seconds)) for index, pitch in enumerate(pitches)))


def day() -> Wave:
    calls = ((0.8, 2600, 3), (3.4, 3300, 2), (4.3, 2200, 1), (7.1, 2900, 4), (10.2, 2400, 2))
    chirps = [
        (start + 0.14 * count, 0.4 * note(pitch * _dice.uniform(0.95, 1.1), 0.11, _dice.uniform(-0.3, 0.4)))
        for start, pitch, counts in calls
        for count in range(counts)
    ]
    return mixed((0, noise(12, 300) * (0.5 + 0.2 * np.sin(times(12) * np.pi / 3))), *chirps)


def night() -> Wave:
    chirps = [
        (0.3 + 0.9 * bar + 0.06 * beat, 0.25 * note(4100, 0.05)) for bar in range(6) for beat in range(3)
    ]
    return mixed((0, 0.5 * noise(7, 160)), *chirps)


def fire() -> Wave:
    cracks = [(_dice.uniform(0, 2.9), struck(noise(0.02, 4000)) * _dice.uniform(0.3, 1)) for _ in range(30)]
    return mixed((0, 0.5 * noise(3, 220)), *cracks)


def sounds() -> dict[str, tuple[Wave, float]]:
    """Each with its peak, from 0 to 1."""
    return {
        "step": (struck(noise(0.07, 1100)), 0.1),
        "step-indoors": (mixed((0, note(130, 0.06, -0.3)), (0, 0.5 * struck(noise(0.04, 700)))), 0.12),
        "door": (mixed((0, struck(noise(0.03, 2500))), (0.06, note(105, 0.16, -0.3))), 0.25),
        "knock": (mixed(*((0.16 * count, note(170, 0.07, -0.4)) for count in range(3))), 0.35),
        "alarm": (tune(0.13, 0.2, 880, 698, 880, 698), 0.25),
        "click": (note(740, 0.04, -0.2), 0.14),
        "open": (tune(0.05, 0.12, 523, 784), 0.16),
        "chime": (tune(0.11, 0.6, 784, 1175), 0.2),
        "win": (tune(0.13, 0.8, 523, 659, 784, 1047, 784, 1047, 1319), 0.3),
        "refuse": (tune(0.1, 0.16, 220, 165), 0.22),
        "day": (day(), 0.1),
        "night": (night(), 0.07),
        "fire": (fire(), 0.25),
        **{
            f"voice-{index}": (tune(0.075, 0.07, pitch, pitch * 1.12, pitch * 0.94, pitch * 1.19), 0.11)
            for index, pitch in enumerate((196, 247, 294, 349, 415))
        },
    }


def main() -> None:
    for name, (sound, peak) in sounds().items():
        with wave.open(str(ASSETS / "sounds" / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((sound / np.abs(sound).max() * peak * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
