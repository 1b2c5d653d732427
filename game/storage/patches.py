"""The difference between two JSON values. A list is treated as an object keyed by place."""

from typing import Any

from msgspec import Struct


class Put(Struct, array_like=True, tag="="):
    value: Any


class Amend(Struct, array_like=True, tag="~"):
    changed: dict[str, "Patch"]
    dropped: list[str]


Patch = Put | Amend


def between(old: object, new: object) -> Patch:
    if type(old) is not type(new) or not isinstance(new, dict | list):
        return Put(new)
    was, now = _keyed(old), _keyed(new)
    changed = (key for key in now if key not in was or was[key] != now[key])
    return Amend({key: between(was.get(key), now[key]) for key in changed}, [*was.keys() - now])


def applied(patch: Patch, old: object) -> object:
    if isinstance(patch, Put):
        return patch.value
    was, dropped = _keyed(old), {*patch.dropped}
    now = {key: value for key, value in was.items() if key not in dropped}
    now |= {key: applied(each, was.get(key)) for key, each in patch.changed.items()}
    return [*now.values()] if isinstance(old, list) else now


def _keyed(value: object) -> dict[str, object]:
    if isinstance(value, list):
        return {str(place): each for place, each in enumerate(value)}
    return value if isinstance(value, dict) else {}
