"""The tales, the endings and the chronicler's voice that ship with the game."""

from functools import cache
from pathlib import Path

from msgspec import Struct

from game.campaign.chronicle.voice import Voice
from game.campaign.story.book import Book, unknown
from game.campaign.story.endings import Ending, Paragraph
from game.campaign.story.tales import Tale
from game.storage.content import rivals
from game.storage.files import ASSETS, BadFileError, read_toml
from game.storage.realm import load_realm


class _Tales(Struct, forbid_unknown_fields=True):
    tales: tuple[Tale, ...]


class _Endings(Struct, forbid_unknown_fields=True):
    endings: tuple[Ending, ...]
    epilogue: tuple[Paragraph, ...] = ()


@cache
def load_voice() -> Voice:
    return read_toml(ASSETS / "content" / "chronicle.toml", Voice)


@cache
def load_book(folder: Path = ASSETS / "content") -> Book:
    files = {path: read_toml(path, _Tales).tales for path in sorted(folder.glob("tales/*.toml"))}
    close = read_toml(last := folder / "endings.toml", _Endings)
    book = Book(sum(files.values(), ()), close.endings, close.epilogue)
    known = book.vocabulary(place.key for place in load_realm().places)
    names = {rival.knight.name for rival in rivals()}
    for path, tales in files.items():
        for tale in tales:
            if fault := next(book.faults(tale, known, names), None):
                raise BadFileError(path, f"{tale.id}: {fault}")
    conditions = [each.when for each in book.endings] + [each.when for each in book.epilogue]
    if fault := next(unknown(sum(conditions, ()), known), None):
        raise BadFileError(last, fault)
    if not book.endings or book.endings[-1].when:
        raise BadFileError(last, "the last ending must have no conditions, so that one always fits")
    return book
