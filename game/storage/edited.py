"""JSON as people edit it, and as Windows editors save it."""

import codecs
import json
import re
from pathlib import Path
from typing import Any

from game.storage.files import BadFileError, as_text, read_bytes

_STRING = r'"(?:[^"\\\n]|\\.)*"?'  # left open, it is still passed over in one go
_ASIDES = re.compile(
    rf"{_STRING}|(?://|#)[^\n]*|/\*(?s:.*?)(?:\*/|\Z)|\xa0|\b(?i:true|false|null)\b"
)
_LAST_COMMAS = re.compile(rf"{_STRING}|,(?=\s*[}}\]])")
_ADVICE = {
    "Expecting property name": 'put each name in straight "quotes"',
    "Expecting value": 'put words in straight "quotes", and numbers with no sign after them',
    "Expecting ',' delimiter": "a comma or a closing bracket is missing just before, or here",
    "Expecting ':' delimiter": "a colon must follow each name",
    "Invalid control character": "a quote is not closed",
    "Extra data": "nothing may follow the last closing bracket",
}


def read_edited(path: Path, limit: int) -> dict[str, Any]:
    """Comments, last commas and the case of true and false are forgiven."""
    text = re.sub(r"\r\n?", "\n", _text(path, limit))
    text = _LAST_COMMAS.sub(_without_comma, _ASIDES.sub(_plain, text))
    if not text.strip():  # as a full disk may leave it, so the loss must be told
        raise BadFileError(path, "is empty")
    try:
        data = json.loads(text, object_pairs_hook=_table)
    except RecursionError as error:
        raise BadFileError(path, "is nested too deeply") from error
    except json.JSONDecodeError as error:
        advice = next((v for k, v in _ADVICE.items() if error.msg.startswith(k)), error.msg)
        advice = "it ends too soon" if error.pos >= len(text.rstrip()) else advice
        raise BadFileError(path, f"line {error.lineno}: {advice}") from error
    except ValueError as error:
        raise BadFileError(path, str(error)[:80]) from error
    if not isinstance(data, dict):
        raise BadFileError(path, "must begin with { and end with }")
    return data


def _text(path: Path, limit: int) -> str:
    data = read_bytes(path, limit)
    if not data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return as_text(data, path)
    try:
        return data.decode("utf-16")  # what Notepad calls Unicode, and PowerShell writes
    except UnicodeDecodeError as error:
        raise BadFileError(path, "is not whole UTF-16 text: save it as UTF-8") from error


def _plain(found: re.Match[str]) -> str:
    token = found[0]
    if token.startswith('"'):
        return token
    return token.lower() if token.isalpha() else " " + "\n" * token.count("\n")


def _without_comma(found: re.Match[str]) -> str:
    return "" if found[0] == "," else found[0]


def _table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A null asks for the default."""
    table: dict[str, Any] = {}
    for name, value in pairs:
        if name in table and table[name] != value:
            raise ValueError(f'"{name[:40]}" is given twice')
        table[name] = value
    return {name: value for name, value in table.items() if value is not None}
