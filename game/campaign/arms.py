"""Coats of arms, and the rule of tincture that keeps them legible across a tiltyard.

Metal never lies on metal, nor colour on colour. A field parted between a metal and a colour is
neutral, and bears any third tincture. The tincture of a part that is absent does not count.
"""

from collections.abc import Iterator
from enum import StrEnum, auto
from functools import lru_cache
from itertools import product
from types import SimpleNamespace
from typing import Any, cast

from msgspec import Struct
from msgspec.structs import asdict

from game.rules.dice import Dice


class Tincture(StrEnum):
    OR = auto()
    ARGENT = auto()
    GULES = auto()
    AZURE = auto()
    VERT = auto()
    SABLE = auto()
    PURPURE = auto()

    @property
    def is_metal(self) -> bool:
        return self in ("or", "argent")


class Division(StrEnum):
    PLAIN = auto()
    PER_PALE = auto()
    PER_FESS = auto()
    PER_BEND = auto()
    PER_CHEVRON = auto()
    QUARTERLY = auto()
    PER_SALTIRE = auto()
    GYRONNY = auto()
    PALY = auto()
    BARRY_WAVY = auto()
    LOZENGY = auto()
    CHEQUY = auto()

    @property
    def is_pattern(self) -> bool:
        """Of so many pieces that it needs a metal and a colour to be read."""
        return self in ("gyronny", "paly", "barry_wavy", "lozengy", "chequy")


class Ordinary(StrEnum):
    NONE = auto()
    CHIEF = auto()
    FESS = auto()
    PALE = auto()
    BEND = auto()
    CHEVRON = auto()
    CROSS = auto()
    SALTIRE = auto()
    BORDURE = auto()


class Charge(StrEnum):
    NONE = auto()
    LION = auto()
    EAGLE = auto()
    WYVERN = auto()
    STAG = auto()
    BOAR = auto()
    SWAN = auto()
    DOLPHIN = auto()
    LILY = auto()
    ROSE = auto()
    OAK_LEAF = auto()
    TOWER = auto()
    KEY = auto()
    CROWN = auto()
    ESCALLOP = auto()
    SUN = auto()
    CRESCENT = auto()
    MULLET = auto()
    CROSS_FLORY = auto()


class Crest(StrEnum):
    HORNS = auto()
    FAN = auto()
    PLUME = auto()
    WINGS = auto()
    SWAN = auto()
    DRAGON = auto()
    ANTLERS = auto()
    CROWN = auto()
    SUN = auto()
    TOWER = auto()


COUNTS = (1, 3)

# How many charges lie on each ordinary. Any other number lies on the field, about it.
_BORNE = {
    Ordinary.CHIEF: (3,),
    Ordinary.FESS: (1,),
    Ordinary.PALE: COUNTS,
    Ordinary.BEND: COUNTS,
    Ordinary.CROSS: COUNTS,
    Ordinary.SALTIRE: (1,),
}
_TINCTURED = ("field", "second", "ordinary_tincture", "charge_tincture")  # from the bottom up


class Arms(Struct, frozen=True, gc=False, omit_defaults=True, forbid_unknown_fields=True):
    field: Tincture
    division: Division = Division.PLAIN
    second: Tincture = Tincture.ARGENT
    ordinary: Ordinary = Ordinary.NONE
    ordinary_tincture: Tincture = Tincture.ARGENT
    charge: Charge = Charge.NONE
    charge_tincture: Tincture = Tincture.ARGENT
    count: int = 1

    def __post_init__(self) -> None:
        if fault := _first_fault(self):
            raise ValueError(fault)

    @property
    def charge_on_ordinary(self) -> bool:
        return self.charge != Charge.NONE and _is_borne(self)

    @property
    def tinctures(self) -> dict[str, Tincture]:
        """Those that show, from the bottom up, under their attributes' names."""
        return _showing(self)

    @property
    def livery(self) -> tuple[Tincture, Tincture]:
        """The field's tincture and the chief one that contrasts with it."""
        spare = Tincture.SABLE if self.field.is_metal else Tincture.ARGENT
        others = (t for t in self.tinctures.values() if t.is_metal != self.field.is_metal)
        return self.field, next(others, spare)


