"""What the armoury has to offer, rack by rack."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.art.arms import heraldry
from game.art.drawing.canvas import Picture, picture
from game.art.drawing.pen import Pen
from game.art.people.expressions import Expression
from game.art.things import badges
from game.campaign.arms import COUNTS, Arms, Charge, Crest, Division, Ordinary, Tincture, amend
from game.campaign.face import Face, random_face
from game.campaign.knight import Coat, Knight, Look
from game.rules.dice import Dice
from game.storage.content import roll_of_arms
from game.ui.cards import placed
from game.ui.hud import small_shield
from game.ui.likeness import likeness

_PLAIN_NAMES = {
    Tincture.OR: "gold, a metal",
    Tincture.ARGENT: "silver, a metal",
    Tincture.GULES: "red",
    Tincture.AZURE: "blue",
    Tincture.VERT: "green",
    Tincture.SABLE: "black",
    Tincture.PURPURE: "purple",
}
_SWATCH = 58 + 52j
_ROLL_SHOWN = 24
_SITTER = Knight("Anyone", Look(Arms(Tincture.GULES), Crest.HORNS, Coat.BAY))


class Option(NamedTuple):
    art: Picture
    worn: bool
    hint: str
    knight: Callable[[], Knight]  # as taking it would leave them


class Shelf(NamedTuple):
    y: float  # of its first row
    size: complex
    columns: int
    options: Sequence[Option]
    title: str = ""


class Rack(NamedTuple):
    hint: str
    emblem: Picture
    shelves: Callable[[Knight], Iterator[Shelf]]


def _named(value: StrEnum) -> str:
    return value.replace("_", " ").capitalize()


def _dressed(knight: Knight, **look: Any) -> Knight:
    return replace(knight, look=replace(knight.look, **look))


def _amending(knight: Knight, part: str, value: object, art: Picture, hint: str) -> Option:
    arms = knight.look.arms
    worn = getattr(arms, part) == value
    return Option(art, worn, hint, lambda: _dressed(knight, arms=amend(arms, **{part: value})))


def _tinctures(knight: Knight, part: str, y: float, title: str) -> Iterator[Shelf]:
    if part in knight.look.arms.tinctures:
        rule = "Metal may not lie on metal, nor colour on colour."
        options = [
            _amending(knight, part, t, picture(badges.stud, t), f"{_named(t)}: {plain}. {rule}")
            for t, plain in _PLAIN_NAMES.items()
        ]
        yield Shelf(y, _SWATCH, 7, options, title)


def _bare(pen: Pen, field: Tincture, other: Tincture, scale: float, form: StrEnum) -> None:
    """One division or ordinary alone, in a knight's own two tinctures."""
    if isinstance(form, Ordinary):
        small_shield(pen, Arms(field, ordinary=form, ordinary_tincture=other), scale)
    else:
        small_shield(pen, Arms(field, Division(form), other), scale)


def _charged(pen: Pen, charge: Charge, tincture: Tincture, count: int) -> None:
    field = Tincture.AZURE if tincture.is_metal else Tincture.ARGENT
    small_shield(pen, Arms(field, charge=charge, charge_tincture=tincture, count=count), 0.72)


def _roll(knight: Knight) -> Iterator[Shelf]:
    def borrowing(other: Knight) -> Knight:
        """A name that the player wrote is theirs to keep."""
        unnamed = any(entry.name == knight.name for entry in roll_of_arms())
        return other if unnamed else replace(knight, look=other.look)

    options = [
        Option(
            picture(small_shield, entry.look.arms, 0.74),
            entry.look == knight.look,
            entry.name,
            partial(borrowing, entry.knight),
        )
        for entry in roll_of_arms()[:_ROLL_SHOWN]
    ]
    yield Shelf(188, 100 + 98j, 6, options)


def _forms(knight: Knight, part: str, forms: Iterable[StrEnum], scale: float) -> list[Option]:
    field, other = knight.look.arms.livery
    return [
        _amending(knight, part, form, picture(_bare, field, other, scale, form), _named(form))
        for form in forms
    ]


