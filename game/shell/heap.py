"""Asks glibc, where that is the C library, to hold no more memory than the game uses."""

import ctypes
import platform

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def tune() -> None:
    """Before any thread starts."""
    if _glibc:
        _glibc.mallopt(_M_ARENA_MAX, 1)  # or one thread cannot use what another frees
        _glibc.mallopt(_M_MMAP_THRESHOLD, 128_000)  # a large surface goes back when it is freed
        _glibc.mallopt(_M_TRIM_THRESHOLD, 2_000_000)


def give_back() -> None:
    """The gaps that freed sprites leave."""
    if _glibc:
        _glibc.malloc_trim(0)