def amend(arms: Arms, **change: Any) -> Arms:
    """Makes one change, and alters as few of the tinctures on show as the rule demands.

    A tincture that comes into view with the change is chosen to read well.
    """
    wanted, before = asdict(arms) | change, arms.tinctures
    free = [part for part in _showing(_draft(wanted)) if part not in change]

    def cost(draft: Arms) -> tuple[int, ...]:
        after = _showing(draft)
        altered = [part for part in free if after[part] != wanted[part]]
        return (
            sum(part in before for part in altered),
            "field" in altered,
            _murk(draft),
            len(altered),
            len(set(after.values()) - set(before.values())),
        )

    drafts = (
        _draft(wanted | dict(zip(free, tinctures, strict=True)))
        for tinctures in product(Tincture, repeat=len(free))
    )
    lawful = (draft for draft in drafts if not any(_faults(draft)))
    return Arms(**vars(min(lawful, key=cost, default=_draft(wanted))))


def random_arms(dice: Dice) -> Arms:
    """Arms as a herald would grant them: one or two ideas, in strong contrast."""
    metal = dice.pick([t for t in Tincture if t.is_metal], "metal")
    colour = dice.pick([t for t in Tincture if not t.is_metal], "colour")
    bright = Tincture.AZURE if colour in (Tincture.GULES, Tincture.PURPURE) else Tincture.GULES
    field, figure = dice.pick([(colour, metal), (colour, metal), (metal, colour)], "field")
    partition = dice.pick([d for d in list(Division)[1:] if not d.is_pattern], "partition")
    pattern = dice.pick([d for d in Division if d.is_pattern], "pattern")
    ordinary = dice.pick(list(Ordinary)[1:], "ordinary")
    band = dice.pick([Ordinary.CHIEF, Ordinary.FESS, Ordinary.BEND, Ordinary.CHEVRON], "band")
    charge = dice.pick(list(Charge)[1:], "charge")
    count = dice.pick(COUNTS, "count")

    charged = Arms(field, charge=charge, charge_tincture=figure, count=count)
    parted = Arms(colour, partition, bright, charge=charge, charge_tincture=metal, count=count)
    patterned = Arms(metal, pattern, colour, band, bright)
    banded = amend(charged, ordinary=ordinary, ordinary_tincture=figure, field=field, count=3)
    return dice.pick(
        [charged, charged, charged, parted, parted, banded, banded, patterned], "style"
    )


def _draft(parts: dict[str, Any]) -> Arms:
    """Arms that may yet break the rule."""
    return cast(Arms, SimpleNamespace(**parts))


def _is_borne(arms: Arms) -> bool:
    return arms.count in _BORNE.get(arms.ordinary, ())


def _showing(arms: Arms) -> dict[str, Tincture]:
    forms = ("field", arms.division, arms.ordinary, arms.charge)
    return {
        part: Tincture(getattr(arms, part))
        for part, form in zip(_TINCTURED, forms, strict=True)
        if form not in ("plain", "none")
    }


def _layers(arms: Arms) -> Iterator[tuple[str, Tincture, tuple[Tincture, ...]]]:
    """The ordinary and the charge, each with its tincture and those that it lies on."""
    field = (arms.field,) if arms.division == Division.PLAIN else (arms.field, arms.second)
    if arms.ordinary != Ordinary.NONE:
        yield arms.ordinary, arms.ordinary_tincture, field
    if arms.charge != Charge.NONE:
        ground = (arms.ordinary_tincture,) if _is_borne(arms) else field
        yield "charge", arms.charge_tincture, ground


@lru_cache(1024)  # a long book bears the same arms thousands of times
def _first_fault(arms: Arms) -> str | None:
    return next(_faults(arms), None)


def _faults(arms: Arms) -> Iterator[str]:
    if arms.count not in COUNTS:
        yield f"arms bear 1 charge or 3, not {arms.count}"
    if arms.division != Division.PLAIN and arms.field == arms.second:
        yield f"a divided field needs two tinctures, not {arms.field} twice"
    if arms.division.is_pattern and arms.field.is_metal == arms.second.is_metal:
        yield f"a patterned field needs a metal and a colour, not {arms.field} and {arms.second}"
    for name, tincture, ground in _layers(arms):
        if tincture in ground or all(t.is_metal == tincture.is_metal for t in ground):
            kind = "metal" if tincture.is_metal else "colour"
            yield f"{kind} on {kind}: a {name} {tincture} cannot lie on {' and '.join(ground)}"


def _murk(arms: Arms) -> int:
    """How often like meets like, which is lawful on a divided field but harder to read."""
    meetings = [(tincture, t) for _, tincture, ground in _layers(arms) for t in ground]
    murk = sum(3 if a.is_metal else 2 for a, b in meetings if a.is_metal == b.is_metal)
    return murk + (arms.division != Division.PLAIN and arms.field.is_metal == arms.second.is_metal)