def _field(knight: Knight) -> Iterator[Shelf]:
    yield Shelf(204, 100 + 118j, 6, _forms(knight, "division", Division, 0.84))
    yield from _tinctures(knight, "field", 464, "First")
    yield from _tinctures(knight, "second", 534, "Second")


def _ordinary(knight: Knight) -> Iterator[Shelf]:
    yield Shelf(214, 120 + 136j, 5, _forms(knight, "ordinary", Ordinary, 0.98))
    yield from _tinctures(knight, "ordinary_tincture", 510, "Tincture")


def _charge(knight: Knight) -> Iterator[Shelf]:
    arms = knight.look.arms
    options = [
        _amending(knight, "charge", c, picture(_charged, c, Tincture.OR, 1), _named(c))
        for c in Charge
    ]
    if arms.charge is not Charge.NONE:
        for count, word in zip(COUNTS, ("one", "three"), strict=True):
            art = picture(_charged, arms.charge, Tincture.SABLE, count)
            options.append(_amending(knight, "count", count, art, f"Bear {word}"))
    yield Shelf(190, 86 + 100j, 7, options)
    yield from _tinctures(knight, "charge_tincture", 526, "Tincture")


def _crest(knight: Knight) -> Iterator[Shelf]:
    def option(crest: Crest) -> Option:
        crested = _dressed(knight, crest=crest)
        art = picture(placed, picture(badges.crested_helm, crested.look), 10 + 74j, 1.3)
        return Option(art, crest == knight.look.crest, _named(crest), lambda: crested)

    yield Shelf(246, 122 + 200j, 5, [*map(option, Crest)])


def _coat(knight: Knight) -> Iterator[Shelf]:
    def option(coat: Coat) -> Option:
        art = picture(placed, picture(badges.horse_head, coat), 0, 1.7)
        return Option(
            art, coat == knight.look.coat, _named(coat), partial(_dressed, knight, coat=coat)
        )

    yield Shelf(246, 210 + 200j, 3, [*map(option, Coat)])


def _face(knight: Knight) -> Iterator[Shelf]:
    def option(face: Face) -> Option:
        faced = replace(knight, face=face)
        head = picture(likeness, faced, Expression.CALM, 0.6, 1)
        hint = "Seen when your helm is off."
        return Option(picture(placed, head, 84j), face == knight.face, hint, lambda: faced)

    faces = (random_face(Dice(f"armoury {n}"), dame=n % 6 >= 3) for n in range(18))
    yield Shelf(204, 100 + 134j, 6, [*map(option, faces)])


RACKS = {
    "Roll": Rack(
        "Take ready-made arms from the herald’s roll.",
        picture(small_shield, Arms(Tincture.AZURE, charge=Charge.LILY, count=3), 0.74),
        _roll,
    ),
    "Field": Rack(
        "The ground of the shield, plain or divided.",
        picture(_bare, Tincture.GULES, Tincture.OR, 0.74, Division.QUARTERLY),
        _field,
    ),
    "Band": Rack(
        "An ordinary: a bold band laid over the field.",
        picture(_bare, Tincture.VERT, Tincture.ARGENT, 0.74, Ordinary.CHEVRON),
        _ordinary,
    ),
    "Charge": Rack(
        "The beast or device that you bear.",
        picture(placed, picture(heraldry.charge, Charge.LION, Tincture.GULES), 0, 0.84),
        _charge,
    ),
    "Crest": Rack(
        "What you wear on your helm.",
        picture(placed, picture(badges.crested_helm, _SITTER.look), 6 + 38j, 0.72),
        _crest,
    ),
    "Horse": Rack(
        "Your horse’s coat.", picture(placed, picture(badges.horse_head, Coat.BAY), 0, 0.8), _coat
    ),
    "Face": Rack(
        "Your portrait.",
        picture(placed, picture(likeness, _SITTER, Expression.CALM, 0.38, 1), 42j),
        _face,
    ),
}
