"""Wood grain, baked once into a texture that tiles."""

import numpy as np
from numpy.typing import NDArray

SIZE = 512


def _noise(seed: int, along: float, across: float) -> NDArray[np.float64]:
    """Smooth noise with about this many waves along and across the grain. Its FFT makes it tile."""
    waves = np.fft.fftfreq(SIZE, 1 / SIZE)
    keep = np.exp(-((waves[None, : SIZE // 2 + 1] / along) ** 2) - (waves[:, None] / across) ** 2)
    white = np.random.default_rng(seed).standard_normal((SIZE, SIZE))
    noise: NDArray[np.float64] = np.fft.irfft2(np.fft.rfft2(white) * keep)
    return noise / float(noise.std())


def grain() -> bytes:
    """One byte a pixel: 0 for pale wood and 255 for the darkest line. The grain runs along x."""
    across = np.arange(SIZE)[:, None] / SIZE
    years = (across * 22 + 1.15 * _noise(5, 1.3, 3.2) + 0.05 * _noise(2, 7, 30)) % 1
    # A year's wood darkens slowly, then turns pale at once with the spring.
    rings = years**3 * np.clip((1 - years) * 9, 0, 1)
    pores = np.clip(_noise(3, 14, 220) - 0.7, 0, 2)
    shade = 0.16 + 0.62 * rings + pores * (0.07 + 0.3 * rings)
    shade += 0.05 * _noise(4, 2, 120) + 0.05 * _noise(1, 1, 6)
    return (np.clip(shade, 0, 1) * 255).astype(np.uint8).tobytes()
