"""Learning how noisily workers perceive scores."""

import numpy as np

from algorithms.answers import Floats

PROBE = 1.2
"""Slopes are measured between the noise divided and multiplied by this."""

USUAL_NOISE = 0.6
_PRIOR_SPREAD = 1.0
_LONGEST_STEP = 0.5
_PACE = 0.6
_NOISE_RANGE = (0.02, 5.0)


def improved_noise(noise: float, slopes: Floats) -> float:
    """One step of Fisher scoring on log noise, under a log-normal prior.

    `slopes` holds the derivative by log noise of each observation's log chance, as predicted from
    all the other observations.
    """
    gradient = slopes.sum() - np.log(noise / USUAL_NOISE) / _PRIOR_SPREAD**2
    step = _PACE * gradient / (slopes @ slopes + _PRIOR_SPREAD**-2)
    return float(
        np.clip(noise * np.exp(np.clip(step, -_LONGEST_STEP, _LONGEST_STEP)), *_NOISE_RANGE)
    )
