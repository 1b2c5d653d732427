"""Asks glibc, where that is the C library, to hold no more memory than the game uses."""

import ctypes
import platform

_M_ARENA_MAX = -8
_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def share() -> None:
    """Before any thread starts, or each has its own heap and cannot use what another frees."""
    if _glibc:
        _glibc.mallopt(_M_ARENA_MAX, 1)


def give_back() -> None:
    """The gaps that freed sprites leave."""
    if _glibc:
        _glibc.malloc_trim(0)
