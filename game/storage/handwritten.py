"""TOML as people type it: in any letter case and spacing, with a plain word for each mistake."""

import re
import tomllib
from collections.abc import Callable, Collection, Iterable
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast
from unicodedata import normalize

from msgspec import inspect as kinds

from game.storage.files import printable
from game.storage.markup import SettingError, blaming

T = TypeVar("T")
Place = tuple[str, ...]

LARGEST = 200_000
DEEPEST = 24
GREATEST = 1_000_000
_MOST_DOTS = 50  # in a line. The parser's time and memory grow as the square of a key's parts
_TOO_LONG = "has a number that is far too long"
_SWITCHES = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
# The font has none of these scripts and symbols.
_UNPRINTED = re.compile("[\u0530-\u1cff\u2300-\u259f\u25cb-\ufaff\ufb07-\U0010ffff]")
_COMPARISON = re.compile(r" ?([<>!]=?|==?) ?")

_kind_of: Callable[[type], kinds.Type] = cache(kinds.type_info)


class _MistakeError(SettingError):
    def __init__(self, place: Place, words: str) -> None:
        super().__init__(f"{', '.join(place)}: {words}" if place else words)


def handwritten(path: Path, text: str, kind: type[T]) -> T:
    """`path` only names it in a refusal."""
    with blaming(path):
        return understood(path, _parsed(text), kind)


def understood(path: Path, data: object, kind: type[T]) -> T:
    """For what has been parsed from any format."""
    with blaming(path):
        return cast(T, _read(data, _kind_of(kind), ()))


def _parsed(text: str) -> dict[str, Any]:
    lines = re.split(r"\r\n|\r|\n", text.replace("\xa0", " "))  # as pasted from a web page
    for number, line in enumerate(lines, 1):
        if len(re.findall(r"\.+", line)) > _MOST_DOTS:
            raise _MistakeError((f"line {number}",), f"is over the limit of {_MOST_DOTS} dots")
    try:
        return tomllib.loads("\n".join([*lines, ""]))
    except RecursionError as error:
        raise _MistakeError((), "is nested too deeply") from error
    except ValueError as error:
        found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", str(error), re.DOTALL)
        if not found:
            ended = isinstance(error, tomllib.TOMLDecodeError)
            cause = "ends too soon: a quote or bracket is not closed" if ended else _TOO_LONG
            raise _MistakeError((), cause) from error
        line = lines[int(found[2]) - 1].partition(" #")[0].strip()
        raise _MistakeError((f"line {found[2]}", line[:60]), _advice(found[1], line)) from error


def _advice(fault: str, line: str) -> str:
    if re.search(r"[=\[,]\s*[“”\u2018’„«]", line):
        return 'begin and end words with straight quotes, as in "words"'
    if fault == "Invalid value":
        return 'put words in "quotes", and write true and false in small letters'
    if fault.startswith("Cannot overwrite"):
        return "this is given twice: is a heading such as [[knights]] missing above it?"
    if fault.startswith("Illegal character '\\n'"):
        return 'a quote is not closed: text of several lines goes between """ and """'
    return fault[0].lower() + fault[1:]


def _read(data: Any, kind: kinds.Type, place: Place) -> Any:
    if len(place) > DEEPEST:
        raise _MistakeError(place[:2], f"is nested over the limit of {DEEPEST} deep")
    match kind:
        case kinds.UnionType(types=types):
            forms = [each for each in types if not isinstance(each, kinds.NoneType)]
            alike = (f for f in forms if isinstance(f, kinds.StructType) == isinstance(data, dict))
            return _read(data, next(alike, forms[0]), place)
        case kinds.StructType():
            return _table(data, kind, place)
        case kinds.VarTupleType():
            return _row(data if isinstance(data, list) else [data], kind, place)
        case kinds.DictType(value_type=each) if isinstance(data, dict):
            return {key: _read(value, each, (*place, key[:40])) for key, value in data.items()}
        case kinds.FrozenSetType() | kinds.DictType():
            raise _MistakeError(place, "is not as the game wrote it: take it out")
    if isinstance(data, dict | list):
        raise _MistakeError(place, "takes one value, with no brackets round it")
    if isinstance(data, int) and data.bit_length() > 64:
        raise _MistakeError(place, _TOO_LONG)
    match kind:
        case kinds.EnumType(cls=words):
            return _word(data, {folded(word.value): word for word in words}, place)
        case kinds.LiteralType(values=values):
            return _word(data, {folded(value): value for value in values}, place)
        case kinds.BoolType():
            return _word(data, _SWITCHES, place, ("true", "false"))
        case kinds.IntType() | kinds.FloatType():
            return _number(data, kind, place)
    assert isinstance(kind, kinds.StrType)
    return _text(data, kind, place)


