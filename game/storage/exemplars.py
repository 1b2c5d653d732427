"""Checkpoints are much alike, so each is packed as its differences from an exemplar.

An exemplar is kept twice and is itself whole, so that no one damaged file closes any other.
"""

import os
import re
from collections.abc import Callable
from pathlib import Path

import zstandard

from game.storage.files import BadFileError

_SEAL = re.compile(b"[0-9a-f]{16}")
_LEVEL = 9
_DRIFT = 0.5  # of its whole size: a text that differs by more becomes the next exemplar


class Copyist:
    def __init__(self, keep: Callable[[str, bytes], None]) -> None:
        """`keep` writes an exemplar under its seal, before anything is copied from it."""
        self._keep = keep
        self._seal, self._exemplar = "", b""

    def copy(self, text: bytes) -> bytes:
        whole, differences = pack(text), pack(text, self._exemplar)
        if len(differences) > _DRIFT * len(whole):
            seal = os.urandom(8).hex()
            self._keep(seal, whole)
            self._seal, self._exemplar, differences = seal, text, pack(text, text)
        return self._seal.encode() + differences


def exemplar_of(data: bytes) -> str:
    """Its seal, or nothing if the data is whole."""
    return found[0].decode() if (found := _SEAL.match(data)) else ""


def pack(text: bytes, exemplar: bytes = b"") -> bytes:
    packer = zstandard.ZstdCompressor(_LEVEL, _dictionary(exemplar), write_checksum=True)
    return packer.compress(text)


def inflate(data: bytes, path: Path, limit: int, exemplar: bytes = b"") -> bytes:
    """`path` only names the data in a refusal. No more than `limit` bytes are ever unpacked."""
    frame = data[len(exemplar_of(data)) :]
    try:
        if zstandard.frame_content_size(frame) > limit:
            raise BadFileError(path, f"is over the limit of {limit:,} bytes once unpacked")
        unpacker = zstandard.ZstdDecompressor(_dictionary(exemplar))
        return unpacker.decompress(frame, allow_extra_data=False)
    except zstandard.ZstdError as error:
        raise BadFileError(path, "is damaged: it cannot be unpacked") from error


def _dictionary(exemplar: bytes) -> zstandard.ZstdCompressionDict:
    return zstandard.ZstdCompressionDict(exemplar, zstandard.DICT_TYPE_RAWCONTENT)
