"""A picture as it looks without one kind of cone, or without any colour.

The first three matrices are those for severity 1.0 in Machado, Oliveira and Fernandes, "A
Physiologically-based Model for Simulation of Color Vision Deficiency" (2009). Grey is luminance.
All act on linear light.
"""

import numpy as np
import pygame

LUMINANCE = (0.2126, 0.7152, 0.0722)
VISIONS = {
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
    "grey": (LUMINANCE,) * 3,
}

_LEVELS = np.linspace(0, 1, 256)
# The light that each level of sRGB gives.
LIGHT = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)
_THRESHOLDS = (LIGHT[:-1] + LIGHT[1:]) / 2


def seen(picture: pygame.Surface, vision: str) -> pygame.Surface:
    light = LIGHT[pygame.surfarray.array3d(picture)] @ np.transpose(VISIONS[vision])
    return pygame.surfarray.make_surface(np.searchsorted(_THRESHOLDS, light).astype(np.uint8))
