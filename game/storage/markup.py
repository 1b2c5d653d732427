"""XML files, and values in them, with a plain message for whatever is wrong."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.storage.files import BadFileError, read_bytes
from game.storage.layers import Tint

LARGEST_XML = 2_000_000
FARTHEST = 100_000
LONGEST_VALUE = 100  # letters of a number or a paint, which may be read thousands of times


class SettingError(ValueError):
    """Something that the author must change. `blaming` adds the file and the place."""


@contextmanager
def blaming(path: Path, place: str = "") -> Iterator[None]:
    try:
        yield
    except SettingError as error:
        raise BadFileError(path, f"{place}: {error}" if place else str(error)) from error


class Allowance:
    """A limit on the sum of something over a whole map."""

    def __init__(self, most: int, unit: str, advice: str = "") -> None:
        self._left: float = most
        self._refusal = f"the map is over the limit of {most:,} {unit}" + (advice and f": {advice}")

    def spend(self, amount: float = 1) -> None:
        self._left -= amount
        if self._left < 0:
            raise SettingError(self._refusal)


def parse_xml(path: Path, data: bytes, tag: str) -> Element:
    if data.removeprefix(BOM_UTF8).lstrip().startswith(b"{"):
        raise BadFileError(
            path, f"is JSON: choose Save As in Tiled, and the XML kind of {tag} file"
        )
    if b"<!ENTITY" in data.replace(b"\0", b""):  # a few of them can unfold to gigabytes
        raise BadFileError(path, f"declares an XML entity: save it as a plain {tag} file")
    try:
        root = ElementTree.fromstring(data.lstrip())
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise BadFileError(
            path, f"is not XML ({error}): mend it there, or save it again"
        ) from error
    if bare_tag(root) != tag:
        raise BadFileError(path, f"holds <{bare_tag(root)}> where <{tag}> should be")
    return root


def read_xml(path: Path, tag: str) -> Element:
    return parse_xml(path, read_bytes(path, LARGEST_XML), tag)


def bare_tag(node: Element) -> str:
    return node.tag.rpartition("}")[2]


def number(
    node: Element, name: str, default: float = 0, low: float = -FARTHEST, high: float = FARTHEST
) -> float:
    text = node.get(name, default)
    try:
        if len(str(text)) <= LONGEST_VALUE and low <= float(text) <= high:
            return float(text)
    except ValueError:
        pass
    found = f'"{text}"' if name in node.attrib else "missing"
    mark = ", with a point before any decimals" if "," in str(text) else ""
    raise SettingError(f"{name} is {found}: make it a number from {low:,} to {high:,}{mark}")


def point(node: Element, prefix: str = "") -> complex:
    return complex(number(node, prefix + "x"), number(node, prefix + "y"))


def switch(node: Element, name: str, default: bool = False) -> bool:
    text = node.get(name, str(default))
    if text.strip().lower() not in ("0", "1", "false", "true"):
        raise SettingError(f'{name} is "{text}": make it true or false')
    return text.strip().lower() in ("1", "true")


def colour(node: Element, name: str) -> Tint | None:
    text = node.get(name)
    if not text:
        return None
    if not re.fullmatch("#?([0-9a-fA-F]{2}){3,4}", text):
        raise SettingError(f'{name} is "{text}": make it a colour such as #d23a22')
    opacity, *channels = bytes.fromhex(text.lstrip("#").rjust(8, "f"))
    return tuple(channel / 255 for channel in (*channels, opacity))


def require(node: Element, name: str, value: str, remedy: str) -> None:
    """Refuses any value of a setting but its usual one."""
    if node.get(name, value) != value:
        raise SettingError(f'{name}="{node.get(name)}" is not supported: {remedy}')


def properties_of(node: Element) -> Element:
    """Custom properties, as attributes."""
    found = Element("properties")
    for entry in node.iterfind("properties/*"):
        found.set(entry.get("name", "").strip().lower(), entry.get("value", entry.text or ""))
    return found
