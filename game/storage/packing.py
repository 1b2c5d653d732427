"""Values as gzipped JSON, which carries a checksum of its own."""

import gzip
import zlib
from pathlib import Path
from typing import TypeVar

import msgspec

from game.storage.files import BadFileError

T = TypeVar("T")

GZIP = b"\x1f\x8b"  # how every packed file begins
_WITH_A_GZIP_HEADER = 16 + zlib.MAX_WBITS


def pack(value: object) -> bytes:
    return gzip.compress(msgspec.json.encode(value), mtime=0)


def inflate(data: bytes, path: Path, limit: int) -> bytes:
    """`path` only names the data in a refusal. No more than `limit` bytes are ever unpacked."""
    inflater = zlib.decompressobj(_WITH_A_GZIP_HEADER)
    try:
        text = inflater.decompress(data, limit + 1)
    except zlib.error as error:
        raise BadFileError(path, "is damaged: it cannot be unpacked") from error
    if len(text) > limit:
        raise BadFileError(path, f"is over the limit of {limit:,} bytes once unpacked")
    if not inflater.eof:
        raise BadFileError(path, "is damaged: it is cut short")
    return text


def parse(text: bytes | msgspec.Raw, path: Path, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(text, type=kind)
    except RecursionError as error:
        raise BadFileError(path, "is nested too deeply") from error
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise BadFileError(path, f"is damaged: {error}") from error
