"""How the C library hands out memory."""

import ctypes
import platform

_M_ARENA_MAX = -8


def share_heap() -> None:
    """Call this before any thread starts.

    glibc would give each its own heap, and what one frees, another could not use: 15 MB more.
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
