"""Holds no more memory than the game uses, and never stops the picture to look for it."""

import ctypes
import gc
import platform

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_NEVER = 2**31 - 1
_YOUNG_SWEEPS = 2  # to each of the middle generation, which after the usual 10 takes half a frame
_SWEEP_AFTER = 20  # lesser collections
GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def tune() -> None:
    """Before any thread starts."""
    gc.set_threshold(gc.get_threshold()[0], _YOUNG_SWEEPS, _NEVER)
    if GLIBC:
        GLIBC.mallopt(_M_ARENA_MAX, 1)  # or one thread cannot use what another frees
        GLIBC.mallopt(_M_MMAP_THRESHOLD, 128_000)  # a large surface goes back when it is freed
        GLIBC.mallopt(_M_TRIM_THRESHOLD, 2_000_000)


def sweep() -> None:
    """A full collection stops every thread for several frames, so it waits until nobody looks."""
    if gc.get_count()[2] > _SWEEP_AFTER:
        gc.collect()


def give_back() -> None:
    """The gaps that freed sprites leave."""
    if GLIBC:
        GLIBC.malloc_trim(0)
