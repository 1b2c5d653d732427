"""A save as JSON with a version and a checksum, so that no damage to it is ever played."""

import zlib
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Raw, Struct

from game.storage.files import BadFileError, NewerFileError
from game.storage.packing import parse

T = TypeVar("T")


class _Label(Struct):
    version: int = 1


class _Envelope(_Label, kw_only=True, forbid_unknown_fields=True):
    crc32: int
    snapshot: Raw


def enclose(value: object, version: int) -> bytes:
    body = msgspec.json.encode(value)
    envelope = _Envelope(version=version, crc32=zlib.crc32(body), snapshot=Raw(body))
    return msgspec.json.encode(envelope)


def opened(data: bytes, path: Path, kind: type[T], version: int) -> T:
    """`path` only names the data in a refusal."""
    if data.startswith((BOM_UTF16_BE, BOM_UTF16_LE)):
        raise BadFileError(path, "is not UTF-8 text: save it as UTF-8")
    data = data.removeprefix(BOM_UTF8)
    if parse(data, path, _Label).version > version:
        raise NewerFileError(path)
    envelope = parse(data, path, _Envelope)
    # Spacing is left out of the sum, so that a save outlives an editor's tidying.
    body = envelope.snapshot
    if envelope.crc32 != zlib.crc32(body) and envelope.crc32 != zlib.crc32(_unspaced(body)):
        raise BadFileError(path, "is damaged: its contents do not match their checksum")
    return parse(body, path, kind)


def _unspaced(text: Raw) -> bytes:
    return msgspec.json.format(bytes(text), indent=-1)