def _table(data: Any, kind: kinds.StructType, place: Place) -> Any:
    fields = {field.name: field for field in kind.fields}
    if not isinstance(data, dict):
        raise _MistakeError(place, f"must be a table, as in {{ {kind.fields[0].name} = … }}")
    values = {}
    for key, value in data.items():
        field = _word(key, fields, place)
        if field.name in values:
            raise _MistakeError(place, f"{field.name} is given twice")
        values[field.name] = _read(value, field.type, (*place, field.name))
    for name in (name for name, field in fields.items() if field.required and name not in values):
        raise _MistakeError(place, f"{name} is missing")
    try:
        return kind.cls(**values)
    except ValueError as error:
        raise _MistakeError(place, str(error)) from error


def _row(data: list[Any], kind: kinds.VarTupleType, place: Place) -> tuple[Any, ...]:
    least, most = kind.min_length or 0, kind.max_length or LARGEST
    if not least <= len(data) <= most:
        raise _MistakeError(place, f"needs {least} to {most}, and has {len(data)}")
    *outer, name = place
    items = []
    for number, item in enumerate(data, 1):
        title = item.get("name", item.get("id")) if isinstance(item, dict) else None
        label = f'"{title[:40]}"' if isinstance(title, str) else number
        inner = (*outer, f"{name.removesuffix('s')} {label}") if name.endswith("s") else place
        items.append(_read(item, kind.item_type, inner))
    return tuple(items)


def _word(data: Any, words: dict[str, T], place: Place, listed: Collection[str] = ()) -> T:
    if (word := folded(data)) in words:
        return words[word]
    listed = listed or words
    near = get_close_matches(word[:40], words, 1, 0.75)
    advice = f"did you mean {near[0]}?" if near else f"use {_either(listed)}"
    raise _MistakeError(place, f'"{str(data)[:40]}" is not known here: {advice}')


def _either(words: Iterable[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} or {last}" if others else last


def folded(word: object) -> str:
    return "_".join(normalize("NFKC", str(word)).lower().replace("-", " ").split())


def _number(data: Any, kind: kinds.IntType | kinds.FloatType, place: Place) -> float:
    least = -GREATEST if kind.ge is None else kind.ge
    most = GREATEST if kind.le is None else kind.le
    whole = isinstance(kind, kinds.IntType)
    try:
        number = float(str(data).replace("−", "-"))
        if least <= number <= most and (number.is_integer() or not whole):
            return int(number) if whole else number
    except ValueError:
        pass
    raise _MistakeError(place, f"make it a {'whole ' * whole}number from {least:,} to {most:,}")


def _text(data: Any, kind: kinds.StrType, place: Place) -> str:
    if not isinstance(data, str):
        raise _MistakeError(place, 'put it in "quotes"')
    text = " ".join(normalize("NFC", data).split())
    if foreign := _UNPRINTED.search(text):
        raise _MistakeError(place, f"{foreign[0]} cannot be printed: use Latin, Greek or Cyrillic")
    if text != printable(text):
        raise _MistakeError(place, "has a hidden character in it: type it afresh")
    least, most = kind.min_length or 1, kind.max_length or 200
    if not least <= len(text) <= most:
        raise _MistakeError(place, f"has {len(text):,} letters: make that {least} to {most}")
    if place[-1] == "when":
        return _COMPARISON.sub(r" \1 ", text.lower()).replace(" = ", " == ")
    if kind.pattern and not re.search(kind.pattern, text := text.lower()):
        raise _MistakeError(place, f'"{text}" must be one word, of a to z, digits, - and _')
    return text
