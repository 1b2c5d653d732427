import numpy as np
import soundfile

from tools.sounds import dsp
from tools.sounds.__main__ import SHIPPED
from tools.sounds.master import loudness


def heard(stem):
    return soundfile.read(SHIPPED / f"{stem}.ogg")[0]


def centre(sound):
    power = np.abs(np.fft.rfft(sound)) ** 2
    return np.average(np.fft.rfftfreq(len(sound), 1 / dsp.RATE), weights=power)


def test_the_wind_loops_without_a_click_or_a_dip():
    wind = heard("wind")
    assert abs(wind[0] - wind[-1]) < 4 * np.diff(wind).std()
    parts = np.array_split(np.roll(wind, len(wind) // 2), 11)
    levels = 20 * np.log10([part.std() for part in parts])
    assert np.abs(levels - levels.mean()).max() < 2


def test_a_wingbeat_answers_the_press_at_once_and_carries_over_the_wind():
    for beat in (heard("wingbeat-1"), heard("wingbeat-2")):
        assert np.abs(beat[: dsp.frames(0.003)]).max() > 0.15 * np.abs(beat).max()
        assert loudness(beat) > loudness(heard("wind")) + 4


def test_a_dive_rises_in_pitch_and_a_shriek_is_higher_than_a_roar():
    early, _, late = np.array_split(heard("dive"), 3)
    assert centre(late) > 1.4 * centre(early)
    assert centre(heard("dragon-shriek")) > 1.3 * centre(heard("dragon-roar"))
